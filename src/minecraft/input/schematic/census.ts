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

/**
 * How many blocks of each state a layer has. This loop runs for every block, so it counts in an array that it leaves
 * empty again. Each state has two slots there: for the region's own blocks, and for its repeats.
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
  const found = used.map((slot) => ({ state: slot >> 1, isRepeat: slot % 2 === 1, count: counts[slot] ?? 0 }));
  for (const slot of used) counts[slot] = 0;
  return found;
}

/** Today's block for each state of a region. */
function blocksOf({ blockOf, naming }: Region): (state: number) => Block {
  const renamed = new Map<number, Block>();
  return (state) =>
    getOrCompute(renamed, state, () => {
      const block = blockOf(state);
      check(block !== undefined);
      return naming.block(block);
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

  function adderFor(region: string, layer: number, isRepeat: boolean): Add {
    return (kind, id, count) => {
      if (ids[kind].add(id).size > MAX_KINDS) throw new BadSchematic('tooManyKinds');
      const key = `${isRepeat} ${kind} ${id} ${region}`;
      const { layers } = getOrCompute(entries, key, () => ({ region, isRepeat, kind, id, layers: new Map() }));
      layers.set(layer, (layers.get(layer) ?? 0) + count);
    };
  }

  for (const [at, region] of regions.entries()) {
    const { name, naming, size, corner } = region;
    const firstLayer = (corner?.[1] ?? 0) - bottom + 1;
    const lastLayer = firstLayer + size[1] - 1;
    const [isCovered, blockOf] = [coverOf(region, regions.slice(at + 1)), blocksOf(region)];
    height = Math.max(height, lastLayer);

    for (let y = 0; y < size[1] && size[0] * size[2] > 0; y++) {
      for (const { state, isRepeat, count } of countLayer(region, y, isCovered, counts)) {
        const add = adderFor(name, firstLayer + y, isRepeat);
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
      const [y = 0, state] = index === undefined ? [0, VOID] : [position[1], region.stateAt(index)];
      const add = adderFor(name, firstLayer + y, isCovered?.(position) ?? false);
      addHeld(add, data, naming);
      const id = state !== VOID && naming.idFromEntity?.(blockOf(state), data);
      if (!id) continue;
      // This block is not what its palette entry says.
      addBlocks(add, blockOf(state), -1, modBlocks);
      addBlocks(add, { ...blockOf(state), id }, 1, modBlocks);
    }
    // Each format measures an entity's position from somewhere else, so entities count with the top layer: they go in last.
    for (const entity of region.entities) {
      const uuid = corner && is(entity.get('UUID'), 'ints') && array(entity.get('UUID'), 'ints').toString('hex');
      addEntity(adderFor(name, lastLayer, Boolean(uuid && entityIds.has(uuid))), entity, naming);
      if (uuid) entityIds.add(uuid);
    }
  }
  return { height, entries: [...entries.values()].map((entry) => ({ ...entry, layers: [...entry.layers] })) };
}
