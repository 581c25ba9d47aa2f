import { z } from 'zod';
import { refusal } from '../../text/user-error.js';
import type { ItemNames } from '../item-names.js';
import { columnsOf, multipliedNotes, nameIn } from './columns.js';
import { MAX_NESTING } from './limits.js';
import type { RawList, RawRow } from './raw-row.js';
import { amountsIn, restatesAmounts } from './table-amount.js';
import { isSumLabel, LEVEL } from './totals.js';

/** Where the rows are: in our own export, in Litematica's, and in custom lists. */
const ROW_FIELDS = ['tree', 'materials', 'items'];
const SAMPLE_ROWS = 100;

const objectSchema = z.record(z.string(), z.unknown());
const valueSchema = z.union([z.string(), z.number()]);
const countsSchema = z.record(z.string(), z.number());
const rawMaterialsSchema = z
  .array(
    z.object({ RawItem: z.string(), Results: z.array(z.object({ ResultItem: z.string(), ResultTotal: z.number() })) }),
  )
  .min(1);

export const looksLikeJson = (text: string): boolean => /^(?:\/\/.*\r?\n)?\s*(?:\{\s*"|\[\s*["[{])/.test(text);

function isTooDeep(json: string): boolean {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < json.length && depth <= MAX_NESTING; at++) {
    const mark = json[at];
    if (mark === '"') inString = !inString;
    else if (mark === '\\') at++;
    else if (!inString && (mark === '[' || mark === '{')) depth++;
    else if (!inString && (mark === ']' || mark === '}')) depth--;
  }
  return depth > MAX_NESTING;
}

function parseJson(text: string, source: string): unknown {
  if (isTooDeep(text)) throw refusal('file.tooDeep', { source, max: MAX_NESTING });
  try {
    return JSON.parse(text);
  } catch {
    throw refusal('file.badJson', { source });
  }
}

const fieldsOf = (value: unknown): Record<string, unknown> => objectSchema.safeParse(value).data ?? {};

const valuesOf = (entry: unknown): (string | number)[] =>
  Object.values(fieldsOf(entry)).map((value) => valueSchema.safeParse(value).data ?? '');

function* rowsOf(entries: readonly unknown[], names: ItemNames): Generator<RawRow> {
  const cellsOf = (entry: unknown): string[] => valuesOf(entry).map(String);
  const firstColumns = columnsOf(Object.keys(fieldsOf(entries[0])));
  const isRestated = Boolean(
    firstColumns && restatesAmounts(entries.slice(0, SAMPLE_ROWS).map(cellsOf), firstColumns, names),
  );
  for (const entry of entries) {
    const columns = columnsOf(Object.keys(fieldsOf(entry)));
    if (!columns) {
      yield { text: JSON.stringify(entry), name: '' };
      continue;
    }
    const [values, cells] = [valuesOf(entry), cellsOf(entry)];
    const named = nameIn(cells, columns, names);
    // Without units a number stays a number: as text, 1.125 would be read as a thousand and more.
    const amounts =
      columns.unit < 0 && columns.inUnits.length === 0
        ? { amount: values[columns.amount], missing: values[columns.missing] }
        : amountsIn(cells, columns, isRestated, names);
    yield {
      ...named,
      ...amounts,
      level: cells.some(isSumLabel) ? LEVEL.total : LEVEL.part,
      text: `${named.name} ×${amounts.amount}`,
    };
  }
}

const countedRow = ([name, amount]: readonly [string, number]): RawRow => ({
  text: `${name} ×${amount}`,
  name,
  amount,
});

/**
 * Litematica's raw_material_list names each of the build's blocks under every raw material that goes into it. Where it
 * has merged two uses of one material their totals may be added, so the least is the true one.
 */
function builtFrom(materials: z.infer<typeof rawMaterialsSchema>): RawRow[] {
  const totals = new Map<string, number>();
  for (const { ResultItem: item, ResultTotal: total } of materials.flatMap(({ Results }) => Results)) {
    totals.set(item, Math.min(total, totals.get(item) ?? total));
  }
  return [...totals].map(countedRow);
}

/** Litematica's two kinds of .json, our own export, a bare array of such rows, or an object of counts by name. */
export function jsonRows(text: string, names: ItemNames, source: string): RawList {
  const json = parseJson(text, source);
  const fields = new Map(Object.entries(fieldsOf(json)).map(([key, value]) => [key.toLowerCase(), value]));
  const entries = [json, ...ROW_FIELDS.map((field) => fields.get(field))].find(Array.isArray);
  if (!entries) {
    const counts = Object.entries(countsSchema.safeParse(json).data ?? {});
    return { rows: counts.map(countedRow), notes: [] };
  }
  const raw = 'RawItem' in fieldsOf(entries[0]) && rawMaterialsSchema.safeParse(entries).data;
  if (raw) return { rows: builtFrom(raw), notes: [], hasJavaIds: true };
  const multiplier = z.int().catch(1).parse(fields.get('multiplier'));
  const notes = columnsOf(Object.keys(fieldsOf(entries[0])))?.notes ?? [];
  const hasJavaIds = fields.has('tree') || fields.has('multiplier');
  return { rows: rowsOf(entries, names), notes: [...notes, ...multipliedNotes(multiplier)], hasJavaIds };
}
