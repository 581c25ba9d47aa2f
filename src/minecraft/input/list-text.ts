import { withoutMarkup } from '../../text/markup.js';
import { refusal } from '../../text/user-error.js';
import type { ItemNames } from '../item-names.js';
import { distributionRows } from './distribution.js';
import { jsonRows, looksLikeJson } from './json-list.js';
import type { MaterialList } from './material-list.js';
import type { RawList } from './raw-row.js';
import { toMaterialList } from './reading.js';
import { tableRows } from './table.js';
import { ticksIn } from './ticks.js';
import { typedRows } from './typed-list.js';

const FENCE = /```(?:(?:txt|text|plain|csv|tsv|json|js|md|markdown|yaml|ansi)(?=\s))?/i;

const TIGHT_DASH = /^ {0,8}[-–](?=\d)/gm;

/** A dash that touches the number on several lines is a bullet, and no minus. */
const withSpacedBullets = (text: string): string =>
  (text.match(TIGHT_DASH)?.length ?? 0) > 1 ? text.replace(TIGHT_DASH, '- ') : text;

function rowsOf(text: string, names: ItemNames, source: string, isStock: boolean): RawList {
  const parts = text.split(FENCE).map((part) => part.replace(/^[\ufeff\r\n ]+/, ''));
  const json = parts.find(looksLikeJson);
  if (json) return jsonRows(json, names, source, isStock);
  const unfenced = withoutMarkup(parts.filter(Boolean).join('\n'));
  const table = distributionRows(unfenced, names) ?? tableRows(unfenced, names, source, isStock);
  return { ticks: ticksIn(text), ...(table ?? { rows: typedRows(withSpacedBullets(unfenced), names) }) };
}

/**
 * A typed list, or a pasted table, CSV or JSON, in a code fence or not. The list has at least one row. Refusals quote
 * `source`, which is the file's name when the text came from a file. With `isStock` it is read as what someone has.
 */
export function readListText(text: string, names: ItemNames, source: string = text, isStock = false): MaterialList {
  const list = toMaterialList(rowsOf(text, names, source, isStock), names, source, isStock);
  if (list.rows.length === 0) throw refusal('list.noItems', { source }).withCode('noItems');
  return list;
}

/** The same forms for what a member has, or has brought. It may have no rows. */
export const readStockList = (text: string, names: ItemNames): MaterialList =>
  toMaterialList(rowsOf(text, names, text, true), names, text, true);
