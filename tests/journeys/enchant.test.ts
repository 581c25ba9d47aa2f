import { expect, test } from 'vitest';
import { useJourney } from '../support/journey.js';

const journey = useJourney();
const enchant = (options, profile = {}) =>
  journey.member(profile).run('enchant', { item: 'diamond pickaxe', ...options });
const exported = (reply) => JSON.parse(reply.file('.json'));

test('an item alone gets the usual set, as numbered steps with the books to get', async () => {
  const reply = await enchant();
  expect([reply.private, reply.title]).toEqual([false, 'Diamond Pickaxe: 23 levels']);
  expect(reply.text).toContain('1. Diamond Pickaxe + Fortune III · **6**\n2. Unbreaking III + Mending · **2**');
  expect(reply.text).toMatch(/emeralds\nEfficiency V \*\*17–64\*\*.*Mending \*\*10–38/);
});

test.each(['en-US', 'id', 'ru'])('the longest usual set fits a small phone in %s', async (locale) => {
  const { text, message } = await enchant({ item: 'netherite boots' }, { locale });
  expect([text.split('\n').length <= 13, message.components.length]).toEqual([true, 3]);
});

test('the menus swap, drop and choose the goal, and the file follows', async () => {
  const silk = await (await enchant({ export: 'json' })).pick('Silk Touch instead of Fortune');
  const dropped = await silk.pick('Drop Mending');
  expect([
    dropped.kind,
    ...exported(dropped)
      .books.map(({ enchantment }) => enchantment)
      .sort(),
  ]).toEqual(['update', 'efficiency', 'silk_touch', 'unbreaking']);
  const boots = await enchant({ item: 'iron boots' });
  expect(boots.text).toMatch(/Not sold: bastions[\s\S]*4 anvil uses/);
  expect((await boots.pick('Fewest anvil uses')).text).toContain('3 anvil uses');
});

test.each([
  ['sharpness', ['Add Mending', 'Add Unbreaking', 'Add Knockback', 'Smite instead of Sharpness']],
  ['power, flame', ['Add Mending', 'Add Infinity', 'Add Punch', 'Drop Flame']],
  ['mending', ['Add Unbreaking', 'Add Protection', 'Add Efficiency', 'Add Sharpness', 'Add Power']],
])('the menu of a book with %s offers what goes with it', async (enchantments, labels) => {
  const { message } = await enchant({ item: 'book', enchantments });
  expect(message.components[0].components[0].options.map(({ label }) => label)).toEqual(expect.arrayContaining(labels));
});

test('another member’s pick changes a private copy', async () => {
  const copy = await (await enchant()).pick('Drop Mending', { by: journey.member() });
  expect([copy.private, copy.text.includes('Mending')]).toEqual([true, false]);
});

test('one click plans the gear, from the same stock', async () => {
  const member = journey.member();
  await member.run('storage set', { place: 'Shed', items: '1 diamond' });
  const order = await member.run('enchant', { item: 'diamond pickaxe', have: 'storage', export: 'json' });
  const plan = await order.click('Plan the gear');
  expect(exported(plan).shopping).toContainEqual(expect.objectContaining({ item: 'diamond', count: 2 }));
});

test('the usual set bends to the gear at hand, which `item` may name too', async () => {
  const { books, steps } = exported(
    await enchant({ item: 'diamond pickaxe (silk touch, 1 anvil use)', export: 'json' }),
  );
  expect(books.map(({ enchantment }) => enchantment).sort()).toEqual(['efficiency', 'mending', 'unbreaking']);
  expect(steps.map(({ left }) => left)).toContainEqual({
    item: 'diamond_pickaxe',
    enchantments: { silk_touch: 1 },
    uses: 1,
  });
});

test.each([
  [{ enchantments: 'fortune, silk' }, 'Fortune and Silk Touch exclude each other.'],
  [{ enchantments: 'effeciency 5' }, 'Did you mean Efficiency?'],
  [{ enchantments: 'fortune', have: 'diamond pickaxe (silk touch)' }, 'has Silk Touch, and that excludes Fortune'],
  [{ have: 'diamond pickaxe (eff 5, 5 anvil uses)' }, /Too Expensive!.*could still take Unbreaking III, Mending/],
  [{ have: 'diamond pickaxe (eff 5, 6 anvil uses)' }, 'Too Expensive! Adding any'],
  [{ have: 'mending book, 2 efficency 4 books' }, 'Did you mean Efficiency?'],
  [{ have: 'enchanted diamond pickaxe' }, 'say which enchantments it has'],
  [{ enchantments: 'efficiency 4, 2 anvil uses' }, 'anvil uses go in `have`'],
  [{ have: 'Base' }, 'looks like a heading'],
  [{ item: 'stone' }, 'not one piece of gear'],
  [{ item: 'dimond pickax' }, 'Did you mean Diamond Pickaxe?'],
  [{ item: 'full iron armor' }, 'several pieces.*/build'],
  [{ item: 'mace', version: '1.20.4' }, 'no gear called “mace” in 1.20'],
  [{ item: 'book' }, 'at least one enchantment'],
])('%o is refused', async (options, cause) => {
  const reply = await enchant(options);
  expect([reply.private, reply.text]).toEqual([true, expect.stringMatching(cause)]);
});

test.each([
  ['pickaxe', 'iron pickaxe, netherite pickaxe (silk touch)'],
  ['pickaxe', 'netherite pickaxe (silk touch), pickaxe (silk touch)'],
  ['pickaxe', 'pickaxe (silk touch), netherite pickaxe (silk touch)'],
  ['netherite pickaxe', 'mending book, pickaxe with silk touch'],
  ['netherite pickaxe', 'pickaxe (silk touch), mending book (for pickaxe), pickaxe'],
  ['netherite pickaxe', 'pickaxe (silk touch), pickaxe (mending)'],
])('%s takes its material from, or gives it to, %s', async (item, have) => {
  expect((await enchant({ item, have })).text).toMatch(/^Netherite Pickaxe.*\nResult: .*Silk Touch/);
});

