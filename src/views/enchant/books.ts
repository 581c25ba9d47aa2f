import { type Enchantment, listed, priceRange } from '../../minecraft/enchant/enchantments.js';
import { enchantmentName } from '../../minecraft/enchant/names.js';
import type { Order } from '../../minecraft/enchant/order.js';
import { pieceOf } from '../../minecraft/enchant/piece.js';
import type { Translator } from '../../text/translator.js';
import type { Line } from '../card.js';

const foundText = (t: Translator, { foundIn }: Enchantment): string | undefined =>
  foundIn && t(`enchant.foundIn.${foundIn}`);

export function booksToGet({ pieces }: Order): { enchantment: Enchantment; level: number; count: number }[] {
  const books = pieces.filter(({ isNew }) => isNew).flatMap(({ enchantments }) => Object.entries(enchantments));
  return listed(Object.fromEntries(books)).map(([enchantment, level]) => {
    return { enchantment, level, count: books.filter(([id]) => id === enchantment.id).length };
  });
}

/** Those that a librarian sells share a line, so that the reply fits a phone. */
export function bookLines(t: Translator, order: Order): Line[] {
  const sold: string[] = [];
  const found: string[] = [];
  for (const { enchantment, level, count } of booksToGet(order)) {
    const name = enchantmentName(t.language, enchantment.id, level);
    const { least, most } = priceRange(enchantment, level);
    if (enchantment.foundIn) found.push(`${count > 1 ? `${count} × ` : ''}${name} · ${foundText(t, enchantment)}`);
    else sold.push(`${name} **${least}–${most}**`);
  }
  return [sold.length > 0 && sold.join(', '), ...found];
}

/** Where to get the book that an id names. */
export const bookSourceText = (t: Translator, book: string): string =>
  listed(pieceOf(book).enchantments)
    .map(([enchantment, level]) => foundText(t, enchantment) ?? t('enchant.price', priceRange(enchantment, level)))
    .join();
