import type Fraction from 'fraction.js';
import { readWhole } from '../text/numbers.js';
import { readPercent } from '../text/percent.js';
import { refusal } from '../text/user-error.js';

/** Far more than any universe holds, and short enough that every reply fits in a message. */
export const MAX_AMOUNT = 10n ** 30n;

/** A count of ships or resources. */
export function readAmount(text: string, least = 0n): bigint {
  const amount = readWhole(text);
  if (amount < least) throw refusal('moon.error.tooSmall', { text, least });
  if (amount > MAX_AMOUNT) throw refusal('moon.error.tooLarge', { text });
  return amount;
}

/** `value` is what `text` was read as. */
export function requireRange(text: string, value: Fraction, min: number, max: number): Fraction {
  if (value.lt(String(min)) || value.gt(max)) throw refusal('moon.error.range', { text, min, max });
  return value;
}

/** Text that reads back as the same value. Exactly three decimals get a fourth, or they could be thousands. */
export const asTyped = (value: Fraction): string => value.toString().replace(/\.\d{3}$/, '$&0');

/** A chance or a part of a whole, in percent. */
export const readShare = (text: string): Fraction => requireRange(text, readPercent(text, { isShare: true }), 0, 100);
