import { expect, test } from 'vitest';
import { defaultPreferences } from '../../../src/minecraft/plan/input.js';
import { blankPlan, savedPlanSchema } from '../../../src/minecraft/plan/saved-plan.js';
import { reopenPlan, solvePlan, stockOf } from '../../../src/minecraft/plan/solve.js';
import { book, counts, pick, plan, stacks } from './plans.js';

const listOf = (rows) => ({ rows: stacks(rows), skipped: [], notes: [] });
const stored = {
  format: 1,
  game: '26.2',
  list: listOf({ snow_block: 1, netherite_hoe: 1, netherite_axe: 1, hopper: 1 }),
  times: 1,
  useMissing: false,
  haveText: '1 iron block, 9 coal, 1 oak log',
  have: listOf({ iron_block: 1, coal: 9, oak_log: 1 }),
  method: {
    reuse: false,
    stonecutter: true,
    fuel: 'coal',
    usualWood: 'oak',
    nodeChoices: [],
    itemChoices: [['stick', 'gather']],
  },
  picture: false,
};

test('a plan of the first release keeps its defaults and stock rules, also after it is stored again', () => {
  const again = savedPlanSchema.parse(JSON.parse(JSON.stringify(savedPlanSchema.parse(stored))));
  const { shopping, cooking } = solvePlan(book, again);
  expect(counts(shopping)).toEqual({
    snowball: 4,
    netherite_upgrade_smithing_template: 2,
    diamond: 5,
    stick: 4,
    ancient_debris: 8,
    raw_gold: 8,
    raw_iron: 5,
    oak_log: 1,
  });
  expect(counts(cooking.fuel)).toEqual({ coal: 3 });
});

test('a schematic’s contents are added only when asked for', () => {
  const list = { ...listOf({ dirt: 2 }), contents: stacks({ dirt: 1, apple: 3 }) };
  const saved = { ...savedPlanSchema.parse(stored), list, times: 2 };
  expect(counts(solvePlan(book, saved).targets)).toEqual({ dirt: 4 });
  expect(counts(solvePlan(book, { ...saved, useContents: true }).targets)).toEqual({ dirt: 6, apple: 6 });
});

test('a plan opens with the decisions that it stored, whatever would be decided today', () => {
  const saved = {
    ...savedPlanSchema.parse(stored),
    rules: { defaults: 2, stock: 2 },
    list: listOf({ glass_bottle: 3, chest: 1, oak_door: 3 }),
    have: listOf({ oak_planks: 6 }),
  };
  const { decisions, shopping } = solvePlan(book, saved);
  expect(counts(shopping)).toEqual({ sand: 3, oak_log: 2 });

  const recipes = decisions.recipes.map(([key, pick]) => [key, key === 'glass oak' ? 'gather' : pick]);
  const shares = [['>chest>oak_planks', [{ item: 'oak_planks', count: 6, batch: 1 }]]];
  const earlier = savedPlanSchema.parse({ ...saved, decisions: { ...decisions, recipes, shares } });
  expect(counts(reopenPlan(book, earlier).shopping)).toEqual({ glass: 3, oak_log: 3 });
  // A change shares the stock out anew, and keeps the recipes.
  expect(counts(solvePlan(book, earlier).shopping)).toEqual({ glass: 3, oak_log: 2 });
});

test('wool that is picked for bleaching is gathered, and an older plan keeps the recipes that it had for it', () => {
  const { picks } = pick(plan({ white_wool: 9 }), 'white_wool', 'black_wool');
  const saved = { ...savedPlanSchema.parse(stored), list: listOf({ white_wool: 9 }), picks };
  expect(counts(solvePlan(book, { ...saved, rules: blankPlan.rules }).shopping)).toEqual({ black_wool: 9, bone: 3 });

  const older = savedPlanSchema.parse({ ...saved, format: 2, rules: { defaults: 2, stock: 2 } });
  expect(reopenPlan(book, older).steps.map(({ recipe }) => recipe.result)).toContain('black_wool');
});

const chestFrom = (have) => ({
  ...blankPlan,
  game: '26.2',
  preferences: defaultPreferences,
  list: listOf({ chest: 1 }),
  have: listOf(have),
});
const portionsOf = ({ shares }) => shares.flatMap(([, portions]) => portions);

test('a share of which one item has left the chests is stored without it', () => {
  const { decisions } = solvePlan(book, chestFrom({ spruce_planks: 4, birch_planks: 4 }));
  const left = stockOf(book, { ...chestFrom({ spruce_planks: 4 }), decisions }).decisions();
  expect(portionsOf(left)).toEqual([{ item: 'spruce_planks', count: 4, batch: 1 }]);
});

test('a share that was stored with an empty portion opens', () => {
  const saved = chestFrom({ spruce_planks: 4 });
  const { decisions } = solvePlan(book, saved);
  decisions.shares[0][1].push({ item: 'birch_planks', count: 0, batch: 1 });
  expect(counts(reopenPlan(book, savedPlanSchema.parse({ ...saved, decisions })).shopping)).toEqual({ oak_log: 1 });
});
