import { setImmediate } from 'node:timers/promises';
import { refusal } from '../../text/user-error.js';
import { workerTask } from '../../workers/pool.js';
import type { RecipeBook } from '../book.js';
import type { ItemCount } from '../recipe.js';
import { type Cooking, cookingOf } from './cooking.js';
import type { PlanInput } from './input.js';
import { type Most, makeMost } from './max.js';
import { inputOf, type SavedPlan } from './saved-plan.js';
import { handedBack, leavesAnythingUseful, type ShoppingLine, savingBetween, shoppingList } from './shopping.js';
import { type Step, stepsOf } from './steps.js';
import { dealInOrder, type StockedTree } from './stock/deal.js';
import type { Answer, Network, Solving } from './stock/network.js';
import { optimise } from './stock/optimise.js';
import { isSharedOut, shareStock } from './stock/share.js';
import type { search } from './stock/worker.js';
import { Tally } from './tally.js';
import type { Tree } from './tree.js';

/** Everything that follows from a plan: all that a view of it needs. */
export class SolvedPlan {
  /** With the defaults that the plan was made with. Dropdowns must list this book's recipes. */
  readonly book: RecipeBook;
  readonly targets: readonly ItemCount[];
  readonly tree: Tree;
  /** What is still to be got, farmed items included. */
  readonly shopping: readonly ShoppingLine[];
  readonly cooking: Cooking;
  /** The buckets and bottles that the crafts hand back. */
  readonly returned: readonly ItemCount[];
  readonly stock: {
    /** What comes out of the chests, as it lies there, fuel included. */
    readonly taken: readonly ItemCount[];
    /** What stays in them. */
    readonly left: readonly ItemCount[];
  };
  /** Only for "as many as the stock allows": that amount, and the stock that runs out first. */
  readonly max: Most | undefined;
  /** The plan is valid, but the stock might go further. */
  readonly isFallback: boolean;
  readonly #plan: PlanInput;
  readonly #fromStock: readonly Step[];
  #steps: readonly Step[] | undefined;
  #saving: readonly ItemCount[] | undefined;

  constructor(book: RecipeBook, plan: PlanInput, stocked: StockedTree, max?: Most, saving?: readonly ItemCount[]) {
    const { tree, chests } = stocked;
    this.book = book;
    this.targets = plan.targets;
    this.tree = tree;
    this.shopping = shoppingList(book, tree);
    this.cooking = cookingOf(
      book,
      tree,
      chests.steps,
      plan.fuel,
      plan.stockRules === 1 ? new Tally() : chests.contents,
    );
    this.returned = handedBack(book, tree, chests.steps);
    this.stock = chests.account();
    this.max = max;
    this.isFallback = stocked.isFallback;
    this.#plan = plan;
    this.#fromStock = chests.steps;
    this.#saving = saving;
  }

  /** What to make, in order, starting with the unpacking. */
  get steps(): readonly Step[] {
    this.#steps ??= stepsOf(this.tree, this.#fromStock);
    return this.#steps;
  }

  /** What would come off the shopping list if leftovers served other branches. Empty for a large plan with stock. */
  get saving(): readonly ItemCount[] {
    const { book, tree } = this;
    this.#saving ??= maySave(this.#plan, tree) ? savingBetween(tree, dealInOrder(book, reusing(this.#plan)).tree) : [];
    return this.#saving;
  }
}

const maySave = ({ reuse }: PlanInput, tree: Tree): boolean => !reuse && leavesAnythingUseful(tree);
const reusing = (plan: PlanInput): PlanInput => ({ ...plan, reuse: true });

/** The saving is only a hint, and not worth sharing out a large plan's stock a second time. */
const MAX_NODES_TO_SHARE_TWICE = 100;

function* solving(book: RecipeBook, input: PlanInput): Solving<SolvedPlan> {
  const { most, plan, stocked } = input.max
    ? yield* makeMost(book, input)
    : { most: undefined, plan: input, stocked: yield* shareStock(book, input) };
  if (!isSharedOut(plan)) return new SolvedPlan(book, plan, stocked, most);
  const { tree } = stocked;
  const isWorthIt = tree.nodes.length <= MAX_NODES_TO_SHARE_TWICE && maySave(plan, tree);
  const saving = isWorthIt ? savingBetween(tree, (yield* shareStock(book, reusing(plan))).tree) : [];
  return new SolvedPlan(book, plan, stocked, most, saving);
}

/** Solves a plan at once, on this thread. Where `solvePlan` would search further, this gives the fallback. */
export function solve(book: RecipeBook, plan: PlanInput): SolvedPlan {
  const work = solving(book, plan);
  let step = work.next();
  while (!step.done) step = work.next(optimise(step.value));
  return step.value;
}

const searchInWorker = workerTask<typeof search>({
  module: 'minecraft/plan/stock/worker',
  name: 'search',
  timeoutMs: 60_000,
});

/** A program of more activities would hold up this thread. */
const MAX_ACTIVITIES_IN_PLACE = 1500;

async function answer(network: Network): Promise<Answer> {
  const quick = network.activities.length <= MAX_ACTIVITIES_IN_PLACE ? optimise(network) : undefined;
  return quick?.isSettled ? quick : searchInWorker(network, { refuse: () => refusal('stock.busy') });
}

/** Solves a saved plan by the rules that it was made with. */
export async function solvePlan(book: RecipeBook, saved: SavedPlan): Promise<SolvedPlan> {
  const work = solving(book.withDefaults(saved.rules.defaults), inputOf(saved));
  let step = work.next();
  while (!step.done) {
    const answered = await answer(step.value);
    // A plan may take dozens of programs. Others get their turn in between.
    await setImmediate();
    step = work.next(answered);
  }
  return step.value;
}
