import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { DAY_MS } from '../../src/lib/units.js';
import { newId } from '../../src/playground/discord/ids.js';
import { backUp, restore } from '../../src/store/backup.js';
import { MAX_OPEN_PROJECTS } from '../../src/store/projects.js';
import { sqlitePath } from '../../src/store/sqlite.js';
import { sweep } from '../../src/store/sweep.js';
import { startJourney, useJourney } from '../support/journey.js';
import { engines, envFor, freshFolder, storeAt } from '../support/postgres.js';

const shared = useJourney();

/** A new server's project of 64 hoppers: 320 raw iron and 128 logs. */
async function sorter(journey = shared, list = '64 hoppers') {
  const guildId = newId();
  const member = (profile = {}) => journey.member({ guildId, ...profile });
  const [owner, ann, bob] = [member(), member(), member()];
  const board = await owner.run('project start', { name: 'Sorter', list });
  async function state() {
    const { shopping, project } = JSON.parse(
      (await owner.run('project show', { name: 'sorter', export: 'json' })).file('.json'),
    );
    return { ...project, missing: Object.fromEntries(shopping.map(({ item, count }) => [item, count])) };
  }
  const claims = async () => (await state()).claims.map(({ user, count }) => [user, count]);
  return { member, owner, ann, bob, board, state, claims };
}

const bring = (member, items) => member.run('project deliver', { items });
const refusedWith = (text) => ({ private: true, text: expect.stringContaining(text) });

test('a member claims and delivers from the board, which is redrawn, and the channel is told', async () => {
  const { ann, board } = await sorter();
  expect([board.title, board.private]).toEqual(['Sorter: 0%', false]);
  const claimForm = await board.pick('Raw Iron', { by: ann, menu: 0 });
  expect([claimForm.modal.title, claimForm.modal.components[0].component.value]).toEqual(['Claim: Raw Iron', '320']);
  const claimed = await claimForm.submit({ amount: '3 stacks' });
  expect(claimed).toMatchObject({
    kind: 'update',
    text: expect.stringContaining(`**320** Raw Iron · <@${ann.user.id}>`),
  });

  const delivered = await (await claimed.pick('Raw Iron', { menu: 1 })).submit();
  expect([delivered.message.id, delivered.title]).toEqual([board.message.id, 'Sorter: 42.9%']);
  expect(await delivered.next()).toMatchObject({
    private: false,
    text: expect.stringMatching(/192 Raw Iron\n.*42\.9%.*128 Raw Iron to go/),
  });
});

test('other screens open in private, and the board is brought up to date', async () => {
  const { ann, bob, board } = await sorter();
  await ann.run('project claim', { item: 'logs', amount: '100' });
  await bring(bob, '5 iron blocks');
  const redrawn = await board.click('What can I do?', { by: ann });
  expect([redrawn.kind, redrawn.title]).toEqual(['update', 'Sorter: 10%']);
  const mine = await redrawn.next();
  expect(mine).toMatchObject({
    private: true,
    text: expect.stringMatching(/Your claims\n\*\*100\*\* Oak Log.*\*\*275\*\* Raw Iron.*\*\*28\*\* Oak Log/s),
  });
  expect((await mine.click('Full list')).text).toContain(`0 of 128 · <@${ann.user.id}> 100`);
  expect((await mine.pick('100 Oak Log', { menu: 2 })).text).toContain('None yet');
});

test('a pick of a line that is done brings the board up to date, and says so', async () => {
  const { ann, board } = await sorter();
  await bring(ann, '320 raw iron');
  const redrawn = await board.pick('Raw Iron', { menu: 0 });
  expect([redrawn.title, await redrawn.next()]).toMatchObject(['Sorter: 71.4%', refusedWith('no longer missing')]);
});

test('the board keeps its language, whoever clicks', async () => {
  const { member, board } = await sorter();
  expect((await board.click('Refresh', { by: member({ locale: 'id' }) })).text).toContain('Raw Iron');
});

