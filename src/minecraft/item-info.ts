import { commonItems } from '../../data/minecraft/input/other-names.js';
import type { Condition } from '../../data/minecraft/source-terms.js';
import { getOrCompute, sortBy } from '../lib/collections.js';
import type { RankedRecipe, RecipeBook } from './book.js';
import { type Offer, offersIn } from './books/trades.js';
import type { Recipe } from './recipe.js';
import { type Source, sourcesIn } from './sources.js';

/** A recipe, a trade or any other source of an item. */
export type Origin =
  | Source
  | { readonly kind: 'recipe'; readonly recipe: RankedRecipe }
  | { readonly kind: 'trade'; readonly offer: Offer };

export interface ItemInfo {
  readonly item: string;
  /** The one that a player would think of first leads. */
  readonly origins: readonly Origin[];
  readonly isCreativeOnly: boolean;
  /** What it takes to pick the item up again once it is placed. */
  readonly tools: readonly Condition[];
  /** The items that it goes into, the best known first. */
  readonly uses: readonly string[];
  /** The offers that take it as payment. */
  readonly buyers: readonly Offer[];
}

const offersByBook = new WeakMap<RecipeBook, Offer[]>();
const offersOf = (book: RecipeBook): Offer[] =>
  getOrCompute(offersByBook, book, () => offersIn(book.version, (item) => book.items.has(item)));

/** A template's copy step repeats its crafting recipe, counted net. */
export const recipesToShow = (book: RecipeBook, item: string): RankedRecipe[] =>
  book.recipesFor(item).filter(({ trade, keeps }) => !trade && keeps !== item);

/** Unlike a trade, a chest does not fill again. */
const isOneOff = ({ kind }: Source): boolean => kind === 'loot' || kind === 'brushed';

export function originsOf(book: RecipeBook, item: string): Origin[] {
  const recipes = recipesToShow(book, item);
  const usual = book.isGathered(item) ? [] : recipes.filter(({ roundabout }) => !roundabout);
  const asOrigin = (recipe: RankedRecipe): Origin => ({ kind: 'recipe', recipe });
  const sources = sourcesIn(book).of(item);
  const offers = offersOf(book).filter(({ gives }) => gives.item === item);
  return [
    ...usual.map(asOrigin),
    ...sources.filter((source) => !isOneOff(source)),
    ...offers.map((offer): Origin => ({ kind: 'trade', offer })),
    ...sources.filter(isOneOff),
    ...recipes.filter((recipe) => !usual.includes(recipe)).map(asOrigin),
  ];
}

/** The first bottle, then each thing to add to it, by the usual recipes. A data pack's brews may go round in a loop. */
export function brewingOrder(
  book: RecipeBook,
  { result, ingredients }: Recipe,
  above: readonly string[] = [],
): string[] {
  const [base = '', ...added] = ingredients.map(({ anyOf }) => book.defaultAmong(anyOf));
  const [before] = book.isGathered(base) || above.includes(base) ? [] : book.recipesFor(base);
  return [...(before?.station === 'brewing' ? brewingOrder(book, before, [...above, result]) : [base]), ...added];
}

/** Plain things have short ids, so TNT comes before forty splash potions, and a bed before its sixteen colours. */
function usesOf(book: RecipeBook, item: string): readonly string[] {
  const results = book.recipes
    .filter(({ result, ingredients }) => result !== item && ingredients.some(({ anyOf }) => anyOf.includes(item)))
    .map(({ result }) => result);
  return sortBy([...new Set(results)], (result) => [
    book.isGathered(result),
    !commonItems.includes(result),
    result.includes(':'),
    result.split('_').length,
  ]);
}

export function itemInfo(book: RecipeBook, item: string): ItemInfo {
  const sources = sourcesIn(book);
  const origins = originsOf(book, item);
  // A data pack may give a recipe to what the game does not.
  const isCreativeOnly = origins.length === 0 && sources.isCreativeOnly(item);
  return {
    item,
    origins,
    isCreativeOnly,
    tools: isCreativeOnly ? [] : sources.toolsFor(item),
    uses: usesOf(book, item),
    buyers: offersOf(book).filter(({ wants }) => wants.some((wanted) => wanted.item === item)),
  };
}
