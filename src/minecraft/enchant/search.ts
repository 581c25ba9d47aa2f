/*
 * For every selection of the pieces, the search keeps all that an anvil can make of exactly that selection, each thing
 * by its cheapest routes. They follow from those of its two parts, for every way to part it. Pieces join the search one
 * kind at a time, so a search that is cut short has still found the best order for the first kinds.
 */
import { groupBy } from '../../lib/collections.js';
import { createAnvil, experienceFor, priorWork, type Slot, TOO_EXPENSIVE } from './anvil.js';
import { allEnchantments } from './enchantments.js';
import { BOOK, type Enchantments, idOf, type Piece } from './piece.js';

/** The fewest levels in all, the least experience, or the fewest anvil uses on the result. */
export const goals = ['levels', 'experience', 'uses'] as const;
type Goal = (typeof goals)[number];

export interface Job {
  readonly item: string;
  /** A higher level will do too. */
  readonly wanted: Enchantments;
  readonly goal: Goal;
  readonly isBedrock: boolean;
}

export interface Candidate extends Piece {
  /** Not at hand: a book to buy, or gear to make. */
  readonly isNew?: boolean;
  /** Worth getting only if the job cannot be done without it. */
  readonly isLastResort?: boolean;
}

/** A piece, and the step that makes it, if one does. */
export interface Made extends Candidate {
  readonly step?: AnvilStep;
}

export interface AnvilStep {
  readonly left: Made;
  readonly right: Made;
  readonly levels: number;
}

interface Found {
  /** What comes nearest to what is wanted, by the best order. */
  readonly best: Made | undefined;
  readonly isReached: boolean;
  /** Whether all pieces were tried. */
  readonly isComplete: boolean;
}

/** What an anvil can make of a selection. Of its routes, each has fewer uses or a lower score than any other. */
interface Outcome extends Slot {
  routes: Route[];
}

interface Route {
  readonly outcome: Outcome;
  readonly uses: number;
  /** Of all its steps together. */
  readonly score: number;
  readonly from: Candidate | { readonly left: Route; readonly right: Route; readonly levels: number };
}

/** A score is a sum in which each of these outweighs all that come after it. */
const LAST_RESORT = 1e14;
const WEIGHTS: Record<Goal, Record<Goal, number>> = {
  levels: { levels: 1e7, experience: 10, uses: 1 },
  experience: { experience: 1e5, levels: 10, uses: 1 },
  uses: { uses: 1e12, levels: 1e7, experience: 10 },
};

/** Work is counted, and not timed, so that a request has one answer on any machine. A unit takes some 25 ns. */
const WORK_BETWEEN_PAUSES = 100_000;
/** The work runs out before a search reaches this many kinds of piece, so the rest need no preparing. */
const MAX_KINDS = 20;

/**
 * A selection is a number whose digits say how many pieces of each kind it holds. `units` are the values of those
 * digits, the highest first. So a selection less one of its parts is the other part.
 */
function partsOf(selection: number, units: readonly number[]): number[] {
  const parts = [0];
  let rest = selection;
  for (const unit of units) {
    const more = Math.floor(rest / unit) * parts.length;
    for (let at = 0; at < more; at++) parts.push((parts[at] ?? 0) + unit);
    rest %= unit;
  }
  return parts;
}

const areSame = (some: readonly number[], others: readonly number[]): boolean =>
  some.every((level, at) => level === others[at]);

const kindsOf = (pieces: readonly Candidate[]): Candidate[][] => [
  ...groupBy(pieces, (piece) => `${idOf(piece)} ${piece.isNew} ${piece.isLastResort}`).values(),
];

/** About what it takes to try all of these pieces. Each is in the left part of a selection, in the right, or in none. */
export const workFor = (pieces: readonly Candidate[]): number =>
  kindsOf(pieces).reduce((work, { length }) => (work * (length + 1) * (length + 2)) / 2, 8);

