import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createScanner, lackingRegion, regionFolder } from '../../src/cli/world-folder.js';
import { readArea } from '../../src/minecraft/storage/area.js';
import { loadPlace } from '../../src/store/places.js';
import { chest, chunk, regionOfChunks, stack } from '../minecraft/storage/world-files.mjs';
import { spawnCli } from '../support/cli-process.js';
import { engines, freshFolder, freshLocation, storeAt } from '../support/postgres.js';

const AREA = '0 0 0 31 99 15';

const stoneChunk = (x, count, savedAt = 1) => ({
  ...chunk(x, 0, [chest([x * 16, 64, 0], [stack('stone', count)])]),
  savedAt,
});
const bytesOf = (...chunks) => regionOfChunks(chunks).bytes;

function worldWith(bytes) {
  const world = freshFolder();
  const folder = join(world, 'region');
  mkdirSync(folder);
  const save = (data) => writeFileSync(join(folder, 'r.0.0.mca'), data);
  save(bytes);
  return { world, folder, save };
}

function waitAMinute() {
  vi.setSystemTime(Date.now() + 61_000);
  onTestFinished(() => void vi.useRealTimers());
}

const countsOf = (parts) => parts.map(({ containers }) => containers[0].stacks[0].count);

test.each([
  ['overworld', 'world/region'],
  ['nether', 'world/DIM-1/region'],
  ['end', 'world/DIM1/region'],
  ['nether', 'world_nether/DIM-1/region'],
  ['end', 'world_the_end/DIM1/region'],
  ['overworld', 'world/dimensions/minecraft/overworld/region'],
  ['nether', 'world/dimensions/minecraft/the_nether/region'],
  ['end', 'world/dimensions/minecraft/the_end/region'],
])('the %s is found in %s', (dimension, path) => {
  const root = freshFolder();
  for (const made of ['world/region', path]) mkdirSync(join(root, made), { recursive: true });
  expect(regionFolder(join(root, 'world'), dimension)).toBe(join(root, path));
});

test('a region of the area that is missing or empty is named', () => {
  const { folder, save } = worldWith(bytesOf(stoneChunk(0, 1)));
  const lacking = (area) => lackingRegion(folder, readArea(area));
  expect([lacking(AREA), lacking('-1 0 0 9 9 9')]).toEqual([undefined, 'r.-1.0.mca']);
  save('');
  expect(lacking(AREA)).toBe('r.0.0.mca');
});

test('only the chunks in the area are read, and again only those that were saved since', () => {
  const outside = { x: 2, z: 0, data: Buffer.from('not NBT') };
  const { folder, save } = worldWith(bytesOf(stoneChunk(0, 1), stoneChunk(1, 2), outside));
  writeFileSync(join(folder, 'r.1.0.mca'), 'not a region');
  const scan = createScanner(folder, readArea(AREA));
  expect(countsOf(scan())).toEqual([1, 2]);
  save(bytesOf(stoneChunk(0, 10), stoneChunk(1, 20, 2), outside));
  expect(countsOf(scan())).toEqual([1, 20]);
});

test('a chunk that is being written is not taken for an empty one, and one that stays away is dropped', () => {
  const { folder, save } = worldWith(bytesOf(stoneChunk(0, 1), stoneChunk(1, 2)));
  const scan = createScanner(folder, readArea(AREA));
  scan();
  const next = bytesOf(stoneChunk(0, 1), stoneChunk(1, 3, 2));
  save(Buffer.from(next).fill(0, 3 * 4096));
  expect(scan).toThrow('storage.error.damaged');
  save('');
  expect(countsOf(scan())).toEqual([1, 2]);
  save(next);
  expect(countsOf(scan())).toEqual([1, 3]);

  save(bytesOf(stoneChunk(0, 1)));
  expect(countsOf(scan())).toEqual([1, 3]);
  waitAMinute();
  expect(countsOf(scan())).toEqual([1]);
});

