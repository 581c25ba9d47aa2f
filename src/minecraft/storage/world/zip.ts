import { posix } from 'node:path';
import { groupBy } from '../../../lib/collections.js';
import { type Message, message } from '../../../text/message.js';
import { refusal } from '../../../text/user-error.js';
import type { Archive } from '../../packs/archive.js';

/** macOS adds a file that starts with a dot for each real one. */
const REGION = /(^|\/)[^./][^/]*\.mca$/i;
const NOT_TERRAIN = /(^|\/)(entities|poi)\/[^/]*$/;
/** Data packs and mods add dimensions of their own. */
const OTHER_DIMENSION = /(^|\/)((DIM-?\d+|the_nether|the_end)\/|dimensions\/(?!minecraft\/overworld\/))/;
const BEDROCK = /(^|\/)(levelname\.txt|db\/CURRENT)$|\.ldb$/;

/** The region files of one dimension. Several dimensions cannot make one place, since their coordinates overlap. */
export function terrainIn({ name: source, paths }: Archive): { terrain: string[]; notes: Message[] } {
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
