import { sortBy } from '../../lib/collections.js';
import { servingAny } from '../enchant/in-plans.js';
import { isEnchanted } from '../enchant/piece.js';
import { type ListRow, rowKey } from '../input/material-list.js';
import { spareFuels } from '../plan/fuel.js';
import type { PlanInput } from '../plan/input.js';
import { SolvedPlan } from '../plan/solve.js';
import { Stock } from '../plan/stock/index.js';
import { usableItems } from '../plan/stock/usable.js';
import type { ItemCount } from '../recipe.js';
import { Tally } from '../tally.js';
import { Holdings, without } from './holdings.js';
import type { Project } from './project.js';
import { Remaining } from './remaining.js';

/** What making something does to the stock. */
export interface Making {
  readonly used: ListRow[];
  /** What else comes of it. */
  readonly spare: ItemCount[];
  /** What it lacks, as raw materials and fuel. */
  readonly short: ItemCount[];
}

/** The stock that is not set aside for the rows that are being made. */
export interface OtherStock {
  readonly surplus: readonly ListRow[];
  /** What the rest of the build counts on. */
  readonly needed: readonly ListRow[];
}

/** The project's plan for one of its items and no stock, with the picks at and under the node that makes the most of it. */
function planFor({ remaining }: Project, target: ItemCount, kept: readonly ItemCount[]): PlanInput {
  const { plan } = remaining.stock;
  const node = sortBy(remaining.nodes.get(target.item) ?? [], ({ crafts }) => [-crafts])[0]?.node;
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

/** The templates of which a making takes the last, though the build needs more. */
function lastTemplates({ remaining }: Project, stock: readonly ListRow[], { used }: Making): ItemCount[] {
  return used.flatMap(({ item, count }) => {
    const uses = (remaining.nodes.get(item) ?? []).filter(({ node }) => node.choice?.recipe.keeps === item);
    const isLast = count === new Holdings(stock).count({ item });
    return isLast && uses.reduce((sum, { need }) => sum + need, 0) > count ? { item, count: 1 } : [];
  });
}

/** Makes a row from its own share of the stock, then from the surplus, from others' shares, and at last from finished rows. */
export function makingAtAnyDepth(
  project: Project,
  row: ItemCount,
  held: readonly ListRow[],
  other: OtherStock,
): Making {
  const { book, plan } = project.remaining.stock;
  // A large project holds hundreds of kinds, and a row can use a few. Ore takes fuel even where the tree smelts nothing.
  const usable = new Set([...usableItems(book, planFor(project, row, [])), ...spareFuels(plan.fuel)]);
  const isUsable = ({ item, anyOf = [item] }: ListRow): boolean =>
    isEnchanted(item) || anyOf.some((one) => usable.has(one));
  const stock = held.filter(isUsable);
  const [needed, surplus] = [other.needed.filter(isUsable), other.surplus.filter(isUsable)];

  function making(templates: readonly ItemCount[], lastResort?: ListRow): Making {
    // Those that are there already stay, though a template among them can be copied.
    const kept = [...stock.filter(({ item, anyOf }) => item === row.item && !anyOf), ...templates];
    const last = without(stock, kept).filter((one) => lastResort && rowKey(one) === rowKey(lastResort));
    const from = without(stock, [...kept, ...last]);
    const ingredients = ingredientsOf(project, from);
    const free = without(ingredients, without(needed, kept));
    const own = without(free, surplus);
    const rest = [without(free, own), without(ingredients, free), without(from, ingredients), last];
    return makingFrom(project, row, [[...kept, ...own], ...rest], kept);
  }
  const first = making([]);
  const isEnough = ({ short }: Making): boolean => short.length === 0;
  if (!isEnough(first)) {
    // Raw iron may lack its fuel where blocks of iron need none, and coal that goes into torches cannot smelt coal ore.
    for (const used of first.used) {
      const another = making([], used);
      if (isEnough(another)) return another;
    }
    return first;
  }
  const templates = lastTemplates(project, stock, first);
  const copying = templates.length > 0 ? making(templates) : first;
  return isEnough(copying) ? copying : first;
}
