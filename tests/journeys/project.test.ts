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
async function sorter(journey = shared, list = '64 hoppers', everyone = {}) {
  const guildId = newId();
  const member = (profile = {}) => journey.member({ guildId, ...everyone, ...profile });
  const [owner, ann, bob] = ['Lea', 'Ann', 'Bob'].map((name) => member({ name }));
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
const shownNow = (board, journey = shared) => journey.discord.messages.find(board.message.id).embeds[0].description;
const soon = (read) => expect.poll(read, { timeout: 15_000 });
const valuesOf = ({ modal }) => modal.components.map(({ component }) => component.value);
const openScreen = async (board, by, label) => (await (await board.click('Full list', { by })).next()).click(label);
const openPlan = async (board, by) => (await openScreen(board, by, 'Plan')).next();
const refusedWith = (text) => ({ private: true, text: expect.stringContaining(text) });

test('a member claims, delivers and makes from the board, which is redrawn, and the channel is told', async () => {
  const { ann, board } = await sorter();
  expect(board).toMatchObject({ title: 'Sorter', private: false, selects: [] });
  const claimed = await (await board.click('Claim…', { by: ann })).submit({ item: 'iron', amount: '3 stacks' });
  expect(claimed).toMatchObject({ kind: 'update', text: expect.stringContaining('**320** Raw Iron · Ann') });

  const form = await claimed.click('Deliver…');
  expect(valuesOf(form)).toEqual(['Raw Iron', '192']);
  expect(await form.submit({ amount: '20 blocks' })).toMatchObject(refusedWith('Raw Iron or Block of Raw Iron'));
  const delivered = await form.submit({ amount: 'all' });
  expect((await delivered.next()).text).toMatch(
    /Ann brought 192 Raw Iron\n.*49% gathered · 0% made\n128 Raw Iron to go/,
  );

  await bring(ann, '10 coal');
  const making = await board.click('Made…', { by: ann });
  expect(valuesOf(making)).toEqual(['Iron Ingot', '80']);
  expect((await (await making.submit()).next()).text).toMatch(/made 80 Iron Ingot\n.*80 Raw Iron, 10 Coal/);
});

test('other screens open in private: own claims, ready work, and each claim’s age', async () => {
  const { ann, bob, board } = await sorter();
  await ann.run('project claim', { item: 'logs', amount: '100' });
  await bring(bob, '45 raw iron, 6 coal');
  const mine = await (await board.click('What can I do?', { by: ann })).next();
  expect(mine).toMatchObject({
    private: true,
    text: expect.stringMatching(
      /claims\n\*\*100\*\* Oak Log.*Ready.*\*\*45\*\* Iron Ingot.*\*\*275\*\* Raw Iron.*\*\*28\*\* Oak/s,
    ),
  });
  expect(valuesOf(await mine.click('🔨 Iron Ingot…'))).toEqual(['Iron Ingot', '45']);
  expect((await mine.click('Full list')).text).toMatch(/Ann 100 · <t:\d+:R>/);
  expect((await mine.pick('100 Oak Log')).text).not.toContain('Your claims');
});

test('a public board keeps its language whoever clicks, and a private one is in its reader’s', async () => {
  const { member, board } = await sorter();
  const reader = member({ locale: 'id' });
  expect((await board.click('↻', { by: reader })).text).toContain('gathered');
  expect((await (await reader.run('project show', { private: true })).click('↻')).text).toContain('terkumpul');
  const guest = member({ userInstall: true, externalApps: false });
  expect((await guest.run('project show')).text).toContain('Only you can see this board');
});

test('the newest public board follows every change, with its export, and loses a forgotten member’s name', async () => {
  const { owner, ann, board: older } = await sorter();
  const board = await owner.run('project show', { export: 'json' });
  await ann.run('project claim', { item: 'raw iron' });
  await bring(ann, '20 raw iron');
  await soon(() => shownNow(board)).toContain('**300** Raw Iron · Ann');
  expect(shared.discord.messages.find(board.message.id).attachments).toHaveLength(1);
  expect(shownNow(older)).toContain('**320** Raw Iron');
  await (await ann.run('forget')).click(/erase/i);
  await soon(() => shownNow(board)).not.toContain('Ann');
});

test('claims are worked off in any form, shrink from the newest, and come back with an undo', async () => {
  const { owner, ann, bob, claims } = await sorter();
  await ann.run('project claim', { item: 'raw iron', amount: '200' });
  await bob.run('project claim', { item: 'raw iron' });
  expect(await owner.run('project claim', { item: 'raw iron' })).toMatchObject(refusedWith('claimed already'));
  await bring(ann, '10 iron blocks');
  await bring(owner, '4 hoppers');
  const counts = async () => (await claims()).map(([, count]) => count);
  expect(await counts()).toEqual([110, 100]);
  await ann.run('project undo');
  expect(await counts()).toEqual([200, 100]);
  await owner.run('project undo');
  expect(await counts()).toEqual([200, 120]);
});

test('a delivery and its undo say which claims of other members they have moved', async () => {
  const { ann, bob } = await sorter(shared, '32 glass, 64 hoppers');
  await ann.run('project claim', { item: 'sand' });
  await bob.run('project claim', { item: 'raw iron' });
  const claimLines = ({ text }) => text.match(/✋.*/g);
  expect(claimLines(await bring(bob, '20 raw iron'))).toBeNull();
  expect(claimLines(await bring(bob, '32 glass, 20 raw iron'))).toEqual(['✋ Ann: Sand 32 → **0**']);
  expect(claimLines(await bob.run('project undo'))).toEqual(['✋ Ann: Sand 0 → **32**']);
});

test('a claim that was released stays so when what had shrunk it is undone', async () => {
  const { ann, bob, claims } = await sorter();
  await ann.run('project claim', { item: 'raw iron' });
  await bring(bob, '300 raw iron');
  await ann.run('project release', { item: 'raw iron' });
  await bob.run('project undo');
  expect(await claims()).toEqual([]);
});

test('what a making has used cannot be taken back before it, and what is short is named', async () => {
  const { ann, bob, state } = await sorter();
  await bring(ann, '16 raw iron, 2 coal');
  expect((await bob.run('project made', { items: '24 iron ingots' })).text).toMatch(/8 Raw Iron\n.*1 Coal\n.*deliver/);
  await bob.run('project made', { items: '16 iron ingots' });
  expect(await ann.run('project undo')).toMatchObject(refusedWith('Undo it first'));
  await bob.run('project undo');
  await ann.run('project undo');
  expect((await state()).stock).toEqual([]);
});

test('a delivery that mentions someone else is not credited to its sender', async () => {
  const { owner, ann, state } = await sorter();
  for (const items of [`<@${ann.user.id}> 64 raw iron`, '@Ann 10 raw iron, @Bob 20 raw iron'])
    expect(await bring(owner, items)).toMatchObject(refusedWith('`member`'));
  expect((await state()).deliveries).toEqual([]);

  await bring(ann, `<@${ann.user.id}> 5 raw iron`);
  await owner.run('project deliver', { items: '@Ann 7 raw iron', member: ann });
  expect((await state()).deliveries).toEqual([5, 7].map((count) => ({ user: ann.user.id, item: 'raw_iron', count })));
});

test('a lead acts for a member, pins lines and leaves a note; a member sees all that they owe', async () => {
  const { owner, ann, board } = await sorter();
  const member = ann;
  await owner.run('project claim', { item: 'hoppers', amount: '32', member });
  expect((await owner.run('project deliver', { items: '2 hoppers', member })).text).toContain('(logged by Lea)');
  expect(await ann.run('project note')).toMatchObject(refusedWith('Manage Server'));
  await (await owner.run('project note')).submit({ note: 'Chests at *spawn*', top: 'logs' });
  expect((await board.click('↻')).text).toMatch(/📌 Chests at \\\*spawn.*\*\*124\*\* Oak Log 📌\n.*Coal 🔥/s);
  await owner.run('project start', { name: 'Tower', list: '9 dirt' });
  await ann.run('project claim', { item: 'dirt', name: 'tower' });
  expect((await ann.run('project list')).text).toMatch(/\*\*30\*\* Hopper · Sorter\n.*\*\*9\*\* Dirt · Tower/);
});

test('an update asks before a claim goes, says what it keeps, and can be undone', async () => {
  const { member, owner, ann, claims, state } = await sorter();
  await ann.run('project claim', { item: 'raw iron' });
  await owner.run('project update', { times: '2' });
  const asked = await owner.run('project update', { list: '10 chests' });
  expect(asked).toMatchObject(refusedWith('Ann: Raw Iron 320 → **0**'));
  expect([asked.text.includes('built 2 times'), await claims()]).toEqual([true, [[ann.user.id, 320]]]);
  const told = await (await asked.click('Update anyway')).next();
  expect(await state()).toMatchObject({ missing: { oak_log: 40 }, claims: [] });
  await told.click('Undo');
  expect(await claims()).toEqual([[ann.user.id, 320]]);

  await member({ manager: true }).run('farms', { add: 'iron ingots', server: true });
  await owner.run('project release', { item: 'iron', member: ann });
  expect((await owner.run('project update')).text).toContain('farms');
  for (const addition of [{ list: '+100 glass' }, { list: '10 more glass' }, { times: '+1' }])
    expect(await owner.run('project update', addition)).toMatchObject(refusedWith('reads as an addition'));
  expect((await state()).missing).toEqual({ iron_ingot: 640, oak_log: 256 });
});

test('a difference that is too long for the message is whole in its file', async () => {
  const { owner } = await sorter();
  const list = 'dirt, sand, gravel, flint, bone, string, kelp, vine, apple, ice,'.replaceAll(',', ' x9,');
  expect(String((await owner.run('project update', { list })).file('.txt'))).toMatch(/Hopper 64 → 0.*Ice 0 → 9/s);
});

test('surplus is kept and shown, and what has no use is named and not counted', async () => {
  const { ann, state } = await sorter();
  const { text } = await bring(ann, '330 raw iron, 3 diamonds, 5 zzqx, 8 coal');
  expect(text).toMatch(/Surplus: 10 Raw Iron\n.*no use for it: 3 Diamond\n.*“5 zzqx”/);
  const refused = await bring(ann, '3 diamonds, 5 raw irno');
  expect(refused).toMatchObject(refusedWith('no use for Diamond.\n“5 raw irno”. Did you mean Raw Iron?'));
  expect((await state()).deliveries.map(({ item }) => item)).toEqual(['raw_iron', 'coal']);
  expect(
    (await ann.run('project upload', { file: { name: 'chest.csv', data: 'Item,Count\nSpruce Log,128\nCoal,32' } }))
      .text,
  ).toContain('100% gathered');
});

test('“all” delivers a member’s claims, and an amount beside a list is not guessed at', async () => {
  const { ann, board, state } = await sorter();
  await ann.run('project claim', { item: 'raw iron', amount: '20' });
  await ann.run('project claim', { item: 'logs', amount: '28' });
  const form = await board.click('Deliver…', { by: ann });
  expect(await form.submit({ items: '3 chests' })).toMatchObject(refusedWith('leave the amount empty'));
  await bring(ann, 'all');
  expect(await state()).toMatchObject({ missing: { raw_iron: 300, oak_log: 100 }, claims: [] });
});

test('“all” makes the blocks that a member has claimed, and not their materials', async () => {
  const { ann, bob, state } = await sorter(shared, '32 glass, 64 hoppers');
  expect(await bring(ann, 'all')).toMatchObject(refusedWith('there is no such claim'));
  await bring(bob, '32 sand, 4 coal');
  await ann.run('project claim', { item: 'raw iron' });
  expect(await ann.run('project made', { items: 'all' })).toMatchObject(refusedWith('claimed to make'));
  await ann.run('project claim', { item: 'glass' });
  await ann.run('project made', { items: 'all' });
  expect(await state()).toMatchObject({ stock: [{ item: 'glass', count: 32 }], claims: [{ item: 'raw_iron' }] });
});

test('a claim on a block names those who fetch its materials, and the board says how much of a line is claimed', async () => {
  const { ann, bob, board } = await sorter();
  await ann.run('project claim', { item: 'raw iron', amount: '10' });
  expect((await bob.run('project claim', { item: 'hopper', amount: '1' })).text).toContain('10 Raw Iron (Ann)');
  expect((await board.click('↻')).text).toContain('**320** Raw Iron · Ann (10)');
});

test('the board does not give a member the part of a line that lies under another’s block', async () => {
  const { ann, bob, board } = await sorter();
  await ann.run('project claim', { item: 'hopper', amount: '32' });
  await bob.run('project claim', { item: 'raw iron' });
  expect((await board.click('↻')).text).toContain('**320** Raw Iron · Bob (160)');
});

test('“blocks” of a block are so many, and “all” of an item is its line', async () => {
  const { ann, board, state } = await sorter(shared, '100 cobblestone, 9 dirt');
  await (await board.click('Deliver…')).submit({ items: 'cobblestone', amount: '20 blocks' });
  await bring(ann, 'all the dirt');
  expect((await state()).missing).toEqual({ cobblestone: 80 });
});

test('a claim takes a suggestion’s label, and “all”', async () => {
  const { ann, claims } = await sorter();
  await ann.run('project claim', { item: 'Raw Iron (320)', amount: 'all' });
  expect(await claims()).toEqual([[ann.user.id, 320]]);
});

test.each([
  ['raw iron (64)', 64],
  ['Raw Iron (1,000)', 320],
])('a claim on “%s” takes %i: no more than that count, and no more than is free', async (item, count) => {
  const { ann, claims } = await sorter();
  await ann.run('project claim', { item });
  expect(await claims()).toEqual([[ann.user.id, count]]);
});

test('a new board, a delivery and an update say how their lists were read', async () => {
  const { owner, board } = await sorter(shared, '20 logs, 8 bricks');
  expect(board.text).toMatch(/ℹ️ .*“logs”.*Oak Log.*\nℹ️ “Bricks” is read as the block/);
  expect((await bring(owner, '2 bricks')).text).toContain('is read as the block');
  expect((await board.click('↻')).text).not.toContain('ℹ️');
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

test.each(['Item,Total,Missing,Available\nRaw Iron,320,300,20', 'Item,Needed,Have\nRaw Iron,320,20'])(
  'a sheet delivers what a member has and not what is needed, pasted or as a file: %j',
  async (data) => {
    const { ann, state } = await sorter();
    await bring(ann, data);
    await ann.run('project upload', { file: { name: 'list.csv', data } });
    expect((await state()).deliveries).toMatchObject([{ count: 20 }, { count: 20 }]);
  },
);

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
  const ledger = await openScreen(board, bob, 'Ledger');
  expect(ledger.text).toContain('**92.3%** Ann · **7.7%** Bob');
  expect(ledger.selects[0].options.map(({ label }) => label)).toEqual(['#2 📦 Bob brought 10 Oak Log']);

  await (await openScreen(board, member({ manager: true }), 'Ledger')).pick('#2');
  expect((await line.click('Undo', { by: owner })).text).toMatch(/Lea took this back:\n.*Ann brought 30 Raw Iron/);
  await bring(ann, '1 raw iron');
  expect(await line.click('Undo')).toMatchObject(refusedWith('taken back already'));
  expect((await state()).missing).toEqual({ raw_iron: 319, oak_log: 128 });
});

test('those in charge change recipes, rows and the list, and the deliveries stay', async () => {
  const { owner, ann, board, state } = await sorter();
  await bring(ann, '20 iron ingots');
  await ann.run('project claim', { item: 'oak log' });
  const looked = await openPlan(board, ann);
  expect((await looked.click('Steps')).text).toContain('300 Raw Iron');
  expect(await looked.pick('Gather Iron Ingot')).toMatchObject(refusedWith('Manage Server'));

  const picked = await (await openPlan(board, owner)).pick('Gather Iron Ingot');
  expect((await picked.next()).text).toContain('Iron Ingot 0 → **300**');
  const edited = await (await picked.click('Edit')).submit({ changes: '32 hoppers' });
  expect((await edited.next()).text).toMatch(/Ann: Oak Log 128 → \*\*64.*Hopper 64 → \*\*32/s);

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

test('a making follows a pick that holds for one node alone', async () => {
  const lead = shared.member({ guildId: newId() });
  const plan = await lead.run('build', { list: '3 oak fences, 9 ladders' });
  const picked = await (await (await plan.pick('Set one apart')).pick(/Fence/)).pick(/Stick ← Bamboo$/);
  await (await (await picked.click('More')).click('Project…')).submit({ name: 'Pen' });
  await bring(lead, '4 bamboo, 20 oak logs');
  expect((await lead.run('project made', { items: '3 oak fences' })).text).toMatch(/Used up: .*4 Bamboo/);
});

test('a making uses up “logs” and “planks” of no one wood', async () => {
  const { ann, state } = await sorter(shared, '16 chests');
  await bring(ann, '20 logs, 16 planks');
  expect((await ann.run('project made', { items: '12 chests' })).text).toContain('20 Oak Log (any kind)');
  expect(await state()).toMatchObject({ stock: [{ item: 'chest', count: 12 }], missing: { oak_log: 8 } });
});

test('a finished board says so, and a closed one has the button that reopens it', async () => {
  const { owner, ann } = await sorter(shared, '2 chests');
  await bring(ann, '2 chests');
  expect((await owner.run('project show')).text).toContain('Everything is gathered and made');
  await owner.run('project close');
  expect((await owner.run('project list')).text).toContain('closed');
  const closed = await owner.run('project show', { name: 'Sorter' });
  expect(closed.buttons.map(({ label }) => label)).not.toContain('Deliver…');
  expect(await closed.click('Reopen', { by: ann })).toMatchObject({ private: true });
  expect((await closed.click('Reopen')).buttons.map(({ label }) => label)).toContain('Deliver…');
});

test('names are unique in any case, autocomplete, and must be given once there are two', async () => {
  const { owner } = await sorter();
  expect(await owner.run('project start', { name: ' SORTER', list: '1 dirt' })).toMatchObject(refusedWith('already'));
  await (await owner.run('project start', { name: '**Tower**' })).submit({ list: '1 dirt' });
  expect(await owner.suggest('project show', 'name', 'tow')).toMatchObject([{ value: '**Tower**' }]);
  expect(await owner.suggest('project claim', 'item', 'ir', { name: 'sorter' })).toMatchObject([
    { name: 'Raw Iron (320)' },
    { name: 'Iron Ingot (320)' },
  ]);
  expect(await bring(owner, '1 dirt')).toMatchObject(refusedWith('Say which project'));
  expect((await owner.run('project list')).text).toContain('**\\*\\*Tower\\*\\*** · 0%');
});

test('no other server sees a project, and a DM has none', async () => {
  const { board } = await sorter();
  expect(await board.click('↻', { by: shared.member({ guildId: newId() }) })).toMatchObject(refusedWith('erased'));
  expect(await shared.member({ guildId: null }).run('project list')).toMatchObject(refusedWith('only in a server'));
});

test('a big board fits a phone, its full list reaches every line, and the CSV has claims and deliveries', async () => {
  const ores =
    'coal, diamond, emerald, redstone, quartz, sand, gravel, dirt, flint, bone, string, feather, kelp, vine, apple';
  const list =
    `${ores}, wheat, bamboo, cactus, pumpkin, leather, tuff, ice, beef, cod, egg, stone, lily pad`.replaceAll(
      ',',
      ' x99,',
    );
  const { ann, board } = await sorter(shared, list);
  expect(board.text.split('\n').length).toBeLessThanOrEqual(18);
  expect(board.text).toContain('Coal 🔥');
  expect((await (await (await board.click('Full list')).next()).click('▶')).text).toContain('Page 2/');
  await ann.run('project claim', { item: 'sand', amount: '70' });
  await bring(ann, '5 sand');
  const rows = parse((await ann.run('project show', { export: 'csv' })).file('.csv'), { bom: true, columns: true });
  expect(rows.filter(({ Member }) => Member)).toMatchObject([
    { Section: 'claim', Item: 'Sand', Count: '65', Stacks: '1', Rest: '1' },
    { Section: 'delivery', Count: '5', 'Time (UTC)': expect.stringMatching(/^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$/) },
  ]);
});

test('an undo far back in a long ledger is as exact as one at its end', async () => {
  const { owner, ann, bob, state } = await sorter();
  await bring(owner, '7 oak logs');
  for (let at = 0; at < 110; at++) await bring(at === 103 ? bob : ann, at === 103 ? '9 oak logs' : '1 raw iron');
  for (const member of [bob, owner, ann]) await member.run('project undo');
  expect((await state()).missing).toEqual({ raw_iron: 212, oak_log: 128 });
});

/** Each of two processes has a stand-in of its own, which does not know the other's boards. */
const NOT_LIVE = { userInstall: true };

describe.each(engines)('on %s', (engine) => {
  test('thirty members deliver at once through two processes, and a kill loses nothing', async () => {
    const env = await envFor(engine);
    const first = await startJourney({ bot: false, env });
    const second = await startJourney({ bot: false, env: { ...env, DATA_DIR: first.dataDir } });
    const processes = [await first.spawn(), await second.spawn()];
    const { owner, state } = await sorter(first, undefined, NOT_LIVE);
    const members = Array.from({ length: 30 }, (_, at) => (at % 2 ? first : second).member({ guildId: owner.guildId }));
    const answers = await Promise.all(members.map((member) => bring(member, '3 raw iron')));
    await Promise.all(processes.map((child) => child.kill()));
    await first.restart();
    expect(answers.filter((answer) => answer.private)).toEqual([]);
    const { missing, deliveries } = await state();
    expect([missing.raw_iron, new Set(deliveries.map(({ user }) => user)).size]).toEqual([230, 30]);
  });

  test('starts and claims that race through two processes stop at the limit, and at what is free', async () => {
    const env = await envFor(engine);
    const first = await startJourney({ env });
    const second = await startJourney({ bot: false, env: { ...env, DATA_DIR: first.dataDir } });
    await second.spawn();
    const { owner } = await sorter(first, undefined, NOT_LIVE);
    const members = Array.from({ length: 12 }, (_, at) =>
      (at % 2 ? first : second).member({ guildId: owner.guildId, ...NOT_LIVE }),
    );
    const granted = async (ask) => (await Promise.all(members.map(ask))).filter((answer) => !answer.private).length;
    expect(await granted((member) => member.run('project claim', { item: 'raw iron', amount: '100' }))).toBe(3);

    const start = (member, at) => member.run('project start', { name: `P${at}`, list: '1 dirt' });
    for (let at = 4; at <= MAX_OPEN_PROJECTS - 1; at++) await start(owner, -at);
    expect(await granted(start)).toBe(3);
    expect(await start(owner, 99)).toMatchObject(refusedWith('100 open projects'));
    expect((await (await owner.run('project list')).click('▶')).text).toContain('Page 2/5');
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
    expect((await closed.click('Reopen')).text).toContain('**300** Raw Iron');
    await sweep(store, Date.now() + 179 * DAY_MS);
    await owner.run('project close');
    await sweep(store, Date.now() + 31 * DAY_MS);
    expect(await owner.run('project reopen')).toMatchObject(refusedWith('no closed project'));
    expect(await store.db.selectFrom('project_events').selectAll().execute()).toEqual([]);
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
