import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { useJourney } from '../support/journey.js';

const journey = useJourney();
const craft = (options, member = journey.member()) => member.run('craft', { export: 'json', ...options });
const inputOf = (reply) => JSON.parse(reply.file('.json'));
const shopping = (reply) => Object.fromEntries(inputOf(reply).shopping.map(({ item, count }) => [item, count]));

const BAMBOO = 'Stick ← Bamboo';
const BLAST = 'Iron Ingot ← Blast: Raw Iron';

function sql(statement) {
  const database = new Sqlite(join(journey.dataDir, 'quartermaster.sqlite'));
  const prepared = database.prepare(statement);
  const result = prepared.reader ? prepared.get() : prepared.run();
  database.close();
  return result;
}

test('the reply is public and direct, and shows the surplus where it arises', async () => {
  const reply = await craft({ item: 'sticks', amount: '7' });
  expect([reply.title, reply.private, reply.deferred]).toEqual(['7 × Stick', false, false]);
  expect(reply.text).toContain('7 Stick · 2 crafts, 1 over');
  expect((await craft({ item: 'stick', private: true })).private).toBe(true);
});

test('the list ends in its fuel, and the furnace’s time and experience are under Steps', async () => {
  const reply = await craft({ item: 'iron ingot', amount: '640' });
  expect(reply.text).toMatch(/\*\*640\*\* Raw Iron · 10 stacks\n🔥 Fuel: \*\*80\*\* Coal.*\n.*Minecraft 26.2$/);
  expect(reply.text).not.toMatch(/XP|furnaces/);
  expect((await reply.click('Steps')).text).toContain(
    'One furnace cooks it all in 1 h 46 min. To be done in 10 minutes, use 11 furnaces. You get about 448 XP.',
  );
});

test('the grid follows a pick', async () => {
  expect((await (await craft({ item: 'stick' })).pick(BAMBOO)).text).toMatch(/`· A ·`.A: Bamboo\n`· A ·`/);
});

test('a pick updates the message and replaces its file', async () => {
  const before = await craft({ item: 'iron pickaxe', amount: '5' });
  const after = await before.pick(BAMBOO);
  expect([after.kind, after.message.id, after.files.length]).toEqual(['update', before.message.id, 1]);
  expect(shopping(after)).toEqual({ bamboo: 20, raw_iron: 15 });
});

test('two picks at once both hold, also across a restart', async () => {
  const reply = await craft({ item: 'iron pickaxe', amount: '5' });
  const [, second] = await Promise.all([reply.pick(BAMBOO), reply.pick(BLAST)]);
  const chosen = second.selects.flatMap(({ options }) => options.filter((option) => option.default));
  expect(chosen.map(({ label }) => label)).toEqual([BLAST, BAMBOO]);
  await journey.restart();
  expect((await reply.click('Steps')).text).toMatch(/Blast furnace[\s\S]*20 Bamboo/);
});

test('a choice can be applied to every node of its item, and reset', async () => {
  const one = await (await craft({ item: 'crossbow' })).pick(BAMBOO);
  expect(shopping(one).bamboo).toBe(6);
  const all = await one.pick('Same for every Stick');
  expect(shopping(all).bamboo).toBe(8);
  expect(shopping(await (await all.click('More')).pick('Reset'))).toEqual({ oak_log: 3, raw_iron: 2, string: 2 });
});

test('the picker brings any node’s dropdown, where it can be gathered', async () => {
  const focused = await (await craft({ item: 'netherite pickaxe' })).pick('4 Gold Ingot', { menu: 3 });
  const stopped = await focused.pick('Gather Gold Ingot');
  expect(shopping(stopped)).toMatchObject({ gold_ingot: 4 });
  expect(shopping(await stopped.pick('Smelt: Raw Gold'))).toMatchObject({ raw_gold: 4 });
});

test('a node with more recipes than a dropdown holds offers them all', async () => {
  const more = await (await craft({ item: 'charcoal' })).pick(/^More recipes/);
  const last = more.selects[0].options.findLast(({ label }) => label.includes('Smelt'));
  const picked = await more.pick(last.label);
  expect(picked.selects[0].options.find((option) => option.default).label).toBe(last.label);
});

test('another member gets a private copy of their own, and the original stays', async () => {
  const reply = await craft({ item: 'iron pickaxe' });
  const other = journey.member();
  const copy = await reply.pick(BAMBOO, { by: other });
  expect([copy.kind, copy.private, shopping(copy).bamboo]).toEqual(['reply', true, 4]);
  expect((await copy.pick(BLAST)).kind).toBe('update');
  expect(shopping(await reply.pick(BLAST)).bamboo).toBeUndefined();
});

