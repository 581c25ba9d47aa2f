import { pipeline } from 'node:stream/promises';
import { parseArgs } from 'node:util';
import { loadBook } from '../book-loader/books.js';
import { isReserved, requireRef } from '../book-loader/ref.js';
import type { Config } from '../config.js';
import type { RecipeBook } from '../minecraft/book.js';
import { bundledBook } from '../minecraft/books/bundled.js';
import { defaultVersion } from '../minecraft/books/versions.js';
import { listImports } from '../store/books.js';
import { type Store, withStore } from '../store/store.js';

const jsonOf = (book: RecipeBook): string =>
  JSON.stringify({
    version: book.version,
    stackSizes: Object.fromEntries([...book.items.values()].map(({ id, stackSize }) => [id, stackSize])),
    fuelTicks: Object.fromEntries(book.fuelTicks),
    remainders: Object.fromEntries(book.remainders),
    recipes: book.recipes,
  });

/** A reader that has seen enough, such as `head`, is no fault. */
function ignoreClosedPipe(error: NodeJS.ErrnoException): void {
  if (error.code !== 'EPIPE') throw error;
}

async function bookNamed(store: Store, name: string): Promise<RecipeBook> {
  const ref = requireRef('recipe book', name, await listImports(store));
  return (await loadBook(store, null, ref)).book;
}

export async function runRecipes(args: string[], config: Config): Promise<void> {
  const { game = defaultVersion } = parseArgs({ args, options: { game: { type: 'string' } } }).values;
  const book = isReserved(game) ? bundledBook(game) : await withStore(config, (store) => bookNamed(store, game));
  await pipeline([`${jsonOf(book)}\n`], process.stdout).catch(ignoreClosedPipe);
}
