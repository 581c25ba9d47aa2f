import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createItemNames } from '../../../src/minecraft/names/index.js';
import { editableBuild } from '../../../src/minecraft/plan/edit-rows.js';
import { defaultPreferences } from '../../../src/minecraft/plan/input.js';
import { blankPlan } from '../../../src/minecraft/plan/saved-plan.js';
import { solvePlan } from '../../../src/minecraft/plan/solve.js';
import { afterPicks, book, craftable, pick, picks, plan } from './plans.js';

const game = { ref: '26.2', book, names: createItemNames(book.items) };

function solved(saved) {
  const { decisions, tree } = solvePlan(book, saved);
  const nodes = tree.nodes.map(({ path, need, craft }) => `${need} ${path} ${craft?.choice.recipe.station}`);
  return { saved: { ...saved, decisions }, nodes };
}

const build = ({ targets, picks }) =>
  solved({
    ...blankPlan,
    game: game.ref,
    preferences: defaultPreferences,
    list: { rows: targets, skipped: [], notes: [] },
    picks,
  });

function edited({ saved }, edit) {
  const rows = editableBuild(game, saved);
  edit(rows);
  return solved({ ...saved, ...rows.result() });
}

const OAK = /(?<!dark_|pale_)oak_/g;
const ofOak = craftable.filter((item) => book.woodOf(item) === 'oak' && !/leaves|sapling/.test(item));

test('a swapped wood leaves the same tree in the other wood, whatever was picked', () => {
  const items = fc.constantFrom(...ofOak, 'ladder', 'barrel', 'campfire', 'lectern');
  const targets = fc.dictionary(items, fc.integer({ min: 1, max: 70 }), { minKeys: 1, maxKeys: 4 });
  fc.assert(
    fc.property(targets, picks, (rows, made) => {
      const before = build(afterPicks(book, plan(rows), made));
      fc.pre(!JSON.stringify(before.saved.picks).includes('birch'));
      const after = edited(before, ({ swapWood }) => swapWood('oak', 'birch'));
      expect(after.nodes).toEqual(before.nodes.map((node) => node.replace(OAK, 'birch_')));
    }),
    { numRuns: 300 },
  );
});

test.each([
  ['stripped_oak_wood', 'stripped_oak_log', 'crimson', '>stripped_crimson_hyphae>stripped_crimson_stem'],
  ['oak_planks', 'oak_wood', 'warped', '>warped_planks>warped_hyphae'],
])('%s that was picked to come from %s does so in %s too', (item, source, wood, path) => {
  const before = build(pick(plan({ [item]: 12 }), item, source));
  expect(edited(before, ({ swapWood }) => swapWood('oak', wood)).nodes[1]).toContain(path);
});

test.each([
  [{ oak_fence: 3 }, 'stick', 'bamboo', 'oak_fence_gate', '>oak_fence_gate>stick>bamboo'],
  [{ stone_stairs: 4 }, 'stone_stairs', 'stone', 'stone_brick_stairs', '>stone_brick_stairs stonecutting'],
])('a swapped row keeps the picks under it that still fit: %j', (rows, node, source, other, expected) => {
  const before = build(pick(plan(rows), node, source));
  const after = edited(before, ({ swap }) => swap(Object.keys(rows)[0], other));
  expect(after.nodes.join('\n')).toContain(expected);
});

test('a row that was bought from one villager is not bought from another once it is swapped', () => {
  const before = build(pick(plan({ glass: 4 }), 'glass', 'emerald'));
  expect(edited(before, ({ swap }) => swap('glass', 'brick')).nodes[0]).toBe('4 >brick smelting');
});

test('a row that was picked to be cut is cut once it is swapped, though the new item is crafted by default', () => {
  const before = build(pick(plan({ stone_slab: 4 }), 'stone_slab', 'stone', 'stonecutting'));
  expect(build(plan({ stone_bricks: 4 })).nodes[0]).toBe('4 >stone_bricks crafting');
  expect(edited(before, ({ swap }) => swap('stone_slab', 'stone_bricks')).nodes[0]).toBe(
    '4 >stone_bricks stonecutting',
  );
});
