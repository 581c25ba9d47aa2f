import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { nbt, region, sponge } from '../minecraft/input/schematic-files.mjs';
import { useJourney } from '../support/journey.js';
import { hut, hutOf, refusedWith, startKeep } from './project-support.js';

const journey = useJourney();
const keep = (options?) => startKeep(journey, options);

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

const openPlan = async (board) => (await (await (await board.click('Full list')).next()).click('Plan')).next();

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
  expect((await lead.run('project update', { times: '2' })).text).not.toContain('mark it again');
  expect((await lead.run('project update', { layers: '1', times: '1' })).text).toContain('mark it again');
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
  ['one region, and back', { file: walls }, [{ region: 'east' }, { region: 'all' }], { cobblestone: 4 }],
  [
    'another region, and back',
    { file: walls, region: 'west' },
    [{ region: 'east' }, { region: 'west' }],
    { cobblestone: 2 },
  ],
  [
    'a second copy of the upper layers, and then all',
    { file: hut },
    [{ layers: '2-3', times: '2' }, { layers: 'all' }],
    { cobblestone: 6, sand: 4 },
  ],
  [
    'the upper layers of a revised schematic, and then all',
    { file: hut },
    [{ file: revisedHut, layers: '2-3' }, { layers: 'all' }],
    { cobblestone: 2, sand: 3 },
  ],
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

test('regions that are built in turn are all placed in the whole, and take their blocks from the stock once', async () => {
  const { lead, count, deliver, missing, project } = await keep({ file: walls, region: 'west' });
  await deliver('7 cobblestone');
  await count({ built: 'all' });
  await lead.run('project update', { region: 'east' });
  await count({ built: '1' });
  await lead.run('project update', { region: 'all' });
  await count({ built: '1' });
  expect(await missing()).toEqual({ cobblestone: 1 });
  expect(await project()).toMatchObject({ stock: [{ count: 1 }], placed: [{ count: 6 }] });
});

test.each([
  [{ built: '0' }, 4],
  [placing('Cobblestone', 4, 1), 1],
])('a count of one region leaves the layers of another built', async (values, cobblestone) => {
  const { lead, count, missing } = await keep({ file: walls, region: 'west' });
  await count({ built: 'all' });
  await lead.run('project update', { region: 'east' });
  await count({ built: '1' });
  await count(values);
  await lead.run('project update', { region: 'all' });
  expect(await missing()).toEqual({ cobblestone });
});

test.each([
  [{ built: '1' }, '3', true],
  [{ built: '1' }, '2', false],
  [{ built: '1' }, '0', false],
  [placing('Cobblestone', 4, 1), '2', true],
  [placing('Cobblestone', 4, 1), '1-2', false],
])('layers that take placed blocks back say so', async (first, built, isSaid) => {
  const { count } = await keep({ file: hut });
  await count(first);
  expect((await count({ built })).text.includes('no longer count as placed')).toBe(isSaid);
});

test('a Missing column is asked for again in another region', async () => {
  const { lead, count } = await keep({ file: walls });
  await count(placing('Cobblestone', 8, 4));
  expect((await lead.run('project update', { region: 'east' })).text).toContain('mark it again');
});

test.each(['layers', 'begun'])('a project that stored `%s` and no marks keeps them', async (field) => {
  const { guildId, lead, count, missing } = await keep({ file: walls, region: 'west' });
  await count({ built: '1' });
  const database = new Sqlite(join(journey.dataDir, 'quartermaster.sqlite'));
  const data = `json_set(json_remove(data, '$.placed.marks'), '$.placed.${field}', json('[1, 1]'))`;
  const { changes } = database.prepare(`UPDATE projects SET data = ${data} WHERE guild_id = ?`).run(guildId);
  database.close();
  await journey.restart();
  await lead.run('project update', { region: 'all' });
  expect([changes, await missing()]).toEqual([1, { cobblestone: 6 }]);
  await lead.run('project update', { region: 'west' });
  expect((await count({ built: '2' })).text).toContain('Built layers: 1–2');
});

