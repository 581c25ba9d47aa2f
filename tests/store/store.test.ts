import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import Fraction from 'fraction.js';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { loadBonuses, saveOwn } from '../../src/store/bonuses.js';
import { loadDraft, saveDraft } from '../../src/store/drafts.js';
import { loadSettings, section, updateSettings } from '../../src/store/settings.js';
import { sqlitePath } from '../../src/store/sqlite.js';
import { openStore } from '../../src/store/store.js';
import { StoreUnavailable } from '../../src/store/unavailable.js';
import {
  connectTo,
  engines,
  freshFolder,
  freshLocation,
  freshStore,
  hasPostgres,
  storeAt,
} from '../support/postgres.js';
import { allRows, fillEveryTable } from './rows.js';

const FROM_THE_FUTURE = "insert into kysely_migration values ('999-future', '2099-01-01T00:00:00.000Z')";
const counter = section('counter', z.object({ count: z.number().default(0) }));

describe.each(engines)('on %s', (engine) => {
  test('several stores can set up one new database at once', async () => {
    const location = await freshLocation(engine);
    const stores = await Promise.all([1, 2, 3, 4].map(() => storeAt(location)));
    const id = await saveDraft(stores[0], 'ann', z.string(), 'kept');
    expect(await Promise.all(stores.map((store) => loadDraft(store, id, z.string())))).toEqual(Array(4).fill('kept'));
  });

  test('settings changed at once from two processes all hold', async () => {
    const location = await freshLocation(engine);
    const stores = [await storeAt(location), await storeAt(location)];
    const add = (at: number) => updateSettings(stores[at % 2], 'north', counter, ({ count }) => ({ count: count + 1 }));
    await Promise.all(Array.from({ length: 12 }, (_, at) => add(at)));
    const settings = await loadSettings(stores[0], 'ann', 'north');
    expect([settings.guild(counter), settings.user(counter)]).toEqual([{ count: 12 }, { count: 0 }]);
  });

  test('bonuses saved at once all hold', async () => {
    const store = await freshStore(engine);
    const key = { guildId: 'north', userId: 'ann', stat: 'metal' } as const;
    const fields = ['research', 'senator', 'vip', 'booster'];
    await Promise.all(fields.map((field) => saveOwn(store, key, { [field]: new Fraction(5) }, [])));
    expect(Object.keys((await loadBonuses(store, key)).own).sort()).toEqual(fields.sort());
  });

  test('a draft keeps any text, and is not read as another kind', async () => {
    const store = await freshStore(engine);
    const text = `'); drop table drafts; -- \u0000 \ud800 🌙`;
    const id = await saveDraft(store, 'ann', z.string(), text);
    expect(await loadDraft(store, id, z.string())).toBe(text);
    expect(await loadDraft(store, id, z.number())).toBeUndefined();
    expect(await loadDraft(store, 'missing', z.string())).toBeUndefined();
    const { used_at } = await store.db.selectFrom('drafts').selectAll().executeTakeFirstOrThrow();
    expect(used_at).toBeTypeOf('number');
  });

  test('a transaction that throws changes nothing, even through other store functions', async () => {
    const store = await freshStore(engine);
    const refusal = new Error('Not enough');
    const failing = store.transaction(async (inner) => {
      await saveDraft(inner, 'ann', z.string(), 'lost');
      await inner.transaction((innermost) => updateSettings(innermost, 'ann', counter, () => ({ count: 1 })));
      throw refusal;
    });
    await expect(failing).rejects.toBe(refusal);
    expect(await allRows(store)).toEqual([]);
    await store.transaction((inner) => saveDraft(inner, 'ann', z.string(), 'kept'));
    expect(await allRows(store)).toHaveLength(1);
  });

  const row = { owner_id: 'ann', section: 'counter', data: '{}' };
  test.each([
    ['a broken constraint', (db) => db.insertInto('settings').values([row, row]).execute()],
    ['a missing column', (db) => db.selectFrom('settings').select('nothing').execute()],
    ['a missing row', (db) => db.selectFrom('settings').selectAll().executeTakeFirstOrThrow()],
    ['a slip in the code', async (db) => db.nothing()],
  ])('%s is a bug, not an outage', async (_what, queries) => {
    const store = await freshStore(engine);
    for (const failing of [() => queries(store.db), () => store.transaction(({ db }) => queries(db))]) {
      await expect(failing()).rejects.toSatisfy((error) => !(error instanceof StoreUnavailable));
    }
  });

  test('a database from a newer release is refused, and keeps its rows', async () => {
    const location = await freshLocation(engine);
    const store = await storeAt(location);
    await fillEveryTable(store, 3);
    await sql.raw(FROM_THE_FUTURE).execute(store.db);
    const before = await allRows(store);
    await expect(openStore(location)).rejects.toThrow(/^The database is from a newer release/);
    expect(await allRows(store)).toEqual(before);
  });
});

