import { expect, test } from 'vitest';
import { bundledBook } from '../../../src/minecraft/books/bundled.js';
import { defaultOf, leavesOf, summary } from './defaults-of.js';

const book = bundledBook('bedrock-26.30');
const offered = (item) => book.recipesFor(item).map((recipe) => summary(book, recipe));

test('Bedrock has as many recipes as the game', () => {
  expect(book.recipes.filter(({ station }) => !['world', 'brewing', 'special'].includes(station))).toHaveLength(1537);
});

test.each(
  Object.entries({
    stone_bricks: 'stonecutting cobblestone',
    stone_brick_wall: 'stonecutting cobblestone',
    red_carpet: 'crafting red_dye white_carpet',
    white_carpet: 'crafting white_wool',
    blue_wool: 'crafting lapis_lazuli white_wool',
    white_concrete_powder: 'crafting bone_meal gravel sand',
    waxed_copper_door: 'crafting copper_door honeycomb',
    cut_sandstone_slab: 'stonecutting cut_sandstone',
    map: 'crafting paper',
    locator_map: 'special compass paper',
    weakness_potion: 'brewing fermented_spider_eye water_bottle',
  }),
)('%s is made by %s', (item, recipe) => {
  expect(summary(book, defaultOf(book, item))).toBe(recipe);
});

test('panes and carpets take only a true dye', () => {
  const accepted = (item) =>
    book.recipesFor(item).flatMap(({ ingredients }) => ingredients.flatMap(({ anyOf }) => anyOf));
  const takesInk = ['black_bed', 'black_carpet', 'black_stained_glass_pane'].map((item) =>
    accepted(item).includes('ink_sac'),
  );
  expect(takesInk).toEqual([true, false, false]);
  expect(leavesOf(book, 'black_carpet')).toEqual(['ink_sac', 'white_wool']);
});

test('weakness also comes from other potions', () => {
  expect(offered('weakness_potion')).toHaveLength(6);
  expect(offered('long_weakness_potion')).toContain('brewing fermented_spider_eye long_strength_potion');
});

test('stacks, fuels and names are its own', () => {
  expect(['cake', 'armor_stand'].map((item) => book.items.get(item).stackSize)).toEqual([64, 64]);
  const ticks = ['oak_slab', 'bowl', 'bow', 'dried_kelp_block', 'red_wool'].map((item) => book.fuelTicks.get(item));
  expect(ticks).toEqual([300, 200, 200, 4000, undefined]);
  expect(book.items.get('petrified_oak_slab').name).toBe('Wooden Slab');
});

test('Java’s own items and trades are not offered', () => {
  expect(['spectral_arrow', 'furnace_minecart'].filter((item) => book.items.has(item))).toEqual([]);
  expect(offered('glass')).toEqual(['smelting sand']);
});
