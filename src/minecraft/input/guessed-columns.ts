import { sortBy } from '../../lib/collections.js';
import { nameWords } from '../../text/name-words.js';
import { refusal } from '../../text/user-error.js';
import { isUnit, looksLikeAmount } from '../amount.js';
import type { ItemNames } from '../item-names.js';
import {
  type Cells,
  type Columns,
  columnsOf,
  headsNames,
  headsPrices,
  holdsAmounts,
  MAX_HEADING_LENGTH,
  PLACE,
  PLAIN_COLUMNS,
} from './columns.js';
import { isKnown } from './meanings.js';
import { isCountedItem, typedRow } from './typed-row.js';

/* Tables whose columns are told by what they hold. A note says how they were read. */

/** How far above the first amount the headings may stand. Each try reads all cells, on the thread that serves everyone. */
const MAX_ROWS_ABOVE = 3;
const MAX_WIDTH = 30;
const MOST_QUOTED = 3;

const cellsAt = (rows: readonly Cells[], at: number): string[] => rows.map((cells) => cells[at] ?? '');
const quoted = (cells: Cells): string[] => cells.flatMap((cell) => cell.slice(0, MAX_HEADING_LENGTH) || []);

/** The column that names the most kinds of item, other than places like "Chest 2". Two equals may be a typed list. */
function itemColumn(headings: Cells, rows: readonly Cells[], names: ItemNames): number | undefined {
  if (headings.length > MAX_WIDTH) return undefined;
  const isOfItems = (at: number): boolean =>
    cellsAt(rows, at).filter((cell) => isKnown(cell, names)).length * 2 >= rows.length;
  const ofItems = [...headings.keys()].filter(isOfItems);
  const headed = ofItems.find((at) => headsNames(headings[at] ?? ''));
  if (headed !== undefined || ofItems.length === 0) return headed;
  const itemIn = (cell: string): string[] =>
    looksLikeAmount(cell)
      ? []
      : [typedRow(cell, names).name].filter((name) => !PLACE.test(name) && isKnown(name, names));
  const kinds = headings.map((_, at) => ({ at, count: new Set(cellsAt(rows, at).flatMap(itemIn)).size }));
  const [most, next] = sortBy(kinds, ({ count }) => [-count]);
  const isClear = most && most.count !== next?.count && isOfItems(most.at);
  return isClear && itemIn(headings[most.at] ?? '').length === 0 ? most.at : undefined;
}

/** The columns that hold amounts, other than one before the items that numbers the rows. */
function numberColumns(headings: Cells, rows: readonly Cells[], name: number): number[] {
  const numbersRows = (at: number): boolean =>
    at < name && cellsAt(rows, at).every((cell, row) => Number(cell) === row + 1);
  return [...headings.keys()].filter((at) => at !== name && !numbersRows(at) && holdsAmounts(rows, at));
}

/** Given the headings of a table's columns of numbers, none of which is known: any may count stacks, or be a price. */
export const areUnclear = (headings: Cells): boolean =>
  headings.length > 1 || headings.some((heading) => headsPrices(heading) || nameWords(heading).some(isUnit));

/** Item, Total, Missing and Available may be headed in another language. */
const isLitematica = (headings: Cells, rows: readonly Cells[]): boolean =>
  headings.length === 4 &&
  rows.every(
    ([, total = '', missing, available = '']) =>
      !/^\d/.test(total) || (Number(total) >= Number(missing) && /^\d/.test(available)),
  );

function amountColumn(headings: Cells, rows: readonly Cells[], name: number, source: string): number | undefined {
  const ofNumbers = numberColumns(headings, rows, name);
  const first = ofNumbers.find((at) => headings[at]);
  const isClear = first === undefined || (first === 1 && isLitematica(headings, rows));
  if (!isClear && areUnclear(ofNumbers.map((at) => headings[at] ?? '')))
    throw refusal('list.unclearColumns', { source });
  return first;
}

/** A table whose headings do not tell where its items or its amounts are. */
export function columnsUnderUnknownHeadings(
  sample: readonly Cells[],
  names: ItemNames,
  source: string,
  isStock: boolean,
): Columns | undefined {
  const body = sample.findIndex((cells) => cells.some(looksLikeAmount));
  for (let line = body - 1; line >= Math.max(0, body - MAX_ROWS_ABOVE); line--) {
    const [headings = [], ...below] = sample.slice(line);
    const rows = below.filter((cells) => cells.filter(Boolean).length > 1);
    const isGrid = rows.length > 0 && rows.every((cells) => !cells.slice(headings.length).some(Boolean));
    const name = isGrid ? itemColumn(headings, rows, names) : undefined;
    if (name === undefined) continue;
    const named = headings.with(name, 'item');
    const known = columnsOf(named, isStock, rows);
    const amount = known ? undefined : amountColumn(headings, rows, name, source);
    const columns = amount === undefined ? known : columnsOf(named.with(amount, 'amount'), isStock, rows);
    if (!columns) return undefined;
    const read = quoted([name, columns.amount, ...columns.inUnits.map(({ at }) => at)].map((at) => headings[at] ?? ''));
    return { ...columns, headings, notes: [{ kind: 'guessedColumns', names: read }, ...columns.notes] };
  }
  return undefined;
}

/** Rows that were copied without their headings: an item, one amount, and columns of text such as who and when. */
export function columnsAmongText(rows: readonly Cells[], names: ItemNames): Columns | undefined {
  const blank = Array.from({ length: Math.max(...rows.map(({ length }) => length)) }, () => '');
  const name = itemColumn(blank, rows, names);
  const [amount, another] = name === undefined ? [] : numberColumns(blank, rows, name);
  if (name === undefined || amount === undefined || another !== undefined) return undefined;
  const isText = (cell: string, at: number): boolean => cell !== '' && at !== name && at !== amount;
  // The text belongs to the row in "spruce | stairs | 20" and "2 | stacks | stone".
  function isTyped(cells: Cells): boolean {
    const row = cells.some(isText) && typedRow(cells.filter(Boolean).join(' '), names);
    return row && isCountedItem(row, names) && !row.remark;
  }
  const texts = blank.map((_, at) => [...new Set(quoted(cellsAt(rows, at).filter((cell) => isText(cell, at))))]);
  const remarks = texts.flatMap((cells) => cells.slice(0, MOST_QUOTED));
  if (remarks.length === 0 || rows.some((cells) => cells.length <= Math.max(name, amount) || isTyped(cells)))
    return undefined;
  // A column of text goes by its first cell, so that a "Barrel" there is not taken for the amount's unit.
  const headings = texts.map(([first = '']) => first);
  return { ...PLAIN_COLUMNS, name, amount, headings, notes: [{ kind: 'remarks', remarks }] };
}
