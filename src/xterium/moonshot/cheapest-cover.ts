import Fraction from 'fraction.js';
import { getOrCompute } from '../../lib/collections.js';
import { divideUp, lesser } from '../resources.js';

/** Some of one kind, each worth `value`, which is above 0. */
export interface Lot {
  readonly value: bigint;
  readonly count: bigint;
}

export interface Cover<Kind extends Lot> {
  readonly total: bigint;
  readonly taken: readonly { readonly lot: Kind; readonly count: bigint }[];
  /** False if the search was cut short. It takes prices with next to no common factor. */
  readonly isProven: boolean;
}

const MOST_STEPS = 150_000;

const gcd = (a: bigint, b: bigint): bigint => new Fraction(a).gcd(b).n;

/**
 * The least total that reaches `need`, exactly: a bounded subset sum. All the lots together must reach it.
 *
 * Cheap ones that are worth a whole number of dear ones can be swapped for those. So some best answer takes nearly as
 * many of the dearest as it can, and how nearly depends on the values alone. The time does not grow with the counts.
 */
export function cheapestCover<Kind extends Lot>(lots: readonly Kind[], need: bigint): Cover<Kind> {
  type Found = Pick<Cover<Kind>, 'total' | 'taken'>;
  const nothing: Found = { total: 0n, taken: [] };
  const dearestFirst = lots.toSorted((a, b) => Number(b.value - a.value));
  const stages = dearestFirst.map((lot, at) => {
    const cheaper = dearestFirst.slice(at + 1);
    return {
      lot,
      /** Every total from here on is a multiple of this. */
      grain: cheaper.reduce((common, { value }) => gcd(common, value), lot.value),
      mostGivenUp: cheaper.reduce((sum, { value }) => sum + value / gcd(value, lot.value), 0n),
      cheaperTotal: cheaper.reduce((sum, { value, count }) => sum + value * count, 0n),
      known: new Map<bigint, Found>(),
    };
  });
  let steps = 0;

  function cover(depth: number, wanted: bigint): Found {
    const stage = stages[depth];
    if (!stage || wanted <= 0n) return nothing;
    const { lot, grain, mostGivenUp, cheaperTotal, known } = stage;
    const least = divideUp(wanted, grain) * grain;
    function taking(count: bigint): Found {
      const rest = cover(depth + 1, least - count * lot.value);
      return {
        total: count * lot.value + rest.total,
        taken: count > 0n ? [{ lot, count }, ...rest.taken] : rest.taken,
      };
    }
    return getOrCompute(known, least, () => {
      const most = lesser(divideUp(least, lot.value), lot.count);
      let best = taking(most);
      for (let count = most - 1n; count >= 0n && count >= most - mostGivenUp && best.total > least; count--) {
        if (count * lot.value + cheaperTotal < least || ++steps > MOST_STEPS) break;
        const found = taking(count);
        if (found.total < best.total) best = found;
      }
      return best;
    });
  }

  return { ...cover(0, need), isProven: steps <= MOST_STEPS };
}
