import { describe, expect, test } from 'vitest';
import { createBook } from '../../../src/minecraft/books/create-book.js';
import { lay, shapeless } from './packs.js';

const coals = { 'data/minecraft/tags/item/coals.json': { values: ['minecraft:coal', 'charcoal'] } };
const alone = (recipe, more = {}) => lay(undefined, { 'data/x/recipe/it.json': recipe, ...coals, ...more });
const only = (recipe, more) => alone(recipe, more).facts.recipes[0];

test.each([
  ['recipe', 'item'],
  ['recipes', 'items'],
])('reads the folders %s and tags/%s, at any depth', (recipes, items) => {
  const { needs } = lay(undefined, {
    [`data/x/${recipes}/deep/er/gem.json`]: shapeless('x:gem', '#x:shiny/things'),
    [`data/x/tags/${items}/shiny/things.json`]: { values: ['diamond'] },
  });
  expect(needs('x:gem')).toEqual(['1 diamond']);
});

test.each([
  [{ item: 'minecraft:stick' }, 'stick'],
  [{ tag: 'minecraft:coals' }, 'coal|charcoal'],
  [[{ item: 'stick' }, { tag: 'coals' }], 'stick|coal|charcoal'],
  ['minecraft:stick', 'stick'],
  ['#minecraft:coals', 'coal|charcoal'],
  [['minecraft:stick', 'bone', 'stick'], 'stick|bone'],
])('the ingredient %j', (ingredient, items) => {
  expect(alone(shapeless('x:gem', ingredient)).needs('x:gem')).toEqual([`1 ${items}`]);
});

test.each([
  [{ result: 'minecraft:stone_slab', count: 2 }, 2],
  [{ result: 'stone_slab' }, 1],
  [{ result: { item: 'minecraft:stone_slab', count: 3 } }, 3],
  [{ result: { id: 'minecraft:stone_slab', count: 4 } }, 4],
])('the result %j', (fields, count) => {
  expect(only({ type: 'stonecutting', ingredient: 'stone', ...fields })).toMatchObject({ result: 'stone_slab', count });
});

test('a shape loses its padding, and equal slots merge', () => {
  const key = { a: 'stick', b: { item: 'stick' }, '0': '#coals' };
  expect(only({ type: 'crafting_shaped', pattern: ['   ', ' 0 ', ' ab'], key, result: 'torch' })).toMatchObject({
    grid: ['0 ', '11'],
    ingredients: [
      { anyOf: ['coal', 'charcoal'], count: 1 },
      { anyOf: ['stick'], count: 2 },
    ],
  });
});

test.each([
  ['smelting', undefined, 107, 200],
  ['blasting', undefined, 107, 100],
  ['smoking', 60, 15, 60],
  ['blasting', 200, 121, 100],
  ['smelting', 200, 121, 200],
])('%s with cookingtime %s in format %i takes %i ticks', (type, cookingtime, format, ticks) => {
  const recipe = { type, cookingtime, ingredient: 'sand', result: 'glass' };
  expect(only(recipe, { 'pack.mcmeta': { pack: { pack_format: format } } })).toMatchObject({ ticks, xp: 0 });
});

test('smithing, with a template and from before there were any', () => {
  const slots = { base: 'bow', addition: 'string', result: 'crossbow' };
  expect(alone({ type: 'smithing', ...slots }).needs('crossbow')).toEqual(['1 bow, 1 string']);
  expect(alone({ type: 'smithing_transform', template: 'paper', ...slots }).needs('crossbow')).toEqual([
    '1 bow, 1 string, 1 paper',
  ]);
});

test('a transmuted item is not made from itself', () => {
  const recipe = { type: 'crafting_transmute', input: '#coals', material: 'stick', result: { id: 'coal' } };
  expect(alone(recipe).needs('coal')).toEqual(['1 charcoal, 1 stick']);
});

