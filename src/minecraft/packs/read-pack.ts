import { z } from 'zod';
import { groupBy } from '../../lib/collections.js';
import type { Archive } from './archive.js';
import { isId, isModded, shortId } from './ids.js';
import { faultIn, readJson } from './json.js';
import { languageOfPath, readLanguage } from './languages.js';
import { readPlacingItems } from './loot.js';
import { ENGLISH, EVERY_FORMAT, type Layer, PACK_REVISION, type Pack } from './pack.js';
import { readRecipe, readTag } from './read-data.js';
import { META_FILES, type Overlay, readMeta } from './read-meta.js';

const DATA_FILE = /^data\/([^/]+)\/(recipe|tags\/item)(s?)\/((?:.*\/)?[^./][^/]*)\.json$/;
const MOD_BLOCK_LOOT = /^data\/(?!minecraft\/)([^/]+)\/loot_tables?\/blocks\/(.+)\.json$/;
const MODEL_FILE = /^assets\/([^/]+)\/(?:items|models\/item)\/([^/]+)\.json$/;
/** Shows a mod, even one whose id cannot be read. */
const MOD_FILE = /^(?:META-INF\/|\w+\.mod\.json$)/;
/** The data format from which `recipes` and `tags/items` lost their s. */
const SINGULAR_SINCE = 45;

/** The part of an archive that is inside one folder. */
export const within = (archive: Archive, folder: string): Archive => ({
  name: archive.name,
  paths: archive.paths.filter((path) => path.startsWith(folder)).map((path) => path.slice(folder.length)),
  read(paths) {
    const files = paths.length > 0 ? archive.read(paths.map((path) => folder + path)) : [];
    return new Map([...files].map(([path, bytes]) => [path.slice(folder.length), bytes]));
  },
});

function readLayer(files: readonly [string, Uint8Array][], { folder, formats, when }: Overlay): Layer {
  const layer: Layer = { formats, when, entries: [], tags: [], broken: [] };
  for (const [path, bytes] of files) {
    const [, namespace, kind, , name] = DATA_FILE.exec(path) ?? [];
    const id = shortId(`${namespace}:${name}`);
    const json = readJson(bytes);
    if (kind === 'recipe') {
      const misnamed = { id, skip: { reason: 'name', detail: folder + path } } as const;
      layer.entries.push(isId(id) ? readRecipe(id, folder + path, json) : misnamed);
    } else {
      const tag = readTag(id, json);
      if (tag instanceof z.ZodError) layer.broken.push(faultIn(folder + path, tag));
      else layer.tags.push(tag);
    }
  }
  return layer;
}

const folderOf = (path: string): string => DATA_FILE.exec(path)?.slice(2, 4).join('') ?? '';

/** Either spelling of a folder is read. Where a pack has both, in any overlay, each is for the versions that spell it so. */
function readLayers(archive: Archive, overlays: readonly Overlay[]): Layer[] {
  const groups = overlays.flatMap((overlay) => {
    const inside = within(archive, overlay.folder);
    const files = [...inside.read(inside.paths.filter(folderOf))].sort(([a], [b]) => (a < b ? -1 : 1));
    return [...groupBy(files, ([path]) => folderOf(path))].map(([folder, group]) => ({ overlay, folder, group }));
  });
  const folders = new Set(groups.map(({ folder }) => folder));
  return groups.map(({ overlay, folder, group }) => {
    let [min, max] = overlay.formats;
    if (folders.has(`${folder}s`)) min = Math.max(min, SINGULAR_SINCE);
    if (folders.has(folder.slice(0, -1))) max = Math.min(max, SINGULAR_SINCE - 1);
    return readLayer(group, { ...overlay, formats: [min, max] });
  });
}

function readBlocks(archive: Archive): Pack['blocks'] {
  const tables = archive.read(archive.paths.filter((path) => MOD_BLOCK_LOOT.test(path)));
  return [...tables].flatMap(([path, bytes]): Pack['blocks'] => {
    const block = path.replace(MOD_BLOCK_LOOT, '$1:$2');
    const items = readPlacingItems(block, readJson(bytes));
    return items.length > 0 ? [[block, items]] : [];
  });
}

function readAssets(
  archive: Archive,
  placedByOthers: ReadonlySet<string>,
): Pick<Pack, 'languages' | 'items' | 'broken'> {
  const files = [...archive.read(archive.paths.filter(languageOfPath))].map(([path, bytes]) => ({
    path,
    code: languageOfPath(path) ?? '',
    file: readLanguage(bytes),
  }));
  const models = new Set(archive.paths.flatMap((path) => MODEL_FILE.exec(path)?.slice(1).join(':') ?? []).map(shortId));
  const english = files.flatMap(({ code, file }) => (code === ENGLISH && file ? [file] : []));
  // A block is an item too if it has an item's model. Where there are no models, its loot table has to tell.
  const blocks = english.flatMap(({ names }) => names.map(([id]) => id));
  const items = blocks.filter((id) => (models.size > 0 ? models.has(id) : isModded(id) && !placedByOthers.has(id)));
  return {
    languages: files.flatMap(({ code, file }) => (file?.names.length ? [{ code, names: file.names }] : [])),
    items: [...new Set([...english.flatMap((file) => file.items), ...items])],
    broken: files.filter(({ file }) => !file).map(({ path }) => path),
  };
}

/** The one pack, mod or game at the top of an archive. */
export function readPack(archive: Archive): Pack {
  const { overlays, ...meta } = readMeta(archive.read(META_FILES));
  const blocks = readBlocks(archive);
  const assets = readAssets(archive, new Set(blocks.map(([id]) => id)));
  const isDataPack = archive.paths.includes('pack.mcmeta') && !archive.paths.some((path) => MOD_FILE.test(path));
  const main: Overlay = { folder: '', formats: EVERY_FORMAT, when: undefined };
  return {
    source: archive.name,
    revision: PACK_REVISION,
    ...meta,
    ...assets,
    // A data pack can add no items: its language file names what its recipes make from the game's.
    items: isDataPack ? assets.items.filter((id) => !isModded(id)) : assets.items,
    blocks,
    layers: readLayers(archive, [main, ...overlays]),
    broken: [...meta.broken, ...assets.broken],
  };
}
