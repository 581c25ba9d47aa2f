import { hash } from 'node:crypto';
import { expect, test } from 'vitest';
import { bundledBook } from '../../../src/minecraft/books/bundled.js';
import { bundledVersions } from '../../../src/minecraft/books/versions.js';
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

// The digests were computed by the first release's own code.
test.each([
  ['26.2', '213739148201c2a5'],
  ['26.1', '84c47a6d9bef77ab'],
  ['1.21.11', 'c739b3d24dc7e84a'],
  ['1.21.4', '897bdec7b7345b82'],
])('a first release’s plan of any item of %s keeps its tree', async (version, digest) => {
  const book = bundledBook(version);
  const trees = [];
  for (const stonecutter of [true, false]) {
    for (const item of book.items.keys()) {
      const { tree } = await solvePlan(book, savedByFirstRelease(version, item, stonecutter));
      trees.push(tree.nodes.map(({ path, need, craft }) => [path, need, craft?.choice.recipe.station, craft?.crafts]));
    }
  }
  expect(hash('sha256', JSON.stringify(trees)).slice(0, 16)).toBe(digest);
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