describe('brewing', () => {
  const brew = (item, from, reagent, potion) => ({
    type: 'minecraft:brewing',
    input: { item, potion_contents: { potions: from } },
    reagent: { item: reagent },
    output: { id: item, components: { 'minecraft:potion_contents': { potion } } },
  });

  test('makes three bottles with one reagent', () => {
    const { facts, needs, recipesOf } = lay('26.2', {
      'data/x/recipe/glow.json': brew('minecraft:splash_potion', 'minecraft:awkward', 'glow_berries', 'x:glow'),
    });
    expect(needs('x:glow_splash_potion')).toEqual(['3 awkward_splash_potion, 1 glow_berries']);
    expect(recipesOf('x:glow_splash_potion')[0].count).toBe(3);
    expect(facts.items.get('x:glow_splash_potion')).toMatchObject({ name: 'Glow Splash Potion', stackSize: 1 });
  });

  test('takes the place of ours in a game that spells it out', () => {
    const { facts } = lay(undefined, {
      'data/minecraft/recipe/brewing/awkward.json': brew('potion', ['water'], 'kelp', 'awkward'),
      'data/minecraft/recipe/stand.json': shapeless('brewing_stand', 'glass_bottle', 'nether_wart'),
    });
    const book = createBook(facts);
    expect(book.recipesFor('awkward_potion').map(({ ingredients }) => ingredients[1].anyOf)).toEqual([['kelp']]);
    expect(book.recipesFor('water_bottle')).toHaveLength(1);
  });
});

test.each([
  [{ item_name: { text: '§cRuby\nSword' } }, 'Ruby Sword'],
  [{ 'minecraft:custom_name': '{"text":"Ruby Sword","italic":false}' }, 'Ruby Sword'],
  [{ item_name: '"Ruby Sword"' }, 'Ruby Sword'],
  [{ item_name: 'x'.repeat(500) }, 'x'.repeat(60)],
  [{ enchantments: { sharpness: 5 } }, 'Iron Sword (It)'],
])('a result with the components %j is an item of its own', (components, name) => {
  const { facts } = alone(shapeless({ id: 'iron_sword', components }, 'redstone'));
  expect(facts.items.has('iron_sword')).toBe(false);
  expect(facts.items.get(facts.recipes[0].result)).toMatchObject({ name, stackSize: 1 });
});

test.each([
  [{ type: 'create:mixing' }, 'type', 'create:mixing'],
  [shapeless('x:gem', { type: 'forge:nbt', item: 'potion' }), 'ingredient', 'forge:nbt'],
  [shapeless('x:gem', '#x:missing'), 'tag', '#x:missing'],
  [{ ...shapeless('x:gem', 'stick'), conditions: [{ type: 'x:config' }] }, 'condition', 'x:config'],
])('%j is reported as skipped', (recipe, reason, detail) => {
  const { facts, report } = alone(recipe);
  expect([facts.recipes, report.skipped]).toEqual([[], [{ reason, detail, count: 1 }]]);
});

test.each([
  ['{"type": "crafting_shapeless", "ingr', ''],
  ['['.repeat(50_000), ''],
  [{ result: 'x:gem' }, ' › type'],
  [shapeless('x:a>b', 'stick'), ' › result.id'],
  [shapeless('x:gem', 'bone', 'Stick'), ' › ingredients.1'],
  [shapeless({ id: 'x:gem', count: 0 }, 'stick'), ' › result.count'],
  [{ type: 'crafting_shaped', pattern: ['ab'], key: { a: 'stick' }, result: 'x:gem' }, ' › key'],
  [{ type: 'crafting_shaped', pattern: ['aa', 'a'], key: { a: 'stick' }, result: 'x:gem' }, ' › pattern'],
])('broken recipe %# is named, with its field', (recipe, field) => {
  expect(alone(recipe).report.broken).toEqual([{ source: 'pack.zip', path: `data/x/recipe/it.json${field}` }]);
});

test.each([
  [{ 'neoforge:conditions': [{ type: 'neoforge:mod_loaded', modid: 'tin' }] }, 1],
  [{ conditions: [{ type: 'forge:mod_loaded', modid: 'lead' }] }, 0],
  [{ conditions: [{ type: 'forge:not', value: { type: 'forge:tag_empty', tag: 'minecraft:coals' } }] }, 1],
  [{ conditions: [{ type: 'forge:item_exists', item: 'lead:ingot' }] }, 0],
  [{ 'fabric:load_conditions': [{ condition: 'fabric:all_mods_loaded', values: ['tin', 'lead'] }] }, 0],
  [{ 'fabric:load_conditions': [{ condition: 'fabric:any_mods_loaded', values: ['tin', 'lead'] }] }, 1],
  [{ conditions: [{ type: 'forge:false' }, { type: 'x:config' }] }, 0],
])('%j loads %i recipes', (conditions, count) => {
  const toml = '[[mods]]\nmodId = "tin" # ours\n[[dependencies.tin]]\nmodId="lead"';
  const { facts, report } = alone({ ...shapeless('x:gem', 'stick'), ...conditions }, { 'META-INF/mods.toml': toml });
  expect([facts.recipes.length, report.skipped]).toEqual([count, []]);
});
