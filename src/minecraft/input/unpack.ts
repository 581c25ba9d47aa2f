import { gunzipSync, inflateRawSync } from 'node:zlib';
import { z } from 'zod';
import { asBuffer } from '../../lib/bytes.js';
import { isGzip } from '../../lib/gzip.js';
import { MEBIBYTE } from '../../lib/units.js';
import { isZip, unzipWithin } from '../../lib/unzip.js';
import type { Upload } from '../../text/upload.js';
import { refusal } from '../../text/user-error.js';

const MAX_INFLATED_BYTES = 128 * MEBIBYTE;
const LIMITS = { maxOutputLength: MAX_INFLATED_BYTES, chunkSize: MEBIBYTE };
const GZIP = { headerBytes: 10, trailerBytes: 8, hasName: 8 };
/** macOS adds a file that starts with a dot for each real one. */
const isStructure = (path: string): boolean => /(?:^|[/\\])[^./\\][^/\\]*\.mcstructure$/i.test(path);

/** Whether a file is a zip, such as an .mcpack, with Bedrock structures in it. A zip's paths are not compressed. */
export const isStructurePack = (bytes: Uint8Array): boolean => isZip(bytes) && asBuffer(bytes).includes('.mcstructure');

/** The game ignores bytes after a gzip stream, which Node takes for a second, damaged one. */
function gunzip(bytes: Uint8Array): Buffer {
  try {
    return gunzipSync(bytes, LIMITS);
  } catch (error) {
    if (error instanceof RangeError) throw error;
    const start = (bytes[3] ?? 0) & GZIP.hasName ? bytes.indexOf(0, GZIP.headerBytes) + 1 : GZIP.headerBytes;
    const inflated = inflateRawSync(bytes.subarray(start), { ...LIMITS, info: true });
    const { engine } = z.object({ engine: z.object({ bytesWritten: z.int() }) }).parse(inflated);
    return gunzipSync(bytes.subarray(0, start + engine.bytesWritten + GZIP.trailerBytes), LIMITS);
  }
}

function unpacking<Result>(source: string, unpack: () => Result): Result {
  try {
    return unpack();
  } catch (error) {
    if (error instanceof RangeError)
      throw refusal('file.inflatesTooFar', { source, max: MAX_INFLATED_BYTES / MEBIBYTE });
    throw refusal('file.damaged', { source });
  }
}

/** A file's bytes, inflated if it is a gzip. */
export const inflate = ({ name, bytes }: Upload): Buffer =>
  unpacking(name, () => (isGzip(bytes) ? gunzip(bytes) : asBuffer(bytes)));

/** The structures in a pack, by the names that the game gives them. */
export function structuresIn({ name: source, bytes }: Upload): Map<string, Buffer> {
  const files = unpacking(source, () => unzipWithin(MAX_INFLATED_BYTES)(bytes, isStructure, RangeError));
  const nameOf = (path: string): string => path.replace(/^.*structures[/\\]|\.mcstructure$/gi, '');
  const paths = Object.keys(files);
  const isUnique = new Set(paths.map(nameOf)).size === paths.length;
  return new Map(Object.entries(files).map(([path, file]) => [isUnique ? nameOf(path) : path, asBuffer(file)]));
}
