import { z } from 'zod';
import { oddLanguageCodes } from '../../data/minecraft/language-codes.js';
import { createSizedCache } from '../lib/sized-cache.js';
import { isBedrock } from '../minecraft/books/versions.js';
import { wordsByLanguage } from '../minecraft/enchant/names.js';
import type { ItemNames } from '../minecraft/item-names.js';
import { bundledLanguages, bundledNames } from '../minecraft/names/bundled.js';
import { createItemNames } from '../minecraft/names/index.js';
import { namesFor, toldApart } from '../minecraft/names/translate.js';
import type { Item } from '../minecraft/recipe.js';
import { type ImportName, loadImport } from '../store/books.js';
import type { Store } from '../store/store.js';
import type { LoadedBook } from './books.js';

type Language = ReadonlyMap<string, string>;

/** With its share of the search index. */
const BYTES_A_NAME = 500;

const languageSchema = z.array(z.tuple([z.string(), z.string()]));
const cachedLanguage = createSizedCache<Language>(16, ({ size }) => size * 150);
const cachedNames = createSizedCache<ItemNames>(40, ({ source: { items, translations } }) => {
  const bundled = (2 + bundledLanguages.length) * items.size;
  return translations.all.reduce((sum, { size }) => sum + size, bundled) * BYTES_A_NAME;
});

/** An imported language: each of the game's item ids, with its name. */
export const loadLanguage = (store: Store, id: string): Promise<Language> =>
  cachedLanguage(id, async () => new Map(languageSchema.parse(JSON.parse((await loadImport(store, id)) ?? '[]'))));

/** All of a book that its names are made from. */
export interface Nameable extends Pick<LoadedBook, 'languages'> {
  readonly ref: string;
  readonly items: ReadonlyMap<string, Item>;
}

/** A book's names, shown in the game's language `wanted`. A pack's file wins over an import, and that over ours. */
export function loadNames(
  store: Store,
  book: Nameable,
  imports: readonly ImportName[],
  wanted?: string,
): Promise<ItemNames> {
  const { ref, items, languages } = book;
  const ids = new Map(imports.filter(({ kind }) => kind === 'language').map((row) => [row.name, row.import_id]));
  const codes = [...new Set([...ids.keys(), ...languages.keys()])];
  const shownCode = [...codes, ...bundledLanguages].find((code) => code === wanted);
  const language = [...wordsByLanguage.keys()].find((own) => wanted?.startsWith(`${own}_`));

  return cachedNames([ref, shownCode, language, ...ids.values()].join(), async () => {
    const all = await Promise.all(
      codes.map(async (code) => {
        const id = ids.get(code);
        const imported = id ? await loadLanguage(store, id) : [];
        return namesFor(items, new Map([...imported, ...(languages.get(code) ?? [])]));
      }),
    );
    const ofShown = (code: string): Language =>
      new Map([...bundledNames(items, code), ...(all[codes.indexOf(code)] ?? [])]);
    const shown = shownCode ? toldApart(items, ofShown(shownCode)) : undefined;
    return createItemNames(items, { all, shown, language }, isBedrock(ref));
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
