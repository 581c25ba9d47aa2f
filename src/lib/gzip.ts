export const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

/** What a gzip says that it unpacks to, in its last four bytes. Nothing checks that it is true. */
export const statedSize = (gzip: Uint8Array): number =>
  gzip.slice(-4).reduceRight((size, byte) => size * 256 + byte, 0);
