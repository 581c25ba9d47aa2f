import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { Kysely, SqliteDialect, type SqliteStatement } from 'kysely';
import { LRUCache } from 'lru-cache';
import { StartupError } from '../lib/startup-error.js';
import { ageOf, migrate } from './migrate.js';
import type { Database, Tables } from './schema.js';
import { StoreUnavailable } from './unavailable.js';

/** Another process that starts at the same moment holds the lock while it sets the file up. */
const SET_UP_WITHIN_MS = 10_000;
const MAX_IDLE_LOG_BYTES = 16 * 2 ** 20;
/** A checkpoint waits for the disk. This many pages just fit in the log's size. */
const CHECKPOINT_PAGES = 4000;
/** Waiting for another process's lock stops this whole process, so the wait is short. */
const LOCK_WAIT_MS = 200;
/** After a wait in vain, writes do not wait for this long. Otherwise a queue of them would add up past any deadline. */
const NO_WAIT_FOR_MS = 2000;

const OUTAGE_CODE = /^SQLITE_(BUSY|LOCKED|FULL|IOERR|READONLY|CANTOPEN|PERM|NOMEM|PROTOCOL|CORRUPT|NOTADB)/;

const isLocked = (error: unknown): boolean =>
  error instanceof StoreUnavailable
    ? isLocked(error.cause)
    : error instanceof Sqlite.SqliteError && error.code.startsWith('SQLITE_BUSY');

/** Kysely on an open file, with its prepared statements kept for the next use. */
function queriesOn(file: Sqlite.Database): Database {
  let resumeWaiting: NodeJS.Timeout | undefined;

  function stopWaiting(): void {
    file.pragma('busy_timeout = 0');
    resumeWaiting = setTimeout(() => {
      resumeWaiting = undefined;
      file.pragma(`busy_timeout = ${LOCK_WAIT_MS}`);
    }, NO_WAIT_FOR_MS).unref();
  }

  function reportingOutages<Result>(execute: () => Result): Result {
    try {
      return execute();
    } catch (cause) {
      if (isLocked(cause) && !resumeWaiting) stopWaiting();
      const isOutage = cause instanceof Sqlite.SqliteError && OUTAGE_CODE.test(cause.code);
      throw isOutage ? new StoreUnavailable(cause.message, { cause }) : cause;
    }
  }

  function prepare(text: string): SqliteStatement {
    // A transaction that takes the lock only at its first write fails outright if another process wrote meanwhile.
    const statement = reportingOutages(() => file.prepare(text === 'begin' ? 'begin immediate' : text));
    return {
      reader: statement.reader,
      all: (parameters) => reportingOutages(() => statement.all(parameters)),
      run: (parameters) => reportingOutages(() => statement.run(parameters)),
      iterate: (parameters) => statement.iterate(parameters),
    };
  }

  const statements = new LRUCache<string, SqliteStatement>({ max: 100, memoMethod: prepare });
  const database = {
    prepare: (text: string) => statements.memo(text),
    get inTransaction() {
      return file.inTransaction;
    },
    close() {
      clearTimeout(resumeWaiting);
      file.close();
    },
  };
  return new Kysely<Tables>({ dialect: new SqliteDialect({ database }) });
}

export const sqlitePath = (dataDir: string): string => join(dataDir, 'quartermaster.sqlite');

function openFile(path: string, options: Sqlite.Options): Sqlite.Database {
  try {
    return new Sqlite(path, options);
  } catch (error) {
    // The install script was skipped, or Node has been upgraded since. The library says so in a page of paths.
    if (!/locate the bindings file|NODE_MODULE_VERSION/.test(String(error))) throw error;
    throw new StartupError(
      'SQLite’s binary is missing or was built for another Node.js: run npm rebuild better-sqlite3 where Quartermaster is installed.',
    );
  }
}

/**
 * Opens a file so that closing it leaves everything as it was. A writer would fold a leftover write-ahead log into the
 * file, and a reader would leave a new log behind if there was none.
 */
export const openUnchanged = (path: string): Sqlite.Database =>
  openFile(path, { fileMustExist: true, readonly: existsSync(`${path}-wal`) });

export async function ageOfFile(path: string): ReturnType<typeof ageOf> {
  const file = openUnchanged(path);
  return ageOf(queriesOn(file)).finally(() => file.close());
}

async function setUp(path: string): Promise<Database> {
  const isCurrent = existsSync(path) && (await ageOfFile(path)) === 'current';
  const file = openFile(path, { timeout: LOCK_WAIT_MS });
  try {
    file.pragma('journal_mode = WAL');
    // A commit is with the system before it is confirmed, so it survives a kill. docs/hosting.md covers power cuts.
    file.pragma('synchronous = NORMAL');
    file.pragma('secure_delete = ON');
    // 2 MiB, as SQLite itself has it. The driver's 16 would only repeat what the system caches.
    file.pragma('cache_size = -2048');
    file.pragma(`journal_size_limit = ${MAX_IDLE_LOG_BYTES}`);
    file.pragma(`wal_autocheckpoint = ${CHECKPOINT_PAGES}`);
    const db = queriesOn(file);
    // Kysely uses no transaction here, so a kill could leave half a migration and two processes could both run one.
    // With nothing to migrate, taking the lock waits out another process that is starting.
    file.exec('begin immediate');
    if (!isCurrent) await migrate(db);
    file.exec('commit');
    return db;
  } catch (error) {
    file.close();
    throw error;
  }
}

export async function openSqlite(dataDir: string): Promise<Database> {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const deadline = Date.now() + SET_UP_WITHIN_MS;
  for (;;) {
    try {
      return await setUp(sqlitePath(dataDir));
    } catch (error) {
      if (!isLocked(error) || Date.now() > deadline) throw error;
      await sleep(LOCK_WAIT_MS);
    }
  }
}
