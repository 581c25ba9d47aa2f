import { unobtainableBlocks } from '../../../data/minecraft/input/blocks.js';
import { refusal } from '../../text/user-error.js';
import { MAX_AMOUNT } from '../amount.js';
import type { ItemNames } from '../item-names.js';
import type { ItemCount } from '../recipe.js';
import { largestFirst, Tally } from '../tally.js';
import type { ListNote, MaterialList } from './material-list.js';
import { hasLayer, isWhole, type Part, regionNames } from './part.js';
import { toMaterialList } from './reading.js';
import type { Census, Entry } from './schematic/census.js';

/** A file's list. That of a schematic comes with its census, from which the list of any part can be made. */
export type FileList = MaterialList & { readonly census?: Census };

const COUNTED = ['overlap', 'entities', 'containers', 'unknownContents', 'water', 'lava', 'decorated'] as const;

const fullId = (id: string): string => (id.includes(':') ? id : `minecraft:${id}`);

/** What a part holds of one kind. A region by itself has all of its blocks, also those that it shares with another. */
function tallyOf({ entries }: Census, part: Part, kind: Entry['kind']): Tally {
  const { region } = part;
  const isInPart = ({ id, isRepeat, ...entry }: Entry): boolean =>
    region === undefined ? !isRepeat || id === 'overlap' : entry.region === region && id !== 'overlap';
  const tally = new Tally();
  for (const entry of entries.filter((entry) => entry.kind === kind && isInPart(entry))) {
    for (const [layer, count] of entry.layers) if (hasLayer(part, layer)) tally.add(entry.id, count);
  }
  return tally;
}

/** The items that can be planned in this version, and how many kinds cannot. */
function knownItems(contents: readonly ItemCount[], names: ItemNames): { known: ItemCount[]; leftOut: number } {
  const known = new Tally();
  let leftOut = 0;
  for (const { item: id, count } of contents) {
    const item = unobtainableBlocks.has(id) ? undefined : names.find(fullId(id));
    if (item && known.get(item.id) + count <= MAX_AMOUNT) known.add(item.id, count);
    else leftOut++;
  }
  return { known: largestFirst(known.counts()), leftOut };
}

function* notesOnPart(census: Census, { region, layers }: Part): Generator<ListNote> {
  const names = regionNames(census);
  if (region !== undefined) yield { kind: 'region', name: region };
  else if (census.isPack && names.length > 1) yield { kind: 'structures', names };
  if (layers) yield { kind: 'layers', from: layers[0], to: layers[1], height: census.height };
}

/** The items that place a part's blocks, as far as this version has them. It may be none. */
export const blocksIn = (census: Census, part: Part, names: ItemNames): ItemCount[] =>
  knownItems(tallyOf(census, part, 'blocks').counts(), names).known;

/** The items that build a part of a schematic, the most numerous first. Refusals quote `source`, the file's name. */
export function listOfPart(census: Census, part: Part, names: ItemNames, source: string): MaterialList {
  const { known, leftOut } = knownItems(tallyOf(census, part, 'contents').counts(), names);
  const counted = tallyOf(census, part, 'notes');
  counted.add('unknownContents', leftOut);
  const notes = [...notesOnPart(census, part)];
  for (const kind of COUNTED) if (counted.get(kind) > 0) notes.push({ kind, count: counted.get(kind) });
  const items = largestFirst(tallyOf(census, part, 'blocks').counts());
  const blocks = items.filter(({ item }) => unobtainableBlocks.has(item));
  if (blocks.length > 0) notes.push({ kind: 'unobtainable', blocks });
  const rows = items
    .filter(({ item }) => !unobtainableBlocks.has(item))
    .map(({ item, count }) => ({ text: `${item} ×${count}`, name: fullId(item), amount: String(count) }));
  if (rows.length === 0) throw refusal(isWhole(part) ? 'file.noBlocks' : 'part.empty', { source });
  return {
    ...toMaterialList({ rows, notes, hasJavaIds: true }, names, source),
    ...(known.length > 0 && { contents: known }),
  };
}
