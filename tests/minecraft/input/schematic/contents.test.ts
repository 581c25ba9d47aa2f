import { describe, expect, it } from 'vitest';
import { byte, mcedit, oneOfEach, short, writers } from '../schematic-files.mjs';
import { counts, read } from './reading.js';

const stack = (id, count = 1, components?) => ({ id: `minecraft:${id}`, count, components });
const oldStack = (id, count = 1, rest = {}) => ({ id: `minecraft:${id}`, Count: byte(count), ...rest });

describe.each(Object.entries(writers))('%s', (_, write) => {
  const listOf = (dataVersion, chest, entities = []) =>
    read(write(oneOfEach(['chest'], { dataVersion, chests: [chest], entities })));
  const held = (dataVersion, ...Items) => counts(listOf(dataVersion, { Items }).contents);

  it('keeps the contents apart from the blocks', () => {
    const list = listOf(4189, { Items: [stack('chest', 2), stack('stone', 64), stack('stone', 3)] });
    expect(list).toEqual({
      rows: [{ item: 'chest', count: 1 }],
      contents: [
        { item: 'stone', count: 67 },
        { item: 'chest', count: 2 },
      ],
      skipped: [],
      notes: [],
    });
    expect(listOf(4189, { Items: [] })).not.toHaveProperty('contents');
  });

  it('looks inside shulker boxes and bundles', () => {
    const bundle = stack('bundle', 1, { 'minecraft:bundle_contents': [stack('string', 5)] });
    const box = stack('shulker_box', 2, { 'minecraft:container': [{ slot: 0, item: bundle }] });
    expect(held(4189, box)).toEqual({ shulker_box: 2, bundle: 2, string: 10 });
    const oldBox = oldStack('red_shulker_box', 1, { tag: { BlockEntityTag: { Items: [oldStack('scute', 4)] } } });
    expect(held(3465, oldBox)).toEqual({ red_shulker_box: 1, turtle_scute: 4 });
  });

  it('tells potions, arrows and rockets apart', () => {
    expect(
      held(
        4189,
        stack('splash_potion', 1, { 'minecraft:potion_contents': { potion: 'minecraft:long_swiftness' } }),
        stack('potion', 1, { 'minecraft:potion_contents': 'minecraft:water' }),
        stack('firework_rocket', 9, { 'minecraft:fireworks': { flight_duration: byte(3) } }),
        oldStack('tipped_arrow', 8, { tag: { Potion: 'minecraft:poison' } }),
      ),
    ).toEqual({
      long_swiftness_splash_potion: 1,
      water_bottle: 1,
      firework_rocket_flight_3: 9,
      poison_tipped_arrow: 8,
    });
  });

  it('names items as their version does', () => {
    const old = (id, value) => oldStack(id, 1, { Damage: short(value) });
    const stacks = [old('dye', 4), old('melon', 0), old('wool', 14), old('iron_pickaxe', 120), old('netherbrick', 0)];
    const items = { lapis_lazuli: 1, melon_slice: 1, red_wool: 1, iron_pickaxe: 1, nether_brick: 1 };
    expect(held(1343, ...stacks)).toEqual(items);
    expect(held(2586, ...stacks)).toEqual(items);
    expect(held(1631, oldStack('stone_slab'), oldStack('rose_red'))).toEqual({ smooth_stone_slab: 1, red_dye: 1 });
  });

  it('lists the entities that an item places, with what they hold, and counts the others', () => {
    const { contents, notes } = listOf(4325, { Book: stack('writable_book') }, [
      { id: 'minecraft:glow_item_frame', Item: stack('clock') },
      { id: 'minecraft:armor_stand', equipment: { head: stack('iron_helmet'), mainhand: stack('bow') } },
      { id: 'minecraft:armor_stand', ArmorItems: [{}, stack('iron_boots')] },
      { id: 'minecraft:hopper_minecart', Items: [stack('stick', 41)] },
      { id: 'minecraft:minecart', Passengers: [{ id: 'minecraft:zombie', HandItems: [stack('iron_sword')] }] },
      { id: 'minecraft:boat', Type: 'birch' },
      { id: 'minecraft:cherry_chest_boat' },
      { id: 'minecraft:item', Item: stack('diamond') },
    ]);
    expect(counts(contents)).toEqual({
      writable_book: 1,
      glow_item_frame: 1,
      clock: 1,
      armor_stand: 2,
      iron_helmet: 1,
      bow: 1,
      iron_boots: 1,
      hopper_minecart: 1,
      stick: 41,
      minecart: 1,
      birch_boat: 1,
      cherry_chest_boat: 1,
    });
    expect(notes).toEqual([{ kind: 'entities', count: 2 }]);
  });

  it('says how many kinds of contents cannot be planned', () => {
    const Items = [
      { id: 'mod:cog', count: 3 },
      stack('barrier'),
      stack('dirt', 2 ** 31 - 1),
      stack('sand', -1),
      stack('tnt'),
    ];
    const { contents, notes } = listOf(4189, { Items });
    expect([counts(contents), notes]).toEqual([{ tnt: 1 }, [{ kind: 'unknownContents', count: 3 }]]);
  });

  it('does not call a loot chest left out if it holds items, as one on Paper may', () => {
    const { contents, notes } = listOf(4189, { LootTable: 'chests/igloo', Items: [stack('tnt')] });
    expect([counts(contents), notes]).toEqual([{ tnt: 1 }, []]);
  });

  it('is not put off by a mod’s use of the same fields', () => {
    expect(listOf(4189, { Items: 'none', Item: 3, Book: [1, 2], equipment: [{}] })).toEqual(listOf(4189, {}));
  });
});

it('knows the entities and numeric items of the oldest files', () => {
  const item = (id, value) => ({ id: short(id), Count: byte(2), Damage: short(value) });
  const entities = [
    { id: 'MinecartChest', Items: [item(351, 15)] },
    { id: 'ItemFrame', Item: item(5, 2) },
    { id: 'Boat' },
  ];
  expect(counts(read(mcedit({ blocks: [[1]], entities })).contents)).toEqual({
    chest_minecart: 1,
    bone_meal: 2,
    item_frame: 1,
    birch_planks: 2,
    oak_boat: 1,
  });
});
