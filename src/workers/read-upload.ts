import type { decodeText } from '../text/decode.js';
import type { Table } from '../text/table/delimited.js';
import type { readTableFile } from '../text/table/file.js';
import type { Upload } from '../text/upload.js';
import { jobOptionsFor, workerTask } from './pool.js';

const readInWorker = workerTask<typeof readTableFile>('text/table/file', 'readTableFile');
const decodeInWorker = workerTask<typeof decodeText>('text/decode', 'decodeText');

export const readText = (upload: Upload): Promise<string> => decodeInWorker(upload.bytes, jobOptionsFor(upload));

/** The table in a CSV or TSV, or one for each visible sheet of an .xlsx. Every refusal names the file. */
export const readTables = (upload: Upload): Promise<Table[]> => readInWorker(upload, jobOptionsFor(upload));
