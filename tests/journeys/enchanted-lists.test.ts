import { expect, test } from 'vitest';
import { useJourney } from '../support/journey.js';

const journey = useJourney();
const build = (options) => journey.member().run('build', { export: 'json', ...options });
const exported = (reply) => JSON.parse(reply.file('.json'));
const booksOf = (reply) =>
  exported(reply).books.map(({ count, enchantment, level }) => `${count} ${enchantment} ${level}`);
const shoppingOf = (reply) => Object.fromEntries(exported(reply).shopping.map(({ item, count }) => [item, count]));
const SWORDS = '3 diamond swords (sharpness 5, mending)';

test('books are listed beside the materials, with the levels in all', async () => {
  const reply = await build({ list: `${SWORDS}, 6 protection 4 books, 2 enchanted books (mending)` });
  expect(reply.text).toMatch(/\*\*6\*\* Diamond\n[\s\S]*\*\*5\*\* Book \(Mending\)[\s\S]*24 levels/);
  expect(booksOf(reply)).toEqual(['6 protection 4', '5 mending 1', '3 sharpness 5']);
  expect(shoppingOf(reply)).toEqual({ diamond: 6, oak_log: 1 });
  expect(exported(reply)).toMatchObject({
    levels: 24,
    tree: [{ item: 'diamond_sword', enchantments: { sharpness: 5, mending: 1 }, need: 3, station: 'crafting' }],
  });
});

test('a kit plans ten players’ armour in one line, and its CSV reads back', async () => {
  const kit = await build({ list: '10 full netherite armor, enchanted', export: 'csv' });
  const again = await build({ file: { name: 'plan.csv', data: kit.file('.csv') } });
  expect(kit.text).toContain('1,170 levels');
  expect(booksOf(again)).toEqual(expect.arrayContaining(['40 mending 1', '10 soul_speed 3']));
  expect(exported(again)).toMatchObject({ levels: 1170, skipped: [] });
});

test('stock serves as the very book or as finished gear, however worn, and lesser pieces stay', async () => {
  const have = [
    'diamond sword (sharpness 5, mending, unbreaking 3, 3 anvil uses)',
    'book (sharpness 5, 1 anvil use)',
    'mending book',
    '2 sharpness 4 books',
    'diamond sword (sharpness 4, mending)',
  ].join();
  const reply = await build({ list: SWORDS, have });
  expect(booksOf(reply).sort()).toEqual(['1 mending 1', '1 sharpness 5']);
  expect([shoppingOf(reply).diamond, exported(reply).levels]).toEqual([4, 16]);
});

test('a list asks for books that can be found, and a maxed kit takes more enchantments', async () => {
  const mace = await build({ list: '2 maces, enchanted' });
  expect([booksOf(mace)[0], exported(mace).levels]).toEqual(['8 wind_burst 1', 106]);
  const kit = await build({ list: 'full iron armor, maxed with thorns' });
  expect(booksOf(kit)).toEqual(expect.arrayContaining(['4 thorns 3', '4 mending 1']));
});

test.each([
  ['3 books with sharpness 5 and looting 3', '3 × Book (Sharpness V, Looting III)'],
  ['books: sharpness 5 and looting 3', 'Build: 2 items of 2 kinds'],
  ['book of sharpness 5 and smite 5', 'Build: 2 items of 2 kinds'],
])('%s is one kind of book if the game allows it', async (list, title) => {
  expect((await build({ list })).title).toBe(title);
});

test('stock that is only called enchanted is marked as a guess', async () => {
  expect((await build({ list: SWORDS, have: 'enchanted diamond sword' })).text).toContain(
    'Read “enchanted diamond sword” as',
  );
});

test('enchanted gear is never used up as an ingredient', async () => {
  expect(shoppingOf(await build({ list: 'dispenser', have: 'bow (power 5)' })).string).toBe(3);
});

test('an edit changes an enchanted row however its enchantments are typed', async () => {
  const form = await (await build({ list: `${SWORDS}, 2 diamond swords` })).click('Edit');
  const edited = await form.submit({ changes: '5 diamond swords (mend, sharp V)' });
  expect([booksOf(edited).sort(), shoppingOf(edited).diamond]).toEqual([['5 mending 1', '5 sharpness 5'], 14]);
});

test('/craft says where a book is got, and refuses what the game does not allow', async () => {
  const craft = (item) => journey.member().run('craft', { item });
  expect((await craft('sharpness 5')).text).toMatch(/1 × Book \(Sharpness V\)\nA librarian asks 17–64 emeralds/);
  expect(await craft('bow (sharpness)')).toMatchObject({ private: true, text: 'Sharpness does not go on Bow.' });
  expect((await build({ list: 'stone, 2 bows (sharpness)' })).text).toContain(
    '“2 bows (sharpness)”: Sharpness does not',
  );
});

test('a list of very many costly pieces is refused', async () => {
  const boots = (at) =>
    `iron boots (prot ${(at % 4) + 1}, ff ${(at >> 2) + 1}, ds, soul speed, thorns, unb, mend, binding, vanishing)`;
  const list = Array.from({ length: 9 }, (_, at) => boots(at)).join();
  expect(await build({ list })).toMatchObject({ private: true, text: expect.stringContaining('too many different') });
});

test('a project claims and delivers books, and counts worn ones and finished gear', async () => {
  const member = journey.member();
  const run = (command, options) => member.run(`project ${command}`, options);
  const board = await run('start', { name: 'Swords', list: SWORDS });
  expect((await (await board.click('Full list')).next()).text).toContain('24 levels');
  await run('claim', { item: 'mending book' });
  await run('deliver', { items: 'mending book, book (sharpness 5, 1 anvil use), diamond sword' });
  await run('deliver', { items: 'diamond sword (sharpness 5, mending, unbreaking 3, 2 anvil uses)' });
  await run('made', { items: 'diamond sword (sharpness 5, mending)' });

  const shown = await run('show', { export: 'json' });
  const { levels, project } = exported(shown);
  expect([levels, project.made, ...booksOf(shown).sort()]).toEqual([8, 66.67, '1 mending 1', '1 sharpness 5']);
  expect(project.claims).toMatchObject([{ item: 'enchanted_book[mending=1]', count: 1 }]);
  expect(project.stock.map(({ item }) => item).sort()).toEqual([
    'diamond_sword[mending=1,sharpness=5,unbreaking=3,uses=2]',
    'diamond_sword[mending=1,sharpness=5]',
  ]);
});
