import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readArea } from '../../../src/minecraft/storage/area.js';
import { placedStacks } from '../../../src/minecraft/storage/contents.js';
import { readContainersFile } from '../../../src/minecraft/storage/file.js';
import { MAX_CONTAINERS } from '../../../src/minecraft/storage/findings.js';
import { stackSchema } from '../../../src/minecraft/storage/place.js';
import { UserError } from '../../../src/text/user-error.js';
import { byte, mcstructure, nbt, oneOfEach, short, writers } from '../input/schematic-files.mjs';
import { box, chest, chunk, oldStack, region, regionOfChunks, stack, terrainOf } from './world-files.mjs';

const read = (upload, area?: string) => readContainersFile({ upload, area: area ? readArea(area) : undefined });
const stacksOf = (upload, area?: string) => read(upload, area).stacks;
const held = (stacks, options?) => stacksOf(region([chest([0, 64, 0], stacks)], options));
const zip = (files) => ({ name: 'world.zip', bytes: zipSync(files) });
const stone = (count) => [{ item: 'stone', count }];
const stoneAt = (at, count = 1, options?) => region([chest(at, [stack('stone', count)])], options);

describe('what counts', () => {
  test('chests, barrels and shulker boxes do; loot and machines are left out, and said to be', () => {
    const ids = ['chest', 'trapped_chest', 'barrel', 'shulker_box', 'hopper', 'furnace'];
    const { stacks, containerCount, notes } = read(
      region([
        ...ids.map((id, x) => chest([x, 0, 0], [stack('stone', 2 ** x)], id)),
        chest([7, 0, 0], [], 'dropper'),
        chest([8, 0, 0], undefined, 'ender_chest'),
        { ...chest([9, 0, 0]), LootTable: 'minecraft:chests/igloo_chest' },
      ]),
    );
    expect([stacks, containerCount]).toEqual([stone(1 + 2 + 4 + 8), 4]);
    expect(notes).toEqual([
      { key: 'storage.note.unopened', values: { count: 1 } },
      { key: 'storage.note.machines', values: { count: 2 } },
    ]);
  });

  test('a loot chest that is in use does, though Paper keeps its loot table', () => {
    const loot = (x, stacks) => ({ ...chest([x, 0, 0], stacks), LootTable: 'minecraft:chests/igloo_chest' });
    const { stacks, notes } = read(region([loot(0, [stack('stone', 9)]), loot(1, [])]));
    expect([stacks, notes]).toEqual([stone(9), [{ key: 'storage.note.unopened', values: { count: 1 } }]]);
  });

  test('a filled box or bundle counts as its contents, and an empty one as itself', () => {
    const bundle = (inside) => stack('bundle', 1, { 'minecraft:bundle_contents': inside });
    expect(held([box([stack('stone', 60), bundle([{ id: 'minecraft:stone' }])]), box([]), bundle([])])).toEqual([
      ...stone(61),
      { item: 'shulker_box', count: 1 },
      { item: 'bundle', count: 1 },
    ]);
  });

  test('an old chunk gets today’s names', () => {
    const oldBox = oldStack('shulker_box', 1, { BlockEntityTag: { Items: [oldStack('scute', 3)] } });
    expect(held([oldStack('grass', 2), oldBox], { dataVersion: 2586 })).toEqual([
      { item: 'short_grass', count: 2 },
      { item: 'turtle_scute', count: 3 },
    ]);
    expect(held([{ ...oldStack('wool', 5), Damage: short(14) }], { dataVersion: 1343 })).toEqual([
      { item: 'red_wool', count: 5 },
    ]);
  });

  const sword = [{ item: 'iron_sword', count: 1, enchantments: { sweeping_edge: 3 }, damage: 7, uses: 2 }];
  const levels = { 'minecraft:sweeping_edge': 3 };
  const worn = { 'minecraft:damage': 7, 'minecraft:repair_cost': 3 };
  test.each([
    [4671, stack('iron_sword', 1, { ...worn, 'minecraft:enchantments': levels })],
    [3953, stack('iron_sword', 1, { ...worn, 'minecraft:enchantments': { levels, show_in_tooltip: byte(0) } })],
    [3465, oldStack('iron_sword', 1, { Damage: 7, RepairCost: 3, Enchantments: [{ id: 'sweeping', lvl: short(3) }] })],
    [
      1343,
      { ...oldStack('iron_sword', 1, { RepairCost: 3, ench: [{ id: short(22), lvl: short(3) }] }), Damage: short(7) },
    ],
  ])('gear of DataVersion %i keeps what it is', (dataVersion, saved) => {
    expect(held([saved], { dataVersion })).toEqual(sword);
  });

  test('books differ by what they store, and new gear is plain', () => {
    const book = (id) => stack('enchanted_book', 1, { 'minecraft:stored_enchantments': { [`minecraft:${id}`]: 1 } });
    expect(held([book('mending'), book('flame'), book('mending'), oldStack('bow', 1, { Damage: 0 })])).toEqual([
      { item: 'enchanted_book', count: 2, enchantments: { mending: 1 } },
      { item: 'enchanted_book', count: 1, enchantments: { flame: 1 } },
      { item: 'bow', count: 1 },
    ]);
  });
});