/** The best order for as many of the candidates, from the first on, as `maxWork` allows. It yields now and then. */
export function* search(job: Job, candidates: readonly Candidate[], maxWork: number): Generator<void, Found> {
  const kinds = kindsOf(candidates).slice(0, MAX_KINDS);
  const holders = [job.wanted, ...kinds.flat().map((piece) => piece.enchantments)];
  const present = allEnchantments.filter(({ id }) => holders.some((holder) => id in holder));
  const levelsOf = (enchantments: Enchantments): number[] => present.map(({ id }) => enchantments[id] ?? 0);
  const wanted = levelsOf(job.wanted);
  const combine = createAnvil(job.item, present, job.isBedrock);
  const weights = WEIGHTS[job.goal];

  const bySelection: Outcome[][] = [[]];
  const units: number[] = [];
  let best: { route?: Route; missing: number; score: number } = { missing: Infinity, score: Infinity };
  let work = 0;

  const isGain = (before: readonly number[], after: readonly number[]): boolean =>
    wanted.some((level, at) => (before[at] ?? 0) < Math.min(level, after[at] ?? 0));

  function addRoute(outcome: Outcome, left: Route, right: Route, cost: number): void {
    const levels = cost + priorWork(left.uses) + priorWork(right.uses);
    const uses = Math.max(left.uses, right.uses) + 1;
    const score = left.score + right.score + levels * weights.levels + experienceFor(levels) * weights.experience;
    if (levels >= TOO_EXPENSIVE || (best.missing === 0 && score + uses * weights.uses >= best.score)) return;
    for (const other of outcome.routes) if (other.uses <= uses && other.score <= score) return;
    outcome.routes = outcome.routes.filter((other) => other.uses < uses || other.score < score);
    outcome.routes.push({ outcome, uses, score, from: { left, right, levels } });
  }

  function addStep(outcomes: Outcome[], left: Outcome, right: Outcome): void {
    // Gear cannot go into a book.
    if (left.isBook && !right.isBook) return;
    work += 2 * present.length + outcomes.length + left.routes.length * right.routes.length;
    const { isBook } = left;
    const { levels, cost } = combine(left, right);
    // No piece is used up for nothing.
    if (!isGain(left.levels, levels) || (isBook && !isGain(right.levels, levels))) return;
    const known = outcomes.find((other) => other.isBook === isBook && areSame(other.levels, levels));
    const outcome = known ?? { isBook, levels, routes: [] };
    for (const leftRoute of left.routes)
      for (const rightRoute of right.routes) addRoute(outcome, leftRoute, rightRoute, cost);
    if (!known && outcome.routes.length > 0) outcomes.push(outcome);
  }

  function outcomesOf(selection: number): Outcome[] {
    const outcomes: Outcome[] = [];
    const parts = partsOf(selection, units).slice(1, -1);
    work += 4 * parts.length;
    for (const part of parts) {
      for (const left of bySelection[part] ?? []) {
        for (const right of bySelection[selection - part] ?? []) addStep(outcomes, left, right);
      }
    }
    return outcomes;
  }

  function untouched(piece: Candidate): Outcome {
    const outcome: Outcome = { isBook: piece.item === BOOK, levels: levelsOf(piece.enchantments), routes: [] };
    outcome.routes.push({ outcome, uses: piece.uses, score: piece.isLastResort ? LAST_RESORT : 0, from: piece });
    return outcome;
  }

  function keepIfBest({ isBook, levels, routes }: Outcome): void {
    if (isBook !== (job.item === BOOK)) return;
    const missing = wanted.filter((level, at) => (levels[at] ?? 0) < level).length;
    for (const route of routes) {
      const score = route.score + route.uses * weights.uses;
      if (missing < best.missing || (missing === best.missing && score < best.score)) best = { route, missing, score };
    }
  }

  function madeBy({ outcome, uses, from }: Route): Made {
    if ('item' in from) return from;
    const held = present.map(({ id }, at) => [id, outcome.levels[at] ?? 0] as const).filter(([, level]) => level > 0);
    const step = { left: madeBy(from.left), right: madeBy(from.right), levels: from.levels };
    return { item: step.left.item, enchantments: Object.fromEntries(held), uses, step };
  }

  const found = (isComplete: boolean): Found => ({
    best: best.route && madeBy(best.route),
    isReached: best.missing === 0,
    isComplete,
  });

  let pausedAt = 0;
  for (const pieces of kinds) {
    const unit = bySelection.length;
    units.unshift(unit);
    for (let selection = unit; selection < unit * (pieces.length + 1); selection++) {
      if (work > maxWork) return found(false);
      const outcomes = selection === unit ? pieces.slice(0, 1).map(untouched) : outcomesOf(selection);
      bySelection.push(outcomes);
      outcomes.forEach(keepIfBest);
      if (work - pausedAt < WORK_BETWEEN_PAUSES) continue;
      pausedAt = work;
      yield;
    }
  }
  return found(true);
}
