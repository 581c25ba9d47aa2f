import { hash } from 'node:crypto';
import { groupBy } from '../../lib/collections.js';
import type { Ingredient, Recipe } from '../recipe.js';

/* Saved plans and the dropdowns of old messages hold these keys, so no formula here may ever change. */

const shortHash = (text: string): string => hash('sha256', text).slice(0, 10);

/** What a key is the hash of. The same ingredients in another shape are the same choice, and share it. */
const textOf = ({ station, count, ingredients }: Recipe, nameOf: (anyOf: Ingredient['anyOf']) => unknown): string =>
  JSON.stringify([station, count, ingredients.map((slot) => `${slot.count} ${nameOf(slot.anyOf)}`).sort()]);

/** Names all that a recipe accepts. */
const fullText = (recipe: Recipe): string => textOf(recipe, (anyOf) => anyOf.toSorted());

/** A group is known by its alphabetically first member, so that a remembered pick outlasts a new kind of wood. */
const shortText = (recipe: Recipe): string =>
  textOf(recipe, (anyOf) => (anyOf.length > 1 ? `any ${anyOf.toSorted()[0]}` : anyOf[0]));

export const shortKey = (recipe: Recipe): string => shortHash(shortText(recipe));

/** It leaves out the price, so that a stored pick outlives a correction. */
export const tradeKey = ({ station, trade }: Recipe): string => shortHash(JSON.stringify([station, trade?.villager]));

/** The key of each of an item's recipes: a short one, unless another would share that. A repeated recipe gets none. */
export function keysOf(recipes: readonly Recipe[]): Map<Recipe, string> {
  const keys = new Map<Recipe, string>();
  for (const [short, alike] of groupBy(recipes, shortText)) {
    const distinct = groupBy(alike, alike.length > 1 ? fullText : () => short);
    for (const [full, [first]] of distinct) if (first) keys.set(first, shortHash(distinct.size > 1 ? full : short));
  }
  return keys;
}

/**
 * An item's recipes, the best first, by the keys of the first release. That named a group by its default member, and let
 * the better of two recipes have the short key.
 */
export function byFirstReleaseKey<Ranked extends Recipe>(
  recipes: readonly Ranked[],
  defaultAmong: (anyOf: readonly string[]) => string,
): Map<string, Ranked> {
  const byKey = new Map<string, Ranked>();
  for (const recipe of recipes) {
    const short = shortHash(textOf(recipe, defaultAmong));
    byKey.set(byKey.has(short) ? shortHash(fullText(recipe)) : short, recipe);
  }
  return byKey;
}
