import type { MessageKey } from '../../../text/message.js';
import { UserError } from '../../../text/user-error.js';

/** Why a schematic cannot be read. `orRefusal` knows the file's name, and turns this into a refusal. */
export class BadSchematic extends Error {
  constructor(
    readonly key: MessageKey,
    readonly max = 0,
  ) {
    super(key);
  }
}

export function orRefusal<Result>(source: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof BadSchematic
      ? new UserError([{ key: error.key, values: { source, max: error.max } }])
      : error;
  }
}

export function check(sound: boolean): asserts sound {
  if (!sound) throw new BadSchematic('file.damaged');
}

export function required<Value>(value: Value | undefined): Value {
  check(value !== undefined);
  return value;
}

/** Java's NBT is big-endian, and Bedrock's little-endian. */
interface NbtFile {
  readonly bytes: Buffer;
  /** Several times as fast as Buffer's own methods, and skipping a chunk's terrain is nearly all calls to it. */
  readonly view: DataView;
  readonly littleEndian: boolean;
}

const TYPE = { end: 0, byte: 1, int: 3, bytes: 7, string: 8, list: 9, compound: 10, ints: 11, longs: 12 };
/** By type: the bytes of a number, and of one element of an array. */
const NUMBER_SIZES = [0, 1, 2, 4, 8, 4, 8];
const ELEMENT_SIZES = { [TYPE.bytes]: 1, [TYPE.ints]: 4, [TYPE.longs]: 8 };
/** The game's own bound. */
const MAX_NESTING = 512;
/** The largest compound is a palette, and the whole game has about 30,000 block states. */
export const MAX_ENTRIES = 2 ** 18;

const afterString = ({ view, littleEndian }: NbtFile, at: number): number => at + 2 + view.getUint16(at, littleEndian);

/** Java writes each half of an emoji as three bytes, which UTF-8 has no reading for. */
function nameAt({ bytes }: NbtFile, start: number, end: number): string {
  const name = bytes.toString('utf8', start, end);
  if (!name.includes('\ufffd')) return name;
  const half = (pair: string, at: number) =>
    0xd000 | ((pair.charCodeAt(at) & 63) << 6) | (pair.charCodeAt(at + 1) & 63);
  const inUtf8 = (pair: string) => Buffer.from(String.fromCharCode(half(pair, 1), half(pair, 4))).toString('latin1');
  return String(
    Buffer.from(bytes.toString('latin1', start, end).replace(/(?:\xed[\xa0-\xbf].){2}/g, inUtf8), 'latin1'),
  );
}

/** Where the value that starts at `at` ends. */
function after(file: NbtFile, type: number, at: number, depth = 1): number {
  const { view, littleEndian } = file;
  if (depth > MAX_NESTING) throw new BadSchematic('file.tooDeep', MAX_NESTING);
  if (type === TYPE.string) return afterString(file, at);
  if (type === TYPE.compound) {
    let next = at;
    for (let inner = view.getUint8(next); inner !== TYPE.end; inner = view.getUint8(next)) {
      next = after(file, inner, afterString(file, next + 1), depth + 1);
    }
    return next + 1;
  }
  if (type === TYPE.list) {
    const inner = view.getUint8(at);
    const length = view.getUint32(at + 1, littleEndian);
    const size = NUMBER_SIZES[inner];
    if (size !== undefined) return at + 5 + length * size;
    let next = at + 5;
    for (let index = 0; index < length; index++) next = after(file, inner, next, depth + 1);
    return next;
  }
  return at + (NUMBER_SIZES[type] ?? 4 + view.getUint32(at, littleEndian) * required(ELEMENT_SIZES[type]));
}

/**
 * A value's place in the file. NBT libraries build the whole tree, which for 128 MiB of small tags takes gigabytes.
 * Here a value is decoded only when it is asked for, and arrays are read where they lie. A value that is absent or of
 * another type reads as nothing, since mods use the game's field names for other things.
 */
export class Tag {
  #fields: Map<string, Tag> | undefined;

  constructor(
    private readonly file: NbtFile,
    private readonly type: number,
    private readonly at: number,
  ) {}

  is(type: keyof typeof TYPE): boolean {
    return this.type === TYPE[type];
  }

