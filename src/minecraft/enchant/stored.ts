import { groupBy } from '../../lib/collections.js';
import type { Container, Position, Stack } from '../storage/place.js';
import type { Pieces } from './candidates.js';
import { clashBetween, listed } from './enchantments.js';
import { BOOK, type Enchantments, idOf, type Piece } from './piece.js';

/**
 * Whether a piece in the chests may be used up unasked. One with a curse would pass it on, gear for the opposite job is
 * wanted as it is, and what an anvil does with a mod's enchantment is not known.
 */
export function isSpare({ item, enchantments }: Piece, wanted: Enchantments): boolean {
  const harmless = listed(enchantments).filter(
    ([{ id, curse, maxLevel }, level]) => level <= maxLevel && (!curse || id in wanted),
  );
  return harmless.length === Object.keys(enchantments).length && (item === BOOK || !clashBetween(enchantments, wanted));
}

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
