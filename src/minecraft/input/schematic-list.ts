import { unobtainableBlocks } from '../../../data/minecraft/input/blocks.js';
import { refusal } from '../../text/user-error.js';
import { MAX_AMOUNT } from '../amount.js';
import type { ItemNames } from '../item-names.js';
import type { ItemCount } from '../recipe.js';
import { largestFirst, Tally } from '../tally.js';
import { MAX_REGIONS } from './limits.js';
import type { ListNote, MaterialList } from './material-list.js';
import { toMaterialList } from './reading.js';
import { modBlocksOf } from './schematic/block-items.js';
import { type Census, type OnProgress, takeCensus } from './schematic/census.js';
import { orRefusal } from './schematic/index.js';
import { regionsOf } from './schematic/regions.js';

type Entries = Census['entries'];

const COUNTED = ['overlap', 'entities', 'containers', 'unknownContents', 'water', 'lava'] as const;

const fullId = (id: string): string => (id.includes(':') ? id : `minecraft:${id}`);

function tallyOf(entries: Entries, wanted: Entries[number]['kind']): Tally {
  const tally = new Tally();
  for (const { kind, id, layers } of entries) if (kind === wanted) for (const [, count] of layers) tally.add(id, count);
  return tally;
}

/** The contents that can be planned in this version, and how many kinds cannot. */
function knownContents(contents: readonly ItemCount[], names: ItemNames): { known: ItemCount[]; leftOut: number } {
  const known = new Tally();
  let leftOut = 0;
  for (const { item: id, count } of contents) {
    const item = unobtainableBlocks.has(id) ? undefined : names.find(fullId(id));
    if (item && known.get(item.id) + count <= MAX_AMOUNT) known.add(item.id, count);
    else leftOut++;
  }
  return { known: largestFirst(known.counts()), leftOut };
}

/** The items that build a schematic, the most numerous first. Refusals quote `source`, the file's name. */
function listOfCensus(census: Census, names: ItemNames, source: string): MaterialList {
  const entries = census.entries.filter(({ isRepeat, id }) => !isRepeat || id === 'overlap');
  const { known, leftOut } = knownContents(tallyOf(entries, 'contents').counts(), names);
  const counted = tallyOf(entries, 'notes');
  counted.add('unknownContents', leftOut);
  const notes = COUNTED.filter((kind) => counted.get(kind) > 0).map(
    (kind): ListNote => ({ kind, count: counted.get(kind) }),
  );
  const items = largestFirst(tallyOf(entries, 'blocks').counts());
  const blocks = items.filter(({ item }) => unobtainableBlocks.has(item));
  if (blocks.length > 0) notes.push({ kind: 'unobtainable', blocks });
  const rows = items
    .filter(({ item }) => !unobtainableBlocks.has(item))
    .map(({ item, count }) => ({ text: `${item} ×${count}`, name: fullId(item), amount: count }));
  return {
    ...toMaterialList({ rows, notes, hasJavaIds: true }, names, source),
    ...(known.length > 0 && { contents: known }),
  };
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
