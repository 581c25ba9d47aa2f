import { memoize } from '../../lib/collections.js';
import type { BookFacts, RecipeBook } from '../book.js';
import type { Item } from '../recipe.js';
import { bedrockFacts, bedrockItems } from './bedrock.js';
import { createBook } from './create-book.js';
import { javaFacts, javaItems } from './java.js';
import { ownItems } from './own-steps.js';
import { isBedrock, mainVersions } from './versions.js';

export { bundledVersions, defaultVersion } from './versions.js';

export const bundledFacts = (version: string): BookFacts => (isBedrock(version) ? bedrockFacts() : javaFacts(version));

/** The book of one of `bundledVersions`, loaded on first use. */
export const bundledBook = memoize((version: string): RecipeBook => createBook(bundledFacts(version)));

/** The items of that book, without the far greater cost of its recipes. */
export const bundledItems = memoize((version: string): ReadonlyMap<string, Item> => {
  const items = isBedrock(version) ? bedrockItems() : javaItems(version);
  for (const item of ownItems((id) => items.has(id))) items.set(item.id, item);
  return items;
});

/** The items of all bundled versions together, those of the default version first. */
export function everyBundledItem(): Map<string, Item> {
  const items = new Map<string, Item>();
  for (const [id, item] of mainVersions.flatMap((version) => [...bundledItems(version)])) {
    if (!items.has(id)) items.set(id, item);
  }
  return items;
}
