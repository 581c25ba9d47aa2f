import { sql } from 'kysely';
import { MEBIBYTE } from '../lib/units.js';
import { anonymiseInProjects } from './projects.js';
import type { Store } from './store.js';
import { ignoreOutage } from './unavailable.js';

/** The tables that have each column that says whose a row is. A test checks them, and docs/privacy.md must name them. */
const tablesWith = {
  user_id: ['plans', 'drafts', 'member_bonuses', 'member_changes', 'member_names', 'project_members'],
  owner_id: ['settings', 'places', 'place_undos'],
  guild_id: [
    'alliance_bonuses',
    'member_bonuses',
    'member_changes',
    'member_names',
    'live_messages',
    'guild_packs',
    'projects',
    'project_members',
    'project_events',
  ],
} as const;

/** SQLite's `user_version`, in which the file records whether erased rows may still be among its bytes. */
const [NEVER_SCRUBBED, SCRUBBED, NEEDS_SCRUB] = [0, 1, 2];

/** Rewriting takes about 5 ms a mebibyte, and stops the whole process. A larger file waits for the hourly sweep. */
const SCRUB_AT_ONCE_BYTES = 64 * MEBIBYTE;

/**
 * Rewrites a SQLite file from which rows were erased, and empties its log. `secure_delete` alone is not enough: it misses
 * the copies that SQLite leaves behind when it moves rows between pages.
 */
export async function scrub(store: Store, maxBytes = Number.POSITIVE_INFINITY): Promise<void> {
  if (!store.isSqlite) return;
  // One connection throughout, so that no other erasure comes between the rewrite and the mark.
  await store.db.connection().execute(async (db) => {
    const { rows } = await sql<{ state: number; bytes: number }>`
        select user_version as state, page_count * page_size as bytes
        from pragma_user_version, pragma_page_count, pragma_page_size`.execute(db);
    const [file] = rows;
    if (!file || file.state === SCRUBBED) return;
    // Release 1 erased without rewriting. That is made up for only where it stops nobody for long.
    const isRewritten = file.bytes <= (file.state === NEVER_SCRUBBED ? SCRUB_AT_ONCE_BYTES : maxBytes);
    if (isRewritten) await sql`vacuum`.execute(db);
    // The log cannot be emptied while another program, such as a backup, is reading.
    const checkpoint = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
    if (isRewritten && !checkpoint.rows[0]?.busy) await sql`pragma user_version = ${sql.lit(SCRUBBED)}`.execute(db);
  });
}

/** Deletes every row of a user or a server: all of them, or none if the database fails. */
export async function erase(store: Store, owner: 'user' | 'server', id: string): Promise<void> {
  await store.transaction(async (inner) => {
    const { db } = inner;
    if (owner === 'user') {
      await anonymiseInProjects(inner, id);
      // Another member's draft may name them, as one of a split's players does.
      await db.deleteFrom('drafts').where('data', 'like', `%${id}%`).execute();
    }
    for (const column of ['owner_id', owner === 'user' ? 'user_id' : 'guild_id'] as const) {
      for (const table of tablesWith[column]) await db.deleteFrom(table).where(column, '=', id).execute();
    }
    // Even with no row left today, earlier ones may be among the file's bytes.
    if (store.isSqlite) await sql`pragma user_version = ${sql.lit(NEEDS_SCRUB)}`.execute(db);
  });
  // The rows are gone, so the erasure is confirmed. If the rewrite fails, the sweep makes it up.
  await scrub(store, SCRUB_AT_ONCE_BYTES).catch(ignoreOutage);
}
