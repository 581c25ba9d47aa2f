import { CsvError, type Options, parse } from 'csv-parse/sync';
import { groupBy, sortBy } from '../../lib/collections.js';
import { plainText } from '../plain-text.js';

export interface TableRow {
  /** Counted from 1, as a spreadsheet shows it. */
  readonly line: number;
  readonly cells: readonly string[];
}

export interface Table {
  /** The sheet's name in a workbook, else empty. */
  readonly name: string;
  /** What parted the cells, if they were text. */
  readonly delimiter?: Delimiter;
  /** Without the empty ones. */
  readonly rows: readonly TableRow[];
  /** The same rows, in which a cell that is merged downwards is repeated. Absent if there is none. */
  readonly unmerged?: readonly TableRow[] | undefined;
  /** How many of the rows a workbook hides, filters out or strikes out. */
  readonly hiddenRows?: number;
}

/** Where two fit a text equally well, the earlier is likelier: a comma is also a decimal mark. */
const DELIMITERS = ['\t', ';', ',', '|'] as const;
export type Delimiter = (typeof DELIMITERS)[number];

export const LINE_END = /\r\n|[\r\n]/;
const SAMPLE_LENGTH = 16_384;
/** Excel's way to state the delimiter. */
const DECLARATION = /^"?sep=(.)"?(?=[\r\n])/i;

function records(text: string, delimiter: Delimiter): string[][] {
  const options: Options = {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: delimiter !== '\t',
  };
  try {
    return parse(text, options);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // One quote that is never closed must not take the rows after it.
    return parse(text, { ...options, quote: false });
  }
}

/** What spreadsheets put around a cell to keep it text. */
const TEXT_MARKS = /^=?"([^"]*)"?$|^'/;

/** Rows of plain text, without empty rows and rules. */
export function* tidyRows(rows: Iterable<readonly string[]>): Generator<TableRow> {
  let line = 0;
  for (const row of rows) {
    line++;
    const cells = row.map((cell) => cell && plainText(cell).replace(TEXT_MARKS, '$1'));
    if (cells.some((cell) => /[^-+=:_\s]/.test(cell))) yield { line, cells };
  }
}

export function delimitedRows(saved: string, delimiter: Delimiter): Generator<TableRow> {
  const text = saved.replace(DECLARATION, '');
  if (delimiter === '|') return tidyRows(text.split(LINE_END).map((line) => line.trim().split('|')));
  // A spreadsheet that expected another delimiter keeps each line in one cell, and saves it in quotes.
  // The comma of a title such as "Walls, floor and roof" parts no cells.
  const betweenCells = new RegExp(String.raw`${delimiter}(?! \p{L})`, 'u');
  const lines = (row: string[]): string[][] =>
    row.length === 1 && row[0] && betweenCells.test(row[0]) ? records(row[0], delimiter) : [row];
  return tidyRows(records(text, delimiter).flatMap(lines));
}

/** How many rows the delimiter cuts into the same number of cells, two or more. */
function regularRows(sample: string, delimiter: Delimiter): number {
  const widths = [...delimitedRows(sample, delimiter)].map(({ cells }) => cells.length).filter((width) => width > 1);
  return Math.max(0, ...[...groupBy(widths, (width) => width).values()].map(({ length }) => length));
}

/** A CSV or TSV, whichever delimiter it has. */
export function readDelimited(text: string): Table {
  const declared = DECLARATION.exec(text)?.[1];
  const sample = text.slice(0, SAMPLE_LENGTH);
  const [delimiter = ','] = sortBy(DELIMITERS, (mark) => [mark !== declared, -regularRows(sample, mark)]);
  return { name: '', delimiter, rows: [...delimitedRows(text, delimiter)] };
}
