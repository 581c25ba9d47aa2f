import { unzipSync } from 'fflate';

export const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3;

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
