import { expect, test } from 'vitest';
import { useJourney } from '../support/journey.js';

const journey = useJourney();
const item = (options) => journey.member().run('item', options);

test('an item’s sources and uses lead, and the rest is a private click away', async () => {
  const reply = await item({ item: 'gunpowder' });
  expect([reply.private, reply.title]).toEqual([false, 'Gunpowder']);
  expect(reply.text).toMatch(/Creeper[\s\S]*TNT/);
  expect(reply.text).not.toContain('Witch');

  const ways = await reply.click('All ways');
  expect([ways.private, ways.text]).toEqual([true, expect.stringContaining('Witch')]);
  const uses = await reply.click('All uses');
  const next = await uses.click('▶');
  expect([uses.text.includes('TNT'), next.text.includes('TNT'), next.kind]).toEqual([true, false, 'update']);
});

test('its button plans the item in the same version, as privately as it was asked', async () => {
  const plan = await (await item({ item: 'piston', version: '1.21.4', private: true })).click('Plan it');
  expect([plan.private, plan.title, plan.text]).toEqual([true, '1 × Piston', expect.stringContaining('1.21.4')]);
});

test.each([
  ['mending', 'Book (Mending)', '10–38 emeralds'],
  ['swift sneak book', 'Book (Swift Sneak III)', 'ancient cities'],
])('%s has the source of that very book', async (name, title, source) => {
  const reply = await item({ item: name });
  expect([reply.title, reply.text]).toEqual([`1 × ${title}`, expect.stringContaining(source)]);
});

test('a typo is asked about in private', async () => {
  const asked = await item({ item: 'gunpowdr' });
  const reply = await asked.pick('Gunpowder');
  expect([asked.private, reply.private, reply.title]).toEqual([true, false, 'Gunpowder']);
});

test('a suggestion keeps the version that was asked for, and only an item of 26.3 leaves the default', async () => {
  const versionAfter = async (options, name) => /Minecraft (.*)/.exec((await (await item(options)).pick(name)).text)[1];
  expect(await versionAfter({ item: 'gunpowdr' }, 'Gunpowder')).toBe('26.2');
  expect(await versionAfter({ item: 'gunpowdr', version: '1.21.4' }, 'Gunpowder')).toBe('1.21.4');
  expect(await versionAfter({ item: 'poplr log' }, 'Poplar Log')).toBe('26.3');
});

test('a use opens in private, in the same version', async () => {
  const use = await (await item({ item: 'gunpowder', version: '1.21.4' })).pick('TNT');
  expect([use.private, use.title, use.text]).toEqual([true, 'TNT', expect.stringContaining('1.21.4')]);
});

test('/craft says where to find what cannot be crafted', async () => {
  const { text } = await journey.member().run('craft', { item: 'elytra' });
  expect(text).toMatch(/Elytra cannot be crafted\.\n.*End ship/);
});

test('a trade is an option that names its villager and restocks', async () => {
  const reply = await journey.member().run('craft', { item: 'glass', amount: '64', export: 'json' });
  const shopping = (shown) => JSON.parse(shown.file('.json')).shopping;
  expect(shopping(reply)).toMatchObject([{ item: 'sand', count: 64 }]);
  const option = reply.selects.flatMap(({ options }) => options).find(({ label }) => label.includes('Librarian'));
  expect(option.description).toMatch(/level 3.*1 restock/);
  const traded = await reply.pick(option.label);
  expect(shopping(traded)).toMatchObject([{ item: 'emerald', count: 16 }]);
  expect((await traded.click('Steps')).text).toMatch(/Librarian[\s\S]*1 restock/);
});

test('an everyday word gives its plain item, and an item of 26.3 is shown there unless a version was chosen', async () => {
  expect((await item({ item: 'iron' })).title).toBe('Iron Ingot');
  expect((await item({ item: 'poplar log' })).text).toContain('Minecraft 26.3');
  const refused = await item({ item: 'poplar log', version: '26.2' });
  expect([refused.private, refused.text]).toEqual([true, expect.stringContaining('26.3')]);
});
