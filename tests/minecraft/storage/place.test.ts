import { expect, test } from 'vitest';
import { bundledBook } from '../../../src/minecraft/books/bundled.js';
import { createItemNames } from '../../../src/minecraft/names/index.js';
import { stockIn } from '../../../src/minecraft/storage/place.js';

const stockOf = (version, ...stacks) => stockIn(createItemNames(bundledBook(version).items), [{ stacks }]);

test('worn gear is no stock, and enchanted gear is not its plain item', () => {
  const bow = { item: 'bow', count: 1 };
  expect(stockOf('26.2', bow, { ...bow, damage: 3 }, { ...bow, enchantments: { power: 5 }, uses: 1 })).toEqual([
    bow,
    { item: 'bow[power=5,uses=1]', count: 1 },
  ]);
});

test('stock has the ids of the plan’s version, and nothing that it lacks', () => {
  const stacks = ['iron_chain', 'chain', 'mace', 'create:cogwheel'].map((item) => ({ item, count: 2 }));
  expect(stockOf('1.20.1', ...stacks)).toEqual([{ item: 'chain', count: 4 }]);
  expect(stockOf('26.2', ...stacks)).toEqual([
    { item: 'iron_chain', count: 4 },
    { item: 'mace', count: 2 },
  ]);
});
