import type { RankedRecipe, RecipeBook } from '../../book.js';
import type { ItemCount } from '../../recipe.js';
import { totalOf } from '../../tally.js';
import type { Portion } from '../decisions.js';
import type { Preferences } from '../input.js';
import { changesForm, choiceWith } from '../recipe-choice.js';
import type { Chests } from './chests.js';
import { MAX_STEPS, type StandIns, sensibleRecipes } from './stand-ins.js';

/** How far spare stock is taken: through so many recipes in a row, and with rows like "logs" or without them. */
interface Reach {
  readonly steps: number;
  readonly takesGeneral: boolean;
  /** Only by packing and unpacking, which costs nothing. */
  readonly changesFormOnly?: boolean;
}

/** Takes about so many of a node's stand-ins out of the chests. */
export type Supply = (standIns: StandIns, wanted: number) => Portion[];

/** Supplies what lies spare in the chests, and then what can be made from that. */
export function workbench(
  book: RecipeBook,
  chests: Chests,
  { stonecutter, reuse }: Preferences,
  { steps, takesGeneral, changesFormOnly }: Reach = { steps: MAX_STEPS, takesGeneral: true },
): Supply {
  /**
   * The ingredients of which no more could be made, so that no branch is searched twice. It holds for one try only: the
   * next may have more steps left, or the stock that this one had drawn.
   */
  const spent = new Set<string>();
  const isAllowed = (recipe: RankedRecipe): boolean =>
    changesFormOnly ? changesForm(recipe) : steps > 0 && (stonecutter || recipe.station !== 'stonecutting');
  const generalRows = takesGeneral ? chests.generalRows : [];

  /** Makes about `wanted` of these items, and leaves them in the chests. */
  function make(
    items: readonly string[],
    recipes: readonly RankedRecipe[],
    wanted: number,
    above: string[],
  ): Portion[] {
    const made: Portion[] = [];
    let open = wanted;
    for (const [key, { anyOf }] of generalRows) {
      const item = items.find((one) => anyOf?.includes(one));
      const count = item ? chests.convert(item, key, open) : 0;
      if (item && count > 0) made.push({ item, count, batch: 1 });
      open -= count;
    }
    for (const recipe of recipes) {
      if (!isAllowed(recipe)) continue;
      // The rest of a block serves other nodes. The rest of a batch does so only with reuse.
      const batch = changesForm(recipe) || reuse ? 1 : recipe.count;
      // Each turn uses one item for each ingredient, and the next may find another.
      while (open > 0) {
        const count = recipe.count * craft(recipe, Math.ceil(open / recipe.count), [...above, recipe.result]);
        if (count === 0) break;
        made.push({ item: recipe.result, count, batch });
        open -= count;
      }
    }
    return made;
  }

  /** Crafts a recipe up to `wanted` times, first making what it lacks, and says how often that was. */
  function craft(recipe: RankedRecipe, wanted: number, above: string[]): number {
    const isLeft = (item: string): boolean => !above.includes(item) && (!spent.has(item) || chests.spare(item) > 0);
    if (!recipe.ingredients.every(({ anyOf }) => anyOf.some(isLeft))) return 0;
    const drawn: ItemCount[] = [];
    const made: Portion[] = [];
    let crafts = wanted;
    for (const { anyOf, count } of recipe.ingredients) {
      const item = anyOf.find((one) => {
        if (!isLeft(one)) return false;
        const lacking = crafts * count - chests.spare(one);
        if (lacking > 0 && !spent.has(one) && above.length < steps) {
          const more = make([one], sensibleRecipes(book, one), lacking, above);
          if (more.length === 0) spent.add(one);
          made.push(...more);
        }
        return chests.spare(one) >= count;
      });
      crafts = item ? Math.min(crafts, Math.floor(chests.spare(item) / count)) : 0;
      if (!item) break;
      drawn.push({ item, count: chests.takeSpare(item, crafts * count) });
      // Or an anvil's ingots would be unpacked from blocks that had just been packed.
      chests.unmake(item);
    }
    for (const { item, count } of drawn) chests.contents.add(item, count);

    // One ingredient may have been made from all the stock that another needs. Then half as many are tried.
    const half = Math.floor((drawn[0]?.count ?? 0) / (recipe.ingredients[0]?.count ?? 1) / 2);
    const isStarved = made.length > 0 && crafts < half;
    const items = drawn.map(({ item }) => item);
    if (crafts > 0 && !isStarved) chests.convert(recipe.result, choiceWith(recipe, items), crafts);
    for (const { item } of made) chests.putBack(item, 0);
    if (!isStarved) return crafts;
    spent.clear();
    return craft(recipe, half, above);
  }

  return ({ items, recipes }, wanted) => {
    spent.clear();
    const portions: Portion[] = [];
    const open = (): number => Math.max(0, wanted - totalOf(portions));
    for (const item of items)
      if (chests.spare(item) > 0) portions.push({ item, count: chests.takeSpare(item, open()), batch: 1 });
    for (const { item, count, batch } of open() > 0 ? make(items, recipes, open(), []) : []) {
      portions.push({
        item,
        count: chests.contents.take(item, Math.min(count, Math.ceil(open() / batch) * batch)),
        batch,
      });
    }
    return portions;
  };
}

/** The least work first, so bamboo becomes sticks before it becomes planks. Rows like "logs" fit most, and so come last. */
const REACHES: readonly Reach[] = [
  { steps: MAX_STEPS, takesGeneral: false, changesFormOnly: true },
  { steps: 1, takesGeneral: false },
  { steps: MAX_STEPS, takesGeneral: false },
  { steps: 0, takesGeneral: true },
  { steps: MAX_STEPS, takesGeneral: true },
];

export const reachesFor = ({ generalRows }: Chests): Reach[] =>
  REACHES.filter(({ takesGeneral }) => !takesGeneral || generalRows.size > 0);
