import { groupBy } from '../../lib/collections.js';
import type { Pieces } from '../enchant/candidates.js';
import { idOf, type Piece } from '../enchant/piece.js';
import type { Container, Position, Stack } from './place.js';

export const piecesIn = (stacks: readonly Stack[]): Pieces[] =>
  stacks.map(({ item, enchantments = {}, uses = 0, count }) => ({ item, enchantments, uses, count }));

export interface Spot {
  readonly id: string;
  readonly count: number;
  readonly place: string;
  readonly at: Position | undefined;
}

/** Where to fetch these pieces. */
export function spotsOf(pieces: readonly Piece[], containers: readonly (Container & { place: string })[]): Spot[] {
  const left = groupBy(pieces, idOf);
  return containers.flatMap(({ place, at, stacks }) =>
    stacks.flatMap((stack) => {
      const id = idOf(stack);
      const count = left.get(id)?.splice(0, stack.count).length;
      return count ? [{ id, count, place, at }] : [];
    }),
  );
}