test('claims are worked off in any form, shrink from the newest, and come back with an undo', async () => {
  const { owner, ann, bob, claims } = await sorter();
  await ann.run('project claim', { item: 'raw iron', amount: '200' });
  await bob.run('project claim', { item: 'raw iron' });
  expect(await owner.run('project claim', { item: 'raw iron' })).toMatchObject(refusedWith('claimed already'));
  await bring(ann, '10 iron blocks');
  await bring(owner, '4 hoppers');
  expect(await claims()).toEqual([
    [ann.user.id, 110],
    [bob.user.id, 100],
  ]);
  await ann.run('project undo');
  await bob.run('project release', { item: 'raw iron' });
  expect(await claims()).toEqual([[ann.user.id, 200]]);
});

test('surplus is kept and shown, and what has no use is named and not counted', async () => {
  const { ann, state } = await sorter();
  const { text } = await bring(ann, '330 raw iron, 3 diamonds, 5 zzqx, 8 coal');
  expect(text).toMatch(/Surplus: 10 Raw Iron\n.*no use for it: 3 Diamond\n.*“5 zzqx”/);
  const refused = await bring(ann, '3 diamonds, 5 raw irno');
  expect(refused).toMatchObject(refusedWith('no use for Diamond.\n“5 raw irno”. Did you mean Raw Iron?'));
  expect((await state()).deliveries.map(({ item }) => item)).toEqual(['raw_iron', 'coal']);
  expect(
    (await ann.run('project upload', { file: { name: 'chest.csv', data: 'Item,Count\nSpruce Log,128\n' } })).text,
  ).toContain('100%');
});

test('a claim takes a suggestion’s label, and “all”', async () => {
  const { ann, claims } = await sorter();
  await ann.run('project claim', { item: 'Raw Iron (320)', amount: 'all' });
  expect(await claims()).toEqual([[ann.user.id, 320]]);
});

test('a new board, a delivery and an update say how their lists were read', async () => {
  const { owner, board } = await sorter(shared, '20 logs, 8 bricks');
  expect(board.text).toMatch(/ℹ️ .*“logs”.*Oak Log.*\nℹ️ “Bricks” is read as the block/);
  expect((await bring(owner, '2 bricks')).text).toContain('is read as the block');
  expect((await board.click('Refresh')).text).not.toContain('ℹ️');
  expect((await owner.run('project update', { list: '5 wool' })).text).toMatch(/ℹ️ .*“wool”.*White Wool/);
});

test.each([
  'Item,Count\nRaw Iron,20\nOak Log,28',
  '| Item | Count |\n|---|---|\n| Raw Iron | 20 |\n| Oak Log | 28 |',
  '```\n20-30 raw iron\n28 logs\n```',
])('a delivery is pasted as any list is: %j', async (items) => {
  const { board, state } = await sorter();
  const told = await (await (await board.click('Deliver…')).submit({ items })).next();
  expect(told.text).not.toContain('⚠️');
  expect((await state()).missing).toEqual({ raw_iron: 300, oak_log: 100 });
});

test('a form that is sent twice counts once', async () => {
  const { ann, board, state } = await sorter();
  const form = await board.click('Deliver…', { by: ann });
  const answers = await Promise.all([form.submit({ items: '20 raw iron' }), form.submit({ items: '20 raw iron' })]);
  expect(answers.filter((answer) => answer.text.includes('counted already'))).toHaveLength(1);
  expect((await state()).missing.raw_iron).toBe(300);
});

test('members undo their own entries, and the owner or a manager anyone’s, once', async () => {
  const { member, owner, ann, bob, board, state } = await sorter();
  const line = await bring(ann, '30 raw iron');
  await bring(bob, '10 oak logs');
  expect(await line.click('Undo', { by: bob })).toMatchObject(refusedWith('Only whoever brought it'));
  const ledger = await (await board.click('Ledger', { by: bob })).next();
  expect(ledger.text).toContain(`**75%** <@${ann.user.id}> · 1 delivery`);
  expect(ledger.selects[0].options.map(({ label }) => label)).toEqual(['#2 10 Oak Log']);

  await (await (await board.click('Ledger', { by: member({ manager: true }) })).next()).pick('#2');
  expect((await line.click('Undo', { by: owner })).text).toContain('took back 30 Raw Iron');
  await bring(ann, '1 raw iron');
  expect(await line.click('Undo')).toMatchObject(refusedWith('taken back already'));
  expect((await state()).missing).toEqual({ raw_iron: 319, oak_log: 128 });
});