test('Wind Burst III is joined from the books of level I that are found, less those at hand', async () => {
  const toGet = async (have) =>
    exported(await enchant({ item: 'mace', enchantments: 'wind burst', have, export: 'json' })).books;
  const { text } = await enchant({ item: 'mace' });
  expect(text).toMatch(/53 levels[\s\S]*4 × Wind Burst I · Not sold/);
  expect(await toGet('wind burst 1 book')).toEqual([{ enchantment: 'wind_burst', level: 1, count: 3 }]);
  expect(await toGet('mace (wind burst 2)')).toEqual([{ enchantment: 'wind_burst', level: 1, count: 2 }]);
  expect(await toGet('wind burst 3 book')).toEqual([]);
  const ten = 'wind burst, prot 1, eff 1, sharp 1, power 1, piercing 1, unb 1, loyalty 1, kb 1, qc 1';
  expect((await enchant({ item: 'book', enchantments: ten })).text).toMatch(/^Enchanted Book: \d+ levels\nLeft/);
});

test('the reply names typed pieces that it leaves, and says when it takes gear for unworn', async () => {
  const left = await enchant({ have: 'netherite pickaxe (mending), efficiency 4 book, fortune book, 3 diamonds' });
  expect(left.text).toContain('left unused: Netherite Pickaxe (Mending), Book (Efficiency IV)\n');
  expect((await enchant({ have: 'diamond pickaxe (mending)' })).text).toContain('never on an anvil');
  expect((await enchant({ have: 'diamond pickaxe (mending, 1 anvil use)' })).text).not.toContain('never');
});

test.each([
  ['efficiency Ⅳ', 'efficiency 4'],
  ['enchanted with silk touch', 'silk_touch 1'],
  ['maxed, silk touch, unb 2', 'efficiency 5,silk_touch 1,unbreaking 2,mending 1'],
])('%s asks for %s', async (enchantments, expected) => {
  const { books } = exported(await enchant({ enchantments, export: 'json' }));
  expect(books.map(({ enchantment, level }) => `${enchantment} ${level}`).join()).toBe(expected);
});

test('an “enchanted” item is not taken for one that has the usual set already', async () => {
  expect((await enchant({ item: 'enchanted bow', enchantments: 'power 5' })).title).toBe('Bow: 5 levels');
  expect((await enchant({ item: 'enchanted diamond pickaxe' })).title).toBe('Diamond Pickaxe: 23 levels');
});

test('only gear is suggested', async () => {
  const choices = await journey.member().suggest('enchant', 'item', 'diamond');
  expect(choices.map(({ value }) => value)).toContain('diamond_pickaxe');
  expect(choices.map(({ value }) => value)).not.toContain('diamond_block');
});

test('storage gives its books and worn gear, and only a private reply says where they lie', async () => {
  const member = journey.member();
  const items =
    '2 efficiency 4 books, book (mending, curse of vanishing), diamond pickaxe (silk touch), diamond pickaxe (fortune 3, 1 anvil use)';
  await member.run('storage set', { place: 'Cellar', items });
  const reply = await member.run('enchant', {
    item: 'diamond pickaxe',
    have: 'storage, unbreaking book',
    export: 'json',
  });
  expect(exported(reply).books).toEqual([{ enchantment: 'mending', level: 1, count: 1 }]);
  expect([reply.private, reply.text.includes('Cellar')]).toEqual([false, false]);

  const where = await reply.click('Where they lie');
  expect([where.private, where.title]).toEqual([true, reply.title]);
  expect(where.text.split('\n').filter((line) => line.includes('Cellar'))).toEqual([
    '2 × Book (Efficiency IV) · Cellar',
    '1 × Diamond Pickaxe (Fortune III, anvil uses: 1) · Cellar',
  ]);
  expect((await reply.click('Where they lie', { by: journey.member() })).text).not.toContain('Cellar');
});

test('the menu offers nothing that the gear at hand has or excludes', async () => {
  const { message } = await enchant({ have: 'diamond pickaxe (silk touch, efficiency 3)' });
  const labels = message.components[0].components[0].options.map(({ label }) => label).join();
  expect(labels).toContain('Drop Efficiency');
  expect(labels).not.toMatch(/Fortune|Silk Touch/);
});

test('the usual set is that of the best gear at hand, and an enchantment that is lost is named', async () => {
  const have = 'diamond pickaxe, diamond pickaxe (silk touch, unb 3, mending)';
  expect((await enchant({ have })).title).toBe('Diamond Pickaxe: 5 levels');
  const named = await enchant({ item: 'diamond pickaxe (fortune 1, 1 anvil use)', have });
  expect(named.text).toMatch(/Result: .*Fortune III/);
  const joined = await enchant({ have, enchantments: 'fortune, unbreaking, mending' });
  expect(joined.text).toContain('gear with Silk Touch, which is lost');
});

test('a remark that is not understood is named', async () => {
  expect((await enchant({ have: 'diamond pickaxe (used twice)' })).text).toContain('left aside: used twice');
});

test('a level that is not found is made from those that are', async () => {
  const reply = await journey.member().run('build', { list: '2 wind burst 3 books', export: 'json' });
  expect(exported(reply)).toMatchObject({ levels: 32, books: [{ enchantment: 'wind_burst', level: 1, count: 8 }] });
});
