import { DEFAULT_MIGRATION_TABLE, type Migration, Migrator, sql } from 'kysely';
import { StartupError } from '../lib/startup-error.js';
import { up as initial } from './migrations/001-initial.js';
import { up as interactions } from './migrations/002-interactions.js';
import { up as projects } from './migrations/003-projects.js';
import { up as memberChanges } from './migrations/004-member-changes.js';
import { up as places } from './migrations/005-places.js';
import { up as memberNames } from './migrations/006-member-names.js';
import { up as liveMessages } from './migrations/007-live-messages.js';
import { up as projectEvents } from './migrations/008-project-events.js';
import type { Database } from './schema.js';

/** A released migration is never edited: a change to the tables is a new entry. */
const migrations: Record<string, Migration> = {
  '001-initial': { up: initial },
  '002-interactions': { up: interactions },
  '003-projects': { up: projects },
  '004-member-changes': { up: memberChanges },
  '005-places': { up: places },
  '006-member-names': { up: memberNames },
  '007-live-messages': { up: liveMessages },
  '008-project-events': { up: projectEvents },
};

const POSTGRES_UNDEFINED_TABLE = '42P01';

const isMissingTable = (error: unknown): boolean =>
  error instanceof Error &&
  (error.message.startsWith('no such table') || ('code' in error && error.code === POSTGRES_UNDEFINED_TABLE));

async function appliedMigrations(db: Database): Promise<string[]> {
  try {
    const { rows } = await sql<{ name: string }>`select name from ${sql.table(DEFAULT_MIGRATION_TABLE)}`.execute(db);
    return rows.map(({ name }) => name);
  } catch (error) {
    if (isMissingTable(error)) return [];
    throw error;
  }
}

/** How far the tables are from this release's. It only reads, and refuses a database that is ahead. */
export async function ageOf(db: Database): Promise<'blank' | 'older' | 'current'> {
  const applied = await appliedMigrations(db);
  if (applied.some((name) => !Object.hasOwn(migrations, name))) {
    throw new StartupError('The database is from a newer release and was left as it is: upgrade Quartermaster.');
  }
  if (applied.length === 0) return 'blank';
  return applied.length < Object.keys(migrations).length ? 'older' : 'current';
}

export async function migrate(db: Database): Promise<void> {
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => migrations } }).migrateToLatest();
  if (error) throw error;
}
