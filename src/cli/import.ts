import { parseArgs } from 'node:util';
import { loadSources } from '../book-loader/books.js';
import { languageCode, loadLanguage } from '../book-loader/names.js';
import { isReserved, requireRef } from '../book-loader/ref.js';
import type { Config } from '../config.js';
import { StartupError } from '../lib/startup-error.js';
import { defaultVersion, isBedrock } from '../minecraft/books/versions.js';
import { bundledLanguages } from '../minecraft/names/bundled.js';
import { compose } from '../minecraft/packs/compose.js';
import { sortLanguages } from '../minecraft/packs/languages.js';
import { type BookSources, type Pack, parseSources } from '../minecraft/packs/pack.js';
import { reportOn } from '../minecraft/packs/report.js';
import { type ImportName, listImports, saveImports } from '../store/books.js';
import { type Store, withStore } from '../store/store.js';
import { readImportFile } from './import-files.js';
import { describePack, describeReport } from './import-report.js';
import { counted, printable } from './terminal.js';

const options = {
  name: { type: 'string' },
  base: { type: 'string' },
  language: { type: 'string', multiple: true },
  'skip-broken': { type: 'boolean' },
  remove: { type: 'string' },
} as const;
const parse = (args: string[]) => parseArgs({ args, options, allowPositionals: true });
type Options = ReturnType<typeof parse>['values'];

const NAME = /^[a-z0-9][a-z0-9._+-]{0,39}$/;

async function baseOf(store: Store, name: string, imports: readonly ImportName[]): Promise<BookSources> {
  const ref = requireRef('--base', name, imports);
  if (isBedrock(ref)) throw new StartupError('Data packs and mods are for Java Edition: give another --base.');
  return parseSources(await loadSources(store, null, ref)).base;
}

/** The book's JSON, and what to tell the operator about it. */
function makeBook(name: string, base: BookSources | undefined, packs: Pack[], skipBroken = false) {
  if (!NAME.test(name)) throw new StartupError(`The name “${name}” must be up to 40 letters, digits, dots or dashes.`);
  if (isReserved(name)) throw new StartupError(`“${name}” is a bundled version: choose another --name.`);
  const games = packs.filter(({ isGame }) => isGame);
  const extra = games[base ? 0 : 1];
  if (extra) throw new StartupError(`“${extra.source}” is a whole game, so it cannot go on top of another version.`);

  const own = [...games, ...packs.filter(({ isGame }) => !isGame)];
  const sources = { version: name, base: base?.base, packs: [...(base?.packs ?? []), ...own] };
  const { facts, outcomes } = compose(sources);
  const report = reportOn(own, outcomes);
  const [broken] = report.broken;
  if (broken && !skipBroken) {
    throw new StartupError(`“${broken.path}” in “${broken.source}” is not valid: mend it, or add --skip-broken.`);
  }
  const { recipes, items } = facts;
  if (recipes.length === 0) throw new StartupError('These files give no recipes by themselves: add a --base.');
  const saved = `Saved “${name}”: ${counted(recipes.length, 'recipe')}, ${counted(items.size, 'item')}.`;
  return {
    change: { kind: 'book', name, data: JSON.stringify(sources) } as const,
    lines: [...describeReport(report), saved],
  };
}

async function add(store: Store, files: string[], values: Options): Promise<string[]> {
  if (files.length === 0) throw new StartupError('Give the files to import: see quartermaster --help.');
  const imports = await listImports(store);
  const installed = new Map(imports.filter(({ kind }) => kind === 'language').map((row) => [row.name, row.import_id]));
  const typed = (values.language ?? []).flatMap((list) => list.split(/\s*,\s*/));
  // The game has no code of two letters: "ru" is its ru_ru.
  const codes = typed
    .map((code) => code.toLowerCase().replaceAll('-', '_'))
    .map((code) => (/^[a-z]{2}$/.test(code) && languageCode(code)) || code);
  const read = files.flatMap((path) => readImportFile(path, codes));
  const { packs, shared, leftOut, excused } = sortLanguages(read, codes, [...installed.keys(), ...bundledLanguages]);

  const { name } = values;
  const isOnlyLanguages = shared.size > 0 && packs.every((pack) => pack.layers.length + pack.broken.length === 0);
  if (name === undefined && (values.base || !isOnlyLanguages)) throw new StartupError('Give the recipe book a --name.');
  const baseName = values.base ?? (isOnlyLanguages ? defaultVersion : undefined);
  const base = baseName === undefined ? undefined : await baseOf(store, baseName, imports);
  const book = name === undefined ? undefined : makeBook(name.toLowerCase(), base, packs, values['skip-broken']);

  // Added to what is there, since an older version's file lacks the newer items.
  const languages = await Promise.all(
    [...shared].map(async ([name, added]) => {
      const id = installed.get(name);
      const names = new Map([...(id ? await loadLanguage(store, id) : []), ...added]);
      return { kind: 'language', name, data: JSON.stringify([...names]), size: names.size } as const;
    }),
  );
  await saveImports(store, [...languages, ...(book ? [book.change] : [])]);
  return [
    ...read.map(describePack),
    ...excused.map((file) => `Skipped the broken language file ${file}`),
    ...(leftOut.length > 0 ? [`Left out the mods’ names in ${leftOut.join(', ')}: --language keeps them.`] : []),
    ...languages.map(({ name, size }) => `Saved the language ${name} for every version: ${counted(size, 'name')}.`),
    ...(book?.lines ?? []),
  ];
}

async function remove(store: Store, name: string): Promise<string[]> {
  const found = (await listImports(store)).filter((row) => row.name === name.toLowerCase());
  if (found.length === 0) throw new StartupError(`No imported book or language is called “${name}”.`);
  await saveImports(store, found);
  return found.map(({ kind }) => `Removed the ${kind} “${name}”.`);
}

export async function runImport(args: string[], config: Config): Promise<void> {
  const { values, positionals: files } = parse(args);
  if (values.remove !== undefined && files.length > 0) throw new StartupError('--remove takes no files.');
  const work = (store: Store) =>
    values.remove === undefined ? add(store, files, values) : remove(store, values.remove);
  console.log((await withStore(config, work)).map(printable).join('\n'));
}
