import { twoBlocks } from '../../../data/minecraft/input/blocks.js';
import { LINE_END } from '../../text/table/delimited.js';
import type { ItemNames } from '../item-names.js';
import { asBlock } from './meanings.js';
import type { RawList, RawRow } from './raw-row.js';
import { typedRows } from './typed-list.js';

const SHARE = String.raw`\d{1,3}(?:[.,]\d{1,3})? ?%`;
/** `60.000%  300  Stone`, or before WorldEdit 7.1 `300 (60.000%) Stone #1`. A slash option puts them all on one line. */
const ROW = new RegExp(
  String.raw`(?:${SHARE}\s+(\d[\d,.]*)|(\d[\d,.]*)\s+\( *${SHARE}\))\s+(.+?)(?=\s+${SHARE}|\s+\d+\s+\(|\s*$)`,
  'g',
);
const STARTS_WITH_ROW = new RegExp(String.raw`^(?:.*(?:-|count: \d+))? ?${ROW.source}`, 'i');
const CHAT_LOG = /^.{0,100}\[CHAT\] /;

function rowsIn(line: string, names: ItemNames): RawRow[] {
  const rows = [...line.matchAll(ROW)].map(([text, first, second, block = '']) => {
    // With `-d`, the old WorldEdit adds a data value, which alone tells Granite from Stone.
    const name = block.replace(/^.* #(?=\d+:\d+$)/, 'minecraft:').replace(/ #\S+$/, '');
    const blocks = Number((first ?? second)?.replace(/\D/g, ''));
    // WorldEdit counts each half of a door, unless it was asked for block states.
    return { text, name: asBlock(name, names), amount: String(twoBlocks.test(name) ? Math.ceil(blocks / 2) : blocks) };
  });
  // Its own total counts those halves too.
  if (rows.length > 0 || /total.*block|block.*total/i.test(line)) return rows;
  // Each line is read alone, so a title heads nothing here. It is worth a mention only if it names an item.
  return [...typedRows(line, names)].filter(({ doubt, name }) => doubt !== 'heading' || names.find(name));
}

/** What WorldEdit's `//distr` prints, as it is copied from the chat or the log. Undefined for any other text. */
export function distributionRows(text: string, names: ItemNames): RawList | undefined {
  if (!text.includes('%')) return undefined;
  const lines = text.split(LINE_END).map((line) => line.slice(0, 6000).replace(CHAT_LOG, '').replace(/\s+/g, ' '));
  if (!lines.some((line) => STARTS_WITH_ROW.test(line))) return undefined;
  return { rows: lines.flatMap((line) => rowsIn(line, names)), hasJavaIds: true };
}
