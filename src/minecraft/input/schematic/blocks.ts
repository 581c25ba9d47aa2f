import { MAX_BLOCKS } from '../limits.js';
import type { Compound, Tag } from './nbt.js';
import * as nbt from './nbt.js';

/** A block state. Its id has no `minecraft:` prefix. */
export interface Block {
  readonly id: string;
  readonly properties: ReadonlyMap<string, string>;
}

/** Turns the names of one edition or version into those of today's Java Edition. */
export interface Naming {
  block(block: Block): Block;
  /** The id of an item stack, with nothing of what it holds. */
  item(stack: Compound): string | undefined;
  /** For a renamed block whose kind is kept in its block entity, such as a bed's colour: its true id. */
  idFromEntity?(block: Block, entity: Compound): string | undefined;
}

export type Size = readonly [x: number, y: number, z: number];

/** X, Y and Z from a region's lowest corner. A file may leave them out. */
export type Position = readonly (number | undefined)[];

export interface BlockEntity {
  readonly data: Compound;
  readonly position: Position;
}

/** The state of a place that a structure leaves as it is. */
export const VOID = -1;

/** What the reader of any format gives: a box of blocks. */
export interface Region {
  /** Absent in the formats that have only one. */
  readonly name?: string;
  /** The lowest corner, in a format whose regions share one space. */
  readonly corner?: Size | undefined;
  readonly size: Size;
  readonly naming: Naming;
  /** The palette index of a block, by its `indexOf`. */
  stateAt(index: number): number;
  /** The block of a palette index, as the file names it. */
  blockOf(state: number): Block | undefined;
  readonly blockEntities: Iterable<BlockEntity>;
  readonly entities: Iterable<Compound>;
}

const MAX_STATE_LENGTH = 1000;

export const withoutPrefix = (id: string): string => id.replace(/^minecraft:/, '');

/** Refuses a volume past the limit, before anything of that size is made. */
export function volumeOf(...sizes: Size[]): number {
  const volume = sizes.reduce((sum, [x, y, z]) => sum + x * y * z, 0);
  if (volume > MAX_BLOCKS) throw new nbt.BadSchematic('tooManyBlocks');
  return volume;
}

/** Width, Height and Length are unsigned, in a format whose shorts are signed. */
export function sizeOf(file: Compound): Size {
  const side = (name: string): number => nbt.integer(file.get(name)) & 0xffff;
  return [side('Width'), side('Height'), side('Length')];
}

/** A size that is written as three ints. */
export function listedSize(tag: Tag | undefined): Size {
  const [x = -1, y = -1, z = -1] = listedPosition(tag);
  nbt.check(Math.min(x, y, z) >= 0);
  return [x, y, z];
}

export function listedPosition(tag: Tag | undefined): Position {
  const position = tag && nbt.ints(tag);
  return position?.length === 3 ? [0, 1, 2].map(position.at) : [];
}

export const positionOf = (data: Compound): Position =>
  ['x', 'y', 'z'].map((axis) => nbt.optionalInteger(data.get(axis)));

/** Where a position comes in the order of Java's formats: x, then z, then y. Nothing if it is outside. */
export function indexOf([width, height, length]: Size, [x = -1, y = -1, z = -1]: Position): number | undefined {
  const isInside = x >= 0 && x < width && y >= 0 && y < height && z >= 0 && z < length;
  return isInside ? (y * length + z) * width + x : undefined;
}

/** Some formats keep the game's own data of an entity in a field, beside its position. */
export function* unwrapped(tag: Tag | undefined, field: string): Generator<Compound> {
  for (const entry of nbt.compounds(tag)) {
    const [data] = nbt.compounds(entry.get(field));
    yield data ? new Map([...data, ...[...entry].filter(([name]) => name !== field)]) : entry;
  }
}

export function* positioned(entries: Iterable<Compound>, positionIn = positionOf): Generator<BlockEntity> {
  for (const data of entries) yield { data, position: positionIn(data) };
}

/** "minecraft:oak_door[half=upper,open=false]" */
export function parseBlock(state: string): Block {
  nbt.check(state.length <= MAX_STATE_LENGTH);
  const [id = '', ...pairs] = state.split(/[[\],]/);
  const properties = pairs.map((pair) => pair.split('=')).map(([name = '', value = '']) => [name, value] as const);
  return { id: withoutPrefix(id), properties: new Map(properties) };
}

/** Java writes `{Name, Properties}`, and from 26.3 `{id, properties}` or a bare id. Bedrock writes `{name, states}`. */
export function readBlock(tag: Tag | undefined): Block {
  const state = nbt.optionalCompound(tag);
  if (!state) return parseBlock(nbt.string(tag));
  // In a list of mixed types, a string is wrapped in a compound under an empty name.
  if (state.has('')) return readBlock(state.get(''));
  const fields = state.get('Properties') ?? state.get('properties') ?? state.get('states');
  const properties = [...(fields ? nbt.compound(fields) : [])].map(
    ([name, value]) => [name, nbt.optionalString(value) ?? String(nbt.integer(value))] as const,
  );
  const id = nbt.string(state.get('Name') ?? state.get('id') ?? state.get('name'));
  return { id: withoutPrefix(id), properties: new Map(properties) };
}

/** A palette that is a list of block states. */
export function readPalette(tag: Tag | undefined): Block[] {
  nbt.check(nbt.lengthOf(tag) <= nbt.MAX_ENTRIES);
  return Array.from(nbt.list(tag), readBlock);
}
