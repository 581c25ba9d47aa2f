import Fraction from 'fraction.js';
import { z } from 'zod';
import { plainText } from '../text/plain-text.js';
import { refusal } from '../text/user-error.js';
import { type Amounts, type Resource, resources } from './resources.js';

/** The amounts that are worth the same: 3:2:1 is 3 metal, 2 crystal or 1 deuterium. */
export type TradeRate = Readonly<Record<Resource, Fraction>>;

const SEPARATOR = / ?[:/=;-] ?|, | /;
/** Three decimals are left out, since 1,500 could be either 1.5 or 1500. */
const PART = /^\d{1,4}(?:[.,]\d{1,2})?$/;

/** `3:2:1`, `2,5 : 1,5 : 1` or `3/2/1`. With nothing else between the numbers, commas part them: `3,2,1`. */
export function readRate(text: string): TradeRate {
  const plain = plainText(text);
  const parts = plain.split(SEPARATOR.test(plain) ? SEPARATOR : /[.,]/);
  const amounts = parts.map((part) => new Fraction(PART.test(part) ? part.replace(',', '.') : 0));
  const [metal, crystal, deuterium] = amounts;
  if (!metal || !crystal || !deuterium || amounts.length > 3 || amounts.some((amount) => amount.equals(0))) {
    throw refusal('rate.unreadable', { text });
  }
  return { metal, crystal, deuterium };
}

/** As `readRate` reads it back. */
export const writeRate = (rate: TradeRate): string => resources.map((resource) => rate[resource]).join(':');

const fraction = z.instanceof(Fraction);
export const storedRate = z.codec(z.string(), z.object({ metal: fraction, crystal: fraction, deuterium: fraction }), {
  decode: readRate,
  encode: writeRate,
});

/** What the amounts are worth together, exactly, in one resource. */
export const worthOf = (amounts: Partial<Amounts>, rate: TradeRate, unit: Resource = 'metal'): Fraction =>
  resources.reduce(
    (sum, resource) => sum.add(rate[unit].mul(amounts[resource] ?? 0n).div(rate[resource])),
    new Fraction(0),
  );
