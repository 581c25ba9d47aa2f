import { expect, test } from 'vitest';
import { bundledBook } from '../../src/minecraft/books/bundled.js';
import { useJourney } from '../support/journey.js';
import { newServer, withDatabase } from './bonus-support.js';

const journey = useJourney();
const craft = (member, options) => member.run('craft', { export: 'json', ...options });
const shopping = (reply) =>
  Object.fromEntries(JSON.parse(reply.file('.json')).shopping.map(({ item, count }) => [item, count]));
const PICKAXES = { item: 'iron pickaxe', amount: '5' };

test('a member’s and a server’s farms hold for new plans, and an earlier plan keeps its numbers', async () => {
  const { manager, ann, bob } = newServer(journey);
  expect((await ann.run('farms', { add: 'bamboo', server: true })).text).toContain('Manage Server');
  await manager.run('farms', { add: 'iron farm', server: true });
  const shown = await ann.run('farms', { add: 'bamboo, unobtainium' });
  expect(shown.private).toBe(true);
  expect(shown.text).toMatch(/Added: Bamboo\n.*unobtainium[\s\S]*Your farms\nBamboo[\s\S]*server’s farms\nIron Ingot/);

  const earlier = await craft(ann, PICKAXES);
  expect(shopping(earlier)).toEqual({ bamboo: 20, iron_ingot: 15 });
  expect(shopping(await craft(bob, PICKAXES))).toEqual({ oak_log: 2, iron_ingot: 15 });

  expect((await ann.run('farms', { remove: 'bamboo, iron' })).text).toMatch(
    /Removed: Bamboo\n.*Iron Ingot.*server:true/,
  );
  expect(shopping(await craft(ann, PICKAXES))).toEqual({ oak_log: 2, iron_ingot: 15 });
  expect((await earlier.click('Steps')).text).toContain('20 Bamboo');
});

test.each(['bamboo farms', 'ферма bamboo', 'kebun bamboo'])('%s is what the farm gives', async (add) => {
  expect((await journey.member().run('farms', { add })).text).toContain('Added: Bamboo');
});

test('a farm holds in a version that has another id for its item', async () => {
  const { ann } = newServer(journey);
  await ann.run('farms', { add: 'iron chain' });
  expect(shopping(await craft(ann, { item: 'chain', amount: '5', version: '1.20.1' }))).toEqual({ chain: 5 });
});

test('/forget erases farms', async () => {
  const { ann } = newServer(journey);
  await ann.run('farms', { add: 'bamboo' });
  await (await ann.run('forget')).click('Erase my data');
  expect((await ann.run('farms')).text).toContain('No farms yet');
});

test('too many farms are refused whole, and a long list has pages', async () => {
  const { ann } = newServer(journey);
  const ids = [...bundledBook('26.2').items.keys()].filter((item) => item.length < 14);
  expect((await ann.run('farms', { add: ids.slice(0, 101).join(',') })).text).toContain('up to 100 farms');
  expect((await ann.run('farms')).text).toContain('No farms yet');
  await ann.run('farms', { add: ids.slice(0, 100).join(',') });
  const first = await ann.run('farms');
  expect((await first.click('▶')).text).not.toBe(first.text);
});

test('autocomplete completes the last entry, and offers only what is there to remove', async () => {
  const { ann } = newServer(journey);
  expect((await ann.suggest('farms', 'add', 'bamboo, iron ing'))[0].value).toBe('bamboo, Iron Ingot');
  await ann.run('farms', { add: 'bamboo, sugar cane' });
  expect((await ann.suggest('farms', 'remove', 'su')).map(({ value }) => value)).toEqual(['Sugar Cane']);
});

