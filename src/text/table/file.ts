import { isZip } from '../../lib/unzip.js';
import { decodeText } from '../decode.js';
import { refuseIfTooLarge, type Upload } from '../upload.js';
import { refusal } from '../user-error.js';
import { readDelimited, type Table } from './delimited.js';
import { withinLimits } from './limits.js';

/** An .xls, or a workbook with a password. */
const isOldOffice = (bytes: Uint8Array): boolean => Buffer.from(bytes.subarray(0, 4)).toString('hex') === 'd0cf11e0';

/** Whether the file starts as workbooks do. So does any other zip. */
export const looksLikeWorkbook = (bytes: Uint8Array): boolean => isZip(bytes) || isOldOffice(bytes);

/** `readTables` on this thread, for code that is in a worker already. */
export async function readTableFile(upload: Upload): Promise<Table[]> {
  const { name: source, bytes } = upload;
  refuseIfTooLarge(upload);
  if (isZip(bytes)) return (await import('./workbook.js')).readWorkbook(upload);
  if (isOldOffice(bytes)) throw refusal('table.otherFormat', { source });
  const text = decodeText(withinLimits(upload));
  if (text.slice(0, 1024).includes('\0')) throw refusal('table.otherFormat', { source });
  return [readDelimited(text)];
}
