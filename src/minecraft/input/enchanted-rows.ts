import { scan, withBareLevels } from '../enchant/scan.js';
import type { ItemNames } from '../item-names.js';
import type { RawRow } from './raw-row.js';
import { typedRow } from './typed-row.js';

/** Whether a row only says more of the gear before it: "iron armor, enchanted", or "bow with power 5, flame". */
function goesOn(before: RawRow, row: RawRow): boolean {
  const named = scan(row.name);
  if ((named.isUsual || named.isEnchanted) && named.rest.length === 0) return !named.isBook;
  const { rest, isBook, enchantments } = scan(row.text);
  if (rest.length > 0 || isBook || /[)\]]/.test(withBareLevels(before.name))) return false;
  const gear = scan(before.name);
  // Named again, an enchantment is a book.
  if (enchantments.some((one) => gear.enchantments.some((held) => held.enchantment === one.enchantment))) return false;
  return gear.enchantments.length > 0 && gear.rest.length === 1 && before.name.startsWith(gear.rest[0] ?? '');
}

/** Joins again the rows that a comma or an "and" has made of one enchanted piece. */
export function* withEnchantmentsJoined(rows: Iterable<RawRow>, names: ItemNames): Generator<RawRow> {
  let last: RawRow | undefined;
  for (const row of rows) {
    const joined =
      last && !last.doubt && last.heading === row.heading && goesOn(last, row)
        ? { ...last, ...typedRow(`${last.text}, ${row.text}`, names) }
        : undefined;
    const isOnePiece = joined && names.meaningOf(joined.name)?.isEnchanted;
    if (last && !isOnePiece) yield last;
    last = isOnePiece ? joined : row;
  }
  if (last) yield last;
}
