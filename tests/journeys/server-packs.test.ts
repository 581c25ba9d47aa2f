import { describe, expect, test } from 'vitest';
import { MAX_SERVER_PACKS, MAX_SERVER_RECIPES } from '../../src/minecraft/packs/limits.js';
import { MAX_RETIRED_PACKS } from '../../src/store/guild-packs.js';
import { branchingPack, shapeless, zip } from '../minecraft/packs/packs.js';
import { startJourney, useJourney } from '../support/journey.js';
import { engines, envFor } from '../support/postgres.js';
import { saddlePack, shopping } from './games-support.js';

const SADDLE = { item: 'saddle', export: 'json' };
const add = (manager, name, data) => manager.run('settings add-pack', { file: { name, data } });

test.each(engines)('on %s, plans keep their packs until the server is erased', async (engine) => {
  const journey = await startJourney({ env: await envFor(engine) });
  const manager = journey.member({ manager: true });
  const ann = journey.member();
  const usual = shopping(await ann.run('craft', SADDLE));

  expect((await add(manager, 'Saddles.zip', saddlePack(2))).text).toContain('0 added, 1 replaced');
  const plan = await ann.run('craft', SADDLE);
  expect(shopping(plan)).toEqual({ bone: 2 });
  const stranger = journey.member({ guildId: '900' });
  expect(shopping(await stranger.run('craft', SADDLE))).toEqual(usual);
  expect((await plan.click('Steps', { by: stranger })).text).toContain('no longer has');

  await add(manager, 'saddles.zip', saddlePack(3));
  expect(shopping(await ann.run('craft', SADDLE))).toEqual({ bone: 3 });
  expect(await manager.suggest('settings remove-pack', 'name', 'SAD')).toEqual([{ name: 'saddles', value: 'saddles' }]);
  await manager.run('settings remove-pack', { name: 'saddles' });
  expect(shopping(await ann.run('craft', SADDLE))).toEqual(usual);
  const later = await plan.click('Steps');
  expect(shopping(later)).toEqual({ bone: 2 });

  const question = await (await manager.run('forget')).click('server’s data');
  await (await question.click('Erase')).submit({ word: 'erase' });
  expect((await later.click('Back')).text).toContain('no longer has');
});

test.each(engines)('on %s, a project keeps its pack however often that is replaced', async (engine) => {
  const journey = await startJourney({ env: await envFor(engine) });
  const manager = journey.member({ manager: true });
  await add(manager, 'saddles.zip', saddlePack(2));
  await manager.run('project start', { name: 'Stable', list: '3 saddles' });
  for (let at = 0; at <= MAX_RETIRED_PACKS; at++) {
    await add(manager, 'saddles.zip', zip({ [`data/x/recipe/${at}.json`]: shapeless('saddle', 'stick') }));
  }
  expect(shopping(await manager.run('project show', { export: 'json' }))).toEqual({ bone: 6 });
});

