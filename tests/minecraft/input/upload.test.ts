import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { readUpload } from '../../../src/minecraft/input/upload.js';
import { createItemNames } from '../../../src/minecraft/names/index.js';
import { UserError } from '../../../src/text/user-error.js';
import { counts, items, names } from './items.js';
import { litematic } from './schematic-files.mjs';

const hut = { name: 'hut.csv', bytes: gzipSync(litematic({ palette: ['stone'], blocks: [0, 0] })) };

it('reads a large schematic, and reports progress', async () => {
  const bytes = gzipSync(litematic({ palette: ['stone'], blocks: new Uint8Array(3_000_000), size: [100, 300, 100] }));
  const shares: number[] = [];
  const list = await readUpload({ name: 'big', bytes }, names, (share) => shares.push(share));
  expect(counts(list.rows)).toEqual({ stone: 3_000_000 });
  expect(shares[0]).toBeCloseTo(0.35);
});

it('reads small and large lists alike, in a translation too', async () => {
  const translated = createItemNames(items, { all: [new Map([['stone', 'Batu']])] });
  for (const rows of [1, 5000]) {
    const list = await readUpload({ name: 'list', bytes: Buffer.from('2 batu\n'.repeat(rows)) }, translated);
    expect(counts(list.rows)).toEqual({ stone: rows * 2 });
  }
});

it.each([
  ['file.damaged', hut.bytes.subarray(0, 40)],
  ['file.tooLarge', Buffer.alloc(10 * 2 ** 20 + 1)],
])('refuses with %s', async (key, bytes) => {
  const error = await readUpload({ name: 'cut.schem', bytes }, names).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UserError);
  expect(error.reason).toMatchObject({ key, values: { source: 'cut.schem' } });
});

it('turns files away while its queue is full, and no longer', async () => {
  const results = await Promise.allSettled(Array.from({ length: 34 }, () => readUpload(hut, names)));
  const refused = results.flatMap((result) => (result.status === 'rejected' ? [result.reason.reason.key] : []));
  expect(refused).toEqual(['file.busy', 'file.busy']);
  expect(counts((await readUpload(hut, names)).rows)).toEqual({ stone: 2 });
});

it('reads a small schematic while large lists wait or are being read', async () => {
  const list = { name: 'large', bytes: Buffer.from('2 stone, 3 dirt\n'.repeat(45_000)) };
  const reading = [list, list, list, hut].map((upload) => readUpload(upload, names).then(() => upload.name));
  expect(await Promise.race(reading)).toBe(hut.name);
  await Promise.all(reading);
});
