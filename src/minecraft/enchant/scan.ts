import { once } from '../../lib/collections.js';
import { createNameIndex } from '../../text/name-index.js';
import { russianStem } from '../../text/name-words.js';
import { allEnchantments, type Enchantment } from './enchantments.js';
import { ROMAN, wordsByLanguage } from './names.js';

/** What a text says of enchantments, whatever the order of its words. */
export interface Scan {
  /** `isShort` is for a short form with no level, such as "loot", which alone may mean anything. */
  readonly enchantments: { enchantment: Enchantment; level: number; isShort: boolean }[];
  /** The stretches that say nothing of enchantments, as they were typed. */
  readonly rest: string[];
  uses?: number;
  isBook?: boolean;
  /** Whether the word for a book stands before all enchantments. */
  isBookFirst?: boolean;
  /** "Book with …", "book of …" */
  isBookWith?: boolean;
  isUsual?: boolean;
  isEnchanted?: boolean;
  /** Whether a mark or an "and" stands between two enchantments. */
  isParted?: boolean;
}

const KEYWORDS = ['book', 'usual', 'enchanted', 'uses', 'level', 'joining'] as const;
type Term = (typeof KEYWORDS)[number] | { readonly enchantment: Enchantment; readonly isShort: boolean };

/** A word, a number, or a mark that parts two things. The colon of `mod:sword` parts nothing. */
const TOKEN = /\p{L}+|\p{Nl}|\d+|[,;+&/|=×*]|:(?!\p{L})/gu;
const WORD = /[\p{L}\p{Nl}\d]/u;
/** Luck of the Sea */
const MOST_WORDS = 4;

/** Also without the ending of "книга на починку". */
const stemOf = (word: string): string => russianStem(word.replace(/(?<=[а-я]{3})у$/i, 'а'));

const keyOf = (text: string): string => (text.match(TOKEN) ?? []).map(stemOf).join('');

const namesOf = ({ id }: Enchantment): (readonly string[])[] =>
  [...wordsByLanguage.values()].map(({ names }) => names[id] ?? []);

const terms = once(() => {
  const keywords = [...wordsByLanguage.values()].flatMap((words) =>
    KEYWORDS.flatMap((keyword) => words[keyword].map((word) => [keyOf(word), keyword] as const)),
  );
  const names = allEnchantments.flatMap((enchantment) =>
    namesOf(enchantment).flatMap((forms) =>
      forms.map((form, at) => [keyOf(form), { enchantment, isShort: at > 0 }] as const),
    ),
  );
  return new Map<string, Term>([...keywords, ...names]);
});

const fullNames = once(() =>
  createNameIndex(allEnchantments.flatMap((one) => namesOf(one).map(([name = '']) => [name, one] as const))),
);

/** The enchantment that a slip is likely to mean. A short word, such as "for", starts too many. */
export const nearestEnchantment = (text: string): Enchantment | undefined =>
  text.length < 4 ? undefined : fullNames().closeTo(text.replace(/\d+| [iv]+$/gi, ''), 1)[0];

const numberIn = (word = ''): number | undefined =>
  /^\d+$/.test(word) ? Number(word) : ROMAN.indexOf(word.normalize('NFKC').toUpperCase()) + 1 || undefined;

