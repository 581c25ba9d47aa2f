import type Fraction from 'fraction.js';
import { recordOf } from '../../lib/collections.js';
import { type Resource, resources } from '../resources.js';
import { type TradeRate, worthOf } from '../trade-rate.js';
import { ZERO } from './layers.js';

/** `points` are alliance points, or whatever is meant in a plan that names no resource. */
export const currencies = [...resources, 'points'] as const;
export type Currency = (typeof currencies)[number];

/** A price or a budget. */
export type Cost = Readonly<Record<Currency, Fraction>>;

export const costOf = (amountOf: (currency: Currency) => Fraction): Cost => recordOf(currencies, amountOf);

export const currenciesIn = (...costs: readonly Cost[]): Currency[] =>
  currencies.filter((currency) => costs.some((cost) => cost[currency].gt(0)));

/** The amounts that a budget limits, each on its own. At a trade rate, the three resources are one amount. */
export const limitedAmounts = (cost: Cost, rate: TradeRate | undefined): Fraction[] =>
  rate ? [worthOf(cost, rate), cost.points] : currencies.map((currency) => cost[currency]);

/** The hours in which an hourly gain of `resource` earns all of a cost back. Unknown if it cannot be traded for it. */
export function paybackHours(
  cost: Cost,
  gain: Fraction,
  resource: Resource,
  rate: TradeRate | undefined,
): Fraction | undefined {
  const paidIn = currenciesIn(cost);
  const isComparable = rate ? !paidIn.includes('points') : paidIn.every((currency) => currency === resource);
  if (!isComparable || paidIn.length === 0 || gain.lte(0)) return undefined;
  return (rate ? worthOf(cost, rate).mul(rate[resource]).div(rate.metal) : cost[resource]).div(gain);
}

/** What `have` lacks to pay for `cost`. */
export const lacking = (have: Cost, cost: Cost): Cost =>
  costOf((currency) => (cost[currency].gt(have[currency]) ? cost[currency].sub(have[currency]) : ZERO));

/** What to give for the resources that a budget lacks. The largest surplus goes first, so that one is often enough. */
export function toTradeAway(budget: Cost, cost: Cost, rate: TradeRate): Cost {
  const surplus = lacking(cost, budget);
  const largestFirst = resources.toSorted((a, b) => surplus[b].div(rate[b]).compare(surplus[a].div(rate[a])));
  const given = { ...costOf(() => ZERO) };
  for (const resource of largestFirst) {
    const owed = worthOf(lacking(budget, cost), rate).sub(worthOf(given, rate));
    const enough = owed.mul(rate[resource]).div(rate.metal).ceil();
    if (owed.gt(0)) given[resource] = enough.lt(surplus[resource]) ? enough : surplus[resource];
  }
  return given;
}

/** Of the budget's currencies that are too short for one of the next costs, those with the least part left. */
export function runningOut(budget: Cost, spent: Cost, nextCosts: readonly Cost[]): Currency[] {
  const left = lacking(spent, budget);
  const short = currenciesIn(...nextCosts.map((cost) => lacking(left, cost))).filter((one) => budget[one].gt(0));
  const partLeft = (currency: Currency): Fraction => left[currency].div(budget[currency]);
  return short.filter((currency) => short.every((other) => partLeft(currency).lte(partLeft(other))));
}
