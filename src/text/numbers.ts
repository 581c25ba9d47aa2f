import Fraction from 'fraction.js';
import { numberSuffixes } from '../../data/words/numbers.js';
import { plainText } from './plain-text.js';
import { refusal } from './user-error.js';

/** Longer than any number in either game, and short enough that no pattern can be slow on it. */
export const MAX_NUMBER_LENGTH = 100;

const SCALES = new Map(
  numberSuffixes.flatMap(([zeros, words]) => words.split(' ').map((word) => [word, 10n ** zeros] as const)),
);

/* Sources of patterns (flags `iu`) that find an unsigned number in plain text. `readNumber` then judges it. */
export const DIGITS_PATTERN = String.raw`[.,]?\d+(?:[.,'_]\d+| \d{3}(?!\d))*`;
export const SUFFIX_PATTERN = ` ?(?:${[...SCALES.keys()].join('|')})`;
export const NUMBER_PATTERN = String.raw`${DIGITS_PATTERN}(?:${SUFFIX_PATTERN}(?!\p{L}))?`;

const PARTS = /^([+-]?) ?([\d.,][\d.,'_ ]*?) ?(?:(\p{L}+)\.?)?$/u;
const GROUPED = /^([1-9]\d{0,2}([.,'_ ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;
const UNGROUPED = /^(?=.*\d)(\d*)(?:[.,](\d+))?$/;
/** 10,0000 is a slip for a large number far more often than a way to write ten. */
const OVERLONG_GROUP = /^[1-9]\d{0,2}[.,]0{4,}$/;
const GROUP_OR_DECIMALS = /^([1-9]\d{0,2})([.,])(\d{3})$/;

/** Refuses 1,500 and the like, for a place where 1.5 is as likely as 1500. Offers a plain way to write each. */
export function refuseIfAmbiguous(text: string, digits: string, suffix: string): void {
  const [, whole, mark, tail] = GROUP_OR_DECIMALS.exec(digits) ?? [];
  if (!tail) return;
  const decimals = tail.endsWith('0') ? tail.replace(/0+$/, '') : `${tail}0`;
  const small = decimals ? `${whole}${mark}${decimals}` : whole;
  throw refusal('number.ambiguous', { text, small: `${small}${suffix}`, large: `${whole}${tail}${suffix}` }).withCode(
    'ambiguous',
  );
}

/** A number as players write it in any country: 1.234.567, 1,234,567, 1 234 567, 12,5K, 3kk, -0.5. */
export function readNumber(text: string): Fraction {
  const plain = plainText(text);
  if (plain.length > MAX_NUMBER_LENGTH) throw refusal('number.tooLong', { text });
  const [, sign, digits = '', suffix] = PARTS.exec(plain) ?? [];
  const scale = suffix ? SCALES.get(suffix.toLowerCase()) : 1n;
  if (!scale || !/\d/.test(digits)) throw refusal('number.unreadable', { text });
  // OGame writes these two itself, with three decimals: 6.843Mn.
  const hasDecimals = /^[mb]n$/i.test(suffix ?? '') && GROUP_OR_DECIMALS.test(digits);
  if (suffix && !hasDecimals) refuseIfAmbiguous(text, digits, suffix);

  const grouped = !hasDecimals && GROUPED.exec(digits);
  const [, whole, decimals = ''] = grouped ? [digits, grouped[1], grouped[3]] : (UNGROUPED.exec(digits) ?? []);
  if (whole === undefined || OVERLONG_GROUP.test(digits)) throw refusal('number.badGroups', { text });
  const size = BigInt(whole.replace(/\D/g, '') + decimals) * scale;
  return new Fraction(sign === '-' ? -size : size, 10n ** BigInt(decimals.length));
}

export function readNonNegative(text: string): Fraction {
  const value = readNumber(text);
  if (value.lt(0)) throw refusal('number.negative', { text });
  return value;
}

/** A count of things: zero or more, and whole once its suffix is applied (1,5k). */
export function readWhole(text: string): bigint {
  const value = readNonNegative(text);
  if (value.d !== 1n) throw refusal('number.notWhole', { text });
  return value.n;
}