test('another member’s looking stores nothing, and their changes share one copy', async () => {
  const reply = await craft({ item: 'iron pickaxe' });
  const other = journey.member();
  const stored = () => sql(`select count(*) as plans from plans where user_id = '${other.user.id}'`).plans;
  const steps = await reply.click('Steps', { by: other });
  const back = await steps.click('Back');
  expect([steps.private, back.kind, stored()]).toEqual([true, 'update', 0]);

  await Promise.all([reply.pick(BAMBOO, { by: other }), back.pick(BLAST)]);
  const copy = await reply.pick(BLAST, { by: other });
  expect([shopping(copy).bamboo, stored()]).toEqual([4, 1]);
});

test('stock that is corrected after a refusal updates the plan in the channel', async () => {
  const reply = await craft({ item: 'hopper' });
  const refused = await (await reply.click('I have…')).submit({ have: '3 zzqx' });
  const again = await (await refused.click('Correct it')).submit({ have: '4 zzqx' });
  expect(await (await again.click('Correct it')).submit({ have: '1 chest' })).toMatchObject({ private: true });
  expect(journey.discord.messages.find(reply.message.id).embeds[0].description).toContain('From your chests: 1 Chest');
});

test.each(['Item,Need,Stock\nRaw Iron,320,100', 'Item\tCount\nRaw Iron\t100', '{\n"raw_iron": 100\n}'])(
  'a table that is pasted as stock is read as one: %j',
  async (have) => {
    const form = await (await craft({ item: 'hopper', amount: '64' })).click('I have…');
    expect(shopping(await form.submit({ have }))).toEqual({ raw_iron: 220, oak_log: 128 });
  },
);

test('one line of stock is no table', async () => {
  const reply = await craft({ item: 'hopper', amount: '64', have: 'hopper, 2 shulker boxes' });
  expect(shopping(reply)).toEqual({ raw_iron: 315, oak_log: 126 });
});

test('another member’s correction leaves the owner’s message alone', async () => {
  const reply = await craft({ item: 'hopper' });
  const refused = await (await reply.click('I have…', { by: journey.member() })).submit({ have: '3 zzqx' });
  const copy = await (await refused.click('Correct it')).submit({ have: '1 chest' });
  expect([copy.private, shopping(copy)]).toEqual([true, { raw_iron: 5 }]);
  expect(journey.discord.messages.find(reply.message.id).embeds).toEqual(reply.embeds);
});

test('a pick on a node that an earlier pick removed says so', async () => {
  const reply = await craft({ item: 'stick' });
  const withPlanks = await reply.pick('2 Oak Planks', { menu: 1 });
  await reply.pick(BAMBOO);
  const stale = await withPlanks.pick('Gather Oak Planks');
  expect([stale.private, stale.text]).toEqual([true, expect.stringContaining('out of the tree')]);
});

test('a click renews an old plan, and a click on a swept one says how to start again', async () => {
  const reply = await craft({ item: 'stick' });
  sql('update plans set used_at = 1');
  await reply.click('Steps');
  expect(sql('select count(*) as renewed from plans where used_at > 1')).toEqual({ renewed: 1 });
  sql('delete from plans');
  const expired = await reply.pick(BAMBOO);
  expect([expired.private, expired.text]).toEqual([true, expect.stringMatching(/expired.*\/craft/)]);
});

test('an export shows a plan as it was decided, whatever a solver would decide now', async () => {
  const reply = await craft({ item: 'chest', have: '2 spruce logs' });
  expect(shopping(reply)).toEqual({});
  sql(
    `update plans set data = json_set(data, '$.decisions.shares', json('[]'), '$.decisions.conversions', json('[]'))`,
  );
  const exported = await (await reply.click('More')).pick('Export CSV');
  expect(String(exported.file('.csv'))).toContain('shopping,Oak Log,oak_log,2,');
});

test('a typo gets a menu, which keeps the other options', async () => {
  const asked = await craft({ item: 'hoper', amount: '2 stacks' });
  expect([asked.private, asked.files]).toEqual([true, []]);
  const reply = await asked.pick('Hopper');
  expect([reply.private, inputOf(reply).tree[0]]).toMatchObject([false, { item: 'hopper', need: 128 }]);
});

