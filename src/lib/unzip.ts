import { unzipSync } from 'fflate';

export const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3;

export const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

/** What a gzip says that it unpacks to, in its last four bytes. Nothing checks that it is true. */
export const statedSize = (gzip: Uint8Array): number =>
  gzip.slice(-4).reduceRight((size, byte) => size * 256 + byte, 0);

type Unzip = (
  bytes: Uint8Array,
  isWanted: (path: string) => boolean,
  tooLarge: () => Error,
) => Record<string, Uint8Array>;

/** Unpacks the wanted files of zips, by path. All calls draw on one allowance, which is checked before each file. */
export function unzipWithin(maxBytes: number): Unzip {
  let inflated = 0;
  return (bytes, isWanted, tooLarge) =>
    unzipSync(bytes, {
      filter({ name, size, originalSize }) {
        if (!isWanted(name)) return false;
        inflated += Math.max(size, originalSize);
        if (inflated > maxBytes) throw tooLarge();
        return true;
      },
    });
}
