// How long large uploads take to read, and the longest that the main thread is held up meanwhile.
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as pause } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { bundledBook } from '../dist/src/minecraft/books/bundled.js';
import { readUpload } from '../dist/src/minecraft/input/upload.js';
import { createItemNames } from '../dist/src/minecraft/names/index.js';
import { litematic, sponge } from '../tests/minecraft/input/schematic-files.mjs';

const { items } = bundledBook('26.2');
const names = createItemNames(items);
const all = [...items.values()];

// 300 kinds of block, in uneven runs, so that the file stays under the upload limit as a real one does.
const size = [256, 256, 256];
const palette = all.slice(0, 300).map(({ id }) => id);
const blocks = Uint16Array.from({ length: 256 ** 3 }, (_, at) => Math.floor(Math.abs(Math.sin(at >> 3)) * 1e6) % 300);

const longList = (heading, line) =>
  Buffer.from(heading + Array.from({ length: 49_000 }, (_, at) => line(all[at % all.length].id, at + 1)).join(''));
const misspelt = Array.from({ length: 2000 }, (_, at) => `${all[at % all.length].name}qq,${at + 1}\n`).join('');

const uploads = {
  '16.8 million blocks, .litematic': gzipSync(litematic({ palette, blocks, size })),
  '16.8 million blocks, .schem': gzipSync(sponge({ palette, blocks, size }, 3)),
  '49,000 rows of CSV': longList('Item,Total\n', (id, count) => `${id},${count}\n`),
  '49,000 typed rows': longList('', (id, count) => `${count} ${id}\n`),
  '2,000 misspelt rows': Buffer.from(`Item,Total\nStone,1\n${misspelt}`),
};

const results = {};
for (const [name, bytes] of Object.entries(uploads)) {
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  await pause(10);
  const start = performance.now();
  const list = await readUpload({ name, bytes }, names);
  const elapsed = performance.now() - start;
  await pause(10);
  delay.disable();
  results[name] = {
    'upload (KiB)': Math.round(bytes.length / 1024),
    items: list.rows.reduce((sum, row) => sum + row.count, 0),
    'read in (ms)': Math.round(elapsed),
    'longest stall (ms)': Math.round(delay.max / 1e6),
  };
}
console.table(results);
