import { type EnchantmentFacts, enchantmentFacts, exclusiveGroups } from '../../../data/minecraft/enchantments.js';
import { getOrCompute } from '../../lib/collections.js';
import type { Item } from '../recipe.js';
import { BOOK, type Enchantments, type Piece } from './piece.js';

export interface Enchantment extends EnchantmentFacts {
  readonly id: string;
  readonly excludes: readonly string[];
}

/** All that the enchantments of a game depend on. */
export interface GameVersion {
  readonly items: ReadonlyMap<string, Item>;
  readonly isBedrock: boolean;
}

const groups: readonly (readonly string[])[] = exclusiveGroups;

export const allEnchantments: readonly Enchantment[] = Object.entries(enchantmentFacts).map(([id, facts]) => ({
  ...facts,
  id,
  excludes: groups.flatMap((group) => (group.includes(id) ? group.filter((other) => other !== id) : [])),
}));

/** The game's own enchantments among these, each with its level, in the order in which they are listed. */
export const listed = (enchantments: Enchantments): [Enchantment, number][] =>
  allEnchantments.filter(({ id }) => id in enchantments).map((one) => [one, enchantments[one.id] ?? 0]);

export const fits = ({ on }: Enchantment, item: string): boolean =>
  item === BOOK || on.some((gear) => (gear.startsWith('_') ? item.endsWith(gear) : item === gear));

export const isEnchantable = (item: string): boolean => allEnchantments.some((enchantment) => fits(enchantment, item));

const withGear = new WeakMap<GameVersion['items'], Enchantment[]>();

/** Those that a version has. Each came with the first gear that takes it. */
export function enchantmentsIn({ items, isBedrock }: GameVersion): Enchantment[] {
  const hasGear = (enchantment: Enchantment): boolean =>
    [...items.keys()].some((item) => item !== BOOK && fits(enchantment, item));
  const known = getOrCompute(withGear, items, () => allEnchantments.filter(hasGear));
  return known.filter(({ javaOnly }) => !(javaOnly && isBedrock));
}

/** One of `some` and one of `others` that exclude each other. */
export function clashBetween(some: Enchantments, others: Enchantments): [string, string] | undefined {
  for (const [{ id, excludes }] of listed(some)) {
    const rival = excludes.find((other) => other in others);
    if (rival) return [id, rival];
  }
  return undefined;
}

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

/** What most players put on an item, around what it has already. A book has no usual set. */
export function usualSet(game: GameVersion, item: string, has: Enchantments = {}): Enchantments {
  const chosen = enchantmentsIn(game).filter(
    (enchantment) =>
      (enchantment.id in has || (enchantment.usual && item !== BOOK && fits(enchantment, item))) &&
      !enchantment.excludes.some((other) => other in has),
  );
  return Object.fromEntries(chosen.map(({ id, maxLevel }) => [id, maxLevel]));
}

/** Drops an enchantment, or adds it at its highest level in place of those that it excludes. */
export function toggled(enchantments: Enchantments, { id, maxLevel, excludes }: Enchantment): Enchantments {
  const kept = Object.entries(enchantments).filter(([other]) => other !== id && !excludes.includes(other));
  return Object.fromEntries(id in enchantments ? kept : [...kept, [id, maxLevel]]);
}

/** The new books that come to a level: one, unless only a lower level is found. */
export function booksFor({ id, foundLevel }: Enchantment, level: number): { book: Piece; count: number } {
  const found = Math.min(level, foundLevel ?? level);
  return { book: { item: BOOK, enchantments: { [id]: found }, uses: 0 }, count: 2 ** (level - found) };
}

const MAX_PRICE = 64;

/** The emeralds that a librarian asks, besides a plain book. */
export function priceRange({ treasure }: Enchantment, level: number): { least: number; most: number } {
  const price = (emeralds: number): number => Math.min(emeralds * (treasure ? 2 : 1), MAX_PRICE);
  return { least: price(2 + 3 * level), most: price(6 + 13 * level) };
}
