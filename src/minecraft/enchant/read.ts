import { attempt, refusal, UserError } from '../../text/user-error.js';
import type { ItemNames, Meaning } from '../item-names.js';
import type { Item } from '../recipe.js';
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
import { asksForUsual, nearestEnchantment, type Scan, scan, scanList, withBareLevels } from './scan.js';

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

/** What each of the items gets of the enchantments that were typed: those that go on it, if it can hold them together. */
function heldBy(setting: Setting, items: readonly string[], typed: Scan): (item: string) => Enchantments {
  if (typed.rest[0]) throw unknown(setting, typed.rest[0]);
  const levels = listed(levelsFor(setting, typed.enchantments, items));
  return (item) => {
    const fitting = levels.filter(([enchantment]) => fits(enchantment, item));
    const held = Object.fromEntries(fitting.map(([{ id }, level]) => [id, level]));
    const [one, other] = clashBetween(held, held)?.map((id) => enchantmentName(setting.language, id)) ?? [];
    if (one && other) throw refusal('enchant.error.clash', { one, other });
    if (fitting.length > MAX_ENCHANTMENTS) throw refusal('enchant.error.tooMany', { max: MAX_ENCHANTMENTS });
    return asksForUsual(typed) ? { ...usualSet(setting, item, held), ...held } : held;
  };
}

/** Reads "prot 4, Unbreaking III mending" for an item. No level means the highest. */
export function readEnchantments(setting: Setting, item: string, text: string): Enchantments {
  const typed = scanList(text);
  if (typed.uses) throw refusal('enchant.error.uses', { text });
  return heldBy(setting, [item], typed)(item);
}

const BRACKETS = /[([]([^()[\]]*)[)\]]/g;

/** Brackets with no enchantment in them hold a remark or an amount, which is the list's to read. */
function isRemark(bracketed: string): boolean {
  const { enchantments, rest } = scanList(bracketed);
  return enchantments.length === 0 && rest.length > 0 && !rest.some(nearestEnchantment);
}

/**
 * Takes apart the name of one enchanted piece that has no amount. A book has no `gear`, and `rest` is what stands where
 * an enchantment should.
 */
function describe(typed: string): (Scan & { gear?: string }) | undefined {
  const text = withBareLevels(typed);
  const brackets = [...text.matchAll(BRACKETS)].map(([, list = '']) => list);
  if (brackets.some(isRemark)) return undefined;
  const [outside, inside] = [scan(text.replace(BRACKETS, ',')), scanList(brackets.join())];
  const all = { ...outside, ...inside, enchantments: [...outside.enchantments, ...inside.enchantments] };
  const [first, second] = all.enchantments;
  const [gear, namesAny] = [outside.rest.join(' '), first || inside.rest[0]];

  if (all.isBook && gear) {
    const isSlip = /^\p{L}[^,;+]*$/u.test(text) && nearestEnchantment(gear);
    return isSlip ? { ...all, rest: [gear] } : undefined;
  }
  if (gear) return namesAny || all.uses || asksForUsual(all) ? { ...all, gear } : undefined;
  // "Mending and unbreaking books" are two, and a "book of mending and unbreaking" is one.
  if (all.isBook) return namesAny && !(outside.isParted && !outside.isBookFirst) ? all : undefined;
  // A name alone is its book, but several names are a list.
  return first && !first.isShort && !second ? all : undefined;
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
  const { gear, enchantments, uses } = description;
  const meant = gear === undefined ? undefined : plainMeaning(gear);
  // An imported language has its own word for a book.
  const isBook = gear === undefined || (meant?.parts[0]?.item.id === 'book' && enchantments.length > 0);
  const book = setting.items.get(BOOK);
  const plain = isBook && book ? [{ item: book, count: 1 }] : (meant?.parts ?? []);
  // "Ice (silk touch)" and "creeper head (channeling)" say how to get the item.
  const isGear = ({ id, stackSize }: Item): boolean =>
    isEnchantable(id) && (stackSize === 1 || enchantments.some(({ enchantment }) => fits(enchantment, id)));
  if (!plain.some(({ item }) => isGear(item))) return undefined;

  const ids = plain.map(({ item }) => item.id);
  const parts = attempt(() => {
    const heldOn = heldBy(setting, ids, description);
    return plain.map(({ item, count }) => {
      const id = idOf({ item: item.id, enchantments: heldOn(item.id), uses });
      return { item: { ...item, id, name: setting.nameOf(id) }, count };
    });
  });
  if (parts instanceof UserError) return { parts: [], isEnchanted: true, fault: parts.reason };
  const isUnspecified = asksForUsual(description) && !description.isUsual;
  return { parts, isEnchanted: true, isGeneral: meant?.isGeneral === true, isUnspecified };
}
