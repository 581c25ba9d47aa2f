import * as wording from '../../../data/xterium/report-wording.js';
import { NUMBER_PATTERN } from '../../text/numbers.js';
import { refusal, UserError } from '../../text/user-error.js';
import { sumOf, totalOf } from '../resources.js';
import { isShortForm, reportAmount } from './debris-amounts.js';
import { type Label, type QuotedAmounts, quoteOf, readLabel, type Span, unclear } from './label.js';
import { anyOf, type ReportText } from './report-text.js';
import { readTokens, shapeOf } from './tokens.js';

export interface DebrisLine extends QuotedAmounts {
  /** The moon chance that stands among a table's bare numbers. */
  readonly tableChance?: string;
}

/** Figures are looked for only so far from a label, and beside so many labels: reading stays linear in the text. */
const REACH = 300;
const MAX_LABELS = 100;

const DEBRIS = anyOf(wording.debrisWords);
const LABEL = new RegExp(
  [
    String.raw`(?<table>${anyOf(wording.debrisTables.map((header) => header.replaceAll(' ', ' \\|? ')))})(?=\s?\d[^%\n]{0,50}\s\d[\d.,]{0,15} ?%)`,
    `(?<sentence>${anyOf(wording.debrisSentences)})`,
    `(?<none>${anyOf(wording.noDebris)})`,
    `(?<other>${anyOf(wording.otherDebris)} ${DEBRIS})`,
    // A remark may follow the word: "(newly created)", "(102 recyclers)".
    String.raw`${DEBRIS}(?:[ -]?(?:fields?|veld))?(?: ?\((?<remark>[^()\d\n]{1,40}|[\d., ]{1,20}(?:%|${anyOf(wording.countedThings)}))\))?`,
  ].join('|'),
  'gu',
);
const NOT_THE_WHOLE = new RegExp(anyOf([...wording.remaining, ...wording.otherHeadings, ...wording.otherVerbs]), 'u');

const cell = (name: string): string => String.raw`[\s|,]{0,4}(?<${name}>${NUMBER_PATTERN})`;
const TABLE = new RegExp(
  String.raw`^${cell('metal')}[\s|,]{1,4}(?<percent>\d{1,3}(?:[.,]\d+)?) ?%${cell('crystal')}[\s|]{0,4}=${cell('total')}`,
  'u',
);

/** A table's bare numbers: metal, chance, crystal, "=" and the total, which confirms that they were told apart. */
function readTable(header: Span): DebrisLine {
  const found = TABLE.exec(header.text.folded.slice(header.end, header.end + REACH));
  const { metal, percent, crystal, total } = found?.groups ?? {};
  if (!found || !metal || !percent || !crystal || !total) throw unclear(header);
  const field = { metal: reportAmount(metal), crystal: reportAmount(crystal) };
  // The count of recyclers comes next, and can look like one more group of the total.
  const totals = [total, total.replace(/ \d{3}$/, '')].map((digits) => digits.replace(/\D/g, ''));
  if (!totals.includes(String(totalOf(field))) && ![metal, crystal, total].some(isShortForm)) {
    throw unclear(header);
  }
  const quote = quoteOf({ ...header, end: header.end + found[0].length });
  return { total: totalOf(field), field, resources: ['metal', 'crystal'], quote, tableChance: percent };
}

/** What was found at one label. A remark in passing ("no debris left", "I had 5k debris once") yields to a real line. */
type Finding = { readonly line: DebrisLine; readonly inPassing: boolean } | { readonly doubt: UserError };

/** Under this a number among other words is more likely a count or a time. */
const SMALLEST_IN_PASSING = 100n;
const SUPPOSING = new RegExp(anyOf(wording.supposing), 'u');

function findingOf(label: Label): Finding | undefined {
  const line = readLabel(label);
  if (!line) return undefined;
  const { before, after, isSentence } = label;
  // not 12k debris, 1,000 debris per percent
  const neighbours =
    after[0]?.kind === ':' || isSentence ? [] : [before.at(before.at(-1)?.kind === 'F' ? -2 : -1), after[0]];
  const isSupposed = neighbours.some((word) => SUPPOSING.test(word?.text.toLowerCase() ?? ''));
  const inPassing = !line.field && (/wF?$/.test(shapeOf(before)) || /^:?F?w/.test(shapeOf(after)));
  const isTooSmall = inPassing && line.total > 0n && line.total < SMALLEST_IN_PASSING;
  return isSupposed || isTooSmall ? undefined : { line, inPassing };
}

function findingAt(text: ReportText, { 0: words, index: start, groups = {} }: RegExpExecArray): Finding | undefined {
  const span = { text, start, end: start + words.length };
  if (groups.table) return { line: readTable(span), inPassing: false };
  if (groups.other || NOT_THE_WHOLE.test(groups.remark ?? '')) return undefined;
  if (groups.none)
    return { line: { total: 0n, field: undefined, resources: [], quote: quoteOf(span) }, inPassing: true };
  const [before, after] = [readTokens(text, start - REACH, start), readTokens(text, span.end, span.end + REACH)];
  const isSentence = groups.sentence !== undefined;
  try {
    return findingOf({ ...span, before, after, isSentence });
  } catch (error) {
    if (isSentence || !(error instanceof UserError)) throw error;
    return { doubt: error };
  }
}

/** "9k metal debris, 3k crystal debris" is one field. */
function joinHalves(lines: readonly DebrisLine[]): DebrisLine | undefined {
  const [a, b, third] = lines;
  if (!a?.field || !b?.field || third) return undefined;
  const resources = [...a.resources, ...b.resources];
  if (resources.toSorted().join() !== 'crystal,metal') return undefined;
  const field = sumOf([a.field, b.field]);
  return { total: totalOf(field), field, resources, quote: `${a.quote}, ${b.quote}` };
}

/** The debris of the one battle in a text, or nothing if no word for debris has figures. */
export function findDebrisLine(text: ReportText): DebrisLine | undefined {
  const labelsFound = [...text.folded.matchAll(LABEL)];
  if (labelsFound.length > MAX_LABELS) throw refusal('moon.error.severalBattles');
  const findings = labelsFound.flatMap((label) => findingAt(text, label) ?? []);
  const linesWhere = (inPassing: boolean): DebrisLine[] =>
    findings.flatMap((finding) => ('line' in finding && finding.inPassing === inPassing ? finding.line : []));

  const firm = linesWhere(false);
  const [doubt] = findings.flatMap((finding) => ('doubt' in finding ? finding.doubt : []));
  if (doubt && firm.every(({ resources }) => resources.length === 1)) throw doubt;
  const lines = firm.length > 0 ? firm : linesWhere(true);
  const whole = joinHalves(lines);
  if (whole) return whole;
  // A battle may be quoted twice, as a summary and in full. Two different ones each had their own roll.
  if (new Set(lines.map(({ total }) => total)).size > 1) throw refusal('moon.error.severalBattles');
  return lines.find(({ field }) => field) ?? lines[0];
}