describe('an area', () => {
  test('holds exactly the containers between its corners', () => {
    const position = fc.tuple(fc.integer({ min: -40, max: -1 }), fc.nat(3), fc.integer({ min: 0, max: 40 }));
    fc.assert(
      fc.property(fc.array(position), position, position, (others, a, b) => {
        const all = [a, b, ...others];
        const inside = all.filter((at) => at.every((value, axis) => (value - a[axis]) * (value - b[axis]) <= 0));
        const file = region(all.map((at) => chest(at, [stack('stone')])));
        expect(stacksOf(file, [...a, ...b].join(' '))).toEqual(stone(inside.length));
      }),
    );
  });

  test.each([
    '4 70 -6 -1 60 2',
    'from -1 60 -6 to 4 70 2',
    'от -1 60 -6 до 4 70 2',
    'x=-1, y=60, z=-6 to x=4, y=70, z=2',
    'X Y Z: -1 60 -6; x4 y70 z2',
    '(−1 60 2) - (4 70 −6)',
    'XYZ: -0.3 / 60.0 / -5.5 4 70 2.9',
  ])('may be typed as %s', (text) => expect(readArea(text)).toEqual({ min: [-1, 60, -6], max: [4, 70, 2] }));

  test.each(['', '0 0 15 15', '~ ~ ~ 5 5 5', '10-20 60-70 5-9', '1,000 64 5 1,010', '1k 0 0 5 5 5'])(
    'is refused as “%s”',
    (text) => expect(() => readArea(text)).toThrow('storage.error.area'),
  );

  test.each([
    'x: 10 to 40, y: 60 to 75, z: 10 to 30',
    '10 - 40, 60 - 75, 10 - 30',
    'x 10 40 y 60 75 z 10 30',
    'x: 10, z: 10, y: 60 to x: 40, z: 30, y: 75',
  ])('is refused when its numbers are in another order, as in “%s”', (text) =>
    expect(() => readArea(text)).toThrow('storage.error.area'),
  );

  test('may be taller than any world', () => {
    expect(stacksOf(stoneAt([1, 64, 1]), '0 -9999 0 5 9999 5')).toEqual(stone(1));
  });

  test.each(['r.-1.0.mca', 'r.-1.0 (2).mca', 'hall.mca'])('that reaches beyond %s says into which region', (name) => {
    const file = { ...stoneAt([-1, 64, 1]), name };
    expect(read(file, '-5 0 0 -1 99 5').notes).toEqual([]);
    expect(read(file, '-5 0 0 5 99 5').notes).toEqual([
      { key: 'storage.note.missingRegion', values: { name: 'r.0.0.mca' } },
    ]);
  });
});

