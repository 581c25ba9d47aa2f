import type { MessagePort } from 'node:worker_threads';
import { sortBy } from '../../lib/collections.js';
import { isGzip } from '../../lib/gzip.js';
import { decodeText } from '../../text/decode.js';
import type { Table, TableRow } from '../../text/table/delimited.js';
import { looksLikeWorkbook, readTableFile } from '../../text/table/file.js';
import { withinLimits } from '../../text/table/limits.js';
import type { Upload } from '../../text/upload.js';
import { attempt, refusal, UserError } from '../../text/user-error.js';
import { isUnit } from '../amount.js';
import type { ItemNames } from '../item-names.js';
import { createItemNames } from '../names/index.js';
import { only } from '../words.js';
import { columnsOf } from './columns.js';
import { readListText } from './list-text.js';
import type { MaterialList } from './material-list.js';
import { isKnown } from './meanings.js';
import { modBlocksOf } from './schematic/block-items.js';
import { type OnProgress, takeCensus } from './schematic/census.js';
import { isNbt, orRefusal } from './schematic/nbt.js';
import { regionsOf } from './schematic/regions.js';
import { type FileList, listOfPart } from './schematic-list.js';
import { levelUnder } from './totals.js';
import { inflate, isStructurePack, structuresIn } from './unpack.js';

const MAX_REGIONS = 2000;
const OF_STOCK = only('owned', 'done', 'storage');

/** The items that build a schematic, given its inflated bytes, or all the structures of a pack, given by their names. */
export function readSchematic(
  file: Buffer | ReadonlyMap<string, Buffer>,
  names: ItemNames,
  source: string,
  onProgress: OnProgress,
): FileList {
  const census = orRefusal(source, () => {
    const regions = Buffer.isBuffer(file)
      ? regionsOf(file)
      : [...file].flatMap(([name, bytes]) => regionsOf(bytes).map((region) => ({ ...region, name })));
    if (regions.length > MAX_REGIONS) throw refusal('file.tooManyRegions', { source, max: MAX_REGIONS });
    return { ...takeCensus(regions, modBlocksOf(names.source.items), onProgress), isPack: !Buffer.isBuffer(file) };
  });
  return { ...listOfPart(census, {}, names, source), census };
}

/** Reads any supported file but a workbook, on this thread. The content decides how, since files get renamed. */
export function readFile(
  upload: Upload,
  names: ItemNames,
  onProgress: OnProgress = () => {},
  isStock = false,
): FileList {
  const { name: source, bytes } = upload;
  if (isStructurePack(bytes)) return readSchematic(structuresIn(upload), names, source, onProgress);
  const file = inflate(upload);
  if (isNbt(file)) return readSchematic(file, names, source, onProgress);
  if (isGzip(bytes)) throw refusal('file.unknown', { source });

  const text = decodeText(withinLimits(upload));
  if (text.slice(0, 1024).includes('\0')) throw refusal('file.unknown', { source });
  return readListText(text, names, source, isStock);
}

/** A unit, colour or wood that is merged downwards holds for each item beside it. A merged amount may be their sum. */
function rowsOf({ rows, unmerged }: Table, names: ItemNames): readonly Pick<TableRow, 'cells'>[] {
  if (!unmerged) return rows;
  const kind = rows.map(({ cells }) => columnsOf(cells, false)).find(Boolean)?.kind;
  const repeated = new Map(unmerged.map(({ line, cells }) => [line, cells]));
  return rows.map(({ line, cells }) => {
    const held = repeated.get(line)?.map((cell, at) => (at === kind || isUnit(cell) ? cell : (cells[at] ?? '')));
    const isMore = held?.some((cell, at) => cell !== cells[at]) && cells.some((cell) => isKnown(cell, names));
    return { cells: held && isMore ? held : cells };
  });
}

/** A sheet as it would be pasted from the spreadsheet, without its left margin. */
function asPasted(table: Table, names: ItemNames): string {
  const rows = rowsOf(table, names);
  const margin = rows.reduce((least, { cells }) => Math.min(least, cells.findIndex(Boolean)), Number.POSITIVE_INFINITY);
  return rows.map(({ cells }) => cells.slice(margin).join('\t')).join('\n');
}

/**
 * Reads the sheet with the most items, or of equals the total. One called Stock comes first as stock, and last as a build.
 * Others may be parts of it or another build, so they are named, never added.
 */
export async function readWorkbookList(upload: Upload, names: ItemNames, isStock = false): Promise<MaterialList> {
  const sheets = (await readTableFile(upload)).map((table) => ({
    sheet: table.name,
    hiddenRows: table.hiddenRows,
    list: attempt(() => readListText(asPasted(table, names), names, upload.name, isStock)),
  }));
  const lists = sheets.flatMap(({ list, ...rest }) => (list instanceof UserError ? [] : { list, ...rest }));
  const [best, ...rest] = sortBy(lists, ({ list, sheet }) => [
    OF_STOCK.test(sheet.trim()) !== isStock,
    -list.rows.length,
    -levelUnder(sheet),
  ]);
  if (!best) {
    const refusals = sheets.map(({ list }) => list).filter((list) => list instanceof UserError);
    const [mostTelling] = sortBy(refusals, ({ code, reasons }) => [code === 'noItems', -reasons.length]);
    throw mostTelling ?? refusal('list.noItems', { source: upload.name });
  }
  const unreadable = sheets.filter(({ list }) => list instanceof UserError && list.code !== 'noItems');
  const others = [...rest, ...unreadable].map(({ sheet }) => sheet);
  const { sheet, list, hiddenRows } = best;
  const notes = [...list.notes];
  if (hiddenRows) notes.unshift({ kind: 'hiddenRows', count: hiddenRows });
  if (others.length > 0) notes.unshift({ kind: 'oneSheet', sheet, others });
  return { ...list, notes };
}

type Job = { upload: Upload; game: ItemNames['source']; port: MessagePort; isStock: boolean };

/** Reads any supported file, in a worker thread. */
export async function readFileJob({ upload, game, port, isStock }: Job) {
  const names = createItemNames(game.items, game.translations, game.isBedrock);
  if (looksLikeWorkbook(upload.bytes) && !isStructurePack(upload.bytes))
    return readWorkbookList(upload, names, isStock);
  return readFile(upload, names, (share) => port.postMessage(share), isStock);
}