  get int(): number | undefined {
    if (this.type < TYPE.byte || this.type > TYPE.int) return undefined;
    const { bytes, littleEndian } = this.file;
    return bytes[littleEndian ? 'readIntLE' : 'readIntBE'](this.at, 2 ** (this.type - 1));
  }

  get string(): string | undefined {
    const { file, at } = this;
    return this.is('string') ? file.bytes.toString('utf8', at + 2, afterString(file, at)) : undefined;
  }

  get fields(): ReadonlyMap<string, Tag> {
    if (this.#fields) return this.#fields;
    const { file } = this;
    this.#fields = new Map();
    for (let next = this.at; this.is('compound') && file.view.getUint8(next) !== TYPE.end; ) {
      const value = new Tag(file, file.view.getUint8(next), afterString(file, next + 1));
      check(this.#fields.set(nameAt(file, next + 3, value.at), value).size <= MAX_ENTRIES);
      next = after(file, value.type, value.at);
    }
    return this.#fields;
  }

  has(name: string): boolean {
    return this.fields.has(name);
  }

  /** The first of these fields that is there. */
  get(...names: string[]): Tag {
    return names.map((name) => this.fields.get(name)).find(Boolean) ?? ABSENT;
  }

  /** Of a list. */
  get length(): number {
    const { view, littleEndian } = this.file;
    return this.is('list') && view.getUint8(this.at) !== TYPE.end ? view.getUint32(this.at + 1, littleEndian) : 0;
  }

  *list(): Generator<Tag> {
    for (let left = this.length, at = this.at + 5; left > 0; left--) {
      const entry = new Tag(this.file, this.file.view.getUint8(this.at), at);
      yield entry;
      at = after(this.file, entry.type, at);
    }
  }

  /** A compound, or those of a list that are not empty. Some formats keep the game's own fields in a `wrapper`. */
  *compounds(wrapper?: string): Generator<Tag> {
    for (const entry of this.is('compound') ? [this] : this.list()) {
      if (!entry.is('compound') || this.file.view.getUint8(entry.at) === TYPE.end) continue;
      if (wrapper && entry.get(wrapper).is('compound')) {
        const outer = [...entry.fields].filter(([name]) => name !== wrapper);
        entry.#fields = new Map([...entry.get(wrapper).fields, ...outer]);
      }
      yield entry;
    }
  }

  /** The bytes of an array, not copied. */
  array(kind: 'bytes' | 'ints' | 'longs'): Buffer {
    check(this.is(kind));
    return this.file.bytes.subarray(this.at + 4, after(this.file, this.type, this.at));
  }

  /** A list or an array of ints, read where it lies. */
  ints(): { readonly length: number; at(index: number): number } {
    const { bytes, view, littleEndian } = this.file;
    const isList = !this.is('ints') && (this.length === 0 || bytes[this.at] === TYPE.int);
    const [start, length] = isList ? [this.at + 5, this.length] : [this.at + 4, this.array('ints').length / 4];
    return { length, at: (index) => view.getInt32(start + index * 4, littleEndian) };
  }
}

function fileOf(bytes: Buffer): NbtFile {
  return { bytes, view: new DataView(bytes.buffer, bytes.byteOffset, bytes.length), littleEndian: isBedrockNbt(bytes) };
}

/** A compound with no name or a plain one. A text in UTF-16 that starts with an empty line has only the first two bytes. */
export const isNbt = (file: Uint8Array): boolean =>
  file[0] === 0x0a && file[1] === 0 && (file[2] === 0 || /^\w{2}/.test(String.fromCharCode(...file.subarray(3, 5))));

/** The byte order shows in the length of the first field's name. */
export const isBedrockNbt = (file: Uint8Array): boolean =>
  isNbt(file) && file[2] === 0 && Boolean(file[4]) && file[5] === 0;

const ABSENT = new Tag(fileOf(Buffer.of()), TYPE.end, 0);

/** The outermost compound of a file. Listing its fields checks that everything inside is whole. */
export function root(bytes: Buffer): Tag {
  const file = fileOf(bytes);
  try {
    const outer = new Tag(file, file.view.getUint8(0), afterString(file, 1));
    check(outer.fields.size > 0);
    return outer;
  } catch (error) {
    throw error instanceof RangeError ? new BadSchematic('file.damaged') : error;
  }
}
