import type { RecipeBook } from '../../book.js';
import { BREWING_FUEL } from '../cooking.js';
import { spareFuels } from '../fuel.js';
import type { PlanInput } from '../input.js';
import { outlineOf } from '../outline.js';
import { isCooked } from '../recipe-choice.js';
import { fuelRecipes, standInsAt } from './stand-ins.js';

/** Every item that could shorten a plan's list or its fuel, given enough of everything else. */
export function usableItems(book: RecipeBook, plan: PlanInput): Set<string> {
  const { nodes } = outlineOf(book, plan);
  const recipes = nodes.flatMap(({ choice }) => choice?.recipe ?? []);
  const fuels = [
    ...(recipes.some(isCooked) ? spareFuels(plan.fuel) : []),
    ...(recipes.some(({ station }) => station === 'brewing') ? [BREWING_FUEL] : []),
  ];
  const ingredients = fuels.flatMap((fuel) => fuelRecipes(book, fuel)).flatMap(({ ingredients }) => ingredients);
  return new Set([
    ...[...new Set(nodes.map((node) => standInsAt(book, node)))].flatMap(({ sources }) => [...sources]),
    ...fuels,
    ...ingredients.flatMap(({ anyOf }) => anyOf),
  ]);
}
