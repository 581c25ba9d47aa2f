import { groupBy } from '../../lib/collections.js';
import type { Pieces } from '../enchant/candidates.js';
import { idOf, type Piece } from '../enchant/piece.js';
import type { PlacedStack } from './contents.js';
import type { Position, Stack } from './place.js';

export const piecesIn = (stacks: readonly Stack[]): Pieces[] =>
  stacks.map(({ item, enchantments = {}, uses = 0, count }) => ({ item, enchantments, uses, count }));

export interface Spot {
  readonly id: string;
  readonly count: number;
  readonly place: string;
  readonly at: Position | null;
}

/** Where to fetch these pieces. */
export function spotsOf(pieces: readonly Piece[], stacks: readonly (PlacedStack & { place: string })[]): Spot[] {
  const left = groupBy(pieces, idOf);
  return stacks.flatMap(({ place, at, ...stack }) => {
    const id = idOf(stack);
    const count = left.get(id)?.splice(0, stack.count).length;
    return count ? [{ id, count, place, at }] : [];
  });
}
