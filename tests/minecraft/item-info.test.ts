import { expect, it } from 'vitest';
import { bundledBook } from '../../src/minecraft/books/bundled.js';
import { itemInfo, originsOf } from '../../src/minecraft/item-info.js';

const book = bundledBook('26.2');

it.each([
  ['gunpowder', { kind: 'mob', mobs: ['creeper', 'ghast'], count: [0, 2], conditions: [] }],
  ['blaze_rod', { kind: 'mob', mobs: ['blaze'], count: [0, 1], conditions: ['player'] }],
  [
    'raw_copper',
    { kind: 'block', blocks: ['copper_ore', 'deepslate_copper_ore'], count: [2, 5], conditions: ['stone_pickaxe'] },
  ],
  ['diamond_ore', { kind: 'natural', places: ['underground'], conditions: ['iron_pickaxe', 'silk_touch'] }],
  ['birch_sapling', { kind: 'block', blocks: ['birch_leaves'], places: ['forest'], conditions: [] }],
  ['honeycomb', { kind: 'use', using: 'shears', count: [3, 3] }],
  ['wheat', { kind: 'crop', using: 'wheat_seeds' }],
  ['elytra', { kind: 'special', how: 'end_ship' }],
  ['nether_star', { kind: 'mob', mobs: ['wither'] }],
  ['echo_shard', { kind: 'loot', places: ['ancient_city'] }],
  ['sniffer_egg', { kind: 'brushed', places: ['warm_ruins'] }],
  ['netherite_upgrade_smithing_template', { kind: 'loot', places: ['bastion'] }],
  ['iron_ingot', { kind: 'recipe', recipe: { station: 'smelting' } }],
  ['globe_banner_pattern', { kind: 'trade', offer: { trade: { villager: 'cartographer', level: 5 } } }],
])('the first way to get %s', (item, origin) => {
  expect(originsOf(book, item)[0]).toMatchObject(origin);
});

it.each(['26.2', '26.3'])('has a way to every item of %s that survival can obtain', (version) => {
  const all = bundledBook(version);
  const without = [...all.items.keys()].filter((item) => originsOf(all, item).length === 0);
  expect(without.filter((item) => !itemInfo(all, item).isCreativeOnly)).toEqual([]);
  expect(without).toEqual(expect.arrayContaining(['bedrock', 'pig_spawn_egg', 'player_head']));
});

it('names no mob or structure that a version lacks', () => {
  const old = bundledBook('1.20.1');
  expect(originsOf(old, 'bone')[0]).toMatchObject({ mobs: ['skeleton', 'stray', 'wither_skeleton'] });
  expect(originsOf(old, 'trident').map(({ kind }) => kind)).toEqual(['mob']);
  expect(originsOf(book, 'trident').map(({ kind }) => kind)).toEqual(['mob', 'loot']);
});

it('lists what an item goes into, plain things first, and who buys it', () => {
  expect(itemInfo(book, 'gunpowder').uses.slice(0, 3)).toEqual(['firework_rocket', 'tnt', 'fire_charge']);
  expect(itemInfo(book, 'paper').buyers.map(({ trade }) => trade.villager)).toEqual(['cartographer', 'librarian']);
});
