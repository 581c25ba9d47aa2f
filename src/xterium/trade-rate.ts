import Fraction from 'fraction.js';
import { z } from 'zod';
import { plainText } from '../text/plain-text.js';
import { refusal } from '../text/user-error.js';
import { type Resource, resources, sum } from './resources.js';
import { wordPattern } from './typed-words.js';

/** The amounts that are worth the same: 3:2:1 is 3 metal, 2 crystal or 1 deuterium. */
export type TradeRate = Readonly<Record<Resource, Fraction>>;

/** Three decimals are taken only after a 0, since 1,500 could be either 1.5 or 1500. */
const AMOUNT = String.raw`(\d{1,4}(?:[.,]\d\d?)?|0[.,]\d{3})`;
const PARTS = resources.map((resource) => `${AMOUNT}(?: ?(?:${wordPattern(resource)}|${resource[0]}))?`);
const RATE = new RegExp(`^${PARTS.join('(?: ?[:/=;-] ?|, | )')}$`, 'iu');

/** `3:2:1`, `2,5 / 1,5 / 1`, `3,2,1` or `3 metal = 2 crystal = 1 deuterium`. */
export function readRate(text: string): TradeRate {
  const parts = RATE.exec(plainText(text).replace(/^(\d+)([.,])(\d+)\2(\d+)$/, '$1:$3:$4'))?.slice(1) ?? [];
  const [metal, crystal, deuterium] = parts.map((part) => new Fraction(part.replace(',', '.')));
  if (!metal?.gt(0) || !crystal?.gt(0) || !deuterium?.gt(0)) throw refusal('rate.unreadable', { text });
  return { metal, crystal, deuterium };
}

/** As `readRate` reads it back. */
export const writeRate = (rate: TradeRate): string => resources.map((resource) => rate[resource]).join(':');

export const storedRate = z.codec(z.string(), z.custom<TradeRate>(), { decode: readRate, encode: writeRate });

/** What the amounts are worth together, exactly, in metal. */
export const worthOf = (amounts: Partial<Record<Resource, bigint | Fraction>>, rate: TradeRate): Fraction =>
  sum(resources.map((resource) => rate.metal.mul(amounts[resource] ?? 0n).div(rate[resource])));
