import type { RankedRecipe, RecipeBook } from '../book.js';
import type { Ingredient, ItemCount } from '../recipe.js';
import type { RecipePick } from './input.js';

/** A recipe with one item settled for each of its ingredients. */
export interface RecipeChoice {
  readonly recipe: RankedRecipe;
  /** In the order of `recipe.ingredients`. */
  readonly items: readonly string[];
  /** What one craft uses up. Two ingredients that are settled on the same item count as one. */
  readonly inputs: readonly ItemCount[];
}

/** Where in a tree an item is wanted. */
export interface TreePosition {
  readonly item: string;
  readonly parent: TreePosition | undefined;
  /** What "any planks" or "any log" means here. */
  readonly wood: string;
}

/** An item that is being made here or above. Using it as an ingredient would be a loop. */
export function isBeingMade(item: string, position: TreePosition): boolean {
  for (let above: TreePosition | undefined = position; above; above = above.parent)
    if (above.item === item) return true;
  return false;
}

export const isFlexible = ({ anyOf }: Ingredient): boolean => anyOf.length > 1;

export const isCooked = ({ ticks }: RankedRecipe): boolean => ticks !== undefined;

export const meltsGear = (recipe: RankedRecipe): boolean => recipe.roundabout && isCooked(recipe);

/** Unpacking a block, or packing nuggets into an ingot. */
export const changesForm = ({ roundabout, station, ingredients }: RankedRecipe): boolean =>
  roundabout && station === 'crafting' && ingredients.length === 1;

/** The items of a choice for which its recipe would also accept others. */
export const flexibleItems = ({ recipe, items }: RecipeChoice): string[] =>
  items.filter((_, slot) => (recipe.ingredients[slot]?.anyOf.length ?? 0) > 1);

export function woodAmong(book: RecipeBook, items: readonly string[]): string | undefined {
  const wooden = items.find((item) => book.woodOf(item));
  return wooden && book.woodOf(wooden);
}

function inputsOf({ ingredients }: RankedRecipe, items: readonly string[]): ItemCount[] {
  const inputs: ItemCount[] = [];
  items.forEach((item, slot) => {
    const count = ingredients[slot]?.count ?? 0;
    const same = inputs.find((input) => input.item === item);
    if (same) same.count += count;
    else inputs.push({ item, count });
  });
  return inputs;
}

export const choiceWith = (recipe: RankedRecipe, items: readonly string[]): RecipeChoice => ({
  recipe,
  items,
  inputs: inputsOf(recipe, items),
});

/** Fills each ingredient with a preferred item or else its default. Gives nothing if the recipe cannot avoid a loop. */
export function choiceAt(
  book: RecipeBook,
  recipe: RankedRecipe,
  position: TreePosition,
  preferred?: readonly string[],
): RecipeChoice | undefined {
  const wood = (preferred && woodAmong(book, preferred)) ?? position.wood;
  const items = recipe.ingredients.map(
    ({ anyOf }) =>
      preferred?.find((wanted) => anyOf.includes(wanted) && !isBeingMade(wanted, position)) ??
      book.ordered(anyOf, wood).find((item) => !isBeingMade(item, position)),
  );
  return items.every((item) => item !== undefined) ? choiceWith(recipe, items) : undefined;
}

/** Gives nothing if the choice does not apply at this place. */
export function pickedChoice(
  book: RecipeBook,
  position: TreePosition,
  pick: Exclude<RecipePick, 'gather'>,
): RecipeChoice | undefined {
  const recipe = book.recipesByKey(position.item).get(pick.recipe);
  return recipe && choiceAt(book, recipe, position, pick.items);
}

export const pickOf = (choice: RecipeChoice | undefined): RecipePick =>
  choice ? { recipe: choice.recipe.key, items: flexibleItems(choice) } : 'gather';

/** The choice that `pickOf` was made from. Gives nothing if the book lacks it. */
export function restoredChoice(
  book: RecipeBook,
  item: string,
  pick: Exclude<RecipePick, 'gather'>,
): RecipeChoice | undefined {
  const recipe = book.recipesFor(item).find(({ key }) => key === pick.recipe);
  const flexible = [...pick.items];
  const items = recipe?.ingredients.map(({ anyOf }) => (anyOf.length > 1 ? flexible.shift() : anyOf[0]));
  return recipe && items?.every((one) => one !== undefined) ? choiceWith(recipe, items) : undefined;
}

export const choiceKey = (choice: RecipeChoice | undefined): string =>
  choice ? `${choice.recipe.key} ${choice.items.join(' ')}` : 'gather';
