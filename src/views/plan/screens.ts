import { STACKS_IN_SHULKER } from '../../minecraft/amount.js';
import { inStacks, type ShoppingLine } from '../../minecraft/plan/shopping.js';
import type { Step } from '../../minecraft/plan/steps.js';
import { largestFirst } from '../../minecraft/plan/tally.js';
import type { Line, Section } from '../card.js';
import { amountLines, countsText, itemName } from '../items.js';
import { isShown, rowsOf } from '../render/pages.js';
import { restockText, stationName } from '../station.js';
import { icon } from '../text.js';
import type { Dropdown } from './dropdowns.js';
import { briefNotes, cookingNotes, readingNotes, skippedNotes } from './notes.js';
import type { ShownPlan } from './shown-plan.js';
import { treeLines } from './tree-lines.js';

/** The most rows of notes that a summary has. */
const NOTE_ROWS = 7;

const heading = (text: string): string => `__**${text}**__`;

const height = (lines: readonly string[]): number => lines.reduce((rows, line) => rows + rowsOf(line), 0);

function shoppingLines(plan: ShownPlan, shopping: readonly ShoppingLine[]): string[] {
  if (shopping.length === 0) return [plan.t('plan.nothingToGather')];
  return amountLines(plan, shopping).map((line, at) => (shopping[at]?.isFarmed ? `${line} 🌾` : line));
}

/** The notes that fit in a summary, the most important first, and a count of the rest. */
function summaryNotes(plan: ShownPlan): string[] {
  const { taken, left, returned, saving } = briefNotes(plan);
  const skipped = skippedNotes(plan);
  const urgent = [...cookingNotes(plan), taken, ...skipped.slice(0, 2), ...readingNotes(plan), ...skipped.slice(2)];
  const all = [...urgent, returned, left, !plan.saved.isBuild && saving].filter(isShown);
  if (all.length <= NOTE_ROWS) return all;
  return [...all.slice(0, NOTE_ROWS - 1), `-# ${plan.t('plan.moreNotes', { count: all.length - NOTE_ROWS + 1 })}`];
}

/** What to get, its notes, and the tree if there is room for all of it: at most `rows` rows, empty ones included. */
export function summarySections(plan: ShownPlan, dropdowns: readonly Dropdown[], rows: number): Section[] {
  const { t, solved } = plan;
  const { shopping, tree } = solved;
  const notes = summaryNotes(plan);
  const room = rows - 1 - (notes.length > 0 ? height(notes) + 1 : 0);
  const shown = shopping.length <= room ? shopping : shopping.slice(0, room - 1);
  const more = shown.length < shopping.length && t('plan.moreShopping', { count: shopping.length - shown.length });
  const list = shoppingLines(plan, shown);
  const sections = [{ lines: [heading(t('plan.section.shopping')), ...list, more] }, { lines: notes }];

  const treeRoom = room - list.length - 2;
  const fits = tree.nodes.length <= treeRoom && tree.nodes.length > tree.roots.length;
  const lines = fits ? treeLines(plan, dropdowns) : [];
  return fits && height(lines) <= treeRoom
    ? [...sections, { lines: [heading(t('plan.section.tree')), ...lines] }]
    : sections;
}

/** The whole shopping list, all that comes out of the chests, and every note. */
export function listSections(plan: ShownPlan): Section[] {
  const { t, solved } = plan;
  const { shopping, stock, returned, saving } = solved;
  const notes: Line[] = [...skippedNotes(plan), ...readingNotes(plan)];
  return [
    { lines: [heading(t('plan.section.shopping')), ...shoppingLines(plan, shopping)] },
    { lines: cookingNotes(plan, { isInFull: true }) },
    { heading: t('plan.section.taken'), lines: amountLines(plan, largestFirst(stock.taken)) },
    { heading: t('plan.section.left'), lines: amountLines(plan, largestFirst(stock.left)) },
    { heading: t('plan.section.returned'), lines: amountLines(plan, returned) },
    { heading: t('plan.section.saving'), lines: amountLines(plan, saving) },
    { heading: t('plan.section.notes'), lines: notes },
  ];
}

export const treeSections = (plan: ShownPlan, dropdowns: readonly Dropdown[]): Section[] => [
  { lines: [heading(plan.t('plan.section.tree')), ...treeLines(plan, dropdowns)] },
];

function stepText(plan: ShownPlan, { recipe, crafts, inputs }: Step): string {
  const { t } = plan;
  const { result, count, trade, keeps } = recipe;
  const items = countsText(plan, inputs, ' + ');
  const from = keeps ? t('plan.fromKeeping', { items, kept: itemName(plan, keeps) }) : t('plan.from', { items });
  const restocks = trade ? ` · ${restockText(t, trade, crafts)}` : '';
  return `${icon(result)}**${t.number(count * crafts)}** ${itemName(plan, result)}\n-# ${from}${restocks}`;
}

/** A section for each stay at a station. */
export function stepSections(plan: ShownPlan): Section[] {
  const sections: { heading: string; lines: string[] }[] = [];
  for (const step of plan.solved.steps) {
    const station = `▸ ${stationName(plan.t, step.recipe)}`;
    if (sections.at(-1)?.heading !== station) sections.push({ heading: station, lines: [] });
    sections.at(-1)?.lines.push(stepText(plan, step));
  }
  return sections.length > 0 ? sections : [{ lines: [plan.t('plan.nothingToMake')] }];
}

/** The finished blocks in stacks: what to carry to the site. */
export function packSections(plan: ShownPlan): Section[] {
  const { t, solved } = plan;
  const targets = largestFirst(solved.targets);
  const slots = targets.reduce((sum, one) => sum + Math.ceil(one.count / inStacks(solved.book, one).stackSize), 0);
  const total = t('plan.slots', { slots, boxes: Math.ceil(slots / STACKS_IN_SHULKER) });
  return [{ lines: [`${heading(t('plan.section.pack'))}\n-# ${total}`, ...amountLines(plan, targets)] }];
}
