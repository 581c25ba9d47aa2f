import { type ListRow, rowKey } from '../input/material-list.js';
import { cookingOf } from '../plan/cooking.js';
import { SolvedPlan } from '../plan/solve.js';
import type { Step } from '../plan/steps.js';
import type { ItemCount } from '../recipe.js';
import { Tally, totalOf } from '../tally.js';
import { Holdings, without } from './holdings.js';
import { ingredientsOf, type Making, makingAsPlanned, type OtherStock } from './make-row.js';
import type { Project } from './project.js';

const COAL_BLOCK = { item: 'coal_block', count: 1 };
const LOOSE_COAL = { item: 'coal', count: 9 };

/** What a project's stock holds that nothing needs. */
const surplusOf = ({ held, remaining }: Project): ListRow[] =>
  held.rows().map((row) => ({ ...row, count: Math.min(row.count, remaining.surplus(rowKey(row))) }));

function otherStock(project: Project, rows: readonly ItemCount[]): OtherStock {
  // With every line brought, nothing takes up what these rows set free.
  const later = project.with([...project.remaining.lines().counts(), ...rows]);
  return { surplus: surplusOf(project), needed: without(project.held.rows(), surplusOf(later)) };
}

/** Makes each row in turn from the project's stock, at any depth. */
export function makingOf(project: Project, rows: readonly ItemCount[]): Making {
  const stock = new Holdings(project.held.rows());
  const other = otherStock(project, rows);
  const short = new Tally();
  for (const row of rows) {
    let making = makingAsPlanned(project, row, stock.rows(), other);
    // A block of coal burns to its end once it is lit, so for a little smelting it is unpacked.
    if (new Tally(making.used).get('coal_block') === 1) {
      const loose = [...without(stock.rows(), [COAL_BLOCK]), LOOSE_COAL];
      const thrifty = makingAsPlanned(project, row, new Holdings(loose).rows(), other);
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

/** What placing these blocks does to the stock: it takes themselves, and for the rest whatever they were made from. */
export function placingOf(
  project: Project,
  blocks: readonly ItemCount[],
): Omit<Making, 'short'> & { unstocked: ItemCount[] } {
  const stock = new Holdings(project.held.rows());
  const toMake = without(blocks, stock.take(blocks));
  const other = otherStock(project, toMake);
  const unstocked: ItemCount[] = [];
  for (const row of toMake) {
    const { used, spare, short } = makingAsPlanned(project, row, stock.rows(), other);
    stock.take(used);
    if (short.length === 0) stock.add(spare);
    if (used.length === 0) unstocked.push(row);
  }
  const held = project.held.rows();
  return { used: without(held, stock.rows()), spare: without(stock.rows(), held), unstocked };
}

/** The steps of the plan that the stock allows now, each as often as it allows. They may compete for that stock. */
export function readyWork(project: Project): Step[] {
  const { book, plan } = project.remaining.stock;
  const stock = ingredientsOf(project, project.held.rows());
  const hasFuel = (step: Step, crafts: number): boolean =>
    cookingOf(book, [{ ...step, crafts }], plan.fuel, new Tally(stock)).fuel.length === 0;

  return new SolvedPlan(project.remaining.stock).steps.flatMap((step) => {
    const { keeps } = step.recipe;
    if (keeps && project.held.count({ item: keeps }) === 0) return [];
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
