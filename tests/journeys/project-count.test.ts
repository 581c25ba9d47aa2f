import { describe, expect, test } from 'vitest';
import { newId } from '../../src/playground/discord/ids.js';
import { nbt, region, sponge } from '../minecraft/input/schematic-files.mjs';
import { startJourney, useJourney } from '../support/journey.js';
import { engines, envFor } from '../support/postgres.js';

const shared = useJourney();

/** Three layers: 2 cobblestone, 2 cobblestone, 2 glass. */
const hutOf = (...palette) => ({
  name: 'hut.schem',
  data: sponge({ palette, blocks: [0, 0, 0, 0, 1, 1], size: [2, 3, 1] }, 3),
});
const hut = hutOf('cobblestone', 'glass');
const revisedHut = {
  name: 'hut.schem',
  data: sponge({ palette: ['cobblestone', 'glass'], blocks: [0, 1, 0, 0, 1, 1], size: [2, 3, 1] }, 3),
};
/** Two regions, each with two layers of 2 cobblestone. */
const wallAt = (x) => region({ palette: ['cobblestone'], blocks: [0, 0, 0, 0], size: [2, 2, 1], at: [x, 0, 0] });
const walls = { name: 'walls.litematic', data: nbt({ Version: 7, Regions: { west: wallAt(0), east: wallAt(5) } }) };
const litematica = (missing) => ({
  name: 'list.csv',
  data: `"Item","Total","Missing","Available"\n"Cobblestone",1000,${missing},5\n`,
});

async function keep(options = { list: '1000 cobblestone' }, journey = shared) {
  const guildId = newId();
  const [lead, ann] = [journey.member({ guildId, manager: true }), journey.member({ guildId, name: 'Ann' })];
  const board = await lead.run('project start', { name: 'Keep', ...options });
  const state = async () =>
    JSON.parse((await ann.run('project show', { export: 'json', private: true })).file('.json'));
  return {
    lead,
    ann,
    board,
    project: async () => (await state()).project,
    missing: async () => Object.fromEntries((await state()).shopping.map(({ item, count }) => [item, count])),
    count: (values) => lead.run('project count', values),
    scan: (items) => lead.run('storage set', { place: 'Site', items, server: true }),
    deliver: (items) => ann.run('project deliver', { items }),
  };
}

const openPlan = async (board) => (await (await (await board.click('Full list')).next()).click('Plan')).next();
const refusedWith = (text) => ({ private: true, text: expect.stringContaining(text) });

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
    const { ann, board, count, scan, deliver, missing, project } = await keep(undefined, journey);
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

test('placed blocks are said to count twice only where the stock may still hold them', async () => {
  const { count, deliver } = await keep();
  const warns = async (values) => (await count(values)).text.includes('count twice');
  await deliver('600 cobblestone');
  expect(await warns({ missing: litematica(900) })).toBe(false);
  expect(await warns({ items: '400 cobblestone', missing: litematica(800) })).toBe(false);
  expect(await warns({ missing: litematica(700) })).toBe(true);
  expect(await warns({ built: '0' })).toBe(false);
});

test('blocks that Litematica’s Missing column shows as placed keep counting', async () => {
  const { count, scan, missing } = await keep();
  await scan('600 cobblestone');
  await count({ place: 'Site' });
  await scan('200 cobblestone');
  await count({ missing: litematica(600) });
  expect(await missing()).toEqual({ cobblestone: 400 });
  await scan('250 cobblestone');
  expect(await missing()).toEqual({ cobblestone: 350 });
});

const placing = (item, total, missing) => ({
  missing: { name: 'list.csv', data: `Item,Total,Missing,Available\n${item},${total},${missing},0\n` },
});

test('the list of one whole copy has the lower layers built first, however many copies are planned', async () => {
  const { count, missing } = await keep({ file: hut, layers: '2', times: 3 });
  await count(placing('Cobblestone', 4, 1));
  expect(await missing()).toEqual({ cobblestone: 5 });
});

test('the list of several regions is asked about, and that of the planned one is not', async () => {
  const { count, missing } = await keep({ file: walls, region: 'west' });
  const asked = await count(placing('Cobblestone', 8, 5));
  expect([asked.text, await missing()]).toEqual([expect.stringContaining('this region alone'), { cobblestone: 4 }]);
  await count(placing('Cobblestone', 4, 1));
  expect(await missing()).toEqual({ cobblestone: 1 });
});

