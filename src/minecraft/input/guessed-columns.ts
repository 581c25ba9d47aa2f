import { nameWords } from '../../text/name-words.js';
import { refusal } from '../../text/user-error.js';
import { isUnit, looksLikeAmount } from '../amount.js';
import type { ItemNames } from '../item-names.js';
import { type Cells, type Columns, columnsOf, headsNames, headsPrices, holdsAmounts } from './columns.js';
import { isKnown } from './meanings.js';
import { typedRow } from './typed-row.js';

const MAX_HEADING_LENGTH = 40;

/** The column of the items. Unless its heading says so, no other may name any, or the text could be a typed list. */
function itemColumn(headings: Cells, rows: readonly Cells[], names: ItemNames): number | undefined {
  const mostlyItems = [...headings.keys()].filter(
    (at) => rows.filter((cells) => isKnown(cells[at] ?? '', names)).length * 2 >= rows.length,
  );
  const headed = mostlyItems.find((at) => headsNames(headings[at] ?? ''));
  const [first] = mostlyItems;
  if (headed !== undefined || first === undefined) return headed;
  const namesItem = (cell = ''): boolean => !looksLikeAmount(cell) && isKnown(typedRow(cell, names).name, names);
  const isOnly = !namesItem(headings[first]) && rows.every((cells) => !cells.toSpliced(first, 1).some(namesItem));
  return isOnly ? first : undefined;
}

/** Given the headings of a table's columns of numbers, none of which is known: any may count stacks, or be a price. */
export const areUnclear = (headings: Cells): boolean =>
  headings.length > 1 || headings.some((heading) => headsPrices(heading) || nameWords(heading).some(isUnit));

/** Item, Total, Missing and Available may be headed in another language. */
const isLitematica = ([item = '', ...others]: Cells, rows: readonly Cells[]): boolean =>
  !headsNames(item) &&
  others.length === 3 &&
  rows.every(
    ([, total = '', missing, available = '']) =>
      !/^\d/.test(total) || (Number(total) >= Number(missing) && /^\d/.test(available)),
  );

function amountColumn(headings: Cells, rows: readonly Cells[], name: number, source: string): number | undefined {
  const numbersRows = (at: number): boolean => at < name && rows.every((cells, row) => Number(cells[at]) === row + 1);
  const ofNumbers = [...headings.keys()].filter((at) => at !== name && !numbersRows(at) && holdsAmounts(rows, at));
  const first = ofNumbers.find((at) => headings[at]);
  const isClear = first === undefined || (first === 1 && isLitematica(headings, rows));
  if (!isClear && areUnclear(ofNumbers.map((at) => headings[at] ?? '')))
    throw refusal('list.unclearColumns', { source });
  return first;
}

/** The columns of a table whose headings do not tell where its items or its amounts are. A note says which were read. */
export function columnsUnderUnknownHeadings(
  sample: readonly Cells[],
  names: ItemNames,
  source: string,
  isStock: boolean,
): Columns | undefined {
  const body = sample.findIndex((cells) => cells.some(looksLikeAmount));
  for (let line = body - 1; line >= 0; line--) {
    const [headings = [], ...below] = sample.slice(line);
    const rows = below.filter((cells) => cells.filter(Boolean).length > 1);
    const isGrid =
      headings.length > 1 && rows.length > 0 && rows.every((cells) => !cells.slice(headings.length).some(Boolean));
    const name = isGrid ? itemColumn(headings, rows, names) : undefined;
    if (name === undefined) continue;
    const named = headings.with(name, 'item');
    const known = columnsOf(named, isStock, rows);
    const amount = known ? known.amount : amountColumn(headings, rows, name, source);
    const columns = known ?? (amount !== undefined && columnsOf(named.with(amount, 'amount'), isStock, rows));
    if (!columns) return undefined;
    const read = [name, columns.amount].flatMap((at) => headings[at]?.slice(0, MAX_HEADING_LENGTH) || []);
    return { ...columns, headings, notes: [{ kind: 'guessedColumns', names: read }, ...columns.notes] };
  }
  return undefined;
}
