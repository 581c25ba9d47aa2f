import Fraction from 'fraction.js';
import { type Amounts, addUp, amountsOf, type Resource, resources, sum, totalOf } from '../resources.js';
import type { Haul, Participant } from './read.js';
import { type Share, type Transfer, transfersFor } from './transfers.js';

/** How what is left after the refunds is shared. */
export const sharings = ['equally', 'byLosses'] as const;
export type Sharing = (typeof sharings)[number];

export interface Split extends Haul {
  readonly sharing: Sharing;
  readonly lost: Amounts;
  readonly collected: Amounts;
  /** What is left to share after the refunds. */
  readonly rest: Amounts;
  readonly shares: readonly Share[];
  readonly transfers: readonly Transfer[];
}

/** `total` in proportion to the weights, or equally if all are 0. */
function divide(total: Fraction, weights: readonly Fraction[]): Fraction[] {
  const whole = sum(weights);
  return weights.map((weight) => (whole.equals(0) ? total.div(weights.length) : total.mul(weight).div(whole)));
}

/** Resources that are settled together, and what one unit of each is worth. */
type Pool = readonly (readonly [Resource, Fraction])[];

/**
 * Losses are refunded by their worth and the rest is shared, or all get the same part back from a haul that falls short.
 * A refund is paid in what was lost as far as that goes. All else that is due is paid in what is left.
 */
function settle(participants: readonly Participant[], collected: Amounts, pool: Pool, sharing: Sharing) {
  const worth = (amounts: Amounts): Fraction => sum(pool.map(([resource, unit]) => unit.mul(amounts[resource])));
  const losses = participants.map(({ lost }) => worth(lost));
  const [haul, allLosses] = [worth(collected), sum(losses)];
  const refunded = haul.lt(allLosses) ? haul.div(allLosses) : new Fraction(1);
  const rest = haul.sub(allLosses.mul(refunded));
  // What nobody lost goes by all their other losses.
  const byLosses = allLosses.gt(0)
    ? losses
    : participants.map(({ lost }) => new Fraction(totalOf(lost) + lost.deuterium));
  const weights = sharing === 'byLosses' ? byLosses : losses.map(() => new Fraction(1));
  const due = divide(rest, weights).map((share, at) => share.add(refunded.mul(losses[at] ?? 0)));

  const inKind = pool.map(([resource, unit]) => {
    const owed = participants.map(({ lost }) => refunded.mul(lost[resource]));
    const all = new Fraction(collected[resource]);
    const refunds = sum(owed).gt(all) ? divide(all, owed) : owed;
    return { resource, unit, refunds, left: all.sub(sum(refunds)) };
  });
  const stillDue = due.map((whole, at) =>
    whole.sub(sum(inKind.map(({ unit, refunds }) => unit.mul(refunds[at] ?? 0)))),
  );
  return inKind.map(({ resource, refunds, left }) => ({
    resource,
    shares: divide(left, stillDue).map((share, at) => share.add(refunds[at] ?? 0)),
    rest: rest.gt(0) ? left.mul(rest).div(sum(stillDue)).round().n : 0n,
  }));
}

/** Whole units that add up, by the largest remainder. */
function inWholeUnits(shares: readonly Fraction[], held: readonly bigint[]): bigint[] {
  const parts = shares.map((share, at) => ({
    amount: share.floor().n,
    remainder: share.mod(1),
    spare: share.neg().add(held[at] ?? 0n),
  }));
  const left = Number(sum(parts.map(({ remainder }) => remainder)).n);
  // An odd unit stays with whoever holds the most to spare, since sending it could take a transfer of its own.
  const ranked = parts.toSorted((a, b) => b.remainder.compare(a.remainder) || b.spare.compare(a.spare));
  for (const part of ranked.slice(0, left)) part.amount += 1n;
  return parts.map(({ amount }) => amount);
}

/** Without a rate, each resource is settled alone. */
export function split(haul: Haul, sharing: Sharing): Split {
  const { participants, rate } = haul;
  const collected = addUp(participants.map((participant) => participant.collected));
  const pools: Pool[] = rate
    ? [resources.map((resource) => [resource, rate[resource].inverse()])]
    : resources.map((resource) => [[resource, new Fraction(1)]]);
  const shares = participants.map((participant) => ({ participant, amounts: amountsOf(() => 0n) }));
  const rest = amountsOf(() => 0n);
  for (const { resource, ...exact } of pools.flatMap((pool) => settle(participants, collected, pool, sharing))) {
    const held = participants.map((participant) => participant.collected[resource]);
    const whole = inWholeUnits(exact.shares, held);
    for (const [at, { amounts }] of shares.entries()) amounts[resource] = whole[at] ?? 0n;
    rest[resource] = exact.rest;
  }
  const lost = addUp(participants.map((participant) => participant.lost));
  return { ...haul, sharing, lost, collected, rest, shares, transfers: transfersFor(shares) };
}
