import { unobtainableBlocks } from '../../../../data/minecraft/input/blocks.js';
import { MAX_AMOUNT } from '../../amount.js';
import type { ItemNames } from '../../item-names.js';
import { largestFirst, Tally } from '../../plan/tally.js';
import type { ItemCount } from '../../recipe.js';
import type { ListNote, MaterialList } from '../material-list.js';
import { toMaterialList } from '../reading.js';
import type { Census } from './census.js';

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
export function listOfCensus(census: Census, names: ItemNames, source: string): MaterialList {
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
  return { ...toMaterialList({ rows, notes }, names, source), ...(known.length > 0 && { contents: known }) };
}
