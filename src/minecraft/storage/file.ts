import { posix } from 'node:path';
import { asBuffer } from '../../lib/bytes.js';
import { isGzip } from '../../lib/gzip.js';
import { MEBIBYTE } from '../../lib/units.js';
import { isZip } from '../../lib/unzip.js';
import { type Message, message } from '../../text/message.js';
import type { Upload } from '../../text/upload.js';
import { refusal } from '../../text/user-error.js';
import { isNbt, orRefusal } from '../input/schematic/nbt.js';
import { regionsOf } from '../input/schematic/regions.js';
import { inflate, isStructurePack, structuresIn } from '../input/unpack.js';
import { type Archive, zipOpener } from '../packs/archive.js';
import { serverLimits } from '../packs/limits.js';
import type { Area } from './area.js';
import { type CountedContents, findContainers, joinFindings } from './findings.js';
import { blocksWithData } from './schematic.js';
import { chunksOf, isRegion, mayReach, missingRegion, type ReadChunk, readChunk } from './world/region.js';
import { terrainIn } from './world/zip.js';

const MAX_REGIONS = 100;
/** The files of a zip together, and again all their chunks. A full region's chunks take about a tenth of it. */
const MAX_UNPACKED_BYTES = 512 * MEBIBYTE;

/** `files` are inflated: one schematic, or the structures of a pack. */
function readSchematicContents(source: string, files: readonly Buffer[], area: Area | undefined): CountedContents {
  // A world's level.dat is NBT too.
  if (!files.every(isNbt) || source.endsWith('.dat')) throw refusal('storage.error.unknownFile', { source });
  const parts = orRefusal(source, () => files.map((file) => findContainers(blocksWithData(regionsOf(file)), area)));
  const contents = joinFindings(source, 'schematic', parts, area ? [message('storage.note.schematicArea')] : []);
  if (contents.stacks.length > 0) return contents;
  return { ...contents, notes: [...contents.notes, message('storage.note.emptySchematic')] };
}

/** The archive's paths are those of one dimension's region files. Each is unpacked when its turn comes, and is not kept. */
function readWorldContents(archive: Archive, area: Area | undefined, notes: readonly Message[] = []): CountedContents {
  const source = archive.name;
  const paths = archive.paths.filter((path) => mayReach(area, path));
  if (paths.length > MAX_REGIONS) throw refusal('storage.error.tooManyRegions', { source, max: MAX_REGIONS });
  const read = (path: string): Uint8Array | undefined => archive.read([path]).get(path);
  const chunks = new Map<string, ReadChunk>();
  let unpacked = 0;
  for (const path of paths) {
    const bytes = asBuffer(read(path) ?? new Uint8Array());
    const file = {
      name: posix.basename(path),
      read: (offset: number, length: number) => bytes.subarray(offset, offset + length),
      readBeside: (name: string) => read(posix.join(posix.dirname(path), name)),
    };
    for (const entry of chunksOf(file, area)) {
      const chunk = readChunk(file, entry, area);
      // A copy of a region file, under whatever name, would count its chests twice.
      if (chunks.has(`${chunk.x} ${chunk.z}`)) throw refusal('storage.error.severalFolders', { source });
      chunks.set(`${chunk.x} ${chunk.z}`, chunk);
      unpacked += chunk.bytes;
      if (unpacked > MAX_UNPACKED_BYTES)
        throw refusal('storage.error.inflatesTooFar', { source, max: MAX_UNPACKED_BYTES / MEBIBYTE });
    }
  }
  const name = area && missingRegion(area, archive.paths, [...chunks.values()]);
  const missing = name ? [message('storage.note.missingRegion', { name })] : [];
  return joinFindings(source, 'world', [...chunks.values()], [...notes, ...missing]);
}

/** The containers in a region file, a zip of them, or a schematic. Any other file gives nothing: it may be a list. */
export function readContainersFile({ upload, area }: { upload: Upload; area?: Area }): CountedContents | undefined {
  const { name, bytes } = upload;
  if (isGzip(bytes) || isNbt(bytes)) return readSchematicContents(name, [inflate(upload)], area);
  if (/\.ldb$/i.test(name)) throw refusal('storage.error.bedrock', { source: name });
  if (isRegion(upload)) return readWorldContents({ name, paths: [name], read: () => new Map([[name, bytes]]) }, area);
  if (!isZip(bytes)) return undefined;
  const zip = zipOpener({ ...serverLimits, inflatedBytes: MAX_UNPACKED_BYTES })(name, bytes);
  const isWorkbook = zip.paths.some((path) => path.startsWith('xl/'));
  if (isWorkbook) return undefined;
  // A world's add-ons bring structures too.
  const isWorld = zip.paths.some((path) => path.endsWith('level.dat'));
  if (!isWorld && isStructurePack(bytes)) return readSchematicContents(name, [...structuresIn(upload).values()], area);
  const { terrain, notes } = terrainIn(zip);
  return readWorldContents({ ...zip, paths: terrain }, area, notes);
}
