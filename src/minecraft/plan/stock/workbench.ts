import { getOrCompute, groupBy, sortBy } from '../../../lib/collections.js';
import type { RankedRecipe, RecipeBook } from '../../book.js';
import type { ItemCount } from '../../recipe.js';
import { totalOf } from '../../tally.js';
import type { Portion } from '../decisions.js';
import type { Preferences } from '../input.js';
import { changesForm, wayWith } from '../recipe-choice.js';
import type { Chests } from './chests.js';
import { isSensible, mayUse, type StandIns } from './stand-ins.js';

/** How many recipes in a row may lead from the stock to a node. Only a data pack's chains are longer. */
const MAX_STEPS = 5;

/** How far spare stock is taken: unpacked or packed, then crafted too, then with rows like "logs", which fit anywhere. */
export const efforts = ['unpack', 'craft', 'general'] as const;
export type Effort = (typeof efforts)[number];

const usesByBook = new WeakMap<RecipeBook, Map<string, { recipe: RankedRecipe }[]>>();

function recipesUsing(book: RecipeBook, ingredient: string): readonly { recipe: RankedRecipe }[] {
  const uses = getOrCompute(usesByBook, book, () => {
    const recipes = [...book.items.keys()].flatMap((item) => book.recipesFor(item));
    const slots = recipes.flatMap((recipe) =>
      recipe.ingredients.flatMap(({ anyOf }) => anyOf.map((item) => ({ item, recipe }))),
    );
    return groupBy(slots, ({ item }) => item);
  });
  return uses.get(ingredient) ?? [];
}

/** Makes things out of the stock that is spare at this moment. */
export class Workbench {
  readonly #book: RecipeBook;
  readonly #chests: Chests;
  readonly #preferences: Preferences;
  readonly #isAtHand = new Map<string, boolean>();
  /** The ingredients of which no more could be made, so that no branch is searched twice. */
  readonly #spent: Record<Effort, Set<string>> = { unpack: new Set(), craft: new Set(), general: new Set() };

  constructor(book: RecipeBook, chests: Chests, preferences: Preferences) {
    this.#book = book;
    this.#chests = chests;
    this.#preferences = preferences;
  }

  /** Whether there is any of an item, or of all that it takes. It says nothing of amounts. */
  isAtHand(item: string, steps = 0): boolean {
    const known = this.#isAtHand.get(item);
    if (known !== undefined || steps > MAX_STEPS) return known ?? false;
    // While it is being worked out the answer is no, which cuts every loop.
    this.#isAtHand.set(item, false);
    const isAtHand =
      this.#chests.spare(item) > 0 ||
      this.#rowsFor(item).length > 0 ||
      this.#book.recipesFor(item).some((recipe) => isSensible(this.#book, recipe) && this.#canMake(recipe, steps + 1));
    this.#isAtHand.set(item, isAtHand);
    return isAtHand;
  }

