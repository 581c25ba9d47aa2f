import { gunzipSync } from 'node:zlib';
import { sortBy } from '../../lib/collections.js';
import { MEBIBYTE } from '../../lib/units.js';
import { decodeText } from '../../text/decode.js';
import type { Table } from '../../text/table/delimited.js';
import { readTableFile } from '../../text/table/file.js';
import { MAX_INFLATED_BYTES, type Upload } from '../../text/upload.js';
import { refusal, UserError } from '../../text/user-error.js';
import type { ItemNames } from '../item-names.js';
import { readListText } from './list-text.js';
import type { MaterialList } from './material-list.js';
import { isNbt, readSchematic } from './schematic/index.js';

/** Told the share of the work that is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

export const isCompressed = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

function inflate({ name: source, bytes }: Upload): Buffer {
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_INFLATED_BYTES, chunkSize: MEBIBYTE });
  } catch (error) {
    if (error instanceof RangeError)
      throw refusal('file.inflatesTooFar', { source, max: MAX_INFLATED_BYTES / MEBIBYTE });
    throw refusal('file.damaged', { source });
  }
}

/** Reads any supported file but a workbook, on this thread. The content decides how, since files get renamed. */
export function readFile(upload: Upload, names: ItemNames, onProgress: OnProgress = () => {}): MaterialList {
  const { name: source, bytes } = upload;
  const compressed = isCompressed(bytes);
  const file = compressed ? inflate(upload) : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (isNbt(file)) return readSchematic(file, names, source, onProgress);
  if (compressed) throw refusal('file.unknown', { source });

  const text = decodeText(file);
  if (text.slice(0, 1024).includes('\0')) throw refusal('file.unknown', { source });
  return readListText(text, names, source);
}

/** A sheet as it would be pasted from the spreadsheet, without its left margin. */
function asPasted({ rows }: Table): string {
  const margin = rows.reduce((least, { cells }) => Math.min(least, cells.findIndex(Boolean)), Number.POSITIVE_INFINITY);
  return rows.map(({ cells }) => cells.slice(margin).join('\t')).join('\n');
}

/** Reads the sheet with the most items. Others may be parts of it or another build, so they are named, never added. */
export async function readWorkbookList(upload: Upload, names: ItemNames): Promise<MaterialList> {
  const lists: { sheet: string; list: MaterialList }[] = [];
  const unreadable: string[] = [];
  const refusals: UserError[] = [];
  for (const table of await readTableFile(upload)) {
    try {
      lists.push({ sheet: table.name, list: readListText(asPasted(table), names, upload.name) });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      refusals.push(error);
      if (error.code !== 'noItems') unreadable.push(table.name);
    }
  }
  const [best, ...rest] = sortBy(lists, ({ list }) => [-list.rows.length]);
  if (!best) {
    const [mostTelling] = sortBy(refusals, ({ code, reasons }) => [code === 'noItems', -reasons.length]);
    throw mostTelling ?? refusal('list.noItems', { source: upload.name });
  }
  const others = [...rest.map(({ sheet }) => sheet), ...unreadable];
  const { sheet, list } = best;
  return others.length > 0 ? { ...list, notes: [{ kind: 'oneSheet', sheet, others }, ...list.notes] } : list;
}
