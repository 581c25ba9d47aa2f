import { groupBy, sortBy } from '../../lib/collections.js';
import { fits, listed } from './enchantments.js';
import { BOOK, type Enchantments, idOf, type Piece } from './piece.js';

/** So many pieces that are alike. */
export interface Pieces extends Piece {
  readonly count: number;
}

/** Two of a level make one of the next, so this is the part of a wanted level that a piece brings. */
function shareOf({ enchantments }: Piece, id: string, level: number): number {
  const held = enchantments[id];
  return held ? Math.min(2 ** (held - level), 1) : 0;
}

/** The part of a level that all of the pieces bring together. */
export const totalShare = (pieces: readonly Piece[], id: string, level: number): number =>
  pieces.reduce((sum, piece) => sum + shareOf(piece, id, level), 0);

const sharesOf = (piece: Piece, wanted: Enchantments): number[] =>
  Object.entries(wanted)
    .map(([id, level]) => shareOf(piece, id, level))
    .filter((share) => share > 0);

/** Of pieces with the same enchantments, the least worn, and no more than could be of use. */
function usefulCopies(alike: readonly Pieces[], item: string, wanted: Enchantments): Piece[] {
  const copies: Piece[] = [];
  for (const { count, ...piece } of alike.toSorted((a, b) => a.uses - b.uses)) {
    const isGear = piece.item === item && item !== BOOK;
    const most = Math.max(Number(isGear), ...sharesOf(piece, wanted).map((share) => 1 / share));
    for (let copy = 0; copy < count && copies.length < most; copy++) copies.push({ ...piece });
  }
  return copies;
}

/** A rough measure of what a piece costs beyond what it is taken for. */
function burdenOf({ enchantments, uses }: Piece, item: string, wanted: Enchantments): number {
  const extras = listed(enchantments).filter(([extra]) => !(extra.id in wanted) && fits(extra, item));
  return extras.reduce((sum, [{ cost }, level]) => sum + cost * level, 2 ** uses);
}

/** The gear and books at hand that could serve, one by one, the most promising first. */
export function candidatesIn(hand: readonly Pieces[], item: string, wanted: Enchantments): readonly Piece[] {
  const alike = [...groupBy(hand, (piece) => idOf({ ...piece, uses: 0 })).values()];
  const copies = alike.flatMap((pieces) => usefulCopies(pieces, item, wanted));
  return sortBy(copies, (piece) => [
    -sharesOf(piece, wanted).reduce((sum, share) => sum + share, 0),
    burdenOf(piece, item, wanted),
  ]);
}

/** Adds as few candidates as it takes to come to the wanted levels, books before gear. */
export function completed(chosen: readonly Piece[], candidates: readonly Piece[], wanted: Enchantments): Piece[] {
  const pieces = new Set(chosen);
  for (const [id, level] of Object.entries(wanted)) {
    const holders = candidates.filter(({ enchantments }) => id in enchantments);
    for (const piece of sortBy(holders, (holder) => [-shareOf(holder, id, level), holder.item !== BOOK])) {
      if (totalShare([...pieces], id, level) >= 1) break;
      pieces.add(piece);
    }
  }
  return [...pieces];
}
