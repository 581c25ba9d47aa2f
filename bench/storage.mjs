// Reading worlds: a full region against inflating it, the memory of ten against one, and a scan with nothing changed.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as pause } from 'node:timers/promises';
import { inflateSync } from 'node:zlib';
import { readContents } from '../dist/commands/storage/read-contents.js';
import { createScanner } from '../dist/src/cli/world-folder.js';
import { bundledBook } from '../dist/src/minecraft/books/bundled.js';
import { readArea } from '../dist/src/minecraft/storage/area.js';
import { readContainersFile } from '../dist/src/minecraft/storage/file.js';
import { box, chest, chunk, regionOfChunks, stack, terrainOf } from '../tests/minecraft/storage/world-files.mjs';

const ids = [...bundledBook('26.2').items.keys()];
const terrains = Array.from({ length: 32 }, (_, seed) => terrainOf(seed));

/** Four chunks hold 50 full chests each. Each chest has one item, and one in ten has a full shulker box too. */
function chestsIn(x, z) {
  if (x % 32 > 3 || z > 0) return [];
  return Array.from({ length: 50 }, (_, at) => {
    const stacks = Array(27).fill(stack(ids[(x * 50 + at) % ids.length], 64));
    return chest([x * 16 + (at % 16), 64 + (at >> 4), 0], at % 10 ? stacks : [box(stacks), ...stacks.slice(1)]);
  });
}

const fullRegion = (regionX) =>
  regionOfChunks(
    Array.from({ length: 1024 }, (_, at) => {
      const [x, z] = [regionX * 32 + (at % 32), at >> 5];
      return chunk(x, z, chestsIn(x, z), { terrain: terrains[at % 32] });
    }),
  );

/** With the buffer size that the reader uses. */
function inflateAll({ bytes }) {
  let total = 0;
  for (let entry = 0; entry < 4096; entry += 4) {
    const at = bytes.readUIntBE(entry, 3) * 4096;
    total += inflateSync(bytes.subarray(at + 5, at + 4 + bytes.readUInt32BE(at)), { chunkSize: 2 ** 17 }).length;
  }
  return total;
}

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

/** The median of nine runs, in milliseconds. */
async function timeOf(work) {
  const times = [];
  for (let run = 0; run < 9; run++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return median(times);
}

function cpuTimeOf(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

const upload = fullRegion(0);
// By turns, so that whatever else the machine is doing falls on both alike.
const pairs = Array.from({ length: 25 }, () =>
  [() => inflateAll(upload), () => readContainersFile({ upload })].map(cpuTimeOf),
);
const [inflating, reading] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));

const context = { t: () => '', progress() {}, download: () => upload, rateLimited: (work) => work() };
const delay = monitorEventLoopDelay({ resolution: 1 });
delay.enable();
await pause(10);
const uploading = await timeOf(() => readContents(context, undefined, { file: upload }));
delay.disable();

const world = mkdtempSync(join(tmpdir(), 'quartermaster-'));
const areaOf = (regions) => `0 -64 0 ${regions * 512 - 1} 320 511`;

/** The peak memory of `quartermaster scan`, in MiB. */
function memoryOf(regions) {
  const report = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';
  const args = ['scan', world, '--server', '1', '--place', 'Hall', `--area=${areaOf(regions)}`];
  const env = { DATA_DIR: join(world, 'data'), DATABASE_URL: '' };
  const output = execFileSync(process.execPath, ['--import', report, 'dist/src/cli.js', ...args], {
    env,
    encoding: 'utf8',
  });
  return Number(output.trim().split('\n').at(-1)) / 1024;
}

try {
  mkdirSync(join(world, 'region'));
  for (let x = 0; x < 10; x++) writeFileSync(join(world, 'region', `r.${x}.0.mca`), fullRegion(x).bytes);
  const scan = createScanner(join(world, 'region'), readArea(areaOf(10)));
  scan();
  const figures = {
    'a region’s file (MiB)': upload.bytes.length / 2 ** 20,
    'its 1,024 chunks, unpacked (MiB)': inflateAll(upload) / 2 ** 20,
    'inflating them (CPU ms)': inflating,
    'reading them (CPU ms)': reading,
    'reading ÷ inflating': reading / inflating,
    'reading them in a worker thread (ms)': uploading,
    'longest stall of the main thread (ms)': delay.max / 1e6,
    'peak memory, scan of one region (MiB)': memoryOf(1),
    'peak memory, scan of ten (MiB)': memoryOf(10),
    'scan of ten with nothing changed (ms)': await timeOf(scan),
  };
  console.table(
    Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, Number(value.toPrecision(3))])),
  );
} finally {
  rmSync(world, { recursive: true });
}
