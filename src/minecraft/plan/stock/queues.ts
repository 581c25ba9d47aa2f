import { getOrCompute, groupBy, once } from '../../../lib/collections.js';
import type { RecipeBook } from '../../book.js';
import type { Amount } from '../amounts.js';
import type { OutlineNode } from '../outline.js';
import { flexibleItems } from '../recipe-choice.js';
import { type StandIns, standInsOf } from './stand-ins.js';

/** Nodes that the same stock can serve, in the order that they get it. */
export interface Queue {
  readonly standIns: StandIns;
  readonly nodes: readonly Amount[];
}

/** Who is served first when there is too little stock for all. The order of the list's rows makes no difference. */
export interface Queues {
  /** The nodes that make these items, from the top of the tree down. */
  making(items: readonly string[]): Amount[][];
  /** The nodes that these items can stand in for, those first where one item saves the most. */
  taking(items: Iterable<string>): Queue[];
}

/** An item has more under it than any of its ingredients has. */
const sizeOf = ([first]: readonly Amount[]): number => (first ? first.node.end - first.node.index : 0);

/** How many raw materials one of a node's items takes. */
const worthOf = ({ way, children }: OutlineNode): number =>
  way ? children.reduce((sum, child) => sum + child.count * worthOf(child), 0) / way.recipe.count : 1;

/** At how many places above it another material would do. Oak planks go to a door before a chest, which takes any. */
const leewayOf = ({ item, parent }: OutlineNode): number =>
  parent?.way ? Number(flexibleItems(parent.way).includes(item)) + leewayOf(parent) : 0;

const pickiestFirst = (nodes: readonly Amount[]): Amount[] =>
  nodes
    .map((amount) => ({ amount, leeway: leewayOf(amount.node) }))
    .sort((a, b) => a.leeway - b.leeway)
    .map(({ amount }) => amount);

export function queuesOf(book: RecipeBook, all: readonly Amount[]): Queues {
  // Ties go line by line, against the alphabet of the targets, which keeps the numbers of plans of format 2.
  const inOrder = once(() => {
    const roots = all.filter(({ node }) => !node.parent).sort((a, b) => (a.node.item < b.node.item ? -1 : 1));
    const amounts = roots.flatMap(({ node }) => all.slice(node.index, node.end));
    const lines = [...groupBy(amounts, ({ node }) => all[node.end - 1]?.node.item).values()];
    return lines.reverse().flatMap((line) => line.filter(({ node }) => !node.isKept));
  });
  const made = once(() =>
    groupBy(
      inOrder().filter(({ node }) => node.way),
      ({ node }) => node.item,
    ),
  );
  const byStandIn = once(() => {
    const standInsAt = standInsOf(book);
    const queues = new Map<string, (Queue & { worth: number; place: number })[]>();
    let place = 0;
    for (const [standIns, nodes] of groupBy(inOrder(), ({ node }) => standInsAt(node))) {
      const queue = {
        standIns,
        nodes: pickiestFirst(nodes),
        worth: nodes[0] ? worthOf(nodes[0].node) : 0,
        place: place++,
      };
      for (const item of standIns.items) getOrCompute(queues, item, () => []).push(queue);
    }
    return queues;
  });

  return {
    making: (items) =>
      items
        .map((item) => pickiestFirst(made().get(item) ?? []))
        .filter((nodes) => nodes.length > 0)
        .sort((a, b) => sizeOf(b) - sizeOf(a)),
    taking: (items) =>
      [...new Set([...items].flatMap((item) => byStandIn().get(item) ?? []))].sort(
        (a, b) => b.worth - a.worth || sizeOf(a.nodes) - sizeOf(b.nodes) || a.place - b.place,
      ),
  };
}
