import { expect, test } from 'vitest';
import { useJourney } from '../support/journey.js';
import { workbook } from '../support/workbook.js';
import { commands, newServer, withDatabase } from './bonus-support.js';

const journey = useJourney({ commands });
const upload = (manager, data) =>
  manager.run('alliance import', { file: { name: 'team', data: Buffer.from(data) }, stat: 'metal' });
const totalFor = async (member) => (await member.run('alliance show', { stat: 'metal' })).title;
const save = (member, base) => member.run('bonus', { stat: 'metal', base, save: true });

test('an import says what changed, and an undo keeps what was changed since', async () => {
  const { manager, ann, bob } = newServer(journey);
  await Promise.all([save(ann, '100'), save(bob, '200')]);
  const rows = [
    ['Member', 'Base'],
    ['**North**', 4000],
    [ann.user.id, 1000],
    [`<@${bob.user.id}>`, 2000],
  ];
  expect((await upload(ann, workbook(rows))).text).toContain('Manage Server');
  const imported = await upload(manager, workbook(rows));
  expect(imported.title).toBe('Imported: 1 added, 2 changed');
  expect(imported.text).toContain(`<@${ann.user.id}> · Metal\n-# Base 100 → 1,000`);
  expect((await ann.run('alliance show')).text).toMatch(/7,000\/h.*\\\*\\\*North/s);

  await save(bob, '3000');
  await journey.restart();
  expect((await imported.click('Undo', { by: ann })).text).toContain('Manage Server');
  expect((await imported.click('Undo')).text).toMatch(/2 changes taken back.*1 member’s/s);
  expect(await totalFor(ann)).toContain('3,100/h');
});

test('one bad row, or one member too many, and nothing is imported', async () => {
  const { manager } = newServer(journey);
  const refused = await upload(manager, 'Name,Base,Anomaly\nNorth,5,\nSouth,5,-100');
  expect(refused).toMatchObject({ private: true, text: expect.stringMatching(/^Nothing was imported.\n`A3`.*-100%/) });
  const many = (count) => `Name,Base\n${Array.from({ length: count }, (_, at) => `P${at},1`).join('\n')}`;
  expect((await upload(manager, many(501))).text).toContain('501 members');
  expect(await totalFor(manager)).toContain('no total');

  expect((await (await upload(manager, many(500))).click('▶')).text).toMatch(/P[1-9] · Metal/);
  const again = await upload(manager, (await manager.run('alliance export')).file('.csv'));
  expect([again.title, again.buttons]).toEqual(['Imported: nothing changed', []]);
});

test('whoever is removed or forgotten is gone from the record of an import too', async () => {
  const { guildId, manager, ann } = newServer(journey);
  await save(ann, '100');
  await upload(manager, 'Name,Base\nNorth Star,5\nSouth,7');
  const imported = await upload(manager, `Name,Base\nNorth Star,6\nSouth,8\n${ann.user.id},9`);
  expect(await manager.suggest('alliance remove-name', 'name', 'star')).toMatchObject([{ value: 'North Star' }]);
  expect((await manager.run('alliance remove-name', { name: 'north star' })).text).toContain('Removed');
  expect((await ann.run('alliance remove-name', { name: 'South' })).text).toContain('Manage Server');
  await (await ann.run('forget')).click('Erase');
  await withDatabase(journey, (database) => {
    const ids = database.prepare('select distinct user_id from member_changes where guild_id = ?').pluck().all(guildId);
    expect(ids).toEqual(['name:South']);
  });
  await imported.click('Undo');
  expect(await totalFor(ann)).toBe('Metal: 7/h in total');
});

test('a row with two readings is asked about, and the answer imports it', async () => {
  const { manager } = newServer(journey);
  const question = await upload(manager, 'Member,Base,Research,Senator\nWest,10,000,0.3,');
  expect(question).toMatchObject({ private: true, text: expect.stringContaining('West,10,000,0.3,') });
  expect(await totalFor(manager)).toContain('no total');
  const second = await question.click('Base 10,000');
  await second.click('Research 30%');
  expect(await totalFor(manager)).toContain('13,000/h');
});

test.each(['Builder', '@builder'])('a sheet’s %s is the member who saved under that name', async (name) => {
  const { manager, member, ann } = newServer(journey);
  const builder = member({ name: '[ABC] Builder' });
  await Promise.all([save(builder, '100'), save(ann, '7')]);
  const { text } = await upload(manager, `Name,Base\n${name},200\nNorth,1000`);
  expect(text).toContain(`${name} = <@${builder.user.id}>`);
  expect(text).toContain(`not found in this sheet: <@${ann.user.id}>.`);
  expect(await totalFor(ann)).toContain('1,207/h');
});

test('a member who saves after the sheet named them is pointed out, until the next import joins the two', async () => {
  const { manager, member } = newServer(journey);
  await upload(manager, 'Name,Base\nBuilder,200');
  await save(member({ name: 'Builder' }), '100');
  expect((await manager.run('alliance show')).text).toContain('counted twice: Builder = <@');
  await upload(manager, 'Name,Base\nBuilder,200');
  expect(await totalFor(manager)).toContain('200/h');
});

test.each(['012', '021', '102', '120', '201', '210'])('imports undone in the order %s leave nothing', async (order) => {
  const { manager, ann } = newServer(journey);
  await save(ann, '7');
  const imports = [];
  for (const base of [10, 20, 10])
    imports.push(await upload(manager, `Name,Base\nNorth,${base}\n${ann.user.id},${base}`));
  for (const at of order) await imports[at].click('Undo');
  expect(await totalFor(ann)).toBe('Metal: 7/h in total');
});

test('a figure that replaces the alliance’s is named wherever it counts', async () => {
  const { manager } = newServer(journey);
  await manager.run('alliance bonus', { stat: 'metal', general: '20' });
  for (const { text } of [
    await upload(manager, 'Name,Base,General\nNorth,100,5\nSouth,100,20'),
    await manager.run('alliance show'),
    await manager.run('alliance plan', { stat: 'metal', upgrades: 'A: 1% general, 1' }),
    await manager.run('alliance bonus', { stat: 'metal', skills: '1' }),
  ]) {
    expect(text).toMatch(/replaces the alliance’s General \+20%: North$/m);
  }
});

test('the pages of an import list every change, also under notes', async () => {
  const names = Array.from({ length: 30 }, (_, at) => `P${at}`);
  const csv = `Name,Base,Notes\n${names.map((name) => `${name},1000,`).join('\n')}\nTotal,30000,`;
  const first = await upload(newServer(journey).manager, csv);
  const listed = `${first.text}${(await first.click('▶')).text}`.match(/P\d+(?= ·)/g);
  expect(first.text).toContain('not read: Notes');
  expect(listed).toEqual(names.slice(0, listed.length));
});

test('a single source that is imported after a saved total is warned of', async () => {
  const { manager, ann } = newServer(journey);
  await ann.run('bonus', { stat: 'metal', ordinary: '40', save: true });
  expect((await upload(manager, `Name,Research\n${ann.user.id},30`)).text).toContain('count twice');
});
