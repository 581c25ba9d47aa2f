import { setTimeout as sleep } from 'node:timers/promises';
import { DAY_MS } from '../lib/units.js';
import type { Log } from '../log.js';
import { scrub } from './erase.js';
import { sweepProjects } from './projects.js';
import type { Store } from './store.js';

/** Days since last use. docs/privacy.md promises these. */
const KEPT = [
  { table: 'plans', days: 180 },
  { table: 'live_messages', days: 180 },
  { table: 'drafts', days: 90 },
  { table: 'member_changes', days: 7 },
  { table: 'place_undos', days: 7 },
  // An hour: far longer than a signed request is accepted.
  { table: 'interactions', days: 1 / 24 },
] as const;

/** A book or a pack outlasts the plans that use it, though its own last use is noted only once a day. */
const BOOKS_KEPT_DAYS = 182;

/** On SQLite a batch stops the whole process, so batches are small and members are served in between. */
const BATCH_ROWS = 100;
const PAUSE_MS = 20;

const FIRST_SWEEP_MS = 10_000;
const SWEEP_EVERY_MS = 3_600_000;

async function deleteBatch(store: Store, table: (typeof KEPT)[number]['table'], before: number): Promise<number> {
  const { numDeletedRows } = await store.db
    .deleteFrom(table)
    .where('id', 'in', store.db.selectFrom(table).select('id').where('used_at', '<', before).limit(BATCH_ROWS))
    // PostgreSQL checks this again for a row that was used meanwhile. The + 0 keeps the lookup on the ids.
    .where((row) => row(row('used_at', '+', 0), '<', before))
    .executeTakeFirstOrThrow();
  return Number(numDeletedRows);
}

/** Deletes the packs and imported books that were removed or replaced, and that no plan can still use. */
async function sweepBooks({ db }: Store, before: number): Promise<void> {
  const named = db.selectFrom('import_names').select('import_id');
  await db.deleteFrom('imports').where('id', 'not in', named).where('used_at', '<', before).execute();
  await db.deleteFrom('guild_packs').where('is_active', '=', 0).where('used_at', '<', before).execute();
}

/** Deletes the rows whose time is up, and says how many there were, besides books. */
export async function sweep(store: Store, now: number, signal?: AbortSignal): Promise<number> {
  let total = 0;
  for (const { table, days } of KEPT) {
    for (;;) {
      const deleted = await deleteBatch(store, table, Math.round(now - days * DAY_MS));
      total += deleted;
      if (deleted < BATCH_ROWS) break;
      await sleep(PAUSE_MS, undefined, { signal });
    }
  }
  total += await sweepProjects(store, now);
  await sweepBooks(store, now - BOOKS_KEPT_DAYS * DAY_MS);
  await scrub(store);
  return total;
}

/** Sweeps soon after the start and then every hour, until the signal. A sweep that fails is made up by the next. */
export function keepSweeping(store: Store, log: Log, signal: AbortSignal): void {
  async function sweepAndRepeat(): Promise<void> {
    try {
      const deleted = await sweep(store, Date.now(), signal);
      if (deleted > 0) log.info({ deleted }, 'Swept old rows');
    } catch (error) {
      if (!signal.aborted) log.warn({ err: error }, 'Could not sweep');
    }
    if (!signal.aborted) timer = setTimeout(sweepAndRepeat, SWEEP_EVERY_MS);
  }
  let timer = setTimeout(sweepAndRepeat, FIRST_SWEEP_MS);
  signal.addEventListener('abort', () => clearTimeout(timer));
}
