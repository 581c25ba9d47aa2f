import { z } from 'zod';
import { getOrCompute } from '../../../lib/collections.js';
import { MAX_KINDS } from '../limits.js';
import { holdsWater, itemsFor, type ModBlocks } from './block-items.js';
import { type Block, indexOf, type Naming, type Region, VOID, volumeOf } from './blocks.js';
import { itemForEntity, itemsHeld } from './contents.js';
import { array, BadSchematic, type Compound, check, compounds, is, MAX_ENTRIES } from './nbt.js';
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

/** Adds to the count of something, in one layer of one region. */
type Add = (kind: Entry['kind'], id: string, count: number) => void;

function addBlocks(add: Add, block: Block, blocks: number, modBlocks: ModBlocks): void {
  if (holdsWater(block)) add('notes', 'water', blocks);
  for (const { item, count } of itemsFor(block, modBlocks)) {
    add('blocks', item, count * blocks);
    if (block.id === 'lava') add('notes', 'lava', blocks);
  }
}

function addHeld(add: Add, holder: Compound, naming: Naming): void {
  if (holder.has('LootTable')) add('notes', 'containers', 1);
  for (const { item, count } of itemsHeld(holder, naming)) add('contents', item, count);
}

function addEntity(add: Add, entity: Compound, naming: Naming): void {
  const item = itemForEntity(entity);
  if (item) {
    add('contents', item, 1);
    addHeld(add, entity, naming);
  } else add('notes', 'entities', 1);
  for (const passenger of compounds(entity.get('Passengers'))) addEntity(add, passenger, naming);
}

/** By state, twice over: the blocks that are a region's own, and its repeats. All zero between two layers. */
type Counts = Uint32Array;

/** How many blocks of each state a layer has. This loop runs for every block, so it counts in an array. */
function countLayer(
  { size: [width, , length], stateAt }: Region,
  y: number,
  isCovered: ReturnType<typeof coverOf>,
  counts: Counts,
) {
  const used: number[] = [];
  for (let at = 0, area = width * length; at < area; at++) {
    const state = stateAt(y * area + at);
    if (state === VOID) continue;
    const slot = state * 2 + (isCovered?.([at % width, y, Math.floor(at / width)]) ? 1 : 0);
    const count = counts[slot];
    check(count !== undefined);
    if (count === 0) used.push(slot);
    counts[slot] = count + 1;
  }
  return used.map((slot) => {
    const count = counts[slot] ?? 0;
    counts[slot] = 0;
    return { state: slot >> 1, isRepeat: slot % 2 === 1, count };
  });
}

export function takeCensus(regions: readonly Region[], modBlocks: ModBlocks, onProgress: OnProgress): Census {
  const total = volumeOf(...regions.map(({ size }) => size));
  const bottom = Math.min(...regions.map(({ corner }) => corner?.[1] ?? 0));
  const entries = new Map<string, Omit<Entry, 'layers'> & { layers: Map<number, number> }>();
  const ids = { blocks: new Set(), contents: new Set(), notes: new Set() };
  const counts = new Uint32Array(MAX_ENTRIES * 2);
  const entityIds = new Set<string>();
  let [done, reported, height] = [0, 0, 0];

  for (const [at, region] of regions.entries()) {
    const { name, naming, size } = region;
    const firstLayer = (region.corner?.[1] ?? 0) - bottom + 1;
    const isCovered = coverOf(region, regions.slice(at + 1));
    const addIn =
      (y: number, isRepeat: boolean): Add =>
      (kind, id, count) => {
        if (ids[kind].add(id).size > MAX_KINDS) throw new BadSchematic('tooManyKinds');
        const { layers } = getOrCompute(entries, `${at} ${isRepeat} ${kind} ${id}`, () => ({
          region: name,
          isRepeat,
          kind,
          id,
          layers: new Map(),
        }));
        layers.set(firstLayer + y, (layers.get(firstLayer + y) ?? 0) + count);
      };
    const renamed = new Map<number, Block>();
    const blockOf = (state: number): Block =>
      getOrCompute(renamed, state, () => {
        const block = region.blockOf(state);
        check(block !== undefined);
        return naming.block(block);
      });

    for (let y = 0; y < size[1] && size[0] * size[2] > 0; y++) {
      for (const { state, isRepeat, count } of countLayer(region, y, isCovered, counts)) {
        const add = addIn(y, isRepeat);
        addBlocks(add, blockOf(state), count, modBlocks);
        if (isRepeat && !blockOf(state).id.endsWith('air')) add('notes', 'overlap', count);
      }
      done += size[0] * size[2];
      if (done - reported < BLOCKS_BETWEEN_REPORTS) continue;
      reported = done;
      onProgress(done / total);
    }
    for (const { data, position } of region.blockEntities) {
      const index = indexOf(size, position);
      const add = addIn(index === undefined ? 0 : (position[1] ?? 0), isCovered?.(position) ?? false);
      addHeld(add, data, naming);
      const state = index === undefined ? VOID : region.stateAt(index);
      const id = state !== VOID && naming.idFromEntity?.(blockOf(state), data);
      if (!id) continue;
      // This block is not what its palette entry says.
      addBlocks(add, blockOf(state), -1, modBlocks);
      addBlocks(add, { ...blockOf(state), id }, 1, modBlocks);
    }
    // Each format measures an entity's position from somewhere else, so entities count with the top layer: they go in last.
    for (const entity of region.entities) {
      const uuid = region.corner && is(entity.get('UUID'), 'ints') && array(entity.get('UUID'), 'ints').toString('hex');
      addEntity(addIn(Math.max(size[1] - 1, 0), Boolean(uuid && entityIds.has(uuid))), entity, naming);
      if (uuid) entityIds.add(uuid);
    }
    height = Math.max(height, firstLayer + size[1] - 1);
  }
  return { height, entries: [...entries.values()].map((entry) => ({ ...entry, layers: [...entry.layers] })) };
}
