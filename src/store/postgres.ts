import {
  type DialectAdapter,
  Kysely,
  PostgresAdapter,
  type PostgresCursor,
  PostgresDialect,
  type PostgresPoolClient,
  type PostgresQueryResult,
  sql,
} from 'kysely';
import pg from 'pg';
import { messageOf } from '../lib/startup-error.js';
import { ageOf, migrate } from './migrate.js';
import type { Database, Tables } from './schema.js';
import { StoreUnavailable } from './unavailable.js';

/** The server gives up before this process hangs up, so that a write reported as failed is not carried out later. */
const SERVER_LIMITS = {
  lock_timeout: 1000,
  statement_timeout: 4000,
  // A host that vanishes within a transaction must not keep its locks.
  idle_in_transaction_session_timeout: 10_000,
};
const HANG_UP_AFTER_MS = 5000;

const BEGIN_WITH_LIMITS = [
  'begin',
  ...Object.entries(SERVER_LIMITS).map(([name, ms]) => `set local ${name} = ${ms}`),
].join('; ');

/**
 * SQLSTATE classes and codes: connection, read-only or idle transaction, login, missing database, deadlock, privilege,
 * resources, lock time-out, shutdown or statement time-out, disk, corruption.
 */
const OUTAGE_CODE = /^(08|25006|25P03|28|3D|40|42501|53|55P03|57|58|XX)/;

/** Any number that no other program on the database uses for an advisory lock. */
const MIGRATION_LOCK = 7_171_207_001;

/** pg reports a lost connection as a plain `Error`, which could not be told from a bug further up. */
function throwFromDriver(cause: unknown): never {
  if (cause instanceof pg.DatabaseError && !OUTAGE_CODE.test(cause.code ?? '')) throw cause;
  throw new StoreUnavailable(messageOf(cause), { cause });
}

/** Times and counts are 64-bit, which pg would hand over as text. Ours fit a number, as they do on SQLite. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

/** A broken connection also fails its query, which is where it gets reported. Unheard, it would end the process. */
const ignore = (): void => {};

function createPool(url: string, limits: pg.PoolConfig = {}): pg.Pool {
  const pool = new pg.Pool({
    connectionString: url,
    application_name: 'quartermaster',
    connectionTimeoutMillis: HANG_UP_AFTER_MS,
    idleTimeoutMillis: 60_000,
    keepAlive: true,
    types,
    ...limits,
  });
  return pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
}

/** Whether a connection can be given its limits at the start. PgBouncer refuses them, or drops them if told to. */
async function takesLimits(url: string): Promise<boolean> {
  const pool = createPool(url, SERVER_LIMITS);
  try {
    const { rowCount } = await pool.query("select from pg_settings where name = 'lock_timeout' and source = 'client'");
    return rowCount === 1;
  } catch {
    return false;
  } finally {
    await pool.end();
  }
}

type Send = (text: string, parameters?: readonly unknown[]) => Promise<pg.QueryResult>;

/** Behind a pooler a setting lasts for one transaction. So each transaction sets the limits, and a lone write gets one. */
function withLimitsInTransactions(send: Send): Send {
  let isInTransaction = false;
  return async (text, parameters) => {
    if (text === 'begin') {
      isInTransaction = true;
      return send(BEGIN_WITH_LIMITS);
    }
    if (isInTransaction || text.startsWith('select')) return send(text, parameters);
    await send(BEGIN_WITH_LIMITS);
    // After a failed statement, PostgreSQL takes `commit` as a rollback.
    return send(text, parameters).finally(() => send('commit'));
  };
}

/** Borrows a connection for one query or one transaction. */
async function borrow(pool: pg.Pool, isBehindPooler: boolean): Promise<PostgresPoolClient> {
  const client = await pool.connect().catch(throwFromDriver);
  // pg's own `query_timeout` would leave the silent connection in the pool, to hang every later query too.
  const hangUp = setTimeout(() => client.end(), HANG_UP_AFTER_MS);
  const sendPlainly: Send = (text, parameters = []) => client.query(text, [...parameters]).catch(throwFromDriver);
  const send = isBehindPooler ? withLimitsInTransactions(sendPlainly) : sendPlainly;

  function query<Row>(text: string, parameters: readonly unknown[]): Promise<PostgresQueryResult<Row>>;
  function query<Row>(cursor: PostgresCursor<Row>): PostgresCursor<Row>;
  function query(text: unknown, parameters?: readonly unknown[]): unknown {
    if (typeof text !== 'string') throw new TypeError('Cursors are not supported');
    return send(text, parameters);
  }
  return {
    query,
    release(isBroken) {
      clearTimeout(hangUp);
      client.release(isBroken);
    },
  };
}

/** Leaves the transaction and the lock to `migrateInTransaction`. Kysely's lock needs a session, which a pooler does not keep. */
class UnlockedAdapter extends PostgresAdapter {
  override get supportsTransactionalDdl(): boolean {
    return false;
  }
  override async acquireMigrationLock(): Promise<void> {}
  override async releaseMigrationLock(): Promise<void> {}
}

class UnlockedDialect extends PostgresDialect {
  override createAdapter(): DialectAdapter {
    return new UnlockedAdapter();
  }
}

async function migrateInTransaction(connection: Database): Promise<void> {
  await sql`begin`.execute(connection);
  await sql`select pg_advisory_xact_lock(${sql.lit(MIGRATION_LOCK)})`.execute(connection);
  await migrate(connection);
  await sql`commit`.execute(connection);
}

/** Has no time limits: a migration or a restore may take long, or wait for another process that is running one. */
export async function openUnlimitedPostgres(url: string): Promise<Database> {
  const db = new Kysely<Tables>({ dialect: new UnlockedDialect({ pool: createPool(url) }) });
  try {
    if ((await ageOf(db)) !== 'current') await db.connection().execute(migrateInTransaction);
    return db;
  } catch (error) {
    // Hanging up also rolls back a migration that failed.
    await db.destroy();
    throw error;
  }
}

/** For work that a member waits on. */
export async function openPostgres(url: string): Promise<Database> {
  await (await openUnlimitedPostgres(url)).destroy();
  const isBehindPooler = !(await takesLimits(url));
  const pool = createPool(url, isBehindPooler ? {} : SERVER_LIMITS);
  const dialect = new PostgresDialect({ pool: { connect: () => borrow(pool, isBehindPooler), end: () => pool.end() } });
  return new Kysely<Tables>({ dialect });
}