export function scan(text: string): Scan {
  const tokens = [...text.matchAll(TOKEN)];
  const words = tokens.map(([token]) => stemOf(token));
  const found: Scan = { enchantments: [], rest: [] };
  /** Where the last stretch of other words starts, while it may go on. */
  let restFrom: number | undefined;
  let at = 0;
  /** The 4 of "level 4 sharpness". */
  let levelBefore: number | undefined;

  /** The longest term that starts at a word, and the word after it. */
  function termAt(start: number): { term?: Term; end: number } {
    for (let end = Math.min(start + MOST_WORDS, words.length); end > start; end--) {
      const term = terms().get(words.slice(start, end).join(''));
      if (term) return { term, end };
    }
    return { end: start + 1 };
  }

  const partsAt = (word: number): boolean => termAt(word).term === 'joining' || !WORD.test(words[word] ?? '');

  const countsUses = (word: number): boolean => /^\d\d?$/.test(words[word] ?? '') && termAt(word + 1).term === 'uses';

  /** The number after a name, as in "sharpness level 5", unless it starts "2 anvil uses". */
  function takeLevel(): number | undefined {
    const start = termAt(at).term === 'level' ? at + 1 : at;
    const level =
      countsUses(start) && numberIn(words[termAt(start + 1).end]) === undefined ? undefined : numberIn(words[start]);
    if (level !== undefined) at = start + 1;
    return level;
  }

  /** The IV of "sharpness book IV". A digit there may count the books. */
  function takeLevelAfterBook(): number | undefined {
    const { term, end } = termAt(at);
    const level = term === 'book' && !/\d/.test(words[end] ?? '') ? numberIn(words[end]) : undefined;
    if (level) for (const list of [words, tokens]) list.splice(end, 1);
    return level;
  }

  for (let token = tokens[0]; token; token = tokens[at]) {
    const start = at;
    const { term, end } = termAt(countsUses(at) ? at + 1 : at);
    const usesBefore = countsUses(at) ? Number(words[at]) : undefined;
    at = end;
    // These may be a part of an item's name: Flint and Steel.
    if (term === 'joining') continue;
    const uses = term === 'uses' ? (usesBefore ?? takeLevel()) : undefined;
    if (typeof term === 'object') {
      const { enchantment, isShort } = term;
      if (found.enchantments.length > 0 && partsAt(start - 1)) found.isParted = true;
      const level = levelBefore ?? takeLevel() ?? takeLevelAfterBook();
      levelBefore = undefined;
      found.enchantments.push({ enchantment, level: level ?? enchantment.maxLevel, isShort: isShort && !level });
    } else if (uses !== undefined) found.uses = uses;
    else if (term === 'level' && numberIn(words[at]) && typeof termAt(at + 1).term === 'object')
      levelBefore = takeLevel();
    else if (term === 'book' && !found.isBook)
      Object.assign(found, {
        isBook: true,
        isBookFirst: found.enchantments.length === 0,
        isBookWith: termAt(at).term === 'joining',
      });
    else if (term === 'usual') found.isUsual = true;
    else if (term === 'enchanted') found.isEnchanted = true;
    else if (WORD.test(token[0])) {
      if (restFrom !== undefined) found.rest.pop();
      restFrom ??= token.index;
      found.rest.push(text.slice(restFrom, token.index + token[0].length));
      continue;
    }
    restFrom = undefined;
  }
  return found;
}

/** "Maxed boots with thorns" have the usual set besides, and "boots enchanted with thorns" have only that. */
export const asksForUsual = ({ isUsual, isEnchanted, enchantments }: Scan): boolean =>
  Boolean(isUsual || (isEnchanted && enchantments.length === 0));

/** Where only enchantments stand, as in brackets, `mending: 1` and `minecraft:mending=1` give a level too. */
export const scanList = (text: string): Scan => scan(text.replace(/minecraft:|[:=]/gi, ' '));

/** "fortune 3 books" as "fortune III books", so that no level is taken for the amount of another row. */
export const withRomanLevels = (text: string): string =>
  text.replace(/(?=\d)(?<=(\p{L}{1,20}(?: \p{L}{1,20}){0,3}) )[1-5](?![\d.,])/gu, (digit, before: string) => {
    const { enchantments, rest } = scan(`${before} ${digit}`);
    const isLevel = Number(digit) <= (enchantments.at(-1)?.enchantment.maxLevel ?? 0) && !rest.join().endsWith(digit);
    return (isLevel && ROMAN[Number(digit) - 1]) || digit;
  });

/** "sharpness (IV)" as "sharpness IV". */
export const withBareLevels = (text: string): string => text.replace(/[([](I{1,3}|I?V)[)\]]/gi, ' $1');