test.each(['1 oak log', '320 raw iron', '319 raw iron, 128 oak logs, 40 coal', '20 iron blocks, 3 chests, 9 logs'])(
  'unmarking gives back what the mark took of %s',
  async (items) => {
    const { count, deliver, missing } = await keep({ list: '64 hoppers' });
    await deliver(items);
    const before = await missing();
    await count(placing('Hopper', 64, 0));
    await count({ built: '0' });
    expect(await missing()).toEqual(before);
  },
);

test('blocks that took nothing give nothing back after they were left behind and planned again', async () => {
  const { lead, count, project } = await keep({ file: hut, layers: '1-2' });
  await count({ built: '1-2' });
  for (const layers of ['3', 'all']) await lead.run('project update', { layers });
  await count({ built: '1' });
  expect((await project()).stock).toEqual([]);
});

test.each(['0', '1'])('“planks” come back when the built layers are corrected to %s', async (built) => {
  const { count, deliver, missing } = await keep({ file: hutOf('oak_planks', 'glass'), layers: '1-2' });
  await deliver('4 planks');
  await count({ built: '1-2' });
  await count({ built });
  expect(await missing()).toEqual({});
});

test('layers that replace others take their blocks from what those give back', async () => {
  const stockAfter = async (...marks) => {
    const { count, deliver, project } = await keep({ file: hutOf('oak_stairs', 'oak_slab') });
    await deliver('2 oak logs');
    for (const built of marks) await count({ built });
    return (await project()).stock.map(({ item, count }) => `${count} ${item}`).sort();
  };
  expect(await stockAfter('1', '3')).toEqual(await stockAfter('3'));
});

test('a layer that took nothing gives nothing back of what the one under it took', async () => {
  const { count, deliver, project } = await keep({ file: hutOf('oak_planks', 'oak_stairs') });
  await deliver('1 oak log');
  for (const built of ['1-2', '3', '1-2']) await count({ built });
  expect((await project()).stock).toEqual([]);
});

test('nor do the last of one kind of block', async () => {
  const { count, deliver, project } = await keep();
  await deliver('100 cobblestone');
  for (const left of [900, 800, 900]) await count({ missing: litematica(left) });
  expect((await project()).stock).toEqual([]);
});

test('blocks come back also after an update has left others behind', async () => {
  const { lead, count, deliver, project } = await keep({ file: hut });
  await deliver('4 cobblestone, 2 glass');
  await count({ built: '1-3' });
  await lead.run('project update', { layers: '2-3' });
  await count({ built: '1-2' });
  expect((await project()).stock).toEqual([{ item: 'glass', count: 2 }]);
});

test.each([
  ['all 1-2, west 1', 6],
  ['all 1-2, west 0', 4],
  ['west 1, east 1, all 2', 8],
  ['west 1-2, all 1', 6],
  ['west 1, all 0', 0],
  ['west 1, all 1-2, all 1', 4],
  ['west 1, east 1, all 2, west 2', 8],
  ['all 1, west 0, all 1', 4],
])('after marking %s, %i blocks of the whole are placed, and none is called unmarked', async (steps, cobblestone) => {
  const { lead, count, missing } = await keep({ file: walls });
  const replies = [];
  for (const [region, built] of [...steps.split(', ').map((step) => step.split(' ')), ['east'], ['all']]) {
    replies.push((await lead.run('project update', { region })).text);
    if (built) await count({ built });
  }
  expect(8 - ((await missing()).cobblestone ?? 0)).toBe(cobblestone);
  expect(replies.join()).not.toContain('mark it again');
});

const file = (name, Regions) => ({ name, data: nbt({ Version: 7, Regions }) });

test.each([
  ['a second copy', [{ region: 'all', times: '2' }, 'all']],
  ['a region with another name', [{ file: file('b.litematic', { north: wallAt(0) }), region: 'all' }]],
])('a built region is still built after an update to %s', async (_, steps) => {
  const { lead, count, missing } = await keep({ file: walls, region: 'west' });
  await count({ built: 'all' });
  for (const step of steps) await (step === 'all' ? count({ built: step }) : lead.run('project update', step));
  expect(await missing()).toEqual({});
});

