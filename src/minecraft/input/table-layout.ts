import { delimitedRows, LINE_END, tidyRows } from '../../text/table/delimited.js';
import { refusal } from '../../text/user-error.js';
import { isSingleUnit, isUnit, looksLikeAmount } from '../amount.js';
import type { ItemNames } from '../item-names.js';
import { pattern, word } from '../words.js';
import { type Cells, type Columns, columnsOf, isSideBySide, PLAIN_COLUMNS, ROW_NUMBER } from './columns.js';
import { areUnclear, columnsAmongText, columnsUnderUnknownHeadings } from './guessed-columns.js';
import { isKnown } from './meanings.js';
import { isHeadingLabel } from './totals.js';
import { isCountedItem, isOnlyAmount, typedRow } from './typed-row.js';

/** Two spaces stand for columns that are lined up, and one for a table that lost its tabs when it was pasted. */
const SEPARATORS = ['\t', ';', ',', '|', '  ', ' '] as const;
export type Separator = (typeof SEPARATORS)[number];

/** The wiki's blueprints have a column for each layer, with a dash for none. */
const SPACES = {
  '  ': / {2,}/,
  ' ': pattern`(?<!${word('stage')}) (?=\d|-(?: |$))| (?=${word('totalColumn', 'missingColumn')}|available|${word('stage')} \d)`,
};
const CHESTS = pattern`${word('chest')}`;
const SAMPLE_LENGTH = 16_384;
const SAMPLE_LINES = 100;
/** In "Stone, 1,500" the space shows which comma parts the cells, as it never does in a CSV. */
const TYPED_NUMBER = /\D, \d{1,3},\d/;
/** What stands in an amount's place, though it cannot be read: ####, #REF!, ? or 4.92E+03. */
const IN_AMOUNTS_PLACE = /^(?:[#?]+|#\S*[/!?]\S*|\d\S*)$/;

export interface Layout {
  readonly separator: Separator;
  readonly columns: Columns;
  readonly headed: boolean;
  /** The first rows. */
  readonly sample: readonly Cells[];
}

/** A spreadsheet's 4.921E+03. With fewer digits than that it may have been rounded, and is left to be skipped. */
function spelledOut(cell: string): string {
  const [, first, rest = '', exponent] = /^(\d)(?:[.,](\d+))?E\+?(\d\d?)$/i.exec(cell) ?? [];
  if (!first || rest.length < Number(exponent)) return cell;
  const value = Number(`${first}.${rest}e${exponent}`);
  return Number.isInteger(value) ? String(value) : value.toFixed(rest.length + 4);
}

/** The rows of a table that have a letter or a digit. */
export function* cellsOf(text: string, separator: Separator): Generator<Cells> {
  const rows =
    separator === ' ' || separator === '  '
      ? tidyRows(text.split(LINE_END).map((line) => line.trim().split(SPACES[separator])))
      : delimitedRows(text, separator);
  for (const { cells } of rows) if (cells.some((cell) => /[\p{L}\p{N}]/u.test(cell))) yield cells.map(spelledOut);
}

/** What a table would drop shows a typed list: the 12 of "stone, 2 stacks, 12", or "In stacks:" or "5 dirt" beside "stone, 2". */
function areTyped(rows: readonly Cells[], separator: Separator, names: ItemNames): boolean {
  if (rows.length === 1) {
    const amounts = rows.flat().filter((cell) => /^\d/.test(cell));
    return separator !== '\t' && amounts.length > 1 && amounts.some((cell) => /\p{L}/u.test(cell));
  }
  const isRow = (text: string): boolean => !text.includes(separator) && isCountedItem(typedRow(text, names), names);
  const isLine = (cells: Cells): boolean => cells.every((cell) => !cell || cell.endsWith(':') || isRow(cell));
  const isPair = ([name, amount = '', more]: Cells): boolean =>
    !more && isOnlyAmount(amount, names) && isRow(`${name} ${amount}`);
  return rows.some(isLine) && rows.every((cells) => isLine(cells) || isPair(cells));
}

/**
 * Without known headings, a table is known by its rows: a margin, a row number or a label at most, a name, then amounts, of
 * which the first is read. Other text may be the next row of a typed list, so it must stand under a heading.
 */
function columnsByContent(
  rows: readonly Cells[],
  separator: Separator,
  names: ItemNames,
  source: string,
): Columns | undefined {
  const numbers = rows.map(([first]) => Number(first)).filter((number) => number > 0);
  const isNumbered = numbers.length > 1 && numbers.every((number, at) => number === at + 1);
  const isLabelled =
    rows.length > 1 &&
    rows.some(([first = '', second = '']) => isHeadingLabel(first) && isKnown(second, names)) &&
    !rows.some(([first = '']) => names.find(first));
  const name = isNumbered || isLabelled || rows.every(([first]) => first === '') ? 1 : 0;
  const known = rows.filter((cells) => isKnown(cells[name] ?? '', names));
  if (!known[0] || known.length * 2 < rows.length || areTyped(rows, separator, names)) return undefined;

  const values = known.map((cells) => cells.slice(name + 1));
  const above = rows[rows.indexOf(known[0]) - 1]?.slice(name + 1) ?? [];
  const headings = above.some((cell) => /^\d/.test(cell)) ? [] : above;
  // "hopper, 2 chests" is a typed list. But none is parted by tabs, or has lines such as "stone, 5".
  const isTable = separator === '\t' || (rows.length > 1 && values.some(([first = '']) => isOnlyAmount(first, names)));
  const isAmount = (cell: string): boolean => looksLikeAmount(cell) && (isTable || !CHESTS.test(cell));
  const belongs = (cell: string, at: number, cells: Cells): boolean =>
    isSingleUnit(cell) ||
    Boolean(headings[at]) ||
    isAmount(cell) ||
    (isUnit(cell) && at === 1 && !cells.slice(2).some(isAmount));
  // In a grid, a cell that names no item is its row's amount, though it is blank or cannot be read.
  const isGrid = rows.every(({ length }) => length === rows[0]?.length);
  const filled = values.filter(
    ([first = '']) => !isGrid || isAmount(first) || isKnown(typedRow(first, names).name, names),
  );
  const hasAmounts = filled.length > 0 || values.some(([first = '']) => IN_AMOUNTS_PLACE.test(first));
  if (!hasAmounts || !filled.every((cells) => isAmount(cells[0] ?? '') && cells.every(belongs))) return undefined;
  const ofNumbers = headings.filter((heading, at) => heading && values.some((row) => looksLikeAmount(row[at] ?? '')));
  if (areUnclear(ofNumbers)) throw refusal('list.unclearColumns', { source });

  // Litematica writes three numbers. Any other count of them may be one number that was cut at its commas.
  const width = name + (values.every((cells) => cells[2]) ? 4 : 2);
  return { ...PLAIN_COLUMNS, name, amount: name + 1, headings: Array.from({ length: width }, () => '') };
}

/** With stacks but no amount, any other column of numbers might add to the stacks, or say them again. */
function hasRivalColumns({ id, name, amount, inUnits, rest, headings }: Columns, rows: readonly Cells[]): boolean {
  if (amount >= 0) return false;
  const isRival = (heading: string, at: number): boolean =>
    ![id, rest, inUnits[0]?.at].includes(at) && (at > name || !ROW_NUMBER.test(heading));
  return headings.some(
    (heading, at) => isRival(heading, at) && rows.some((cells) => /^\d[\d.,]*$/.test(cells[at] ?? '')),
  );
}

/** How a table is laid out, or nothing if the text is no table. One that could be misread is refused. */
export function layoutOf(text: string, names: ItemNames, source: string, isStock: boolean): Layout | undefined {
  const start = text.slice(0, SAMPLE_LENGTH).split(LINE_END, SAMPLE_LINES).join('\n');
  const readings = SEPARATORS.filter((separator) => start.includes(separator)).map((separator) => ({
    separator,
    sample: [...cellsOf(start, separator)],
  }));
  function headed(separator: Separator, columns: Columns, sample: readonly Cells[]): Layout {
    if (isSideBySide(columns) || hasRivalColumns(columns, sample)) throw refusal('list.unclearColumns', { source });
    return { separator, columns, headed: true, sample };
  }
  const isTyped = (separator: Separator): boolean =>
    separator === ' ' || (separator === ',' && TYPED_NUMBER.test(start));
  for (const { separator, sample } of readings) {
    const known = sample.map((cells) => columnsOf(cells, isStock, sample)).find(Boolean);
    const hasItem =
      known && sample.some((cells) => [known.id, known.name].some((at) => isKnown(cells[at] ?? '', names)));
    // "Items available: 64 stone" only starts like a table.
    if (!known || (!hasItem && (separator === ' ' || sample.length === 1))) continue;
    // Under Name there may be members.
    const guessed = hasItem ? undefined : columnsUnderUnknownHeadings(sample, names, source, isStock);
    return headed(separator, guessed ?? known, sample);
  }
  for (const { separator, sample } of readings.filter(({ separator }) => !isTyped(separator))) {
    const guessed = columnsUnderUnknownHeadings(sample, names, source, isStock);
    if (guessed) return headed(separator, guessed, sample);
    const isGrid = sample.length > 1 || separator === '\t';
    const columns = columnsByContent(sample, separator, names, source) ?? (isGrid && columnsAmongText(sample, names));
    if (columns) return { separator, columns, headed: false, sample };
  }
  return undefined;
}
