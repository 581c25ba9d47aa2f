import { posix } from 'node:path';
import { groupBy } from '../../../lib/collections.js';
import { type Message, message } from '../../../text/message.js';
import { refusal } from '../../../text/user-error.js';
import type { Archive } from '../../packs/archive.js';
import type { Area } from '../area.js';
import { mayReach, type RegionFile, regionInMemory } from './region.js';

const MAX_REGIONS = 100;

/** macOS adds a file that starts with a dot for each real one. */
const REGION = /(^|\/)[^./][^/]*\.mca$/i;
const NOT_TERRAIN = /(^|\/)(entities|poi)\/[^/]*$/;
/** Data packs and mods add dimensions of their own. */
const OTHER_DIMENSION = /(^|\/)((DIM-?\d+|the_nether|the_end)\/|dimensions\/(?!minecraft\/overworld\/))/;
const BEDROCK = /(^|\/)(levelname\.txt|db\/CURRENT)$|\.ldb$/;

export interface Regions {
  readonly names: readonly string[];
  readonly files: Iterable<RegionFile>;
  readonly notes: readonly Message[];
}

/** The region files of one dimension. Several dimensions cannot make one place, since their coordinates overlap. */
function terrainIn({ name: source, paths }: Archive): { terrain: string[]; notes: Message[] } {
  const all = paths.filter((path) => REGION.test(path));
  const withChests = all.filter((path) => !NOT_TERRAIN.test(path));
  const folders = [...groupBy(withChests, posix.dirname).values()];
  if (folders.length === 0) {
    if (paths.some((path) => BEDROCK.test(path))) throw refusal('storage.error.bedrock', { source });
    throw refusal(all.length > 0 ? 'storage.error.notTerrain' : 'storage.error.unknownFile', { source });
  }
  const [terrain, another] = folders.filter(([path = '']) => folders.length === 1 || !OTHER_DIMENSION.test(path));
  if (!terrain || another) throw refusal('storage.error.severalFolders', { source });
  return { terrain, notes: folders.length > 1 ? [message('storage.note.overworld')] : [] };
}

/** The region files in a zip that the area reaches into. Each is unpacked when its turn comes, and is not kept. */
export function regionsIn(zip: Archive, area: Area | undefined): Regions {
  const { terrain, notes } = terrainIn(zip);
  const wanted = terrain.filter((path) => mayReach(area, posix.basename(path)));
  if (wanted.length > MAX_REGIONS)
    throw refusal('storage.error.tooManyRegions', { source: zip.name, max: MAX_REGIONS });
  const read = (path: string): Uint8Array | undefined => zip.read([path]).get(path);

  function* files(): Generator<RegionFile> {
    for (const path of wanted) {
      const upload = { name: posix.basename(path), bytes: read(path) ?? new Uint8Array() };
      yield regionInMemory(upload, (name) => read(posix.join(posix.dirname(path), name)));
    }
  }
  return { names: terrain.map((path) => posix.basename(path)), files: files(), notes };
}
