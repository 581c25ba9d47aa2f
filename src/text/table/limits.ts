import { asBuffer } from '../../lib/bytes.js';
import type { Upload } from '../upload.js';
import { refusal } from '../user-error.js';

const MAX_ROWS = 50_000;
const MAX_CELLS = 500_000;

/** Empty rows and cells count, since they take as long to read as any other. */
export function refuseIfTooMany(source: string, rows: number, cells: number): void {
  if (rows > MAX_ROWS) throw refusal('table.tooManyRows', { source, max: MAX_ROWS });
  if (cells > MAX_CELLS) throw refusal('table.tooManyCells', { source, max: MAX_CELLS });
}

/** A long run of these bytes before `end`. Its first part is captured, and the rest is pairs, which keeps UTF-16 whole. */
const runOf = (blank: string, kept: number, end: string): RegExp =>
  new RegExp(`(?<!${blank})(${blank}{${kept}})(?:${blank}${blank})+(?=${blank}?${end})`, 'g');
const EMPTY_CELLS = runOf('[\0\t,;]', 64, '[\r\n]');
const EMPTY_ROWS = runOf('[\0\t,; \r\n]', 256, '$');

/**
 * The bytes of a text file, with long runs of empty cells and rows at their ends cut short: a spreadsheet may save
 * 16,384 columns and a million rows. A file past the limits is refused here, before any time goes into decoding it.
 */
export function withinLimits({ name, bytes }: Upload): Uint8Array {
  const text = asBuffer(bytes).toString('latin1');
  const kept = text.replace(EMPTY_ROWS, '$1').replace(EMPTY_CELLS, '$1');
  const mostOf = (marks: string): number =>
    Math.max(...[...marks].map((mark) => kept.split(mark, MAX_CELLS + 1).length - 1));
  const rows = mostOf('\n\r') + 1;
  refuseIfTooMany(name, rows, rows + mostOf('\t,;|'));
  return Buffer.from(kept, 'latin1');
}
