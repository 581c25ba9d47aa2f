import { getOrCompute } from '../../src/lib/collections.js';
import { regionNames } from '../../src/minecraft/input/part.js';
import type { Census } from '../../src/minecraft/input/schematic/census.js';
import { blocksIn } from '../../src/minecraft/input/schematic-list.js';
import type { Changed, Entry, Mark } from '../../src/minecraft/project/events.js';
import { within, without } from '../../src/minecraft/project/holdings.js';
import { coveredBy, hasMovedOn, marksOf } from '../../src/minecraft/project/marks.js';
import type { ItemCount } from '../../src/minecraft/recipe.js';
import { Tally } from '../../src/minecraft/tally.js';
import { lastEntry } from '../../src/store/ledger.js';
import type { OpenProject } from './open.js';

/** By entry. One update or count asks for the same schematic several times, and it may be large. */
const loaded = new WeakMap<OpenProject, Map<number, Promise<Entry | undefined>>>();

/** The whole schematic that the project has, if it was given one, or that an earlier entry holds. */
export async function schematicOf(
  open: OpenProject,
  number = open.project.state.schematicIn,
): Promise<Census | undefined> {
  if (number === undefined) return undefined;
  const entries = getOrCompute(loaded, open, () => new Map<number, Promise<Entry | undefined>>());
  const entry = await getOrCompute(entries, number, () => lastEntry(open.context.store, open, { number }));
  return (entry?.kind === 'changed' && entry.census) || undefined;
}

/** The blocks of a build that stand already: what it has in each mark's layers, as far as that was there to be marked. */
export async function placedBy(
  open: OpenProject,
  marks: readonly Mark[],
  build: Pick<Changed, 'plan' | 'part' | 'census'> = open.project.state,
): Promise<ItemCount[]> {
  const { part = open.project.state.part, plan } = build;
  const placed: ItemCount[] = [];
  for (const mark of marks) {
    const blocksOf = (census: Census | undefined, times: number): ItemCount[] =>
      (census ? blocksIn(coveredBy(census, mark, marks), part, open.game.names) : []).map(({ item, count }) => ({
        item,
        count: count * times,
      }));
    const wanted = blocksOf(build.census ?? (await schematicOf(open)), plan.times);
    placed.push(...within(wanted, blocksOf(await schematicOf(open, mark.schematicIn), mark.times)));
  }
  return new Tally(placed).counts();
}

type Build = Omit<Changed, 'kind' | 'placed'>;

/** In a new file, a region's mark needs its region. To one region, the whole of a file that shared none was another building. */
async function marksKept(open: OpenProject, { census, part }: Build): Promise<Mark[]> {
  const marks = census === null ? [] : marksOf(open.project.state);
  if (!census) return marks;
  const regions = regionNames(census);
  const kept: Mark[] = [];
  for (const mark of marks) {
    const own = mark.region ? [mark.region] : regionNames((await schematicOf(open, mark.schematicIn)) ?? census);
    if ((mark.region ?? part?.region) === undefined || own.some((region) => regions.includes(region))) kept.push(mark);
  }
  return kept;
}

/** A change of the build, with what stays placed. It places nothing. */
export async function changeTo(open: OpenProject, build: Build): Promise<Changed> {
  const { state } = open.project;
  const marks = await marksKept(open, build);
  // Blocks with no mark, such as those of a Missing column, count only until the part moves on.
  const isLeft = hasMovedOn(state.part, build.part ?? state.part);
  const loose = isLeft ? [] : without(state.placed.rows, await placedBy(open, marks));
  const rows = new Tally([...(await placedBy(open, marks, build)), ...loose]).counts();
  return { kind: 'changed', ...build, placed: { rows, marks, begun: state.placed.begun } };
}