describe('files', () => {
  test.each([1, 2, 3, 4, 130, 132])('compression %i is read', (compression) => {
    const { name, bytes, beside } = stoneAt([-20, 0, 600], 9, { compression, terrain: terrainOf(1) });
    expect(stacksOf(zip({ [name]: bytes, ...beside }))).toEqual(stone(9));
  });

  test.each(['r.1.-1 (2).mca', 'hall.mca', 'download'])('a region renamed to %s is read', (name) => {
    expect(stacksOf({ ...stoneAt([600, 0, -9], 9), name }, '590 0 -20 610 9 -1')).toEqual(stone(9));
  });

  test('a zip of a world gives the Overworld’s regions together', () => {
    const { bytes } = stoneAt([1, 0, 1], 1);
    const world = zip({
      'w/region/r.0.0.mca': bytes,
      'w\\region\\r.-1.0.mca': stoneAt([-1, 0, 1], 2).bytes,
      'w/dimensions/aether/the_aether/region/r.0.0.mca': bytes,
      'w/region/r.5.5.mca': Buffer.of(),
      '__MACOSX/w/region/._r.0.0.mca': Buffer.from('Finder'),
      'w/entities/r.0.0.mca': bytes,
      'w/DIM-1/region/r.0.0.mca': bytes,
    });
    expect(stacksOf(world)).toEqual(stone(3));
    expect(read(world).notes.map(({ key }) => key)).toEqual(['storage.note.overworld']);
    expect(stacksOf(zip({ 'DIM1/region/r.0.0.mca': bytes }))).toEqual(stone(1));
  });

  test.each(Object.entries(writers))('a %s gives its chests and not its blocks', async (_, write) => {
    const chests = [1, 2, 4].map((count) => ({ Items: [stack('stone', count)] }));
    const bytes = gzipSync(
      write(oneOfEach(['chest', 'hopper', 'red_shulker_box', 'glass'], { dataVersion: 4189, chests })),
    );
    expect(await placedStacks(read({ name: 'hall', bytes }), () => true)).toEqual([
      { at: [0, 0, 0], ...stone(1)[0] },
      { at: [2, 0, 0], ...stone(4)[0] },
    ]);
    expect(stacksOf({ name: 'hall', bytes }, '1 0 0 3 0 0')).toEqual(stone(4));
  });

  test('a Bedrock structure’s gear has Bedrock’s numbers', () => {
    const tag = { Damage: 5, ench: [{ id: short(26), lvl: short(1) }] };
    const chests = [{ Items: [{ Name: 'minecraft:bow', Count: byte(1), Damage: short(0), tag }] }];
    expect(stacksOf({ name: 'hall.mcstructure', bytes: mcstructure(oneOfEach(['barrel'], { chests })) })).toEqual([
      { item: 'bow', count: 1, damage: 5, enchantments: { mending: 1 } },
    ]);
  });

  test('the structures of a pack are added up, but not those of a world’s add-on', () => {
    const holding = (count) =>
      mcstructure(oneOfEach(['chest'], { chests: [{ Items: [{ Name: 'minecraft:stone', Count: byte(count) }] }] }));
    const pack = { 'structures/east.mcstructure': holding(2), 'structures/west.mcstructure': holding(3) };
    expect(stacksOf(zip(pack))).toEqual(stone(5));
    const world = zip({ ...pack, 'level.dat': Buffer.of(1), 'db/CURRENT': Buffer.of(1) });
    expect(() => read(world)).toThrow('storage.error.bedrock');
  });

  test('a schematic that was saved without its chests’ contents is said to be', () => {
    const notesOn = (Items) =>
      read({ name: 'hall', bytes: writers['.litematic'](oneOfEach(['chest'], { chests: [{ Items }] })) }).notes;
    expect(notesOn([]).map(({ key }) => key)).toEqual(['storage.note.emptySchematic']);
    expect(notesOn([stack('stone')])).toEqual([]);
  });

  test('a list or a workbook is left to the reader of lists', () => {
    expect(read({ name: 'a.txt', bytes: Buffer.from('5 stone\n'.repeat(2048)) })).toBeUndefined();
    expect(read(zip({ 'xl/workbook.xml': Buffer.of() }))).toBeUndefined();
  });
});

