import type Fraction from 'fraction.js';
import type { Cost } from '../cost.js';
import { costOfLevels, type Upgrade } from '../upgrade.js';
import type { GainFormula } from './gain.js';

/** Buying the levels `from` to `to` of one upgrade. Its gain is on top of the steps before it. */
export interface Step {
  readonly upgrade: Upgrade;
  readonly from: number;
  readonly to: number;
  readonly cost: Cost;
  readonly gain: Fraction;
}

/**
 * An order in which to buy the wanted levels: always what gains the most for its cost next, counted together with the
 * prerequisites that it still lacks. With `pace` 'level' a step is one level, and with 'upgrade' all that are wanted.
 * `prices` has the first level's cost of each upgrade, as one number.
 */
export function buyingOrder(
  { score, amountOf }: GainFormula,
  { upgrades, prices, wanted }: { upgrades: readonly Upgrade[]; prices: readonly number[]; wanted: readonly number[] },
  pace: 'level' | 'upgrade',
): Step[] {
  const owned = upgrades.map(() => 0);

  function offerFor(next: number, scoreNow: bigint) {
    const levels = [...owned];
    const moves: { upgrade: Upgrade; index: number; to: number }[] = [];
    let cost = 0;
    function buy(index: number, least: number): void {
      const [upgrade, from = 0] = [upgrades[index], levels[index]];
      if (!upgrade || from >= least) return;
      for (const needed of upgrade.after) buy(needed.upgrade, needed.level);
      const to = pace === 'level' ? least : (wanted[index] ?? least);
      levels[index] = to;
      moves.push({ upgrade, index, to });
      for (let level = from; level < to; level++) cost += (prices[index] ?? 0) * upgrade.growth.valueOf() ** level;
    }
    buy(next, (levels[next] ?? 0) + 1);
    const gain = Number(score(levels) - scoreNow);
    return { moves, gain, value: gain / cost || 0 };
  }

  const order: Step[] = [];
  for (;;) {
    const scoreNow = score(owned);
    const offers = wanted.flatMap((level, index) => (level > (owned[index] ?? 0) ? offerFor(index, scoreNow) : []));
    const [best] = offers.sort((a, b) => b.value - a.value || b.gain - a.gain);
    if (!best) return order;
    for (const { upgrade, index, to } of best.moves) {
      // Levels of one upgrade in a row make one step.
      const last = order.at(-1)?.upgrade === upgrade ? order.pop() : undefined;
      const from = last?.from ?? (owned[index] ?? 0) + 1;
      owned[index] = to;
      const gain = amountOf(score(owned) - score(owned.with(index, from - 1)));
      order.push({ upgrade, from, to, cost: costOfLevels(upgrade, from - 1, to), gain });
    }
  }
}
