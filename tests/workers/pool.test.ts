import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { refusal } from '../../src/text/user-error.js';
import { jobOptionsFor, workerTask } from '../../src/workers/pool.js';
import type { spin } from './spin.js';

const spinning = (timeoutMs) => workerTask<typeof spin>('../../tests/workers/spin', 'spin', timeoutMs);
const options = { pool: 'largeUploads', refuse: (why) => refusal(`file.${why}`, { source: 'a' }) } as const;

test('a job that runs out of time is stopped, one that only waited is told so, and the next still runs', async () => {
  const jobs = [spinning(3000)(600_000, options), spinning(1000)(1, options), spinning(50_000)(2, options)];
  const outcomes = await Promise.all(jobs.map((job) => job.catch(({ reason }) => reason.key)));
  expect(outcomes).toEqual(['file.tooHard', 'file.busy', 2]);
});

test.each([
  ['a list', 'smallUploads', Buffer.from('5 hoppers')],
  ['a gzip that is cut short', 'smallUploads', Buffer.from([0x1f, 0x8b])],
  ['a small schematic', 'smallUploads', gzipSync(Buffer.alloc(1_000_000))],
  ['a large one that packs well', 'largeUploads', gzipSync(Buffer.alloc(5_000_000))],
  ['a long sheet', 'largeUploads', Buffer.alloc(600_000, ',')],
])('%s is read among the %s', (_, pool, bytes) => {
  expect(jobOptionsFor({ name: 'a', bytes }).pool).toBe(pool);
});
