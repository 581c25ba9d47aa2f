import { SUFFIX_PATTERN } from '../../text/numbers.js';
import { type Resource, resources } from '../resources.js';
import { unitNames } from '../units/names.js';
import { anyOf, LETTER, type ReportText } from './report-text.js';

/** Where two start at one place, the earlier wins. */
export const LABELS = [
  'debrisSentence',
  'attackerLosses',
  'otherLabel',
  'otherVerb',
  'debris',
  'loot',
  'looted',
] as const;

/** What parts a token from the one before it, from the weakest. */
export const Gap = { space: 0, colon: 1, and: 2, comma: 3, stop: 4, line: 5 } as const;

/** A number, a resource, or both: "9.000 metal". A resource alone is a sign that its number was not understood. */
export interface Amount {
  readonly number?: string | undefined;
  readonly resource?: Resource | undefined;
}

export interface Token {
  /** A count is a figure of something else than resources: "40 cruisers", "50%". */
  readonly kind: (typeof LABELS)[number] | 'noDebris' | 'amounts' | 'count' | 'chance' | 'word';
  readonly start: number;
  readonly end: number;
  readonly gap: number;
  readonly amounts: readonly Amount[];
}

/** A number is grouped by spaces or by marks, so "12.000 102" is two. */
export const DIGITS = String.raw`(?:\d{1,3}(?: \d{3}(?!\d)){1,10}(?:[.,]\d+)?|\d+(?:[.,]\d+)*)(?![.,]?\d)`;
/** In "9000 M, 3000 C" the M is no million. */
const M_FOR_METAL = String.raw`(?<=(?:\d{3}|k) ?)m(?=[ ,/+&|]{1,3}${DIGITS}k? ?c(?!${LETTER}))`;
/** Converters shorten a resource to its first letter. */
const INITIALS = { metal: String.raw`[mм](?=:| \d)|${M_FOR_METAL}`, crystal: '[kк](?=:)|c', deuterium: '[dд](?=:)' };
const namesOf = (resource: Resource): string =>
  `(?<${resource}>${anyOf(resource)}|(?:${INITIALS[resource]})(?!${LETTER}))`;
const RESOURCE = `(?:${resources.map(namesOf).join('|')})`;
const RESOURCE_WORD = anyOf(...resources);
/** It keeps letters that are no suffix (1,5Q or 3e9), and a sign, so that reading the number refuses them. */
const SUFFIX = String.raw`${SUFFIX_PATTERN}(?!${LETTER}|:)|(?!${RESOURCE_WORD}|c\b)${LETTER}+\d*`;
const NUMBER = String.raw`(?<number>(?:(?<![\p{L}\d-])-)?${DIGITS}(?:(?! ?${M_FOR_METAL})(?:${SUFFIX}))?)`;
const [AND, FILLER, COUNTED] = [anyOf('and'), anyOf('filler'), anyOf('counted')];
/** A number and its resource may be parted by the dot of "Mio.", or by the wrapping of a sentence. */
const TO_RESOURCE = String.raw`(?:(?:(?<=\d ?\p{L}{3,4})\.)?(?: ${FILLER}){0,2} ?\(?|\n(?=${RESOURCE_WORD}(?: ${AND}|[.,\n]|$)))`;
const TO_NUMBER = String.raw`(?: ?\(|[ :=|]{0,4}\n?|\.{2,20} ?| - )\+?`;

/** Each reads as a kind of token or as a gap. The first that matches at a place wins. */
const RULES: readonly (readonly [source: string, meaning: Token['kind'] | number])[] = [
  // Coordinates, and then a time or a date.
  [String.raw` |\d+:\d+:\d+`, Gap.space],
  [String.raw`\d+:\d+|(?:\d{4}|\d\d?)([./-])\d\d?\1\d{2,4}(?!\d)`, Gap.stop],
  // The label of a chance may speak of debris too.
  [String.raw`${anyOf('moonChance', 'destructionChance', 'fleetChance')}(?:: ?\d\d?(?![^\n]))?`, 'chance'],
  [String.raw`\d[\d.,]{0,20} ?%|%\d+|${NUMBER} ?x? ?${COUNTED}`, 'count'],
  // A total: "12k metal and crystal".
  [String.raw`${NUMBER} ${anyOf('metal')} ?(?:${AND}|[+&/]) ?${anyOf('crystal')}(?!:? ?\d)`, 'amounts'],
  [String.raw`${NUMBER}(?:${TO_RESOURCE}${RESOURCE}(?!: ?\d))?`, 'amounts'],
  [`${RESOURCE}(?:${TO_NUMBER}${NUMBER}(?! ${COUNTED}))?`, 'amounts'],
  ...(['noDebris', ...LABELS] as const).map((label) => [anyOf(label), label] as const),
  [String.raw`(?:${AND}|[+&/、·•])\n?`, Gap.and],
  [String.raw`${FILLER}|\.{2,}`, Gap.space],
  ['[:=]', Gap.colon],
  [String.raw`,\n?|;(?= ?(?:\d|${RESOURCE_WORD}))`, Gap.comma],
  ['[.;!?。]', Gap.stop],
  [String.raw`\n`, Gap.line],
  [String.raw`${LETTER}(?:${LETTER}|\d)*|\p{L}`, 'word'],
];
const PATTERNS = RULES.map(([source, meaning]) => ({ pattern: new RegExp(source, 'duy'), meaning }));

/** As in "40 light fighters". */
function isUnitAt({ shown }: ReportText, at: number): boolean {
  const [, first, second = ''] = /^ ?x? ?(\p{L}+)( \p{L}+)?/u.exec(shown.slice(at, at + 50)) ?? [];
  return first !== undefined && [first, first + second].some((name) => unitNames.find(name));
}

function readAt(text: ReportText, start: number): { meaning: Token['kind'] | number; end: number; amount?: Amount } {
  for (const { pattern, meaning } of PATTERNS) {
    pattern.lastIndex = start;
    const match = pattern.exec(text.folded);
    if (!match) continue;
    const [end, parts] = [pattern.lastIndex, match.indices?.groups ?? {}];
    if (meaning !== 'amounts') return { meaning, end, ...(meaning === 'noDebris' && { amount: { number: '0' } }) };
    const resource = resources.find((name) => parts[name]);
    const amount = { number: parts.number && text.shown.slice(...parts.number), resource };
    return !resource && isUnitAt(text, end) ? { meaning: 'count', end } : { meaning, end, amount };
  }
  return { meaning: Gap.space, end: start + 1 };
}

/** A stretch of text as labels, amounts and other words. Fillers are left out, and so are remarks in brackets. */
export function tokensOf(text: ReportText, from: number, to: number): Token[] {
  const tokens: Token[] = [];
  let gap: number = Gap.line;
  let isRemark = false;
  for (let start = from; start < Math.min(to, text.folded.length); ) {
    const { meaning, end, amount } = readAt(text, start);
    if ('()\n'.includes(text.folded.charAt(start))) isRemark = text.folded[start] === '(';
    if (typeof meaning === 'number') gap = Math.max(gap, meaning);
    else if (!isRemark || !['word', 'count', 'chance'].includes(meaning)) {
      tokens.push({ kind: meaning, start, end, gap, amounts: amount ? [amount] : [] });
      gap = Gap.space;
    }
    start = end;
  }
  return tokens;
}
