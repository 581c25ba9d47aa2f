import { getOrCompute, sortBy } from '../../../lib/collections.js';
import type { Prerequisite } from '../upgrade.js';
import type { Effect } from './gain.js';

/** An upgrade in whole numbers. */
export interface Candidate extends Effect {
  /** What no level, one level, two levels and so on take of each limit, as far as the budget reaches. */
  readonly costs: readonly (readonly bigint[])[];
  readonly after: readonly Prerequisite[];
}

/** Buying some number of levels of one upgrade, which may be none. */
export interface LevelChoice extends Effect {
  readonly cost: readonly bigint[];
  /** The cost as a part of each limit. */
  readonly shares: readonly number[];
  /** The number of levels, in the upgrade's own byte. The sum over a path is the whole purchase. */
  readonly levels: bigint;
  /** The index of the decision that follows. */
  readonly next: number;
}

/**
 * Every purchase that keeps to the prerequisites, as the paths through a graph. An upgrade has one decision for each
 * set of later upgrades that the earlier choices have ruled out. Paths lead from the last decision down to index 0.
 */
export type Decisions = readonly (readonly LevelChoice[])[];

export const levelsIn = (levels: bigint, upgrade: number): number => Number((levels >> BigInt(8 * upgrade)) & 255n);

export const fits = (cost: readonly bigint[], limits: readonly bigint[]): boolean =>
  cost.every((amount, at) => amount <= (limits[at] ?? 0n));

const shareOf = (cost: bigint, limit = 0n): number => (cost === 0n ? 0 : Number((cost << 60n) / limit) / 2 ** 60);

/**
 * An upgrade comes soon after its prerequisites, which keeps the graph narrow. Otherwise one group is settled at a
 * time, large upgrades first, which lets the search rule out the most.
 */
function decidingOrder(candidates: readonly Candidate[]): Map<number, Candidate> {
  const entries = sortBy([...candidates.entries()], ([, { group, units }]) => [group, -units]);
  const order = new Map<number, Candidate>();
  function place(index: number, candidate: Candidate): void {
    if (order.has(index) || !candidate.after.every(({ upgrade }) => order.has(upgrade))) return;
    order.set(index, candidate);
    for (const entry of entries) if (entry[1].after.some(({ upgrade }) => upgrade === index)) place(...entry);
  }
  for (const entry of entries) place(...entry);
  return order;
}

/** The upgrades that are out of reach with only so many levels of this one, as bits. */
function ruledOutBy(candidates: readonly Candidate[], index: number, levels: number): number {
  const needsMore = ({ upgrade, level }: Prerequisite): boolean => upgrade === index && level > levels;
  return candidates.reduce((bits, { after }, at) => (after.some(needsMore) ? bits | (1 << at) : bits), 0);
}

export function decisionsFor(candidates: readonly Candidate[], budget: readonly bigint[]): Decisions {
  const stages = [...decidingOrder(candidates)].map(([index, { group, units, costs }]) => ({
    bit: 1 << index,
    known: new Map<number, number>(),
    options: costs.map((cost, levels) => ({
      units: units * levels,
      cost,
      shares: cost.map((amount, at) => shareOf(amount, budget[at])),
      levels: BigInt(levels) << BigInt(8 * index),
      rulesOut: ruledOutBy(candidates, index, levels),
    })),
    group,
  }));

  const decisions: LevelChoice[][] = [[]];
  function decide(depth: number, ruledOut: number): number {
    const stage = stages[depth];
    if (!stage) return 0;
    const { bit, known, options, group } = stage;
    return getOrCompute(known, ruledOut, () => {
      const choices = (ruledOut & bit ? options.slice(0, 1) : options).map(
        ({ units, cost, shares, levels, rulesOut }) => {
          const next = decide(depth + 1, (ruledOut | rulesOut) & ~bit);
          return { group, units, cost, shares, levels, next };
        },
      );
      return decisions.push(choices) - 1;
    });
  }
  decide(0, 0);
  return decisions;
}
