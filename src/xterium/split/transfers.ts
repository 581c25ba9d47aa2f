import { getOrCompute } from '../../lib/collections.js';
import { type Amounts, amountsOf, lesser, type Resource, resources } from '../resources.js';
import type { Participant } from './read.js';

/** What a participant has once the transfers are made. */
export interface Share {
  readonly participant: Participant;
  readonly amounts: Amounts;
}

export interface Transfer {
  readonly from: Participant;
  readonly to: Participant;
  readonly amounts: Amounts;
}

/**
 * Nobody both sends and receives a resource, and each payment settles one of its two players in that resource. Pairs
 * who have a transfer already come first, since one flight carries all three, and then those who settle each other.
 */
export function transfersFor(shares: readonly Share[]): Transfer[] {
  const transfers = new Map<number, Transfer & { amounts: Record<Resource, bigint> }>();
  for (const resource of resources) {
    const balances = shares.map(({ participant, amounts }, at) => ({
      participant,
      at,
      over: participant.collected[resource] - amounts[resource],
    }));
    for (;;) {
      const pairs = balances.flatMap((from) =>
        balances.flatMap((to) => {
          if (from.over <= 0n || to.over >= 0n) return [];
          const key = from.at * balances.length + to.at;
          const amount = lesser(from.over, -to.over);
          return { from, to, key, amount, rank: 2 * Number(transfers.has(key)) + Number(from.over === -to.over) };
        }),
      );
      if (pairs.length === 0) break;
      const { from, to, key, amount } = pairs.reduce((a, b) =>
        (b.rank - a.rank || Number(b.amount - a.amount)) > 0 ? b : a,
      );
      const transfer = getOrCompute(transfers, key, () => ({
        from: from.participant,
        to: to.participant,
        amounts: amountsOf(() => 0n),
      }));
      transfer.amounts[resource] = amount;
      from.over -= amount;
      to.over += amount;
    }
  }
  return [...transfers].sort(([a], [b]) => a - b).map(([, transfer]) => transfer);
}
