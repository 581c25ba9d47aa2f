import { getOrCompute } from '../../lib/collections.js';
import { type Amounts, amountsOf, lesser, type Resource, resources } from '../resources.js';
import type { Participant } from './read.js';

/** How what is left after the refunds is shared. */
export const sharings = ['equally', 'byLosses'] as const;
export type Sharing = (typeof sharings)[number];

interface Transfer {
  readonly from: Participant;
  readonly to: Participant;
  readonly amounts: Amounts;
}

export interface Split {
  readonly sharing: Sharing;
  readonly lost: Amounts;
  readonly collected: Amounts;
  /** What each participant has once the transfers are made. */
  readonly shares: readonly { readonly participant: Participant; readonly amounts: Amounts }[];
  readonly transfers: readonly Transfer[];
}

const sum = (values: readonly bigint[]): bigint => values.reduce((total, value) => total + value, 0n);

/** Whole parts that add up to `total`, by the largest remainder. Of equal remainders, the higher `claims` come first. */
function apportion(total: bigint, weights: readonly bigint[], claims: readonly bigint[]): bigint[] {
  const whole = sum(weights);
  const parts = weights.map((weight, at) => ({
    amount: (total * weight) / whole,
    remainder: (total * weight) % whole,
    claim: claims[at] ?? 0n,
  }));
  const left = Number(total - sum(parts.map(({ amount }) => amount)));
  const ranked = parts.toSorted((a, b) => Number(b.remainder - a.remainder) || Number(b.claim - a.claim));
  for (const part of ranked.slice(0, left)) part.amount += 1n;
  return parts.map(({ amount }) => amount);
}

function sharesOf(participants: readonly Participant[], resource: Resource, sharing: Sharing): bigint[] {
  const losses = participants.map(({ lost }) => lost[resource]);
  // An odd unit stays with whoever holds the most to spare, since sending it could take a transfer of its own.
  const spare = participants.map(({ lost, collected }) => collected[resource] - lost[resource]);
  const rest = sum(spare);
  if (rest < 0n) return apportion(sum(losses) + rest, losses, spare);
  const allLosses = participants.map(({ lost }) => sum(Object.values(lost)));
  const byLosses = sharing === 'byLosses' && [losses, allLosses].find((weights) => sum(weights) > 0n);
  return apportion(rest, byLosses || losses.map(() => 1n), spare).map((part, at) => part + (losses[at] ?? 0n));
}

/**
 * Nobody both sends and receives a resource, and each payment settles one of its two players in that resource. Pairs
 * who have a transfer already come first, since one flight carries all three, and then those who settle each other.
 */
function transfersFor(shares: Split['shares']): Transfer[] {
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

/** Resource by resource, losses are refunded and the rest is shared. A haul that falls short refunds in proportion. */
export function split(participants: readonly Participant[], sharing: Sharing): Split {
  const byResource = new Map(resources.map((resource) => [resource, sharesOf(participants, resource, sharing)]));
  const shares = participants.map((participant, at) => ({
    participant,
    amounts: amountsOf((resource) => byResource.get(resource)?.[at] ?? 0n),
  }));
  const totalOf = (side: 'lost' | 'collected'): Amounts =>
    amountsOf((resource) => sum(participants.map((participant) => participant[side][resource])));
  return { sharing, lost: totalOf('lost'), collected: totalOf('collected'), shares, transfers: transfersFor(shares) };
}
