import { expect, test } from 'vitest';
import { useJourney } from '../support/journey.js';
import { workbook } from '../support/workbook.js';

const journey = useJourney();
const build = (options) => journey.member().run('build', { export: 'json', ...options });
const inputOf = (reply) => JSON.parse(reply.file('.json'));
const targets = (reply) => Object.fromEntries(inputOf(reply).tree.map(({ item, need }) => [item, need]));
const shopping = (reply) => Object.fromEntries(inputOf(reply).shopping.map(({ item, count }) => [item, count]));

const file = (name, text) => ({ name, data: Buffer.from(text) });
const LITEMATICA = file('shed.csv', '"Item","Total","Missing","Available"\n"Chest",4,1,0\n"Glass",10,0,3\n');

test('a typed list is multiplied, and stock is taken after that', async () => {
  const reply = await build({ list: '2 chests, glass x5', times: '3', have: '1 chest' });
  expect(targets(reply)).toEqual({ chest: 6, glass: 15 });
  expect(shopping(reply)).toEqual({ sand: 15, oak_log: 10 });
});

test('an unknown row is named with a near match, and drops no other', async () => {
  const reply = await build({ list: '3 hopers, 2 chests' });
  expect([targets(reply), inputOf(reply).skipped]).toEqual([{ chest: 2 }, ['3 hopers']]);
  expect(reply.text).toContain('“3 hopers”. Did you mean Hopper?');
});

test('with no list a form opens, and the options given still count', async () => {
  const form = await build({ private: true, version: '1.21.4', reuse: true, times: '2' });
  const reply = await form.submit({ list: '1 crossbow\n1 lead' });
  expect([reply.private, inputOf(reply).version, targets(reply)]).toEqual([true, '1.21.4', { crossbow: 2, lead: 2 }]);
  expect(reply.text).toContain('leftovers reused');
});

test('a refused list can be corrected without retyping', async () => {
  const refused = await build({ list: '5 chests', times: '0' });
  expect([refused.private, refused.text]).toEqual([true, expect.stringContaining('`times`')]);
  expect(targets(await (await refused.click('Correct it')).submit({ times: 'x2' }))).toEqual({ chest: 10 });
});

test('a Litematica list says that it used Total, and a button switches to Missing', async () => {
  const total = await build({ file: LITEMATICA });
  expect([targets(total), total.text]).toEqual([{ chest: 4, glass: 10 }, expect.stringContaining('Total column')]);
  const missing = await total.click('Use Missing');
  expect([targets(missing), missing.text]).toEqual([{ chest: 1 }, expect.stringContaining('Missing column')]);
});

test('a finished build has nothing missing', async () => {
  const reply = await build({ file: file('done.csv', 'Item,Total,Missing\nChest,4,0\n') });
  expect((await reply.click('Use Missing')).text).toContain('Nothing to gather');
});

test('one choice of wood, fuel or stonecutter covers the build', async () => {
  const options = await (await build({ list: '1 chest, 4 torches, 4 stone stairs' })).click('More');
  const spruce = await options.pick('Wood: Spruce Planks');
  expect(shopping(spruce)).toEqual({ cobblestone: 4, spruce_log: 3, coal: 1 });
  const byHand = await spruce.pick('No stonecutter');
  expect(shopping(byHand).cobblestone).toBe(6);
  const fuelled = await byHand.pick('Fuel: Bamboo');
  expect(inputOf(fuelled).fuel).toEqual([{ item: 'bamboo', count: 24 }]);
  expect((await fuelled.pick('Export CSV')).files.map(({ name }) => name)).toEqual(['plan.csv']);
});

test('an item’s dropdown holds for all its nodes, and one can be set apart', async () => {
  const first = await build({ list: '64 torches, 3 ladders' });
  const sticks = await (await first.pick('Any item')).pick('Stick', { menu: 2 });
  const all = await sticks.pick('Stick ← Bamboo');
  expect(shopping(all)).toEqual({ bamboo: 46, coal: 16 });
  const ladder = await (await all.pick('Set one apart')).pick('for Ladder');
  const menu = ladder.selects.findIndex(({ custom_id }) => custom_id.startsWith('plan.way'));
  expect(shopping(await ladder.pick('Gather Stick', { menu }))).toEqual({ bamboo: 32, coal: 16, stick: 7 });
});

