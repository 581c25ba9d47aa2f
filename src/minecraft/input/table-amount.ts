import { addsTo, amountIfSound, inUnit, isSingleUnit, isUnit, looksLikeAmount } from '../amount.js';
import type { ItemNames } from '../item-names.js';
import { inDigits } from '../number-words.js';
import { only, pattern, word } from '../words.js';
import { type Cells, type Columns, isTotal, nameIn, PLACE } from './columns.js';
import { stackSizeOf } from './meanings.js';
import type { RawRow } from './raw-row.js';
import { typedRow } from './typed-row.js';

export type RowAmounts = Pick<RawRow, 'amount' | 'missing' | 'least' | 'doubt' | 'other'>;

const [CHEST, ONE_STACK] = [only('chest'), only('oneStack')];
const STACKS = pattern`^(?=.{4})(?:${word('full')} )?${word('stack')}(?:\(s\))?$`;

export const isBlank = (cell = ''): boolean => /^(?:0(?:[.,]0+)?|-|)$/.test(cell);

/** A cell holds what a typed row may: "~30", "10-12", "2000 (31x64 + 16)". Any item's name serves to read it. */
function amountOf(cell: string | undefined, names: ItemNames): { amount: string; least?: string | undefined } {
  const given = cell ?? '';
  if (!/\d/.test(given) || /^\d+$/.test(given) || looksLikeAmount(given)) return { amount: given };
  const { name, amount, least, doubt } = typedRow(`stone: ${inDigits(given)}`, names);
  return /^stone:?$/.test(name) && amount && !doubt ? { amount, least } : { amount: given };
}

/** The amount's cell, and the cells without a heading that go on from it: "1 shulker, 3 stacks, 12". */
function termsIn(cells: Cells, columns: Columns, names: ItemNames): string[] {
  const stackSize = (): number => stackSizeOf(nameIn(cells, columns, names).name, names);
  let end = columns.amount + 1;
  while (!columns.headings[end] && addsTo(cells[end - 1] ?? '', cells[end] ?? '', stackSize)) end++;
  return cells.slice(columns.amount, end);
}

/** One number that is no term shows that its column holds something else, such as a price or what is in stock. */
const hasTerms = (rows: readonly Cells[], columns: Columns, names: ItemNames): boolean =>
  rows.every((cells) => !/^[1-9]/.test(cells[columns.amount + 1] ?? '') || termsIn(cells, columns, names).length > 1);

/** In a sheet's "1.125 stacks" the mark is a decimal one, which a fourth decimal makes plain. */
const cellInUnit = (cell: string, unit: string): string =>
  unit ? inUnit(cell.replace(/^\d+[.,](?!000)\d{3}$/, '$&0'), unit) : cell;

/**
 * What a row's amount counts: empty for single items, and undefined for a unit that is not known. Without a column for
 * units, the cell after the amount may hold one, and any cell may say "stacks". Under another heading, a lone "chest"
 * says where the item is kept.
 */
function unitIn(cells: Cells, { unit, amount, headings }: Columns): string | undefined {
  const cell = cells[unit < 0 ? amount + 1 : unit] ?? '';
  if (unit >= 0 && !isUnit(cell)) return isSingleUnit(cell) ? '' : undefined;
  const isPlace = unit < 0 && headings[amount + 1] && PLACE.test(cell);
  if (isUnit(cell) && !isPlace) return cell;
  return unit < 0 && cells.some((other) => STACKS.test(other)) ? 'stacks' : '';
}

/** What each column of stacks or boxes says, and what it would say if it were the row's amount over again. */
const stacksBeside = (cells: Cells, columns: Columns, names: ItemNames) =>
  columns.inUnits.map(({ at, unit }) => {
    const stackSize = stackSizeOf(nameIn(cells, columns, names).name, names);
    const countOf = (amount: string): number => amountIfSound(amount, stackSize) ?? 0;
    const [cell = '', size] = [cells[at], countOf(`1 ${unit}`) || 1];
    const said = /[+x×*]/.test(cell) ? countOf(cell) / size : Number.parseFloat(cell.replace(',', '.'));
    // A column headed "Stack" may hold each item's stack size.
    const isSize = ONE_STACK.test(unit) && cell === String(stackSize);
    return { said: isSize ? 0 : said, exact: countOf(amountOf(cells[columns.amount], names).amount) / size };
  });

/** Whether any row shows that the table's stacks only say the amount again: 130 beside 2 or 3, or 32 beside 0.5. */
const restatesAmounts = (rows: readonly Cells[], columns: Columns, names: ItemNames): boolean =>
  rows
    .flatMap((cells) => stacksBeside(cells, columns, names))
    .some(({ said, exact }) => said > 0 && Math.abs(said - exact) < 1 && (exact >= 1 || said < 1));

/** How a table writes its amounts, which only several rows can show. */
export const styleOf = (rows: readonly Cells[], columns: Columns, names: ItemNames) => ({
  isRestated: restatesAmounts(rows, columns, names),
  isInTerms: hasTerms(rows, columns, names),
});
export type Style = ReturnType<typeof styleOf>;

/** A row with all the terms of its amount in the amount's cell. */
export function withTermsJoined(cells: Cells, columns: Columns, { isInTerms }: Style, names: ItemNames): Cells {
  const [first, ...more] = isInTerms ? termsIn(cells, columns, names) : [];
  if (more.length === 0) return cells;
  return cells.toSpliced(columns.amount, more.length + 1, [first, ...more].join(' + '), ...more.map(() => ''));
}

/** A row's amounts, in its unit. Stacks beside an amount must be known to repeat it, since they could add to it. */
export function amountsIn(cells: Cells, columns: Columns, style: Style, names: ItemNames): RowAmounts {
  const { amount, least } = amountOf(withTermsJoined(cells, columns, style, names)[columns.amount], names);
  const filled = isTotal(columns) ? [] : columns.inUnits.filter(({ at }) => !isBlank(cells[at]));
  const stacks = filled.map(({ at, unit }) => cellInUnit(cells[at] ?? '', unit));
  if (columns.amount < 0 || (isBlank(amount) && stacks.length > 0)) {
    if (stacks.length > 1) return { amount: '', doubt: 'unit' };
    const terms = [...stacks, cells[columns.rest]].filter((term) => !isBlank(term));
    return { amount: terms.join(' + ') || (cells[columns.inUnits[0]?.at ?? -1] ?? '') };
  }

  const unit = unitIn(cells, columns);
  if (unit === undefined) return { amount: '', doubt: 'unit' };
  // Under no heading, "Barrel" may as well say where the item is kept.
  if (columns.unit < 0 && PLACE.test(unit) && CHEST.test(unit))
    return { amount, doubt: 'unit', other: { amount: cellInUnit(amount, unit) } };
  const isMore = ({ said, exact }: { said: number; exact: number }): boolean =>
    said >= (style.isRestated ? exact + 1 : 1);
  if (!unit && stacks.length > 0 && stacksBeside(cells, columns, names).some(isMore))
    return { amount: [...stacks, amount].join(' + '), doubt: 'unit', other: { amount } };
  // The amount may have been multiplied already.
  const times = isTotal(columns) ? 1 : Number(cells[columns.times]?.replace(/[x×]/i, ''));
  if (times > 1)
    return { amount: `${amount} x ${times} ${unit}`, doubt: 'remark', other: { amount: cellInUnit(amount, unit) } };
  const missing = columns.missing < 0 ? undefined : cellInUnit(amountOf(cells[columns.missing], names).amount, unit);
  return { amount: cellInUnit(amount, unit), missing, least: least && cellInUnit(least, unit) };
}
