import { z } from 'zod';
import { holdingFields, unobtainableBlocks } from '../../../../data/minecraft/input/blocks.js';
import { getOrCompute } from '../../../lib/collections.js';
import { MAX_KINDS } from '../material-list.js';
import { holdsWater, itemsFor, type ModBlocks } from './block-items.js';
import { type Block, blockAt, type Naming, type Region, readBlock, VOID, volumeOf } from './blocks.js';
import { isDecorated, isUnopened, itemForEntity, stacksOf } from './contents.js';
import { BadSchematic, check, MAX_ENTRIES, required, type Tag } from './nbt.js';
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
export type Entry = z.infer<typeof entrySchema>;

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

function* ofBlock(block: Block, modBlocks: ModBlocks, isRepeat = false): Generator<Counted> {
  if (isRepeat && !block.id.endsWith('air')) yield ['notes', 'overlap', 1];
  if (holdsWater(block)) yield ['notes', 'water', 1];
  for (const { item, count } of itemsFor(block, modBlocks)) {
    yield ['blocks', item, count];
    if (block.id === 'lava') yield ['notes', 'lava', 1];
  }
}

/** For a block that is not what its palette entry says, such as one that a piston is moving. */
function realBlock(block: Block, entity: Tag, naming: Naming): Block | undefined {
  const moved = block.id === 'moving_piston' && ['blockState', 'movingBlock'].find((field) => entity.has(field));
  if (moved) return naming.block(readBlock(entity.get(moved)));
  const id = naming.idFromEntity?.(block, entity);
  return id ? { ...block, id } : undefined;
}

/** What a block entity or an entity holds or wears. From 1.21.5 an armour stand has a field for each part of its body. */
function* ofHolder(holder: Tag, naming: Naming): Generator<Counted> {
  if (isUnopened(holder)) yield ['notes', 'containers', 1];
  for (const tag of [...holdingFields.map((field) => holder.get(field)), ...holder.get('equipment').fields.values()])
    for (const { item, count } of stacksOf(tag, naming)) yield ['contents', item, count];
}

function* ofEntity(entity: Tag, naming: Naming): Generator<Counted> {
  const item = itemForEntity(entity);
  yield item ? ['contents', item, 1] : ['notes', 'entities', 1];
  if (item) yield* ofHolder(entity, naming);
  for (const passenger of entity.get('Passengers').compounds()) yield* ofEntity(passenger, naming);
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
  const firstRegionOf = new Map<string, number>();
  let [done, reported, height] = [0, 0, 0];

  for (const [at, region] of regions.entries()) {
    const { name = '', naming, size, corner } = region;
    const firstLayer = (corner?.[1] ?? 0) - bottom + 1;
    const isCovered = coverOf(region, regions.slice(at + 1));
    const bySlot = new Map<number, Counted[]>();
    height = Math.max(height, firstLayer + size[1] - 1);
    let top = 0;

    function add(things: Iterable<Counted>, y: number, isRepeat: boolean, times = 1): void {
      for (const [kind, id, count] of things) {
        if (ids[kind].add(id).size > MAX_KINDS) throw new BadSchematic('list.tooManyKinds', MAX_KINDS);
        if (kind === 'blocks' && !unobtainableBlocks.has(id)) top = Math.max(top, y);
        const key = `${isRepeat} ${kind} ${id} ${name}`;
        const { layers } = getOrCompute(entries, key, () => ({ region: name, isRepeat, kind, id, layers: new Map() }));
        layers.set(firstLayer + y, (layers.get(firstLayer + y) ?? 0) + count * times);
      }
    }

    for (let y = 0; y < size[1] && size[0] * size[2] > 0; y++) {
      for (const slot of countLayer(region, y, isCovered, counts)) {
        const isRepeat = slot % 2 === 1;
        const things = () => [...ofBlock(naming.block(required(region.blockOf(slot >> 1))), modBlocks, isRepeat)];
        add(getOrCompute(bySlot, slot, things), y, isRepeat, counts[slot]);
        counts[slot] = 0;
      }
      done += size[0] * size[2];
      if (done - reported < BLOCKS_BETWEEN_REPORTS) continue;
      reported = done;
      onProgress(done / total);
    }
    for (const { data, position } of region.blockEntities) {
      const saved = blockAt(region, position);
      const [y = 0, isRepeat = false] = [saved && position[1], isCovered?.(position)];
      add(ofHolder(data, naming), y, isRepeat);
      if (isDecorated(data)) add([['notes', 'decorated', 1]], y, isRepeat);
      const block = saved && naming.block(saved);
      const real = block && realBlock(block, data, naming);
      if (!real) continue;
      add(ofBlock(block, modBlocks), y, isRepeat, -1);
      add(ofBlock(real, modBlocks), y, isRepeat);
    }
    // Each format measures an entity's position from somewhere else, so entities count with the highest blocks.
    for (const entity of region.entities) {
      const uuid = corner && entity.get('UUID').is('ints') && entity.get('UUID').array('ints').toString('hex');
      add(ofEntity(entity, naming), top, Boolean(uuid && getOrCompute(firstRegionOf, uuid, () => at) !== at));
    }
  }
  return { height, entries: [...entries.values()].map((entry) => ({ ...entry, layers: [...entry.layers] })) };
}
