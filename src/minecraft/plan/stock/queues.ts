import { flatten, getOrCompute, groupBy, once } from '../../../lib/collections.js';
import type { RecipeBook } from '../../book.js';
import type { Amount, Amounts } from '../amounts.js';
import type { OutlineNode } from '../outline.js';
import { type StandIns, standInsAt } from './stand-ins.js';

/** At how many places above it another material would do. Oak planks go to a door before a chest, which takes any. */
function leewayOf({ item, parent }: OutlineNode): number {
  if (!parent?.choice) return 0;
  const slot = parent.choice.recipe.ingredients[parent.choice.items.indexOf(item)];
  return Number(slot?.anyOf.length !== 1) + leewayOf(parent);
}

const byLeeway = (nodes: readonly Amount[]): Amount[][] =>
  [...groupBy(nodes, ({ node }) => leewayOf(node))].sort(([a], [b]) => a - b).map(([, alike]) => alike);

/**
 * The order in which nodes are served when there is too little for all: those with the least leeway first. The order of
 * the list's rows makes no difference. Ties go line by line, from the last target in the alphabet, as they did in format 2.
 */
function servingOrder({ all, roots }: Amounts): Amount[] {
  const targets = [...roots.values()].sort((a, b) => (a.node.item < b.node.item ? -1 : 1));
  const amounts = flatten(targets.map(({ node }) => all.slice(node.index, node.end))).filter(
    ({ node }) => !node.isKept,
  );
  const lines = [...groupBy(amounts, ({ node }) => all[node.end - 1]?.node.item).values()].reverse();
  return flatten(byLeeway(flatten(lines)));
}

/** An item has more under it than any of its ingredients has. */
const sizeOf = ([first]: readonly Amount[]): number => (first ? first.node.end - first.node.index : 0);

/** How many raw materials one of a node's items takes. */
const worthOf = ({ choice, children }: OutlineNode): number =>
  choice ? children.reduce((sum, child) => sum + child.count * worthOf(child), 0) / choice.recipe.count : 1;

/** The nodes that the same stock can serve. */
export interface Queue {
  readonly standIns: StandIns;
  readonly nodes: readonly Amount[];
  /** Queues are served from the lowest rank, where one item saves the most. */
  readonly rank: number;
}

/** Who gets the stock, and in which order. */
export interface Queues {
  /** The nodes that make each of these items, from the top of the tree down, in groups of the same leeway. */
  making(items: readonly string[]): { item: string; nodes: Amount[] }[];
  /** The queues that could use this item, as it is or by way of other recipes. */
  using(item: string): readonly Queue[];
}

export function queuesOf(book: RecipeBook, amounts: Amounts): Queues {
  const order = once(() => servingOrder(amounts));
  const byItem = once(() => groupBy(order(), ({ node }) => node.choice && node.item));
  const bySource = once(() => {
    const index = new Map<string, Queue[]>();
    const ranked = [...groupBy(order(), ({ node }) => standInsAt(book, node))]
      .map(([standIns, nodes]) => ({ standIns, nodes, worth: nodes[0] ? worthOf(nodes[0].node) : 0 }))
      .sort((a, b) => b.worth - a.worth || sizeOf(a.nodes) - sizeOf(b.nodes))
      .map(({ standIns, nodes }, rank) => ({ standIns, nodes, rank }));
    for (const queue of ranked)
      for (const item of queue.standIns.sources) getOrCompute(index, item, () => []).push(queue);
    return index;
  });
  return {
    making: (items) =>
      items
        .toSorted()
        .map((item) => ({ item, nodes: byItem().get(item) ?? [] }))
        .sort((a, b) => sizeOf(b.nodes) - sizeOf(a.nodes))
        .flatMap(({ item, nodes }) => byLeeway(nodes).map((alike) => ({ item, nodes: alike }))),
    using: (item) => bySource().get(item) ?? [],
  };
}
