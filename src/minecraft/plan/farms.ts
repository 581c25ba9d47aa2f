import { LRUCache } from 'lru-cache';
import { getOrCompute } from '../../lib/collections.js';
import type { RankedRecipe, RecipeBook } from '../book.js';
import { changesForm, choiceAt, isBeingMade, type RecipeChoice, type TreePosition } from './recipe-choice.js';

/** What one item takes, all the way down. Costs are compared in this order. */
interface Cost {
  readonly gathered: number;
  readonly trades: number;
  readonly farmed: number;
  readonly steps: number;
}
const ORDER = ['gathered', 'trades', 'farmed', 'steps'] as const;
const GATHERED: Cost = { gathered: 1, trades: 0, farmed: 0, steps: 0 };
const FARMED: Cost = { gathered: 0, trades: 0, farmed: 1, steps: 0 };

/** How many recipes in a row may differ from the default to reach a farm. Bamboo is three from a chest. */
const REACH = 4;
/** A data pack's chain of defaults can be of any length. No tree this deep is planned. */
const MAX_DEPTH = 100;
const ROUNDING = 1e-9;

function isCheaper(a: Cost, b: Cost): boolean {
  const key = ORDER.find((part) => Math.abs(a[part] - b[part]) > ROUNDING);
  return key !== undefined && a[key] < b[key];
}

type Spot = TreePosition & { readonly isWoodPicked?: boolean };
type Chooser = (position: Spot) => RecipeChoice | undefined;
interface Option {
  readonly choice: RecipeChoice | undefined;
  readonly cost: Cost;
}

const known = new WeakMap<RecipeBook, LRUCache<string, Map<string, Option>>>();
const FARM_SETS_KEPT = 32;

/** The choice that draws on a farm, where that leaves less to gather than the default does. */
export function farmedChoices(
  book: RecipeBook,
  farms: readonly string[],
  stonecutter: boolean,
  defaultChoice: Chooser,
): Chooser {
  const cache = getOrCompute(known, book, () => new LRUCache({ max: FARM_SETS_KEPT }));
  const options = getOrCompute<string, Map<string, Option>>(cache, `${stonecutter} ${farms}`, () => new Map());

  // A wandering trader never restocks.
  const isAllowed = (recipe: RankedRecipe): boolean =>
    recipe.trade
      ? farms.includes('emerald') && recipe.trade.villager !== 'wandering_trader'
      : (!recipe.roundabout || changesForm(recipe)) && (stonecutter || recipe.station !== 'stonecutting');

  let depth = 0;
  function costOf(item: string, reach: number): Cost {
    if (farms.includes(item)) return FARMED;
    if (depth >= MAX_DEPTH) return GATHERED;
    depth++;
    const { cost } = bestAt({ item, wood: 'oak', parent: undefined }, reach);
    depth--;
    return cost;
  }

  function costOfChoice({ recipe, inputs }: RecipeChoice, reach: number): Cost {
    const total = { gathered: 0, trades: Number(recipe.trade !== undefined), farmed: 0, steps: 1 };
    for (const { item, count } of inputs) {
      const cost = costOf(item, Math.max(0, reach - 1));
      for (const part of ORDER) total[part] += cost[part] * (part === 'steps' ? 1 : count / recipe.count);
    }
    return total;
  }

  /** Where an ingredient accepts several items, one from a farm replaces the usual one. */
  function withFarmedItems(usual: RecipeChoice, position: Spot, reach: number): RecipeChoice | undefined {
    const items = usual.items.map((first, slot) => {
      let best = first;
      for (const item of book.ordered(usual.recipe.ingredients[slot]?.anyOf ?? [], position.wood)) {
        if (position.isWoodPicked && book.woodOf(item) !== book.woodOf(first)) continue;
        const [cost, least] = [costOf(item, reach - 1), costOf(best, reach - 1)];
        if (cost.farmed > 0 && isCheaper(cost, least) && !isBeingMade(item, position)) best = item;
      }
      return best;
    });
    return choiceAt(book, usual.recipe, position, items);
  }

  function search(position: Spot, reach: number): Option {
    const usual = defaultChoice(position);
    const usualCost = usual ? costOfChoice(usual, reach) : GATHERED;
    let best: Option = { choice: undefined, cost: usualCost };
    // What is usually gathered is made only if farms give all that it takes.
    const mostGathered = usual ? Infinity : 0;
    for (const recipe of reach > 0 ? book.recipesFor(position.item).filter(isAllowed) : []) {
      const plain = choiceAt(book, recipe, position);
      const choice = plain && withFarmedItems(plain, position, reach);
      const cost = choice && costOfChoice(choice, reach);
      if (cost?.farmed && cost.gathered <= mostGathered && isCheaper(cost, best.cost)) best = { choice, cost };
    }
    return best;
  }

  const bestAt = (position: Spot, reach: number): Option =>
    getOrCompute(options, `${position.item} ${position.wood} ${position.isWoodPicked} ${reach}`, () =>
      search({ ...position, parent: undefined }, reach),
    );

  return (position) => {
    const { choice } = bestAt(position, REACH);
    return choice?.items.some((item) => isBeingMade(item, position)) ? search(position, REACH).choice : choice;
  };
}
