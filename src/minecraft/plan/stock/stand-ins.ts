import { getOrCompute, sortBy } from '../../../lib/collections.js';
import type { RankedRecipe, RecipeBook } from '../../book.js';
import { totalOf } from '../../tally.js';
import { isCoal } from '../fuel.js';
import type { OutlineNode } from '../outline.js';
import { changesForm, isCooked, isFlexible, meltsGear } from '../recipe-choice.js';

/** How many recipes in a row may lead from the stock to a node. Only a data pack's chains are longer. */
export const MAX_STEPS = 5;

/** What may take the place of a node. Nodes that the same stock can serve have the same object. */
export interface StandIns {
  /** The node's recipe, and whether a pick rules out the others. */
  readonly own: RankedRecipe | undefined;
  readonly isSettled: boolean;
  /** The node's item first, then whatever else the recipe above takes in its place. */
  readonly items: readonly string[];
  /** The recipes by which those may be made from the stock. */
  readonly recipes: readonly RankedRecipe[];
  /** Every item that could go into them, and the items themselves. */
  readonly sources: ReadonlySet<string>;
}

/** Logs are not burnt to charcoal unless charcoal is what is wanted. */
const cooksFuel = (book: RecipeBook, recipe: RankedRecipe): boolean =>
  isCooked(recipe) && book.fuelTicks.has(recipe.result);

/** Stock is not traded away or melted down, and a template is only copied where the tree says so. */
const mayUse = (recipe: RankedRecipe): boolean => !recipe.trade && !recipe.keeps && !meltsGear(recipe);

const leastWastefulFirst = (recipes: readonly RankedRecipe[]): readonly RankedRecipe[] =>
  sortBy(recipes, (recipe) => [!changesForm(recipe), totalOf(recipe.ingredients) / recipe.count, recipe.count]);

const sensible = new WeakMap<readonly RankedRecipe[], readonly RankedRecipe[]>();

/** The recipes by which a player would not mind making an ingredient. */
export function sensibleRecipes(book: RecipeBook, item: string): readonly RankedRecipe[] {
  const all = book.recipesFor(item);
  const isSensible = (recipe: RankedRecipe): boolean =>
    mayUse(recipe) && (changesForm(recipe) || !(recipe.roundabout || cooksFuel(book, recipe)));
  return getOrCompute(sensible, all, () => leastWastefulFirst(all.filter(isSensible)));
}

/** The crafts that make a fuel. Coal is neither packed nor unpacked, since it burns as it is. */
export const fuelRecipes = (book: RecipeBook, fuel: string): readonly RankedRecipe[] =>
  isCoal(fuel) ? [] : sensibleRecipes(book, fuel).filter((recipe) => !isCooked(recipe));

/** A target is never replaced, and neither is what was picked. */
function acceptedAt(book: RecipeBook, { item, parent, pick, wood, isWoodPicked }: OutlineNode): readonly string[] {
  const choice = parent?.choice;
  const isPicked = typeof pick === 'object' || (typeof parent?.pick === 'object' && parent.pick.items.includes(item));
  if (!choice?.recipe.ingredients.some(isFlexible) || isPicked) return [item];
  const slots = choice.recipe.ingredients.filter((_, slot) => choice.items[slot] === item);
  const others = book
    .ordered(slots[0]?.anyOf ?? [], wood)
    .filter((other) => other !== item && slots.every(({ anyOf }) => anyOf.includes(other)));
  return [item, ...(isWoodPicked ? others.filter((other) => book.woodOf(other) === book.woodOf(item)) : others)];
}

function ingredientsOf(book: RecipeBook, recipes: readonly RankedRecipe[], steps = 1): string[] {
  const items = [...new Set(recipes.flatMap(({ ingredients }) => ingredients.flatMap(({ anyOf }) => anyOf)))];
  const further = steps < MAX_STEPS ? items.flatMap((item) => sensibleRecipes(book, item)) : [];
  return further.length > 0 ? [...items, ...ingredientsOf(book, further, steps + 1)] : items;
}

const areSame = (some: readonly string[], others: readonly string[]): boolean =>
  some.length === others.length && some.every((item, at) => item === others[at]);

/** By the recipes of the node's item, which are one list for each item of a book. */
const known = new WeakMap<readonly RankedRecipe[], StandIns[]>();

export function standInsAt(book: RecipeBook, node: OutlineNode): StandIns {
  const { item, choice, pick, isWoodPicked } = node;
  const own = choice?.recipe;
  const isSettled = pick !== undefined || (isWoodPicked && [item, ...(choice?.items ?? [])].some(book.woodOf));
  const items = acceptedAt(book, node);
  const ofItem = getOrCompute(known, book.recipesFor(item), () => []);
  const same = ofItem.find((one) => one.own === own && one.isSettled === isSettled && areSame(one.items, items));
  if (same) return same;

  // The node's own recipe is left to the nodes under it.
  const recipes = items
    .flatMap((one) => book.recipesFor(one))
    .filter((recipe) => mayUse(recipe) && recipe !== own)
    .filter((recipe) => changesForm(recipe) || (!isSettled && (recipe.result === item || !cooksFuel(book, recipe))));
  const sources = new Set([...items, ...ingredientsOf(book, recipes)]);
  const standIns = { own, isSettled, items, recipes: leastWastefulFirst(recipes), sources };
  ofItem.push(standIns);
  return standIns;
}