test('placing leaves the rest of a batch in stock', async () => {
  const { count, deliver, missing } = await keep({ list: '64 glass panes' });
  await deliver('24 glass');
  for (const left of [56, 48, 40]) {
    await count(placing('Glass Pane', 64, left));
    expect(await missing()).toEqual({});
  }
});

test('blocks that were marked as placed by mistake come back only if they came out of the stock', async () => {
  const { count, deliver, missing, project } = await keep();
  await deliver('100 cobblestone');
  await count({ missing: litematica(0) });
  await count({ built: '0' });
  expect([await missing(), (await project()).stock]).toEqual([
    { cobblestone: 900 },
    [{ item: 'cobblestone', count: 100 }],
  ]);
});

test.each([
  [
    'a row that lacked only its fuel',
    [
      ['320 raw iron, 128 oak logs', 0],
      ['', 64],
    ],
    {},
  ],
  [
    'blocks that came after the first were placed',
    [
      ['', 32],
      ['32 hoppers', 0],
      ['', 32],
    ],
    {},
  ],
  [
    'blocks that came after a correction',
    [
      ['', 0],
      ['', 64],
      ['64 hoppers', 0],
      ['', 64],
    ],
    {},
  ],
  [
    'nothing',
    [
      ['', 0],
      ['', 54],
    ],
    { raw_iron: 270, oak_log: 108 },
  ],
])('a corrected count gives back %s', async (_, steps, list) => {
  const { count, deliver, missing } = await keep({ list: '64 hoppers' });
  for (const [delivery, left] of steps) {
    if (delivery) await deliver(delivery);
    await count(left === 64 ? { built: '0' } : placing('Hopper', 64, left));
  }
  expect(await missing()).toEqual(list);
});

test('built layers join up and can be unmarked, and moving on without marking them is warned of', async () => {
  const { lead, count, deliver, project } = await keep({ file: hut });
  await deliver('4 cobblestone');
  await count({ built: '1' });
  expect((await count({ built: '2' })).text).toContain('Built layers: 1–2');
  await count({ built: '0' });
  expect(await project()).toMatchObject({ stock: [{ count: 4 }], placed: [] });
  expect((await lead.run('project update', { layers: '2' })).text).toContain('All of the stock counts for this part');
});

test.each([
  ['all', undefined, '2', true],
  ['all', undefined, '1', false],
  ['all', '1', '2-3', false],
  ['all', '1', '3', true],
  ['1', '1', '3', false],
  ['2', '1', '3', true],
  ['3', undefined, '1-2', true],
  ['3', undefined, 'all', false],
  ['3', '3', '1-2', false],
])(
  'layers %s with %s built, and then %s: is stock that may be used up warned of?',
  async (from, built, to, isWarned) => {
    const { lead, count, deliver } = await keep({ file: hut, layers: from });
    await deliver('9 cobblestone, 9 glass');
    if (built) await count({ built });
    const { text } = await lead.run('project update', { layers: to });
    expect(text.includes('All of the stock counts for this part')).toBe(isWarned);
  },
);

test('layers that are marked outside the planned ones are said to leave the stock alone, once', async () => {
  const { count, deliver, missing } = await keep({ file: hut, layers: '2-3' });
  await deliver('3 cobblestone');
  expect((await count({ built: '1' })).text).toContain('take nothing from the stock');
  expect(await missing()).toEqual({ sand: 2 });
  expect((await count({ built: '1-2' })).text).not.toContain('take nothing from the stock');
});

test('layers can be marked where regions lie far above one another', async () => {
  const Regions = { low: wallAt(0), high: region({ palette: ['cobblestone'], blocks: [0], at: [0, 2e9, 0] }) };
  const { count, deliver } = await keep({
    file: { name: 'far.litematic', data: nbt({ Version: 7, Regions }) },
    layers: '1',
  });
  await deliver('3 cobblestone');
  expect((await count({ built: '1+' })).text).toContain('take nothing from the stock');
});

test('what a Missing column placed in a layer does not count for the one under it', async () => {
  const { lead, count, missing } = await keep({ file: hut, layers: '2' });
  await count(placing('Cobblestone', 2, 0));
  expect((await lead.run('project update', { times: '2' })).text).not.toContain('Mark them again');
  expect((await lead.run('project update', { layers: '1', times: '1' })).text).toContain('Mark them again');
  expect(await missing()).toEqual({ cobblestone: 2 });
});

