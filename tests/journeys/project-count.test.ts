import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { startJourney, useJourney } from '../support/journey.js';
import { engines, envFor } from '../support/postgres.js';
import { hut, refusedWith, startKeep } from './project-support.js';

const shared = useJourney();
const keep = (options?) => startKeep(shared, options);

test('a count asks first whatever made it skip a row', async () => {
  const { count, project } = await keep();
  expect((await count({ items: '640 cobblestone, bow (power 9)' })).text).toContain('power 9');
  expect((await project()).stock).toEqual([]);
});

test.each([
  ['cobblestone, 5 coal', 'no amount is given: cobblestone'],
  ['✅ 640 cobblestone, ❌ 5 coal', 'Ticks were not read'],
  ['Item,Needed\nCobblestone,640', '“Needed” is what is needed'],
])('a count of %j asks first, since that may not be what is there', async (items, why) => {
  const { count, project } = await keep();
  const asked = await count({ items });
  expect([asked.text, (await project()).stock]).toEqual([expect.stringContaining(why), []]);
  await asked.click('Update anyway');
  expect((await project()).stock).toContainEqual(expect.objectContaining({ item: 'cobblestone' }));
});

test.each(['csv', 'json'])('a project’s own %s is its stock to a count, and its rows to a build', async (format) => {
  const { lead, count, deliver, project } = await keep({ list: '64 hoppers, 100 stone, mending book' });
  const exported = async () => ({
    name: `project.${format}`,
    data: (await lead.run('project show', { export: format })).file(`.${format}`),
  });
  expect(await count({ file: await exported() })).toMatchObject(refusedWith('“target” is what is needed'));
  await deliver('36 iron blocks, 50 cobblestone, 3 coal');
  await lead.run('project made', { items: '8 stone' });
  const [file, { stock }] = [await exported(), await project()];
  await count({ items: '0' });
  expect((await count({ file })).text).toContain('Amounts are from the export’s');
  expect((await project()).stock).toEqual(stock);
  const build = await lead.run('build', { file, export: 'json' });
  expect(JSON.parse(build.file('.json'))).toMatchObject({ tree: [{ need: 64 }, { need: 100 }], skipped: [] });
});

test('a count replaces the stock, credits nobody, and can be undone', async () => {
  const { lead, ann, count, deliver, missing, project } = await keep();
  await deliver('100 cobblestone');
  expect(await ann.run('project count', { items: '1 dirt' })).toMatchObject(refusedWith('Manage Server'));
  const asked = await count({ items: '640 cobblestone, 5 zzqx' });
  expect([asked.text, await missing()]).toEqual([
    expect.stringMatching(/5 zzqx.*Cobblestone 100 → \*\*640/s),
    { cobblestone: 900 },
  ]);
  await asked.click('Update anyway');
  expect([await missing(), (await project()).shares]).toEqual([
    { cobblestone: 360 },
    [{ user: ann.user.id, percent: 100 }],
  ]);
  await lead.run('project undo');
  expect(await missing()).toEqual({ cobblestone: 900 });
  await count({ items: '0 cobblestone' });
  expect(await missing()).toEqual({ cobblestone: 1000 });
});

test('a count that waits for its click does not replace what was delivered meanwhile', async () => {
  const { count, deliver, missing } = await keep();
  const asked = await count({ items: '640 cobblestone, 5 zzqx' });
  await deliver('100 cobblestone');
  expect(await asked.click('Update anyway')).toMatchObject(refusedWith('changed meanwhile'));
  expect(await missing()).toEqual({ cobblestone: 900 });
});

test.each([
  [{}, 'Give the chests'],
  [{ place: 'Site', items: '1 dirt' }, 'Give the chests'],
  [{ place: 'Nowhere' }, '“Nowhere”'],
  [{ built: '1' }, 'schematic'],

  [{ missing: { name: 'a.txt', data: '5 cobblestone' } }, 'Missing column'],
])('a count of %j is refused', async (values, cause) => {
  expect(await (await keep()).count(values)).toMatchObject(refusedWith(cause));
});

