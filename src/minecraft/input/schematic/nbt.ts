import { MAX_NESTING } from '../limits.js';

/** Why a schematic cannot be read. `orRefusal` knows the file's name, and turns this into a refusal. */
export class BadSchematic extends Error {
  constructor(readonly fault: 'damaged' | 'unknown' | 'tooDeep' | 'tooManyBlocks' | 'tooManyKinds' | 'version') {
    super(fault);
  }
}

/** Java's NBT is big-endian, and Bedrock's little-endian. */
interface NbtFile {
  readonly bytes: Buffer;
  readonly littleEndian: boolean;
}

/**
 * A value's place in the file. NBT libraries build the whole tree, which for 128 MiB of small tags takes gigabytes.
 * Here a value is decoded only when it is asked for, and arrays are read where they lie.
 */
export interface Tag {
  readonly file: NbtFile;
  readonly type: number;
  readonly at: number;
}
export type Compound = ReadonlyMap<string, Tag>;

const TYPE = { end: 0, byte: 1, short: 2, int: 3, bytes: 7, string: 8, list: 9, compound: 10, ints: 11, longs: 12 };
/** By type: the bytes of a number, and of one element of an array. */
const NUMBER_SIZES = [0, 1, 2, 4, 8, 4, 8];
const ELEMENT_SIZES = new Map([
  [TYPE.bytes, 1],
  [TYPE.ints, 4],
  [TYPE.longs, 8],
]);
/** The largest compound is a palette, and the whole game has about 30,000 block states. */
export const MAX_ENTRIES = 2 ** 18;

export function check(sound: boolean): asserts sound {
  if (!sound) throw new BadSchematic('damaged');
}

/* Skipping a chunk's terrain is nearly all calls to these, which are several times as fast as Buffer's own. */

function uint8({ bytes }: NbtFile, at: number): number {
  const value = bytes[at];
  check(value !== undefined);
  return value;
}

const uint16 = (file: NbtFile, at: number): number =>
  file.littleEndian ? uint8(file, at) + uint8(file, at + 1) * 2 ** 8 : uint8(file, at) * 2 ** 8 + uint8(file, at + 1);

const uint32 = (file: NbtFile, at: number): number =>
  file.littleEndian
    ? uint16(file, at) + uint16(file, at + 2) * 2 ** 16
    : uint16(file, at) * 2 ** 16 + uint16(file, at + 2);

const afterString = (file: NbtFile, at: number): number => at + 2 + uint16(file, at);

/** Where the value that starts at `at` ends. */
function after(file: NbtFile, type: number, at: number, depth: number): number {
  if (depth > MAX_NESTING) throw new BadSchematic('tooDeep');
  if (type === TYPE.string) return afterString(file, at);
  if (type === TYPE.compound) {
    let next = at;
    for (let inner = uint8(file, next); inner !== TYPE.end; inner = uint8(file, next)) {
      next = after(file, inner, afterString(file, next + 1), depth + 1);
    }
    return next + 1;
  }
  if (type === TYPE.list) {
    const inner = uint8(file, at);
    const length = uint32(file, at + 1);
    const size = NUMBER_SIZES[inner];
    if (size !== undefined) return at + 5 + length * size;
    let next = at + 5;
    for (let index = 0; index < length; index++) next = after(file, inner, next, depth + 1);
    return next;
  }
  const size = NUMBER_SIZES[type];
  if (size !== undefined) return at + size;
  const elementSize = ELEMENT_SIZES.get(type);
  check(elementSize !== undefined);
  return at + 4 + uint32(file, at) * elementSize;
}

export const is = (tag: Tag | undefined, type: keyof typeof TYPE): tag is Tag => tag?.type === TYPE[type];

/** A compound's fields one by one, for one that may be too large to hold. */
export function* fieldsOf(tag: Tag | undefined): Generator<[name: string, value: Tag]> {
  check(is(tag, 'compound'));
  const { file } = tag;
  let next = tag.at;
  for (let type = uint8(file, next); type !== TYPE.end; type = uint8(file, next)) {
    const at = afterString(file, next + 1);
    yield [file.bytes.toString('utf8', next + 3, at), { file, type, at }];
    next = after(file, type, at, 1);
  }
}

