import { type Enchantment, listed, priceRange } from '../../minecraft/enchant/enchantments.js';
import { enchantmentName } from '../../minecraft/enchant/names.js';
import { type Enchantments, pieceOf } from '../../minecraft/enchant/piece.js';
import type { Translator } from '../../text/translator.js';
import type { Line } from '../card.js';

const foundText = (t: Translator, { foundIn }: Enchantment): string | undefined =>
  foundIn && t(`enchant.foundIn.${foundIn}`);

/** Those that a librarian sells share a line, so that the reply fits a phone. */
export function bookLines(t: Translator, books: Enchantments): Line[] {
  const sold: string[] = [];
  const found: string[] = [];
  for (const [enchantment, level] of listed(books)) {
    const name = enchantmentName(t.language, enchantment.id, level);
    const { least, most } = priceRange(enchantment, level);
    if (enchantment.foundIn) found.push(`${name} · ${foundText(t, enchantment)}`);
    else sold.push(`${name} **${least}–${most}**`);
  }
  return [sold.length > 0 && sold.join(', '), ...found];
}

/** Where to get the book that an id names. */
export const bookSourceText = (t: Translator, book: string): string =>
  listed(pieceOf(book).enchantments)
    .map(([enchantment, level]) => foundText(t, enchantment) ?? t('enchant.price', priceRange(enchantment, level)))
    .join();
