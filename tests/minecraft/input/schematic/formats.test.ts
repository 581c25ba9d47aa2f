import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readFile } from '../../../../src/minecraft/input/file.js';
import { itemsFor } from '../../../../src/minecraft/input/schematic/block-items.js';
import { reasonOf } from '../../../text/refusals.js';
import { litematic, mcedit, mcstructure, nbt, region, sponge, writers } from '../schematic-files.mjs';
import { counts, itemsIn, names, read } from './reading.js';

const one = { palette: ['stone'], blocks: [0] };

describe.each(Object.entries(writers))('%s', (_, write) => {
  it('counts items, and says what it left out', () => {
    const palette = [
      ...['air', 'oak_door[half=lower]', 'oak_door[half=upper]', 'oak_slab[type=double]', 'chain', 'bedrock'],
      ...['oak_slab[type=top,waterlogged=true]', 'water[level=0]', 'water[level=3]', 'lava[level=0]', 'mod:cog', 'tnt'],
    ];
    const blocks = [0, 1, 2, 3, 3, 4, 5, 6, 7, 8, 9, 10];
    const chests = [{ LootTable: 'chests/igloo' }, { Items: [] }];
    expect(read(write({ palette, blocks, chests, entities: [{ id: 'cow' }, { id: 'pig' }] }))).toMatchObject({
      rows: [
        { item: 'oak_slab', count: 5 },
        { item: 'oak_door', count: 1 },
        { item: 'iron_chain', count: 1 },
        { item: 'lava_bucket', count: 1 },
      ],
      skipped: [{ text: 'mod:cog ×1' }],
      notes: [
        { kind: 'entities', count: 2 },
        { kind: 'containers', count: 1 },
        { kind: 'water', count: 2 },
        { kind: 'lava', count: 1 },
        { kind: 'unobtainable', blocks: [{ item: 'bedrock', count: 1 }] },
      ],
    });
  });

  it('counts the blocks that a piston is moving', () => {
    const chests = [
      { blockState: { Name: 'minecraft:sticky_piston' } },
      { blockState: { Name: 'minecraft:piston_head' } },
      { blockState: { Name: 'minecraft:oak_slab', Properties: { type: 'double' } } },
      { blockState: 'minecraft:slime_block' },
      {},
    ];
    const file = write({ palette: ['moving_piston'], blocks: chests.map(() => 0), chests });
    expect(itemsIn(file)).toEqual({ sticky_piston: 1, oak_slab: 2, slime_block: 1 });
  });

  it('counts every block, whatever the size of the palette', () => {
    const kinds = ['stone', 'dirt', 'glass'];
    const size = fc.constantFrom(1, 4, 5, 16, 17, 33, 128, 129, 300, 1025);
    fc.assert(
      fc.property(size, fc.array(fc.nat(), { minLength: 1, maxLength: 200, size: 'max' }), (length, picks) => {
        const palette = Array.from({ length }, (_, index) => `${kinds[index % 3]}[n=${index}]`);
        const blocks = picks.map((pick) => pick % length);
        const found = counts(read(write({ palette, blocks })).rows);
        expect(kinds.map((kind) => found[kind] ?? 0)).toEqual(
          kinds.map((_, kind) => blocks.filter((index) => index % 3 === kind).length),
        );
      }),
      { numRuns: 40 },
    );
  });
});

it('takes no item for the moss that a pale carpet spreads up a wall', () => {
  const palette = ['pale_moss_carpet[bottom=true]', 'pale_moss_carpet[bottom=false]', 'scaffolding[bottom=false]'];
  expect(itemsIn(sponge({ palette, blocks: [0, 1, 2] }, 2))).toEqual({ pale_moss_carpet: 1, scaffolding: 1 });
});

it('adds up the regions of a .litematic', () => {
  const Regions = { a: region(one), b: region({ palette: ['dirt', 'stone'], blocks: [1, 0, 1] }) };
  expect(counts(read(nbt({ Version: 5, Regions })).rows)).toEqual({ stone: 3, dirt: 1 });
});

it('reads the sizes of a .schem as unsigned', () => {
  expect(counts(read(sponge({ ...one, blocks: new Uint8Array(40_000) }, 2)).rows)).toEqual({ stone: 40_000 });
});

it('takes the first of a structure’s palettes', () => {
  const file = nbt({
    palettes: [[{ Name: 'minecraft:dirt' }], [{ Name: 'minecraft:stone' }]],
    size: [1, 1, 1],
    blocks: [{ state: 0, pos: [0, 0, 0] }],
  });
  expect(counts(read(file).rows)).toEqual({ dirt: 1 });
});

