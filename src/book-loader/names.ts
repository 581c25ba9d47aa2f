import { z } from 'zod';
import { oddLanguageCodes } from '../../data/minecraft/language-codes.js';
import { createSizedCache } from '../lib/sized-cache.js';
import { isBedrock } from '../minecraft/books/versions.js';
import { wordsByLanguage } from '../minecraft/enchant/names.js';
import type { ItemNames } from '../minecraft/item-names.js';
import { bundledLanguages, bundledNames } from '../minecraft/names/bundled.js';
import { createItemNames } from '../minecraft/names/index.js';
import { namesFor, toldApart } from '../minecraft/names/translate.js';
import { type ImportName, loadImport } from '../store/books.js';
import type { Store } from '../store/store.js';
import type { LoadedBook } from './books.js';

type Language = ReadonlyMap<string, string>;

/** With its share of the search index. */
const BYTES_A_NAME = 700;

const languageSchema = z.array(z.tuple([z.string(), z.string()]));
const cachedLanguage = createSizedCache<Language>(16, ({ size }) => size * 150);
const cachedNames = createSizedCache<ItemNames>(64, ({ source: { items, translations } }) => {
  const bundled = (2 + bundledLanguages.length) * items.size;
  return translations.all.reduce((sum, { size }) => sum + size, bundled) * BYTES_A_NAME;
});

/** An imported language: each of the game's item ids, with its name. */
export const loadLanguage = (store: Store, id: string): Promise<Language> =>
  cachedLanguage(id, async () => new Map(languageSchema.parse(JSON.parse((await loadImport(store, id)) ?? '[]'))));

interface Wanted {
  readonly ref: string;
  readonly imports: readonly ImportName[];
  /** The game's code for the language to show. */
  readonly code: string | undefined;
}

/** All of a book that its names are made from. */
export interface Nameable {
  readonly book: Pick<LoadedBook['book'], 'items'>;
  readonly languages: LoadedBook['languages'];
}

/** A book's names. A pack's language file wins over an imported one, and that over a bundled language. */
export function loadNames(store: Store, { book, languages }: Nameable, wanted: Wanted): Promise<ItemNames> {
  const ids = new Map(wanted.imports.filter(({ kind }) => kind === 'language').map((row) => [row.name, row.import_id]));
  const codes = [...new Set([...ids.keys(), ...languages.keys()])];
  const shownCode = [...codes, ...bundledLanguages].find((code) => code === wanted.code);
  const language = [...wordsByLanguage.keys()].find((own) => wanted.code?.startsWith(`${own}_`));

  return cachedNames([wanted.ref, shownCode, language, ...ids.values()].join(), async () => {
    const all = await Promise.all(
      codes.map(async (code) => {
        const id = ids.get(code);
        const imported = id ? await loadLanguage(store, id) : [];
        return namesFor(book.items, new Map([...imported, ...(languages.get(code) ?? [])]));
      }),
    );
    if (!shownCode) return createItemNames(book.items, { all, language }, isBedrock(wanted.ref));
    const shown = new Map([...bundledNames(book.items, shownCode), ...(all[codes.indexOf(shownCode)] ?? [])]);
    return createItemNames(book.items, { all, shown: toldApart(book.items, shown), language }, isBedrock(wanted.ref));
  });
}

/** The game's code for a Discord locale or one of the bot's languages. Nothing for English, which every book has. */
export function languageCode(locale: string): string | undefined {
  if (locale === 'en' || locale.startsWith('en-')) return undefined;
  return (
    oddLanguageCodes.get(locale) ??
    (locale.includes('-') ? locale.replace('-', '_').toLowerCase() : `${locale}_${locale}`)
  );
}
