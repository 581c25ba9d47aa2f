import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { loadDraft, saveDraft } from '../../src/store/drafts.js';
import { StoreUnavailable } from '../../src/store/unavailable.js';
import { connectTo, freshPostgres, storeAt } from '../support/postgres.js';
import { hasPgBouncer, startPgBouncer } from '../support/programs.js';

describe.runIf(hasPgBouncer).each([
  ['that refuses start-up parameters', ''],
  ['that drops them', 'ignore_startup_parameters = lock_timeout,statement_timeout,idle_in_transaction_session_timeout'],
])('behind a PgBouncer %s', (_kind, settings) => {
  async function setUp() {
    const direct = await freshPostgres();
    return { direct, location: { dataDir: '', databaseUrl: await startPgBouncer(direct, settings) } };
  }

  test('several processes set up the tables and save, and leave no lock or setting behind', async () => {
    const { direct, location } = await setUp();
    const stores = await Promise.all([1, 2, 3, 4].map(() => storeAt(location)));
    const ids = await Promise.all(stores.map((store, at) => saveDraft(store, 'ann', z.number(), at)));
    expect(await Promise.all(ids.map((id) => loadDraft(stores[0], id, z.number())))).toEqual([0, 1, 2, 3]);

    const locks = `select from pg_locks join pg_database on database = oid
      where locktype = 'advisory' and datname = current_database()`;
    expect((await (await connectTo(direct)).query(locks)).rowCount).toBe(0);
    const limit = ({ db }) =>
      sql`select current_setting('lock_timeout') as ms`.execute(db).then(({ rows }) => rows[0].ms);
    expect([await stores[0].transaction(limit), await limit(stores[0])]).toEqual(['1s', '0']);
  });

  test('a write that meets a lock fails, and is not carried out later', async () => {
    const { direct, location } = await setUp();
    const [store, other] = [await storeAt(location), await connectTo(direct)];
    await other.query('begin; lock drafts in exclusive mode');
    const failure = await saveDraft(store, 'ann', z.string(), 'lost').catch((error) => error);
    expect(failure).toBeInstanceOf(StoreUnavailable);
    expect(failure.cause.message).toContain('lock timeout');
    await other.query('rollback');
    await saveDraft(store, 'ann', z.string(), 'kept');
    expect((await other.query('select data from drafts')).rows).toEqual([{ data: '"kept"' }]);
  });
});
