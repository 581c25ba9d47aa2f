import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { explain } from '../../src/cli/terminal.js';
import { shapeless, zip } from '../minecraft/packs/packs.js';
import { startJourney, useJourney } from '../support/journey.js';
import { engines, envFor } from '../support/postgres.js';
import { importFiles, saddlePack, shopping } from './games-support.js';

const SADDLE = { item: 'saddle', version: 'SMP', export: 'json' };

test.each(engines)('on %s, a running bot sees an import, and old plans keep their book', async (engine) => {
  const journey = await startJourney({ env: await envFor(engine) });
  const ann = journey.member();
  const save = (bones) => importFiles(journey.env, { 'a.zip': saddlePack(bones) }, 'a.zip --name smp --base 26.1');
  expect((await ann.run('craft', SADDLE)).text).toContain('no Minecraft version “SMP”');

  expect(await save(2)).toMatch(/Read a\.zip: 1 recipe,[\s\S]*Saved “smp”: 1,465 recipes/);
  expect(await ann.suggest('craft', 'version', 's')).toEqual([{ name: 'smp', value: 'smp' }]);
  const plan = await ann.run('craft', SADDLE);
  await save(3);
  expect(shopping(await ann.run('craft', SADDLE))).toEqual({ bone: 3 });

  await journey.member({ manager: true }).run('settings minecraft', { version: 'smp' });
  await importFiles(journey.env, {}, '--remove smp');
  expect((await ann.run('craft', { item: 'stick' })).text).toContain('has been removed');
  expect(shopping(await plan.click('Steps'))).toEqual({ bone: 2 });
});

