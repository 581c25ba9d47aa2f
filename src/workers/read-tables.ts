import type { Table } from '../text/table/delimited.js';
import { looksLikeWorkbook, readTableFile } from '../text/table/file.js';
import { MAX_INLINE_BYTES, refuseIfTooLarge, type Upload } from '../text/upload.js';
import { jobOptionsFor, workerTask } from './pool.js';

const readInWorker = workerTask<typeof readTableFile>('text/table/file', 'readTableFile');

/** The table in a CSV or TSV, or one for each visible sheet of an .xlsx. Every refusal names the file. */
export async function readTables({ name, bytes }: Upload): Promise<Table[]> {
  const upload = { name, bytes };
  refuseIfTooLarge(upload);
  const isQuick = bytes.length <= MAX_INLINE_BYTES && !looksLikeWorkbook(bytes);
  return isQuick ? readTableFile(upload) : readInWorker(upload, jobOptionsFor(upload));
}
