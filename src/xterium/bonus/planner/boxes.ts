import type { Added } from './gain.js';

/** The purchases that add from `low` to `high` to each group. */
export interface Box {
  readonly low: Added;
  readonly high: Added;
  /** The score at each corner. Bit n of a corner's index says that the nth group is at its high end. */
  readonly corners: readonly number[];
}

export function boxOf(terms: readonly number[], low: Added, high: Added): Box {
  const corners = [...terms];
  for (let group = 0, bit = 1; group < low.length; group++, bit *= 2) {
    for (let at = bit; at < corners.length; at = (at + 1) | bit) {
      const [start, slope] = [corners[at - bit] ?? 0, corners[at] ?? 0];
      corners[at - bit] = start + slope * (low[group] ?? 0);
      corners[at] = start + slope * (high[group] ?? 0);
    }
  }
  return { low, high, corners };
}

/** For each group, how much the score changes across the box at most, and how much that depends on the others. */
export const sidesOf = ({ low, corners }: Box): { rise: number; twist: number }[] =>
  low.map((_, group) => {
    const bit = 1 << group;
    const rises = corners.map((_score, at) => (corners[at | bit] ?? 0) - (corners[at & ~bit] ?? 0));
    const [least, most] = [Math.min(...rises), Math.max(...rises)];
    return { rise: Math.max(most, -least), twist: most - least };
  });

/** About how far the score strays from a plane within the box. */
export const bendOf = (box: Box): number => sidesOf(box).reduce((bend, { twist }) => bend + twist / 8, 0);

/** Cuts across the side that bends the score the most, or else the steepest. A single point stays whole. */
export function halves(terms: readonly number[], box: Box): Box[] {
  const needs = sidesOf(box).map(({ rise, twist }) => rise * (twist + rise / 1e6));
  const group = needs.indexOf(Math.max(...needs));
  const [low, high] = [box.low[group] ?? 0, box.high[group] ?? 0];
  if (low === high) return [box];
  const middle = Math.floor((low + high) / 2);
  return [boxOf(terms, box.low, box.high.with(group, middle)), boxOf(terms, box.low.with(group, middle + 1), box.high)];
}
