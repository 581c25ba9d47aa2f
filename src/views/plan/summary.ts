import { STACKS_IN_SHULKER } from '../../minecraft/amount.js';
import { defaultVersion } from '../../minecraft/books/versions.js';
import { isBookToGet, isEnchanted, plainItem } from '../../minecraft/enchant/piece.js';
import { itemsBehind } from '../../minecraft/plan/behind.js';
import { skippedRows } from '../../minecraft/plan/saved-plan.js';
import type { TreeNode } from '../../minecraft/plan/tree.js';
import type { ItemCount } from '../../minecraft/recipe.js';
import type { Line, Section } from '../card.js';
import { whereToFindText } from '../item/origins.js';
import { changeLines, countsText, itemName, someCountsText } from '../items.js';
import { brewingText, counted, named, recipeText } from '../recipe.js';
import { isShown } from '../render/pages.js';
import { BUTTON_ROW, rowsOnPhone, rowsWithGap } from '../render/phone.js';
import { icon } from '../text.js';
import { type Cursor, type Focus, itemNamed, type Screen } from './ids.js';
import { readingNotes, runningCosts, skippedNotes } from './notes.js';
import { heading, shoppingLines, slotsText } from './screens.js';
import type { ShownPlan } from './shown-plan.js';
import { storageNote, unusedStock } from './storage.js';
import { treeLines } from './tree-lines.js';

/** With its title and its footer, a build's first view has 16 lines. */
const BUILD_ROWS = 14;
/** The rows that the notes keep beside a long list, and those that a build's list keeps beside many notes. */
const NOTE_ROWS = 7;
const LIST_ROWS = 4;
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
function topLine(plan: ShownPlan): Line {
  const { targets, tree } = plan.solved;
  const [root, second] = tree.roots;
  if (!root || second)
    return (
      targets.length <= MOST_TARGETS && root && `-# ${targets.map((target) => targetText(plan, target)).join(', ')}`
    );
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
  const name = `${icon(item)}${itemName(plan, item)}`;
  const users = itemsBehind(solved.tree, item)
    .slice(0, KINDS_IN_NOTE)
    .map((user) => itemName(plan, user.item));
  return users.length > 0 ? t('plan.behind', { name, items: users.join(', ') }) : t('plan.behind.nothing', { name });
}

function alertsOf(plan: ShownPlan, { focus, targetsBefore }: Cursor): string[] {
  const { t, game, saved, solved } = plan;
  const newest = saved.newestFor && itemName(plan, saved.newestFor);
  const limits = solved.max?.limitedBy.map((item) => itemName(plan, item)).join(', ');
  const skipped = skippedRows(saved).length;
  const changes = targetsBefore ? changeLines(plan, targetsBefore, solved.targets, MOST_CHANGES) : [];
  return [
    newest && `ℹ️ ${t('game.newest', { version: game.book.version, usual: defaultVersion, item: newest })}`,
    limits && t('plan.max', { items: limits }),
    // A single skipped row is named in the first note.
    skipped > 1 && t('plan.skippedCount', { count: skipped }),
    storageNote(plan),
    focusLine(plan, focus),
    ...changes.map((line) => `✏️ ${line}`),
  ].filter(isShown);
}

/** The notes, the most important first. The lists that they cut short stand whole under Full list. */
function notesOf(plan: ShownPlan): { notes: string[]; sideLists: (readonly ItemCount[])[] } {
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
  const urgent = [...skipped.slice(0, 2), brief('taken'), ...readingNotes(plan), ...skipped.slice(2)];
  const notes = [...urgent, brief('returned'), brief('unusedStock'), brief('saving')].filter(isShown);
  return { notes, sideLists: Object.values(lists) };
}

/** The first lines, at least one, and a count of the others if `rows` do not hold them all. */
function fitted(lines: readonly string[], rows: number, rest: (count: number) => string): readonly string[] {
  if (lines.length < 2 || rowsOnPhone(lines) <= rows) return lines;
  const first = (count: number): string[] => [...lines.slice(0, count), rest(lines.length - count)];
  let count = 1;
  while (count < lines.length - 1 && rowsOnPhone(first(count + 1)) <= rows) count++;
  return first(count);
}