test('those in charge change recipes, rows and the list, and the deliveries stay', async () => {
  const { owner, ann, board, state } = await sorter();
  await bring(ann, '20 iron ingots');
  await ann.run('project claim', { item: 'oak log' });
  const looked = await (await board.click('Plan', { by: ann })).next();
  expect((await looked.click('Steps')).text).toContain('300 Raw Iron');
  expect(await looked.pick('Gather Iron Ingot')).toMatchObject(refusedWith('Manage Server'));

  const picked = await (await (await board.click('Plan', { by: owner })).next()).pick('Gather Iron Ingot');
  expect((await picked.next()).text).toContain('Iron Ingot 0 → **300**');
  const edited = await (await picked.click('Edit')).submit({ changes: '32 hoppers' });
  expect((await edited.next()).text).toMatch(
    new RegExp(`shrank with it: <@${ann.user.id}>.*Hopper 64 → \\*\\*32`, 's'),
  );

  expect(await ann.run('project update', { times: '2' })).toMatchObject(refusedWith('Manage Server'));
  await owner.run('project update', { file: { name: 'new.csv', data: 'Item,Total\nHopper,10\nGlass,3\n' } });
  expect(await state()).toMatchObject({ missing: { iron_ingot: 30, oak_log: 20, sand: 3 }, claims: [{ count: 20 }] });
});

test('a plan becomes a project with its picks and the server’s farms, and not its owner’s', async () => {
  const guildId = newId();
  const [manager, member] = [shared.member({ guildId, manager: true }), shared.member({ guildId })];
  await manager.run('farms', { add: 'iron ingots', server: true });
  await member.run('farms', { add: 'string, sticks' });
  const picked = await (await member.run('craft', { item: 'hopper', have: '2 iron ingots' })).pick('Gather Chest');
  const board = await (await (await picked.click('More')).click('Project…')).submit({ name: 'Plan' });
  expect([board.private, board.text]).toEqual([
    false,
    expect.stringMatching(/\*\*5\*\* Iron Ingot 🌾\n.*\*\*1\*\* Chest/),
  ]);
  expect((await member.run('project start', { name: 'Own', list: '4 torches' })).text).toContain('Oak Log');
});

test('names are unique in any case, autocomplete, and must be given once there are two', async () => {
  const { owner } = await sorter();
  expect(await owner.run('project start', { name: ' SORTER', list: '1 dirt' })).toMatchObject(refusedWith('already'));
  await (await owner.run('project start', { name: '**Tower**' })).submit({ list: '1 dirt' });
  expect(await owner.suggest('project show', 'name', 'tow')).toMatchObject([{ value: '**Tower**' }]);
  expect(await owner.suggest('project claim', 'item', 'ir', { name: 'sorter' })).toMatchObject([
    { name: 'Raw Iron (320)' },
  ]);
  expect(await bring(owner, '1 dirt')).toMatchObject(refusedWith('Say which project'));
  expect((await owner.run('project list')).text).toContain('**\\*\\*Tower\\*\\*** · 0%');
});

test('no other server sees a project, and a DM has none', async () => {
  const { board } = await sorter();
  expect(await board.click('Refresh', { by: shared.member({ guildId: newId() }) })).toMatchObject(
    refusedWith('erased'),
  );
  expect(await shared.member({ guildId: null }).run('project list')).toMatchObject(refusedWith('only in a server'));
});

test('a big board fits a phone, its full list reaches every line, and the CSV has claims and deliveries', async () => {
  const ores =
    'coal, diamond, emerald, redstone, quartz, sand, gravel, dirt, flint, bone, string, feather, kelp, vine, apple';
  const list = `${ores}, wheat, bamboo, cactus, pumpkin, leather, tuff, ice, beef, cod, egg, lily pad`.replaceAll(
    ',',
    ' x99,',
  );
  const { ann, board } = await sorter(shared, list);
  expect(board.text.split('\n').length).toBeLessThanOrEqual(25);
  const lastPage = await (await (await board.click('Full list')).next()).click('▶');
  expect((await lastPage.pick('Lily Pad', { menu: 0 })).modal.title).toBe('Claim: Lily Pad');
  await ann.run('project claim', { item: 'sand', amount: '70' });
  await bring(ann, '5 sand');
  const rows = parse((await ann.run('project show', { export: 'csv' })).file('.csv'), { bom: true, columns: true });
  expect(rows.filter(({ Member }) => Member)).toMatchObject([
    { Section: 'claim', Item: 'Sand', Count: '65', Stacks: '1', Rest: '1' },
    { Section: 'delivery', Count: '5', 'Time (UTC)': expect.stringMatching(/^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$/) },
  ]);
});

