import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { commands } from '../../commands/index.js';
import { reply } from '../../src/bot/answer.js';
import { sqlitePath } from '../../src/store/sqlite.js';
import type { Store } from '../../src/store/store.js';
import { createProbe, withButton } from '../bot/probe.js';
import { type Journey, startJourney } from '../support/journey.js';
import { connectTo, freshPostgres, hasPostgres, startRelay } from '../support/postgres.js';
import { pickBamboo, planSticks, shoppingOf, storedShopping } from './sticks.js';

const quiet = { LOG_LEVEL: 'silent' };
const SAVE_BONUS = { stat: 'metal', research: '40', general: '20', save: true };

/** The calculators answer and say what was not saved. Afterwards nothing of it is there, and saving works again. */
async function expectToGetBy(journey: Journey, breakIt: () => unknown, mendIt: () => unknown) {
  const member = journey.member();
  const before = await planSticks(member);
  await breakIt();
  const [plan, bonus, moon, pick, language, form, choices] = await Promise.all([
    planSticks(member),
    member.run('bonus', SAVE_BONUS),
    member.run('moonchance', { debris: '15,500' }),
    pickBamboo(before),
    member.run('language', { language: 'id' }),
    member.run('build'),
    member.suggest('craft', 'item', 'pist'),
  ]);
  expect([shoppingOf(plan), plan.selects]).toEqual([['oak_log'], []]);
  expect(plan.text).toContain('was not saved');
  expect(bonus.title).toContain('×1.68');
  expect(bonus.text).toContain('Not saved');
  expect(moon.title).toContain('15%');
  for (const answer of [pick, language]) {
    expect(answer).toMatchObject({ private: true, text: expect.stringContaining('cannot reach my database') });
  }
  expect(form.kind).toBe('modal');
  expect(choices).toContainEqual({ name: 'Piston', value: 'piston' });

  await mendIt();
  await expect.poll(async () => (await planSticks(member)).text, { timeout: 30_000 }).not.toContain('database');
  expect(await storedShopping(before)).toEqual(['oak_log']);
  expect(await storedShopping(await pickBamboo(before))).toEqual(['bamboo']);
  expect((await member.run('bonus', SAVE_BONUS)).text).toContain('Saved.');
}

describe('SQLite', () => {
  test('locked by another program', async () => {
    const journey = await startJourney({ env: quiet });
    const other = new Sqlite(sqlitePath(journey.dataDir));
    onTestFinished(() => void other.close());
    await expectToGetBy(
      journey,
      () => other.exec('begin exclusive'),
      () => other.exec('rollback'),
    );
  });

  test('full', async () => {
    const probe = createProbe();
    const journey = await startJourney({ env: quiet, commands: [...commands, probe.command] });
    let store: Store;
    probe.next((context) => {
      store = context.store;
      return reply(withButton('got it'));
    });
    const member = journey.member();
    await member.run('probe');
    const limitPages = (pages: number) => sql.raw(`pragma max_page_count = ${pages}`).execute(store.db);
    const before = await planSticks(member);
    // A long stock needs new pages, which is when SQLite finds that there are none.
    const options = { item: 'piston', have: '1 dirt, '.repeat(500) };

    // Migrations leave free pages behind.
    await sql`vacuum`.execute(store.db);
    await limitPages(1);
    const unsaved = await member.run('craft', options);
    expect(unsaved.text).toMatch(/was not saved[\s\S]*Piston/);
    expect(await storedShopping(before)).toEqual(['oak_log']);
    await limitPages(1_000_000);
    expect((await member.run('craft', options)).selects).not.toEqual([]);
  });
});

describe.runIf(hasPostgres)('PostgreSQL', () => {
  test.each(['cut', 'silence'] as const)('out of reach: %s', async (fault) => {
    const relay = await startRelay(await freshPostgres());
    const journey = await startJourney({ env: { ...quiet, DATABASE_URL: relay.url } });
    await expectToGetBy(journey, relay[fault], relay.mend);
  });

  test('locked by another program', async () => {
    const url = await freshPostgres();
    const journey = await startJourney({ env: { ...quiet, DATABASE_URL: url } });
    const other = await connectTo(url);
    const lock = 'begin; lock plans, settings, member_bonuses in exclusive mode';
    await expectToGetBy(
      journey,
      () => other.query(lock),
      () => other.query('rollback'),
    );
  });

  test('ending the bot’s connections and taking no more writes', async () => {
    const url = await freshPostgres();
    const journey = await startJourney({ env: { ...quiet, DATABASE_URL: url } });
    const other = await connectTo(url);
    async function readOnly(isOn: boolean) {
      await other.query(`alter database ${other.database} set default_transaction_read_only = ${isOn}`);
      await other.query(`select pg_terminate_backend(pid, 5000) from pg_stat_activity
        where datname = current_database() and application_name = 'quartermaster'`);
    }
    await expectToGetBy(
      journey,
      () => readOnly(true),
      () => readOnly(false),
    );
  });
});