test('remembered picks are used, shown and forgotten, and so is a farm of an item that is gone', async () => {
  const { ann } = newServer(journey);
  const { key } = bundledBook('26.2')
    .recipesFor('stick')
    .find(({ ingredients }) => ingredients[0].anyOf[0] === 'bamboo');
  const habits = [
    ['stick', { recipe: key, items: [] }],
    ['iron_ingot', 'gather'],
    ['chest', { recipe: 'gone', items: [] }],
  ];
  const data = JSON.stringify({ farms: ['mod:tin_ingot'], habits });
  await withDatabase(journey, (database) =>
    database.prepare('insert into settings (owner_id, section, data) values (?, ?, ?)').run(ann.user.id, 'farms', data),
  );
  expect(shopping(await craft(ann, PICKAXES))).toEqual({ bamboo: 20, iron_ingot: 15 });

  const [gone] = await ann.suggest('farms', 'remove', 'tin');
  const shown = await ann.run('farms', { remove: gone.value });
  expect(shown.text).toMatch(/No farms yet[\s\S]*does not have[\s\S]*Gather it[\s\S]*from Bamboo/);
  const fewer = await shown.pick('Stick');
  expect(shopping(await craft(ann, PICKAXES))).toEqual({ oak_log: 2, iron_ingot: 15 });
  await fewer.click('Forget all');
  expect(shopping(await craft(ann, PICKAXES))).toEqual({ oak_log: 2, raw_iron: 15 });
});

test.each(['creeper farm', 'blaze farm'])('a %s is asked for by what it gives', async (add) => {
  expect((await journey.member().run('farms', { add })).text).toContain(`“${add}”. Name what the farm gives`);
});

test('max names what runs out first', async () => {
  const reply = await craft(journey.member(), { item: 'hoppers', amount: ' MAX', have: '200 iron ingots' });
  expect([reply.title, shopping(reply)]).toEqual(['40 × Hopper', { oak_log: 80 }]);
  expect(reply.text).toMatch(/run out: \*\*Iron Ingot/);
});

test.each([
  ['spruce stairs', '64 logs', 'Spruce Log'],
  ['red bed', '30 wool', 'White Wool'],
  ['white shulker box', '28 shulker shells, 29 bones, 15 chests, 64 oak logs', 'Shulker Shell'],
  ['anvil', '400 iron ingots, 3 iron nuggets', 'Iron Ingot'],
])('for %s from %s, only what is used up runs out', async (item, have, short) => {
  expect((await craft(journey.member(), { item, amount: 'max', have })).text).toContain(`run out: **${short}**`);
});

test('“wool” is white where the plan dyes it, and else of the colour that is needed', async () => {
  const member = journey.member();
  const beds = { item: 'red bed', amount: '10', have: '20 wool, 5 white wool' };
  expect(shopping(await craft(member, beds))).toEqual({ rose_bush: 15, oak_log: 8, white_wool: 5 });
  await member.run('farms', { add: 'red wool' });
  expect(shopping(await craft(member, beds))).toEqual({ oak_log: 8, red_wool: 10 });
});

test('the most that can be made says when reusing leftovers would make more', async () => {
  const most = (logs, reuse) =>
    craft(journey.member(), { item: 'crossbow', amount: 'max', have: `64 iron, 64 string, ${logs} oak logs`, reuse });
  expect(await most(2, false)).toMatchObject({ private: true, text: expect.stringContaining('reuse:true') });
  const [alone, reusing] = [await most(3, false), await most(3, true)];
  expect([alone.title, reusing.title]).toEqual(['2 × Crossbow', '4 × Crossbow']);
  const isSaid = ({ text }) => text.includes('would make more');
  expect([alone, reusing, await most(5, false)].map(isSaid)).toEqual([true, false, false]);
});

test.each([
  [{}, 'say what you have'],
  [{ have: '64 dirt' }, 'Nothing in `have` goes into Hopper'],
  [{ have: '4 iron ingots' }, 'short of: Iron Ingot'],
  [{ item: 'full diamond armor', have: '64 diamonds' }, 'one item at a time'],
])('max with %o is refused', async (options, cause) => {
  const reply = await craft(journey.member(), { item: 'hopper', amount: 'max', ...options });
  expect([reply.private, reply.text]).toEqual([true, expect.stringContaining(cause)]);
});

test('“logs” in stock are of any wood', async () => {
  expect(shopping(await craft(journey.member(), { item: 'spruce fence', amount: '30', have: '20 logs' }))).toEqual({});
});
