import { time } from '@discordjs/builders';
import Fraction from 'fraction.js';
import type { Translator } from '../text/translator.js';

/** No total in either game is longer. Past it a number is shortened, so that it always fits a title or a field. */
const MAX_DIGITS = 45;

const decimalMark = ({ language }: Translator): string => (0.5).toLocaleString(language).charAt(1);

/** Counts in units of the last decimal place, with halves rounded away from zero. */
const scaled = ({ n, d }: Fraction, places: number): bigint => (2n * n * 10n ** BigInt(places) + d) / (2n * d);

/** `1,680.5`: at most `places` decimals and no trailing zero. The digits never pass through a double. */
export function decimal(t: Translator, value: Fraction | bigint, places = 3, maxDigits = MAX_DIGITS): string {
  const exact = new Fraction(value);
  const units = scaled(exact, places);
  const sign = exact.s < 0n && units > 0n ? '-' : '';
  const one = 10n ** BigInt(places);
  const digits = String(units / one).length;
  if (digits > maxDigits) return `≈${decimal(t, exact.div(10n ** BigInt(digits - 1)))}e${digits - 1}`;
  const tail = String(one + (units % one))
    .slice(1)
    .replace(/0+$/, '');
  return `${sign}${t.number(units / one)}${tail && decimalMark(t)}${tail}`;
}

/** `×1.68` */
export const multiplier = (t: Translator, value: Fraction): string => `×${decimal(t, value)}`;

/** `12.5%`, from 12.5. */
export const percent = (t: Translator, value: Fraction | bigint, places = 2): string => `${decimal(t, value, places)}%`;

/** `+68%` or `-10%`, from 68 or -10. */
export const signedPercent = (t: Translator, value: Fraction, places = 2): string =>
  `${value.s < 0n && scaled(value, places) > 0n ? '' : '+'}${percent(t, value, places)}`;

/** `67.2%`, from a chance in percent. Only the impossible reads 0%, and only the certain 100%. */
export function chance(t: Translator, value: Fraction | bigint): string {
  const exact = new Fraction(value);
  const tenths = scaled(exact, 1);
  if (tenths === 0n && exact.gt(0)) return `<${percent(t, new Fraction(1, 10))}`;
  if (tenths === 1000n && exact.lt(100)) return `>${percent(t, new Fraction(999, 10))}`;
  return percent(t, exact, 1);
}

/** Discord shows it as "5 minutes ago" or "in 30 days", and keeps it current. */
export const relativeTime = (milliseconds: number): string => time(new Date(milliseconds), 'R');

/** `▰▰▱▱`: full only at 100%, and empty only at 0%. */
export function bar(percentDone: Fraction | number, cells: number): string {
  const done = Number(percentDone);
  const filled = done > 0 ? Math.max(Math.floor((Math.min(done, 100) * cells) / 100), 1) : 0;
  return '▰'.repeat(filled).padEnd(cells, '▱');
}
