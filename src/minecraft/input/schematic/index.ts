import { refusal } from '../../../text/user-error.js';
import type { ItemNames } from '../../item-names.js';
import { MAX_BLOCKS, MAX_KINDS, MAX_NESTING, MAX_REGIONS } from '../limits.js';
import type { MaterialList } from '../material-list.js';
import { modBlocksOf } from './block-items.js';
import { type OnProgress, takeCensus } from './census.js';
import { listOfCensus } from './census-list.js';
import { BadSchematic } from './nbt.js';
import { regionsOf } from './regions.js';

/** Runs a reader of NBT, and turns its faults into refusals that name the file. */
export function orRefusal<Result>(source: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof BadSchematic)) throw error;
    if (error.fault === 'tooDeep') throw refusal('file.tooDeep', { source, max: MAX_NESTING });
    if (error.fault === 'tooManyBlocks') throw refusal('file.tooManyBlocks', { source, max: MAX_BLOCKS });
    if (error.fault === 'tooManyKinds') throw refusal('list.tooManyKinds', { source, max: MAX_KINDS });
    throw refusal(`file.${error.fault}`, { source });
  }
}

/** The items that build a schematic, given its inflated bytes, or all the structures of a pack, given by their names. */
export function readSchematic(
  file: Buffer | ReadonlyMap<string, Buffer>,
  names: ItemNames,
  source: string,
  onProgress: OnProgress,
): MaterialList {
  const census = orRefusal(source, () => {
    const regions = Buffer.isBuffer(file)
      ? regionsOf(file)
      : [...file].flatMap(([name, bytes]) => regionsOf(bytes).map((region) => ({ ...region, name })));
    if (regions.length > MAX_REGIONS) throw refusal('file.tooManyRegions', { source, max: MAX_REGIONS });
    return takeCensus(regions, modBlocksOf(names.source.items), onProgress);
  });
  const list = listOfCensus(census, names, source);
  if (list.rows.length === 0) throw refusal('file.noBlocks', { source });
  if (Buffer.isBuffer(file) || file.size === 1) return list;
  return { ...list, notes: [{ kind: 'structures', names: [...file.keys()] }, ...list.notes] };
}