test('a sheet is counted by its Total', async () => {
  const { count, missing } = await keep();
  await count({ file: { name: 'chests.csv', data: 'Item,Total\nCobblestone,300' } });
  expect(await missing()).toEqual({ cobblestone: 700 });
});

test('what only later layers need is kept for them', async () => {
  const { lead, deliver, missing } = await keep({ file: hut, layers: '1' });
  expect((await deliver('2 sand, 1 diamond')).text).toMatch(/Surplus: 2 Sand\n.*no use for it: 1 Diamond/);
  await lead.run('project update', { layers: '1-3' });
  expect(await missing()).toEqual({ cobblestone: 4 });
});

describe.each(engines)('a followed place, on %s', (engine) => {
  test('moves the live board, and no delivery counts twice, whether it is logged before its scan or after', async () => {
    const journey = await startJourney({ env: await envFor(engine) });
    const { ann, board, count, scan, deliver, missing, project } = await startKeep(journey);
    await scan('128 cobblestone');
    await count({ place: 'site' });
    await deliver('100 cobblestone');
    expect(await missing()).toEqual({ cobblestone: 772 });
    await scan('228 cobblestone');
    expect(await missing()).toEqual({ cobblestone: 772 });

    await scan('278 cobblestone');
    const shown = () => journey.discord.messages.find(board.message.id).embeds[0].description;
    await expect.poll(shown, { timeout: 15_000 }).toContain('**722** Cobblestone');
    await ann.run('project claim', { item: 'cobblestone', amount: '200' });
    expect((await deliver('60 cobblestone')).text).toContain('not added again: 50 Cobblestone');
    expect([await missing(), await project()]).toMatchObject([
      { cobblestone: 712 },
      { claims: [{ count: 140 }], shares: [{ user: ann.user.id }] },
    ]);
  });
});

test('following ends with an undo, a typed count, or the forgetting of the member whose place it is', async () => {
  const { lead, count, scan, missing } = await keep();
  await scan('100 cobblestone');
  await count({ place: 'Site' });
  await scan('200 cobblestone');
  await lead.run('project undo');
  expect(await missing()).toEqual({ cobblestone: 1000 });
  await count({ place: 'Site' });
  expect((await count({ items: '5 cobblestone' })).text).toContain('stops following');
  await scan('300 cobblestone');
  expect(await missing()).toEqual({ cobblestone: 995 });

  const setOwn = (items) => lead.run('storage set', { place: 'Base', items });
  await setOwn('10 cobblestone');
  await count({ place: 'Base' });
  await setOwn('20 cobblestone');
  expect(await missing()).toEqual({ cobblestone: 980 });
  await (await lead.run('forget')).click(/erase my/i);
  await setOwn('30 cobblestone');
  expect(await missing()).toEqual({ cobblestone: 980 });
});

test('the scans of a forgotten member’s place outlast an undo', async () => {
  const { lead, ann, count, deliver, missing } = await keep();
  const setOwn = (items) => lead.run('storage set', { place: 'Base', items });
  await setOwn('10 cobblestone');
  await count({ place: 'Base' });
  await setOwn('900 cobblestone, 7 dirt');
  await deliver('1 dirt');
  await (await lead.run('forget')).click(/erase my/i);
  await deliver('5 cobblestone');
  const before = await missing();
  await deliver('1 dirt');
  await ann.run('project undo');
  expect([before, await missing()]).toEqual([{ cobblestone: 100 }, { cobblestone: 100 }]);
  expect((await ann.run('project show')).text).not.toContain('Base');
});

test.each([
  ['storage remove', {}],
  ['storage set', { items: '3000 cobblestone' }],
  ['storage set', { items: '40 coal' }],
])('the Undo of /%s %j leaves a project that follows the place as it was', async (command, values) => {
  const { lead, ann, count, scan, deliver, project, missing } = await keep();
  await scan('100 cobblestone');
  await count({ place: 'Site' });
  await scan('300 cobblestone');
  await deliver('250 cobblestone');
  await ann.run('project claim', { item: 'cobblestone' });
  const before = await project();
  const slip = await lead.run(command, { place: 'Site', server: true, ...values });
  await project();
  await slip.click('Undo');
  expect(await project()).toEqual(before);
  await deliver('200 cobblestone');
  expect(await missing()).toEqual({ cobblestone: 450 });
});