describe('import', () => {
  const journey = useJourney();
  const run = (files, words) => importFiles(journey.env, files, words);
  const mod = zip({
    'fabric.mod.json': { id: 'tin' },
    'data/tin/recipe/can.json': shapeless('tin:can', '#c:ingots/iron'),
    'data/tin/recipe/crush.json': { type: 'tin:crushing' },
    'assets/tin/lang/en_us.json': { 'item.tin.can': 'Tin Can' },
    'assets/tin/lang/de_de.json': { 'item.tin.can': 'Dose' },
    'assets/tin/lang/fr_fr.json': { 'item.tin.can': 'Boîte' },
  });

  test('reads a folder of mods, and can build on an earlier import', async () => {
    const output = await run({ 'mods/tin.jar': mod }, 'mods --name tin --base 1.21.4 --language de_de');
    expect(output).toContain('Skipped 1 × recipe type tin:crushing');
    expect(output).toContain('names in fr_fr');
    await run({ 'a.zip': saddlePack(1) }, 'a.zip --name more --base tin');
    const reply = await journey
      .member({ locale: 'de' })
      .run('craft', { item: 'Tin Can', version: 'more', export: 'json' });
    expect([reply.title, shopping(reply)]).toEqual([expect.stringContaining('Dose'), { raw_iron: 1 }]);
  });

  test('reads an unpacked pack whose folder is still named like a zip', async () => {
    const files = { 'datapacks/gem.zip/data/x/recipe/gem.json': JSON.stringify(shapeless('x:gem', 'bone')) };
    expect(await run(files, 'datapacks --name gems --base 26.2')).toContain('Recipes: 1 added');
  });

  const broken = { 'a.zip': zip({ 'data/x/recipe/bad.json': '{', 'data/x/recipe/ok.json': shapeless('x:a', 'bone') }) };
  test.each([
    [broken, 'a.zip --name bad', /data\/x\/recipe\/bad\.json.*a\.zip/],
    [{ 'a.zip': saddlePack(1), 'b.jar': 'text' }, 'a.zip b.jar --name bad', /b\.jar.*not a zip/],
    [{}, 'missing.zip --name bad', /no file “missing\.zip”/],
    [{ 'a.zip': saddlePack(1) }, 'a.zip', /--name/],
    [{ 'a.zip': saddlePack(1) }, 'a.zip --name 26.2', /bundled/],
    [{ 'a.zip': saddlePack(1) }, 'a.zip --name bad --base 1.8', /no --base “1\.8”/],
    [{ 'words.json': '{"item.minecraft.stick": "Stock"}' }, 'words.json', /Which language/],
    [{}, '--remove bad', /called “bad”/],
  ])('mistake %# is named and changes nothing', async (files, words, cause) => {
    const error = await run(files, words).catch((thrown) => thrown);
    expect(explain(error)).toMatch(cause);
    expect(await journey.member().suggest('craft', 'version', 'bad')).toEqual([]);
  });

  test('leaves a broken file out when told to', async () => {
    expect(await run(broken, 'a.zip --name rest --skip-broken')).toMatch(/Skipped.*bad\.json[\s\S]*1 recipe,/);
  });

  test('goes on past a broken language file, unless it is English or was asked for', async () => {
    const withBroken = (code) => ({
      'lead.jar': zip({
        'fabric.mod.json': { id: 'lead' },
        'data/lead/recipe/pipe.json': shapeless('lead:pipe', 'bone'),
        'assets/lead/lang/id_id.json': { 'item.lead.pipe': 'Pipa Timbal' },
        [`assets/lead/lang/${code}.json`]: '{"item.lead.pipe": "a" "b"',
      }),
    });
    const words = 'lead.jar --name lead --base 1.21.1';
    expect(await run(withBroken('tr_tr'), words)).toMatch(/Skipped.*tr_tr\.json in lead\.jar[\s\S]*Saved “lead”/);
    const reply = await journey.member({ locale: 'id' }).run('craft', { item: 'lead:pipe', version: 'lead' });
    expect(reply.title).toContain('Pipa Timbal');
    await expect(run(withBroken('tr_tr'), `${words} --language tr_tr`)).rejects.toThrow('tr_tr.json');
    await expect(run(withBroken('en_us'), words)).rejects.toThrow('en_us.json');
  });

  test('takes a language’s two letters for the game’s code', async () => {
    const output = await run({ 'ja.json': '{"item.minecraft.stick": "棒"}' }, 'ja.json --language ja');
    expect(output).toContain('ja_jp');
    expect((await journey.member({ locale: 'ja' }).run('craft', { item: 'stick' })).title).toContain('棒');
  });

  test('takes a language from the game’s assets, for every version', async () => {
    const hash = 'ab'.padEnd(40, '0');
    const names = {
      'block.minecraft.piston': '活塞',
      'block.minecraft.dirt': '泥土',
      'item.minecraft.potion.effect.swiftness': '迅捷药水',
    };
    const files = {
      'assets/indexes/1.json': JSON.stringify({ objects: { 'minecraft/lang/zh_cn.json': { hash } } }),
      [`assets/objects/ab/${hash}`]: JSON.stringify(names),
    };
    await run(files, 'assets/indexes/1.json --language zh_cn');
    const mei = journey.member({ locale: 'zh-CN' });
    expect((await mei.suggest('craft', 'item', '迅捷')).map(({ name }) => name)).toEqual(
      expect.arrayContaining(['迅捷药水', '迅捷药水 II', '迅捷药水 (Long)']),
    );

    const gbk = iconv.encode('Item,Total\n泥土,5\n活塞,0\n迅捷药水,0\n', 'gbk');
    const reply = await mei.run('build', { file: { name: 'list.csv', data: gbk }, version: '1.21.4', export: 'json' });
    expect([shopping(reply), reply.text]).toEqual([{ dirt: 5 }, expect.stringContaining('泥土')]);

    const english = await journey.member().run('build', { list: '5 泥土', have: '2 泥土', export: 'json' });
    expect([shopping(english), english.title]).toEqual([{ dirt: 3 }, '5 × Dirt']);

    await mei.run('language', { language: 'ms' });
    await run({ 'ms_my.json': '{"block.minecraft.piston": "Omboh"}' }, 'ms_my.json');
    expect((await mei.run('craft', { item: '活塞' })).title).toContain('Omboh');
  });
});
