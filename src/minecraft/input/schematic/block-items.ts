import { countingProperties, facedBlocks, freeBlocks, placedWith } from '../../../../data/minecraft/input/blocks.js';
import { getOrCompute } from '../../../lib/collections.js';
import type { Item, ItemCount } from '../../recipe.js';
import type { Block } from './blocks.js';

export const FACES = ['north', 'east', 'south', 'west', 'up', 'down'];
const ON_A_WALL = /wall_(?=(?:torch|sign|hanging_sign|banner|head|skull|fan)$)/;

const isFlowing = ({ properties }: Block): boolean => (properties.get('level') ?? '0') !== '0';

export const holdsWater = (block: Block): boolean =>
  block.id === 'water'
    ? !isFlowing(block)
    : ['bubble_column', 'water_cauldron'].includes(block.id) || block.properties.get('waterlogged') === 'true';

function itemsInBlock({ id, properties }: Block): number {
  if (id.endsWith('_slab')) return properties.get('type') === 'double' ? 2 : 1;
  if (facedBlocks.has(id)) return Math.max(FACES.filter((face) => properties.get(face) === 'true').length, 1);
  // A mod may mean something else by the same property.
  const counted = id.includes(':') ? [] : countingProperties.map((name) => properties.get(name) ?? '');
  return Number(counted.find((value) => /^[1-8]$/.test(value)) ?? 1);
}

/** The items that place each of the mods' blocks that has no item of its own. */
export type ModBlocks = ReadonlyMap<string, readonly ItemCount[]>;

export function modBlocksOf(items: ReadonlyMap<string, Item>): ModBlocks {
  const blocks = new Map<string, ItemCount[]>();
  for (const { id: item, places = [] } of items.values()) {
    for (const { block, count } of places) getOrCompute(blocks, block, () => []).push({ item, count });
  }
  return blocks;
}

/** What a player places to get one block. Its id has no `minecraft:` prefix. */
export function itemsFor(block: Block, modBlocks?: ModBlocks): readonly ItemCount[] {
  const { id, properties } = block;
  const isSecondHalf = properties.get('half') === 'upper' || properties.get('part') === 'head';
  const isMossOnAWall = id === 'pale_moss_carpet' && properties.get('bottom') === 'false';
  if (isSecondHalf || isMossOnAWall || freeBlocks.has(id) || (id === 'lava' && isFlowing(block))) return [];
  const ofMod = modBlocks?.get(id);
  if (ofMod) return ofMod.map(({ item, count }) => ({ item, count: Math.max(count, itemsInBlock(block)) }));

  const oneOfEach = (...items: string[]): ItemCount[] => items.map((item) => ({ item, count: 1 }));
  if (id.startsWith('potted_')) return oneOfEach('flower_pot', id.replace(/^potted_|(?<=azalea)_bush$/g, ''));
  if (/^(?:lava|powder_snow)_cauldron$/.test(id)) return oneOfEach('cauldron', id.replace('cauldron', 'bucket'));
  if (id.endsWith('candle_cake')) return oneOfEach('cake', id.replace(/_cake$/, ''));
  return [{ item: placedWith.get(id) ?? id.replace(ON_A_WALL, ''), count: itemsInBlock(block) }];
}