test('a long tree is paged', async () => {
  const woods = ['oak', 'spruce', 'birch', 'jungle', 'acacia', 'cherry'];
  const first = await build({ list: woods.map((wood) => `9 ${wood} fences, 9 ${wood} signs`).join(', ') });
  expect((await (await first.click('Tree')).click('▶')).text).toContain('Page 2/');
});

test('the message command reads a message’s text or its file, and passes over pictures', async () => {
  const run = (post) => journey.member().runOnMessage('Material list', post);
  expect((await run({ content: '2 stacks of glass' })).title).toBe('128 × Glass');
  expect((await run({ content: 'look', files: [file('a.png', 'x'), LITEMATICA] })).title).toBe(
    'Build: 14 items of 2 kinds',
  );
  expect((await run({ files: [LITEMATICA, file('b.txt', '1 dirt')] })).text).toContain('more than one file');
  expect((await run({ files: [file('a.png', 'x')] })).private).toBe(true);
});

test('the message command reads embeds, says when it read only the file, and refuses a plan', async () => {
  const member = journey.member();
  const embeds = [{ title: 'Wall', description: '🧱 __70 cobblestone__' }];
  expect((await member.runOnMessage('Material list', { embeds })).title).toBe('70 × Cobblestone');
  const both = await member.runOnMessage('Material list', { content: 'and 5 hoppers', files: [LITEMATICA] });
  expect(both.text).toContain('Only the file was read');
  const own = await member.messageCommand('Material list', both.message).next();
  expect(JSON.stringify(own)).toContain('one of my own replies');
});

test('a workbook is read, and its general words follow the server’s wood', async () => {
  const manager = journey.member({ guildId: '901', manager: true });
  await manager.run('settings minecraft', { wood: 'spruce' });
  const data = Buffer.from(
    workbook([
      ['Item', 'Total'],
      ['Planks', 1200],
      ['Glass', 5],
    ]),
  );
  const reply = await manager.run('build', { file: { name: 'hall.xlsx', data }, export: 'json' });
  expect(targets(reply)).toEqual({ spruce_planks: 1200, glass: 5 });
  expect(reply.text).toContain('Read “Planks” as Spruce Planks.');
});

test.each([
  ['full iron armor', 'full iron armor'],
  ['64 pistons', '64 pistons'],
  ['iron', 'iron_ingot'],
])('autocomplete for %j leads with %j', async (typed, value) => {
  expect((await journey.member().suggest('craft', 'item', typed))[0].value).toBe(value);
});

test('items have Indonesian and Malay names with no import, and a shared one is asked about', async () => {
  const member = journey.member({ locale: 'id' });
  expect((await member.run('build', { list: '5 beliung besi, 2 hoppers' })).text).toMatch(/Corong.*Besi Mentah/s);
  expect(await member.suggest('craft', 'item', 'beliung bes')).toContainEqual({
    name: 'Beliung Besi',
    value: 'iron_pickaxe',
  });
  await member.run('language', { language: 'ms' });
  const asked = await member.run('craft', { item: 'bata', amount: '4' });
  expect((await asked.pick('Bata (Bricks)')).title).toBe('4 × Bata (Bricks)');
});

test.each([
  [{ list: '1 dirt', file: LITEMATICA }, 'not both'],
  [{ list: '600M dirt', times: '2' }, '1,000,000,000 Dirt'],
  [{ file: file('broken.litematic', '\x1f\x08') }, 'broken.litematic'],
])('refusal %#', async (options, cause) => {
  const reply = await build(options);
  expect([reply.private, reply.text]).toEqual([true, expect.stringContaining(cause)]);
});

test('the line of a template that is copied leads to what it goes into', async () => {
  const plan = await journey.member().run('build', { list: '2 netherite pickaxes' });
  const { options } = (await plan.pick(/Netherite Upgrade/)).selects.at(-1);
  expect(options.map(({ label }) => label)).toEqual(['Netherite Pickaxe', 'Netherite Upgrade', 'Back']);
});
