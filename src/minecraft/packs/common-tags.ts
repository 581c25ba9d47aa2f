import { z } from 'zod';
import { oddTags, tagFolders } from '../../../data/minecraft/tag-names.js';
import { groupBy, once } from '../../lib/collections.js';
import { readData } from '../books/data-file.js';
import { javaItems } from '../books/java.js';
import { createPatterns } from '../books/patterns.js';
import { newestVersion, oldestVersion } from '../books/versions.js';
import { readTagLines } from './base-pack.js';
import type { ItemTag } from './pack.js';

/*
 * Mods share tags such as `c:ingots/iron`. The mod loader puts the game's own items in them, and its jar is seldom
 * among the mods, so they are supplied here.
 */

const dataSchema = z.strictObject({
  /** As in packs.json, without the namespace. `a/b` is part of `a`. */
  tags: z.array(z.string()),
  /** The materials that `{each}` stands for. */
  each: z.array(z.string()),
  /** What Forge calls a group of tags, where that is not NeoForge's name. */
  forgeNames: z.record(z.string(), z.string()),
});

const parentOf = (id: string): string | undefined => /^(.*)\/[^/]*$/.exec(id)?.[1];

/** The loaders' tag files, under `c:` and `forge:`. Saved plans depend on them: a change needs a new `PACK_REVISION`. */
export const loaderTags = once((): readonly ItemTag[] => {
  const { tags, each, forgeNames } = readData('common-tags', dataSchema);
  const { spell } = createPatterns(() => true);
  const items = new Map([...javaItems(newestVersion), ...javaItems(oldestVersion)]);
  const lines = tags.flatMap((line) => (/^\S*\{/.test(line) ? spell(line, each) : line));
  const own = readTagLines(
    lines.map((line) => `c:${line}`),
    items,
    each,
  );
  const parents = [...groupBy(own, ({ id }) => parentOf(id))].flatMap(([id, children]) => {
    const values = children.map((child) => ({ id: `#${child.id}`, required: false }));
    return id ? [{ id, replace: false, values, remove: [] }] : [];
  });

  const forgeId = (id: string): string =>
    id.replace(/c:(\w+)/, (_, group: string) => `forge:${forgeNames[group] ?? group}`);
  return [...own, ...parents].flatMap((tag) => [
    tag,
    { ...tag, id: forgeId(tag.id), values: tag.values.map((value) => ({ ...value, id: forgeId(value.id) })) },
  ]);
});

/** The game's items that a shared tag's name implies: for Fabric's old `c:iron_ingots`, and for packs of revision 1. */
export function itemsImpliedBy(tag: string, exists: (item: string) => boolean): string[] {
  const path = /^(?:c|forge):(.*)/.exec(tag)?.[1];
  if (!path) return [];
  const [folder = '', ...rest] = path.split('/');
  const singular = folder.replace(/s$/, '');
  const forms = rest.length > 0 ? (tagFolders.get(folder) ?? [`*_${singular}`]) : [singular, folder];
  const odd = oddTags.get(path);
  const items = (odd ? [odd] : forms.map((form) => form.replace('*', rest.join('/')))).filter(exists);
  // An ore has several blocks. Elsewhere the first form wins: glowstone dust, not glowstone.
  return folder === 'ores' ? items : items.slice(0, 1);
}
