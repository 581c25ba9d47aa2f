import { clashBetween, listed } from './enchantments.js';
import { BOOK, type Enchantments, type Piece } from './piece.js';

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
