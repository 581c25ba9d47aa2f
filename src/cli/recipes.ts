import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { parseArgs } from 'node:util';
import type { Config } from '../config.js';
import { StartupError } from '../lib/startup-error.js';
import type { RecipeBook } from '../minecraft/book.js';
import { bundledBook } from '../minecraft/books/bundled.js';
import { defaultVersion, originalVersions } from '../minecraft/books/versions.js';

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
  if (error.code !== 'EPIPE') throw new StartupError(`The recipes could not be written: ${error.message}.`);
}

async function importedOrBundled(name: string, config: Config): Promise<RecipeBook> {
  const [{ bookNamed }, { withStore }] = [await import('../book-loader/books.js'), await import('../store/store.js')];
  return withStore(config, (store) => bookNamed(store, name)).catch((error: unknown) => {
    throw StartupError.because(`The recipe book “${name}” cannot be read`, error);
  });
}

export async function runRecipes(args: string[], config: Config): Promise<void> {
  const { game = defaultVersion } = parseArgs({ args, options: { game: { type: 'string' } } }).values;
  const book = originalVersions.includes(game) ? bundledBook(game) : await importedOrBundled(game, config);
  await pipeline(Readable.from([`${jsonOf(book)}\n`]), process.stdout).catch(ignoreClosedPipe);
}