describe('a server', () => {
  const journey = useJourney();
  let servers = 1000;
  const newManager = () => journey.member({ manager: true, guildId: String(++servers) });

  test('keeps its version and defaults, and can reset them', async () => {
    const manager = newManager();
    await manager.run('settings minecraft', { version: '1.21.4', wood: 'Dark Oak' });
    const shown = await manager.run('settings minecraft', { fuel: 'charcoal', stonecutter: false });
    expect(shown.text).toMatch(/1\.21\.4[\s\S]*Dark Oak Planks[\s\S]*Charcoal[\s\S]*Stonecutter: \*\*no/);
    const chest = { item: 'chest', export: 'json' };
    expect(shopping(await manager.run('craft', chest))).toEqual({ dark_oak_log: 2 });
    expect(await manager.suggest('settings minecraft', 'wood', 'cher')).toEqual([
      { name: 'Cherry Planks', value: 'cherry' },
    ]);
    await manager.run('settings minecraft', { reset: true });
    expect(shopping(await manager.run('craft', chest))).toEqual({ oak_log: 2 });
  });

  test('is offered only the woods that it can set', async () => {
    const manager = newManager();
    const files = {
      'data/x/recipe/fir.json': shapeless('x:fir_planks', 'x:fir_log'),
      'data/minecraft/tags/item/planks.json': { values: ['x:fir_planks'] },
    };
    await add(manager, 'fir.zip', zip(files));
    const woods = await manager.suggest('settings minecraft', 'wood', 'ir');
    expect(woods).toEqual([{ name: 'Birch Planks', value: 'birch' }]);
  });

  test.each([
    [{ version: '1.8' }, /1\.20.*1\.8.*import/],
    [{ wood: 'stone' }, /“stone” is not a wood/],
    [{ fuel: 'dirt' }, /“dirt” is not a fuel/],
  ])('refuses the setting %j', async (values, cause) => {
    expect((await newManager().run('settings minecraft', values)).text).toMatch(cause);
  });

  test('takes packs from managers only', async () => {
    expect((await add(journey.member(), 'a.zip', saddlePack(1))).text).toContain('Manage Server');
  });

  const many = (count, recipe) => Array.from({ length: count }, (_, at) => [`data/x/recipe/${at}.json`, recipe]);
  test.each([
    ['no zip', Buffer.from('hello'), /not a zip/],
    ['no recipes', zip({ 'pack.mcmeta': {} }), /holds no recipes/],
    ['a broken pack.mcmeta', zip({ 'pack.mcmeta': '{', 'data/x/recipe/a.json': shapeless('x:a', 'bone') }), /mcmeta/],
    [
      'a filter that is no list',
      zip({ 'pack.mcmeta': { filter: { block: 3 } }, 'data/x/recipe/a.json': shapeless('x:a', 'bone') }),
      /mcmeta › filter\.block/,
    ],
    ['nothing but a broken file', zip({ 'data/x/recipe/bad.json': '{' }), /data\/x\/recipe\/bad\.json/],
    ['too many recipes', zip(Object.fromEntries(many(MAX_SERVER_RECIPES + 1, shapeless('x:a', 'bone')))), /5,000/],
    ['too many choices', zip(Object.fromEntries(many(2000, shapeless('x:a', '#slabs')))), /100,000/],
  ])('is left as it was by an upload with %s', async (_, data, cause) => {
    const manager = newManager();
    expect((await add(manager, 'a.zip', data)).text).toMatch(cause);
    expect((await manager.run('settings minecraft')).text).toContain('No data packs');
  });

  test('takes a pack without its broken files, and names them', async () => {
    const manager = newManager();
    const files = {
      'data/minecraft/recipe/saddle.json': shapeless('saddle', 'bone'),
      'data/x/recipe/bad.json': '{',
      'data/x/tags/item/worse.json': { values: 3 },
    };
    const { text } = await add(manager, 'a.zip', zip(files));
    expect(text).toMatch(/1 replaced[\s\S]*2 files are not valid/);
    for (const name of ['recipe/bad.json', 'item/worse.json › values']) expect(text).toContain(name);
    expect(shopping(await manager.run('craft', SADDLE))).toEqual({ bone: 1 });
  });

  test('has only so many packs, of which the last counts', async () => {
    const manager = newManager();
    for (let at = 1; at <= MAX_SERVER_PACKS; at++) await add(manager, `${at}.zip`, saddlePack(at % 9 || 9));
    expect((await add(manager, 'more.zip', saddlePack(1))).text).toContain('can have 10');
    await add(manager, '1.zip', saddlePack(5));
    expect(shopping(await manager.run('craft', SADDLE))).toEqual({ bone: 1 });
  });

  test('is told what was skipped, and a pack’s text stays text', async () => {
    const manager = newManager();
    const reply = await add(
      manager,
      '__big__.zip',
      zip({ ...branchingPack(30), 'data/x/recipe/m.json': { type: 'x:__mix__' } }),
    );
    expect(reply.text).toContain('\\_\\_big\\_\\_');
    expect(reply.text).toContain('1 × recipe type x:\\_\\_mix\\_\\_');
    const refused = await manager.run('craft', { item: 'x:a0' });
    expect([refused.private, refused.text]).toEqual([true, expect.stringContaining('12,000')]);
  });
});

test('two packs whose names Discord strips to the same are both kept', async () => {
  const manager = (await startJourney()).member({ manager: true });
  await add(manager, 'Сёдла.zip', saddlePack(2));
  await add(manager, '配方.zip', saddlePack(3));
  const packs = await manager.suggest('settings remove-pack', 'name', '');
  expect(packs.map(({ name }) => name)).toEqual(['Сёдла', '配方']);
});
