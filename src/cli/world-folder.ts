import { closeSync, existsSync, fstatSync, openSync, readdirSync, readFileSync, readSync, statSync } from 'node:fs';
import { join, normalize } from 'node:path';
import { regionFolders } from '../../data/minecraft/world-folders.js';
import { StartupError } from '../lib/startup-error.js';
import type { Area } from '../minecraft/storage/area.js';
import type { Findings } from '../minecraft/storage/findings.js';
import { chunksOf, mayReach, missingRegion, type RegionFile, readChunk } from '../minecraft/storage/world/region.js';
import { refusal } from '../text/user-error.js';

const REGION = /^r\.-?\d+\.-?\d+\.mca$/;

/** A file that is being copied lacks chunks for a while. One that stays away this long has been deleted. */
const GONE_AFTER_MS = 60_000;

export function regionFolder(world: string, dimension: string): string {
  const layouts = new Map(Object.entries(regionFolders)).get(dimension);
  if (!layouts) throw new StartupError(`--dimension is overworld, nether or end, and not “${dimension}”.`);
  const found = layouts.map((layout) => normalize(world + layout)).find(existsSync);
  if (found) return found;
  if (existsSync(join(world, 'db'))) throw refusal('storage.error.bedrock', { source: world });
  throw new StartupError(`${world} has no region files of the ${dimension}: give the folder that holds level.dat.`);
}

const regionsIn = (folder: string, area: Area): string[] =>
  readdirSync(folder).filter((name) => REGION.test(name) && mayReach(area, name));

/** A region file that the area reaches into, and that is missing or empty. */
export function lackingRegion(folder: string, area: Area): string | undefined {
  const filled = regionsIn(folder, area).filter((name) => statSync(join(folder, name)).size > 0);
  return missingRegion(area, filled, []);
}

/** When the game last wrote to a region file of the area. */
export const lastSaved = (folder: string, area: Area): number =>
  Math.max(...regionsIn(folder, area).map((name) => statSync(join(folder, name)).mtimeMs));

function regionOnDisk(folder: string, name: string, descriptor: number): RegionFile {
  return {
    name,
    read(offset, length) {
      const bytes = Buffer.allocUnsafe(length);
      return bytes.subarray(0, readSync(descriptor, bytes, 0, length, offset));
    },
    readBeside: (other) => (existsSync(join(folder, other)) ? readFileSync(join(folder, other)) : undefined),
  };
}

type OnProgress = (name: string, chunks: number, done: number, total: number) => void;

/**
 * Makes a function that gives what each chunk of the area holds now. It unpacks only the chunks that were saved since
 * its last call, and gives the same objects for the others. It throws if a chunk is not whole, and can be called again.
 */
export function createScanner(folder: string, area: Area): (onProgress?: OnProgress) => Findings[] {
  const known = new Map<string, { save: string; found: Findings; goneAt?: number }>();

  function scanFile(file: RegionFile, modifiedAt: number): number {
    const chunks = chunksOf(file, area);
    for (const chunk of chunks) {
      const key = `${chunk.x} ${chunk.z}`;
      // The time is in whole seconds, but the game also moves a chunk to other sectors at each save.
      const save = `${chunk.offset} ${chunk.savedAt || modifiedAt}`;
      const last = known.get(key);
      known.set(key, { save, found: last?.save === save ? last.found : readChunk(file, chunk, area) });
    }
    return chunks.length;
  }

  return (onProgress) => {
    const [now, before] = [Date.now(), [...known.values()]];
    const names = regionsIn(folder, area);
    for (const [at, name] of names.entries()) {
      const descriptor = openSync(join(folder, name), 'r');
      try {
        const chunks = scanFile(regionOnDisk(folder, name, descriptor), fstatSync(descriptor).mtimeMs);
        onProgress?.(name, chunks, at + 1, names.length);
      } finally {
        closeSync(descriptor);
      }
    }
    // The entries of the chunks that are still there have been replaced.
    for (const entry of before) entry.goneAt ??= now;
    return [...known.values()].filter(({ goneAt = now }) => now - goneAt < GONE_AFTER_MS).map(({ found }) => found);
  };
}
