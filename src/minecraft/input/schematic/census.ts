import { z } from 'zod';
import { getOrCompute } from '../../../lib/collections.js';
import { MAX_KINDS } from '../limits.js';
import { holdsWater, itemsFor, type ModBlocks } from './block-items.js';
import { type Block, indexOf, type Naming, type Region, VOID, volumeOf } from './blocks.js';
import { itemForEntity, itemsHeld } from './contents.js';
import { array, BadSchematic, type Compound, check, compounds, is, MAX_ENTRIES, required } from './nbt.js';
import { coverOf } from './overlap.js';

const entrySchema = z.object({
  region: z.string(),
  /** Whether another region has these too, so that they count only when this region is built alone. */
  isRepeat: z.boolean(),
  /** Items that place blocks; what containers hold and what places entities; things that a note counts, such as `water`. */
  kind: z.enum(['blocks', 'contents', 'notes']),
  id: z.string(),
  /** Layers count from 1 at the bottom of the whole schematic. */
  layers: z.array(z.tuple([z.int(), z.int()])),
});
type Entry = z.infer<typeof entrySchema>;

/** What a schematic holds in each layer of each region, by the ids of today's Java Edition. It is plain data. */
export const censusSchema = z.object({
  height: z.int(),
  /** Whether the regions are the separate structures of a pack. */
  isPack: z.boolean().optional(),
  entries: z.array(entrySchema),
});
export type Census = z.infer<typeof censusSchema>;

/** Told the share of the blocks that have been counted, from 0 to 1. */
export type OnProgress = (share: number) => void;

const BLOCKS_BETWEEN_REPORTS = 2 ** 20;

/** Something to count, and how many of it. */
type Counted = readonly [kind: Entry['kind'], id: string, count: number];

function* ofBlock(block: Block, modBlocks: ModBlocks): Generator<Counted> {
  if (holdsWater(block)) yield ['notes', 'water', 1];
  for (const { item, count } of itemsFor(block, modBlocks)) {
    yield ['blocks', item, count];
    if (block.id === 'lava') yield ['notes', 'lava', 1];
  }
}

function* ofHolder(holder: Compound, naming: Naming): Generator<Counted> {
  if (holder.has('LootTable')) yield ['notes', 'containers', 1];
  for (const { item, count } of itemsHeld(holder, naming)) yield ['contents', item, count];
}

function* ofEntity(entity: Compound, naming: Naming): Generator<Counted> {
  const item = itemForEntity(entity);
  yield item ? ['contents', item, 1] : ['notes', 'entities', 1];
  if (item) yield* ofHolder(entity, naming);
  for (const passenger of compounds(entity.get('Passengers'))) yield* ofEntity(passenger, naming);
}

/**
 * Counts a layer's blocks, and gives the slots of `counts` that it used. Each state has two: for the region's own blocks,
 * and for its repeats. This loop runs for every block.
 */
function countLayer({ size, stateAt }: Region, y: number, isCovered: ReturnType<typeof coverOf>, counts: Uint32Array) {
  const [width, area] = [size[0], size[0] * size[2]];
  const used: number[] = [];
  for (let at = 0; at < area; at++) {
    const state = stateAt(y * area + at);
    if (state === VOID) continue;
    const slot = state * 2 + (isCovered?.([at % width, y, Math.floor(at / width)]) ? 1 : 0);
    const count = counts[slot];
    check(count !== undefined);
    if (count === 0) used.push(slot);
    counts[slot] = count + 1;
  }
  return used;
}

export function takeCensus(regions: readonly Region[], modBlocks: ModBlocks, onProgress: OnProgress): Census {
  const total = volumeOf(...regions.map(({ size }) => size));
  const bottom = Math.min(...regions.map(({ corner }) => corner?.[1] ?? 0));
  const entries = new Map<string, Omit<Entry, 'layers'> & { layers: Map<number, number> }>();
  const ids = { blocks: new Set(), contents: new Set(), notes: new Set() };
  const counts = new Uint32Array(MAX_ENTRIES * 2);
  const entityIds = new Set<string>();
  let [done, reported, height] = [0, 0, 0];

  /** Gives the function that adds these things to a layer, some number of times. */
  function adder(region: string, isRepeat: boolean, things: Iterable<Counted>) {
    const targets = Array.from(things, ([kind, id, count]) => {
      if (ids[kind].add(id).size > MAX_KINDS) throw new BadSchematic('tooManyKinds');
      const key = `${isRepeat} ${kind} ${id} ${region}`;
      return [getOrCompute(entries, key, () => ({ region, isRepeat, kind, id, layers: new Map() })), count] as const;
    });
    return (layer: number, times = 1): void => {
      for (const [{ layers }, count] of targets) layers.set(layer, (layers.get(layer) ?? 0) + count * times);
    };
  }

  for (const [at, region] of regions.entries()) {
    const { name = '', naming, size, corner } = region;
    const firstLayer = (corner?.[1] ?? 0) - bottom + 1;
    const lastLayer = firstLayer + size[1] - 1;
    const isCovered = coverOf(region, regions.slice(at + 1));
    const blockOf = (state: number): Block => naming.block(required(region.blockOf(state)));
    const adders = new Map<number, ReturnType<typeof adder>>();
    height = Math.max(height, lastLayer);

    function adderOf(slot: number) {
      const [block, isRepeat] = [blockOf(slot >> 1), slot % 2 === 1];
      const overlap: Counted[] = isRepeat && !block.id.endsWith('air') ? [['notes', 'overlap', 1]] : [];
      return adder(name, isRepeat, [...ofBlock(block, modBlocks), ...overlap]);
    }

    for (let y = 0; y < size[1] && size[0] * size[2] > 0; y++) {
      for (const slot of countLayer(region, y, isCovered, counts)) {
        getOrCompute(adders, slot, () => adderOf(slot))(firstLayer + y, counts[slot]);
        counts[slot] = 0;
      }
      done += size[0] * size[2];
      if (done - reported < BLOCKS_BETWEEN_REPORTS) continue;
      reported = done;
      onProgress(done / total);
    }
    for (const { data, position } of region.blockEntities) {
      const index = indexOf(size, position);
      const [y = 0, state] = index === undefined ? [0, VOID] : [position[1], region.stateAt(index)];
      const [layer, isRepeat] = [firstLayer + y, isCovered?.(position) ?? false];
      adder(name, isRepeat, ofHolder(data, naming))(layer);
      const id = state !== VOID && naming.idFromEntity?.(blockOf(state), data);
      if (!id) continue;
      // This block is not what its palette entry says.
      adder(name, isRepeat, ofBlock(blockOf(state), modBlocks))(layer, -1);
      adder(name, isRepeat, ofBlock({ ...blockOf(state), id }, modBlocks))(layer);
    }
    // Each format measures an entity's position from somewhere else, so entities count with the top layer: they go in last.
    for (const entity of region.entities) {
      const uuid = corner && is(entity.get('UUID'), 'ints') && array(entity.get('UUID'), 'ints').toString('hex');
      adder(name, Boolean(uuid && entityIds.has(uuid)), ofEntity(entity, naming))(lastLayer);
      if (uuid) entityIds.add(uuid);
    }
  }
  return { height, entries: [...entries.values()].map((entry) => ({ ...entry, layers: [...entry.layers] })) };
}
