import { expect, test } from 'vitest';
import { newId } from '../../src/playground/discord/ids.js';
import { useJourney } from '../support/journey.js';

const journey = useJourney();

const newManager = () => journey.member({ guildId: newId(), manager: true });
const valuesOf = async (choices) => (await choices).map(({ value }) => value);

test.each([
  ['craft', 'version', '1.21', '1.21'],
  ['version', 'version', '1.21.1', '1.21.1'],
  ['settings minecraft', 'version', '1.20', '1.20'],
  ['settings minecraft', 'fuel', 'Charcoal', 'charcoal'],
  ['settings minecraft', 'fuel', 'bamboo', 'bamboo'],
  ['settings minecraft', 'wood', 'oak', 'oak'],
])('in /%s, the first %s offered for “%s” is %s', async (command, option, typed, value) => {
  expect((await newManager().suggest(command, option, typed))[0].value).toBe(value);
});

test('projects and places are offered by their whole name, then by its start, then by any part', async () => {
  const manager = newManager();
  for (const name of ['Big Farm', 'Farm 2', 'Farm', 'Tower']) {
    await manager.run('project start', { name, list: '1 hopper' });
    await manager.run('storage set', { place: name, items: '1 hopper' });
  }
  const inOrder = ['Farm', 'Farm 2', 'Big Farm'];
  expect(await valuesOf(manager.suggest('project close', 'name', 'farm'))).toEqual(inOrder);
  expect(await valuesOf(manager.suggest('storage remove', 'place', 'farm'))).toEqual(inOrder);
});

test.each([
  ['set', 'Base', ['Base', 'Base 2', 'Old Base']],
  ['set', 'base 2', ['Base 2']],
  ['set', 'bas', ['Base 2', 'Old Base']],
  ['set', '', ['Base 2', 'Old Base']],
  ['remove', 'Base', ['Base 2', 'Old Base']],
])('/storage %s offers for “%s” %j, so that a new name replaces no other place', async (command, typed, places) => {
  const manager = newManager();
  for (const place of ['Base 2', 'Old Base']) await manager.run('storage set', { place, items: '1 hopper' });
  expect(await valuesOf(manager.suggest(`storage ${command}`, 'place', typed))).toEqual(places);
});

test('the member, farm or stored item that was typed comes before those that only hold its name', async () => {
  const manager = newManager();
  const file = { name: 'roster.csv', data: Buffer.from('Member,Base\nJoanna,10\nAnnabel,20\nAnna,30\n') };
  await manager.run('alliance import', { file, stat: 'metal' });
  await manager.run('farms', { add: 'cobblestone, stone' });
  await manager.run('storage set', { place: 'Base', items: '500 cobblestone, 1 stone' });
  expect(await valuesOf(manager.suggest('alliance remove-name', 'name', 'anna'))).toEqual([
    'Anna',
    'Annabel',
    'Joanna',
  ]);
  expect(await valuesOf(manager.suggest('farms', 'remove', 'stone'))).toEqual(['Stone', 'Cobblestone']);
  expect(await valuesOf(manager.suggest('storage show', 'item', 'stone'))).toEqual(['stone', 'cobblestone']);
});

test.each([
  ['farms', 'add', 'iron farm'],
  ['farms', 'add', 'bamboo, iron farm'],
  ['farms', 'add', 'iron; gold'],
  ['farms', 'add', 'bamboo, iron and gold'],
  ['enchant', 'item', 'pickaxe'],
  ['enchant', 'item', 'boots'],
  ['enchant', 'item', 'bow'],
])('in /%s %s, the first choice for “%s” does what that text does', async (command, option, typed) => {
  const [{ value }] = await newManager().suggest(command, option, typed);
  const [chosen, asTyped] = await Promise.all(
    [value, typed].map((text) => newManager().run(command, { [option]: text })),
  );
  expect(chosen.text).toBe(asTyped.text);
});

test.each([
  ['farms', 'add'],
  ['enchant', 'item'],
])('/%s %s offers only items before anything is typed', async (command, option) => {
  const values = await valuesOf(newManager().suggest(command, option, ''));
  expect(values.length).toBeGreaterThan(5);
  expect(values).not.toContain('');
});

test.each([
  ['64 hoppers', 'Hopper'],
  ['a hopper', 'Hopper'],
  ['3 stacks of glass', 'Glass'],
  ['music disc 11', 'Music Disc (11)'],
])('/item offers first, and shows, the item in “%s”', async (item, name) => {
  const member = newManager();
  const [first] = await member.suggest('item', 'item', item);
  expect([first.name, (await member.run('item', { item })).title]).toEqual([name, name]);
});

test('/item asks about a level that the game lacks', async () => {
  expect((await newManager().run('item', { item: 'potion of strength 3' })).text).toContain('No item is called');
});
