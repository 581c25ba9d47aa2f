import type { Translator } from '../../text/translator.js';
import { type Cost, currenciesIn, lacking, runningOut, toTradeAway } from '../../xterium/bonus/cost.js';
import type { PlanRequest, UpgradePlan } from '../../xterium/bonus/planner/index.js';
import { amount } from '../bonus/figures.js';
import type { Line } from '../card.js';

/** A figure that has grown for many levels is shortened past this many digits. */
export const MOST_DIGITS = 24;

/** `2,000,000 metal, 1,000,000 crystal`. Points alone are only a number, since the player may have named no unit. */
export function costText(t: Translator, cost: Cost): string {
  const paidIn = currenciesIn(cost);
  if (paidIn.every((currency) => currency === 'points')) return amount(t, cost.points, MOST_DIGITS);
  return paidIn.map((one) => t(`upgrades.amount.${one}`, { amount: amount(t, cost[one], MOST_DIGITS) })).join(', ');
}

/** What the plan costs, and with several resources, what to trade or which of them runs out. */
export function spendingLines(t: Translator, { upgrades, budget, rate }: PlanRequest, plan: UpgradePlan): Line[] {
  const cost = costText(t, plan.cost);
  if (!budget) return [t('upgrades.costsAll', { cost })];
  if (currenciesIn(budget, ...upgrades.map(({ cost }) => cost)).length < 2) {
    return [t('upgrades.spent', { cost, budget: costText(t, budget) })];
  }
  const toGet = lacking(budget, plan.cost);
  const toGive = rate && toTradeAway(budget, plan.cost, rate);
  const left = lacking(plan.cost, toGive ? lacking(toGive, budget) : budget);
  const names = runningOut(budget, plan.cost, plan.nextCosts).map((one) => t(`upgrades.currency.${one}`));
  return [
    t('upgrades.costsAll', { cost }),
    toGive
      ? currenciesIn(toGet).length > 0 && t('upgrades.trade', { give: costText(t, toGive), get: costText(t, toGet) })
      : names.length > 0 && t('upgrades.runsOut', { names: names.join(', ') }),
    currenciesIn(left).length > 0 && `-# ${t('upgrades.left', { amounts: costText(t, left) })}`,
  ];
}

/** Warns where a cost could not be weighed against the others, or against the budget. */
export function currencyWarning(t: Translator, { upgrades, budget, rate }: PlanRequest): Line {
  const paidIn = currenciesIn(...upgrades.map(({ cost }) => cost));
  if (!budget) return paidIn.length > 1 && (!rate || paidIn.includes('points')) && t('upgrades.mixedCosts');
  const missing = paidIn.filter((one) => budget[one].equals(0) && (!rate || one === 'points'));
  const names = missing.map((one) => t(`upgrades.currency.${one}`)).join(', ');
  return missing.length > 0 && currenciesIn(budget).length > 0 && t('upgrades.notInBudget', { names });
}
