import Fraction from 'fraction.js';

/*
 * Separate rolls of one chance. Chances are in percent. Powers are taken in fixed point, because the exact fraction
 * for a million rolls has millions of digits. 240 decimals are enough for the smallest chance that can be typed.
 */
const ONE = 10n ** 240n;

export const MAX_ROLLS = 1_000_000;

/** Rounded down, so that a target which is met exactly counts as met. But a possible miss stays possible. */
const both = (a: bigint, b: bigint): bigint => (a && b ? (a * b) / ONE || 1n : 0n);

const missOf = ({ n, d }: Fraction): bigint => ((100n * d - n) * ONE) / (100n * d);

/** Rolls of one chance. */
export interface Rolls {
  readonly chance: Fraction;
  readonly count: number;
}

function missAllOf({ chance, count }: Rolls): bigint {
  let missAll = ONE;
  for (let left = BigInt(count), miss = missOf(chance); left > 0n; left >>= 1n, miss = both(miss, miss)) {
    if (left & 1n) missAll = both(missAll, miss);
  }
  return missAll;
}

/** The chance that any roll of a series succeeds. */
export const anySucceeds = (series: readonly Rolls[]): Fraction =>
  new Fraction(ONE - series.map(missAllOf).reduce(both, ONE), ONE / 100n);

export const atLeastOnce = (chance: Fraction, count: number): Fraction => anySucceeds([{ chance, count }]);

/** The fewest rolls that bring `atLeastOnce` to the target. The chance must be above 0, and the target below 100. */
export function rollsNeeded(chance: Fraction, target: bigint): bigint {
  if (chance.lte(0)) throw new RangeError('No number of rolls reaches a target with no chance');
  const allowed = missOf(new Fraction(target));
  const doublings: { rolls: bigint; miss: bigint }[] = [];
  for (let rolls = 1n, miss = missOf(chance); miss > allowed; rolls *= 2n, miss = both(miss, miss)) {
    doublings.unshift({ rolls, miss });
  }
  let [tooFew, missAll] = [0n, ONE];
  for (const { rolls, miss } of doublings) {
    if (both(missAll, miss) > allowed) [tooFew, missAll] = [tooFew + rolls, both(missAll, miss)];
  }
  return tooFew + 1n;
}

export const TARGETS = [50n, 90n];

/** Nothing when there is no chance. */
export const repeatsNeeded = (chance: Fraction, targets = TARGETS): { target: bigint; repeats: bigint }[] =>
  chance.gt(0) ? targets.map((target) => ({ target, repeats: rollsNeeded(chance, target) })) : [];
