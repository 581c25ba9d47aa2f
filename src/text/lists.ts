import { NUMBER_PATTERN, SUFFIX_PATTERN } from './numbers.js';
import { plainText } from './plain-text.js';

/** No name with its number is longer, and the patterns below are quick only on short text. */
export const MAX_ENTRY_LENGTH = 200;

/** A comma between two digits belongs to a number: 1,500 and 1,5M. */
const SEPARATOR = /[\n\r\u2028\u2029;；、]|(?<!\d)[,，]|[,，](?!\d)/;
/** A dash is a bullet only when no digit touches it: "-5" stays negative. */
const BULLET = /^(?:[•·▪◦‣●○■►▸»] ?|[*>] |- |-(?=\p{L}))?(?:\[ ?\] ?)?/u;
/** The dot of "1,5 млн. металла" ends no sentence. */
const ABBREVIATED = new RegExp(String.raw`\.(?<=\d${SUFFIX_PATTERN}\.)(?= \p{Ll}|$)`, 'gu');

/** The entries of a list parted by commas, semicolons, lines and (unless they belong to sums) plus signs. */
export function splitList(text: string, { keepPlus = false } = {}): string[] {
  return (keepPlus ? text : text.replace(/[+＋]/g, '\n'))
    .split(SEPARATOR)
    .map((entry) => entry && plainText(entry).replace(BULLET, '').replace(ABBREVIATED, ''))
    .filter(Boolean);
}

export interface Quantity {
  /** Not yet read, and with its minus sign if it has one. Absent when the entry is only a name. */
  readonly number?: string;
  /** Empty when the entry is only a number. */
  readonly name: string;
}

const TIMES = '[xх×*]';
const NUMBER = `(?<number>-?${NUMBER_PATTERN})`;
const NUMBER_FIRST = new RegExp(`^(?:${TIMES} ?)?${NUMBER}(?: ?${TIMES}(?!\\p{L})| ?[:=-])? ?(?<name>.*)$`, 'iu');
const NUMBER_LAST = new RegExp(
  `^(?<name>.*?\\D)(?: ?[:=×*] ?| - |-| )??\\(?(?:(?<!\\p{L})${TIMES} ?)?${NUMBER}(?: ?${TIMES})?\\)?\\.?$`,
  'iu',
);

/** Parts "150 cruisers", "lf x40" or "cruiser: 1 500" into the number and the name. */
export function splitQuantity(entry: string): Quantity {
  const plain = plainText(entry);
  if (plain.length > MAX_ENTRY_LENGTH) return { name: plain };
  const { number, name = plain } = (NUMBER_FIRST.exec(plain) ?? NUMBER_LAST.exec(plain))?.groups ?? {};
  return number === undefined ? { name } : { number, name: name.trim() };
}
