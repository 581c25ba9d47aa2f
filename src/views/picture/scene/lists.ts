import { inGroups } from '../../../lib/collections.js';
import { type InStacks, inStacks } from '../../../minecraft/plan/shopping.js';
import type { SolvedPlan } from '../../../minecraft/plan/solve.js';
import type { ItemCount } from '../../../minecraft/recipe.js';
import { stacksText, type Wording } from '../../items.js';
import { column, type Layout, panel, row, space, table, text, words } from '../layout.js';
import { colours, GAP, INNER_WIDTH, PIXEL, sizes } from '../theme.js';
import { amount, heading, note, slot } from './parts.js';

const MAX_SHOPPING_LINES = 40;
const MAX_OTHER_LINES = 8;
/** A longer list is set in two columns, with one slot to a line. So is a shorter one that needs no more. */
const MAX_WIDE_LINES = 12;
const MIN_LINES_TO_PAIR = 5;
const MAX_SLOTS = 3;
/** A longer number would crowd out the name. The caption still gives it. */
const MAX_STACKS_BY_SLOT = 9999;

const fitsOneSlot = ({ count, stackSize }: InStacks): boolean => count <= stackSize;

/** Each stack in a slot of its own while they fit, and else one full stack times their number. */
function slotsOf(wording: Wording, line: InStacks, isWide: boolean): Layout[] {
  const { item, stackSize, stacks, rest } = line;
  if (isWide ? stacks > MAX_STACKS_BY_SLOT : !fitsOneSlot(line)) return [slot(wording, item)];
  const full = slot(wording, item, stackSize > 1 ? String(stackSize) : undefined);
  const partial = rest > 0 ? [slot(wording, item, String(rest))] : [];
  if (stacks + partial.length <= MAX_SLOTS) return [...Array.from({ length: stacks }, () => full), ...partial];
  // What does not stack would only repeat the caption's number.
  if (stackSize === 1) return [full];
  const times = words(`×${wording.t.number(stacks)}${rest > 0 ? ' +' : ''}`, colours.ink, 'bold');
  return [full, space(GAP / 2, 0), text(times, sizes.note), space(GAP / 2, 0), ...partial];
}

function captionOf(wording: Wording, line: InStacks, size: number): Layout {
  const stacks = stacksText(wording, line);
  const below = stacks ? words(stacks, colours.softInk) : [];
  return column([amount(wording, line.item, line.count, size), text(below, Math.min(sizes.note, size - 2), 3)]);
}

function linesOf(wording: Wording, lines: readonly InStacks[]): Layout {
  const isWide = lines.every(fitsOneSlot) ? lines.length < MIN_LINES_TO_PAIR : lines.length <= MAX_WIDE_LINES;
  const size = isWide ? sizes.name : sizes.note;
  const rows = lines.map((line) => [row(slotsOf(wording, line, isWide)), captionOf(wording, line, size)]);
  if (isWide) return table(rows, { columnGap: GAP, rowGap: 2 * PIXEL });
  const halves = rows.map((cells) => row(cells, GAP));
  return table(inGroups(halves, 2), { columnWidth: (INNER_WIDTH - GAP) / 2, columnGap: GAP, rowGap: 2 * PIXEL });
}

/** The shopping list, the fuel, what comes out of the chests and what is handed back, each in a window of its own. */
export function listPanels(wording: Wording, { shopping, cooking, stock, returned }: SolvedPlan): Layout[] {
  const { t, game } = wording;
  function list(title: string, counts: readonly ItemCount[], max = MAX_OTHER_LINES): Layout[] {
    if (counts.length === 0) return [];
    const lines = counts.slice(0, max).map((count) => inStacks(game.book, count));
    const footnote = counts.length > max ? note(t('picture.itemsLeftOut', { n: counts.length - max })) : undefined;
    return [panel(column([heading(title), linesOf(wording, lines), footnote], 2 * PIXEL))];
  }
  const nothing = panel(column([heading(t('picture.shopping')), note(t('picture.nothingToGather'))], 2 * PIXEL));
  return [
    ...(shopping.length + cooking.fuel.length === 0 ? [nothing] : []),
    ...list(t('picture.shopping'), shopping, MAX_SHOPPING_LINES),
    ...list(t('picture.fuel'), cooking.fuel),
    ...list(t('picture.stock'), stock.taken),
    ...list(t('picture.returned'), returned),
  ];
}