test('a server has room for its stated number of open projects', async () => {
  const { owner } = await sorter();
  const start = (at) => owner.run('project start', { name: `P${at}`, list: '1 dirt' });
  for (let at = 1; at < MAX_OPEN_PROJECTS; at++) await start(at);
  expect(await start(0)).toMatchObject(refusedWith('100 open projects'));
  expect((await (await owner.run('project list')).click('▶')).text).toContain('Page 2/5');
});

describe.each(engines)('on %s', (engine) => {
  test('thirty members deliver at once through two processes, and a kill loses nothing', async () => {
    const env = await envFor(engine);
    const first = await startJourney({ bot: false, env });
    const second = await startJourney({ bot: false, env: { ...env, DATA_DIR: first.dataDir } });
    const processes = [await first.spawn(), await second.spawn()];
    const { owner, state } = await sorter(first);
    const members = Array.from({ length: 30 }, (_, at) => (at % 2 ? first : second).member({ guildId: owner.guildId }));
    const answers = await Promise.all(members.map((member) => bring(member, '3 raw iron')));
    await Promise.all(processes.map((child) => child.kill()));
    await first.restart();
    expect(answers.filter((answer) => answer.private)).toEqual([]);
    const { missing, deliveries } = await state();
    expect([missing.raw_iron, new Set(deliveries.map(({ user }) => user)).size]).toEqual([230, 30]);
  });

  test('a forgotten member’s materials stay counted, and their project passes to the managers', async () => {
    const journey = await startJourney({ env: await envFor(engine) });
    const { member, owner, state } = await sorter(journey);
    await owner.run('project claim', { item: 'raw iron' });
    await bring(owner, '20 raw iron');
    await (await owner.run('forget')).click(/erase/i);
    expect(await state()).toMatchObject({ missing: { raw_iron: 300 }, claims: [], deliveries: [{ user: null }] });
    expect(await owner.run('project close')).toMatchObject(refusedWith('Manage Server'));
    expect((await member({ manager: true }).run('project close')).private).toBe(false);
  });

  test('a closed project can be reopened for 30 days, and one in use stays', async () => {
    const env = await envFor(engine);
    const journey = await startJourney({ env });
    const store = await storeAt({ dataDir: journey.dataDir, databaseUrl: env.DATABASE_URL });
    const { owner, ann } = await sorter(journey);
    await bring(ann, '20 raw iron');
    const closed = await owner.run('project close');
    expect(await ann.run('project deliver', { name: 'Sorter', items: '1 chest' })).toMatchObject(
      refusedWith('is closed'),
    );
    await sweep(store, Date.now() + 29 * DAY_MS);
    expect((await closed.click('Reopen')).title).toBe('Sorter: 4.5%');
    await sweep(store, Date.now() + 179 * DAY_MS);
    await owner.run('project close');
    await sweep(store, Date.now() + 31 * DAY_MS);
    expect(await owner.run('project reopen')).toMatchObject(refusedWith('no closed project'));
    expect(await store.run((db) => db.selectFrom('project_entries').selectAll().execute())).toEqual([]);
  });

  test('a backup carries projects', async () => {
    const { ann, owner, state } = await sorter();
    await ann.run('project claim', { item: 'raw iron' });
    await bring(ann, '20 raw iron');
    const file = `${freshFolder()}/backup.sqlite`;
    await backUp(sqlitePath(shared.dataDir), file);
    const env = await envFor(engine);
    const restored = await startJourney({ bot: false, env });
    await restore(file, { dataDir: restored.dataDir, databaseUrl: env.DATABASE_URL });
    await restored.restart();
    const shown = await restored.member({ guildId: owner.guildId }).run('project show', { export: 'json' });
    const { missing: _, ...project } = await state();
    expect(JSON.parse(shown.file('.json')).project).toEqual(project);
  });
});
