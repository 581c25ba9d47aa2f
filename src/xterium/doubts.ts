import Fraction from 'fraction.js';
import { PLAUSIBLE_DIAMETER } from '../../data/xterium/moons.js';
import type { Price } from '../../data/xterium/units.js';
import { PERCENT_SIGN } from '../text/percent.js';
import { asTyped } from './amounts.js';

/** A value that is used as it was typed, but was probably meant otherwise. The reply asks, and offers the likely one. */
export interface Doubt {
  readonly option: string;
  readonly unit: 'km' | 'percent' | 'none';
  readonly read: Fraction;
  readonly likely: Fraction;
}

/** The likely value, as it would be typed into its option. */
export const likelyText = ({ likely, unit }: Doubt): string =>
  asTyped(likely.round(6)) + (unit === 'percent' ? '%' : '');

/** A diameter that no moon has is likely one with the wrong number of zeros: 8, 8000m or 50000. */
export function diameterDoubts(diameter: bigint): Doubt[] {
  let likely = diameter;
  while (likely > PLAUSIBLE_DIAMETER.max) likely /= 10n;
  if (likely < PLAUSIBLE_DIAMETER.min) likely *= likely < 20n ? 1000n : likely < 200n ? 100n : 10n;
  if (likely === diameter) return [];
  return [{ option: 'diameter', unit: 'km', read: new Fraction(diameter), likely: new Fraction(likely) }];
}

/** No unit leaves so little, so 15 is likely 15k. The m of 9000m is likely "metal", since 9b is shorter. */
export function amountDoubts(option: string, text: string, amount: bigint | Price | undefined): Doubt[] {
  if (typeof amount !== 'bigint') return [];
  const read = new Fraction(amount);
  if (amount > 0n && amount <= 100n) return [{ option, unit: 'none', read, likely: read.mul(1000) }];
  const isMetal = option === 'metal' && /^\d{4,} ?m$/.test(text.trim());
  return isMetal ? [{ option, unit: 'none', read, likely: read.div(1e6) }] : [];
}

const HAS_PERCENT_SIGN = new RegExp(PERCENT_SIGN, 'i');

/** Without its sign, 0.3 is more likely 30% than 0.3%. */
export function shareDoubts(option: string, text: string, percent: Fraction | undefined): Doubt[] {
  const isDoubtful = percent?.gt(0) && percent.lt(1) && !HAS_PERCENT_SIGN.test(text);
  return percent && isDoubtful ? [{ option, unit: 'percent', read: percent, likely: percent.mul(100) }] : [];
}

/** A factor from `least` up is more likely a percentage without its sign. */
export function factorDoubts(option: string, text: string, factor: Fraction, least?: number): Doubt[] {
  const isDoubtful = least && factor.gte(least) && !HAS_PERCENT_SIGN.test(text);
  return isDoubtful ? [{ option, unit: 'none', read: factor, likely: factor.div(100) }] : [];
}
