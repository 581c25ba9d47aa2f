import { type EnchantmentWords, en } from '../../../data/words/enchantments/en.js';
import { id } from '../../../data/words/enchantments/id.js';
import { ms } from '../../../data/words/enchantments/ms.js';
import { ru } from '../../../data/words/enchantments/ru.js';
import { allEnchantments } from './enchantments.js';
import { BOOK, type Enchantments, pieceOf } from './piece.js';

/** Names are looked up by any id, a mod's too. */
type Words = EnchantmentWords & { readonly names: Readonly<Record<string, readonly string[]>> };

export const wordsByLanguage = new Map<string, Words>(Object.entries({ en, id, ms, ru }));

export const ROMAN = ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'];

const wordsIn = (language: string): Words => wordsByLanguage.get(language) ?? en;

const placeOf = (enchantment: string): number => allEnchantments.findIndex(({ id }) => id === enchantment);

/** `Fortune III`, `Mending`, or without a level `Fortune`. A mod's enchantment goes by its id. */
export function enchantmentName(language: string, enchantment: string, level?: number): string {
  const name = wordsIn(language).names[enchantment]?.[0] ?? enchantment;
  const isOnlyLevel = level === 1 && allEnchantments[placeOf(enchantment)]?.maxLevel === 1;
  return level === undefined || isOnlyLevel ? name : `${name} ${ROMAN[level - 1] ?? level}`;
}

/** `Efficiency V, Mending` */
export const enchantmentsText = (language: string, enchantments: Enchantments): string =>
  Object.entries(enchantments)
    .sort(([one], [other]) => placeOf(one) - placeOf(other))
    .map(([enchantment, level]) => enchantmentName(language, enchantment, level))
    .join(', ');

/** `Diamond Pickaxe (Efficiency V, anvil uses: 2)`, which reads back as the same piece. */
export function pieceName(language: string, pieceId: string, nameOfItem: (item: string) => string): string {
  const { item, enchantments, uses } = pieceOf(pieceId);
  const inside = [enchantmentsText(language, enchantments), uses > 0 && `${wordsIn(language).uses[0]}: ${uses}`];
  return `${nameOfItem(item === BOOK ? 'book' : item)} (${inside.filter(Boolean).join(', ')})`;
}
