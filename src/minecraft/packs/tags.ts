import { groupBy } from '../../lib/collections.js';
import type { KnownItems } from './known-items.js';
import { MAX_NESTING } from './limits.js';
import type { ItemTag } from './pack.js';

/** A tag's items. Nothing if it is not defined, holds itself, or requires something that is missing. */
export type ItemsOfTag = (id: string) => string[] | undefined;

/**
 * `files` are in the order of their packs. An optional value counts only if it is known to exist.
 * `implied` gives the items that a tag holds before its first file.
 */
export function resolveTags(
  files: readonly ItemTag[],
  { exists, mayExist }: Pick<KnownItems, 'exists' | 'mayExist'>,
  implied: (id: string) => string[] = () => [],
): ItemsOfTag {
  const filesOf = groupBy(files, ({ id }) => id);
  const resolved = new Map<string, string[] | undefined>();

  function itemsOf(value: string, required: boolean, depth: number): string[] | undefined {
    if (value.startsWith('#')) return resolve(value.slice(1), depth + 1);
    return (required ? mayExist(value) : exists(value)) ? [value] : undefined;
  }

  function merge(id: string, depth: number): string[] | undefined {
    const all = filesOf.get(id) ?? [];
    const replacing = all.findLastIndex(({ replace }) => replace);
    const items = new Set(replacing < 0 ? implied(id) : []);
    if (all.length === 0 && items.size === 0) return undefined;
    for (const { values, remove } of all.slice(Math.max(replacing, 0))) {
      for (const value of values) {
        const found = itemsOf(value.id, value.required, depth);
        if (!found && value.required) return undefined;
        for (const item of found ?? []) items.add(item);
      }
      for (const item of remove.flatMap((value) => itemsOf(value, false, depth) ?? [])) items.delete(item);
    }
    return [...items];
  }

  function resolve(id: string, depth: number): string[] | undefined {
    if (!resolved.has(id) && depth <= MAX_NESTING) {
      // Marked first, so that a tag which comes back to itself finds nothing.
      resolved.set(id, undefined);
      resolved.set(id, merge(id, depth));
    }
    return resolved.get(id);
  }

  return (id) => resolve(id, 0);
}
