import { describe, expect, test } from 'vitest';
import { createBook } from '../../../src/minecraft/books/create-book.js';
import { readFile } from '../../../src/minecraft/input/file.js';
import { createItemNames } from '../../../src/minecraft/names/index.js';
import { loaderTags } from '../../../src/minecraft/packs/common-tags.js';
import { readPlacingItems } from '../../../src/minecraft/packs/loot.js';
import { load } from '../../../src/minecraft/packs/worker.js';
import { litematic, oneOfEach } from '../input/schematic-files.mjs';
import { lay, read, shapeless } from './packs.js';

describe('the loaders’ shared tags', () => {
  const using = (tag) => ({ 'data/x/recipe/it.json': shapeless('x:it', `#${tag}`) });
  const membersOf = (tag, more = {}, version = '1.21.1') =>
    lay(version, { ...using(tag), ...more }).recipesOf('x:it')[0]?.ingredients[0].anyOf;

  test.each([
    ['c:foods/raw_meat', 'beef porkchop mutton chicken rabbit'],
    ['c:buckets/empty', 'bucket'],
    ['c:tools/shear', 'shears'],
    ['c:storage_blocks/wheat', 'hay_block'],
    ['c:ingots', 'copper_ingot iron_ingot gold_ingot netherite_ingot'],
    ['c:ores/gold', 'gold_ore deepslate_gold_ore nether_gold_ore'],
    ['c:chests', 'chest trapped_chest ender_chest'],
    ['c:chains', 'chain'],
    ['c:dyes/blue', 'blue_dye'],
    ['forge:sand', 'sand red_sand'],
    ['forge:glass/colorless', 'glass'],
    ['forge:storage_blocks/quartz', 'quartz_block'],
  ])('%s holds %s', (tag, items) => {
    expect(membersOf(tag).toSorted()).toEqual(items.split(' ').toSorted());
  });

  test('none is empty', () => {
    const ids = [...new Set(loaderTags().map(({ id }) => id))];
    const files = ids.map((id, at) => [`data/x/recipe/${at}.json`, shapeless(`x:${at}`, `#${id}`)]);
    expect(ids.length).toBeGreaterThan(400);
    expect(lay('26.3', Object.fromEntries(files)).report).toMatchObject({ added: ids.length, skipped: [] });
  });

  test('take what mods add, also to a part of them, and give way to `replace`', () => {
    const tin = { 'data/c/tags/item/ingots/iron.json': { values: ['x:pig_iron'] } };
    expect(membersOf('c:ingots', tin)).toEqual(expect.arrayContaining(['iron_ingot', 'x:pig_iron']));
    const replacing = { 'data/c/tags/item/stones.json': { replace: true, values: ['basalt'] } };
    expect(membersOf('c:stones', replacing)).toEqual(['basalt']);
  });

  test.each([
    ['c:glass_blocks', 'glass'],
    ['c:cobblestones', 'cobblestone'],
    ['c:chests', 'chest'],
    ['c:obsidians', 'obsidian'],
    ['c:stripped_logs', 'stripped_oak_log'],
  ])('the default for %s is %s', (tag, item) => {
    const book = createBook(lay('1.21.1', using(tag)).facts);
    expect(book.ordered(book.recipesFor('x:it')[0].ingredients[0].anyOf, 'oak')[0]).toBe(item);
  });

  test('stay as they were for a pack that the first release stored', () => {
    const packs = read({ ...using('c:stones'), 'data/x/recipe/stew.json': shapeless('x:stew', '#c:foods/raw_meat') });
    const stored = JSON.stringify(packs.map(({ revision: _, blocks: __, ...pack }) => pack));
    const { recipes } = load({
      base: JSON.stringify({ version: '1.21.4', base: '1.21.4', packs: [] }),
      uploads: [stored],
    }).facts;
    expect(recipes.filter(({ result }) => result.startsWith('x:'))).toMatchObject([
      { result: 'x:it', ingredients: [{ anyOf: ['stone'] }] },
    ]);
  });
});