test('a finished schematic places nothing in the other regions of the next', async () => {
  const { lead, count, missing } = await keep({ file: hut });
  await count({ built: 'all' });
  await lead.run('project update', { file: walls, region: 'west' });
  await count({ built: 'all' });
  await lead.run('project update', { region: 'all' });
  expect(await missing()).toEqual({ cobblestone: 4 });
});

test('marks that took nothing do not thin out what later ones give back', async () => {
  const { count, deliver, project } = await keep();
  await count({ missing: litematica(800) });
  await deliver('100 cobblestone');
  for (const left of [700, 600, 500, 800]) await count({ missing: litematica(left) });
  expect((await project()).stock).toEqual([{ item: 'cobblestone', count: 100 }]);
});

const towerOf = (top, x = 0) =>
  region({ palette: ['cobblestone', top], blocks: [0, 0, 0, 0, 0, 0, 0, 1], size: [2, 4, 1], at: [x, 0, 0] });
/** Two regions, each with four layers of 2 cobblestone but for one block at the top. */
const towersOf = (top) => ({
  name: 'towers.litematic',
  data: nbt({ Version: 7, Regions: { west: towerOf(top), east: towerOf(top, 5) } }),
});
const [WEST, EAST, EVERY] = ['west', 'east', 'all'].map((name) => ({ region: name }));
const layers = (range) => ({ layers: range });

test.each([
  ['a skipped layer', [layers('1'), 16, 'all', layers('3'), 'all', layers('all')], 8, 8],
  ['a revised file', [16, '1-2', { file: towersOf('glass') }, WEST, '3', EVERY], 10, 6],
  ['an unmarked stage', [layers('1-2'), 16, 'all', layers('3-4'), 'all', '0', layers('all')], 8, 8],
  ['an unmarked region', ['1-2', WEST, '0', EVERY, 12, '3'], 8, 8],
  ['layers that overlap downwards', [16, '3-4', '2-3'], 12, 4],
  ['a region that took nothing', [WEST, 'all', EAST, 8, 'all', WEST, '0', EVERY], 8, 0],
  ['a region that took its blocks', [WEST, 8, 'all', EAST, 'all', WEST, '0', EVERY], 8, 8],
  [
    'a stage that took nothing',
    [layers('1-2'), 'all', layers('3-4'), 8, 'all', layers('1-2'), '0', layers('all')],
    8,
    0,
  ],
  [
    'a Missing column above marked layers',
    [layers('1-2'), 16, 'all', layers('3-4'), placing('Cobblestone', 16, 6), layers('all')],
    10,
    6,
  ],
  [
    'a slip past the planned layers',
    [layers('1-2'), 16, '1-4', '0', '1-2', layers('3-4'), 'all', layers('all')],
    16,
    0,
  ],
  ['a correction past the planned layers', [layers('1-2'), 16, '1-3', '1-2', layers('all')], 8, 8],
  ['a correction beside a finished region', [WEST, 16, 'all', EVERY, '1-2', '1'], 10, 6],
  ['each region unmarked in turn', [WEST, 16, '1-2', EVERY, '1-2', WEST, '0', EAST, '0', EVERY], 0, 16],
  ['a correction under the planned layers', [layers('4'), '1-3', '1', layers('all')], 4, 0],
])('a mark changes only what it names: %s', async (_, steps, placed, stock) => {
  const { lead, count, deliver, project } = await keep({ file: towersOf('cobblestone') });
  for (const step of steps) {
    if (typeof step === 'number') await deliver(`${step} cobblestone`);
    else if (typeof step === 'string') await count({ built: step });
    else await (step.missing ? count(step) : lead.run('project update', step));
  }
  const now = await project();
  expect([now.placed, now.stock].map(([row]) => row?.count ?? 0)).toEqual([placed, stock]);
});

test('a count names every run of built layers, and none after a Missing column, whose blocks are warned of', async () => {
  const { lead, count } = await keep({ file: towersOf('cobblestone'), layers: '1' });
  await count({ built: 'all' });
  await lead.run('project update', layers('3-4'));
  expect((await count({ built: '3' })).text).toContain('Built layers: 1, 3');
  expect((await count(placing('Cobblestone', 8, 6))).text).not.toMatch(/Built layers|these layers replace/);
  expect((await lead.run('project update', layers('4'))).text).toContain('not marked by layers');
});
