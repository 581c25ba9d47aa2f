import { type Bound, profitOf } from './bounds.js';
import { type Decisions, fits } from './decisions.js';
import { type Added, plus } from './gain.js';

/** A path through the decisions, as far as it has come. */
export interface Purchase {
  readonly decision: number;
  readonly added: Added;
  readonly cost: readonly bigint[];
  readonly levels: bigint;
  /** The most that it can score in the end. */
  readonly bound: number;
}

interface Graph {
  readonly decisions: Decisions;
  readonly budget: readonly bigint[];
  /** For each group, the most units that can still be added from each decision on. */
  readonly toCome: readonly (readonly number[])[];
}

const totalOf = ({ cost }: Purchase): bigint => cost.reduce((sum, amount) => sum + amount, 0n);

/** At equal cost, the one that ends earlier in the list counts as cheaper. */
export const isCheaper = (a: Purchase, b: Purchase): boolean => (totalOf(a) - totalOf(b) || a.levels - b.levels) < 0n;

/** Whether `a` has come as far as `b` and added the same, for no more of any limit. */
const beats = (a: Purchase, b: Purchase): boolean =>
  a.decision === b.decision &&
  a.added.every((units, group) => units === b.added[group]) &&
  fits(a.cost, b.cost) &&
  isCheaper(a, b);

/** A small integer, since a string for a key would take most of the search's time. */
const hashOf = ({ decision, added }: Purchase): number =>
  added.reduce((hash, units) => Math.imul(hash, 1_000_003) + (units | 0), decision) & 0xfff_ffff;

/**
 * Lists the purchases in a box that may score `target`, by dynamic programming over the decisions. Past `width` of them
 * only the most promising go on, and the list is not complete. `tried` counts the purchases that were looked at.
 */
export function purchasesIn({ decisions, budget, toCome }: Graph, bound: Bound, target: number, width: number) {
  const { box, pricing, profits, value } = bound;
  const promising = decisions.map((choices, at) =>
    choices
      .map((choice) => ({ choice, loss: (profits[at] ?? 0) - profitOf(choice, pricing) - (profits[choice.next] ?? 0) }))
      .filter(({ loss }) => value - loss >= target),
  );
  const added = box.low.map(() => 0);
  let purchases: Purchase[] = [
    { decision: decisions.length - 1, added, cost: budget.map(() => 0n), levels: 0n, bound: value },
  ];
  let [tried, isComplete] = [0, true];

  while (purchases[0]?.decision) {
    const alike = new Map<number, Purchase[]>();
    for (const from of purchases) {
      for (const { choice, loss } of promising[from.decision] ?? []) {
        const { group, next } = choice;
        const units = (from.added[group] ?? 0) + choice.units;
        const endsInBox =
          units <= (box.high[group] ?? 0) && units + (toCome[group]?.[next] ?? 0) >= (box.low[group] ?? 0);
        if (from.bound - loss < target || !endsInBox) continue;
        tried++;
        const cost = from.cost.map((amount, at) => amount + (choice.cost[at] ?? 0n));
        if (!fits(cost, budget)) continue;
        const levels = from.levels + choice.levels;
        const purchase = { decision: next, added: plus(from.added, choice), cost, levels, bound: from.bound - loss };
        const rivals = alike.get(hashOf(purchase)) ?? [];
        tried += rivals.length / 8;
        if (rivals.some((rival) => beats(rival, purchase))) continue;
        alike.set(hashOf(purchase), [purchase, ...rivals.filter((rival) => !beats(purchase, rival))]);
      }
    }
    purchases = [];
    for (const list of alike.values()) purchases.push(...list);
    if (purchases.length > width) {
      purchases = purchases.sort((a, b) => b.bound - a.bound).slice(0, width);
      isComplete = false;
    }
  }
  return { purchases, tried, isComplete };
}
