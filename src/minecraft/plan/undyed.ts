import { once } from '../../lib/collections.js';
import { type ListRow, type MaterialList, withMore } from '../input/material-list.js';
import type { Outline } from './outline.js';

/** Stock with "wool" read as white, if the plan dyes white wool. Taken as red, it would strike off dye that nobody has. */
export function withUndyed(stock: MaterialList, outline: () => Outline): MaterialList {
  const nodes = once(() => outline().nodes);
  const isToBeDyed = ({ item, anyOf }: ListRow): boolean =>
    anyOf !== undefined && nodes().some((node) => node.item === item && anyOf.includes(node.parent?.item ?? ''));
  const others = stock.rows.filter((row) => !isToBeDyed(row));
  const rows = stock.rows.filter(isToBeDyed).reduce((all, { item, count }) => withMore(all, item, count), others);
  return { ...stock, rows };
}
