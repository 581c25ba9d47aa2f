import type { Part } from '../../src/minecraft/input/part.js';
import type { Census } from '../../src/minecraft/input/schematic/census.js';
import { blocksIn } from '../../src/minecraft/input/schematic-list.js';
import type { Changed, Placed } from '../../src/minecraft/project/events.js';
import { within, without } from '../../src/minecraft/project/holdings.js';
import { hasMovedOn } from '../../src/minecraft/project/snapshot.js';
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

/**
 * A change of the build, with what stays placed. It places nothing: layers stay built only if all that the new build has
 * in them stands already, which is not so for another copy, region or schematic.
 */
export async function changeTo(open: OpenProject, build: Omit<Changed, 'kind' | 'placed'>): Promise<Changed> {
  const { plan, part: earlier, placed } = open.project.state;
  const { part = earlier } = build;
  const keeping = (placed: Placed): Changed => ({ kind: 'changed', ...build, placed });
  const old = placed.layers && (await schematicOf(open));
  const census = build.census === undefined ? old : build.census;
  // Blocks that a Missing column took off have no layers, so they count only until the part moves on.
  if (!placed.layers || !old || !census) {
    return keeping({ rows: hasMovedOn(earlier, part) ? [] : placed.rows, begun: placed.begun });
  }
  const region = earlier.region ?? part.region;
  if ((part.region ?? region) !== region) return keeping({ rows: [] });
  const wanted = placedIn(open, census, part, placed.layers, build.plan.times);
  const { rows } = placedIn(open, old, { ...part, region }, placed.layers, plan.times);
  const isBuilt = without(wanted.rows, rows).length === 0;
  return keeping(isBuilt ? wanted : { rows: within(wanted.rows, rows), begun: placed.layers });
}
