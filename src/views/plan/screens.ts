import { STACKS_IN_SHULKER } from '../../minecraft/amount.js';
import { inStacks, type ShoppingLine } from '../../minecraft/plan/shopping.js';
import type { Step } from '../../minecraft/plan/steps.js';
import type { ItemCount } from '../../minecraft/recipe.js';
import { largestFirst } from '../../minecraft/tally.js';
import type { Section } from '../card.js';
import { amountLine, amountLines, countLine, itemName } from '../items.js';
import { counted, recipeText } from '../recipe.js';
import { restockText } from '../station.js';
import type { Screen } from './ids.js';
import { cookingNote, readingNotes, runningCosts, skippedNotes } from './notes.js';
import type { ShownPlan } from './shown-plan.js';
import { unusedStock } from './storage.js';
import { treeLines } from './tree-lines.js';

export const heading = (text: string): string => `__**${text}**__`;

export function shoppingLines(
  plan: ShownPlan,
  shopping: readonly ShoppingLine[],
  { withStacks = true } = {},
): string[] {
  if (shopping.length === 0) return [plan.t('plan.nothingToGather')];
  return shopping.map((line) => {
    const mark = line.isFarmed ? ' 🌾' : '';
    return withStacks ? amountLine(plan, line, mark) : countLine(plan, line) + mark;
  });
}

/** `120 slots, in 5 shulker boxes` */
export function slotsText({ t, solved }: ShownPlan, counts: readonly ItemCount[]): string {
  const slots = counts.reduce((sum, one) => sum + Math.ceil(one.count / inStacks(solved.book, one).stackSize), 0);
  return t('plan.slots', { slots, boxes: Math.ceil(slots / STACKS_IN_SHULKER) });
}

/** The whole shopping list, and all that comes out of the chests or stays in them. */
function listSections(plan: ShownPlan): Section[] {
  const { t, solved } = plan;
  const { shopping, stock, returned, saving } = solved;
  return [
    { heading: t('plan.section.shopping'), lines: shoppingLines(plan, shopping) },
    { heading: t('plan.section.taken'), lines: amountLines(plan, largestFirst(stock.taken)) },
    { heading: t('plan.section.left'), lines: amountLines(plan, largestFirst(unusedStock(plan))) },
    { heading: t('plan.section.returned'), lines: amountLines(plan, returned) },
    { heading: t('plan.section.saving'), lines: amountLines(plan, saving) },
  ];
}

/** What a step makes, over its grid or its station, with what all its crafts take. */
function stepText(plan: ShownPlan, { recipe, crafts, inputs }: Step): string {
  const { t } = plan;
  const { result, count, trade, keeps } = recipe;
  const made = amountLine(plan, { item: result, count: count * crafts });
  const how = recipeText(
    plan,
    recipe,
    inputs.map((input) => counted(plan, input)),
  );
  const note = keeps ? t('plan.keeping', { kept: itemName(plan, keeps) }) : trade && restockText(t, trade, crafts);
  const hint = recipe.action === 'enchant' ? t('enchant.seeOrder') : note;
  // An empty row parts one step from the next.
  return `\n${made}\n${how}${hint ? `\n-# ${hint}` : ''}`;
}

/** The screens that are a click away, in pages that fit a phone. */
export function pagedSections(plan: ShownPlan, screen: Exclude<Screen, 'plan' | 'options'>, page: number): Section[] {
  const { t, solved } = plan;
  const paging = { page };
  switch (screen) {
    case 'list':
      return [{ lines: runningCosts(plan) }, ...listSections(plan).map((section) => ({ ...section, paging }))];
    case 'notes':
      return [{ lines: [...skippedNotes(plan), ...readingNotes(plan)], paging }];
    case 'tree':
      return [{ lines: treeLines(plan), paging }];
    case 'steps': {
      const steps = solved.steps.map((step) => stepText(plan, step));
      return [{ lines: steps.length > 0 ? [cookingNote(plan), ...steps] : [t('plan.nothingToMake')], paging }];
    }
    case 'pack': {
      const total = `${heading(t('plan.section.pack'))}\n-# ${slotsText(plan, solved.targets)}`;
      return [{ lines: [total, ...amountLines(plan, largestFirst(solved.targets))], paging }];
    }
  }
}
