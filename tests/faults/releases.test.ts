import { copyFileSync, readFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { DAY_MS } from '../../src/lib/units.js';
import { restore } from '../../src/store/backup.js';
import { sqlitePath } from '../../src/store/sqlite.js';
import { withStore } from '../../src/store/store.js';
import { colours } from '../../src/views/card.js';
import { startJourney } from '../support/journey.js';
import { engines, envFor } from '../support/postgres.js';
import { replyTo } from '../support/reply.js';

// The fixtures grow old, and a slow test would outlast the wait for the first sweep.
vi.mock('../../src/store/sweep.js', () => ({ keepSweeping() {} }));

const cases = [1, 2, 3].flatMap((release) => engines.map((engine) => [release, engine] as const));

/** A question about a sheet keeps the upload's address, which was on the stand-in that made the fixture. */
async function pointDraftsAt({ db }, url: string) {
  for (const { id, data } of await db
    .selectFrom('drafts')
    .selectAll()
    .where('data', 'like', '%/attachments/%')
    .execute()) {
    const moved = data.replace(/http:[^"]*/, url);
    await db.updateTable('drafts').set({ data: moved }).where('id', '=', id).execute();
  }
}

describe.each(cases)('the database of release %i, on %s', (release, engine) => {
  const folder = `tests/fixtures/release-${release}`;
  const {
    profile,
    plans,
    project,
    files = [],
    upload,
    controls,
  } = JSON.parse(readFileSync(`${folder}/controls.json`, 'utf8'));

  async function openFixture() {
    const env = await envFor(engine);
    const journey = await startJourney({ bot: false, env });
    const location = { dataDir: journey.dataDir, databaseUrl: env.DATABASE_URL };
    if (engine === 'SQLite') copyFileSync(`${folder}/database.db`, sqlitePath(journey.dataDir));
    else await restore(`${folder}/database.db`, location);
    if (upload) await withStore(location, (store) => pointDraftsAt(store, journey.discord.cdn.store(upload).url));
    // The fixture's live boards are in channels that the bot can no longer see.
    journey.discord.rest.failNext({ status: 403, code: 50001, route: /^PATCH \/channels/, times: 1000 });
    await journey.restart();
    return journey;
  }

  /** A message of the member's, for an old control to stand on. */
  const messageOf = (member) => member.run('bonus', { research: '1' });

  test('keeps its plans, projects, places, recipe books, settings and bonuses', async () => {
    const journey = await openFixture();
    const member = journey.member(profile);
    const source = await messageOf(member);
    for (const { id, exported } of plans) {
      expect(JSON.parse(String((await source.use(id)).file('.json')))).toMatchObject(exported);
    }
    if (project)
      expect(JSON.parse((await member.run('project show', { export: 'json' })).file('.json'))).toMatchObject(project);
    for (const { command, text } of files) expect(String((await member.run(...command)).files[0].data)).toBe(text);
    if (release >= 3)
      expect((await member.run('settings xterium')).text).toContain('4 metal = 2 crystal = 1 deuterium');
    expect((await member.run('bonus', { stat: 'metal' })).text).toContain('1,680');
    expect((await member.run('moonchance', { debris: '1M' })).title).toMatch(/\b5%/);
    const neighbour = journey.member({ guildId: profile.guildId });
    expect((await neighbour.run('language', { language: 'auto' })).text).toContain('pelayan');
  });

  test.runIf(engine === 'SQLite')(
    'shows its plans and project while another program keeps it from being written',
    async () => {
      const journey = await openFixture();
      const member = journey.member(profile);
      const source = await messageOf(member);
      const showProject = () => member.run('project show', { export: 'json', private: true });
      // A project of format 2 must be written once, when it is first opened.
      if (project) await showProject();
      const other = new Sqlite(sqlitePath(journey.dataDir));
      onTestFinished(() => void other.close());
      for (const table of ['plans', 'projects']) other.exec(`update ${table} set used_at = ${Date.now() - 2 * DAY_MS}`);
      other.exec('begin exclusive');
      const [{ id, exported }] = plans;
      expect(JSON.parse(String((await source.use(id)).file('.json')))).toMatchObject(exported);
      if (project) expect(JSON.parse((await showProject()).file('.json'))).toMatchObject(project);
    },
  );

  test.runIf(release === 2)(
    'gives back the claim that an old delivery had worked off, when that is undone',
    async () => {
      const member = (await openFixture()).member(profile);
      expect((await member.run('project list')).text).toMatch(/155\*\* Raw Iron.*% gathered/s);
      await member.run('project undo');
      const after = JSON.parse((await member.run('project show', { export: 'json' })).file('.json')).project;
      expect(after).toMatchObject({ claims: [{ item: 'raw_iron', count: 200 }], deliveries: [], stock: [] });
    },
  );

  test('every kind of button, menu and form in its messages still works', async () => {
    const journey = await openFixture();
    // Erasing comes last, since it takes away what the others need.
    const erases = ({ id }) => Number(id.startsWith('forget'));
    const refused = [];
    for (const control of controls.toSorted((a, b) => erases(a) - erases(b))) {
      const { id, values, modal, fields, isFromMessage } = control;
      const member = journey.member(control.profile ?? profile);
      const source = await messageOf(member);
      const answer = await (modal
        ? replyTo(journey.discord, member, member.submit(modal, fields, isFromMessage ? source.message : undefined))
        : source.use(id, values));
      if (answer.kind !== 'update' && answer.embeds[0]?.color === colours.refusal)
        refused.push(`${id}: ${answer.text}`);
    }
    expect(refused).toEqual([]);
    // A corrected form first tries the token of its message, which has long expired.
    expect(journey.refusals.splice(0).filter((refusal) => !refusal.startsWith('50027'))).toEqual([]);
  });
});
