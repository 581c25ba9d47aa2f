import { type ListRow, type MaterialList, withMore } from '../input/material-list.js';
import type { Outline } from './outline.js';

/** Whether a row is "wool" in a plan that dyes white wool. Taken as red, it would strike off dye that nobody has. */
export const isToBeDyed = ({ item, anyOf = [] }: ListRow, { nodes }: Outline): boolean =>
  nodes.some((node) => node.item === item && anyOf.includes(node.parent?.item ?? ''));

/** Stock with such rows read as white. The outline is drawn up only if there may be one. */
export function withUndyed(stock: MaterialList, outlineOfPlan: () => Outline): MaterialList {
  if (!stock.rows.some(({ anyOf }) => anyOf)) return stock;
  const outline = outlineOfPlan();
  const undyed = stock.rows.filter((row) => isToBeDyed(row, outline));
  const others = stock.rows.filter((row) => !undyed.includes(row));
  return { ...stock, rows: undyed.reduce((rows, { item, count }) => withMore(rows, item, count), others) };
}
