import type { MessagePort } from 'node:worker_threads';
import PQueue from 'p-queue';
import { once } from '../lib/collections.js';
import { isGzip, statedSize } from '../lib/gzip.js';
import { packageFile } from '../lib/package-file.js';
import { MEBIBYTE } from '../lib/units.js';
import type { Upload } from '../text/upload.js';
import { refusal, UserError } from '../text/user-error.js';
import type { Call, Outcome } from './worker.js';

/** In each pool, running or waiting. */
const MAX_JOBS = 32;
const LARGE_FROM_BYTES = MEBIBYTE / 2;
/** A schematic of 100 million blocks can pack into less than `LARGE_FROM_BYTES`. */
const LARGE_FROM_UNPACKED_BYTES = 4 * MEBIBYTE;

/** A pool has one thread, which starts on first use and stops when idle. */
function createPool(idleTimeout: number) {
  const threads = once(async () => {
    const { Piscina } = await import('piscina');
    return new Piscina({
      filename: packageFile('dist/src/workers/worker.js'),
      name: 'work',
      minThreads: 0,
      maxThreads: 1,
      idleTimeout,
      recordTiming: false,
      // A small young generation is collected often, and with it the native memory of a picture's canvas.
      resourceLimits: { maxOldGenerationSizeMb: 512, maxYoungGenerationSizeMb: 4 },
      // The canvas frees its memory from the event loop, which a thread that waits on atomics never returns to.
      atomics: 'disabled',
      env: { ...process.env, DISABLE_SYSTEM_FONTS_LOAD: '1' },
    });
  });
  // Piscina's own queue stands still once a job has lost its thread, by running out of time or memory.
  return { threads, queue: new PQueue({ concurrency: 1 }) };
}

/** Split by the kind of job, so that the encoding detector, the fonts and the icons are each held by few threads. */
const pools = {
  smallUploads: createPool(120_000),
  /** No small upload waits for these, and their memory is given back soon. */
  largeUploads: createPool(1000),
  calculations: createPool(120_000),
  pictures: createPool(120_000),
};

interface JobOptions {
  readonly pool?: keyof typeof pools;
  /** What to tell the member when too many jobs are waiting, or this one runs out of time or memory. */
  readonly refuse: (why: 'busy' | 'tooHard') => UserError;
  readonly transferList?: MessagePort[];
}

const isLarge = (bytes: Uint8Array): boolean =>
  bytes.length >= LARGE_FROM_BYTES || (isGzip(bytes) && statedSize(bytes) >= LARGE_FROM_UNPACKED_BYTES);

/** For reading an upload. */
export const jobOptionsFor = ({ name: source, bytes }: Upload): JobOptions => ({
  pool: isLarge(bytes) ? 'largeUploads' : 'smallUploads',
  refuse: (why) => refusal(`file.${why}`, { source }),
});

type Result<Work> = Work extends (input: never) => infer Returned ? Awaited<Returned> : never;

const isOutOfMemory = (error: unknown): boolean =>
  error instanceof Error && 'code' in error && error.code === 'ERR_WORKER_OUT_OF_MEMORY';

/**
 * Makes the function `name` of a module under src/ callable in a worker thread. Input and result are copied between
 * threads, and a `UserError` that it throws is thrown here. The time counts from the call, so it covers the wait too.
 */
export function workerTask<Work extends (input: never) => unknown>(module: string, name: string, timeoutMs = 120_000) {
  return async (input: Parameters<Work>[0], options: JobOptions): Promise<Result<Work>> => {
    const { pool = 'calculations', refuse, transferList = [] } = options;
    const { queue, threads } = pools[pool];
    if (queue.size + queue.pending >= MAX_JOBS) throw refuse('busy').withCode('busy');
    // Not AbortSignal.timeout, which would keep the input in memory until the time is up.
    const timeout = new AbortController();
    const { signal } = timeout;
    const timer = setTimeout(() => timeout.abort(), timeoutMs);
    let hasStarted = false;

    async function run(): Promise<Outcome<Result<Work>>> {
      hasStarted = true;
      return (await threads()).run({ module, name, input } satisfies Call, { signal, transferList });
    }

    try {
      const outcome = await queue.add(run, { signal });
      if ('refused' in outcome) throw new UserError(outcome.refused.reasons, outcome.refused.code);
      return outcome.result;
    } catch (error) {
      if (!signal.aborted && !isOutOfMemory(error)) throw error;
      throw refuse(hasStarted ? 'tooHard' : 'busy').withCode('busy');
    } finally {
      clearTimeout(timer);
    }
  };
}
