import { getOrCompute } from '../../lib/collections.js';
import type { RecipeBook } from '../book.js';
import { farmedChoices } from './farms.js';
import type { PickList, PlanInput, RecipePick } from './input.js';
import {
  choiceAt,
  isBeingMade,
  pickedChoice,
  pickOf,
  type RecipeChoice,
  restoredChoice,
  type TreePosition,
  woodAmong,
} from './recipe-choice.js';

/** How a node is got. */
interface Decision {
  /** None if it is gathered or farmed. */
  readonly choice: RecipeChoice | undefined;
  /** The pick or habit that decided it. */
  readonly pick?: RecipePick;
  /** A wood that was picked. It holds for the whole subtree. */
  readonly wood?: string | undefined;
}

/** Null for an item that is gathered. Without the stonecutter it is still used where there is no other recipe. */
function firstSensibleChoice(book: RecipeBook, position: TreePosition, stonecutter: boolean): RecipeChoice | null {
  if (book.isGathered(position.item)) return null;
  let lastResort: RecipeChoice | undefined;
  for (const recipe of book.recipesFor(position.item)) {
    const choice = recipe.roundabout ? undefined : choiceAt(book, recipe, position);
    if (choice && (stonecutter || recipe.station !== 'stonecutting')) return choice;
    lastResort ??= choice;
  }
  return lastResort ?? null;
}

/** By wood and then by item, for each book. */
type Known = WeakMap<RecipeBook, Map<string, Map<string, RecipeChoice | null>>>;
const withStonecutter: Known = new WeakMap();
const withoutStonecutter: Known = new WeakMap();

/** The default choice at a position. With nothing above it, it is worked out once for each item and wood. */
function defaultChoices(book: RecipeBook, stonecutter: boolean): (position: TreePosition) => RecipeChoice | undefined {
  const byWood = getOrCompute(stonecutter ? withStonecutter : withoutStonecutter, book, () => new Map());
  return (position) => {
    const choose = (): RecipeChoice | null => firstSensibleChoice(book, position, stonecutter);
    // There is no end to the enchanted pieces that players can name.
    if (position.parent || !book.items.has(position.item)) return choose() ?? undefined;
    const byItem = getOrCompute(byWood, position.wood, () => new Map());
    return getOrCompute(byItem, position.item, choose) ?? undefined;
  };
}

function copyingOf(book: RecipeBook, position: TreePosition): RecipeChoice | undefined {
  if (!position.item.endsWith('_smithing_template')) return undefined;
  const recipe = book.recipesFor(position.item).find(({ keeps }) => keeps === position.item);
  return recipe && choiceAt(book, recipe, position);
}

/** What the plan itself prefers wins over a habit. */
function habitsOf(book: RecipeBook, { habits = [], stonecutter, onlyWood }: PlanInput): Map<string, RecipePick> {
  const usable = new Map<string, RecipePick>();
  for (const [item, pick] of habits) {
    if (pick === 'gather') usable.set(item, pick);
    else if (stonecutter || book.recipesByKey(item).get(pick.recipe)?.station !== 'stonecutting') {
      usable.set(item, { ...pick, items: pick.items.filter((input) => !onlyWood || !book.woodOf(input)) });
    }
  }
  return usable;
}

type Node = TreePosition & { readonly path: string; readonly isWoodPicked: boolean };

interface Decider {
  decide(node: Node): Decision;
  /** The plan's stored recipes, and those that were chosen since. */
  recipes(): PickList;
}

/**
 * The one place that decides a node's recipe: the plan's picks, then the member's habits, then what the plan has stored,
 * then farms, then the preferences and the book's defaults. A pick that would make a loop at a node gives way there.
 */
export function createDecider(book: RecipeBook, plan: PlanInput): Decider {
  const byNode = new Map(plan.picks?.byNode);
  const byItem = new Map([...habitsOf(book, plan), ...(plan.picks?.byItem ?? [])]);
  const stored = new Map(plan.recipes);
  const known = new Map<string, Map<string, Decision>>();
  const defaultChoice = defaultChoices(book, plan.stonecutter);
  const farmedChoice = plan.farms?.length
    ? farmedChoices(book, plan.farms, plan.stonecutter, defaultChoice)
    : undefined;

  function bestAt(position: Node): RecipeChoice | undefined {
    if (plan.farms?.includes(position.item)) return undefined;
    const choice =
      farmedChoice?.(position) ??
      defaultChoice(position) ??
      (plan.stockRules === 1 ? undefined : copyingOf(book, position));
    return choice && postponesLoop(choice, position) ? undefined : choice;
  }

  /** The black wool that is picked for bleaching could be dyed from gray, that from brown, and so on through every colour. */
  function postponesLoop({ items }: RecipeChoice, position: Node): boolean {
    if (!position.parent || plan.endsLoops === false) return false;
    const below = items.flatMap((item) => defaultChoice({ item, wood: position.wood, parent: undefined })?.items ?? []);
    return below.some((item) => isBeingMade(item, position));
  }

  function storedOrBest(key: string, position: Node): Decision {
    const pick = stored.get(key);
    const choice =
      pick === 'gather' ? undefined : ((pick && restoredChoice(book, position.item, pick)) ?? bestAt(position));
    stored.set(key, pickOf(choice));
    return { choice };
  }

  /** Nodes of one item and wood share a recipe. Where that would make a loop, the node has its own. */
  function unpicked(node: Node): Decision {
    const { item, path, isWoodPicked } = node;
    const wood = isWoodPicked ? `${node.wood} picked` : node.wood;
    const ofWood = getOrCompute(known, wood, () => new Map());
    const usual = getOrCompute(ofWood, item, () =>
      storedOrBest(`${item} ${wood}`, { item, path, isWoodPicked, wood: node.wood, parent: undefined }),
    );
    return usual.choice?.items.some((input) => isBeingMade(input, node)) ? storedOrBest(path, node) : usual;
  }

  return {
    decide(node) {
      const pick = (byNode.size ? byNode.get(node.path) : undefined) ?? byItem.get(node.item);
      if (pick === 'gather') return { choice: undefined, pick };
      const picked = pick && pickedChoice(book, node, pick);
      return picked ? { choice: picked, pick, wood: woodAmong(book, pick.items) } : unpicked(node);
    },
    recipes: () => [...stored],
  };
}
