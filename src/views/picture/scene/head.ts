import { inGroups } from '../../../lib/collections.js';
import { BREWING_FUEL } from '../../../minecraft/plan/cooking.js';
import type { RecipeChoice } from '../../../minecraft/plan/recipe-choice.js';
import type { SolvedPlan } from '../../../minecraft/plan/solve.js';
import type { Craft, TreeNode } from '../../../minecraft/plan/tree.js';
import type { ItemCount } from '../../../minecraft/recipe.js';
import type { Wording } from '../../items.js';
import { tableSlots, templateFirst } from '../../recipe.js';
import { stationName } from '../../station.js';
import { column, type Layout, panel, row, type Slot, space, table } from '../layout.js';
import { colours, GAP, ICON, INNER_WIDTH, PIXEL, SLOTS_ACROSS, sizes } from '../theme.js';
import { amount, emptySlot, heading, slot } from './parts.js';

const SIDE = 3;
const RESULT_SLOT = 3 * ICON + 2 * PIXEL;
const ARROW_ROOM = 200;
const ARROW = Array.from({ length: 15 }, (_, row) => {
  const fromMiddle = Math.abs(row - 7);
  return (fromMiddle < 2 ? '#' : ' ').repeat(14) + '#'.repeat(8 - fromMiddle);
});
const FLAME = [
  '        #',
  '        ##',
  '       ###',
  '       ####',
  '     # ####  #',
  '     ###### ##',
  '    ##########',
  '    #### #####',
  '    ###   ####',
  '    ###    ###',
  '     ##    ##',
];

const flame = column([space(0, GAP), { kind: 'sprite', rows: FLAME, colour: colours.flame }, space(0, GAP)]);

/** A slot has room for four digits, and the game writes no 1. */
function stack(wording: Wording, { item, count }: ItemCount): Slot {
  if (count < 10_000) return slot(wording, item, count > 1 ? String(count) : undefined);
  return slot(wording, item, `≈${count.toLocaleString(wording.t.language, { notation: 'compact' })}`);
}

function plainSlots(wording: Wording, { recipe: { keeps }, inputs }: RecipeChoice): Slot[][] {
  const slots = [...inputs, ...(keeps ? [{ item: keeps, count: 1 }] : [])]
    .sort(templateFirst)
    .map((input) => stack(wording, input));
  return inGroups(slots, SIDE);
}

function inputSlots(wording: Wording, choice: RecipeChoice, fuel: string | undefined): Layout[][] {
  const one = (item: string | undefined): Slot => (item ? slot(wording, item) : emptySlot);
  const first = one(choice.items[0]);
  const grid = tableSlots(choice.recipe);
  if (grid) return grid.map((slots) => slots.map((at) => (at === undefined ? emptySlot : one(choice.items[at]))));
  switch (choice.recipe.station) {
    case 'smelting':
    case 'blasting':
    case 'smoking':
      return [[first], [flame], [one(fuel)]];
    case 'campfire':
      return [[first], [flame]];
    case 'brewing':
      return [
        [space(0, 0), one(choice.items[1])],
        [first, first, first],
      ];
    default:
      return plainSlots(wording, choice);
  }
}

/** One craft, as the station's window shows it. Nothing if it lacks the slots: a part would pass for the recipe. */
function stationWindow(wording: Wording, { choice, crafts }: Craft, { cooking }: SolvedPlan): Layout | undefined {
  if (choice.items.length > SIDE ** 2) return undefined;
  const { t } = wording;
  const { result, count, keeps } = choice.recipe;
  const fuel = cooking.fuel.find(({ item }) => item !== BREWING_FUEL);
  const arrow: Layout = { kind: 'sprite', rows: ARROW, colour: colours.slot };
  const times = heading(`×${t.number(crafts)}`, sizes.note);
  const window = row([
    table(inputSlots(wording, choice, fuel?.item)),
    table([[space(0, ICON)], [arrow], [times]], { columnWidth: ARROW_ROOM, align: 'centre' }),
    // A copy is counted net of its original, but both come out of the table.
    { ...stack(wording, { item: result, count: keeps === result ? count + 1 : count }), size: RESULT_SLOT },
  ]);
  const title = heading(stationName(t, choice.recipe), sizes.note);
  return table([[title], [window]], { rowGap: GAP / 2, columnWidth: INNER_WIDTH, align: 'centre' });
}

function chest(wording: Wording, roots: readonly TreeNode[]): Layout {
  const targets = roots.map(({ item, need }) => stack(wording, { item, count: need }));
  const rows = inGroups(targets, SLOTS_ACROSS).map((slots) =>
    Array.from({ length: SLOTS_ACROSS }, (_, at) => slots[at] ?? emptySlot),
  );
  return column([heading(wording.t('picture.build', { n: roots.length }), sizes.title), table(rows)], GAP);
}

/** What is being made: one target at its station, or a small build's targets in a chest. */
export function headPanel(wording: Wording, solved: SolvedPlan): Layout {
  const { roots } = solved.tree;
  const [root] = roots;
  if (!root || roots.length > 1) return panel(chest(wording, roots));
  const target = row([slot(wording, root.item), amount(wording, root.item, root.need, sizes.title)], GAP * 1.5);
  return panel(column([target, root.craft && stationWindow(wording, root.craft, solved)], GAP));
}
