import { refusal, UserError } from '../../text/user-error.js';
import type { ItemNames, Meaning } from '../item-names.js';
import {
  clashBetween,
  enchantmentsIn,
  fits,
  type GameVersion,
  isEnchantable,
  listed,
  usualSet,
} from './enchantments.js';
import { enchantmentName, ROMAN } from './names.js';
import { BOOK, type Enchantments, idOf } from './piece.js';
import { asksForUsual, nearestEnchantment, type Scan, scan, scanList } from './scan.js';

/** Gear holds 9 at most, and only a book could hold more. */
export const MAX_ENCHANTMENTS = 10;

/** The game in which a text is read, and the names with which it is refused. */
interface Setting extends GameVersion, Pick<ItemNames, 'nameOf'> {
  readonly language: string;
}

function unknown({ language }: Setting, text: string): UserError {
  const near = nearestEnchantment(text);
  if (!near) return refusal('enchant.error.unknown', { text });
  return refusal('enchant.error.near', { text, near: enchantmentName(language, near.id) });
}

/** The levels that were typed, if the game has them and each goes on one of the items. */
function levelsFor(setting: Setting, typed: Scan['enchantments'], items: readonly string[]): Enchantments {
  const levels: Record<string, number> = {};
  for (const { enchantment, level } of typed) {
    const { id, maxLevel, javaOnly } = enchantment;
    const name = enchantmentName(setting.language, id);
    if (!enchantmentsIn(setting).includes(enchantment))
      throw refusal(javaOnly ? 'enchant.error.bedrock' : 'enchant.error.version', { name });
    if (!items.some((item) => fits(enchantment, item)))
      throw refusal('enchant.error.fit', { name, item: items.map(setting.nameOf).join(', ') });
    if (level < 1 || level > maxLevel)
      throw refusal('enchant.error.level', { name, level: String(level), max: ROMAN[maxLevel - 1] ?? '' });
    if ((levels[id] ?? level) !== level) throw refusal('enchant.error.twice', { name });
    levels[id] = level;
  }
  return levels;
}

/** Those that go on this item, if it can hold them together. `isUsual` adds the rest of the usual set. */
function heldBy(setting: Setting, item: string, levels: Enchantments, isUsual = false): Enchantments {
  const fitting = listed(levels).filter(([enchantment]) => fits(enchantment, item));
  const held = Object.fromEntries(fitting.map(([{ id }, level]) => [id, level]));
  const [one, other] = clashBetween(held, held)?.map((id) => enchantmentName(setting.language, id)) ?? [];
  if (one && other) throw refusal('enchant.error.clash', { one, other });
  if (fitting.length > MAX_ENCHANTMENTS) throw refusal('enchant.error.tooMany', { max: MAX_ENCHANTMENTS });
  return isUsual ? { ...usualSet(setting, item, held), ...held } : held;
}

/** Reads "prot 4, Unbreaking III mending" for an item. No level means the highest. */
export function readEnchantments(setting: Setting, item: string, text: string): Enchantments {
  const scanned = scanList(text);
  const { enchantments, rest } = scanned;
  if (rest[0]) throw unknown(setting, rest[0]);
  return heldBy(setting, item, levelsFor(setting, enchantments, [item]), asksForUsual(scanned));
}

const BRACKETS = /[([]([^()[\]]*)[)\]]/g;

/** The name of an enchanted piece, taken apart. */
interface Description extends Omit<Scan, 'rest'> {
  /** None for a book. */
  readonly gear?: string | undefined;
  /** What stands where an enchantment should, and is none. */
  readonly stray?: string | undefined;
}

/** Brackets with no enchantment in them hold a remark or an amount, which is the list's to read. */
function isRemark(bracketed: string): boolean {
  const { enchantments, rest } = scanList(bracketed);
  return enchantments.length === 0 && rest.length > 0 && !rest.some(nearestEnchantment);
}

/** Nothing for a text that is not the name of one enchanted piece, with no amount. */
function describe(text: string): Description | undefined {
  const brackets = [...text.matchAll(BRACKETS)].map(([, list = '']) => list);
  if (brackets.some(isRemark)) return undefined;
  const [outside, inside] = [scan(text.replace(BRACKETS, ',')), scanList(brackets.join())];
  const all = { ...outside, ...inside, enchantments: [...outside.enchantments, ...inside.enchantments] };
  const [first, second] = all.enchantments;
  const gear = outside.rest.join(' ');
  const [stray] = inside.rest;

  if (all.isBook && gear) {
    const isSlip = /^\p{L}[^,;+]*$/u.test(text) && nearestEnchantment(gear);
    return isSlip ? { ...all, stray: gear } : undefined;
  }
  if (gear) return first || stray || all.uses || asksForUsual(all) ? { ...all, gear, stray } : undefined;
  // "Mending and unbreaking books" are two, and a "book of mending and unbreaking" is one.
  if (all.isBook)
    return (first || stray) && !(outside.isParted && !outside.isBookFirst) ? { ...all, stray } : undefined;
  // A name alone is its book, but several names are a list.
  return first && !first.isShort && !second ? { ...all, stray } : undefined;
}

function enchantedParts(setting: Setting, plain: Meaning['parts'], description: Description): Meaning['parts'] {
  const { enchantments: typed, uses, stray } = description;
  if (stray) throw unknown(setting, stray);
  const items = plain.map(({ item }) => item.id);
  const levels = levelsFor(setting, typed, items);
  return plain.map(({ item, count }) => {
    const enchantments = heldBy(setting, item.id, levels, asksForUsual(description));
    const id = idOf({ item: item.id, enchantments, uses });
    return { item: { ...item, id, name: setting.nameOf(id) }, count };
  });
}

/**
 * Reads "mending book", "bow (power 5, 2 anvil uses)" or "full iron armor, enchanted". `plainMeaning` reads the gear's
 * name. Where the game does not allow such a piece, the meaning has a `fault`.
 */
export function enchantedMeaning(
  setting: Setting,
  text: string,
  plainMeaning: ItemNames['meaningOf'],
): Meaning | undefined {
  const description = describe(text);
  if (!description) return undefined;
  const { gear, enchantments } = description;
  const meant = gear === undefined ? undefined : plainMeaning(gear);
  // An imported language has its own word for a book.
  const isBook = gear === undefined || (meant?.parts[0]?.item.id === 'book' && enchantments.length > 0);
  const book = setting.items.get(BOOK);
  const plain = isBook && book ? [{ item: book, count: 1 }] : (meant?.parts ?? []);
  // "Ice (silk touch)" and "creeper head (channeling)" say how to get the item.
  const isGear = ({ item: { id, stackSize } }: Meaning['parts'][number]): boolean =>
    isEnchantable(id) && (stackSize === 1 || enchantments.some(({ enchantment }) => fits(enchantment, id)));
  if (!plain.some(isGear)) return undefined;

  try {
    return {
      parts: enchantedParts(setting, plain, description),
      isEnchanted: true,
      isGeneral: meant?.isGeneral === true,
    };
  } catch (error) {
    if (error instanceof UserError) return { parts: [], isEnchanted: true, fault: error.reason };
    throw error;
  }
}
