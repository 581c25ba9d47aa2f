/*
 * Fits a plan's first view to a phone. From the top it has the recipe, the tree, the notes and the shopping list.
 * Each part is given the rows that the more important ones leave, and the tree is shown only if it fits whole.
 */
import { STACKS_IN_SHULKER } from '../../minecraft/amount.js';
import type { Line, Section } from '../card.js';
import { BUTTON_ROW, rowsOnPhone, rowsWithGap } from '../render/phone.js';
import type { Cursor, Screen } from './ids.js';
import { runningCosts } from './notes.js';
import { heading, shoppingLines, slotsText } from './screens.js';
import type { ShownPlan } from './shown-plan.js';
import { alertsOf, notesOf, topLine } from './summary-parts.js';
import { treeLines } from './tree-lines.js';

/** With its title and its footer, a build's first view has 16 lines. */
const BUILD_ROWS = 14;
/** The rows that the notes keep beside a long list, and those that a build's list keeps beside many notes. */
const NOTE_ROWS = 7;
const LIST_ROWS = 4;
const [HEADING_ROW, GAP_ROW] = [1, 1];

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

/** A build keeps its whole first view within `room`, and /craft its list. `more` has the screens for what is left out. */
export function summaryOf(plan: ShownPlan, cursor: Cursor, room: number): { sections: Section[]; more: Screen[] } {
  const { t, saved, solved } = plan;
  const { isBuild } = saved;
  const { notes, hasLists, cutsLists } = notesOf(plan);
  const alerts = alertsOf(plan, cursor);
  const fuel = runningCosts(plan);
  const wholeList = shoppingLines(plan, solved.shopping);
  const listRows = rowsOnPhone(wholeList);
  const rows = (isBuild ? Math.min(room, BUILD_ROWS) : room) - HEADING_ROW - rowsOnPhone(fuel);
  // What the whole list leaves for the other parts. It is below 0 once they take more.
  let spare = rows - listRows;

  const first = topLine(plan);
  const top = isBuild && rowsWithGap([first]) + rowsWithGap([...alerts, ...notes]) > spare ? [] : [first];
  spare -= rowsWithGap(top);

  const leastForNotes = isBuild ? Math.min(NOTE_ROWS, rows - LIST_ROWS - GAP_ROW) : NOTE_ROWS;
  const forNotes = Math.max(spare - GAP_ROW, leastForNotes) - rowsOnPhone(alerts);
  const shownNotes = fitted(notes, forNotes, (count) => `-# ${t('plan.moreNotes', { count })}`);
  spare -= rowsWithGap([...alerts, ...shownNotes]);

  // All that stands above the lines of /craft's list may be out of view. Its button for Full list may need a new row.
  const forList = isBuild ? listRows + spare : rows + HEADING_ROW;
  const isListCut = listRows > Math.max(forList, 2);
  const list = isListCut ? shortList(plan, isBuild ? forList : forList - BUTTON_ROW) : wholeList;
  const tree = shortTree(plan, spare);

  const areNotesCut = shownNotes !== notes;
  const more: Screen[] = [];
  if (isListCut || cutsLists || (areNotesCut && hasLists)) more.push('list');
  else if (areNotesCut) more.push('notes');
  if (!tree) more.push('tree');
  if (solved.stock.taken.length > 0 || solved.tree.roots.some(({ craft }) => craft)) more.push('steps');
  const parts = [top, tree ?? [], [...alerts, ...shownNotes], [heading(t('plan.section.shopping')), ...list, ...fuel]];
  return { sections: parts.map((lines) => ({ lines })), more };
}