test('a world that was away for long has a minute to be copied back', () => {
  const { folder } = worldWith(bytesOf(stoneChunk(0, 1)));
  const scan = createScanner(folder, readArea(AREA));
  scan();
  rmSync(folder, { recursive: true });
  expect(scan).toThrow('ENOENT');
  waitAMinute();
  mkdirSync(folder);
  expect(countsOf(scan())).toEqual([1]);
});

async function scanning(engine, world, ...more) {
  const location = await freshLocation(engine);
  const store = await storeAt(location);
  const env = { DATA_DIR: location.dataDir, DATABASE_URL: location.databaseUrl };
  const start = () =>
    spawnCli(['scan', world, '--server', '42', '--place', 'Hall', `--area=${AREA}`, ...more], env, location.dataDir);
  const child = start();
  const place = () => loadPlace(store, { ownerId: '42', name: 'hall' });
  onTestFinished(async () => void (await child.kill()));
  return { child, start, place, stored: async () => (await place())?.stacks };
}

test('a scan sets the place, says what it found, and leaves the world as it was', async () => {
  const { world, folder } = worldWith(bytesOf(stoneChunk(0, 1), stoneChunk(1, 2)));
  const state = () => [readdirSync(world, { recursive: true }), statSync(join(folder, 'r.0.0.mca')).mtimeMs];
  const before = state();
  const { child, stored } = await scanning('SQLite', world, '--area', '-5 0 0 31 99 15');
  expect(await child.exited).toBe(0);
  expect(child.output()).toContain('[1/1] r.0.0.mca: 2 chunks\nHall: 3 items of 1 kind in 2 containers.');
  expect(await stored()).toEqual([{ item: 'stone', count: 3 }]);
  expect(state()).toEqual(before);
});

test('one save of the world is counted once, however often it is scanned', async () => {
  const { world, save } = worldWith(bytesOf(stoneChunk(0, 1)));
  const { child, start, place } = await scanning('SQLite', world);
  await child.exited;
  const { revision } = await place();
  expect([await start().exited, (await place()).revision]).toEqual([0, revision]);
  save(bytesOf(stoneChunk(0, 1, 2)));
  await start().exited;
  expect((await place()).revision).not.toBe(revision);
});

test.each(engines)('on %s, --watch follows each save and outlasts a damaged one', async (engine) => {
  const { world, save } = worldWith(bytesOf(stoneChunk(0, 1)));
  const { child, stored } = await scanning(engine, world, '--watch');
  await child.printed(/Hall: 1 item/);
  const next = bytesOf(stoneChunk(0, 64, 2));
  save(next.subarray(0, 8200));
  await child.printed(/r\.0\.0\.mca” is damaged/);
  expect(await stored()).toEqual([{ item: 'stone', count: 1 }]);
  save(next);
  await child.printed(/Hall: 64 items/);
  expect(await stored()).toEqual([{ item: 'stone', count: 64 }]);
});

test('--watch empties the place when its last container is taken away', async () => {
  const { world, save } = worldWith(bytesOf(stoneChunk(0, 64)));
  const { child, stored } = await scanning('SQLite', world, '--watch');
  await child.printed(/Hall: 64 items/);
  save(bytesOf({ ...chunk(0, 0, []), savedAt: 2 }));
  await child.printed(/Hall: 0 items|as it was/);
  expect(await stored()).toEqual([]);
});

test.each([
  [['--dimension', 'nether'], /has no region files of the nether/],
  [['--dimension', 'moon'], /overworld, nether or end/],
  [['--server', 'My server'], /server’s id/],
  [['--area=1 2 3'], /cannot read the area “1 2 3”/],
  [['--area=100 0 0 200 9 9'], /no chest, barrel or shulker box/],
])('%s is refused in a sentence', async (args, cause) => {
  const { child, stored } = await scanning('SQLite', worldWith(bytesOf(stoneChunk(0, 1))).world, ...args);
  expect(await child.exited).toBe(1);
  expect(child.output()).toMatch(cause);
  expect(child.output()).not.toMatch(/^\s+at /m);
  expect(await stored()).toBeUndefined();
});
