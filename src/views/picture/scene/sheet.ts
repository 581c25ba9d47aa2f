import { inGroups, sortBy } from '../../../lib/collections.js';
import { type InStacks, inStacks, type ShoppingLine } from '../../../minecraft/plan/shopping.js';
import type { SolvedPlan } from '../../../minecraft/plan/solve.js';
import { stacksText, type Wording } from '../../items.js';
import { column, type Layout, panel, row, table, text, words } from '../layout.js';
import { colours, GAP, ICON, INNER_WIDTH, PIXEL, sizes } from '../theme.js';
import { amount, heading, note, slot } from './parts.js';

/** As many short lines as fill a phone's screen, in two columns. A line with stacks takes the room of two. */
const ROOM = 64;
const RULE: Layout = { kind: 'rectangle', width: INNER_WIDTH, height: PIXEL / 2, colour: colours.slot };

const hasStacks = ({ count, stackSize }: InStacks): boolean => stackSize > 1 && count > stackSize;

function lineOf(wording: Wording, line: InStacks): Layout {
  const parts = [amount(wording, line.item, line.count, sizes.sheet)];
  if (hasStacks(line)) parts.push(text(words(stacksText(wording, line), colours.softInk), sizes.stacks, 3));
  const icon = { ...slot(wording, line.item), frame: undefined, size: parts.length * ICON };
  return row([icon, column(parts)], 2 * PIXEL);
}

/** Two columns, read across. Lines with stacks come first, as they are twice as tall. */
function groupOf(wording: Wording, lines: readonly InStacks[], title?: string): Layout | undefined {
  if (lines.length === 0) return undefined;
  const cells = sortBy(lines, (line) => [!hasStacks(line)]).map((line) => lineOf(wording, line));
  const body = table(inGroups(cells, 2), { columnWidth: (INNER_WIDTH - GAP) / 2, columnGap: GAP, rowGap: PIXEL / 2 });
  return column([RULE, column([title ? heading(title, sizes.note) : undefined, body])], PIXEL);
}

/** The first lines, as far as the room goes. */
function fitting(lines: readonly ShoppingLine[]): ShoppingLine[] {
  let used = 0;
  return lines.filter((line) => {
    used += hasStacks(line) ? 2 : 1;
    return used <= ROOM;
  });
}

/** Only what is still to be got. The targets and the tree of a big build would make it too tall to read. */
export function sheetPanel(wording: Wording, { tree, shopping, cooking, stock }: SolvedPlan): Layout {
  const { t, game } = wording;
  const drawn = fitting(shopping);
  const leftOut = shopping.length - drawn.length;
  const gathered = drawn.filter(({ isFarmed }) => !isFarmed);
  const farmed = drawn.filter(({ isFarmed }) => isFarmed);
  const fuel = cooking.fuel.map((count) => inStacks(game.book, count));
  const title = text(words(t('picture.shopping'), colours.ink, 'bold'), sizes.heading);
  const afterStock = shopping.length + fuel.length > 0 ? t('picture.afterStock') : t('picture.nothingToGather');
  const parts = [
    table([[title, note(t('picture.build', { n: tree.roots.length }))]], { columnGap: GAP, align: 'apart' }),
    groupOf(wording, gathered),
    groupOf(wording, farmed, t('picture.farmed')),
    groupOf(wording, fuel, t('picture.fuel')),
    leftOut > 0 ? note(t('picture.itemsLeftOut', { n: leftOut })) : undefined,
    stock.taken.length > 0 ? note(afterStock) : undefined,
  ];
  return panel(column(parts, 2 * PIXEL));
}
