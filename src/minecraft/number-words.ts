import { tableOf } from '../../data/words/lists/index.js';
import { anyOf, everywhere, LETTER, pattern, word } from './words.js';

const byPhrase = (table: 'numbers' | 'groups'): Map<string, number> =>
  new Map(tableOf(table).map(([value, phrase]) => [phrase, Number(value)]));

const [NUMBERS, GROUPS] = [byPhrase('numbers'), byPhrase('groups')];
const CONTRACTIONS = new Map(tableOf('contractions'));
const [NUMBER, GROUP, CONTRACTION] = [
  anyOf([...NUMBERS.keys()]),
  anyOf([...GROUPS.keys()]),
  anyOf([...CONTRACTIONS.keys()]),
];
const [A, AND] = [word('a'), word('and')];
const AND_HALF = `(?:(?:${AND}|&) ${word('half')}|${word('andHalf')})`;
const PART = everywhere`\d+|${NUMBER}|${GROUP}`;

/** "two hundred and five" is 205. Words that make no one number, such as "two three", are left as they are. */
function numberIn(words: string): string {
  let [thousands, rest] = [0, 0];
  for (const [part] of words.toLowerCase().matchAll(PART)) {
    const [group, value] = [GROUPS.get(part), NUMBERS.get(part) ?? Number(part)];
    if (group === 1000) [thousands, rest] = [thousands + (rest || 1) * group, 0];
    else if (group) rest = (rest || 1) * group;
    else if (rest % 10 ** String(value).length !== 0) return words;
    else if (value === 1000) thousands += value;
    else rest += value;
  }
  return String(thousands + rest);
}

/** In order: the later ones work on the digits that the earlier ones wrote. */
const REWRITES: readonly (readonly [RegExp, (match: string, ...groups: string[]) => string])[] = [
  [everywhere`${CONTRACTION}`, (match) => CONTRACTIONS.get(match.toLowerCase()) ?? match],
  // A pair of boots is one item.
  [everywhere`${word('pair')}(?: ${word('of')})?(?=(?: ${LETTER}+)? ${word('wornInPairs')})`, () => ''],
  // "Two or three hundred" start at two hundred.
  [
    everywhere`(?<![\w:.,]|${NUMBER}[ -])(\d{1,3}|${NUMBER})([-~]|(?<=^\d+) - | ${word('to', 'or')} )(\d{1,3}|${NUMBER}) (${GROUP})`,
    (match, low, to, high, group) =>
      Number(numberIn(low)) < Number(numberIn(high)) ? `${numberIn(`${low} ${group}`)}${to}${high} ${group}` : match,
  ],
  // Before "half dozen" can be taken for 6.
  [
    everywhere`(?<![\w:.,])(\d{1,3}|${NUMBER}) ${AND_HALF} (${GROUP})(?: ${word('of')})?`,
    (_, whole, group) => String((Number(numberIn(whole)) + 0.5) * Number(numberIn(group))),
  ],
  [
    everywhere`(?<![\w:.,])(?:(?:\d{1,3}|${A}) ${GROUP}|${NUMBER})(?:[ -]${GROUP}|(?:[ -]|(?<=${GROUP}) ${AND} )${NUMBER})*(?:(?<=${GROUP}) ${word('of')})?(?!\w)`,
    numberIn,
  ],
  [/(\d?) ?([¼½¾])/g, (_, digit, sign = '') => `${digit} ${sign.normalize('NFKD').replace('⁄', '/')} `],
  [everywhere`(?:(?:${A}|(?<!\d)([13]))[ -])?${word('quarter')}`, (_, count = '1') => `${count}/4`],
  [everywhere`(\d) ${AND_HALF}`, (_, digit) => `${digit} 1/2`],
  [
    everywhere`(?:(\d+)|${A}) (${word('stack', 'shulker', 'box', 'chest')}) ${AND_HALF}(?! ${word('stack', 'shulker', 'a')}| slab)`,
    (_, count = '1', unit) => `${count} 1/2 ${unit}`,
  ],
];

const ANY_WORD = pattern`${NUMBER}|${GROUP}|${CONTRACTION}|${word('half', 'andHalf', 'quarter')}|[¼½¾]`;

/** Plain text with its number words in digits: "two dozen", "dua belas", "a stack and a half". */
export function inDigits(plain: string): string {
  if (!ANY_WORD.test(plain)) return plain;
  return REWRITES.reduce((text, [words, digits]) => text.replace(words, digits), plain)
    .replace(/ +/g, ' ')
    .trim();
}