describe('bad input', () => {
  const good = region([chest([1, 0, 1], [stack('stone')]), chest([40, 0, 1], [stack('stone')])]);
  const cut = (length) => ({ ...good, bytes: good.bytes.subarray(0, length) });
  const holding = (fields) => regionOfChunks([{ x: 0, z: 0, data: nbt(fields) }]);
  const nested = (depth) => (depth === 0 ? stack('stone', 99) : { ...box([nested(depth - 1)]), count: 99 });

  test.each([
    ['cut in its header', 'damaged', () => cut(5000)],
    ['cut between two chunks', 'damaged', () => cut(3 * 4096)],
    ['cut inside a chunk', 'damaged', () => cut(3 * 4096 + 20)],
    ['with another chunk’s data', 'damaged', () => regionOfChunks([{ ...chunk(3, 0, []), x: 0 }])],
    ['of entities', 'notTerrain', () => holding({ DataVersion: 4671, Position: [0, 0], Entities: [] })],
    ['of points of interest', 'notTerrain', () => holding({ DataVersion: 4671, Sections: {} })],
    ['a zip of entities', 'notTerrain', () => zip({ 'entities/r.0.0.mca': good.bytes })],
    ['a Bedrock world', 'bedrock', () => zip({ 'db/000005.ldb': Buffer.of(1), 'level.dat': Buffer.of(1) })],
    ['a Bedrock table', 'bedrock', () => ({ name: '000005.ldb', bytes: Buffer.of(1) })],
    ['level.dat', 'unknownFile', () => ({ name: 'level.dat', bytes: gzipSync(nbt({ Data: {} })) })],
    ['two worlds', 'severalFolders', () => zip({ 'a/r.0.0.mca': good.bytes, 'b/r.0.0.mca': good.bytes })],
    ['a region and its copy', 'severalFolders', () => zip({ 'r.0.0.mca': good.bytes, 'old.mca': good.bytes })],
    ['empty', 'noContainers', () => cut(0)],
    ['without its large chunk', 'externalChunk', () => stoneAt([0, 0, 0], 1, { compression: 130 })],
    [
      'a chunk that unpacks without end',
      'inflatesTooFar',
      () => regionOfChunks([{ x: 0, z: 0, data: Buffer.alloc(65 * 2 ** 20) }]),
    ],
    ['boxes in boxes of more than can be counted', 'tooMuch', () => region([chest([0, 0, 0], [nested(9)])])],
    [
      'of too many chests',
      'tooMuch',
      () => regionOfChunks([chunk(0, 0, Array(MAX_CONTAINERS + 1).fill(chest([0, 0, 0])))]),
    ],
  ])('%s: %s', (_, cause, make) => expect(() => read(make())).toThrow(`storage.error.${cause}`));

  /** For a longer run: FUZZ_RUNS=100000 npx vitest run tests/minecraft/storage/file.test.ts --testTimeout=0 */
  const numRuns = Number(process.env.FUZZ_RUNS ?? 400);
  const gear = stack('bow', 1, { 'minecraft:enchantments': { 'minecraft:power': 5 }, 'minecraft:repair_cost': 3 });
  const old = oldStack('bow', 1, { Damage: 3, Enchantments: [{ id: 'power', lvl: short(5) }] });
  const blocks = [chest([0, 0, 0], [box([gear, stack('stone', 9)]), old])];
  const files = [2, 3, 4].map((compression) => region(blocks, { compression }));
  const schematic = writers['.litematic'](oneOfEach(['chest'], { dataVersion: 4189, chests: blocks }));

  // A region is mostly padding, so changes go to its first entry and to its chunk.
  const inRegion = fc.oneof(fc.nat(3), { weight: 20, arbitrary: fc.integer({ min: 8192, max: 8800 }) });
  test.each([
    ...files.map((file) => [`compression ${file.bytes[8196]}`, file, inRegion]),
    ['a zip', zip({ 'r.0.0.mca': files[1].bytes }), fc.nat()],
    ['a schematic', { name: 'hall', bytes: schematic }, fc.nat()],
  ])('%s with bytes changed is read or refused, and can be stored', (_, { name, bytes }, position) => {
    fc.assert(
      fc.property(fc.array(fc.tuple(position, fc.nat(255)), { minLength: 1, maxLength: 3 }), (changes) => {
        const changed = Buffer.from(bytes);
        for (const [at, value] of changes) changed[at % changed.length] = value;
        try {
          const stacks = JSON.parse(JSON.stringify(read({ name, bytes: changed })?.stacks ?? []));
          expect(stackSchema.array().parse(stacks)).toEqual(stacks);
        } catch (error) {
          if (!(error instanceof UserError)) throw error;
        }
      }),
      { numRuns },
    );
  });
});
