import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { erase } from '../../src/store/erase.js';
import { sqlitePath } from '../../src/store/sqlite.js';
import { openStore } from '../../src/store/store.js';
import { sweep } from '../../src/store/sweep.js';
import { freshFolder, storeAt } from '../support/postgres.js';

/** Fills every table that the migrations make, so a table that `erase` does not know fails here. */
async function filledStore() {
  const dataDir = mkdtempSync(join(tmpdir(), 'quartermaster-'));
  const store = await openStore({ dataDir });
  onTestFinished(async () => {
    await store.close();
    rmSync(dataDir, { recursive: true });
  });
  const tables = await store.db.introspection.getTables();
  for (const { name, columns } of tables) {
    const rows = ['ann', 'bob', 'north', 'south'].map((owner, at) => {
      const ids = { owner_id: owner, user_id: at % 2 ? 'bob' : 'ann', guild_id: at < 2 ? 'north' : 'south' };
      return Object.fromEntries(columns.map((column) => [column.name, ids[column.name] ?? at]));
    });
    await store.db.insertInto(name).values(rows).execute();
  }
  const rows = async () =>
    (await Promise.all(tables.map(({ name }) => store.db.selectFrom(name).selectAll().execute()))).flat();
  return { store, tables, rows };
}

test.each([
  ['user', 'ann'],
  ['server', 'north'],
])('erasing a %s deletes every row that names them, and no other', async (owner, id) => {
  const { store, rows } = await filledStore();
  // A project that loses a member counts that as a change, and so does its board.
  const contents = async () => (await rows()).map(({ revision: _, changes: __, used_at: ___, ...row }) => row);
  const before = await contents();
  await erase(store, owner, id);
  expect(await contents()).toEqual(before.filter((row) => !Object.values(row).includes(id)));
});

test('erasing a user deletes others’ drafts that name them', async () => {
  const store = await storeAt({ dataDir: freshFolder() });
  const [ann, bob] = ['400000000000000001', '400000000000000002'];
  const split = (id) => ({ id, user_id: 'cy', data: JSON.stringify({ members: [{ id, name: 'Name' }] }), used_at: 0 });
  await store.db.insertInto('drafts').values([ann, bob].map(split)).execute();
  await erase(store, 'user', ann);
  expect(await store.db.selectFrom('drafts').select('id').execute()).toEqual([{ id: bob }]);
});

test('the docs name every table', async () => {
  const page = readFileSync('docs/privacy.md', 'utf8');
  for (const { name } of (await filledStore()).tables) expect(page).toContain(`\`${name}\``);
});

/** Rows of 40 members that grow and shrink, which makes SQLite move them between pages. */
async function wornFile() {
  const dataDir = freshFolder();
  const store = await storeAt({ dataDir });
  const members = Array.from({ length: 40 }, (_, at) => `member-${at}-id`);
  await store.transaction(async ({ db }) => {
    for (let at = 0; at < 2000; at++) {
      const user_id = members[(at * 7) % 40];
      await db
        .insertInto('drafts')
        .values({ id: `${at}`, user_id, data: '', used_at: Date.now() })
        .execute();
      const data = 'x'.repeat((at * 613) % 1400);
      await db
        .updateTable('drafts')
        .set({ data })
        .where('id', '=', `${(at * at) % (at + 1 + (at >> 1))}`)
        .execute();
    }
  });
  function onDisk() {
    const bytes = Buffer.concat(readdirSync(dataDir).map((name) => readFileSync(join(dataDir, name))));
    return members.filter((id) => bytes.includes(id));
  }
  return { dataDir, store, members, onDisk };
}

test('an erased id is nowhere in the file or its log', async () => {
  const { store, members, onDisk } = await wornFile();
  for (const [at, id] of members.slice(0, 10).entries()) {
    await erase(store, 'user', id);
    expect(onDisk()).toEqual(members.slice(at + 1));
  }
});

test('while a backup reads, the rows go at once and their bytes at the next sweep', async () => {
  const { dataDir, store, members, onDisk } = await wornFile();
  const backup = new Sqlite(sqlitePath(dataDir));
  backup.exec('begin; select * from drafts');
  await erase(store, 'user', members[0]);
  const rows = await store.db.selectFrom('drafts').selectAll().where('user_id', '=', members[0]).execute();
  expect(rows).toEqual([]);
  backup.close();
  await sweep(store, Date.now());
  expect(onDisk()).toEqual(members.slice(1));
});

test('the first sweep clears the bytes of rows that release 1 erased', async () => {
  const { dataDir, store, members, onDisk } = await wornFile();
  const release1 = new Sqlite(sqlitePath(dataDir));
  release1.prepare('delete from drafts where user_id = ?').run(members[0]);
  release1.close();
  expect(onDisk()).toEqual(members);
  await sweep(store, Date.now());
  expect(onDisk()).toEqual(members.slice(1));
});
