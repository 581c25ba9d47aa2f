import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readSchematic } from '../../../src/minecraft/input/file.js';
import { partSchema, readPart } from '../../../src/minecraft/input/part.js';
import { censusSchema } from '../../../src/minecraft/input/schematic/census.js';
import { blocksIn, listOfPart } from '../../../src/minecraft/input/schematic-list.js';
import { reasonOf } from '../../text/refusals.js';
import { counts, names } from './schematic/reading.js';
import { litematic, mcedit, mcstructure, nbt, region, sponge } from './schematic-files.mjs';

/** As a project would keep it. */
const censusOf = (file: Buffer) =>
  censusSchema.parse(JSON.parse(JSON.stringify(readSchematic(file, names, 'hut', () => {}).census)));
const listOf = (census, typed) => listOfPart(census, partSchema.parse(readPart(census, typed)), names, 'hut');

const palette = ['air', 'stone', 'glass', 'chest'];
const size = [2, 4, 3];
/** Java's order is x, z, y. */
const positions = Array.from({ length: 24 }, (_, at) => [at % 2, Math.floor(at / 6), Math.floor(at / 2) % 3]);

describe.each(
  Object.entries({
    '.litematic': (blocks) => litematic({ palette, blocks, size: [2, -4, 3], at: [5, 70, 5] }),
    '.schem': (blocks) => sponge({ palette, blocks, size }, 3),
    '.schematic': (blocks) => mcedit({ blocks: blocks.map((state) => [[0, 1, 20, 54][state]]), size }),
    '.nbt': (blocks) =>
      nbt({
        size,
        palette: palette.map((Name) => ({ Name })),
        blocks: blocks.map((state, at) => ({ state, pos: positions[at] })).reverse(),
      }),
    '.mcstructure': (blocks) => {
      const order = positions
        .map(([x, y, z], at) => ({ at, place: (x * 4 + y) * 3 + z }))
        .sort((a, b) => a.place - b.place);
      return mcstructure({ palette, size, blocks: order.map(({ at }) => blocks[at]) });
    },
  }),
)('the layers of a %s', (_, write) => {
  it('hold the blocks at those heights', () => {
    const layer = fc.integer({ min: 1, max: 4 });
    fc.assert(
      fc.property(fc.array(fc.nat(3), { minLength: 23, maxLength: 23 }), layer, layer, (others, from, to) => {
        const blocks = [1, ...others];
        const wanted = {};
        for (const state of blocks.slice((from - 1) * 6, to * 6).filter(Boolean))
          wanted[palette[state]] = (wanted[palette[state]] ?? 0) + 1;
        expect(counts(blocksIn(censusOf(write(blocks)), { layers: [from, to] }, names))).toEqual(wanted);
      }),
      { numRuns: 20 },
    );
  });
});

const column = (y: number, blocks: number[], rest = {}) =>
  region({ palette, blocks, at: [0, y, 0], size: [1, blocks.length, 1], ...rest });
const census = censusOf(
  nbt({
    Version: 7,
    Regions: {
      'Main Hall': column(-2, [3, 1, 1], { chests: [{ Items: [{ id: 'dirt' }] }], entities: [{ id: 'minecart' }] }),
      roof: column(0, [2, 0, 2]),
    },
  }),
);

it.each([
  [{ layers: '2' }, { stone: 1 }],
  [{ layers: ' 1 – 3' }, { chest: 1, stone: 1, glass: 1 }],
  [{ layers: 'layers 3 to 2' }, { stone: 1, glass: 1 }],
  [{ layers: 'lapisan 2 sampai 99' }, { stone: 1, glass: 2 }],
  [{ layers: '3+' }, { glass: 2 }],
  [
    { layers: 'all', region: 'all' },
    { chest: 1, stone: 1, glass: 2 },
  ],
  [{ region: 'main_hall' }, { chest: 1, stone: 2 }],
  [{ region: 'ROOF', layers: '4-5' }, { glass: 1 }],
])('plans the part %j', (typed, rows) => {
  expect(counts(listOf(census, typed).rows)).toEqual(rows);
});

it('keeps contents with their layer, puts entities in their region’s top one, and says which part it is', () => {
  expect(listOf(census, { layers: '1-2', region: 'main hall' })).toMatchObject({
    contents: [{ item: 'dirt', count: 1 }],
    notes: [
      { kind: 'region', name: 'Main Hall' },
      { kind: 'layers', from: 1, to: 2, height: 5 },
    ],
  });
  expect(counts(listOf(census, { layers: '3' }).contents)).toEqual({ minecart: 1 });
});

it.each([
  ...['0-3', '6', '-2', '1,3', '1.5', 'top', '1-2-3'].map((layers) => [{ layers }, 'part.badLayers']),
  [{ region: 'cellar' }, 'part.unknownRegion'],
  [{ layers: '4' }, 'part.empty'],
])('refuses the part %j', (typed, key) => {
  expect(reasonOf(() => listOf(census, typed))?.key).toBe(key);
});
