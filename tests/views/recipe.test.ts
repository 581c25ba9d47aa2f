import { expect, test } from 'vitest';
import { gridText, tableSlots } from '../../src/views/recipe.js';
import { asMarkdown, quote } from '../../src/views/text.js';
import { book } from '../minecraft/plan/plans.js';

const inputsOf = (...items) => items.map((item) => ({ item, text: quote(item) }));
const crafted = (item) => book.recipesFor(item).find(({ station }) => station === 'crafting');
const pickaxe = gridText(crafted('iron_pickaxe'), inputsOf('iron_ingot', 'stick'));
const iconsOf =
  (...items) =>
  (item) =>
    items.includes(item) ? { name: item, id: '1' } : undefined;
const cellsIn = (text) =>
  text.split('\n').map((row) =>
    row
      .split('\u2003')[0]
      .replace(/<:|:1>/g, '')
      .trim(),
  );

test('every craft of the game lies on the table with each ingredient as often as it is used', () => {
  for (const recipe of book.recipes.filter(({ station }) => station === 'crafting')) {
    const slots = tableSlots(recipe).flat();
    const counts = recipe.ingredients.map((_, at) => slots.filter((slot) => slot === at).length);
    expect(counts, recipe.result).toEqual(recipe.ingredients.map(({ count }) => count));
  }
});

test('a grid is drawn in icons, and its empty slots are squares until their icon is uploaded', () => {
  expect(cellsIn(asMarkdown(pickaxe, iconsOf('iron_ingot', 'stick', 'empty_slot')))).toEqual([
    'iron_ingot iron_ingot iron_ingot',
    'empty_slot stick empty_slot',
    'empty_slot stick empty_slot',
  ]);
  expect(cellsIn(asMarkdown(pickaxe, iconsOf('iron_ingot', 'stick')))[1]).toBe('⬛ stick ⬛');
});

test.each([undefined, iconsOf('stick')])('a grid that lacks any icon is lettered', (icons) => {
  expect(cellsIn(asMarkdown(pickaxe, icons))).toEqual(['`A A A`', '`· B ·`', '`· B ·`']);
});

test('two woods in the same slots share a letter', () => {
  const text = asMarkdown(gridText(crafted('chest'), inputsOf('oak_planks', 'birch_planks')));
  expect(text).toMatch(/A: oak.*A: birch/s);
});

test('a name too long for its row stands under the grid', () => {
  const text = asMarkdown(gridText(crafted('chest'), [{ item: 'oak_planks', text: 'x'.repeat(40) }]));
  expect(text.split('\n')).toEqual(['`A A A`', '`A · A`', '`A A A`', `A: ${'x'.repeat(40)}`]);
});

test('a pack’s recipe of more than nine items has no grid', () => {
  const recipe = { station: 'crafting', result: 'x', count: 1, ingredients: [{ anyOf: ['stick'], count: 10 }] };
  expect(gridText(recipe, inputsOf('stick'))).toBeUndefined();
});
