import { MEBIBYTE } from '../../lib/units.js';
import { unzipWithin } from '../../lib/unzip.js';
import { refusal, UserError } from '../../text/user-error.js';
import type { PackLimits } from './limits.js';

/** A zip or a folder. */
export interface Archive {
  readonly name: string;
  readonly paths: readonly string[];
  read(paths: readonly string[]): Map<string, Uint8Array>;
}

export type OpenZip = (name: string, bytes: Uint8Array) => Archive;

/** Windows writes backslashes, and some tools start each path with `./`. */
const tidy = (path: string): string => path.replaceAll('\\', '/').replace(/^\.?\//, '');

/** All the zips that it opens draw on one allowance, which is checked before anything is unpacked. */
export function zipOpener(limits: PackLimits): OpenZip {
  let entries = 0;
  const unzip = unzipWithin(limits.inflatedBytes);

  return (source, bytes) => {
    const tooLarge = () => refusal('pack.inflatesTooFar', { source, max: limits.inflatedBytes / MEBIBYTE });
    function unpack(isWanted: (path: string) => boolean): Map<string, Uint8Array> {
      try {
        const files = Object.entries(unzip(bytes, (path) => isWanted(tidy(path)), tooLarge));
        return new Map(files.map(([path, content]) => [tidy(path), content]));
      } catch (error) {
        throw error instanceof UserError ? error : refusal('pack.notZip', { source });
      }
    }

    const paths: string[] = [];
    unpack((path) => {
      if (++entries > limits.entries) throw refusal('pack.tooManyEntries', { source, max: limits.entries });
      paths.push(path);
      return false;
    });

    function read(chosen: readonly string[]): Map<string, Uint8Array> {
      const wanted = new Set(chosen);
      return unpack((path) => wanted.has(path));
    }
    return { name: source, paths, read };
  };
}
