import type { ItemNames } from '../item-names.js';
import type { Item } from '../recipe.js';
import { pattern, word } from '../words.js';
import { entriesOf, restored } from './entries.js';
import { typedRows } from './typed-list.js';

/** A sign that touches the amount: `+5 hoppers`, `hoppers -5`. A dash with a space after it is a bullet or a colon. */
export const SIGN = /^(?:\+ ?|-(?=\d))|(?<=\p{L}:? \(?)(?:\+ (?=\d+$)|[+-](?=\d))/u;
/** The same in words: `add 5 hoppers`, `5 more hoppers`, `remove 5 hoppers`. */
const ADD = pattern`^${word('add')}:? `;
const PLUS = pattern`${ADD.source}|(?<=\d.*)(?<! ${word('or')}) ${word('more')}`;
const MINUS = pattern`^${word('remove')}:? (?:${word('the')} )?|(?<=\d.*)(?<! ${word('or')}) ${word('fewer')}`;

/** Whether an entry adds to a row or takes from it, and the entry without what says so. */
export function signOf(entry: string, names: ItemNames): { sign: string | undefined; rest: string } {
  const found = SIGN.exec(entry);
  // In "hoppers 2 stacks + 5" an amount has begun, and the sign is a part of it.
  const [before] = found ? typedRows(entry.slice(0, found.index), names) : [];
  if (found && !before?.amount) return { sign: found[0].trim(), rest: entry.replace(SIGN, '') };
  if (MINUS.test(entry)) return { sign: '-', rest: entry.replace(MINUS, '') };
  return { sign: PLUS.test(entry) ? '+' : undefined, rest: entry.replace(PLUS, '') };
}

/** Whether a list that is to replace another was more likely meant to add to it. */
export function isAddition(text: string, names: ItemNames): boolean {
  // A plus and a space before each of several rows is a bullet.
  if (/^\s*\+/.test(text)) return /^\s*\+(?:\d| \d[^+]*$)/.test(text);
  const entries = entriesOf(text).map(restored);
  // In "add 5 sand, 3 glass" the word holds for both.
  if (ADD.test(entries[0] ?? '')) return true;
  const signed = entries.map((entry) => ({ entry, ...signOf(entry, names) }));
  const plain = signed.filter(({ sign }) => sign !== '+');
  if (plain.length === 0) return entries.length > 0;
  // Among other rows only "+5 stone" is clear, and beside "10 stone" it is a part of that amount.
  const itemsOf = (rows: typeof signed): Item[] =>
    rows.flatMap(({ rest }) =>
      [...typedRows(rest, names)].flatMap(({ name }) => names.meaningOf(name)?.parts[0]?.item ?? []),
    );
  const added = itemsOf(signed.filter(({ entry, sign }) => sign === '+' && /(?<!\()\+\d/.test(entry)));
  const listed = added.length > 0 ? itemsOf(plain) : [];
  return added.some((item) => !listed.includes(item));
}
