import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { gzipSync as gzipWithName, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { readFile } from '../../../../src/minecraft/input/file.js';
import { listOfPart } from '../../../../src/minecraft/input/schematic-list.js';
import { reasonOf } from '../../../text/refusals.js';
import { ints, litematic, mcstructure, nbt, oneOfEach, region } from '../schematic-files.mjs';
import { counts, itemsIn, names, read } from './reading.js';

const palette = ['air', 'stone', 'glass', 'chest'];
const ofRegions = (...builds) =>
  nbt({
    Version: 7,
    Regions: Object.fromEntries(builds.map((build, at) => [`r${at}`, region({ palette, ...build })])),
  });
const upload = (bytes: Uint8Array) => readFile({ name: 'hut.x', bytes }, names);

it('counts regions as they would stand in a world, whichever way they were selected', () => {
  const three = (number) => fc.tuple(number, number, number);
  const box = fc.record({
    at: three(fc.integer({ min: -2, max: 2 })),
    size: three(fc.constantFrom(-3, -2, -1, 1, 2, 3)),
    blocks: fc.array(fc.nat(2), { minLength: 27, maxLength: 27 }),
  });
  fc.assert(
    fc.property(fc.array(box, { minLength: 1, maxLength: 4 }), (boxes) => {
      const world = new Map([['far away', 'chest']]);
      for (const { at, size, blocks } of boxes) {
        const [xs, ys, zs] = size.map((side, axis) =>
          Array.from({ length: Math.abs(side) }, (_, step) => at[axis] + step * Math.sign(side)).sort((a, b) => a - b),
        );
        const places = ys.flatMap((y) => zs.flatMap((z) => xs.map((x) => `${x} ${y} ${z}`)));
        for (const [index, place] of places.entries()) if (blocks[index]) world.set(place, palette[blocks[index]]);
      }
      const standing = {};
      for (const block of world.values()) standing[block] = (standing[block] ?? 0) + 1;
      expect(itemsIn(ofRegions({ at: [99, 0, 0], blocks: [3] }, ...boxes))).toEqual(standing);
    }),
  );
});

it('says how many blocks two regions share, and counts their chests and entities once', () => {
  const shared = {
    at: [0, 0, 0],
    blocks: [3, 0, 1],
    chests: [{ Items: [{ id: 'dirt', count: 5 }] }],
    entities: [{ id: 'minecart', UUID: ints([1, 2, 3, 4]) }],
  };
  const { rows, contents, notes } = read(ofRegions(shared, shared));
  expect([counts(rows), counts(contents)]).toEqual([
    { chest: 1, stone: 1 },
    { dirt: 5, minecart: 1 },
  ]);
  expect(notes).toEqual([{ kind: 'overlap', count: 2 }]);
});

it('counts every entity of one region, even if a tool gave them one id', () => {
  const frame = { id: 'item_frame', UUID: ints([0, 0, 0, 1]) };
  const { contents } = read(ofRegions({ at: [0, 0, 0], blocks: [1], entities: [frame, frame, frame] }));
  expect(counts(contents)).toEqual({ item_frame: 3 });
});

it('counts entities with the highest blocks, and not with the air above them', () => {
  const { census } = upload(ofRegions({ size: [1, 4, 1], blocks: [1, 2, 0, 0], entities: [{ id: 'minecart' }] }));
  const contentsOf = (layer) => counts(listOfPart(census, { layers: [layer, layer] }, names, 'hut.x').contents);
  expect([contentsOf(1), contentsOf(2)]).toEqual([{}, { minecart: 1 }]);
});

it('tells regions apart whose names differ in an emoji', () => {
  const one = region({ palette, blocks: [1] });
  const file = nbt({ Version: 7, Regions: { 'Дом AAAAAA': one, 'Дом BBBBBB': one } });
  // Java writes each half of an emoji as three bytes.
  file.write('eda0bcedbfa0', file.indexOf('AAAAAA'), 'hex');
  file.write('eda0bcedbcb2', file.indexOf('BBBBBB'), 'hex');
  const { rows, census } = upload(file);
  expect([counts(rows), census.entries.map(({ region }) => region)]).toEqual([{ stone: 2 }, ['Дом 🏠', 'Дом 🌲']]);
});

it('fills Bedrock’s cauldrons', () => {
  const filled = ['lava', 'powder_snow', 'water'].map((liquid) => `cauldron[cauldron_liquid=${liquid},fill_level=6]`);
  const file = mcstructure(oneOfEach([...filled, 'cauldron[cauldron_liquid=lava,fill_level=0]', 'lava_cauldron']));
  expect(itemsIn(file)).toEqual({ cauldron: 5, lava_bucket: 2, powder_snow_bucket: 1 });
});

it.each(['\n', 'tail\n', '\0\0\0', '\x1f\x8b'])('ignores %j after a gzip stream, but no damage inside it', (tail) => {
  const file = litematic(oneOfEach(['stone']));
  for (const packed of [gzipSync(file), gzipWithName(file, { filename: 'hut' })]) {
    const bytes = Buffer.concat([packed, Buffer.from(tail, 'latin1')]);
    expect(counts(upload(bytes).rows)).toEqual({ stone: 1 });
    bytes[packed.length - 6] ^= 1;
    expect(reasonOf(() => upload(bytes))?.key).toBe('file.damaged');
  }
});

it('adds up the structures of an .mcpack, and names them', () => {
  const { rows, notes } = upload(
    zipSync({
      'manifest.json': Buffer.from('{}'),
      'structures/hut.mcstructure': mcstructure(oneOfEach(['stone', 'glass'])),
      'structures/town/well.mcstructure': mcstructure(oneOfEach(['stone'])),
      '__MACOSX/structures/._hut.mcstructure': Buffer.from('not NBT'),
    }),
  );
  expect([counts(rows), notes]).toEqual([
    { stone: 2, glass: 1 },
    [{ kind: 'structures', names: ['hut', 'town/well'] }],
  ]);
});

it('names the blocks of a structure that has only an add-on’s', () => {
  expect(() => read(mcstructure(oneOfEach(['zz:qqq'])))).toThrow(
    expect.objectContaining({ reasons: expect.arrayContaining([{ key: 'skip.name', values: { row: 'zz:qqq ×1' } }]) }),
  );
});
