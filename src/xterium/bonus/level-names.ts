import { anyWord } from './words.js';

const ROMAN = ['', 'x', 'xx', 'xxx'].flatMap((tens) =>
  ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'].map((ones) => tens + ones),
);
const LEVEL_WORD = `(?<word>${anyWord('level', 'tier')}) ?`;
const NUMBER = `(?<number>\\d+|(?<= )(?:${ROMAN.slice(1).join('|')}))`;
const LEVEL_LAST = new RegExp(`^(?<stem>.+?)(?: ${LEVEL_WORD}| |(?<!\\d))${NUMBER}$`);
const LEVEL_FIRST = new RegExp(`^${LEVEL_WORD}${NUMBER} (?<stem>.+)$`);

/** "Drills II", "Drills (Mk. 2)" and "Level 2 drills" are level 2 of "drills". A name with no number comes before all. */
export function levelInName(name: string): { stem: string; level: number; isBareNumber: boolean } {
  const words = name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[-\s.,:#+()[\]]+/g, ' ')
    .trim();
  const { stem = words, word, number = '' } = (LEVEL_LAST.exec(words) ?? LEVEL_FIRST.exec(words))?.groups ?? {};
  const isDigits = /\d/.test(number);
  return { stem, level: isDigits ? Number(number) : ROMAN.indexOf(number), isBareNumber: isDigits && !word };
}

/** The index of the name that is the next lower level of this one, or -1. */
export function nextLower(name: string, names: readonly string[]): number {
  const { stem, level } = levelInName(name);
  const levels = names.map(levelInName).map((other) => (other.stem === stem && other.level < level ? other.level : -1));
  const highest = Math.max(...levels);
  return stem && highest >= 0 ? levels.indexOf(highest) : -1;
}
