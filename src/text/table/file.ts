import { decodeText } from '../decode.js';
import { refuseIfTooLarge, type Upload } from '../upload.js';
import { refusal } from '../user-error.js';
import { readDelimited, type Table } from './delimited.js';
import { withinLimits } from './limits.js';

const ZIP = '504b0304';
/** An .xls, or a workbook with a password. */
const OLD_OFFICE = 'd0cf11e0';

const signatureOf = (bytes: Uint8Array): string => Buffer.from(bytes.subarray(0, 4)).toString('hex');

/** Whether the file starts as workbooks do. So does any other zip. */
export const looksLikeWorkbook = (bytes: Uint8Array): boolean => [ZIP, OLD_OFFICE].includes(signatureOf(bytes));

/** `readTables` on this thread, for code that is in a worker already. */
export async function readTableFile(upload: Upload): Promise<Table[]> {
  const { name: source, bytes } = upload;
  refuseIfTooLarge(upload);
  if (signatureOf(bytes) === ZIP) return (await import('./workbook.js')).readWorkbook(upload);
  if (looksLikeWorkbook(bytes)) throw refusal('table.otherFormat', { source });
  const text = decodeText(withinLimits(upload));
  if (text.slice(0, 1024).includes('\0')) throw refusal('table.otherFormat', { source });
  return [readDelimited(text)];
}
