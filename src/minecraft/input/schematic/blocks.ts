import { BadSchematic, check, MAX_ENTRIES, required, type Tag } from './nbt.js';

/** A block state. Its id has no `minecraft:` prefix. */
export interface Block {
  readonly id: string;
  readonly properties: ReadonlyMap<string, string>;
}

/** Turns the names of one edition or version into those of today's Java Edition. */
export interface Naming {
  block(block: Block): Block;
  /** The id of an item stack, with nothing of what it holds. */
  item(stack: Tag): string | undefined;
  /** For a renamed block whose kind is kept in its block entity, such as a bed's colour: its true id. */
  idFromEntity?(block: Block, entity: Tag): string | undefined;
}

export type Size = readonly [x: number, y: number, z: number];

/** X, Y and Z from a region's lowest corner. A file may leave them out. */
export type Position = readonly (number | undefined)[];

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
  readonly blockEntities: Iterable<{ readonly data: Tag; readonly position: Position }>;
  readonly entities: Iterable<Tag>;
}

const MAX_BLOCKS = 100_000_000;
const MAX_STATE_LENGTH = 1000;

export const withoutPrefix = (id: string): string => id.replace(/^minecraft:/, '');

/** Refuses a volume past the limit, before anything of that size is made. */
export function volumeOf(...sizes: Size[]): number {
  const volume = sizes.reduce((sum, [x, y, z]) => sum + x * y * z, 0);
  if (volume > MAX_BLOCKS) throw new BadSchematic('file.tooManyBlocks', MAX_BLOCKS);
  return volume;
}

/** Width, Height and Length are unsigned, in a format whose shorts are signed. */
export function sizeOf(file: Tag): Size {
  const side = (name: string): number => required(file.get(name).int) & 0xffff;
  return [side('Width'), side('Height'), side('Length')];
}

/** A size that is written as three ints. */
export function listedSize(tag: Tag): Size {
  const [x = -1, y = -1, z = -1] = listedPosition(tag);
  check(Math.min(x, y, z) >= 0);
  return [x, y, z];
}

export function listedPosition(tag: Tag): Position {
  const position = tag.ints();
  return position.length === 3 ? [0, 1, 2].map(position.at) : [];
}

export const positionOf = (data: Tag): Position => ['x', 'y', 'z'].map((axis) => data.get(axis).int);

/** Where a position comes in the order of Java's formats: x, then z, then y. Nothing if it is outside. */
export function indexOf([width, height, length]: Size, [x = -1, y = -1, z = -1]: Position): number | undefined {
  const isInside = x >= 0 && x < width && y >= 0 && y < height && z >= 0 && z < length;
  return isInside ? (y * length + z) * width + x : undefined;
}

/** The block at a position, as the file names it. */
export function blockAt({ size, stateAt, blockOf }: Region, position: Position): Block | undefined {
  const index = indexOf(size, position);
  return index === undefined || stateAt(index) === VOID ? undefined : blockOf(stateAt(index));
}

export function* positioned(entries: Iterable<Tag>, positionIn = positionOf): Region['blockEntities'] {
  for (const data of entries) yield { data, position: positionIn(data) };
}

/** "minecraft:oak_door[half=upper,open=false]" */
export function parseBlock(state: string): Block {
  check(state.length <= MAX_STATE_LENGTH);
  const [id = '', ...pairs] = state.split(/[[\],]/);
  const properties = pairs.map((pair) => pair.split('=')).map(([name = '', value = '']) => [name, value] as const);
  return { id: withoutPrefix(id), properties: new Map(properties) };
}

/** Java writes `{Name, Properties}`, and from 26.3 `{id, properties}` or a bare id. Bedrock writes `{name, states}`. */
export function readBlock(state: Tag): Block {
  if (!state.is('compound')) return parseBlock(required(state.string));
  // In a list of mixed types, a string is wrapped in a compound under an empty name.
  if (state.has('')) return readBlock(state.get(''));
  const properties = [...state.get('Properties', 'properties', 'states').fields].map(
    ([name, value]) => [name, String(required(value.string ?? value.int))] as const,
  );
  return { id: withoutPrefix(required(state.get('Name', 'id', 'name').string)), properties: new Map(properties) };
}

/** A palette that is a list of block states. */
export function readPalette(tag: Tag): Block[] {
  check(tag.length <= MAX_ENTRIES);
  return Array.from(tag.list(), readBlock);
}
