import { performance } from 'node:perf_hooks';
import { type Compilable, type CompiledQuery, Kysely, type QueryResult, SqliteDialect, sql } from 'kysely';
import { getOrCompute } from '../lib/collections.js';
import { StartupError } from '../lib/startup-error.js';
import { newId } from './ids.js';
import type { Database } from './schema.js';
import { openSqlite } from './sqlite.js';
import { StoreUnavailable } from './unavailable.js';

/** An outage is thrown as `StoreUnavailable`. Any other error, such as a broken constraint, is a bug and stays as it is. */
export interface Store {
  readonly db: Database;

  /**
   * Commits all of the work, or none of it if it throws. Use the inner store: the outer one would wait for this
   * transaction to end. Transactions with the same `lock` take turns. On SQLite every other query waits too, so await
   * nothing but queries.
   */
  transaction<Result>(work: (inner: Store) => Promise<Result>, lock?: string): Promise<Result>;
  /** Gives up on a read while there is still time to answer without it. Never for a write, which might yet land. */
  withDeadline<Result>(reading: Promise<Result>): Promise<Result>;
  /** Whether the data is in a SQLite file. */
  readonly isSqlite: boolean;
  close(): Promise<void>;
}

export interface Location {
  readonly dataDir: string;
  /** PostgreSQL's address. With it, `dataDir` is not used. */
  readonly databaseUrl?: string | undefined;
}

/** Less than the responder waits before it defers, since a form cannot be opened after that. */
const READ_DEADLINE_MS = 1000;

/** Time in which this process was busy does not count: it could not have read the answer. */
function withDeadline<Result>(reading: Promise<Result>): Promise<Result> {
  const { nodeTiming } = performance;
  const deadline = nodeTiming.idleTime + READ_DEADLINE_MS;
  return new Promise((resolve, reject) => {
    function check(): void {
      const left = deadline - nodeTiming.idleTime;
      if (left > 0) timer = setTimeout(check, left);
      else reject(new StoreUnavailable('The database took too long'));
    }
    let timer = setTimeout(check, READ_DEADLINE_MS);
    reading.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** The same store for someone who has just waited for it in vain: every query fails at once. */
export function failingFast(store: Store): Store {
  const database = () => Promise.reject(new StoreUnavailable('The database did not answer a moment ago'));
  return storeOn(new Kysely({ dialect: new SqliteDialect({ database }) }), store.isSqlite);
}

function storeOn(db: Database, isSqlite: boolean): Store {
  return {
    db,

    transaction(work, lock) {
      async function within(transaction: Database) {
        if (lock && !isSqlite) await sql`select pg_advisory_xact_lock(hashtext(${lock}))`.execute(transaction);
        return work(storeOn(transaction, isSqlite));
      }
      return db.isTransaction ? within(db) : db.transaction().execute(within);
    },
    // SQLite runs in this process, so it has answered before any timer could fire.
    withDeadline: isSqlite ? (reading) => reading : withDeadline,
    isSqlite,
    close: () => db.destroy(),
  };
}

/**
 * For the few queries on the way to every reply, where building the SQL costs more than running it. The query is built
 * once with dummy values, and is then run with real ones in the same order.
 */
export function precompiled<Row>(
  build: (db: Database) => Compilable<Row>,
): (store: Store, ...parameters: (string | number)[]) => Promise<QueryResult<Row>> {
  const queries = new WeakMap<Database, CompiledQuery<Row>>();
  return ({ db }, ...parameters) => {
    const query = getOrCompute(queries, db, () => build(db).compile());
    return db.executeQuery<Row>({ query: query.query, queryId: query.queryId, sql: query.sql, parameters });
  };
}

/** A read-only file, a standby server and a full disk all open without complaint, and would then save nothing. */
const tryWriting = (store: Store): Promise<void> =>
  store.transaction(async ({ db }) => {
    const id = newId();
    await db.insertInto('drafts').values({ id, user_id: '', data: 'null', used_at: 0 }).execute();
    await db.deleteFrom('drafts').where('id', '=', id).execute();
  });

/** Opens the database, creating its tables or bringing them up to date, and checks that it can be written. */
export async function openStore({ dataDir, databaseUrl }: Location): Promise<Store> {
  const place = databaseUrl ? 'at DATABASE_URL' : `in ${dataDir}`;
  const cannotBe = (what: string) => (error: unknown) => {
    throw StartupError.because(`The database ${place} cannot be ${what}`, error);
  };
  const opening = databaseUrl ? (await import('./postgres.js')).openPostgres(databaseUrl) : openSqlite(dataDir);
  const store = storeOn(await opening.catch(cannotBe('opened')), !databaseUrl);
  await tryWriting(store).catch((error: unknown) => store.close().then(() => cannotBe('written')(error)));
  return store;
}

/** Opens the database for one piece of work. */
export async function withStore<Result>(location: Location, work: (store: Store) => Promise<Result>): Promise<Result> {
  const store = await openStore(location);
  return work(store).finally(() => store.close());
}