test.each(['before', 'after'])(
  'a scan that a slip had replaced counts again, with a delivery %s the Undo',
  async (when) => {
    const { count, scan, deliver, missing } = await keep();
    await scan('100 cobblestone');
    await count({ place: 'Site' });
    await scan('300 cobblestone');
    await missing();
    const slip = await scan('40 coal');
    await missing();
    const steps = [() => deliver('250 cobblestone'), () => slip.click('Undo')];
    for (const step of when === 'before' ? steps : steps.reverse()) await step();
    expect(await missing()).toEqual({ cobblestone: 650 });
  },
);

test('what was made from a slip does not outlast its Undo', async () => {
  const { ann, count, scan, project } = await keep({ list: '64 hoppers' });
  await scan('10 raw iron');
  await count({ place: 'Site' });
  const slip = await scan('320 raw iron, 40 coal');
  await ann.run('project made', { items: '320 iron ingots' });
  await slip.click('Undo');
  expect((await project()).stock).toEqual([{ item: 'raw_iron', count: 10 }]);
});

test('a place of one’s own is said to be apart from the server’s of that name', async () => {
  const { lead, scan } = await keep();
  const isSaid = async () =>
    (await lead.run('storage set', { place: 'site', items: '9 sand' })).text.includes('one of this name too');
  expect(await isSaid()).toBe(false);
  await scan('300 sand');
  expect(await isSaid()).toBe(true);
});

test('the board gives the age of a scan once that is old', async () => {
  const { lead, count, scan } = await keep();
  const shown = async () => (await lead.run('project show')).text;
  await scan('100 cobblestone');
  await count({ place: 'Site' });
  expect(await shown()).not.toContain('read <t:');
  vi.setSystemTime(Date.now() + 2 * 60 * 60_000);
  onTestFinished(() => void vi.useRealTimers());
  expect(await shown()).toMatch(/follows Site · read <t:\d+:R>/);
});

test('the list of projects takes in a scan that no board has shown', async () => {
  const { lead, count, scan } = await keep();
  await scan('100 cobblestone');
  await count({ place: 'Site' });
  await scan('700 cobblestone');
  expect((await lead.run('project list')).text).toContain('70%');
});

test('the board says when the place that it follows is gone, and follows it again once it is back', async () => {
  const { lead, board, count, scan } = await keep();
  const shown = () => shared.discord.messages.find(board.message.id).embeds[0].description;
  await scan('100 cobblestone');
  await count({ place: 'Site' });
  const removal = await lead.run('storage remove', { place: 'Site', server: true });
  await expect.poll(shown).toContain('**Site** was removed');
  expect(shown()).toContain('**900** Cobblestone');
  expect(shown()).not.toContain('follows Site');
  await removal.click(/undo/i);
  await expect.poll(shown).toContain('follows Site');
  expect(shown()).not.toContain('was removed');
});

test('a making that a scan has seen already is credited, and uses nothing twice', async () => {
  const { ann, count, scan, project } = await keep({ list: '16 glass' });
  await scan('16 sand, 2 coal');
  await count({ place: 'Site' });
  await scan('8 sand, 1 coal, 8 glass');
  await ann.run('project made', { items: '8 glass' });
  expect(await project()).toMatchObject({ gathered: 100, made: 50, shares: [{ user: ann.user.id }] });
});

test.each([
  ['100 iron ingots', '100 raw iron', '100 Iron Ingot'],
  ['10 iron blocks', '90 raw iron', '10 Block of Iron'],
  ['64 spruce planks', '16 logs', '64 Spruce Planks'],
  ['100 iron ingots', '100 iron ingots', undefined],
  ['100 iron ingots, 100 raw iron', '100 raw iron', undefined],
  ['100 iron ingots, 2 hoppers', '16 oak logs', undefined],
])('after a scan that found %s, a delivery of %s is warned of %s', async (found, logged, named) => {
  const { count, scan, deliver } = await keep({ list: '64 hoppers' });
  await scan('8 coal');
  await count({ place: 'Site' });
  await scan(`8 coal, ${found}`);
  expect(/The chests hold (.*), which nobody/.exec((await deliver(logged)).text)?.[1]).toBe(named);
});

