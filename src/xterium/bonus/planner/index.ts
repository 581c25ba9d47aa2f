import Fraction from 'fraction.js';
import { sum } from '../../resources.js';
import type { TradeRate } from '../../trade-rate.js';
import { type Cost, costOf, limitedAmounts } from '../cost.js';
import { costOfLevels, type Upgrade } from '../upgrade.js';
import type { BestSet, Problem } from './best-set.js';
import { buyingOrder, type Step } from './buying-order.js';
import { fits } from './decisions.js';
import { commonDenominator, type GainFormula, gainFormula, inUnits, type Production } from './gain.js';

export interface PlanRequest {
  readonly productions: readonly Production[];
  readonly upgrades: readonly Upgrade[];
  readonly budget: Cost | undefined;
  readonly rate: TradeRate | undefined;
}

/** With a budget, the best set. Without one, everything that gains. */
export interface UpgradePlan {
  readonly cost: Cost;
  readonly gain: Fraction;
  /** Before any upgrade. */
  readonly total: Fraction;
  readonly isProven: boolean;
  /** The buying order with one step for each upgrade, and the same level by level. */
  readonly byUpgrade: readonly Step[];
  readonly byLevel: readonly Step[];
  /** Each upgrade's first level if nothing else is bought, the highest gain first. */
  readonly alone: readonly Step[];
  /** The cost of each useful level that the budget just left out. */
  readonly nextCosts: readonly Cost[];
}

/** Nobody follows a longer list, so past it `byLevel` is `byUpgrade`. */
const MOST_LEVELS_IN_ORDER = 200;

/** The plan in a unit that makes every level's cost whole, without the levels that are over the budget on their own. */
function problemOf({ upgrades, rate }: PlanRequest, budget: Cost, { terms, effects }: GainFormula): Problem {
  const limits = limitedAmounts(budget, rate);
  const finestCosts = upgrades.flatMap(({ cost, growth, levels }) =>
    limitedAmounts(cost, rate).map(({ d }) => new Fraction(1n, d * growth.d ** BigInt(levels - 1))),
  );
  const unitsInOne = commonDenominator([...limits, ...finestCosts]);
  const isSpent = limits.map((_, at) => upgrades.some(({ cost }) => limitedAmounts(cost, rate)[at]?.gt(0)));
  const inWhole = (cost: Cost): bigint[] =>
    limitedAmounts(cost, rate).flatMap((amount, at) => (isSpent[at] ? inUnits(amount, unitsInOne) : []));

  const wholeBudget = inWhole(budget);
  const candidates = upgrades.map(({ cost, levels, growth, after }, index) => {
    const costs: bigint[][] = [];
    let [next, total] = [inWhole(cost), wholeBudget.map(() => 0n)];
    while (costs.length <= levels && fits(total, wholeBudget)) {
      costs.push(total);
      total = total.map((amount, at) => amount + (next[at] ?? 0n));
      next = next.map((amount) => (amount * growth.n) / growth.d);
    }
    return { ...(effects[index] ?? { group: 0, units: 0 }), costs, after };
  });
  return { terms, candidates, budget: wholeBudget };
}

/** All the levels of each upgrade that adds to the gain, and what those need. */
function everythingUseful({ score }: GainFormula, upgrades: readonly Upgrade[]): number[] {
  const all = upgrades.map(({ levels }) => levels);
  const levels = all.map((count, at) => (score(all.with(at, count - 1)) < score(all) ? count : 0));
  function addPrerequisites(index: number): void {
    for (const { upgrade, level } of upgrades[index]?.after ?? []) {
      if ((levels[upgrade] ?? 0) >= level) continue;
      levels[upgrade] = level;
      addPrerequisites(upgrade);
    }
  }
  for (const [index, level] of levels.entries()) if (level > 0) addPrerequisites(index);
  return levels;
}

/** For the buying order. Amounts that cannot be traded count as their parts of the budget, or without one, alike. */
function priceOf(cost: Cost, { budget, rate }: PlanRequest): number {
  const limits = budget ? limitedAmounts(budget, rate) : [];
  return sum(
    limitedAmounts(cost, rate).map((amount, at) => (limits[at]?.gt(0) ? amount.div(limits[at]) : amount)),
  ).valueOf();
}

/** `search` is `bestSet`, which a caller may run in another thread. */
export async function planUpgrades(
  request: PlanRequest,
  search: (problem: Problem) => BestSet | Promise<BestSet>,
): Promise<UpgradePlan> {
  const { productions, upgrades, budget } = request;
  const formula = gainFormula(productions, upgrades);
  const useful = everythingUseful(formula, upgrades);
  const { levels: wanted, isProven } = budget
    ? await search(problemOf(request, budget, formula))
    : { levels: useful, isProven: true };

  const prices = upgrades.map(({ cost }) => priceOf(cost, request));
  const orderBy = (pace: 'level' | 'upgrade'): Step[] => buyingOrder(formula, { upgrades, prices, wanted }, pace);
  const byUpgrade = orderBy('upgrade');
  return {
    cost: costOf((currency) => sum(byUpgrade.map(({ cost }) => cost[currency]))),
    gain: sum(byUpgrade.map(({ gain }) => gain)),
    total: formula.total,
    isProven,
    byUpgrade,
    byLevel: wanted.reduce((count, levels) => count + levels) > MOST_LEVELS_IN_ORDER ? byUpgrade : orderBy('level'),
    alone: upgrades
      .map((upgrade) => {
        const gain = formula.amountOf(formula.score(upgrades.map((other) => Number(other === upgrade))));
        return { upgrade, from: 1, to: 1, cost: upgrade.cost, gain };
      })
      .sort((a, b) => b.gain.compare(a.gain) || priceOf(a.cost, request) - priceOf(b.cost, request)),
    nextCosts: upgrades.flatMap((upgrade, at) => {
      const owned = wanted[at] ?? 0;
      const isOpen = upgrade.after.every((needed) => (wanted[needed.upgrade] ?? 0) >= needed.level);
      return isOpen && owned < (useful[at] ?? 0) ? costOfLevels(upgrade, owned, owned + 1) : [];
    }),
  };
}