export function compound(tag: Tag | undefined): Compound {
  const fields = new Map<string, Tag>();
  for (const [name, value] of fieldsOf(tag)) check(fields.set(name, value).size <= MAX_ENTRIES);
  return fields;
}

export const optionalCompound = (tag: Tag | undefined): Compound | undefined =>
  is(tag, 'compound') ? compound(tag) : undefined;

/** A compound with no name or a plain one. A text in UTF-16 that starts with an empty line has only the first two bytes. */
export const isNbt = (file: Uint8Array): boolean =>
  file[0] === 0x0a && file[1] === 0 && (file[2] === 0 || /^\w{2}/.test(String.fromCharCode(...file.subarray(3, 5))));

/** The byte order shows in the length of the first field's name. */
export const isBedrockNbt = (file: Uint8Array): boolean =>
  isNbt(file) && file[2] === 0 && Boolean(file[4]) && file[5] === 0;

/** The outermost compound of a file. Reading it checks that everything inside is whole. */
export function root(bytes: Buffer, littleEndian: boolean): Compound {
  const file = { bytes, littleEndian };
  return compound({ file, type: uint8(file, 0), at: afterString(file, 1) });
}

/** The length of a list. Writers leave out a list that would be empty. */
export const lengthOf = (tag: Tag | undefined): number =>
  is(tag, 'list') && tag.file.bytes[tag.at] !== TYPE.end ? uint32(tag.file, tag.at + 1) : 0;

export function* list(tag: Tag | undefined): Generator<Tag> {
  if (!tag) return;
  check(tag.type === TYPE.list);
  const { file } = tag;
  const type = uint8(file, tag.at);
  for (let left = lengthOf(tag), at = tag.at + 5; left > 0; left--, at = after(file, type, at, 1)) {
    yield { file, type, at };
  }
}

/**
 * A compound, or those of a list that are not empty. Anything else gives none, since mods use the game's field names
 * for other things.
 */
export function* compounds(tag: Tag | undefined): Generator<Compound> {
  if (tag?.type === TYPE.compound) yield compound(tag);
  if (!is(tag, 'list') || tag.file.bytes[tag.at] !== TYPE.compound) return;
  for (const entry of list(tag)) if (tag.file.bytes[entry.at] !== TYPE.end) yield compound(entry);
}

/** The value at the end of a path of field names, if it is there. */
export function find(fields: Compound, ...[name = '', ...rest]: string[]): Tag | undefined {
  const tag = fields.get(name);
  if (rest.length === 0) return tag;
  return is(tag, 'compound') ? find(compound(tag), ...rest) : undefined;
}

export function optionalInteger(tag: Tag | undefined): number | undefined {
  if (!tag || tag.type < TYPE.byte || tag.type > TYPE.int) return undefined;
  const { bytes, littleEndian } = tag.file;
  const size = 2 ** (tag.type - 1);
  return littleEndian ? bytes.readIntLE(tag.at, size) : bytes.readIntBE(tag.at, size);
}

export const optionalString = (tag: Tag | undefined): string | undefined =>
  is(tag, 'string') ? tag.file.bytes.toString('utf8', tag.at + 2, afterString(tag.file, tag.at)) : undefined;

export function required<Value>(value: Value | undefined): Value {
  check(value !== undefined);
  return value;
}

export const integer = (tag: Tag | undefined): number => required(optionalInteger(tag));

export const string = (tag: Tag | undefined): string => required(optionalString(tag));

/** The bytes of an array, not copied. */
export function array(tag: Tag | undefined, kind: 'bytes' | 'ints' | 'longs'): Buffer {
  check(is(tag, kind));
  return tag.file.bytes.subarray(tag.at + 4, after(tag.file, tag.type, tag.at, 1));
}

/** A list or an array of ints, read where it lies. */
export function ints(tag: Tag | undefined): { readonly length: number; at(index: number): number } {
  check(tag !== undefined);
  const { bytes, littleEndian } = tag.file;
  const isList = tag.type === TYPE.list && (bytes[tag.at] === TYPE.int || lengthOf(tag) === 0);
  const data = isList ? bytes.subarray(tag.at + 5, tag.at + 5 + lengthOf(tag) * 4) : array(tag, 'ints');
  const view = new DataView(data.buffer, data.byteOffset, data.length);
  return { length: data.length / 4, at: (index) => view.getInt32(index * 4, littleEndian) };
}
