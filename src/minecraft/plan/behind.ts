import { getOrCompute } from '../../lib/collections.js';
import type { ItemCount } from '../recipe.js';
import type { Tree } from './tree.js';

/**
 * The items that a line of the shopping list goes into, at any level, each with how much of the line it accounts for.
 * The most comes first, and among equals the one that is nearest to the line.
 */
export function itemsBehind({ nodes }: Tree, line: string): ItemCount[] {
  const found = new Map<string, ItemCount & { distance: number }>();
  for (const leaf of nodes) {
    if (leaf.item !== line || leaf.craft || leaf.open === 0) continue;
    for (let above = leaf.parent; above; above = above.parent) {
      const { item, depth } = above;
      // A template goes into its own copies.
      if (item === line) continue;
      getOrCompute(found, item, () => ({ item, count: 0, distance: leaf.depth - depth })).count += leaf.open;
    }
  }
  return [...found.values()].sort((a, b) => b.count - a.count || a.distance - b.distance);
}
