/*
 * To a plan, an enchanted piece is an item like any other. Its one recipe takes the plain gear and the books for its
 * enchantments, so stock, steps, claims and deliveries need no rules of their own for it.
 */
import { LRUCache } from 'lru-cache';
import { getOrCompute } from '../../lib/collections.js';
import { refusal } from '../../text/user-error.js';
import type { RankedRecipe } from '../book.js';
import type { Recipe } from '../recipe.js';
import { priorWork, TOO_EXPENSIVE } from './anvil.js';
import { booksFor, isSpare, listed } from './enchantments.js';
import { orderForNew } from './order.js';
import { BOOK, idOf, isBookToGet, isEnchanted, pieceOf, withoutUses } from './piece.js';

/** Each book triples a search. This allows some 70 kinds of gear with seven each, in a quarter of a second. */
const MAX_WORK = 160_000;

const recipes = new LRUCache<string, RankedRecipe[]>({ max: 2000 });
const costs = new LRUCache<string, number>({ max: 2000 });

/** How an enchanted piece is made. Any other item has no such recipe. */
export function anvilRecipes(id: string): RankedRecipe[] {
  if (!isEnchanted(id)) return [];
  return getOrCompute<string, RankedRecipe[]>(recipes, id, () => {
    const { item, enchantments } = pieceOf(id);
    const books = listed(enchantments)
      .map(([enchantment, level]) => booksFor(enchantment, level))
      .map(({ book, count }) => ({ anyOf: [idOf(book)], count }));
    // A book of one enchantment is made only if its level is not found.
    if (isBookToGet(id) && books.every(({ count }) => count === 1)) return [];
    const ingredients = item === BOOK ? books : [{ anyOf: [item], count: 1 }, ...books];
    return [
      { station: 'special', action: 'enchant', result: id, count: 1, ingredients, key: 'anvil', roundabout: false },
    ];
  });
}

/** The levels that the anvil asks for these crafts, from new gear and books. */
export function anvilLevels(crafted: readonly { recipe: Recipe; crafts: number }[], isBedrock: boolean): number {
  const pieces = crafted.filter(({ recipe }) => recipe.action === 'enchant');
  const booksIn = ({ ingredients }: Recipe): number =>
    ingredients.reduce((sum, { anyOf, count }) => sum + (anyOf.some(isBookToGet) ? count : 0), 0);
  const work = pieces.reduce((sum, { recipe }) => sum + 3 ** booksIn(recipe), 0);
  if (work > MAX_WORK) throw refusal('enchant.error.tooManyKinds');

  function levelsFor(id: string): number {
    const { item, enchantments: wanted } = pieceOf(id);
    const { isReached, levels } = orderForNew({ item, wanted, goal: 'levels', isBedrock });
    if (!isReached) throw refusal('enchant.error.tooExpensiveBook');
    return levels;
  }
  const each = (id: string): number => getOrCompute<string, number>(costs, `${id} ${isBedrock}`, () => levelsFor(id));
  return pieces.reduce((sum, { recipe, crafts }) => sum + crafts * each(recipe.result), 0);
}

/** Gear is as good as a wanted piece if it has as much or more, and a book if it has the same and the anvil still takes it. */
function servesAs(heldId: string, wantedId: string): boolean {
  const [held, wanted] = [pieceOf(heldId), pieceOf(wantedId)];
  if (held.item !== wanted.item) return false;
  if (held.item === BOOK) return withoutUses(heldId) === wantedId && priorWork(held.uses) < TOO_EXPENSIVE;
  const hasAll = Object.entries(wanted.enchantments).every(([id, level]) => (held.enchantments[id] ?? 0) >= level);
  return hasAll && isSpare(held, wanted.enchantments);
}

/** A row of stock that can also stand in for the other enchanted pieces among `wanted` that it is as good as. */
export function servingAny<Row extends { item: string }>(row: Row, wanted: Iterable<string>): Row {
  if (!isEnchanted(row.item)) return row;
  const ids = [...wanted];
  // One that is wanted with its anvil uses stands in for nothing, or it and the new piece would each serve as the other.
  const others = pieceOf(row.item).uses > 0 && ids.includes(row.item) ? [] : ids.filter((id) => id !== row.item);
  const served = others.filter((id) => isEnchanted(id) && servesAs(row.item, id));
  return { ...row, anyOf: served.length > 0 ? served : undefined };
}