describe('a mod’s blocks', () => {
  const item = (name, ...conditions) => ({ type: 'minecraft:item', name, conditions });
  const pool = (entry, ...conditions) => ({ rolls: 1, entries: [entry].flat(), conditions });
  const table = (...pools) => ({ type: 'minecraft:block', pools });
  const either = (...children) => ({ type: 'minecraft:alternatives', children });
  const counted = (entry, count) => ({ ...entry, functions: [{ function: 'minecraft:set_count', count }] });
  const state = (properties) => ({ condition: 'minecraft:block_state_property', properties });
  const ripe = state({ age: '7' });
  const survives = { condition: 'minecraft:survives_explosion' };
  const luck = { condition: 'minecraft:random_chance', chance: 0.02 };
  const silk = { condition: 'minecraft:match_tool', predicate: { enchantments: [{ enchantment: 'silk_touch' }] } };
  const leeks = table(pool(either(item('x:leek', ripe), item('x:leek_seeds'))), pool(item('x:leek_seeds'), ripe));

  test.each([
    ['a crop', leeks, '1 x:leek_seeds'],
    ['a vine', table(pool(item('x:grape'), ripe), pool(item('x:pip'), state({ tied: 'false' }))), '1 x:pip'],
    ['an unripe drop', table(pool(item('x:pip'), { condition: 'minecraft:inverted', term: ripe })), '1 x:pip'],
    ['a wall sign', table(pool(item('x:sign'), survives), pool(item('x:nail'), luck)), '1 x:sign'],
    ['a potted plant', table(pool(item('minecraft:flower_pot')), pool(item('x:fern'))), '1 flower_pot, 1 x:fern'],
    ['a double block', table(pool(counted(item('x:tile'), 2))), '2 x:tile'],
    ['a lit ore', table(pool(either(item('x:ore', silk), item('x:gem')))), '1 x:ore'],
    ['any of two', table(pool(item('x:tile'), { condition: 'minecraft:any_of', terms: [luck, silk] })), '1 x:tile'],
    ['all of two', table(pool(item('x:tile'), { condition: 'minecraft:all_of', terms: [luck, silk] })), ''],
    ['its own item', table(pool(either(item('x:block', silk), item('x:gem')))), ''],
    ['a top half', table(pool(item('x:ear', ripe))), ''],
    ['one of several', table(pool([item('x:a'), item('x:b')])), ''],
    ['a count by chance', table(pool(counted(item('x:shard'), { type: 'uniform', min: 1, max: 3 }))), ''],
    ['no pools', { type: 'minecraft:block' }, ''],
    ['a broken table', { pools: 3 }, ''],
  ])('%s', (_, json, expected) => {
    const items = readPlacingItems('x:block', json);
    expect(items.map(({ item, count }) => `${count} ${item}`).join(', ')).toBe(expected);
  });

  test.each([
    ['loot_table', { 'assets/x/models/item/budding_salt.json': {} }],
    ['loot_tables', { 'data/x/recipe/salt.json': shapeless('x:budding_salt', 'x:salt') }],
  ])('in a schematic become their items, from %s', (folder, more) => {
    const { facts } = lay('1.21.1', {
      ...more,
      'fabric.mod.json': { id: 'x' },
      'assets/x/lang/en_us.json': {
        'item.x.leek_seeds': 'Leek Seeds',
        'item.x.salt': 'Salt',
        'block.x.leeks': 'Leeks',
        'block.x.budding_salt': 'Budding Salt',
      },
      [`data/x/${folder}/blocks/leeks.json`]: leeks,
      [`data/x/${folder}/blocks/budding_salt.json`]: table(pool(item('x:salt'))),
      [`data/x/${folder}/blocks/cable.json`]: '{',
    });
    const bytes = litematic(oneOfEach(['x:leeks[age=7]', 'x:leeks[age=0]', 'x:budding_salt', 'x:cable']));
    const { rows, skipped } = readFile({ name: 'farm.litematic', bytes }, createItemNames(createBook(facts).items));
    expect(rows).toEqual([
      { item: 'x:leek_seeds', count: 2 },
      { item: 'x:budding_salt', count: 1 },
    ]);
    expect(skipped).toMatchObject([{ text: 'x:cable ×1' }]);
  });
});
