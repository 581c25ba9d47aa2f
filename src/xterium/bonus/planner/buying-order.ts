import type { Upgrade } from '../upgrade.js';
import { type Forecast, plus, scoreOf } from './forecast.js';

/** Buying the levels `from` to `to` of one upgrade. */
export interface Move {
  readonly upgrade: Upgrade;
  readonly from: number;
  readonly to: number;
}

/**
 * An order in which to buy the wanted levels: always what gains the most for its cost next, counted together with the
 * prerequisites that it still lacks. With `pace` 'level' a move is one level, and with 'upgrade' all that are wanted.
 * `prices` has the first level's cost of each upgrade, as one number.
 */
export function buyingOrder(
  forecast: Forecast,
  { upgrades, prices, wanted }: { upgrades: readonly Upgrade[]; prices: readonly number[]; wanted: readonly number[] },
  pace: 'level' | 'upgrade',
): Move[] {
  const effects = upgrades.map(forecast.effectOf);
  let state = { levels: upgrades.map(() => 0), added: forecast.nothing, score: 0n };

  function offerFor(next: number) {
    const levels = [...state.levels];
    const moves: Move[] = [];
    let [added, cost] = [state.added, 0];
    function buy(index: number, least: number): void {
      const [upgrade, effect, owned = 0] = [upgrades[index], effects[index], levels[index]];
      if (!upgrade || !effect || owned >= least) return;
      for (const needed of upgrade.after) buy(needed.upgrade, needed.level);
      const to = pace === 'level' ? least : (wanted[index] ?? least);
      levels[index] = to;
      moves.push({ upgrade, from: owned + 1, to });
      added = plus(added, effect, to - owned);
      for (let level = owned; level < to; level++) cost += (prices[index] ?? 0) * upgrade.growth.valueOf() ** level;
    }
    buy(next, (levels[next] ?? 0) + 1);
    const score = scoreOf(forecast.terms, added);
    const gain = Number(score - state.score);
    return { moves, levels, added, score, gain, value: gain / cost || 0 };
  }

  const order: Move[] = [];
  for (;;) {
    const offers = wanted.flatMap((level, index) => (level > (state.levels[index] ?? 0) ? offerFor(index) : []));
    const [best] = offers.sort((a, b) => b.value - a.value || b.gain - a.gain);
    if (!best) return order;
    state = best;
    for (const move of best.moves) {
      // Moves in a row on one upgrade make one.
      const last = order.at(-1)?.upgrade === move.upgrade ? order.pop() : undefined;
      order.push({ ...move, from: last?.from ?? move.from });
    }
  }
}
