import { pieceOf } from '../enchant/piece.js';
import type { ItemNames } from '../item-names.js';
import { idIn, type Stack } from './place.js';

/**
 * The test of whether a stack is what a member asks for. "Logs" are of any wood, "diamond sword" is also one that is
 * enchanted or worn, and "mending book" is any book that has Mending.
 */
export function matching(names: ItemNames, text: string): (stack: Stack) => boolean {
  const meaning = names.meaningOf(text);
  // A mod's item is stored although the version may not know it, and is found by its id.
  const wanted = (meaning?.anyOf ?? meaning?.parts.map(({ item }) => item.id) ?? [text.trim()]).map(pieceOf);
  return ({ item, enchantments = {} }) => {
    const id = idIn(names, item);
    return wanted.some(
      (piece) => piece.item === id && Object.keys(piece.enchantments).every((one) => one in enchantments),
    );
  };
}
