import type { Part } from '../../src/minecraft/input/part.js';
import type { Census } from '../../src/minecraft/input/schematic/census.js';
import { blocksIn } from '../../src/minecraft/input/schematic-list.js';
import type { Placed } from '../../src/minecraft/project/events.js';
import { lastEntry } from '../../src/store/ledger.js';
import type { OpenProject } from './open.js';

/** The whole schematic that the project has, if it was given one. */
export async function schematicOf(open: OpenProject): Promise<Census | undefined> {
  const number = open.project.state.schematicIn;
  const entry = number === undefined ? undefined : await lastEntry(open.context.store, open, { number });
  return (entry?.kind === 'changed' && entry.census) || undefined;
}

/** The blocks of the built layers, as far as they are in the part that is planned. */
export function placedIn(
  { game }: OpenProject,
  census: Census,
  { region, layers: [from, to] = [1, census.height] }: Part,
  layers: NonNullable<Part['layers']>,
  times: number,
): Placed {
  const blocks = blocksIn(census, { region, layers: [Math.max(from, layers[0]), Math.min(to, layers[1])] }, game.names);
  return { layers, rows: blocks.map(({ item, count }) => ({ item, count: count * times })) };
}
