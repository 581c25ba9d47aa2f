// What it costs to refuse a file that is past the limits. Each case has a process of its own, with no thread started.
// Fails if one takes over a second or 100 MiB.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { zipSync } from 'fflate';

const TARGET_MS = 1000;
const TARGET_MIB = 100;

const readers = {
  async roster() {
    const { readTables } = await import('../dist/src/workers/read-upload.js');
    const { readSheet } = await import('../dist/src/xterium/bonus/sheet/read.js');
    return async (upload) => readSheet(await readTables(upload), upload.name, 'metal');
  },
  async list() {
    const { bundledBook, defaultVersion } = await import('../dist/src/minecraft/books/bundled.js');
    const { readUpload } = await import('../dist/src/minecraft/input/upload.js');
    const { createItemNames } = await import('../dist/src/minecraft/names/index.js');
    const names = createItemNames(bundledBook(defaultVersion).items);
    return (upload) => readUpload(upload, names);
  },
};

async function measure(reader, path) {
  const [read, bytes] = [await readers[reader](), readFileSync(path)];
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  await pause(10);
  const [start, cpuBefore, rssBefore] = [performance.now(), process.cpuUsage(), process.memoryUsage.rss()];
  let peak = rssBefore;
  const sampler = setInterval(() => {
    peak = Math.max(peak, process.memoryUsage.rss());
  }, 2);
  const refusal = await read({ name: 'file', bytes }).catch((error) => error);
  const elapsed = performance.now() - start;
  const { user, system } = process.cpuUsage(cpuBefore);
  await pause(10);
  clearInterval(sampler);
  return {
    refusal: refusal.reason?.key ?? 'not refused',
    ms: Math.round(elapsed),
    'CPU ms': Math.round((user + system) / 1000),
    'more MiB': Math.round((Math.max(peak, process.memoryUsage.rss()) - rssBefore) / 2 ** 20),
    'longest stall ms': Math.round(delay.max / 1e6),
  };
}

function workbook(rows) {
  const row = '<row><c t="inlineStr"><is><t>Stone</t></is></c><c><v>1</v></c></row>';
  const sheet = `<worksheet><sheetData>${row.repeat(rows)}</sheetData></worksheet>`;
  return zipSync({ 'xl/workbook.xml': Buffer.from('<workbook/>'), 'xl/worksheets/sheet1.xml': Buffer.from(sheet) });
}

async function measureAll() {
  const { scratchFolder } = await import('./support/rig.mjs');
  const files = {
    'a million rows, .csv': `Name,Base\n${'Stone,100\n'.repeat(1_000_000)}`,
    '10 MB of commas': ','.repeat(10_000_000),
    '10 MB of commas, then a word': `${','.repeat(10_000_000)}Stone`,
    'a million rows, .xlsx': workbook(1_000_000),
    '300,000 rows, .xlsx': workbook(300_000),
  };
  const path = join(scratchFolder(), 'file');
  const results = {};
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(path, content);
    for (const reader of Object.keys(readers)) {
      const output = execFileSync(process.execPath, [fileURLToPath(import.meta.url), reader, path]);
      results[`${reader}: ${name}`] = JSON.parse(output);
    }
  }
  console.table(results);
  if (Object.values(results).some((row) => row.ms > TARGET_MS || row['more MiB'] > TARGET_MIB)) process.exitCode = 1;
}

const [reader, path] = process.argv.slice(2);
if (reader) {
  console.log(JSON.stringify(await measure(reader, path)));
  process.exit();
}
await measureAll();
