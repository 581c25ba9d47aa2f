import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { loadBook, loadSources } from '../../src/book-loader/books.js';
import { languageCode } from '../../src/book-loader/names.js';
import { knownVersions, openGame, versionsWith } from '../../src/book-loader/open-game.js';
import { requireRef } from '../../src/book-loader/ref.js';
import { DAY_MS } from '../../src/lib/units.js';
import { listImports, loadImport, saveImports } from '../../src/store/books.js';
import { changePacks, loadPacks, MAX_RETIRED_PACKS, packId } from '../../src/store/guild-packs.js';
import { defaultSettings } from '../../src/store/settings.js';
import { failingFast } from '../../src/store/store.js';
import { sweep } from '../../src/store/sweep.js';
import { engines, freshStore } from '../support/postgres.js';

const contextOf = (store, locale) => ({
  store,
  locale,
  settings: defaultSettings,
  warnings: new Set(),
  log: { warn() {} },
});
const GERMAN = { kind: 'language', name: 'de_de', data: '[["stick","Stock"]]' } as const;

test('an imported language names the items for its members, and reads anyone’s list', async () => {
  const store = await freshStore('SQLite');
  await saveImports(store, [GERMAN]);
  expect((await openGame(contextOf(store, 'de'), undefined)).names.nameOf('stick')).toBe('Stock');
  const { names } = await openGame(contextOf(store, 'en-US'), undefined, { readsLists: true });
  expect([names.find('Stock')?.id, names.nameOf('stick')]).toEqual(['stick', 'Stick']);
});

test('English on the default version does not need the database', async () => {
  const context = contextOf(failingFast(await freshStore('SQLite')), 'en-GB');
  expect([(await openGame(context, undefined)).ref, ...context.warnings]).toEqual(['26.2']);
});

test('versions are listed from the newest down', async () => {
  const context = contextOf(await freshStore('SQLite'), 'en-US');
  expect((await knownVersions(context)).join(' ')).toMatch(/^bedrock\S+ 26\.3 26\.2 26\.1\.2 .* 1\.20\.1 1\.20$/);
  const old = await openGame(context, '1.21.4');
  expect(await versionsWith(context, old, 'cinnabar bricks')).toEqual(['bedrock-26.30', '26.3', '26.2']);
});

test('without the database, a bundled version answers in English', async () => {
  const context = contextOf(failingFast(await freshStore('SQLite')), 'de');
  expect((await openGame(context, '26.1')).names.nameOf('stick')).toBe('Stick');
  expect([...context.warnings]).toEqual(['warning.noImports']);
});

test('a book is found by name', async () => {
  const store = await freshStore('SQLite');
  await saveImports(store, [{ kind: 'book', name: 'smp', data: '{"version":"smp","base":"26.1","packs":[]}' }]);
  const imports = await listImports(store);
  expect((await loadBook(store, null, requireRef('book', 'SMP', imports))).book.version).toBe('smp');
  expect(() => requireRef('book', 'other', imports)).toThrow(/smp.*26\.2/);
});

test('an import keeps a name that has since become a bundled version’s', async () => {
  const store = await freshStore('SQLite');
  await saveImports(store, [{ kind: 'book', name: '26.3', data: '{"version":"26.3","base":"26.1","packs":[]}' }]);
  const { ref, book } = await openGame(contextOf(store, 'en-US'), '26.3');
  expect([ref[0], book.items.has('poplar_log')]).toEqual(['@', false]);

  const cutOff = contextOf(failingFast(store), 'en-US');
  expect((await openGame(cutOff, '26.3')).ref).toBe('26.3');
  expect([...cutOff.warnings]).toEqual(['warning.onlyBundled']);
});

test('locales become the game’s codes', () => {
  const locales = ['id', 'ms', 'zh-TW', 'es-419', 'ja', 'en-US'];
  expect(locales.map(languageCode)).toEqual(['id_id', 'ms_my', 'zh_tw', 'es_mx', 'ja_jp', undefined]);
});

describe.each(engines)('on %s', (engine) => {
  test('a replaced book lasts for as long as a plan could use it', async () => {
    const store = await freshStore(engine);
    const start = Date.now();
    const now = vi.spyOn(Date, 'now');
    onTestFinished(() => now.mockRestore());
    async function saveOn(day, name, data) {
      now.mockReturnValue(start + day * DAY_MS);
      await saveImports(store, [{ kind: 'book', name, data }]);
      return (await listImports(store)).find((row) => row.name === name).import_id;
    }
    const ids = [await saveOn(0, 'a', 'used'), await saveOn(0, 'a', 'unused'), await saveOn(0, 'b', 'named')];
    await saveOn(181, 'a', 'new');
    await loadImport(store, ids[0]);
    await saveOn(300, 'a', 'newer');
    await sweep(store, Date.now());
    expect(await Promise.all(ids.map((id) => loadImport(store, id)))).toEqual(['used', undefined, 'named']);
    await expect(loadSources(store, null, `@${ids[1]}`)).rejects.toThrow('game.bookGone');
  });

  const packOf = (data) => [{ id: packId('north', data), name: 'pack' }];

  test('of two changes to the same packs, one is saved whole', async () => {
    const store = await freshStore(engine);
    const done = await Promise.all(
      ['a', 'b'].map((data) => changePacks(store, 'north', { from: [], to: packOf(data), data })),
    );
    const ids = ['a', 'b'].map((data) => packId('north', data));
    expect([...(await loadPacks(store, 'north', ids)).values()]).toEqual(['a', 'b'].filter((_, at) => done[at]));
    expect(done.filter(Boolean)).toHaveLength(1);
    expect((await loadPacks(store, 'south', ids)).size).toBe(0);
  });

  test('replaced packs are bounded in number and in time', async () => {
    const store = await freshStore(engine);
    const all = Array.from({ length: MAX_RETIRED_PACKS + 5 }, (_, at) => String(at));
    for (const [at, data] of all.entries()) {
      await changePacks(store, 'north', { from: at ? packOf(all[at - 1]) : [], to: packOf(data), data });
    }
    const kept = async () => [
      ...(
        await loadPacks(
          store,
          'north',
          all.map((data) => packId('north', data)),
        )
      ).values(),
    ];
    expect(await kept()).toHaveLength(MAX_RETIRED_PACKS + 1);
    await sweep(store, Date.now() + 183 * DAY_MS);
    expect(await kept()).toEqual(all.slice(-1));
  });
});
