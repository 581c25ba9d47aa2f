import { servingAny } from '../enchant/in-plans.js';
import { type ListRow, rowKey } from '../input/material-list.js';
import { cookingOf } from '../plan/cooking.js';
import type { PlanInput } from '../plan/input.js';
import { SolvedPlan } from '../plan/solve.js';
import type { Step } from '../plan/steps.js';
import { Stock } from '../plan/stock/index.js';
import type { ItemCount } from '../recipe.js';
import { Tally, totalOf } from '../tally.js';
import { Holdings, without } from './holdings.js';
import type { Project } from './project.js';
import { Remaining } from './remaining.js';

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

/** The stock that is not set aside for the rows that are being made. */
interface OtherStock {
  readonly surplus: readonly ListRow[];
  /** What the rest of the build counts on. */
  readonly needed: readonly ListRow[];
}

/** The project's plan for one of its items and no stock, with the picks at that item's first node and under it. */
function planFor({ remaining }: Project, target: ItemCount, kept: readonly ItemCount[]): PlanInput {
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
  return { ...plan, targets: new Tally([target, ...kept]).counts(), stock: [], picks, reuse: true };
}

/** Makes a row from the first of the `piles`, and opens the next while anything is short. What is `kept` stays in stock. */
function makingFrom(project: Project, row: ItemCount, piles: readonly ListRow[][], kept: readonly ItemCount[]): Making {
  const stock = new Stock(project.remaining.stock.book, planFor(project, row, kept));
  const opened = new Holdings();
  for (const pile of piles) {
    // Nothing may pass for the row itself: neither a better piece of gear, nor "wool" for red wool.
    const rows = pile.filter((one) => one.anyOf || !servingAny(one, [row.item]).anyOf);
    stock.add(rows.map((one) => ({ ...one, anyOf: one.anyOf?.filter((item) => item !== row.item) })));
    opened.add(rows);
    if (new Remaining(stock).lines().counts().length === 0) break;
  }
  const solved = new SolvedPlan(stock);

  const general = opened.rows().flatMap((one) => {
    const uses = solved.decisions.conversions.filter((use) => 'row' in use && use.row === rowKey(one));
    return one.anyOf ? { ...one, count: uses.reduce((sum, { times }) => sum + times, 0) } : [];
  });
  const before = new Tally(without(opened.rows(), general));
  const after = new Tally([...solved.stock.left, ...solved.returned, ...kept]);
  for (const { item, parent, craft, isKept, fromStock } of solved.tree.nodes) {
    // The bottle that wets mud stays, but a template is used like its copies.
    after.add(item, (craft?.surplus ?? 0) + (isKept && parent?.item !== item ? fromStock : 0));
  }
  for (const { item, fromLeftovers, isKept } of solved.tree.nodes) if (!isKept) after.take(item, fromLeftovers);
  return {
    used: [...general.filter(({ count }) => count > 0), ...without(before.counts(), after.counts())],
    spare: without(after.counts(), before.counts()),
    short: new Tally([...solved.shopping, ...solved.cooking.fuel]).counts(),
  };
}

/** The stock besides the build's own rows that are finished. */
const ingredientsOf = ({ remaining }: Project, stock: readonly ListRow[]): ListRow[] =>
  without(stock, remaining.stock.plan.targets);

/** What a project's stock holds that nothing needs. */
const surplusOf = ({ held, remaining }: Project): ListRow[] =>
  held.rows().map((row) => ({ ...row, count: Math.min(row.count, remaining.surplus(rowKey(row))) }));

function otherStock(project: Project, rows: readonly ItemCount[]): OtherStock {
  // With every line brought, nothing takes up what these rows set free.
  const later = project.with([...project.remaining.lines().counts(), ...rows]);
  return { surplus: surplusOf(project), needed: without(project.held.rows(), surplusOf(later)) };
}

/** The templates of which a making takes the last, though the build needs more. */
function lastTemplates({ remaining }: Project, stock: readonly ListRow[], { used }: Making): ItemCount[] {
  return used.flatMap(({ item, count }) => {
    const uses = (remaining.nodes.get(item) ?? []).filter(({ node }) => node.choice?.recipe.keeps === item);
    const isLast = count === new Holdings(stock).count({ item });
    return isLast && uses.reduce((sum, { need }) => sum + need, 0) > count ? { item, count: 1 } : [];
  });
}

/** Makes a row from its own share of the stock, then from the surplus, from others' shares, and at last from finished rows. */
function makingAsPlanned(project: Project, row: ItemCount, stock: readonly ListRow[], other: OtherStock): Making {
  function making(from: readonly ListRow[], templates: readonly ItemCount[] = []): Making {
    // Those that are there already stay, though a template among them can be copied.
    const kept = [...from.filter(({ item, anyOf }) => item === row.item && !anyOf), ...templates];
    const ingredients = ingredientsOf(project, without(from, kept));
    const free = without(ingredients, without(other.needed, kept));
    const own = without(free, other.surplus);
    const rest = [without(free, own), without(ingredients, free), without(from, [...kept, ...ingredients])];
    return makingFrom(project, row, [[...kept, ...own], ...rest], kept);
  }
  const first = making(stock);
  const templates = lastTemplates(project, stock, first);
  const lacksOnlyFuel = first.short.length === 1 && first.short[0]?.item === project.remaining.stock.plan.fuel;
  // Raw iron may lack its fuel where blocks of iron need none.
  const others = lacksOnlyFuel
    ? first.used.map((used) => making(stock.filter((one) => rowKey(one) !== rowKey(used))))
    : templates.map(() => making(stock, templates));
  return others.find(({ short }) => short.length === 0) ?? first;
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
    if (short.length > 0) unstocked.push(row);
    else stock.add(spare);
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
