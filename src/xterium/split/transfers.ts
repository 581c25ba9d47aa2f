import { type Amounts, amountsOf, isAny, lesser, resources } from '../resources.js';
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
  const players = shares.map(({ participant, amounts }) => ({
    participant,
    over: amountsOf((resource) => participant.collected[resource] - amounts[resource]),
  }));
  const pairs = players.flatMap((from) => players.map((to) => ({ from, to, amounts: amountsOf(() => 0n) })));
  for (const resource of resources) {
    type Pair = (typeof pairs)[number];
    const payable = ({ from, to }: Pair): bigint => lesser(from.over[resource], -to.over[resource]);
    const rank = ({ from, to, amounts }: Pair): number =>
      2 * Number(isAny(amounts)) + Number(from.over[resource] === -to.over[resource]);
    for (;;) {
      const open = pairs.filter((pair) => payable(pair) > 0n);
      const [best] = open.sort((a, b) => rank(b) - rank(a) || Number(payable(b) - payable(a)));
      if (!best) break;
      best.amounts[resource] = payable(best);
      best.from.over[resource] -= best.amounts[resource];
      best.to.over[resource] += best.amounts[resource];
    }
  }
  return pairs
    .filter(({ amounts }) => isAny(amounts))
    .map(({ from, to, amounts }) => ({ from: from.participant, to: to.participant, amounts }));
}
