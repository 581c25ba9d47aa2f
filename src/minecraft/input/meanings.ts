import { LRUCache } from 'lru-cache';
import { freeBlocks } from '../../../data/minecraft/input/blocks.js';
import type { ItemNames, Meaning } from '../item-names.js';
import { hasForms } from '../names/potions.js';
import type { RawRow } from './raw-row.js';
import { fromBedrock } from './schematic/bedrock-names.js';
import { itemsFor } from './schematic/block-items.js';
import { type Block, parseBlock } from './schematic/blocks.js';
import { hasOldKind, kindsOf112, namingOf112, numericBlockOrItem } from './schematic/numeric-names.js';

export const USUAL_STACK = 64;
const BLOCK_STATE = /^(?:minecraft:)?[a-z][a-z\d_ ]{1,50}(?:\[\w{1,40}=[\w=, ]{1,200}\])?$/;
const ID_AND_VALUE = /^minecraft:(\w+):(1?\d)$/;
const ID = /^minecraft:|[_[]/i;

/** This old id is that of short grass, though it spells the name of another plant. */
const OLD_GRASS = /^minecraft:tallgrass$/i;

function blockNamed(name: string): Block | undefined {
  const state = name.toLowerCase();
  const [, id, value] = ID_AND_VALUE.exec(state) ?? [];
  if (id) return numericBlockOrItem(id, Number(value));
  return BLOCK_STATE.test(state) ? parseBlock(state.replace(/ +(?=\[)|(?<=,) +/g, '').replaceAll(' ', '_')) : undefined;
}

function placing(block: Block, { source: { items } }: ItemNames): Meaning | undefined {
  const placed = itemsFor(block);
  const parts = placed.flatMap(({ item: id, count }) => {
    const item = items.get(id);
    return item ? [{ item, count }] : [];
  });
  return parts.length === placed.length ? { parts } : undefined;
}

/**
 * What a row's name stands for: an item, an everyday word, or a block as other tools list it (redstone_wire,
 * oak_slab[type=double]). An id is that of the plan's edition, or failing that one of Java 1.12.
 */
export function meaningOf(name: string, names: ItemNames): Meaning | undefined {
  if (OLD_GRASS.test(name)) return names.meaningOf('short_grass');
  const inBedrock = names.source.isBedrock && ID.test(name) && blockNamed(name);
  const inJava = inBedrock && fromBedrock(inBedrock);
  const renamed = inJava && inJava.id !== inBedrock.id && placing(inJava, names);
  // One id stands for every bed, and one for every skull, so the reply must say which was taken.
  if (renamed) return kindsOf112(inBedrock.id).length > 1 ? { ...renamed, isGeneral: true } : renamed;
  const meaning = names.meaningOf(name);
  const block = meaning ? undefined : blockNamed(name);
  // In a potion's brackets is what it holds, and no block's state.
  if (!block || hasForms(block.id)) return meaning;
  const placed = placing(hasOldKind(block) ? namingOf112.block(block) : block, names);
  // Air takes no item, but as a word it is Indonesian for water.
  if (!ID.test(name) && placed) return placed.parts.length > 0 ? placed : undefined;
  const [old, another] = placed ? [] : kindsOf112(block.id);
  return old && !another ? placing({ ...block, id: old }, names) : placed;
}

/** Whether a name has a meaning, or is one that several items share. */
export const isKnown = (name: string, names: ItemNames): boolean =>
  meaningOf(name, names) !== undefined || names.findAll(name).length > 0;

export const stackSizeOf = (name: string, names: ItemNames): number =>
  meaningOf(name, names)?.parts[0]?.item.stackSize ?? USUAL_STACK;

/** The same names for Litematica's files and our own exports, whose ids are Java's in any edition. */
export const withJavaIds = (names: ItemNames): ItemNames => ({
  ...names,
  source: { ...names.source, isBedrock: false },
});

/** In a list of blocks, Water is no bucket, and Air is nothing. */
export function asBlock(name: string, names: ItemNames): string {
  const id = name.toLowerCase().replaceAll(' ', '_');
  return freeBlocks.has(id) && names.findAll(name).length === 0 ? `minecraft:${id}` : name;
}

/**
 * What a row means that has both a name and an id. An id is the same in every language, so it leads.
 * But before 1.13 one id stood for several items, and only the name tells Granite from Stone.
 */
export function nameOrId(name: string, id: string, names: ItemNames): Pick<RawRow, 'name' | 'doubt' | 'other'> {
  if (!isKnown(id, names)) return { name };
  const parts = meaningOf(id, names)?.parts ?? [];
  const named = names.find(name);
  if (parts.some(({ item }) => item === named || item.name === name)) return { name: id };
  const unsure = { doubt: 'id', other: { name: id } } as const;
  const kinds = kindsOf112(blockNamed(id)?.id ?? '');
  if (named) {
    const agrees = parts.length === 0 || kinds.includes(named.id) || named.id.includes(names.find(id)?.id ?? id);
    return agrees ? { name } : { name, ...unsure };
  }
  // The name is in a language that is not known, but may still look like that of another kind: Granit.
  const near = kinds.length > 1 && name && !isKnown(name, names) && names.nearest(name);
  return near && near !== parts[0]?.item && kinds.includes(near.id) ? { name: near.name, ...unsure } : { name: id };
}

/** Text that names one of the book's items in any edition: its id, or its id's words where Bedrock has another use for it. */
export const unmistakable = (id: string): string => unmistakableIds.memo(id);

/** Autocomplete asks for 25 at each keystroke. */
const unmistakableIds = new LRUCache<string, string>({
  max: 4000,
  memoMethod: (id) => (fromBedrock({ id, properties: new Map() }).id === id ? id : id.replaceAll('_', ' ')),
});
