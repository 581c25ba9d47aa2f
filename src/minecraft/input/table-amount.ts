import { amountIfSound, isSingleUnit, isUnit, looksLikeAmount } from '../amount.js';
import type { ItemNames } from '../item-names.js';
import { inDigits } from '../number-words.js';
import { only, pattern, word } from '../words.js';
import { type Cells, type Columns, isTotal, nameIn, type UnitColumn } from './columns.js';
import { meaningOf } from './meanings.js';
import type { RawRow } from './raw-row.js';
import { typedRow } from './typed-row.js';

export type Amounts = Pick<RawRow, 'amount' | 'missing' | 'least' | 'doubt' | 'other'>;

const USUAL_STACK = 64;
const [PLACE, ONE_STACK] = [only('oneContainer'), only('oneStack')];
const STACKS = pattern`^(?=.{4})(?:${word('full')} )?${word('stack')}(?:\(s\))?$`;

const isBlank = (cell = ''): boolean => /^(?:0(?:[.,]0+)?|-|)$/.test(cell);

const stackSizeIn = (cells: Cells, columns: Columns, names: ItemNames): number =>
  meaningOf(nameIn(cells, columns, names).name, names)?.parts[0]?.item.stackSize ?? USUAL_STACK;

/** A spreadsheet's 4.921E+03. With fewer digits than that it may have been rounded, and is left to be skipped. */
function spelledOut(cell: string): string {
  const [, first, rest = '', exponent] = /^(\d)(?:[.,](\d+))?E\+?(\d\d?)$/i.exec(cell) ?? [];
  const value = Number(`${first}.${rest}e${exponent}`);
  if (!first || rest.length < Number(exponent)) return cell;
  return Number.isInteger(value) ? String(value) : value.toFixed(rest.length + 4);
}

/** A cell holds what a typed row may: "~30", "10-12", "2000 (31x64 + 16)". Any item's name serves to read it. */
function amountOf(cell: string | undefined, names: ItemNames): { amount: string; least?: string | undefined } {
  const given = spelledOut(cell ?? '');
  if (!/\d/.test(given) || /^\d+$/.test(given) || looksLikeAmount(given)) return { amount: given };
  const { name, amount, least, doubt } = typedRow(`stone: ${inDigits(given)}`, names);
  return /^stone:?$/.test(name) && amount && !doubt ? { amount, least } : { amount: given };
}

/** A number in a unit. In "1.125 stacks" the mark is a decimal one, which a fourth decimal makes plain. */
const inUnit = (cell: string, unit: string): string =>
  unit && /^[\d.,/ ]+$/.test(cell) ? `${cell.replace(/^\d+[.,](?!000)\d{3}$/, '$&0')} ${unit}` : cell;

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

/** What a column of stacks or boxes says, and what it would say if it were the row's amount over again. */
function compare(cells: Cells, columns: Columns, { at, unit }: UnitColumn, names: ItemNames) {
  const stackSize = stackSizeIn(cells, columns, names);
  const count = amountIfSound(amountOf(cells[columns.amount], names).amount, stackSize) ?? 0;
  const size = amountIfSound(`1 ${unit}`, stackSize) ?? 1;
  const cell = cells[at] ?? '';
  // A column headed "Stack" may hold each item's stack size.
  if (ONE_STACK.test(unit) && cell === String(stackSize)) return { said: 0, exact: count / size };
  const isSum = /[+x×*]/.test(cell);
  const said = isSum ? (amountIfSound(cell, stackSize) ?? 0) / size : Number.parseFloat(cell.replace(',', '.'));
  return { said: said || 0, exact: count / size };
}

/** Whether any row shows that the table's stacks only say the amount again: 130 beside 2 or 3, or 32 beside 0.5. */
export const restatesAmounts = (rows: readonly Cells[], columns: Columns, names: ItemNames): boolean =>
  columns.inUnits.some((column) =>
    rows
      .map((cells) => compare(cells, columns, column, names))
      .some(({ said, exact }) => said > 0 && Math.abs(said - exact) < 1 && (exact >= 1 || said < 1)),
  );

/** A row's amounts, in its unit. Stacks beside an amount must be known to repeat it, since they could add to it. */
export function amountsIn(cells: Cells, columns: Columns, isRestated: boolean, names: ItemNames): Amounts {
  const { amount, least } = amountOf(cells[columns.amount], names);
  const filled = isTotal(columns) ? [] : columns.inUnits.filter(({ at }) => !isBlank(cells[at]));
  const stacks = filled.map(({ at, unit }) => inUnit(cells[at] ?? '', unit));
  if (columns.amount < 0 || (isBlank(amount) && stacks.length > 0)) {
    if (stacks.length > 1) return { amount: '', doubt: 'unit' };
    const terms = [...stacks, cells[columns.rest]].filter((term) => !isBlank(term));
    return { amount: terms.join(' + ') || (cells[columns.inUnits[0]?.at ?? -1] ?? '') };
  }

  const unit = unitIn(cells, columns);
  if (unit === undefined) return { amount: '', doubt: 'unit' };
  const mayAdd = filled
    .map((column) => compare(cells, columns, column, names))
    .some(({ said, exact }) => said >= (isRestated ? exact + 1 : 1));
  if (mayAdd && !unit) return { amount: [...stacks, amount].join(' + '), doubt: 'unit', other: { amount } };
  // The amount may have been multiplied already.
  const times = isTotal(columns) ? 1 : Number(cells[columns.times]?.replace(/[x×]/i, ''));
  if (times > 1)
    return { amount: `${amount} x ${times} ${unit}`, doubt: 'remark', other: { amount: inUnit(amount, unit) } };
  const missing = columns.missing < 0 ? undefined : inUnit(amountOf(cells[columns.missing], names).amount, unit);
  return { amount: inUnit(amount, unit), missing, least };
}