  #canMake(recipe: RankedRecipe, steps = 0): boolean {
    if (!mayUse(recipe, this.#preferences.stonecutter)) return false;
    return recipe.ingredients.every(({ anyOf }) => anyOf.some((item) => this.isAtHand(item, steps)));
  }

  #rowsFor(item: string): string[] {
    const rows: string[] = [];
    for (const [key, { anyOf }] of this.#chests.generalRows) {
      if (anyOf?.includes(item) && this.#chests.spare(key) > 0) rows.push(key);
    }
    return rows;
  }

  /** These spare items, and all that they help to make. */
  productsOf(spare: Iterable<string>): Set<string> {
    const products = new Set([...spare].flatMap((key) => this.#chests.generalRows.get(key)?.anyOf ?? key));
    for (const item of products) {
      for (const { recipe } of recipesUsing(this.#book, item)) {
        if (!products.has(recipe.result) && this.#canMake(recipe)) products.add(recipe.result);
      }
    }
    return products;
  }

  /** Takes about `wanted` of a node's stand-ins out of the chests, the loose ones first. */
  supply({ items, allows }: StandIns, wanted: number, effort: Effort): Portion[] {
    const portions: Portion[] = [];
    let open = wanted;
    for (const item of items) {
      const count = this.#chests.takeSpare(item, open);
      if (count > 0) portions.push({ item, count, batch: 1 });
      open -= count;
    }
    for (const item of items) {
      for (const { count: made, batch } of open > 0 ? this.#make(item, open, effort, allows, []) : []) {
        const count = this.#chests.contents.take(item, Math.min(made, Math.ceil(open / batch) * batch));
        portions.push({ item, count, batch });
        open = Math.max(0, open - count);
      }
    }
    return portions;
  }

  /** Makes about `wanted` more of an item, and leaves them in the chests. */
  #make(item: string, wanted: number, effort: Effort, allows: StandIns['allows'], above: readonly string[]): Portion[] {
    const made: Portion[] = [];
    let open = wanted;
    const add = (count: number, batch: number): boolean => {
      if (count > 0) made.push({ item, count, batch });
      open -= count;
      return count > 0;
    };
    for (const row of effort === 'general' ? this.#rowsFor(item) : []) add(this.#chests.convert(item, row, open), 1);
    const recipes = (above.length < MAX_STEPS ? this.#book.recipesFor(item) : []).filter(
      (recipe) => (effort !== 'unpack' || changesForm(recipe)) && allows(recipe) && this.#canMake(recipe),
    );
    for (const recipe of sortBy(recipes, (one) => [
      !changesForm(one),
      totalOf(one.ingredients) / one.count,
      one.count,
    ])) {
      const craft = (): number => this.#craft(recipe, Math.ceil(open / recipe.count), effort, [...above, item]);
      // The rest of a block serves other nodes. The rest of a batch does so only with reuse.
      const batch = changesForm(recipe) || this.#preferences.reuse ? 1 : recipe.count;
      // Each turn uses one item for each ingredient, and the next may find another.
      while (open > 0 && add(craft() * recipe.count, batch));
    }
    return made;
  }

  /** Crafts a recipe up to `wanted` times, first making what it lacks, and says how often that was. */
  #craft(recipe: RankedRecipe, wanted: number, effort: Effort, above: readonly string[]): number {
    const chests = this.#chests;
    const spent = this.#spent[effort];
    const isLeft = (item: string): boolean =>
      !above.includes(item) && (chests.spare(item) > 0 || (!spent.has(item) && this.isAtHand(item)));
    if (!recipe.ingredients.every(({ anyOf }) => anyOf.some(isLeft))) return 0;

    const drawn: ItemCount[] = [];
    const made: Portion[] = [];
    let crafts = wanted;
    for (const { anyOf, count } of recipe.ingredients) {
      const item = this.#book.ordered(anyOf, 'oak').find((one) => {
        const lacking = crafts * count - chests.spare(one);
        if (lacking > 0 && isLeft(one) && !spent.has(one)) {
          const more = this.#make(one, lacking, effort, (other) => isSensible(this.#book, other), above);
          if (more.length === 0) spent.add(one);
          made.push(...more);
        }
        return isLeft(one) && chests.spare(one) >= count;
      });
      crafts = item ? Math.min(crafts, Math.floor(chests.spare(item) / count)) : 0;
      if (!item) break;
      drawn.push({ item, count: chests.takeSpare(item, crafts * count) });
    }
    for (const { item, count } of drawn) chests.contents.add(item, count);

    // One ingredient may have been made from all the stock that another needs. Then half as many are tried.
    const half = Math.floor((drawn[0]?.count ?? 0) / (recipe.ingredients[0]?.count ?? 1) / 2);
    const isStarved = made.length > 0 && crafts < half;
    const items = drawn.map(({ item }) => item);
    if (crafts > 0 && !isStarved) chests.convert(recipe.result, wayWith(recipe, items), crafts);
    for (const { item } of made) chests.putBack(item, 0);
    return isStarved ? this.#craft(recipe, half, effort, above) : crafts;
  }
}
