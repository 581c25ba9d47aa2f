import type { RecipeBook } from '../book.js';
import { isBedrock } from '../books/versions.js';
import { anvilLevels } from '../enchant/in-plans.js';
import type { ItemCount } from '../recipe.js';
import { largestFirst, Tally } from '../tally.js';
import { Amounts } from './amounts.js';
import { type Cooking, cookingOf, type Work } from './cooking.js';
import type { Decisions, Most } from './decisions.js';
import type { PlanInput } from './input.js';
import { mostOf, withAmount } from './max.js';
import type { Outline } from './outline.js';
import { inputOf, type SavedPlan } from './saved-plan.js';
import { handedBack, type ShoppingLine, shoppingList } from './shopping.js';
import { type Step, stepsOf } from './steps.js';
import { Stock } from './stock/index.js';
import { type Tree, treeOf } from './tree.js';

/** Everything that follows from a plan and its decisions: all that a view of it needs. */
export class SolvedPlan {
  /** With the defaults that the plan was made with. Dropdowns must list this book's recipes. */
  readonly book: RecipeBook;
  readonly decisions: Decisions;
  readonly targets: readonly ItemCount[];
  readonly tree: Tree;
  /** What is still to be got, farmed items included. */
  readonly shopping: readonly ShoppingLine[];
  readonly cooking: Cooking;
  /** What the anvil asks for all that is still to be enchanted. */
  readonly levels: number;
  /** The buckets and bottles that the crafts hand back. */
  readonly returned: readonly ItemCount[];
  readonly stock: {
    /** What comes out of the chests, as it lies there, fuel included. */
    readonly taken: readonly ItemCount[];
    /** What stays in them. */
    readonly left: readonly ItemCount[];
  };
  readonly #plan: PlanInput;
  readonly #outline: Outline;
  readonly #fromStock: readonly Step[];
  #steps: readonly Step[] | undefined;

  constructor(stock: Stock, decisions: Decisions = stock.decisions()) {
    const { book, plan, amounts, chests, shares } = stock;
    const left = new Tally(chests.contents.counts());
    const unused = new Tally();
    this.book = book;
    this.decisions = decisions;
    this.targets = plan.targets;
    this.tree = treeOf(book, amounts, left, (amount) => shares.usedBy(amount, unused));
    this.shopping = shoppingList(book, this.tree);
    this.#fromStock = chests.steps();
    const work: Work[] = [...this.#fromStock];
    for (const { craft } of this.tree.nodes)
      if (craft) work.push({ recipe: craft.choice.recipe, crafts: craft.crafts });
    this.cooking = cookingOf(book, work, plan.fuel, plan.stockRules === 1 ? new Tally() : left);
    this.levels = anvilLevels(work, isBedrock(book.version));
    this.returned = handedBack(book, this.tree.nodes, this.#fromStock);
    for (const { item, count } of unused.counts()) left.add(item, count);
    this.stock = chests.account(left);
    this.#plan = plan;
    this.#outline = stock.outline;
  }

  /** What to make, in order, starting with the unpacking. */
  get steps(): readonly Step[] {
    this.#steps ??= stepsOf(this.tree, this.#fromStock);
    return this.#steps;
  }

  /** What would come off the list if leftovers served other branches. Not known where stock would be shared out anew. */
  get saving(): readonly ItemCount[] {
    const { shares, conversions } = this.decisions;
    if (this.#plan.reuse || shares.length + conversions.length > 0) return [];
    const { toGather } = new Amounts(this.#outline, { ...this.#plan, reuse: true });
    const stock = new Tally(this.#plan.stock.filter(({ anyOf }) => !anyOf));
    const saving = new Tally(this.shopping);
    for (const [item, count] of toGather) saving.take(item, Math.max(0, count - stock.get(item)));
    return largestFirst(saving.counts());
  }
}

const forMost = (plan: PlanInput, max: Most | undefined): PlanInput => (max ? withAmount(plan, max.count || 1) : plan);

/** Decides a plan: the recipes that it does not have yet, and what its stock is used for. */
export function solve(book: RecipeBook, input: PlanInput): SolvedPlan {
  const max = input.max ? mostOf(book, input) : undefined;
  const stock = new Stock(book, forMost(input, max));
  return new SolvedPlan(stock, stock.decisions(max));
}

/** Solves a plan that is new or has changed. It keeps the recipes that it has stored. */
export const solvePlan = (book: RecipeBook, saved: SavedPlan): SolvedPlan =>
  solve(book.withDefaults(saved.rules.defaults), inputOf(saved));

/** The stock of a saved plan, where its decisions put it. More can be added. A plan without decisions is solved. */
export function stockOf(book: RecipeBook, saved: SavedPlan): Stock {
  const ranked = book.withDefaults(saved.rules.defaults);
  const plan = forMost(inputOf(saved), saved.decisions?.max);
  return new Stock(ranked, plan, saved.decisions);
}

/** A plan as it was saved. Only one of formats 1 and 2, which stored no decisions, is solved. */
export const reopenPlan = (book: RecipeBook, saved: SavedPlan): SolvedPlan =>
  saved.decisions ? new SolvedPlan(stockOf(book, saved), saved.decisions) : solvePlan(book, saved);
