import { groupBy } from '../../lib/collections.js';
import { hasLayer, type Layers, type Part, sharesRegion, spanOf } from '../input/part.js';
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

/** The newest mark that speaks of a region's layer, if that says it is built. With no region, one of the whole. */
function builtBy(marks: readonly Mark[], region: Part['region'], layer: number): Mark | undefined {
  const newest = marks.find(
    (mark) =>
      (mark.region ?? region) === region && (hasLayer(mark, layer) || hasLayer({ layers: replacedBy(mark) }, layer)),
  );
  return layer > 0 && newest && hasLayer(newest, layer) ? newest : undefined;
}

/** The unbroken runs of the planned region's built layers, the newest first. One may stand several times. */
function builtRuns(state: Marked): Layers[] {
  const marks = marksOf(state);
  const ranges = marks.flatMap((mark) => [mark.layers ?? NO_LAYERS, replacedBy(mark)]);
  // Regions may lie millions of layers apart, so only the ends of ranges are looked at.
  const ends = new Set(ranges.flatMap(([from, to]) => [from, to, from - 1, to + 1]));
  const byBuilt = groupBy([...ends], (layer) => builtBy(marks, state.part.region, layer) !== undefined);
  const gaps = byBuilt.get(false) ?? [];
  return (byBuilt.get(true) ?? []).map((layer) => [
    Math.max(...gaps.filter((gap) => gap < layer)) + 1,
    Math.min(...gaps.filter((gap) => gap > layer)) - 1,
  ]);
}

export const builtLayers = (state: Marked): Layers | undefined => builtRuns(state)[0];

/** Whether any layers of the planned regions are marked. */
export const hasMarks = (state: Marked): boolean =>
  state.part.region === undefined ? marksOf(state).some(({ layers }) => layers?.[0]) : builtLayers(state) !== undefined;

/** Whether layers go on from built ones, up or down. */
export const goesOn = ([low, high]: Layers, [from, to]: Layers): boolean =>
  from <= high + 1 && to >= low - 1 && (from < low || to >= high);

/** Layers that go on from none replace the planned ones, and those under or over them only if they reach there. */
function layersReplaced(state: Marked, [from, to]: Layers): Layers {
  const runs = builtRuns(state);
  if (runs.length === 0 || runs.some((run) => goesOn(run, [from, to]))) return NO_LAYERS;
  const [first, last] = state.part.layers ?? ALL_LAYERS;
  return [from < first ? 1 : from > last ? last + 1 : first, to > last ? ALL_LAYERS[1] : to < first ? first - 1 : last];
}

const isWithin = ([from, to]: Layers, layers: Layers): boolean =>
  to === 0 || (hasLayer({ layers }, from) && hasLayer({ layers }, to));

/** The marks once these layers of the planned region are built, or else none of the planned ones. */
export function marksWith(state: Marked, built?: Layers): Mark[] {
  const { plan, part, schematicIn } = state;
  if (schematicIn === undefined) return [];
  const marks = marksOf(state);
  const [layers, replaces] = built ? [built, layersReplaced(state, built)] : [NO_LAYERS, part.layers ?? ALL_LAYERS];
  let mark = { region: part.region, layers, replaces, times: plan.times, schematicIn };

  // What these layers stand on is built too, in today's file and copies.
  const last = marks.find((one) => sharesRegion(one, part));
  const [from, to] = (last?.region === part.region && last?.layers) || NO_LAYERS;
  if (last && from > 0 && replaces === NO_LAYERS && layers[0] <= to + 1 && layers[1] >= from - 1)
    mark = { ...mark, layers: spanOf([from, to], layers), replaces: replacedBy(last) };
  const isHidden = (old: Mark): boolean =>
    (part.region ?? old.region) === old.region &&
    [old.layers ?? ALL_LAYERS, replacedBy(old)].every(
      (own) => isWithin(own, mark.layers) || isWithin(own, mark.replaces),
    );
  return [mark, ...marks.filter((old) => !isHidden(old))];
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
