import { expect, test } from 'vitest';
import { bundledBook } from '../../../src/minecraft/books/bundled.js';
import { bundledVersions, originalVersions } from '../../../src/minecraft/books/versions.js';
import { savedPlanSchema } from '../../../src/minecraft/plan/saved-plan.js';
import { solve, solvePlan } from '../../../src/minecraft/plan/solve.js';
import { counts, plan } from '../plan/plans.js';

const listOf = (rows) => ({ rows, skipped: [], notes: [] });

const savedByFirstRelease = (game, item, stonecutter) =>
  savedPlanSchema.parse({
    format: 1,
    game,
    list: listOf([{ item, count: 37 }]),
    times: 1,
    useMissing: false,
    haveText: '',
    have: listOf([]),
    method: { reuse: false, stonecutter, fuel: 'coal', usualWood: 'oak', nodeChoices: [], itemChoices: [] },
    picture: false,
  });

// released.test.ts holds what those defaults are.
test.each(originalVersions)('a first release’s plan of any item of %s follows the first defaults', async (version) => {
  const book = bundledBook(version);
  const first = book.withDefaults(1);
  const strays = [];
  for (const stonecutter of [true, false]) {
    const isAllowed = ({ station, roundabout }) => !roundabout && (stonecutter || station !== 'stonecutting');
    for (const target of book.items.keys()) {
      const { tree } = await solvePlan(book, savedByFirstRelease(version, target, stonecutter));
      for (const { item, need, craft } of tree.nodes) {
        const usual = first.isGathered(item) ? undefined : first.recipesFor(item).find(isAllowed);
        const isUsual =
          craft?.choice.recipe.key === usual?.key && craft?.crafts === (usual && Math.ceil(need / usual.count));
        if (!isUsual) strays.push(`${item} for ${target}`);
      }
    }
  }
  expect(strays).toEqual([]);
});

test.each([
  // 37 pistons take 111 planks, which 28 logs give.
  ['piston', true, { cobblestone: 148, oak_log: 28, raw_iron: 37, redstone: 37 }],
  // A stonecutter makes a stair of each block. A table makes 4 of 6, so 10 crafts take 60.
  ['cobblestone_stairs', true, { cobblestone: 37 }],
  ['cobblestone_stairs', false, { cobblestone: 60 }],
])('a first release’s plan of 37 × %s, stonecutter %s, has its shopping list', async (item, stonecutter, shopping) => {
  const solved = await solvePlan(bundledBook('26.2'), savedByFirstRelease('26.2', item, stonecutter));
  expect(counts(solved.shopping)).toEqual(shopping);
});

test.each(bundledVersions)('every item of %s has a plan that ends at gathered items', (version) => {
  const book = bundledBook(version);
  const isSound = (list) => list.length > 0 && list.every(({ item }) => book.items.has(item) && book.isGathered(item));
  expect([...book.items.keys()].filter((item) => !isSound(solve(book, plan({ [item]: 100 })).shopping))).toEqual([]);
});

test.each(['26.3', 'bedrock-26.30', '1.20.1'])('no default of %s needs more than any cut', (version) => {
  const book = bundledBook(version);
  const made = [...book.items.keys()].filter((item) => !book.isGathered(item));
  const cuts = made.flatMap(book.recipesFor).filter(({ station }) => station === 'stonecutting');
  const dearer = cuts.flatMap(({ result, key }) =>
    [1, 2, 3, 5, 7, 50, 64, 640].flatMap((amount) => {
      const picks = { byNode: [], byItem: [[result, { recipe: key, items: [] }]] };
      const byCut = counts(solve(book, plan({ [result]: amount }, { picks })).shopping);
      const byDefault = solve(book, plan({ [result]: amount })).shopping;
      return byDefault.every(({ item, count }) => count <= byCut[item]) ? [] : `${amount} ${result}`;
    }),
  );
  expect(cuts.length).toBeGreaterThan(200);
  expect(dearer).toEqual([]);
});
