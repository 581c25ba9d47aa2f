import { MEBIBYTE } from '../../lib/units.js';
import { isZip } from '../../lib/unzip.js';
import { message } from '../../text/message.js';
import type { Upload } from '../../text/upload.js';
import { refusal } from '../../text/user-error.js';
import { isNbt, orRefusal } from '../input/schematic/nbt.js';
import { regionsOf } from '../input/schematic/regions.js';
import { inflate, isGzip } from '../input/unpack.js';
import { zipOpener } from '../packs/archive.js';
import { serverLimits } from '../packs/limits.js';
import type { Area } from './area.js';
import { type CountedContents, type Findings, findContainers, joinFindings } from './findings.js';
import { blocksWithData } from './schematic.js';
import { chunksOf, isRegion, missingRegion, readChunk, regionInMemory } from './world/region.js';
import { type Regions, regionsIn } from './world/zip.js';

/** The files of a zip together, and again all their chunks. A full region's chunks take about a tenth of it. */
const MAX_UNPACKED_BYTES = 512 * MEBIBYTE;

function readSchematicContents(upload: Upload, area: Area | undefined): CountedContents {
  const source = upload.name;
  const bytes = inflate(upload);
  // A world's level.dat is NBT too.
  if (!isNbt(bytes) || source.endsWith('.dat')) throw refusal('storage.error.unknownFile', { source });
  const found = orRefusal(source, () => findContainers(blocksWithData(regionsOf(bytes)), area));
  return joinFindings(source, 'schematic', [found], area ? [message('storage.note.schematicArea')] : []);
}

function readWorldContents(source: string, area: Area | undefined, { names, files, notes }: Regions): CountedContents {
  const parts: Findings[] = [];
  const seen = new Set<string>();
  let unpacked = 0;
  for (const file of files) {
    for (const chunk of chunksOf(file, area)) {
      const { found, position, bytes } = readChunk(file, chunk, area);
      // A copy of a region file, under whatever name, would count its chests twice.
      if (seen.has(position)) throw refusal('storage.error.severalFolders', { source });
      seen.add(position);
      parts.push(found);
      unpacked += bytes;
      if (unpacked > MAX_UNPACKED_BYTES) {
        throw refusal('storage.error.inflatesTooFar', { source, max: MAX_UNPACKED_BYTES / MEBIBYTE });
      }
    }
  }
  const name = area && missingRegion(area, names);
  const missing = name ? [message('storage.note.missingRegion', { name })] : [];
  return joinFindings(source, 'world', parts, [...notes, ...missing]);
}

/** The containers in a region file, a zip of them, or a schematic. Any other file gives nothing: it may be a list. */
export function readContainersFile({
  upload,
  area,
}: {
  upload: Upload;
  area?: Area | undefined;
}): CountedContents | undefined {
  const { name, bytes } = upload;
  if (isGzip(bytes) || isNbt(bytes)) return readSchematicContents(upload, area);
  if (/\.ldb$/i.test(name)) throw refusal('storage.error.bedrock', { source: name });
  if (isRegion(upload))
    return readWorldContents(name, area, { names: [name], files: [regionInMemory(upload)], notes: [] });
  if (!isZip(bytes)) return undefined;
  const zip = zipOpener({ ...serverLimits, inflatedBytes: MAX_UNPACKED_BYTES })(name, bytes);
  const isWorkbook = zip.paths.some((path) => path.startsWith('xl/'));
  return isWorkbook ? undefined : readWorldContents(name, area, regionsIn(zip, area));
}
