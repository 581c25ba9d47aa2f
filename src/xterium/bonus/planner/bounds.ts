import type { Box } from './boxes.js';
import type { Decisions, LevelChoice } from './decisions.js';
import { dot, type Probe } from './minimise.js';

/** A weight for one unit of each group, and then a price for the whole of each limit. A price's sign is ignored. */
export type Pricing = readonly number[];

/** No purchase in the box that keeps to the budget scores more than `value`. */
export interface Bound extends Probe {
  readonly box: Box;
  readonly pricing: Pricing;
  /** From each decision on, the most profit that can be had. */
  readonly profits: readonly number[];
}

/** Many times the rounding error of a double, so that rounding never rules out the best purchase. */
const TOLERANCE = 1e-13;

/** The weight of what a choice adds, less the price of what it costs. */
export function profitOf({ group, units, shares }: LevelChoice, pricing: Pricing): number {
  const groups = pricing.length - shares.length;
  let profit = units * (pricing[group] ?? 0);
  for (let at = 0; at < shares.length; at++) profit -= Math.abs(pricing[groups + at] ?? 0) * (shares[at] ?? 0);
  return profit;
}

/** For each decision, the profit of its best path, and the choice with which that starts. */
export function bestPaths(
  decisions: Decisions,
  pricing: Pricing,
): { profits: number[]; firsts: (LevelChoice | undefined)[] } {
  const profits: number[] = [];
  const firsts = decisions.map((choices) => {
    let first: LevelChoice | undefined;
    let most = 0;
    for (const choice of choices) {
      const profit = profitOf(choice, pricing) + (profits[choice.next] ?? 0);
      if (first && profit <= most) continue;
      first = choice;
      most = profit;
    }
    profits.push(most);
    return first;
  });
  return { profits, firsts };
}

/** The corner at which the score most exceeds the weight. Nothing inside beats it, as both are linear in each group. */
function bestCorner({ low, high, corners }: Box, pricing: Pricing): { corner: number[]; excess: number } {
  const weights = [dot(low, pricing)];
  let top = 0;
  for (let group = 0, bit = 1; group < low.length; group++, bit *= 2) {
    const rise = (pricing[group] ?? 0) * ((high[group] ?? 0) - (low[group] ?? 0));
    for (let at = bit; at < 2 * bit; at++) {
      weights.push((weights[at - bit] ?? 0) + rise);
      if ((corners[at] ?? 0) - (weights[at] ?? 0) > (corners[top] ?? 0) - (weights[top] ?? 0)) top = at;
    }
  }
  const corner = low.map((units, group) => (top & (1 << group) ? (high[group] ?? 0) : units));
  return { corner, excess: (corners[top] ?? 0) - (weights[top] ?? 0) };
}

/**
 * A Lagrangian bound. A purchase's score is its profit, plus the price of what it spends, plus the excess of its score
 * over its weight, and each of the three has a known maximum. That holds at any pricing, so a poor one makes the search
 * slower, but never wrong.
 */
export function boundAt(decisions: Decisions, box: Box, pricing: Pricing): Bound {
  const { profits, firsts } = bestPaths(decisions, pricing);
  const { corner, excess } = bestCorner(box, pricing);
  const signs = pricing.slice(corner.length).map((price) => (price < 0 ? -1 : 1));
  const budget = dot(signs, pricing.slice(corner.length));

  const slope = [...corner.map((units) => -units), ...signs];
  for (let choice = firsts.at(-1); choice; choice = firsts[choice.next]) {
    slope[choice.group] = (slope[choice.group] ?? 0) + choice.units;
    for (let limit = 0, at = corner.length; limit < signs.length; limit++, at++) {
      slope[at] = (slope[at] ?? 0) - (signs[limit] ?? 0) * (choice.shares[limit] ?? 0);
    }
  }
  const rounding = TOLERANCE * (dot(box.high, pricing.map(Math.abs)) + budget + Math.abs(excess));
  return { box, pricing, profits, slope, value: (profits.at(-1) ?? 0) + budget + excess + rounding };
}