it.each([
  ['fields in lower case', [{ id: 'minecraft:oak_slab', properties: { type: 'double' } }, { id: 'minecraft:stone' }]],
  ['a mixed list', [{ id: 'minecraft:oak_slab', properties: { type: 'double' } }, { '': 'minecraft:stone' }]],
  ['bare strings', ['minecraft:oak_slab[type=double]', 'minecraft:stone']],
])('reads the block states of 26.3 as %s', (_, palette) => {
  const Regions = { a: { ...region({ palette: ['a', 'b'], blocks: [0, 1] }), BlockStatePalette: palette } };
  expect(
    itemsIn(
      nbt({ DataVersion: 5023, palette, size: [2, 1, 1], blocks: [0, 1].map((x) => ({ state: x, pos: [x, 0, 0] })) }),
    ),
  ).toEqual({
    oak_slab: 2,
    stone: 1,
  });
  expect(itemsIn(nbt({ Version: 7, MinecraftDataVersion: 5023, Regions }))).toEqual({ oak_slab: 2, stone: 1 });
});

it.each([
  ['red_bed', { part: 'head' }, {}],
  ['red_bed', { part: 'foot' }, { red_bed: 1 }],
  ['oak_stairs', { half: 'top' }, { oak_stairs: 1 }],
  ['piston_head', {}, {}],
  ['lava', { level: '2' }, {}],
  ['red_candle', { candles: '3' }, { red_candle: 3 }],
  ['snow', { layers: '5' }, { snow: 5 }],
  ['leaf_litter', { segment_amount: '4' }, { leaf_litter: 4 }],
  ['glow_lichen', { up: 'true', east: 'true', west: 'false' }, { glow_lichen: 2 }],
  ['potted_azalea_bush', {}, { flower_pot: 1, azalea: 1 }],
  ['potted_dead_bush', {}, { flower_pot: 1, dead_bush: 1 }],
  ['red_candle_cake', {}, { cake: 1, red_candle: 1 }],
  ['lava_cauldron', {}, { cauldron: 1, lava_bucket: 1 }],
  ['powder_snow_cauldron', { level: '3' }, { cauldron: 1, powder_snow_bucket: 1 }],
  ['water_cauldron', { level: '3' }, { cauldron: 1 }],
  ['wall_torch', {}, { torch: 1 }],
  ['oak_wall_hanging_sign', {}, { oak_hanging_sign: 1 }],
  ['dead_tube_coral_wall_fan', {}, { dead_tube_coral_fan: 1 }],
  ['cobblestone_wall', { up: 'true' }, { cobblestone_wall: 1 }],
  ['wheat', { age: '7' }, { wheat_seeds: 1 }],
])('places %s %j with %j', (id, properties, wanted) => {
  expect(counts(itemsFor({ id, properties: new Map(Object.entries(properties)) }))).toEqual(wanted);
});

const nested = (depth: number): object => (depth === 0 ? {} : { inner: nested(depth - 1) });
const manyKinds = Array.from({ length: 2001 }, (_, index) => index);

it.each([
  ['file.version', () => litematic(one, 8)],
  ['file.version', () => mcstructure(one, 3)],
  ['file.version', () => mcedit({ blocks: [[1]] }, { Materials: 'Classic' })],
  ['file.unknown', () => nbt({ LevelName: 'World' }, '', 'LE')],
  ['file.damaged', () => mcedit({ blocks: [[1]], size: [2, 1, 1] })],
  ['file.damaged', () => mcstructure({ ...one, size: [2, 1, 1] })],
  ['file.damaged', () => mcstructure({ ...one, blocks: [-2] })],
  ['file.tooManyBlocks', () => mcedit({ blocks: [[1]], size: [1000, 101, 1000] })],
  ['file.tooManyBlocks', () => mcstructure({ ...one, size: [1000, 101, 1000] })],
  ['file.tooDeep', () => nbt(nested(600), '', 'LE')],
  ['file.unknown', () => nbt({ Data: { LevelName: 'World' } })],
  ['file.noBlocks', () => litematic({ ...one, palette: ['air'] })],
  ['file.damaged', () => litematic(one).subarray(0, 50)],
  ['file.damaged', () => litematic({ ...one, blocks: [3] })],
  ['file.damaged', () => sponge({ ...one, size: [2, 1, 1] }, 3)],
  ['file.tooManyBlocks', () => litematic({ ...one, size: [1000, -101, 1000] })],
  ['file.tooManyBlocks', () => sponge({ ...one, size: [1000, 101, 1000] }, 2)],
  ['file.tooDeep', () => nbt(nested(600))],
  ['list.tooManyKinds', () => litematic({ palette: manyKinds.map((index) => `mod:b${index}`), blocks: manyKinds })],
])('refuses with %s, naming the file', (key, file) => {
  expect(reasonOf(() => read(file()))).toMatchObject({ key, values: { source: 'hut.x' } });
});

it('refuses a file that unpacks past the limit', async () => {
  const bytes = Buffer.concat(Array(129).fill(gzipSync(Buffer.alloc(2 ** 20))));
  await expect(async () => readFile({ name: 'hut.x', bytes }, names)).rejects.toMatchObject({
    reason: { key: 'file.inflatesTooFar' },
  });
});
