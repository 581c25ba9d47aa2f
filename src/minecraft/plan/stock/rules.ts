import { getOrCompute } from '../../../lib/collections.js';
import type { Amount } from '../amounts.js';
import type { Portion } from '../decisions.js';
import type { Chests } from './chests.js';
import type { Queue, Queues } from './queues.js';
import type { Missing, Shares } from './shares.js';
import type { Supply } from './workbench.js';

/** What the rules work on. */
export interface Sharing {
  readonly chests: Chests;
  readonly shares: Shares;
  readonly queues: Queues;
  readonly reuse: boolean;
}

const unserved = ({ need, share }: Amount): number => Math.max(0, need - share);

/** What a node needs beyond whole batches. So little saves a whole craft. */
const oddOf = (amount: Amount): number => unserved(amount) % (amount.node.choice?.recipe.count ?? 1);

/** Gives the nodes as much of what `take` has as shortens a line, and says whether any did. */
function serve(
  { shares, reuse }: Sharing,
  nodes: readonly Amount[],
  goal: Missing,
  take: (wanted: number) => Portion[],
): boolean {
  let isServed = false;
  function offer(amount: Amount, wanted: number): void {
    if (wanted > 0 && shares.offer([amount], goal, () => take(wanted))) isServed = true;
  }

  const odd = reuse ? [] : nodes.filter(oddOf).sort((a, b) => oddOf(a) - oddOf(b));
  for (const amount of odd) offer(amount, oddOf(amount));
  for (const amount of nodes) offer(amount, unserved(amount));
  return isServed;
}

/** Rule 2. Where there is too little of an item for all its nodes, it goes first where it shortens a line. */
export function strikeOwnNodes(sharing: Sharing, items: readonly string[], goals: readonly Missing[]): boolean {
  const { chests, shares, queues } = sharing;
  let isStruck = false;
  for (const { item, nodes } of queues.making(items)) {
    const take = (wanted: number): Portion[] => [{ item, count: chests.takeSpare(item, wanted), batch: 1 }];
    for (const goal of goals) if (serve(sharing, nodes, goal, take)) isStruck = true;
    for (const amount of nodes) if (shares.give(amount, take(unserved(amount)))) isStruck = true;
  }
  return isStruck;
}

/** Rule 2 for rows like "planks". They fit so much that they wait until no line gains by them. */
export function strikeFittingNodes({ chests, shares, queues }: Sharing, keys: readonly string[]): boolean {
  let isStruck = false;
  for (const key of keys) {
    for (const { item, nodes } of queues.making(chests.generalRows.get(key)?.anyOf ?? [])) {
      for (const amount of nodes) {
        const count = chests.contents.take(item, chests.convert(item, key, unserved(amount)));
        if (shares.give(amount, [{ item, count, batch: 1 }])) isStruck = true;
      }
    }
  }
  return isStruck;
}

/** Rule 3. */
export function serveOtherNodes(sharing: Sharing, keys: readonly string[], goal: Missing, supply: Supply): boolean {
  const { chests, shares, reuse } = sharing;
  const keysFor = new Map<Queue, string[]>();
  for (const key of keys) {
    for (const item of chests.generalRows.get(key)?.anyOf ?? [key]) {
      for (const queue of sharing.queues.using(item)) getOrCompute(keysFor, queue, () => []).push(key);
    }
  }
  const queues = [...keysFor.keys()].sort((a, b) => a.rank - b.rank);
  let isServed = false;
  for (const queue of queues) {
    // An earlier queue may have used up all that this one could take.
    if (isServed && !keysFor.get(queue)?.some((key) => chests.spare(key) > 0)) continue;
    if (serve(sharing, queue.nodes, goal, (wanted) => supply(queue.standIns, wanted))) isServed = true;
  }
  if (!reuse) return isServed;
  // Leftovers also pass between nodes of different queues, such as a barrel's planks and its slabs' planks.
  const linked = new Map(queues.flatMap(({ standIns, nodes }) => nodes.map((amount) => [amount, standIns])));
  const take = (amount: Amount): Portion[] => {
    const standIns = linked.get(amount);
    return standIns ? supply(standIns, unserved(amount)) : [];
  };
  return shares.offer([...linked.keys()].filter(unserved), goal, take) || isServed;
}
