import type Fraction from 'fraction.js';
import { z } from 'zod';
import type { Translator } from '../../text/translator.js';
import { appliesTo } from '../../xterium/bonus/layers.js';
import { nextLower } from '../../xterium/bonus/level-names.js';
import type { Alliance, MemberGroups } from '../../xterium/bonus/members.js';
import type { PlanRequest, Return, Step, UpgradePlan } from '../../xterium/bonus/planner/index.js';
import { mixesResources } from '../../xterium/bonus/read-upgrades.js';
import { HOURS_IN_A_DAY } from '../../xterium/bonus/stats.js';
import type { Upgrade } from '../../xterium/bonus/upgrade.js';
import { amount, rate, signedAmount, titled, typedPercent } from '../bonus/figures.js';
import { button, type Card, type ControlRow, type Line, pageButton } from '../card.js';
import { customId } from '../custom-id.js';
import { decimal } from '../figures.js';
import { quote } from '../text.js';
import { countedTwiceLine, leftOutLines, overridingLine } from './warnings.js';

const tabSchema = z.enum(['byUpgrade', 'byLevel', 'alone']);
type PlanTab = z.infer<typeof tabSchema>;

/** The draft that holds what was typed, the tab and the page. */
export const planPageId = customId('alliance.order', z.tuple([z.string(), tabSchema, z.coerce.number().int()]));
export const planTabId = customId('alliance.tab', z.tuple([z.string(), tabSchema]));
export const planEditId = customId('alliance.edit', z.tuple([z.string()]));

const PAGE_ROWS = 20;
/** A cost that has grown for many levels is shortened past this many digits. */
const MOST_DIGITS = 24;

export interface PlanReport extends PlanRequest {
  readonly alliance: Alliance;
  readonly groups: MemberGroups;
  readonly plan: UpgradePlan;
}

export interface PlanPosition {
  /** Absent if the draft could not be stored. The reply then has no buttons. */
  readonly draftId: string | undefined;
  readonly tab?: PlanTab;
  readonly page?: number;
}

/** Equal names are numbered in the order typed. */
function nameOf(upgrade: Upgrade, { upgrades }: PlanReport): string {
  const copy = upgrades.filter(({ name }) => name === upgrade.name).indexOf(upgrade) + 1;
  return quote(upgrade.name, upgrade.name.length) + (copy > 1 ? ` (${copy})` : '');
}

const shareText = (t: Translator, gain: Fraction, { plan }: PlanReport): string =>
  `${signedAmount(t, gain.div(plan.total).mul(100), MOST_DIGITS)}%`;

/** Without bases, a gain is a percentage of the total. */
const gainText = (t: Translator, gain: Fraction, report: PlanReport): string =>
  report.groups.hasBases ? rate(t, report.stat, signedAmount(t, gain, MOST_DIGITS)) : shareText(t, gain, report);

function paybackText(t: Translator, { payback }: Return, { groups }: PlanReport): Line {
  if (!payback || !groups.hasBases) return undefined;
  if (payback.lt(1)) return t('upgrades.payback.minutes', { count: payback.mul(60).ceil().n });
  const isShort = payback.lt(2 * HOURS_IN_A_DAY);
  const time = isShort ? payback : payback.div(HOURS_IN_A_DAY);
  const values = { time: decimal(t, time, 1, MOST_DIGITS) };
  return t(isShort ? 'upgrades.payback.hours' : 'upgrades.payback.days', values);
}

function stepText(t: Translator, step: Step, report: PlanReport): string {
  const { upgrade, from, to, cost, gain } = step;
  const levels = from < to ? t('upgrades.levels', { from, to }) : t('upgrades.level', { level: to });
  const price = cost.equals(0) ? t('upgrades.free') : t('upgrades.cost', { cost: amount(t, cost, MOST_DIGITS) });
  const bonus = `${t(`bonus.name.${upgrade.layer}`)} ${typedPercent(t, upgrade.percent.mul(to - from + 1))}`;
  const needs = upgrade.after.flatMap(({ upgrade: index, level }) => {
    const needed = report.upgrades[index];
    return needed && from === 1
      ? nameOf(needed, report) + (needed.levels > 1 ? ` ${t('upgrades.level', { level })}` : '')
      : [];
  });
  const after = needs.length > 0 && t('upgrades.after', { names: needs.join(', ') });
  const name = `**${nameOf(upgrade, report)}**${upgrade.levels > 1 ? ` ${levels}` : ''}`;
  const details = [`${bonus} · ${price}`, [paybackText(t, step, report), after].filter(Boolean).join(' · ')];
  return [`${name} · ${gainText(t, gain, report)}`, ...details.filter(Boolean)].join('\n-# ');
}

