import { type Bound, bestPaths, boundAt, type Pricing } from './bounds.js';
import { type Box, bendOf, boxOf, halves, sidesOf } from './boxes.js';
import { type Candidate, decisionsFor, levelsIn } from './decisions.js';
import { scoreOf } from './gain.js';
import { minimise } from './minimise.js';
import { isCheaper, type Purchase, purchasesIn } from './purchases.js';

/** Plain data, so that it can be solved in a worker thread. */
export interface Problem {
  /** Those of a `GainFormula`. */
  readonly terms: readonly bigint[];
  readonly candidates: readonly Candidate[];
  /** One amount for each limit. */
  readonly budget: readonly bigint[];
}

export interface BestSet {
  /** How many levels of each candidate to buy. */
  readonly levels: readonly number[];
  /** False if there were too many near-equal purchases to compare them all. */
  readonly isProven: boolean;
}

/** Work is counted in choices priced, and not in time, so that a plan comes out the same on every page. */
const MOST_WORK = 14_000_000;
const WORK_FOR_A_PURCHASE = 60;
const WORK_FOR_A_STEP = 150;
const STEPS_FOR_AN_AXIS = 5;
const FIRST_WIDTH = 100;
/** A box is flat enough once its bend explains no more than this part of its lead over the best score. */
const FLAT = 0.7;

/**
 * The levels that gain the most within the budget, and of equal sets the cheapest. This is branch and bound over boxes
 * of what is added, the most promising first. A box is halved until the score is nearly flat in it, which makes its
 * bound tight, and then its purchases are listed. Floating point only rules purchases out: the rest are compared exactly.
 */
export function bestSet({ terms, candidates, budget }: Problem): BestSet {
  const decisions = decisionsFor(candidates, budget);
  const roughTerms = terms.map(Number);
  const nothing = Array.from({ length: Math.log2(terms.length) }, () => 0);
  const axes = [...nothing, ...budget.map(() => 0)];
  const toCome = nothing.map((_, group) => bestPaths(decisions, axes.with(group, 1)).profits);
  const everything = toCome.map((units) => units.at(-1) ?? 0);
  const whole = boxOf(roughTerms, nothing, everything);
  const scales = [
    ...sidesOf(whole).map(({ rise }, group) => rise / (everything[group] || 1)),
    ...budget.map(() => Math.max(...whole.corners) / 2),
  ];
  const graph = { decisions, budget, toCome };
  const workForABound = decisions.flat().length + terms.length + WORK_FOR_A_STEP;
  let best: Purchase | undefined;
  let [bestScore, work, width] = [0n, 0, FIRST_WIDTH];

  function boundOf(box: Box, start: Pricing, steps = STEPS_FOR_AN_AXIS): Bound {
    function probe(pricing: Pricing): Bound {
      work += workForABound;
      return boundAt(decisions, box, pricing);
    }
    return minimise(probe, start, { scales, steps: steps * axes.length, enough: Number(bestScore) });
  }

  /** Says whether every purchase in the box that could be the best was compared. */
  function compareAllIn(bound: Bound): boolean {
    const { purchases, tried, isComplete } = purchasesIn(graph, bound, Number(bestScore), width);
    work += 3 * workForABound + tried * WORK_FOR_A_PURCHASE + purchases.length * terms.length * 4;
    for (const purchase of purchases) {
      const score = scoreOf(terms, purchase.added);
      if (score > bestScore || (score === bestScore && (!best || isCheaper(purchase, best))))
        [best, bestScore] = [purchase, score];
    }
    // The next list may be twice as wide, while there is time for two such.
    if (!isComplete && work + 4 * tried * WORK_FOR_A_PURCHASE < MOST_WORK) width *= 2;
    return isComplete;
  }

  const first = boundOf(whole, scales, 4 * STEPS_FOR_AN_AXIS);
  /** The most promising last. */
  const open = compareAllIn(first) ? [] : [first];
  const isOpen = (bound: Bound | undefined): bound is Bound => bound !== undefined && bound.value >= Number(bestScore);
  let top = open.pop();
  for (; isOpen(top) && work < MOST_WORK; top = open.pop()) {
    if (bendOf(top.box) <= FLAT * (top.value - Number(bestScore)) && compareAllIn(top)) continue;
    for (const half of halves(roughTerms, top.box)) {
      const bound = boundOf(half, top.pricing);
      if (isOpen(bound)) open.splice(open.findLastIndex(({ value }) => value < bound.value) + 1, 0, bound);
    }
  }
  return { levels: candidates.map((_, at) => levelsIn(best?.levels ?? 0n, at)), isProven: !isOpen(top) };
}
