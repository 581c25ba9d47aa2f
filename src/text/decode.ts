import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** Unicode, and the code pages of Windows where the two games are played. Rarer ones would win on a short file by chance. */
const ENCODINGS = [
  ...['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be'],
  ...['cp1250', 'cp1251', 'cp1252', 'cp1254', 'gb18030', 'big5hkscs', 'cp932', 'cp949'],
];

/** The text of a file, without its byte order mark. Call it in a worker: the detector takes 50 MiB until its thread ends. */
export function decodeText(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  // This needs iconv-lite 0.7: version 1.1 takes “UTF-16” for little-endian, whatever the byte order mark says.
  return iconv.decode(bytes, encoding ?? 'utf-8');
}