test('built layers come out of the deliveries, and count only for the layers that are planned', async () => {
  const { lead, count, deliver, missing, project } = await keep({ file: hut, layers: '1-2' });
  await deliver('3 cobblestone');
  await count({ built: '1' });
  expect([await missing(), (await project()).stock]).toEqual([{ cobblestone: 1 }, [{ item: 'cobblestone', count: 1 }]]);
  await lead.run('project update', { layers: 'all' });
  expect(await missing()).toEqual({ cobblestone: 1, sand: 2 });
  await lead.run('project update', { layers: '2-3' });
  expect([await missing(), (await project()).placed]).toEqual([{ cobblestone: 1, sand: 2 }, []]);
});

test.each([
  ['count', { built: '2' }],
  ['update', { layers: '1-2' }],
])('built layers are not undone before a later %s, which holds them too', async (command, values) => {
  const { lead, count, deliver, project } = await keep({ file: hut });
  await deliver('4 cobblestone');
  const marked = await count({ built: '1' });
  await lead.run(`project ${command}`, values);
  expect(await marked.click('Undo')).toMatchObject(refusedWith('Undo the later'));
  await lead.run('project undo');
  await marked.click('Undo');
  expect(await project()).toMatchObject({ stock: [{ count: 4 }], placed: [] });
});

test('once the count that saw them leave is undone, built blocks come out of the deliveries', async () => {
  const { count, deliver, missing, project } = await keep({ file: hut });
  await deliver('3 cobblestone');
  const counted = await count({ items: '1 cobblestone' });
  await count({ built: '1' });
  await counted.click('Undo');
  expect([await missing(), (await project()).stock]).toMatchObject([{ cobblestone: 1 }, [{ count: 1 }]]);
});

test('blocks that are unmarked do not come back from a delivery that was undone', async () => {
  const { count, deliver, missing, project } = await keep({ file: hut });
  const delivered = await deliver('2 cobblestone');
  await count({ built: '1' });
  await delivered.click('Undo');
  await count({ built: '0' });
  expect([await missing(), (await project()).stock]).toEqual([{ cobblestone: 4, sand: 2 }, []]);
});

test('once a delivery is undone, built blocks come out of the others, and leave nothing of it', async () => {
  const { count, deliver, project } = await keep({ file: hutOf('oak_planks', 'glass') });
  await deliver('1 glass, 3 oak planks');
  const delivered = await deliver('1 oak log');
  await count({ built: '1-2' });
  await delivered.click('Undo');
  expect((await project()).stock).toEqual([{ item: 'glass', count: 1 }]);
});

test('whoever brought a part that was placed keeps that share, and takes none from the next', async () => {
  const { lead, count, deliver, project } = await keep({ file: hutOf('cobblestone', 'dirt'), layers: '1' });
  const shares = async () => (await project()).shares.map(({ percent }) => percent);
  await deliver('2 cobblestone');
  await count({ built: '1' });
  await lead.run('project update', { layers: '2' });
  await lead.run('project deliver', { items: '9 cobblestone' });
  expect(await shares()).toEqual([50, 50]);
  await count({ built: '2' });
  await lead.run('project update', { layers: '3' });
  await deliver('2 dirt');
  expect(await shares()).toEqual([66.67, 33.33]);
  await lead.run('project update', { layers: 'all' });
  expect(await shares()).toEqual([66.67, 33.33]);
});

test('an update that waits for its click does not unmark layers that were built meanwhile', async () => {
  const { lead, ann, count, project } = await keep({ file: hut });
  await ann.run('project claim', { item: 'sand' });
  const asked = await lead.run('project update', { layers: '1-2' });
  await count({ built: '1' });
  expect(await asked.click('Update anyway')).toMatchObject(refusedWith('changed meanwhile'));
  expect((await project()).placed).toEqual([{ item: 'cobblestone', count: 2 }]);
});

