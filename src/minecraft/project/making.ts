import { servingAny } from '../enchant/in-plans.js';
import { type ListRow, rowKey } from '../input/material-list.js';
import { cookingOf } from '../plan/cooking.js';
import type { PlanInput } from '../plan/input.js';
import { SolvedPlan, solve } from '../plan/solve.js';
import type { Step } from '../plan/steps.js';
import type { ItemCount } from '../recipe.js';
import { Tally, totalOf } from '../tally.js';
import { Holdings, without } from './holdings.js';
import type { Project } from './project.js';

const COAL_BLOCK = { item: 'coal_block', count: 1 };
const LOOSE_COAL = { item: 'coal', count: 9 };

/** What making something does to the stock. */
interface Making {
  readonly used: ListRow[];
  /** What else comes of it. */
  readonly spare: ItemCount[];
  /** What it lacks, as raw materials and fuel. */
  readonly short: ItemCount[];
}

/** The project's plan for one of its items alone, with the picks at that item's first node and under it. */
function planFor({ remaining }: Project, target: ItemCount, stock: readonly ListRow[]): PlanInput {
  const { plan } = remaining.stock;
  const nodes = remaining.nodes.get(target.item) ?? [];
  const node = (nodes.find(({ crafts }) => crafts > 0) ?? nodes[0])?.node;
  const above = node?.parent?.path ?? '';
  const { byNode = [], byItem = [] } = plan.picks ?? {};
  const below = byNode.filter(([path]) => `${path}>`.startsWith(`${node?.path}>`));
  const picks = {
    byItem,
    byNode: below.map(([path, pick]): (typeof byNode)[number] => [path.slice(above.length), pick]),
  };
  return { ...plan, targets: [target], stock, picks, reuse: true };
}

function makingFrom(project: Project, { item, count }: ItemCount, stock: readonly ListRow[]): Making {
  // Those that are there already stay, though a template among them can be copied.
  const others = stock.filter((row) => !servingAny(row, [item]).anyOf?.includes(item));
  const had = new Holdings(others).count({ item });
  const solved = solve(project.remaining.stock.book, planFor(project, { item, count: had + count }, others));

  const general = others.flatMap((row) => {
    const uses = solved.decisions.conversions.filter((one) => 'row' in one && one.row === rowKey(row));
    return row.anyOf ? { ...row, count: uses.reduce((sum, { times }) => sum + times, 0) } : [];
  });
  const before = new Tally(without(others, general));
  const after = new Tally([...solved.stock.left, ...solved.returned, { item, count: had }]);
  for (const { item, craft, isKept, fromStock } of solved.tree.nodes) {
    after.add(item, (craft?.surplus ?? 0) + (isKept ? fromStock : 0));
  }
  for (const { item, fromLeftovers, isKept } of solved.tree.nodes) if (!isKept) after.take(item, fromLeftovers);
  return {
    used: [...general.filter((row) => row.count > 0), ...without(before.counts(), after.counts())],
    spare: without(after.counts(), before.counts()),
    short: new Tally([...solved.shopping, ...solved.cooking.fuel]).counts(),
  };
}

/** The stock besides the build's own rows that are finished. */
const ingredientsOf = ({ remaining }: Project, stock: Holdings): ListRow[] =>
  without(stock.rows(), remaining.stock.plan.targets);

/** Makes each row in turn from the project's stock, at any depth. Finished rows are used only where nothing else will do. */
export function makingOf(project: Project, rows: readonly ItemCount[]): Making {
  const stock = new Holdings(project.held.rows());
  const short = new Tally();
  for (const row of rows) {
    let making = makingFrom(project, row, ingredientsOf(project, stock));
    if (making.short.length > 0) making = makingFrom(project, row, stock.rows());
    // A block of coal burns to its end once it is lit, so for a little smelting it is unpacked.
    if (new Tally(making.used).get('coal_block') === 1) {
      const loose = [...without(stock.rows(), [COAL_BLOCK]), LOOSE_COAL];
      const thrifty = makingFrom(project, row, new Holdings(loose).rows());
      if (thrifty.short.length + new Tally(thrifty.used).get('coal_block') === 0) {
        stock.add([LOOSE_COAL]);
        making = { ...thrifty, used: [...thrifty.used, COAL_BLOCK] };
      }
    }
    stock.take(making.used);
    stock.add([row, ...making.spare]);
    for (const { item, count } of making.short) short.add(item, count);
  }
  const unmade = [...project.held.rows(), ...rows];
  return { used: without(unmade, stock.rows()), spare: without(stock.rows(), unmade), short: short.counts() };
}

/** What placing these blocks took out of the stock: themselves, and for the rest whatever they were made from. */
export function usedByPlacing(project: Project, blocks: readonly ItemCount[]): ListRow[] {
  const stock = new Holdings(project.held.rows());
  for (const row of without(blocks, stock.take(blocks))) stock.take(makingFrom(project, row, stock.rows()).used);
  return without(project.held.rows(), stock.rows());
}

/** The steps of the plan that the stock allows now, each as often as it allows. They may compete for that stock. */
export function readyWork(project: Project): Step[] {
  const { book, plan } = project.remaining.stock;
  const stock = ingredientsOf(project, project.held);
  const hasFuel = (step: Step, crafts: number): boolean =>
    cookingOf(book, [{ ...step, crafts }], plan.fuel, new Tally(stock)).fuel.length === 0;

  return new SolvedPlan(project.remaining.stock).steps.flatMap((step) => {
    const allowed = step.recipe.ingredients.map(({ anyOf, count }) => {
      const planned = step.inputs.map(({ item }) => item).filter((item) => anyOf.includes(item));
      const there = stock.filter((row) => (row.anyOf ?? [row.item]).some((item) => planned.includes(item)));
      return Math.floor(totalOf(there) / count);
    });
    let [crafts, tooMany] = [0, Math.min(step.crafts, ...allowed) + 1];
    while (tooMany - crafts > 1) {
      const middle = Math.floor((crafts + tooMany) / 2);
      if (hasFuel(step, middle)) crafts = middle;
      else tooMany = middle;
    }
    return crafts > 0 ? { ...step, crafts } : [];
  });
}
