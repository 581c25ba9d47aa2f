import Fraction from 'fraction.js';
import { type Amounts, addUp, amountsOf, type Resource, resources } from '../resources.js';
import { type TradeRate, worthOf } from '../trade-rate.js';
import type { Haul, Participant } from './read.js';
import { type Share, type Transfer, transfersFor } from './transfers.js';

/** How what is left after the refunds is shared. */
export const sharings = ['equally', 'byLosses'] as const;
export type Sharing = (typeof sharings)[number];

export interface Split {
  readonly sharing: Sharing;
  readonly lost: Amounts;
  readonly collected: Amounts;
  /** What is left to share after the refunds. */
  readonly rest: Amounts;
  readonly shares: readonly Share[];
  readonly transfers: readonly Transfer[];
}

const sum = (values: readonly Fraction[]): Fraction =>
  values.reduce((total, value) => total.add(value), new Fraction(0));

/** `total` in proportion to the weights, or equally if all are 0. */
function divide(total: Fraction, weights: readonly Fraction[]): Fraction[] {
  const whole = sum(weights);
  return weights.map((weight) => (whole.equals(0) ? total.div(weights.length) : total.mul(weight).div(whole)));
}

const plus = (a: readonly Fraction[], b: readonly Fraction[]): Fraction[] =>
  a.map((value, at) => value.add(b[at] ?? 0));

/** Losses are refunded and the rest is shared by the weights. A haul that falls short refunds in proportion. */
function refundAndShare(haul: Fraction, losses: readonly Fraction[], weights: readonly Fraction[]): Fraction[] {
  const rest = haul.sub(sum(losses));
  return rest.lt(0) ? divide(haul, losses) : plus(losses, divide(rest, weights));
}

/** Each one's exact share of a resource, and how much of it is left after the refunds. */
type Division = (resource: Resource) => { readonly shares: Fraction[]; readonly rest: bigint };

const lossesOf = (participants: readonly Participant[], resource: Resource): Fraction[] =>
  participants.map(({ lost }) => new Fraction(lost[resource]));

/** Without a rate, each resource is settled alone. */
const inKind =
  (participants: readonly Participant[], collected: Amounts, sharing: Sharing): Division =>
  (resource) => {
    const losses = lossesOf(participants, resource);
    // A resource that nobody lost goes by all their losses.
    const byLosses = sum(losses).gt(0) ? losses : resources.map((other) => lossesOf(participants, other)).reduce(plus);
    const rest = collected[resource] - sum(losses).n;
    const shares = refundAndShare(
      new Fraction(collected[resource]),
      losses,
      sharing === 'byLosses' ? byLosses : losses.map(() => new Fraction(1)),
    );
    return { shares, rest: rest > 0n ? rest : 0n };
  };

/** With a rate, what each is due is settled by worth. It is paid in what they lost where that can be, and then in what is left. */
function byWorth(
  participants: readonly Participant[],
  collected: Amounts,
  sharing: Sharing,
  rate: TradeRate,
): Division {
  const [haul, losses] = [worthOf(collected, rate), participants.map(({ lost }) => worthOf(lost, rate))];
  const due = refundAndShare(haul, losses, sharing === 'byLosses' ? losses : losses.map(() => new Fraction(1)));
  const refunded = haul.lt(sum(losses)) ? haul.div(sum(losses)) : new Fraction(1);
  function refundsIn(resource: Resource): Fraction[] {
    const owed = lossesOf(participants, resource).map((loss) => loss.mul(refunded));
    return sum(owed).gt(collected[resource]) ? divide(new Fraction(collected[resource]), owed) : owed;
  }
  const paid = resources.map((resource) =>
    refundsIn(resource).map((refund) => refund.mul(rate.metal).div(rate[resource])),
  );
  const stillDue = plus(
    due,
    paid.reduce(plus).map((worth) => worth.neg()),
  );
  const sharedPart = haul.gt(sum(losses)) ? haul.sub(sum(losses)).div(sum(stillDue)) : new Fraction(0);
  return (resource) => {
    const left = new Fraction(collected[resource]).sub(sum(refundsIn(resource)));
    return { shares: plus(refundsIn(resource), divide(left, stillDue)), rest: left.mul(sharedPart).round().n };
  };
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

export function split({ participants, rate }: Pick<Haul, 'participants' | 'rate'>, sharing: Sharing): Split {
  const collected = addUp(participants.map((participant) => participant.collected));
  const division = rate ? byWorth(participants, collected, sharing, rate) : inKind(participants, collected, sharing);
  const held = (resource: Resource): bigint[] => participants.map((participant) => participant.collected[resource]);
  const whole = new Map(
    resources.map((resource) => [resource, inWholeUnits(division(resource).shares, held(resource))]),
  );
  const shares = participants.map((participant, at) => ({
    participant,
    amounts: amountsOf((resource) => whole.get(resource)?.[at] ?? 0n),
  }));
  const [lost, rest] = [addUp(participants.map((one) => one.lost)), amountsOf((resource) => division(resource).rest)];
  return { sharing, lost, collected, rest, shares, transfers: transfersFor(shares) };
}