test.each([
  [{ item: 'zzqx **@everyone**' }, 'zzqx \\*\\*@\u200beveryone'],
  [{ item: 'stick', amount: '0' }, '“0”'],
  [{ item: 'stick', amount: '1000000001' }, '1,000,000,000'],
  [{ item: 'stick', have: '3 zzqx' }, 'no items in what you have: “3 zzqx”'],
  [{ item: 'stick', have: '3 chets' }, '“3 chets”. Did you mean Chest?'],
  [{ item: 'cinnabar bricks', version: '1.21.4' }, 'It is in bedrock-26.30, 26.3, 26.2'],
])('%o is refused in private', async (options, cause) => {
  const reply = await craft(options);
  expect([reply.private, reply.text]).toEqual([true, expect.stringContaining(cause)]);
});

test.each([
  ['iron boots with gold coast trim', { raw_iron: 4, raw_gold: 1, coast_armor_trim_smithing_template: 1 }],
  ['eye trim in lapis on diamond boots', { diamond: 4, lapis_lazuli: 1, eye_armor_trim_smithing_template: 1 }],
  ['redstone wild armor trim', { redstone: 1, wild_armor_trim_smithing_template: 1 }],
  // One template is found, and three are copied from 7 diamonds and a block each.
  [
    'full diamond armor with a silence trim in amethyst',
    { diamond: 24 + 21, cobbled_deepslate: 3, amethyst_shard: 4, silence_armor_trim_smithing_template: 1 },
  ],
])('%s is planned', async (item, list) => {
  expect(shopping(await craft({ item }))).toEqual(list);
});

test('a trim with no material says that it takes one, and one that cannot be made is not guessed at', async () => {
  expect((await craft({ item: 'coast trimmed iron boots' })).text).toContain('also takes an ingot or a crystal');
  for (const item of ['iron sword with gold coast trim', 'iron boots with coal coast trim']) {
    expect((await craft({ item })).private, item).toBe(true);
  }
});

test('an amount typed into the item is not dropped', async () => {
  expect((await craft({ item: '2 stacks of pistons' })).title).toBe('128 × Piston');
  expect((await (await craft({ item: '64 pistns' })).pick('Piston')).title).toBe('64 × Piston');
  expect((await craft({ item: 'music disc 13' })).title).toMatch(/^1 × Music Disc/);
  expect((await craft({ item: '64 pistons', amount: '3' })).private).toBe(true);
});

test.each(['rocket 3 x 64', 'potion of strength 2 x6'])('does not multiply what may be a level in %j', async (item) => {
  const reply = await craft({ item });
  expect([reply.private, reply.text]).toEqual([
    true,
    expect.stringContaining(`“${item}”: the number could be a level`),
  ]);
});

test('autocomplete follows the version, and survives one that is half typed', async () => {
  const first = async (typed, others) => (await journey.member().suggest('craft', 'item', typed, others))[0];
  expect(await first('dia pick')).toMatchObject({ name: 'Diamond Pickaxe', value: 'diamond_pickaxe' });
  expect((await first('chain', { version: '1.21.4' })).value).toBe('chain');
  expect((await first('pist', { version: '1.2' })).value).toBe('piston');
});

test('stock is edited from a button, as it was typed', async () => {
  const reply = await craft({ item: 'hopper', amount: '10', have: '4 chests' });
  const form = await reply.click('I have…');
  expect(form.modal.components[0].component.value).toBe('4 chests');
  const edited = await form.submit({ have: '4 chests\n20 iron ingots' });
  expect([edited.kind, shopping(edited)]).toEqual(['update', { raw_iron: 30, oak_log: 12 }]);
});

test('the reply says what reuse would save, and a switch turns it on', async () => {
  const reply = await craft({ item: 'crossbow' });
  expect(reply.text).toContain('would save 2 Oak Log');
  const reused = await (await reply.click('More')).pick('Reuse leftovers');
  expect(shopping(reused).oak_log).toBe(1);
  expect(shopping(await reused.pick('Stop reusing')).oak_log).toBe(3);
});

test('the picture follows the dropdowns, and can be taken off', async () => {
  const options = await (await journey.member({ guildId: null }).run('craft', { item: 'stick' })).click('More');
  const drawn = await options.pick('Picture');
  const picked = await (await drawn.click('Back')).pick(BAMBOO);
  expect(picked.files.map(({ name }) => name)).toEqual(['plan.png']);
  expect(picked.file('.png').equals(drawn.file('.png'))).toBe(false);
  expect((await (await picked.click('More')).pick('No picture')).files).toEqual([]);
});
