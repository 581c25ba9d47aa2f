import { setImmediate } from 'node:timers/promises';
import { sortBy } from '../../lib/collections.js';
import { experienceFor } from './anvil.js';
import { candidatesIn, completed, type Pieces, totalShare } from './candidates.js';
import { booksFor, clashBetween, listed } from './enchantments.js';
import { BOOK, type Piece } from './piece.js';
import { type AnvilStep, type Candidate, type Job, type Made, search, workFor } from './search.js';

export interface Order {
  readonly result: Made;
  /** False if the rest is "Too Expensive!". The result then has as much as can be added. */
  readonly isReached: boolean;
  /** False if there were too many pieces at hand to try them all. */
  readonly isProven: boolean;
  readonly steps: readonly AnvilStep[];
  /** All that goes into the result, at hand or new. */
  readonly pieces: readonly Candidate[];
  readonly levels: number;
  /** In points, for a player who earns each step's levels from nothing. */
  readonly experience: number;
}

/** The first search may do this much work, and each further one half of the last. Together they take under a second. */
const WORK = 9_000_000;
/** Enough for new gear and books alone. */
const WORK_FOR_NEW = 6_000_000;

const stepsTo = ({ step }: Made): AnvilStep[] => (step ? [...stepsTo(step.left), ...stepsTo(step.right), step] : []);
const startingPieces = (made: Made): Candidate[] =>
  made.step ? [made.step.left, made.step.right].flatMap(startingPieces) : [made];
const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

function* findOrder(job: Job, hand: readonly Pieces[], keepsGear: boolean): Generator<void, Order> {
  const { item, wanted } = job;
  const atHand = candidatesIn(hand, item, wanted);
  const gear = atHand.find((piece) => piece.item !== BOOK && !clashBetween(piece.enchantments, wanted));

  const newGear: Candidate = { item, enchantments: {}, uses: 0, isNew: true, isLastResort: gear !== undefined };
  const newBooks = listed(wanted).flatMap(([enchantment, level]): Candidate[] => {
    const { book, count } = booksFor(enchantment, level);
    const spared = Math.floor(count * totalShare(atHand, enchantment.id, level));
    return Array.from({ length: count }, (_, at) => ({ ...book, isNew: true, isLastResort: at < spared }));
  });
  const newPieces = item === BOOK || (gear && keepsGear) ? newBooks : [newGear, ...newBooks];
  const needed = newPieces.filter(({ isLastResort }) => !isLastResort);

  // Where the pieces at hand are too many or too worn for the anvil, new ones replace those that weigh the most.
  const replacedBy = (piece: Piece): Piece[] =>
    gear && piece === newGear ? [gear] : completed([], atHand, piece.enchantments);
  const lastResorts = sortBy(
    newPieces.filter(({ isLastResort }) => isLastResort),
    (piece) => [-sum(replacedBy(piece).map(({ uses }) => 2 ** uses))],
  );

  let work = WORK;
  for (let replaced = 0; ; replaced++) {
    const isLast = replaced === lastResorts.length;
    const bought = [...needed, ...lastResorts.slice(0, replaced)];
    const likely = completed(gear && !bought.includes(newGear) ? [gear, ...bought] : bought, atHand, wanted);
    if (!isLast && workFor(likely) > work) continue;

    const candidates = new Set([...likely, ...atHand, ...(replaced > 0 ? lastResorts : [])]);
    const found = yield* search(job, [...candidates], isLast ? Math.max(work, WORK_FOR_NEW) : work);
    const { best: result = newGear, isReached, isComplete } = found;
    work /= 2;
    if (!isReached && !isLast && !(isComplete && replaced > 0)) continue;

    const steps = stepsTo(result);
    const costs = steps.map(({ levels }) => levels);
    const totals = { levels: sum(costs), experience: sum(costs.map(experienceFor)) };
    return { result, isReached, isProven: isComplete, steps, pieces: startingPieces(result), ...totals };
  }
}

/**
 * The best order among those that need the fewest new books and gear. `hand` holds only books and the job's item. With
 * `keepsGear`, the result must be made of gear at hand, however worn that is. Other requests are served meanwhile.
 */
export async function bestOrder(job: Job, hand: readonly Pieces[] = [], keepsGear = false): Promise<Order> {
  const searching = findOrder(job, hand, keepsGear);
  for (let state = searching.next(); ; state = searching.next()) {
    if (state.done) return state.value;
    await setImmediate();
  }
}

/** The best order for new gear and books, which is found too quickly to need a pause. */
export function orderForNew(job: Job): Order {
  const searching = findOrder(job, [], false);
  for (let state = searching.next(); ; state = searching.next()) if (state.done) return state.value;
}
