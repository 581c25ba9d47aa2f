import type { RecipeBook } from '../book.js';
import type { Ingredient } from '../recipe.js';
import { choiceAt, choiceKey, flexibleItems, isFlexible, type RecipeChoice } from './recipe-choice.js';
import type { TreeNode } from './tree.js';

/** One choice for each recipe that makes no loop here. For the recipe in use, that is the choice in use. */
function mainChoices(book: RecipeBook, node: TreeNode): RecipeChoice[] {
  const current = node.craft?.choice;
  return book
    .recipesFor(node.item)
    .map((recipe) => (recipe === current?.recipe ? current : choiceAt(book, recipe, node)))
    .filter((choice) => choice !== undefined);
}

/** The choices that differ from this one in one ingredient. Another wood replaces the old one in every ingredient. */
function variantsOf(book: RecipeBook, node: TreeNode, choice: RecipeChoice): RecipeChoice[] {
  const flexible = flexibleItems(choice);
  const notWooden = flexible.filter((item) => !book.woodOf(item));
  const variants = new Map([[choice.items.join(), choice]]);
  for (const { anyOf } of choice.recipe.ingredients.filter(isFlexible)) {
    for (const item of book.ordered(anyOf, node.wood)) {
      const variant = choiceAt(book, choice.recipe, node, [item, ...(book.woodOf(item) ? notWooden : flexible)]);
      if (variant) variants.set(variant.items.join(), variant);
    }
  }
  return [...variants.values()].slice(1);
}

/** All that can make a node: the different recipes first, then other woods and the like, and roundabout ones last. */
export function choicesFor(book: RecipeBook, node: TreeNode): RecipeChoice[] {
  const main = mainChoices(book, node);
  return main
    .concat(...main.map((choice) => variantsOf(book, node, choice)))
    .sort((a, b) => Number(a.recipe.roundabout) - Number(b.recipe.roundabout));
}

/** Nodes with the same key have the same choices: it names all that `choicesFor` depends on. */
export function situationOf(book: RecipeBook, node: TreeNode): string {
  const recipes = book.recipesFor(node.item);
  let key = `${node.item} ${node.wood} ${choiceKey(node.craft?.choice)}`;
  for (let above = node.parent; above; above = above.parent) {
    const { item } = above;
    if (recipes.some(({ ingredients }) => ingredients.some(({ anyOf }) => anyOf.includes(item)))) key += ` -${item}`;
  }
  return key;
}

/** A log or its bark or stripped form is all the same tree to fell. */
function offersMaterials(book: RecipeBook, { anyOf }: Ingredient): boolean {
  const material = (item = ''): string => book.woodOf(item) ?? item;
  const first = material(anyOf[0]);
  return anyOf.some((item) => material(item) !== first);
}

/** Whether a player can change how a node is got, if only by gathering it. */
export const isAdjustable = (book: RecipeBook, node: TreeNode): boolean =>
  node.open > 0 &&
  !node.isKept &&
  !node.isFound &&
  (node.craft !== undefined || book.recipesFor(node.item).some((recipe) => choiceAt(book, recipe, node)));

/** Whether a node is made, and could be made by another recipe or from another material. */
export function hasOtherRecipe(book: RecipeBook, node: TreeNode): boolean {
  const used = node.craft?.choice.recipe;
  if (!used) return false;
  if (used.ingredients.some((ingredient) => offersMaterials(book, ingredient))) return true;
  return book.recipesFor(node.item).some((recipe) => recipe !== used && choiceAt(book, recipe, node));
}
