import { gunzipSync, inflateSync } from 'node:zlib';
import { uncompressSync } from 'lz4-napi';
import { MEBIBYTE } from '../../../lib/units.js';
import { check } from '../../input/schematic/nbt.js';

/** Room for a thousand chests of full shulker boxes. Terrain takes some 50 KiB. */
export const MAX_CHUNK_BYTES = 64 * MEBIBYTE;

const ZLIB_OPTIONS = { maxOutputLength: MAX_CHUNK_BYTES, chunkSize: MEBIBYTE / 8 };

/** lz4-java puts this before each block: `LZ4Block`, a method, the packed and the unpacked size, and a checksum. */
const LZ4_HEADER = { method: 8, packedSize: 9, size: 13, checksum: 17, end: 21 };
const LZ4_STORED = 1;

function unpackLz4(data: Buffer): Buffer {
  const blocks: Buffer[] = [];
  for (let rest = data, total = 0; ; ) {
    check(rest.length >= LZ4_HEADER.end && rest.toString('latin1', 0, LZ4_HEADER.method) === 'LZ4Block');
    const size = rest.subarray(LZ4_HEADER.size, LZ4_HEADER.checksum);
    // An empty block ends the stream.
    if (size.readUInt32LE() === 0) return Buffer.concat(blocks);
    total += size.readUInt32LE();
    if (total > MAX_CHUNK_BYTES) throw new RangeError('The chunk is too large');
    const end = LZ4_HEADER.end + rest.readUInt32LE(LZ4_HEADER.packedSize);
    const packed = rest.subarray(LZ4_HEADER.end, end);
    const isStored = rest.readUInt8(LZ4_HEADER.method) >> 4 === LZ4_STORED;
    blocks.push(isStored ? packed : uncompressSync(Buffer.concat([size, packed])));
    rest = rest.subarray(end);
  }
}

/** By a chunk's compression byte. Each throws a `RangeError` past the limit, and some other error if the data is bad. */
export const unpackers = new Map<number, (data: Buffer) => Buffer>([
  [1, (data) => gunzipSync(data, ZLIB_OPTIONS)],
  [2, (data) => inflateSync(data, ZLIB_OPTIONS)],
  [3, (data) => data],
  [4, unpackLz4],
]);
