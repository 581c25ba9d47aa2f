import type { Context } from '../../src/bot/context.js';
import type { Part } from '../../src/minecraft/input/part.js';
import type { Census } from '../../src/minecraft/input/schematic/census.js';
import type { Placed } from '../../src/minecraft/project/events.js';
import type { ItemCount } from '../../src/minecraft/recipe.js';
import { lastEntry } from '../../src/store/ledger.js';
import type { OpenProject } from './open.js';

/** The whole schematic that the project has, if it was given one. */
export async function schematicOf({ store }: Context, open: OpenProject): Promise<Census | undefined> {
  const number = open.project.state.schematicIn;
  const entry = number === undefined ? undefined : await lastEntry(store, open, { number });
  return (entry?.kind === 'changed' && entry.census) || undefined;
}

/** All the blocks of that schematic, whichever part is planned. */
export async function blocksOfSchematic(context: Context, open: OpenProject): Promise<ItemCount[]> {
  const census = await schematicOf(context, open);
  if (!census) return [];
  const { blocksIn } = await import('../../src/minecraft/input/schematic-list.js');
  return blocksIn(census, {}, open.game.names);
}

/** The blocks of the built layers, as far as they are in the part that is planned. */
export async function placedIn(
  { game }: OpenProject,
  census: Census,
  { region, layers: [from, to] = [1, census.height] }: Part,
  layers: NonNullable<Part['layers']>,
  times: number,
): Promise<Placed> {
  const { blocksIn } = await import('../../src/minecraft/input/schematic-list.js');
  const blocks = blocksIn(census, { region, layers: [Math.max(from, layers[0]), Math.min(to, layers[1])] }, game.names);
  return { layers, rows: blocks.map(({ item, count }) => ({ item, count: count * times })) };
}