test('ore that was logged and then smelted, and logs that a scan has named, are not taken for later deliveries', async () => {
  const { count, scan, deliver, missing } = await keep({ list: '64 hoppers' });
  await scan('40 coal');
  await count({ place: 'Site' });
  await deliver('80 raw iron, 28 logs');
  await scan('30 coal, 80 iron ingots, 28 oak logs');
  expect((await deliver('40 raw iron, 50 oak logs')).text).not.toContain('chests');
  expect(await missing()).toEqual({ raw_iron: 200, oak_log: 50 });
});

test.each([
  ['a claim that one had met', ['1000 cobblestone', '10 cobblestone', '20 cobblestone'], ''],
  ['a claim that one had shrunk', ['900 cobblestone', '10 cobblestone', '20 cobblestone'], ''],
  ['a delivery that refilled the chests', ['50 cobblestone', '80 cobblestone', '100 cobblestone'], '50 cobblestone'],
])('undoing an entry from before several scans does not bring back %s', async (_, scans, logged) => {
  const { lead, ann, count, scan, deliver, project } = await keep();
  await scan('99 cobblestone');
  await count({ place: 'Site' });
  await ann.run('project claim', { item: 'cobblestone', amount: '200' });
  await lead.run('project deliver', { items: '1 cobblestone' });
  for (const items of scans) {
    await scan(items);
    await project();
  }
  if (logged) await deliver(logged);
  const { stock, claims } = await project();
  await lead.run('project undo');
  expect(await project()).toMatchObject({ stock, claims });
});

async function recount(items) {
  const { lead } = await keep({ list: '64 hoppers' });
  await lead.run('project deliver', { items: '100 raw iron' });
  return lead.run('project count', { items });
}

test.each(['0', '0 cobblestone', '0 items', '0 flint and steel'])(
  'a count of “%s” empties the chests',
  async (items) => {
    const { text, private: isPrivate } = await recount(items);
    expect([isPrivate, text]).toEqual([false, expect.stringMatching(/Raw Iron.*220.*320/)]);
  },
);

test.each(['0 coal and a stack of raw iron', '0 coal + a stack of raw iron', '0 coal and sixty-four raw iron'])(
  'a count of “%s” keeps the iron',
  async (items) => {
    expect((await recount(items)).text).toMatch(/Raw Iron.*220.*256/);
  },
);

test.each([
  ['200 spruce stairs', '', '50 logs', { spruce_log: 50 }, 'Spruce Log'],
  ['200 spruce stairs', '75 spruce logs', '80 logs', { spruce_log: 75, oak_log: 5 }, 'Spruce Log, Oak Log'],
  ['200 spruce stairs, 400 oak planks', '', '20 logs', { oak_log: 20 }, 'Oak Log'],
  [
    '200 spruce stairs, 400 oak planks',
    '15 spruce logs',
    '20 logs',
    { spruce_log: 15, oak_log: 5 },
    'Spruce Log, Oak Log',
  ],
  [
    '200 spruce stairs, 400 oak planks',
    '15 spruce logs',
    '9 logs, 15 spruce logs',
    { spruce_log: 15, oak_log: 9 },
    'Oak Log',
  ],
  ['32 blue concrete', '', '20 concrete', { blue_concrete: 20 }, 'Blue Concrete'],
  ['20 red banners', '', '120 wool', { white_wool: 120 }, 'White Wool'],
])(
  'for %s, with %j delivered, a count of %s is of the kinds held or needed',
  async (list, brought, items, held, named) => {
    const { count, deliver, project } = await keep({ list });
    if (brought) await deliver(brought);
    expect((await count({ items })).text).toContain(`Read general words as ${named}.`);
    expect(Object.fromEntries((await project()).stock.map(({ item, count }) => [item, count]))).toEqual(held);
  },
);