function answerOf(t: Translator, report: PlanReport): { title: string; lines: Line[] } {
  const { plan, budget, groups } = report;
  if (plan.byUpgrade.length === 0) {
    const isShort = budget && plan.alone.some(({ gain }) => gain.gt(0));
    const why = isShort ? t('upgrades.shortBudget', { budget: amount(t, budget.amount) }) : t('upgrades.noGain');
    return { title: t('upgrades.buyNothing'), lines: [why] };
  }
  const gain = gainText(t, plan.gain, report) + (groups.hasBases ? ` (${shareText(t, plan.gain, report)})` : '');
  const cost = amount(t, plan.cost, MOST_DIGITS);
  const payback = paybackText(t, plan, report);
  const spent = budget
    ? t('upgrades.spent', { cost, budget: amount(t, budget.amount) })
    : t('upgrades.costsAll', { cost });
  return {
    title: t(budget ? (plan.isProven ? 'upgrades.bestSet' : 'upgrades.bestFound') : 'upgrades.all', { gain }),
    lines: [spent, payback && `-# ${payback}`, !plan.isProven && t('upgrades.unproven')],
  };
}

/** "Mine 1" and "Mine 2" are planned as two mines. If they were meant as levels, a plan that skips one cannot be bought. */
function numberedWarning(t: Translator, { upgrades, plan }: PlanReport): Line {
  const bought = plan.byUpgrade.map(({ upgrade }) => upgrade);
  const names = upgrades.map(({ name }) => name);
  for (const [at, upgrade] of bought.entries()) {
    const lower = upgrades[nextLower(upgrade.name, names)];
    if (lower && !bought.slice(0, at).includes(lower)) {
      return t('upgrades.numbered', { name: quote(upgrade.name), lower: quote(lower.name) });
    }
  }
  return undefined;
}

function warnings(t: Translator, report: PlanReport): Line[] {
  const { stat, alliance, groups, upgrades } = report;
  return [
    groups.counted.length === 0 && t('upgrades.noMembers', { stat }),
    ...leftOutLines(t, groups),
    overridingLine(t, [alliance]),
    countedTwiceLine(t, [alliance]),
    upgrades.some(({ layer }) => !appliesTo(stat, layer)) && t('bonus.arsenalIgnored'),
    mixesResources(upgrades) && t('upgrades.mixedCosts'),
    numberedWarning(t, report),
  ];
}

function basisText(t: Translator, { stat, groups, plan }: PlanReport): Line {
  const count = groups.counted.length;
  if (groups.hasBases) return t('upgrades.basis', { count, total: rate(t, stat, amount(t, plan.total)) });
  return count > 0 && t('upgrades.equalBasis', { count });
}

function controlsOf(t: Translator, { plan }: PlanReport, draftId: string, shown: PlanTab): ControlRow[] {
  const tabs = tabSchema.options.filter((tab) => tab !== 'byLevel' || plan.byLevel.length > plan.byUpgrade.length);
  const pageId = planPageId.make(draftId, shown, 0);
  return [
    tabs.map((tab) => button(planTabId.make(draftId, tab), t(`upgrades.tab.${tab}`), { disabled: tab === shown })),
    [pageButton(pageId, -1), pageButton(pageId, 1), button(planEditId.make(draftId), t('upgrades.edit'))],
  ];
}

export function upgradePlanView(t: Translator, report: PlanReport, position: PlanPosition): Card {
  const { stat, plan, budget } = report;
  // With no budget the money comes in over time, so the next level matters more than the whole.
  const isGradual = !budget && plan.byLevel.length > plan.byUpgrade.length;
  const { draftId, tab = isGradual ? 'byLevel' : 'byUpgrade', page = 0 } = position;
  const { title, lines } = answerOf(t, report);
  return {
    colour: 'bonus',
    title: titled(t, stat, title),
    sections: [
      { lines: [...lines, ...warnings(t, report)] },
      {
        heading: t(tab === 'alone' ? 'upgrades.alone' : 'upgrades.order'),
        lines: plan[tab].map((step, at) => `**${at + 1}.** ${stepText(t, step, report)}`),
        ...(draftId && { paging: { page, rows: PAGE_ROWS } }),
      },
    ],
    footer: [basisText(t, report), !budget && t('upgrades.budgetHint')],
    controls: draftId ? controlsOf(t, report, draftId, tab) : [],
  };
}
