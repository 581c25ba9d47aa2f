import { zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { MEBIBYTE } from '../../lib/units.js';
import { unzipWithin } from '../../lib/unzip.js';
import type { Upload } from '../upload.js';
import { refusal, UserError } from '../user-error.js';
import { type Table, tidyRows } from './delimited.js';
import { refuseIfTooMany } from './limits.js';
import { type CellStyle, cellStylesIn } from './styles.js';
import { attribute, tagsIn, textOf } from './xml.js';

/** About as much as a workbook at the limit of cells takes. */
const MAX_INFLATED_BYTES = 24 * MEBIBYTE;
/** Spreadsheets keep 15 digits. Binary noise lies past them, or after a subtraction in the far decimals. */
const [DIGITS, DECIMALS] = [15, 8];

const columnNumber = (letters: string): number =>
  [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);

const WELL_FORMED = /^<[\w:]+(?:\s+[\w:.-]+=(?:"[^"']*"|'[^"']*'))*\s*\/?>$/;
const ODD_ADDRESS = /[\s:]r=["'](?![A-Z]{0,3}\d{1,7}["'])/;
const ROW_CELL_OR_VALUE = /<(?:[^\s<>]*:)?(?:(row|c)(?=[\s>/])[^<>]*>?|(?:f|v|is)(?=[\s>])[^<>]*>(?!<\/))/g;

/**
 * Counts the cells in the rectangle from A1 to a sheet's last value, all of which the library fills in, and stops at
 * the limits. It pads a sheet up to any address it meets, and an array too long for V8 ends the whole process.
 */
function countCells(sheet: string, source: string, cellsBefore: number): number {
  let [row, column, rows, columns] = [0, 0, 0, 0];
  for (const [tag, name] of sheet.matchAll(ROW_CELL_OR_VALUE)) {
    if (name && (!WELL_FORMED.test(tag) || ODD_ADDRESS.test(tag))) throw refusal('file.damaged', { source });
    const [, letters = '', digits] = /\sr=["']([A-Z]*)(\d+)/.exec(tag) ?? [];
    if (name === 'row') [row, column] = [Number(digits ?? row + 1), 0];
    else if (name === 'c') [row, column] = [Number(digits ?? row), columnNumber(letters) || column + 1];
    else [rows, columns] = [Math.max(rows, row), Math.max(columns, column)];
    refuseIfTooMany(source, rows, cellsBefore + rows * columns);
  }
  return rows * columns;
}

const CELL = /(<(\w+:|)c(?=[\s>])[^<>]*(?<!\/)>)(.*?)(?=<\/?\2c[\s>])/gs;

/**
 * Rewrites the cells of which the library would lose something. It reads an error, or a formula that was never worked
 * out, as an empty cell: both become text. It reports no formats, so a number with a mark becomes text too.
 */
function rewriteCells(sheet: string, styles: readonly CellStyle[], isUncalculated: boolean): string {
  return sheet.replace(CELL, (cell, tag: string, prefix: string, content: string) => {
    const type = attribute(tag, 't') ?? 'n';
    if (type !== 'n' && type !== 'e') return cell;
    const asText = (text: string): string =>
      `${tag.replace(/\st=["']\w+["']/, '').slice(0, -1)} t="str"><${prefix}v>${text}</${prefix}v>`;
    const value = /<(?:\w+:)?v>([^<]+)/.exec(content)?.[1] ?? '';
    if (type === 'e') return asText(value);
    // Scripts cannot work a formula out, so they save it with no value, or with 0 and a request to recalculate.
    if (content.includes(`<${prefix}f`) && (!value || (isUncalculated && value === '0'))) return asText('#N/A');
    const mark = styles[Number(attribute(tag, 's') ?? 0)]?.mark;
    return mark && value ? asText(numberText(value, mark)) : cell;
  });
}

/** A number as text that no reader can mistake: 1.125 would pass for a thousand and more, so it is 1.1250. */
function numberText(stored: string, mark = ''): string {
  const value = Number(stored) * (mark === '%' ? 100 : 1);
  const rounded = Number.isSafeInteger(value) ? value : Number(Number(value.toPrecision(DIGITS)).toFixed(DECIMALS));
  const digits = String(rounded).replace(/\.\d{3}$/, '$&0');
  return mark === '%' || mark === '' ? digits + mark : `${digits} ${mark}`;
}

const cellText = (value: unknown): string =>
  value instanceof Date ? (value.toJSON()?.slice(0, 10) ?? '') : String(value ?? '');

/** A merged cell keeps its value in its first row. A row that holds nothing else stays empty. */
function unmerge(cells: readonly string[][], merges: readonly string[]): string[][] {
  const rows = cells.map((row) => [...row]);
  for (const tag of merges) {
    const [, letters = '', first, last] = /([A-Z]{1,3})(\d+):[A-Z]+(\d+)/.exec(tag) ?? [];
    const column = columnNumber(letters) - 1;
    const [top, ...below] = rows.slice(Number(first) - 1, Number(last));
    for (const row of below) if (row.some(Boolean)) row.splice(column, 1, top?.[column] ?? '');
  }
  return rows;
}

/** The rows that are hidden, or in which a value is struck out. */
function linesSetAside(sheet: Uint8Array | undefined, styles: readonly CellStyle[]): Set<number> {
  const hidden = tagsIn(sheet, 'row').filter((tag) => /\shidden=["'](?:1|true)/.test(tag));
  const cells = styles.some(({ isStruck }) => isStruck) ? tagsIn(sheet, 'c') : [];
  const struck = cells.filter((tag) => !tag.endsWith('/>') && styles[Number(attribute(tag, 's'))]?.isStruck);
  return new Set([...hidden, ...struck].map((tag) => Number(attribute(tag, 'r')?.replace(/^\D+/, ''))));
}

/** The paths of a workbook's parts, by the ids with which it lists them. */
function linksIn(relationships: Uint8Array | undefined): Map<string | undefined, string> {
  const pathOf = (link: string): string => `xl/${attribute(link, 'Target')?.replace(/^\/xl\//, '')}`;
  return new Map(tagsIn(relationships, 'Relationship').map((link) => [attribute(link, 'Id'), pathOf(link)]));
}

async function visibleSheets(upload: Upload): Promise<Table[]> {
  const source = upload.name;
  const tooLarge = () => refusal('table.inflatesTooFar', { source, max: MAX_INFLATED_BYTES / MEBIBYTE });
  // The library would unpack them without a bound.
  const parts = unzipWithin(MAX_INFLATED_BYTES)(upload.bytes, (path) => /^xl\/.*\.(?:xml|rels)$/.test(path), tooLarge);
  if (!parts['xl/workbook.xml']) throw refusal('table.otherFormat', { source });

  const styles = cellStylesIn(parts['xl/styles.xml']);
  const isUncalculated = tagsIn(parts['xl/workbook.xml'], 'calcPr').some(
    (tag) => attribute(tag, 'fullCalcOnLoad') === '1',
  );
  let cellsInAll = 0;
  for (const [path, part] of Object.entries(parts)) {
    const xml = textOf(part);
    // By content, since a workbook may keep a sheet under any path.
    if (!xml.includes('sheetData')) continue;
    cellsInAll += countCells(xml, source, cellsInAll);
    parts[path] = Buffer.from(rewriteCells(xml, styles, isUncalculated));
  }

  const listed = tagsIn(parts['xl/workbook.xml'], 'sheet');
  const links = linksIn(parts['xl/_rels/workbook.xml.rels']);
  const sheets = await readXlsxFile(new Blob([zipSync(parts, { level: 0 })]), { parseNumber: numberText });
  return sheets.flatMap(({ sheet: name, data = [] }, at) => {
    const tag = listed[at] ?? '';
    if (/hidden/i.test(attribute(tag, 'state') ?? '')) return [];
    const cells = data.map((row) => row.map(cellText));
    const path = links.get(attribute(tag, String.raw`\w+:id`)) ?? '';
    const merges = tagsIn(parts[path], 'mergeCell');
    const [rows, hidden] = [[...tidyRows(cells)], linesSetAside(parts[path], styles)];
    return {
      name,
      rows,
      hiddenRows: rows.filter(({ line }) => hidden.has(line)).length,
      unmerged: merges[0] ? [...tidyRows(unmerge(cells, merges))] : undefined,
    };
  });
}

/** The visible sheets of an .xlsx. A formula gives the value that was saved with it. */
export const readWorkbook = (upload: Upload): Promise<Table[]> =>
  visibleSheets(upload).catch((error: unknown) => {
    // Neither library has one class of error for a damaged file.
    throw error instanceof UserError ? error : refusal('file.damaged', { source: upload.name });
  });
