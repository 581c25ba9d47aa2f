import { plainText } from '../../text/plain-text.js';
import { refusal, UserError } from '../../text/user-error.js';
import { readAmount } from '../amount.js';
import type { ItemNames } from '../item-names.js';
import { inDigits } from '../number-words.js';
import { totalOf } from '../tally.js';
import { pattern, word } from '../words.js';
import { skipMessage } from './list-messages.js';
import type { MaterialList } from './material-list.js';
import { meaningOf } from './meanings.js';
import type { RawRow } from './raw-row.js';
import { toMaterialList } from './reading.js';
import { typedRows } from './typed-list.js';
import { typedRow } from './typed-row.js';

/** What /craft is to plan, or else the name to ask about, with the amount that came with it. */
export type Wanted =
  { readonly list: MaterialList } | { readonly unknown: string; readonly amount: string | undefined };

const MAX = pattern`^\s*${word('max')}\.?\s*$`;

/** A name with nothing in it that could be a remark. */
const PLAIN_NAME = /^[\w ]+$/;

/** Whether /craft's `amount` asks for as many as the stock allows. */
export const meansMax = (amount: string): boolean => MAX.test(amount);

/** Without an amount of its own, `item` may hold one, or a short list: "64 pistons", "2 hoppers and a chest". */
function rowsOf(item: string, amount: string | undefined, names: ItemNames): RawRow[] {
  const text = plainText(item);
  if (/^\p{L}+$/u.test(text) || meaningOf(text, names)) return [{ text, name: text, amount }];
  if (amount === undefined) return [...typedRows(item, names)];
  const row = typedRow(inDigits(text), names);
  if (row.amount && !row.doubt && meaningOf(row.name, names)) throw refusal('list.twoAmounts', { text: item });
  return [{ text, name: row.amount === undefined ? row.name : text, amount }];
}

/** Reads /craft's `item` and `amount`. An amount that cannot be used is refused; a name is never guessed. */
export function readWanted(item: string, amount: string | undefined, names: ItemNames): Wanted {
  // Nearly every request is one item's id or name, which needs none of a list's checks.
  const exact = PLAIN_NAME.test(item) && !names.source.isBedrock && names.find(item);
  if (exact) {
    const rows = [{ item: exact.id, count: readAmount(amount ?? '1', exact.stackSize) }];
    return { list: { rows, skipped: [], notes: [] } };
  }

  const rows = rowsOf(item, amount, names);
  const [only = { text: item, name: item }, another] = rows;
  if (!another) {
    const { parts = [], fault } = meaningOf(only.name, names) ?? {};
    if (fault) throw new UserError([fault]);
    if (parts.length === 0) return { unknown: only.name || item, amount: amount ?? (only.amount || undefined) };
    if (only.doubt) throw new UserError([skipMessage({ text: only.text, cause: only.doubt }, names)]);
    // For its refusals, which say more than a skipped row can.
    for (const part of parts) readAmount(only.amount ?? '1', part.item.stackSize);
  }
  const list = toMaterialList({ rows }, names, item);
  if (list.rows.length === 0) throw refusal('list.noItems', { source: item });
  return { list };
}

/** The name in "64 hoppers" or "a hopper", for a question about that item. A number after a name may be a level, and stays. */
export function withoutAmount(typed: string, names: ItemNames): string {
  const text = plainText(typed);
  if (names.meaningOf(text)) return text;
  const { name } = typedRow(text, names);
  return text.endsWith(name) && names.meaningOf(name) ? name : text;
}

/** Whether text is understood, and would lose something if one item took its place: "64 pistons", "full iron armor". */
export function saysMoreThanItem(item: string, names: ItemNames): boolean {
  const rows = rowsOf(item, undefined, names);
  const parts = rows.map(({ name }) => meaningOf(name, names)?.parts ?? []);
  if (rows.some(({ name }) => meaningOf(name, names)?.isEnchanted)) return true;
  if (parts.some(({ length }) => length === 0)) return false;
  return rows.some(({ amount }) => amount) || totalOf(parts.flat()) > 1;
}
