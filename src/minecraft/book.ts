import { z } from 'zod';
import type { Item, Recipe } from './recipe.js';

/** What a version of the game, or a set of data packs, says: no steps of ours and no opinion on what is best. */
export interface BookFacts {
  readonly version: string;
  /** Every item that the recipes name, and any others that exist. */
  readonly items: ReadonlyMap<string, Item>;
  readonly recipes: readonly Recipe[];
  /** How long each fuel burns in a furnace. */
  readonly fuelTicks: ReadonlyMap<string, number>;
  /** What a craft hands back for an ingredient: a milk bucket's bucket. */
  readonly remainders: ReadonlyMap<string, string>;
  /** From 26.3 the game's recipe files hold all of brewing, so ours is left out. */
  readonly hasBrewing?: boolean | undefined;
}

/** A saved plan records the defaults that it was made with, so a released version of them never changes. */
export const defaultsVersionSchema = z.literal([1, 2]);
export type DefaultsVersion = z.infer<typeof defaultsVersionSchema>;
export const currentDefaults: DefaultsVersion = 2;

/** A recipe, with what the defaults think of it. */
export interface RankedRecipe extends Recipe {
  /** What a pick stores. It is unique among an item's recipes, and the same under all defaults. */
  readonly key: string;
  /** Unpacking a block, smelting down tools, dyeing over a colour: offered, but never the default. */
  readonly roundabout: boolean;
  /** For a cut, the crafting recipe that takes the same block at the same rate, in larger batches. */
  readonly atTable?: RankedRecipe;
}

/** The default for an amount: a cut gives way to the crafting table where whole batches waste nothing more. */
export function forAmount(recipe: RankedRecipe, amount: number): RankedRecipe {
  const made = ({ count }: Recipe): number => Math.ceil(amount / count) * count;
  return recipe.atTable && made(recipe.atTable) === made(recipe) ? recipe.atTable : recipe;
}

/** Everything that one version of the game, or one set of data packs, lets a player make. */
export interface RecipeBook extends BookFacts {
  readonly defaults: DefaultsVersion;
  /** The kinds of wood that exist in this book, oak first. */
  readonly woods: readonly string[];
  /** The same items and facts, ranked by other defaults. */
  withDefaults(version: DefaultsVersion): RecipeBook;
  /** The best first: the default is the first that is not roundabout. */
  recipesFor(item: string): readonly RankedRecipe[];
  /** Those recipes by every key that a pick or a dropdown may hold: their own, and the first release's. */
  recipesByKey(item: string): ReadonlyMap<string, RankedRecipe>;
  /** Mined, cut, farmed or looted: a leaf by default, whatever recipes it has. */
  isGathered(item: string): boolean;
  /** The kind of wood that an item is made of, if its name says so. */
  woodOf(item: string): string | undefined;
  /** An ingredient's alternatives, the default first: the given wood where any wood will do, else the plain one. */
  ordered(anyOf: readonly string[], wood: string): readonly string[];
  /** The first of those, where no wood is asked for. */
  defaultAmong(anyOf: readonly string[]): string;
}
