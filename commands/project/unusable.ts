import { servingAny } from '../../src/minecraft/enchant/in-plans.js';
import type { ListRow } from '../../src/minecraft/input/material-list.js';
import { blocksIn } from '../../src/minecraft/input/schematic-list.js';
import { usableItems } from '../../src/minecraft/plan/stock/usable.js';
import { havingWords } from '../../src/minecraft/project/lines.js';
import { Tally } from '../../src/minecraft/tally.js';
import { type Message, message } from '../../src/text/message.js';
import type { OpenProject } from './open.js';
import { schematicOf } from './schematic.js';

/** The rows that the build could never use. Those of which it has enough, or that only other layers need, are not among them. */
export async function unusableOf(open: OpenProject, rows: readonly ListRow[]): Promise<ListRow[]> {
  const { nodes, stock } = open.project.remaining;
  const notIn = (items: { has(item: string): boolean }) =>
    rows.filter((row) => {
      const { item, anyOf = [item] } = servingAny(row, nodes.keys());
      return !anyOf.some((one) => items.has(one) || one === stock.plan.fuel);
    });
  if (notIn(nodes).length === 0) return [];
  const census = await schematicOf(open);
  const others = census ? blocksIn(census, {}, open.game.names) : [];
  const targets = new Tally([...stock.plan.targets, ...others]).counts();
  return notIn(usableItems(stock.book, { ...stock.plan, targets }));
}

/** "Clay" and "melon" are the names of blocks, but were more likely meant for the list's Clay Ball or Melon Slice. */
export function noUseFor({ project, game: { names } }: OpenProject, row: ListRow): Message {
  const item = names.nameOf(row.item);
  const near = project.remaining.lines().counts().find(havingWords(names, item));
  return near
    ? message('project.error.noUseNear', { item, near: names.nameOf(near.item) })
    : message('project.error.noUse', { item });
}
