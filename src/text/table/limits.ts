import type { Upload } from '../upload.js';
import { refusal } from '../user-error.js';

const MAX_ROWS = 50_000;
const MAX_CELLS = 500_000;

/** Empty rows and cells count, since they take as long to read as any other. */
export function refuseIfTooMany(source: string, rows: number, cells: number): void {
  if (rows > MAX_ROWS) throw refusal('table.tooManyRows', { source, max: MAX_ROWS });
  if (cells > MAX_CELLS) throw refusal('table.tooManyCells', { source, max: MAX_CELLS });
}

/** All that an empty row is made of, in any encoding. */
const BLANKS = Buffer.from('\0\t\n\r ,;');
/** Enough to hold the rest of the last row. */
const TAIL_BYTES = 256;

/**
 * The bytes of a text file, without the empty rows at its end: a spreadsheet may save a million of those. A file past
 * the limits is refused here, before any time or memory goes into decoding it.
 */
export function withinLimits({ name, bytes }: Upload): Uint8Array {
  const isBlank = Uint8Array.from({ length: 256 }, (_, byte) => Number(BLANKS.includes(byte)));
  let end = bytes.length;
  while (end > 0 && isBlank[bytes[end - 1] ?? 0]) end--;

  const counts = new Uint32Array(256);
  for (let at = 0; at < end; at++) {
    const byte = bytes[at] ?? 0;
    counts[byte] = (counts[byte] ?? 0) + 1;
  }
  const mostOf = (marks: string): number => Math.max(...Array.from(Buffer.from(marks), (mark) => counts[mark] ?? 0));
  const rows = mostOf('\n\r') + 1;
  refuseIfTooMany(name, rows, rows + mostOf('\t,;|'));
  // An even length keeps UTF-16 whole.
  return bytes.subarray(0, end + (end % 2) + TAIL_BYTES);
}
