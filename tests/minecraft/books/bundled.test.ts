import { describe, expect, it } from 'vitest';
import { bundledBook, bundledFacts, bundledItems, everyBundledItem } from '../../../src/minecraft/books/bundled.js';
import { bundledVersions, mainVersions } from '../../../src/minecraft/books/versions.js';
import { recipeSchema } from '../../../src/minecraft/recipe.js';
import { summary } from './defaults-of.js';

const book = bundledBook('26.2');
const recipesIn = (version, item) =>
  bundledBook(version)
    .recipesFor(item)
    .map((recipe) => summary(bundledBook(version), recipe));

it.each([
  ['1.20 1.20.1 1.20.2 1.20.3 1.20.4', 1254, 1144],
  ['1.20.5 1.20.6', 1257, 1145],
  ['1.21 1.21.1', 1332, 1258],
  ['1.21.2 1.21.3', 1350, 1307],
  ['1.21.4', 1384, 1340],
  ['1.21.5', 1395, 1343],
  ['1.21.6', 1414, 1377],
  ['1.21.7 1.21.8', 1415, 1377],
  ['1.21.9 1.21.10', 1487, 1431],
  ['1.21.11', 1504, 1440],
  ['26.1 26.1.1 26.1.2', 1505, 1465],
  ['26.2', 1536, 1535],
  ['26.3', 1657, 1713],
])('Minecraft %s: %i items and %i recipes, as in the game', (versions, items, recipes) => {
  for (const facts of versions.split(' ').map(bundledFacts)) {
    expect([facts.items.size, facts.recipes.length]).toEqual([items, recipes]);
  }
});

describe.each(mainVersions)('Minecraft %s', (version) => {
  it('has well-formed recipes of its own items', () => {
    const { recipes, items } = bundledBook(version);
    expect(recipes.filter((recipe) => !recipeSchema.safeParse(recipe).success)).toEqual([]);
    const named = recipes.flatMap(({ result, ingredients }) => [result, ...ingredients.flatMap(({ anyOf }) => anyOf)]);
    expect(named.filter((item) => !items.has(item))).toEqual([]);
  });

  it('gives every item a name of its own', () => {
    const { items } = bundledBook(version);
    expect(new Set([...items.values()].map(({ name }) => name)).size).toBe(items.size);
  });

  it('offers every recipe, under a key of its own', () => {
    const { items, recipes, recipesFor } = bundledBook(version);
    const keys = [...items.keys()].flatMap((item) =>
      recipesFor(item)
        .filter(({ trade }) => !trade)
        .map(({ key }) => `${item} ${key}`),
    );
    expect(new Set(keys).size).toBe(recipes.length);
  });
});

describe('bundled books', () => {
  it('loads each once, and no other version', () => {
    expect(bundledBook('26.2')).toBe(book);
    expect(() => bundledBook('1.8')).toThrow('1.8');
  });

  it('follows what changed between versions', () => {
    expect(recipesIn('1.21.4', 'lead')).toEqual(['crafting slime_ball string']);
    expect(recipesIn('1.21.11', 'lead')).toEqual(['crafting string']);
    expect(recipesIn('1.21.4', 'oak_hanging_sign')).toEqual(['crafting chain stripped_oak_log']);
    expect(recipesIn('26.2', 'oak_hanging_sign')).toEqual(['crafting iron_chain stripped_oak_log']);
    expect(recipesIn('1.21.11', 'cobblestone')).toEqual([]);
    expect(recipesIn('26.1', 'cobblestone')).toEqual(['stonecutting stone']);
    expect(recipesIn('1.21.4', 'resin_bricks')).toEqual(['crafting resin_brick']);
    expect(mainVersions.filter((version) => bundledItems(version).has('poplar_log'))).toEqual(['26.3']);
  });

  it.each([
    ['turtle_helmet', '1.20.4', ['crafting scute'], '1.20.5', ['crafting turtle_scute']],
    ['bundle', '1.21.1', [], '1.21.2', ['crafting leather string']],
    ['red_shulker_box', '1.21.1', ['special red_dye shulker_box'], '1.21.2', ['crafting red_dye shulker_box']],
    [
      'lodestone',
      '1.21.4',
      ['crafting chiseled_stone_bricks netherite_ingot'],
      '1.21.5',
      ['crafting chiseled_stone_bricks iron_ingot'],
    ],
    ['lead', '1.21.5', ['crafting slime_ball string'], '1.21.6', ['crafting string']],
    [
      'oak_hanging_sign',
      '1.21.8',
      ['crafting chain stripped_oak_log'],
      '1.21.9',
      ['crafting iron_chain stripped_oak_log'],
    ],
    ['mushroom_stew', '26.2', ['crafting bowl brown_mushroom red_mushroom'], '26.3', ['crafting bowl brown_mushroom']],
  ])('changes %s after %s', (item, before, old, since, changed) => {
    const made = (version) => recipesIn(version, item).filter((recipe) => !recipe.startsWith('trading'));
    expect([made(before), made(since)]).toEqual([old, changed]);
  });

  it('has a special step for each stew that the game made in code', () => {
    const stews = bundledBook('1.20.1').recipes.filter(({ result }) => result === 'suspicious_stew');
    expect(stews.map(({ station }) => station)).toEqual(Array(14).fill('special'));
  });

  it('has no item that the main versions lack', () => {
    const known = everyBundledItem();
    expect(
      bundledVersions.flatMap((version) => [...bundledItems(version).keys()].filter((id) => !known.has(id))),
    ).toEqual([]);
  });

  it('keeps the grid, the cooking time and the experience', () => {
    expect(book.recipesFor('diamond_pickaxe')[0]).toMatchObject({
      grid: ['000', ' 1 ', ' 1 '],
      ingredients: [
        { anyOf: ['diamond'], count: 3 },
        { anyOf: ['stick'], count: 2 },
      ],
    });
    expect(book.recipesFor('cooked_cod').map(({ station, ticks, xp }) => [station, ticks, xp])).toEqual([
      ['smelting', 200, 0.35],
      ['smoking', 100, 0.35],
      ['campfire', 600, 0.35],
      ['trading', undefined, undefined],
    ]);
  });

  it('multiplies the yields of a stonecutter’s shortcut', () => {
    expect(book.recipesFor('cut_copper_slab')[0]).toMatchObject({
      count: 8,
      ingredients: [{ anyOf: ['copper_block'] }],
    });
  });

  it.each([
    ['iron_block', 'Block of Iron', 64],
    ['oak_sign', 'Oak Sign', 16],
    ['music_disc_cat', 'Music Disc (Cat)', 1],
    ['sulfur_cube_bucket', 'Bucket of Sulfur Cube', 1],
  ])('knows %s', (id, name, stackSize) => {
    expect(book.items.get(id)).toEqual({ id, name, stackSize });
  });

  it('knows fuels, and what a craft hands back', () => {
    const ticks = ['coal', 'bamboo_slab', 'crimson_planks'].map((item) => book.fuelTicks.get(item));
    expect(ticks).toEqual([1600, 150, undefined]);
    expect(book.remainders.get('milk_bucket')).toBe('bucket');
  });
});

it.each(mainVersions)('the items of %s are the same with and without its recipes', (version) => {
  expect([...bundledItems(version)]).toEqual([...bundledBook(version).items]);
});
