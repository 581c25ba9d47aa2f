import { defaultVersion } from '../../minecraft/books/versions.js';
import { isBookToGet, isEnchanted, plainItem } from '../../minecraft/enchant/piece.js';
import { itemsBehind } from '../../minecraft/plan/behind.js';
import { skippedRows } from '../../minecraft/plan/saved-plan.js';
import type { TreeNode } from '../../minecraft/plan/tree.js';
import type { ItemCount } from '../../minecraft/recipe.js';
import { isShown, type Line } from '../card.js';
import { whereToFindText } from '../item/origins.js';
import { changeLines, countsText, iconAndName, itemName, someCountsText } from '../items.js';
import { brewingText, counted, named, recipeText } from '../recipe.js';
import { type Cursor, type Focus, itemNamed } from './ids.js';
import { readingNotes, skippedNotes } from './notes.js';
import type { ShownPlan } from './shown-plan.js';
import { storageNote, unusedStock } from './storage.js';

const MOST_TARGETS = 6;
const MOST_CHANGES = 4;
/** How many kinds of item a note names before it counts the rest. */
const KINDS_IN_NOTE = 3;

/** The first bottle, then each thing that is added to it. */
function brewingOrder({ item, craft, children }: TreeNode): string[] {
  const [base, added] = children;
  return craft?.choice.recipe.station === 'brewing' && base && added ? [...brewingOrder(base), added.item] : [item];
}

/** Gear's enchantments would take the list's rows, and its books name them. */
const targetText = (plan: ShownPlan, { item, count }: ItemCount): string =>
  isEnchanted(item) && !isBookToGet(item)
    ? `${countsText(plan, [{ item: plainItem(item), count }])} ✨`
    : countsText(plan, [{ item, count }]);

/** How a single item is made or where it is found, or the few items that a short list was read as. */
export function topLine(plan: ShownPlan): Line {
  const { targets, tree } = plan.solved;
  const [root, second] = tree.roots;
  if (!root) return undefined;
  if (second) return targets.length <= MOST_TARGETS && `-# ${targets.map((one) => targetText(plan, one)).join(', ')}`;
  if (!root.craft) return root.open > 0 && whereToFindText(plan, root.item);
  const { recipe, inputs } = root.craft.choice;
  if (recipe.station === 'brewing') return brewingText(plan, brewingOrder(root));
  // A grid shows the amounts by itself.
  const labelled = inputs.map((input) => (recipe.trade ? counted : named)(plan, input));
  return recipeText(plan, recipe, labelled);
}

/** Says what a line that was picked goes into, since the dropdowns below are then about those items. */
function focusLine(plan: ShownPlan, focus: Focus | undefined): Line {
  const { t, solved } = plan;
  const item = focus?.kind === 'line' && itemNamed(solved.shopping, focus);
  if (!item) return undefined;
  const name = iconAndName(plan, item);
  const users = itemsBehind(solved.tree, item)
    .slice(0, KINDS_IN_NOTE)
    .map((user) => itemName(plan, user.item));
  return users.length > 0 ? t('plan.behind', { name, items: users.join(', ') }) : t('plan.behind.nothing', { name });
}

/** What is never cut, however little room there is. */
export function alertsOf(plan: ShownPlan, { focus, targetsBefore }: Cursor): string[] {
  const { t, game, saved, solved } = plan;
  const newest = saved.newestFor && itemName(plan, saved.newestFor);
  const limits = solved.decisions.max?.limitedBy.map((item) => itemName(plan, item)).join(', ');
  const skipped = skippedRows(saved).length;
  const changes = targetsBefore ? changeLines(plan, targetsBefore, solved.targets, MOST_CHANGES) : [];
  return [
    newest && `ℹ️ ${t('game.newest', { version: game.book.version, usual: defaultVersion, item: newest })}`,
    limits && t('plan.max', { items: limits }),
    solved.decisions.max?.isMoreWithReuse && t('stock.max.reuse'),
    // A single skipped row is named in the first note.
    skipped > 1 && t('plan.skippedCount', { count: skipped }),
    storageNote(plan),
    focusLine(plan, focus),
    ...changes.map((line) => `✏️ ${line}`),
  ].filter(isShown);
}

/** The notes, the most important first. The lists that they cut short stand whole under Full list. */
export function notesOf(plan: ShownPlan): { notes: string[]; hasLists: boolean; cutsLists: boolean } {
  const { t, saved, solved } = plan;
  const { stock, returned } = solved;
  const lists = {
    taken: stock.taken,
    returned,
    unusedStock: unusedStock(plan),
    saving: saved.isBuild ? [] : solved.saving,
  };
  const brief = (name: keyof typeof lists): Line =>
    lists[name].length > 0 && t(`plan.${name}`, { items: someCountsText(plan, lists[name], KINDS_IN_NOTE) });
  const skipped = skippedNotes(plan);
  // What comes out of the chests rests on how the stock was read.
  const read =
    saved.have.notes.length > 0 ? [...readingNotes(plan), brief('taken')] : [brief('taken'), ...readingNotes(plan)];
  const urgent = [...skipped.slice(0, 2), ...read, ...skipped.slice(2)];
  const notes = [...urgent, brief('returned'), brief('unusedStock'), brief('saving')].filter(isShown);
  const longest = Math.max(...Object.values(lists).map(({ length }) => length));
  return { notes, hasLists: longest > 0, cutsLists: longest > KINDS_IN_NOTE };
}
