type Vector = readonly number[];

/** A function's value at a point, and how it grows along each axis. */
export interface Probe {
  readonly value: number;
  readonly slope: Vector;
}

const FIRST_STEP = 0.05;
const LONGER_STEP = 1.2;
/** How much of its length a step keeps across a fold. */
const ACROSS_FOLD = 0.35;

export function dot(a: Vector, b: Vector): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] ?? 0) * (b[at] ?? 0);
  return sum;
}

/**
 * Walks down a convex function that has folds, by Shor's r-algorithm: a step that overshoots a fold shrinks space
 * across it, so that later steps follow the fold. `scales` are the axes' usual sizes. Gives the lowest probe, after so
 * many steps or as soon as one is below `enough`.
 */
export function minimise<Found extends Probe>(
  probe: (point: Vector) => Found,
  start: Vector,
  { scales, steps, enough }: { scales: Vector; steps: number; enough: number },
): Found {
  let space = scales.map((scale, row) => scales.map((_, column) => (row === column ? scale ** 2 : 0)));
  let [point, here, length] = [start, probe(start), FIRST_STEP];
  let lowest = here;
  for (let step = 0; step < steps && lowest.value >= enough; step++) {
    const uphill = space.map((row) => dot(row, here.slope));
    const steepness = Math.sqrt(dot(uphill, here.slope));
    if (!(steepness > 0)) break;
    point = point.map((value, at) => value - (length * (uphill[at] ?? 0)) / steepness);
    const next = probe(point);
    if (dot(uphill, next.slope) > 0) length *= LONGER_STEP;
    else {
      const fold = next.slope.map((slope, at) => slope - (here.slope[at] ?? 0));
      const across = space.map((row) => dot(row, fold));
      const shrink = (1 - ACROSS_FOLD ** 2) / dot(fold, across);
      space = space.map((row, i) => row.map((value, j) => value - shrink * (across[i] ?? 0) * (across[j] ?? 0)));
    }
    here = next;
    if (here.value < lowest.value) lowest = here;
  }
  return lowest;
}
