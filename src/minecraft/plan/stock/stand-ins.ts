import { getOrCompute } from '../../../lib/collections.js';
import type { RankedRecipe, RecipeBook } from '../../book.js';
import type { OutlineNode } from '../outline.js';
import { changesForm, isCooked, isFlexible, meltsGear } from '../recipe-choice.js';

/** What may take the place of a node. */
export interface StandIns {
  /** The node's item first, then whatever else the recipe above takes in its place. */
  readonly items: readonly string[];
  /** Whether one of those may be made from the stock by this recipe. */
  allows(recipe: RankedRecipe): boolean;
}

/** Stock is not traded away or melted down, and a template is only copied where the tree says so. */
export function mayUse(recipe: RankedRecipe, stonecutter: boolean): boolean {
  const { station, trade, keeps } = recipe;
  return !trade && !keeps && !meltsGear(recipe) && (stonecutter || station !== 'stonecutting');
}

/** Logs are not burnt to charcoal unless charcoal is what is wanted. */
const cooksFuel = (book: RecipeBook, recipe: RankedRecipe): boolean =>
  isCooked(recipe) && book.fuelTicks.has(recipe.result);

/** Whether a player would not mind making an ingredient this way. */
export const isSensible = (book: RecipeBook, recipe: RankedRecipe): boolean =>
  changesForm(recipe) || (!recipe.roundabout && !cooksFuel(book, recipe));

/** A target is never replaced, and neither is what was picked. */
function acceptedAt(book: RecipeBook, { item, parent, pick, wood, isWoodPicked }: OutlineNode): readonly string[] {
  const way = parent?.way;
  const isPicked = typeof pick === 'object' || (typeof parent?.pick === 'object' && parent.pick.items.includes(item));
  if (!way?.recipe.ingredients.some(isFlexible) || isPicked) return [item];
  const slots = way.recipe.ingredients.filter((_, slot) => way.items[slot] === item);
  const others = book
    .ordered(slots[0]?.anyOf ?? [], wood)
    .filter((other) => other !== item && slots.every(({ anyOf }) => anyOf.includes(other)));
  return [item, ...(isWoodPicked ? others.filter((other) => book.woodOf(other) === book.woodOf(item)) : others)];
}

/** Gives the same object for all nodes that the same stock can serve. */
export function standInsOf(book: RecipeBook): (node: OutlineNode) => StandIns {
  const known = new Map<string, StandIns>();
  return (node) => {
    const { item, way, pick, isWoodPicked } = node;
    const items = acceptedAt(book, node);
    const isSettled = pick !== undefined || (isWoodPicked && [item, ...(way?.items ?? [])].some(book.woodOf));
    // The node's own recipe is left to the nodes under it.
    const isOther = (recipe: RankedRecipe): boolean =>
      recipe.result === item ? recipe !== way?.recipe : !cooksFuel(book, recipe);
    return getOrCompute(known, `${isSettled} ${way?.recipe.key} ${items}`, () => ({
      items,
      allows: (recipe) => (changesForm(recipe) && recipe !== way?.recipe) || (!isSettled && isOther(recipe)),
    }));
  };
}

/** Every item that could take the place of one of these nodes, given that `isAtHand` says what else there is. */
export function itemsServing(
  book: RecipeBook,
  nodes: readonly OutlineNode[],
  stonecutter: boolean,
  isAtHand: (item: string) => boolean = () => true,
): Set<string> {
  const ingredientsOf = (item: string, isAllowed: StandIns['allows']): string[] =>
    book
      .recipesFor(item)
      .filter((recipe) => mayUse(recipe, stonecutter) && isAllowed(recipe))
      .filter(({ ingredients }) => ingredients.every(({ anyOf }) => anyOf.some(isAtHand)))
      .flatMap(({ ingredients }) => ingredients.flatMap(({ anyOf }) => anyOf));
  const kinds = [...new Set(nodes.map(standInsOf(book)))];
  const ingredients = new Set(
    kinds.flatMap(({ items, allows }) => items.flatMap((item) => ingredientsOf(item, allows))),
  );
  for (const item of ingredients) {
    for (const next of ingredientsOf(item, (recipe) => isSensible(book, recipe))) ingredients.add(next);
  }
  return new Set([...kinds.flatMap(({ items }) => items), ...ingredients]);
}