/** A list that does not fit in stacks has plain counts, and says how much there is in all if that is a lot. */
function shortList(plan: ShownPlan, rows: number): Line[] {
  const { t, solved } = plan;
  const lines = shoppingLines(plan, solved.shopping, { withStacks: false });
  const isLarge = solved.shopping.some(({ stacks }) => stacks >= STACKS_IN_SHULKER);
  const total = isLarge && `-# ${slotsText(plan, solved.shopping)}`;
  return [total, ...fitted(lines, rows - rowsOnPhone([total]), (count) => t('plan.moreShopping', { count }))];
}

/** The tree if `rows` hold it, and only its first line where the others would repeat the list. */
function shortTree(plan: ShownPlan, rows: number): string[] | undefined {
  const [root, ...others] = plan.solved.tree.nodes;
  if (root && others.every(({ craft, open, need }) => !craft && open === need)) {
    return root.craft && (root.craft.made > root.craft.crafts || root.open < root.need)
      ? treeLines(plan).slice(0, 1)
      : [];
  }
  const lines = others.length + 2 <= rows ? treeLines(plan) : undefined;
  return lines && rowsWithGap(lines) <= rows ? lines : undefined;
}

/**
 * The first view: the recipe, the tree if it fits, the notes, and at the bottom what to get. A build keeps all of it
 * within `room`, and /craft at least its list. `more` names the screens that hold what it leaves out.
 */
export function summaryOf(plan: ShownPlan, cursor: Cursor, room: number): { sections: Section[]; more: Screen[] } {
  const { t, saved, solved } = plan;
  const { roots } = solved.tree;
  const [alerts, fuel, inStacks] = [alertsOf(plan, cursor), runningCosts(plan), shoppingLines(plan, solved.shopping)];
  const { notes, sideLists } = notesOf(plan);

  // The list's heading takes a row.
  const left = (saved.isBuild ? Math.min(room, BUILD_ROWS) : room) - 1 - rowsOnPhone(fuel);
  const [first, listRows] = [topLine(plan), rowsOnPhone(inStacks)];
  const isCrowded = saved.isBuild && rowsWithGap([first]) + rowsWithGap([...alerts, ...notes]) + listRows > left;
  const top = isCrowded ? [] : [first];
  const topRows = rowsWithGap(top);
  const leastForNotes = saved.isBuild ? Math.min(NOTE_ROWS, left - LIST_ROWS - 1) : NOTE_ROWS;
  const forNotes = Math.max(left - topRows - listRows - 1, leastForNotes) - rowsOnPhone(alerts);
  const shownNotes = fitted(notes, forNotes, (count) => `-# ${t('plan.moreNotes', { count })}`);
  const above = topRows + rowsWithGap([...alerts, ...shownNotes]);
  // Of /craft only the list's lines must be in view. If they are cut, its button for Full list may take another row.
  const isListCut = listRows > Math.max(saved.isBuild ? left - above : left + 1, 2);
  const forShortList = saved.isBuild ? left - above : left + 1 - BUTTON_ROW;
  const tree = shortTree(plan, left - above - listRows);

  const areNotesCut = shownNotes !== notes;
  const more: Screen[] = [];
  if (isListCut || sideLists.some(({ length }) => length > (areNotesCut ? 0 : KINDS_IN_NOTE))) more.push('list');
  else if (areNotesCut) more.push('notes');
  if (!tree) more.push('tree');
  if (solved.stock.taken.length > 0 || roots.some(({ craft }) => craft)) more.push('steps');
  const list = [
    heading(t('plan.section.shopping')),
    ...(isListCut ? shortList(plan, forShortList) : inStacks),
    ...fuel,
  ];
  const sections = [top, tree ?? [], [...alerts, ...shownNotes], list].map((lines) => ({ lines }));
  return { sections, more };
}