/** The `-shm` file is SQLite's index of the log, which any reader rebuilds. */
const filesIn = (folder: string) =>
  readdirSync(folder)
    .filter((name) => !name.endsWith('-shm'))
    .map((name) => [name, readFileSync(join(folder, name)).toString('base64')]);

test.each(['stopped', 'killed', 'restored'])(
  'the file of a newer release, %s, stays the same byte for byte',
  async (how) => {
    const [newer, dataDir] = [freshFolder(), freshFolder()];
    await (await openStore({ dataDir: newer })).close();
    const file = new Sqlite(sqlitePath(newer));
    file.exec(FROM_THE_FUTURE);
    if (how === 'restored') file.pragma('journal_mode = DELETE');
    if (how !== 'killed') file.close();
    for (const name of readdirSync(newer)) copyFileSync(join(newer, name), join(dataDir, name));
    file.close();

    const before = filesIn(dataDir);
    expect(before).toHaveLength(how === 'killed' ? 2 : 1);
    await expect(openStore({ dataDir })).rejects.toThrow('newer release');
    expect(filesIn(dataDir)).toEqual(before);
  },
);

test('a file that is no database is refused and kept', async () => {
  const dataDir = freshFolder();
  writeFileSync(sqlitePath(dataDir), 'Shopping: milk, eggs');
  await expect(openStore({ dataDir })).rejects.toThrow(
    `The database in ${dataDir} cannot be opened: file is not a database.`,
  );
  expect(readFileSync(sqlitePath(dataDir), 'utf8')).toBe('Shopping: milk, eggs');
});

test('a migration that fails halfway leaves nothing behind', async () => {
  const dataDir = freshFolder();
  const file = new Sqlite(sqlitePath(dataDir));
  file.exec('create table settings (in_the_way)');
  await expect(openStore({ dataDir })).rejects.toThrow('already exists');
  expect(file.prepare('select name from sqlite_master').pluck().all()).toEqual(['settings']);
  file.close();
});

test('once a write has waited for a lock in vain, the next ones do not wait', async () => {
  const dataDir = freshFolder();
  const store = await storeAt({ dataDir });
  const wait = async () => (await sql`pragma busy_timeout`.execute(store.db)).rows[0].timeout;
  const other = new Sqlite(sqlitePath(dataDir));
  other.exec('begin immediate');
  await expect(saveDraft(store, 'ann', z.string(), 'lost')).rejects.toThrow(StoreUnavailable);
  other.close();
  expect(await wait()).toBe(0);
  await expect.poll(wait).toBeGreaterThan(0);
});

test('a file that can be read but not written is an error at the start', async () => {
  const dataDir = freshFolder();
  await (await openStore({ dataDir })).close();
  // Permissions do not bind root. This byte of the header makes SQLite treat the file as read-only for anyone.
  writeFileSync(sqlitePath(dataDir), readFileSync(sqlitePath(dataDir)).fill(3, 18, 19));
  await expect(openStore({ dataDir })).rejects.toThrow(/cannot be \w+: attempt to write a readonly database/);
});

test.runIf(hasPostgres)('a read-only PostgreSQL is an error at the start', async () => {
  const location = await freshLocation('PostgreSQL');
  await (await openStore(location)).close();
  const other = await connectTo(location.databaseUrl);
  await other.query(`alter database ${other.database} set default_transaction_read_only = true`);
  await expect(openStore(location)).rejects.toThrow(
    'The database at DATABASE_URL cannot be written: cannot execute INSERT in a read-only transaction.',
  );
});

test.runIf(hasPostgres)('a read is not given up for the time that this process was busy', async () => {
  const store = await freshStore('PostgreSQL');
  const twoQueries = store.withDeadline(loadDraft(store, 'a', z.string()).then(() => loadSettings(store, 'ann', null)));
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1200);
  expect((await twoQueries).areStored).toBe(true);
});
