import { asBuffer } from '../../../lib/bytes.js';
import { MEBIBYTE } from '../../../lib/units.js';
import type { Upload } from '../../../text/upload.js';
import { refusal, type UserError } from '../../../text/user-error.js';
import { javaNaming } from '../../input/schematic/java-names.js';
import { BadSchematic, check, required, root, type Tag } from '../../input/schematic/nbt.js';
import type { Area } from '../area.js';
import { type Findings, findContainers, type PlacedBlock } from '../findings.js';
import { MAX_CHUNK_BYTES, unpackers } from './compression.js';

const SECTOR = 4096;
const CHUNK_SIDE = 16;
/** In chunks. */
const REGION_SIDE = 32;
/** Added to the compression byte of a chunk that is too large for its region file, and has a file of its own. */
const EXTERNAL = 128;

/** A file `r.X.Z.mca`, on the disk or in memory. */
export interface RegionFile {
  readonly name: string;
  /** Fewer bytes than were asked for, where the file ends. */
  read(offset: number, length: number): Buffer;
  /** A file in the same folder, if it is there. */
  readBeside(name: string): Uint8Array | undefined;
}

/** By its name, or else by its header, whose first entry is 0 or a small number of sectors. */
export const isRegion = ({ name, bytes }: Upload): boolean =>
  /\.mca$/i.test(name) || (bytes.length >= 2 * SECTOR && bytes[0] === 0 && (bytes[1] ?? 0) < 0x20);

type Point = Readonly<Record<'x' | 'z', number>>;

/** A chunk's entry in its file's header. `x` and `z` are in chunks. */
interface Chunk extends Point {
  readonly offset: number;
  /** In seconds. Some tools leave it at 0. */
  readonly savedAt: number;
}

/** Where a region lies, if its name still says so. A second download is named `r.0.-1 (1).mca`. */
function regionNamed(path: string): Point | undefined {
  const [, x, z] = /\br\.(-?\d+)\.(-?\d+)[^/]*$/.exec(path) ?? [];
  return x && z ? { x: Number(x), z: Number(z) } : undefined;
}

/** Whether an area reaches into a square of a grid, such as a chunk or a region. */
const reaches = ({ min, max }: Area, x: number, z: number, side: number): boolean =>
  x * side <= max[0] && (x + 1) * side > min[0] && z * side <= max[2] && (z + 1) * side > min[2];

/** Whether the file of this name may hold a part of the area. */
export function mayReach(area: Area | undefined, name: string): boolean {
  const region = regionNamed(name);
  return !area || !region || reaches(area, region.x, region.z, REGION_SIDE * CHUNK_SIDE);
}

/** The first file that the area reaches into, and that neither a name nor a chunk shows to be among those given. */
export function missingRegion({ min, max }: Area, names: readonly string[], chunks: Point[]): string | undefined {
  const regionAt = (chunk: number): number => Math.floor(chunk / REGION_SIDE);
  const given = [...names.map(regionNamed), ...chunks.map(({ x, z }) => ({ x: regionAt(x), z: regionAt(z) }))];
  for (let x = regionAt(min[0] / CHUNK_SIDE); x <= regionAt(max[0] / CHUNK_SIDE); x++) {
    for (let z = regionAt(min[2] / CHUNK_SIDE); z <= regionAt(max[2] / CHUNK_SIDE); z++) {
      if (!given.some((region) => region?.x === x && region.z === z)) return `r.${x}.${z}.mca`;
    }
  }
  return undefined;
}

const damaged = (file: RegionFile): UserError => refusal('storage.error.damaged', { source: file.name });

/** The chunks that a file has in an area. Only its header is read. */
export function chunksOf(file: RegionFile, area: Area | undefined): Chunk[] {
  const header = file.read(0, 2 * SECTOR);
  // The game makes the file before it has a chunk to put in it.
  if (header.length === 0) return [];
  if (header.length < 2 * SECTOR) throw damaged(file);
  const region = regionNamed(file.name);
  const chunks: Chunk[] = [];
  for (let index = 0; index < REGION_SIDE ** 2; index++) {
    const offset = header.readUIntBE(index * 4, 3) * SECTOR;
    const x = (region?.x ?? 0) * REGION_SIDE + (index % REGION_SIDE);
    const z = (region?.z ?? 0) * REGION_SIDE + Math.floor(index / REGION_SIDE);
    const isWanted = !area || !region || reaches(area, x, z, CHUNK_SIDE);
    if (offset > 0 && isWanted) chunks.push({ x, z, offset, savedAt: header.readUInt32BE(SECTOR + index * 4) });
  }
  return chunks;
}

/** A chunk's NBT. It is stored as its length, a compression byte and the data. */
function unpack(file: RegionFile, { x, z, offset }: Chunk): Buffer {
  const head = file.read(offset, 5);
  check(head.length === 5);
  const [length, compression] = [head.readUInt32BE(0) - 1, head.readUInt8(4)];
  const unpacker = unpackers.get(compression % EXTERNAL);
  check(unpacker !== undefined && length >= 0 && length <= MAX_CHUNK_BYTES);
  const name = `c.${x}.${z}.mcc`;
  const data = compression < EXTERNAL ? file.read(offset + head.length, length) : file.readBeside(name);
  if (!data) throw refusal('storage.error.externalChunk', { source: file.name, name });
  try {
    return unpacker(asBuffer(data));
  } catch (error) {
    if (!(error instanceof RangeError)) throw damaged(file);
    throw refusal('storage.error.inflatesTooFar', { source: file.name, max: MAX_CHUNK_BYTES / MEBIBYTE });
  }
}

function* blockEntitiesOf(chunk: Tag, dataVersion: number | undefined): Generator<PlacedBlock> {
  const naming = javaNaming([], dataVersion);
  for (const data of chunk.get('block_entities', 'TileEntities').compounds()) {
    const along = (axis: string): number => required(data.get(axis).int);
    yield { id: data.get('id').string ?? '', at: [along('x'), along('y'), along('z')], data, naming };
  }
}

/** A chunk's containers, where it says that it lies, and its size unpacked. */
export type ReadChunk = Findings & Point & { readonly bytes: number };

/** A chunk that is not whole is refused. */
export function readChunk(file: RegionFile, entry: Chunk, area: Area | undefined): ReadChunk {
  try {
    const nbt = unpack(file, entry);
    const outer = root(nbt);
    // A chunk keeps the layout and the names of the last version that loaded it. This layout is of before 1.18.
    const chunk = outer.has('Level') ? outer.get('Level') : outer;
    if (!chunk.has('xPos')) throw refusal('storage.error.notTerrain', { source: file.name });
    const [x, z] = [required(chunk.get('xPos').int), required(chunk.get('zPos').int)];
    // A running server may have given this chunk's sectors to another since the header was read.
    check((x - entry.x) % REGION_SIDE === 0 && (z - entry.z) % REGION_SIDE === 0);
    return { ...findContainers(blockEntitiesOf(chunk, outer.get('DataVersion').int), area), x, z, bytes: nbt.length };
  } catch (error) {
    throw error instanceof BadSchematic ? damaged(file) : error;
  }
}
