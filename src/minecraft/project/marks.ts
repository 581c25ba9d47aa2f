import { groupBy } from '../../lib/collections.js';
import { hasLayer, isInside, type Layers, type Part, sharesRegion, spanOf } from '../input/part.js';
import type { Census } from '../input/schematic/census.js';
import type { Mark } from './events.js';
import type { Snapshot } from './snapshot.js';

export type Marked = Pick<Snapshot, 'plan' | 'part' | 'placed' | 'schematicIn'>;

export function marksOf({ plan: { times }, part: { region }, placed, schematicIn }: Marked): Mark[] {
  const { marks = [], layers } = placed;
  return layers && schematicIn !== undefined ? [{ region, layers, times, schematicIn }] : marks;
}

const NO_LAYERS: Layers = [0, 0];
const ALL_LAYERS: Layers = [1, Number.MAX_SAFE_INTEGER];

/** A stored mark that does not say replaces all of its region, or nothing if it is of the whole. */
const replacedBy = ({ region, replaces }: Mark): Layers => replaces ?? (region === undefined ? NO_LAYERS : ALL_LAYERS);

/** A mark of the whole that names layers corrects only its like, and leaves the regions their own. */
const isOfWholeLayers = ({ region, layers }: Mark): boolean => region === undefined && Boolean(layers?.[0]);
const mayReplace = (later: Mark, mark: Mark): boolean => !isOfWholeLayers(later) || isOfWholeLayers(mark);

/** A region's own marks and those of the whole. With no region, only the latter. */
const marksFor = (marks: readonly Mark[], region: Part['region']): Mark[] =>
  marks.filter((mark) => (mark.region ?? region) === region);

/** The newest mark by which a region's layer is built. */
function builtBy(marks: readonly Mark[], region: Part['region'], layer: number): Mark | undefined {
  const own = layer > 0 ? marksFor(marks, region) : [];
  const replaces = (later: Mark, mark: Mark): boolean =>
    mayReplace(later, mark) && hasLayer({ layers: replacedBy(later) }, layer);
  return own.find((mark, at) => hasLayer(mark, layer) && !own.slice(0, at).some((later) => replaces(later, mark)));
}

/** The unbroken runs of the planned region's built layers, the newest first. */
export function builtRuns(state: Marked): Layers[] {
  const marks = marksOf(state);
  const ranges = marks.flatMap((mark) => [mark.layers ?? NO_LAYERS, replacedBy(mark)]);
  // Regions may lie millions of layers apart, so only the ends of ranges are looked at.
  const ends = new Set(ranges.flatMap(([from, to]) => [from, to, from - 1, to + 1]));
  const byBuilt = groupBy([...ends], (layer) => builtBy(marks, state.part.region, layer) !== undefined);
  const gaps = byBuilt.get(false) ?? [];
  const starts = (byBuilt.get(true) ?? []).map((layer) => Math.max(...gaps.filter((gap) => gap < layer)) + 1);
  return [...new Set(starts)].map((from) => [from, Math.min(...gaps.filter((gap) => gap > from)) - 1]);
}

/** The run that the planned region's newest mark is in, unless that names no layers. */
export function builtLayers(state: Marked): Layers | undefined {
  const [newest] = marksFor(marksOf(state), state.part.region);
  return newest?.layers?.[0] ? builtRuns(state)[0] : undefined;
}

/** Whether any layers of the planned regions are marked. */
export const hasMarks = (state: Marked): boolean =>
  builtLayers(state) !== undefined ||
  (state.part.region === undefined && marksOf(state).some(({ region, layers }) => region && layers?.[0]));

const touches = ([low, high]: Layers, [from, to]: Layers): boolean => from <= high + 1 && to >= low - 1;

/** Whether layers go on from built ones, up or down. */
export const goesOn = (built: Layers, layers: Layers): boolean =>
  touches(built, layers) && (layers[0] < built[0] || layers[1] >= built[1]);

/** Layers that go on from no built ones replace those that are planned, and those named since they were. */
function layersReplaced(state: Marked, built: Layers | undefined): Layers {
  const runs = builtRuns(state);
  if (built && (runs.length === 0 || runs.some((run) => goesOn(run, built)))) return NO_LAYERS;
  const planned = state.part.layers ?? ALL_LAYERS;
  return spanOf(spanOf(planned, state.placed.named ?? planned), built ?? planned);
}

/** Whether nothing is left of an older mark. */
function hides(mark: Mark, old: Mark): boolean {
  const covers = mayReplace(mark, old) ? [mark.layers, replacedBy(mark)] : [mark.layers];
  const isCovered = (layers: Layers): boolean =>
    layers[1] === 0 || covers.some((cover) => isInside({ layers }, { layers: cover }));
  return (mark.region ?? old.region) === old.region && [old.layers ?? ALL_LAYERS, replacedBy(old)].every(isCovered);
}

/** The marks once these layers of the planned region are built, or else none of the planned ones. */
export function marksWith(state: Marked, built?: Layers): { marks: Mark[]; named?: Layers | undefined } {
  const { plan, part, placed, schematicIn } = state;
  if (schematicIn === undefined) return { marks: [] };
  const marks = marksOf(state);
  const [layers, replaces] = [built ?? NO_LAYERS, layersReplaced(state, built)];
  let mark = { region: part.region, layers, replaces, times: plan.times, schematicIn };

  // What these layers stand on is built too, in today's file and copies.
  const last = marks.find((one) => sharesRegion(one, part));
  const under = last?.region === part.region && last?.layers?.[0] ? last.layers : undefined;
  if (last && under && replaces === NO_LAYERS && touches(under, layers))
    mark = { ...mark, layers: spanOf(under, layers), replaces: replacedBy(last) };
  const named = built && spanOf(built, placed.named ?? built);
  return { marks: [mark, ...marks.filter((old) => !hides(mark, old))], named };
}

/** What a mark still says is built of a schematic. */
export function coveredBy(census: Census, mark: Mark, all: readonly Mark[]): Census {
  const entries = census.entries.map((entry) => ({
    ...entry,
    layers: entry.layers.filter(([layer]) => hasLayer(mark, layer) && builtBy(all, entry.region, layer) === mark),
  }));
  return { ...census, entries };
}

/** Whether the work has gone on to another region, or up or down from its lowest layer. */
export const hasMovedOn = (from: Part, to: Part): boolean =>
  !hasLayer(to, from.layers?.[0] ?? 1) || (to.region ?? from.region) !== from.region;