test.each([
  ['a second copy', { file: hut }, [{ times: '2' }, { layers: '1-2' }], { cobblestone: 6 }],
  ['one of two copies', { file: hut, times: '2' }, [{ times: '1' }], { cobblestone: 2, sand: 2 }],
  ['another schematic', { file: hut }, [{ file: hutOf('dirt', 'glass') }], { dirt: 4, sand: 2 }],
  [
    'a new roof',
    { file: hut },
    [{ file: hutOf('cobblestone', 'dirt') }, { layers: '2-3' }, { layers: 'all' }],
    { cobblestone: 2, dirt: 2 },
  ],
  ['another region', { file: walls, region: 'west' }, [{ region: 'east' }], { cobblestone: 4 }],
  ['all regions', { file: walls, region: 'west' }, [{ region: 'all' }], { cobblestone: 6 }],
  ['one of the regions', { file: walls }, [{ region: 'east' }], { cobblestone: 2 }],
])('after an update to %s, only what was built of the first layer is placed', async (_, options, updates, list) => {
  const { lead, count, missing } = await keep(options);
  await count({ built: '1' });
  for (const values of updates) await lead.run('project update', values);
  expect(await missing()).toEqual(list);
});

test.each([
  ['all layers, with the first built', 4, 2, { cobblestone: 2 }],
  ['all layers, with the second begun', 4, 1, { cobblestone: 1 }],
  ['the second layer alone', 2, 1, { cobblestone: 1 }],
])('a Missing column of %s places only what is in the planned second layer', async (_, total, left, list) => {
  const { count, missing } = await keep({ file: hut, layers: '2' });
  await count(placing('Cobblestone', total, left));
  expect(await missing()).toEqual(list);
});

test('copies that are dropped under Plan take their built layers with them', async () => {
  const { board, count, missing } = await keep({ file: hut, times: '2' });
  await count({ built: '1' });
  await (await (await openPlan(board)).click('Edit')).submit({ times: '1' });
  expect(await missing()).toEqual({ cobblestone: 2, sand: 2 });
});

test('placed blocks that the list no longer has are no ingredients, and count again once it has them', async () => {
  const { lead, count, missing } = await keep();
  await count({ missing: litematica(600) });
  await lead.run('project update', { list: '100 cobblestone, 20 furnaces' });
  expect(await missing()).toEqual({ cobblestone: 160 });
  await lead.run('project update', { list: '1000 cobblestone' });
  expect(await missing()).toEqual({ cobblestone: 600 });
});

test('placed blocks come off once when the plan is switched to the Missing column', async () => {
  const { board, count, missing, project } = await keep({ file: litematica(600) });
  await count({ missing: litematica(500) });
  await (await openPlan(board)).click('Use Missing');
  expect([await missing(), (await project()).made]).toEqual([{ cobblestone: 500 }, 16.67]);
});

test('to have built all is to have built the layers that are planned', async () => {
  const { lead, count, missing } = await keep({ file: hut, layers: '1' });
  await count({ built: 'all' });
  await lead.run('project update', { layers: '2-3' });
  expect(await missing()).toEqual({ cobblestone: 2, sand: 2 });
});

test('a layer that the schematic lacks is refused, and no other option is blamed', async () => {
  const refused = await (await keep({ file: hut })).count({ built: '9' });
  expect(refused).toMatchObject(refusedWith('“9”'));
  expect(refused.text).not.toContain('`layers`');
});

test('layers that are built from the top down join up too', async () => {
  const { count, deliver, project } = await keep({ file: hut });
  await deliver('4 cobblestone, 2 glass');
  await count({ built: '2-3' });
  expect((await count({ built: '1' })).text).toContain('Built layers: 1–3');
  expect((await project()).stock).toEqual([]);
});

test.each([
  ['a schematic with one block changed in them', [{ file: revisedHut }], 3],
  ['a second copy', [{ times: '2' }, { layers: '1-2' }], 8],
])('the next layer joins the built ones after an update to %s', async (_, updates, cobblestone) => {
  const { lead, count, project } = await keep({ file: hut });
  await count({ built: '1' });
  for (const values of updates) await lead.run('project update', values);
  expect((await count({ built: '2' })).text).toContain('Built layers: 1–2');
  const { stock, placed } = await project();
  expect([stock, placed]).toEqual([[], expect.arrayContaining([{ item: 'cobblestone', count: cobblestone }])]);
});

test('built layers take nothing from the stock for a row that was taken off the list', async () => {
  const { board, count, deliver, project } = await keep({ file: hutOf('oak_stairs', 'oak_slab') });
  await (await (await openPlan(board)).click('Edit')).submit({ changes: '0 oak stairs' });
  await deliver('2 oak logs');
  await count({ built: '1-2' });
  expect((await project()).stock).toEqual([{ item: 'oak_log', count: 2 }]);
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
