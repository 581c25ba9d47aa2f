import { groupBy, sortBy } from '../../lib/collections.js';
import { largestPassing } from '../../lib/search.js';
import { servingAny } from '../enchant/in-plans.js';
import type { ListRow } from '../input/material-list.js';
import { burnableWith, cookingOf } from '../plan/cooking.js';
import { handedBack } from '../plan/shopping.js';
import { SolvedPlan } from '../plan/solve.js';
import type { Step } from '../plan/steps.js';
import type { ItemCount } from '../recipe.js';
import { Tally } from '../tally.js';
import { Holdings, without } from './holdings.js';
import type { Project } from './project.js';

/** The plan's steps for one item, as far as the stock allows them. A member logs an item and no recipe, so they go together. */
export interface ReadyWork extends ItemCount {
  readonly steps: readonly Step[];
  readonly used: ListRow[];
  /** The buckets and bottles that come back. */
  readonly returned: ItemCount[];
}

/** Takes out the ingredients of a step's crafts, but no more of an item than its `inputs` name. Gives nothing if one is short. */
function takeIngredients(stock: Holdings, step: Step): Step | undefined {
  const taken = new Tally();
  for (const { anyOf, count } of step.recipe.ingredients) {
    let open = count * step.crafts;
    for (const { item, count: planned } of step.inputs.filter(({ item }) => anyOf.includes(item))) {
      const got = stock.takeAs(item, Math.min(open, planned - taken.get(item)));
      taken.add(item, got);
      open -= got;
    }
    if (open > 0) return undefined;
  }
  return { ...step, inputs: taken.counts() };
}

/** Finds the work that a project's plan has, and a stock allows. */
export class WorkFinder {
  readonly #project: Project;
  /** By their item, in the plan's order. */
  readonly #steps: ReadonlyMap<string, readonly Step[]>;
  readonly #fuels: readonly string[];
  /** The fuels that the plan has as ingredients, such as the coal of torches. */
  readonly #fuelInRecipes: readonly ItemCount[];
  /** What is no ingredient: the build's own rows, and a template's original until it has been copied. */
  readonly #kept: Holdings;

  constructor(project: Project) {
    const { stock } = project.remaining;
    const { steps } = new SolvedPlan(stock);
    this.#project = project;
    this.#steps = groupBy(steps, ({ recipe }) => recipe.result);
    this.#fuels = burnableWith(stock.plan.fuel);
    this.#fuelInRecipes = steps.flatMap(({ inputs }) => inputs.filter(({ item }) => this.#fuels.includes(item)));
    const originals = [...new Set(steps.flatMap(({ recipe }) => recipe.keeps ?? []))];
    this.#kept = new Holdings([...stock.plan.targets, ...originals.map((item) => ({ item, count: 1 }))]);
  }

  /** In the plan's order. The items may compete for the stock. */
  all(): ReadyWork[] {
    const held = this.#project.held.rows();
    return [...this.#steps.keys()].flatMap((item) => this.offerOf(item, held) ?? []);
  }

  offerOf(item: string, held: readonly ListRow[] = this.#project.held.rows()): ReadyWork | undefined {
    const ready = this.find(item, held);
    // One charcoal that burns another to be made would be on offer for ever.
    return ready && ready.count > new Tally(ready.used).get(item) ? ready : undefined;
  }

  /** Stops at `most`, or at the end of that batch. The largest step is the likeliest to have been done, and goes first. */
  find(item: string, held: readonly ListRow[], most = Infinity): ReadyWork | undefined {
    const steps = sortBy(this.#steps.get(item) ?? [], ({ recipe, crafts }) => [-recipe.count * crafts]);
    const wanted = [...this.#fuels, ...steps.flatMap(({ inputs }) => inputs.map((input) => input.item))];
    const rows = held
      .map((row) => servingAny(row, wanted))
      .filter(({ item, anyOf = [item] }) => anyOf.some((one) => wanted.includes(one)))
      .map((row) => ({ ...row, count: Math.max(0, row.count - this.#kept.count(row)) }));
    let ready: ReadyWork | undefined;
    for (const step of steps) {
      const { keeps, count } = step.recipe;
      if (keeps && !held.some((row) => row.item === keeps)) continue;
      const before = ready?.steps ?? [];
      const wantedCrafts = Math.min(step.crafts, Math.ceil((most - (ready?.count ?? 0)) / count));
      const attempt = (crafts: number) => this.#attempt(item, [...before, { ...step, crafts }], rows);
      const crafts = largestPassing(wantedCrafts, (tried) => attempt(tried) !== undefined);
      if (crafts > 0) ready = attempt(crafts);
    }
    return ready;
  }

  #attempt(item: string, planned: readonly Step[], rows: readonly ListRow[]): ReadyWork | undefined {
    const stock = new Holdings(rows);
    const steps = planned.flatMap((step) => takeIngredients(stock, step) ?? []);
    if (steps.length < planned.length) return undefined;
    const burnt = this.#burnt(steps, without(stock.rows(), this.#fuelInRecipes)) ?? this.#burnt(steps, stock.rows());
    if (!burnt) return undefined;
    for (const fuel of burnt) stock.takeAs(fuel.item, fuel.count);
    const count = steps.reduce((sum, { recipe, crafts }) => sum + recipe.count * crafts, 0);
    const returned = handedBack(this.#project.book, [], steps);
    return { item, count, steps, used: without(rows, stock.rows()), returned };
  }

  /** What the steps burn of these rows, if that is enough. */
  #burnt(steps: readonly Step[], rows: readonly ListRow[]): ItemCount[] | undefined {
    const { book, plan } = this.#project.remaining.stock;
    const unburnt = new Tally(rows);
    const { fuel } = cookingOf(book, steps, plan.fuel, unburnt);
    return fuel.length > 0 ? undefined : without(new Tally(rows).counts(), unburnt.counts());
  }
}

export const readyWork = (project: Project): ReadyWork[] => new WorkFinder(project).all();
