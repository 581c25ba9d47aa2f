import { createSizedCache } from '../lib/sized-cache.js';
import type { RecipeBook } from '../minecraft/book.js';
import { bundledBook, bundledFacts, defaultVersion } from '../minecraft/books/bundled.js';
import { createBook } from '../minecraft/books/create-book.js';
import type { StoredSources } from '../minecraft/packs/pack.js';
import { composeInWorker } from '../minecraft/packs/threads.js';
import { loadImport } from '../store/books.js';
import { loadPacks } from '../store/guild-packs.js';
import type { Store } from '../store/store.js';
import { refusal } from '../text/user-error.js';
import { isBundled, partsOf } from './ref.js';

export interface LoadedBook {
  readonly book: RecipeBook;
  /** The item names that came with its packs, by language. */
  readonly languages: ReadonlyMap<string, ReadonlyMap<string, string>>;
}

/** Estimates, with room for the rankings that a book builds up as it is used. */
const BYTES = { recipe: 1500, choice: 30, item: 300, name: 150 };

function bytesOf({ book, languages }: LoadedBook): number {
  const lists = new Set(book.recipes.flatMap(({ ingredients }) => ingredients.map(({ anyOf }) => anyOf)));
  const choices = [...lists].reduce((sum, list) => sum + list.length, 0);
  const names = [...languages.values()].reduce((sum, { size }) => sum + size, 0);
  return (
    book.recipes.length * BYTES.recipe + choices * BYTES.choice + book.items.size * BYTES.item + names * BYTES.name
  );
}

/** Any member can call up another version or set of packs, so only the last ten or so of those books are kept. */
const bundledOrWithPacks = createSizedCache(36, bytesOf);
/** A modpack is ten times the size and takes seconds to load, and only the operator can add one. */
const imported = createSizedCache(128, bytesOf);

/** All that a ref stands for, or a refusal if any of it is gone. */
export async function loadSources(store: Store, guildId: string | null, ref: string): Promise<StoredSources> {
  const { base, importId, packIds } = partsOf(ref);
  const packs = await loadPacks(store, guildId ?? '', packIds);
  const uploads = packIds.flatMap((id) => packs.get(id) ?? []);
  if (uploads.length < packIds.length) throw refusal('game.packGone');
  if (isBundled(base)) return { base: JSON.stringify({ version: base, base, packs: [] }), uploads };
  const data = importId && (await loadImport(store, importId));
  if (!data) throw refusal('game.bookGone');
  return { base: data, uploads };
}

/** The caller must have checked that the ref's packs are this server's: a cached book is given without a query. */
export async function loadBook(store: Store, guildId: string | null, ref: string): Promise<LoadedBook> {
  if (ref === defaultVersion) return { book: bundledBook(ref), languages: new Map() };
  const cache = partsOf(ref).importId ? imported : bundledOrWithPacks;
  return cache(ref, async () => {
    if (isBundled(ref)) return { book: createBook(bundledFacts(ref)), languages: new Map() };
    const { facts, languages } = await composeInWorker(await loadSources(store, guildId, ref));
    return { book: createBook(facts), languages };
  });
}
