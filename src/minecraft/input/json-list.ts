import { z } from 'zod';
import { refusal } from '../../text/user-error.js';
import { idOf } from '../enchant/piece.js';
import type { ItemNames } from '../item-names.js';
import { parseLeniently } from '../lenient-json.js';
import { multipliedNotes } from './columns.js';
import { ownNotes, TARGET } from './own-export.js';
import type { RawList } from './raw-row.js';
import { tableRows } from './table.js';

/** Where the rows are: in our own export, in Litematica's, and in custom lists. */
const ROW_FIELDS = ['tree', 'materials', 'items'];

const objectSchema = z.record(z.string(), z.unknown());
const countsSchema = z.record(z.string(), z.number().or(z.string()).nullable());
const pieceSchema = z.looseObject({ item: z.string(), enchantments: z.record(z.string(), z.int()) });
const projectSchema = z.object({ stock: z.array(z.unknown()).min(1) });
const rawMaterialsSchema = z
  .array(
    z.object({ RawItem: z.string(), Results: z.array(z.object({ ResultItem: z.string(), ResultTotal: z.number() })) }),
  )
  .min(1);

export const looksLikeJson = (text: string): boolean => /^(?:\/\/.*\r?\n)?\s*(?:\{\s*"|\[\s*[[{])/.test(text);

const fieldsOf = (value: unknown): Record<string, unknown> => objectSchema.safeParse(value).data ?? {};

/** A fourth decimal keeps 1.125 from being read as a thousand and more. */
function cellOf(value: unknown): string {
  if (typeof value === 'number') return Number.isInteger(value) ? String(value) : value.toFixed(4);
  return typeof value === 'string' ? value.replace(/[\s"]+/g, ' ') : '';
}

/** Enchanted gear goes by the id that holds its enchantments. */
function withEnchantments(entry: unknown): unknown {
  const piece = pieceSchema.safeParse(entry).data;
  return piece ? { ...piece, item: idOf({ item: piece.item, enchantments: piece.enchantments }) } : entry;
}

/** The entries as a sheet, with new headings wherever their fields change. */
function asSheet(entries: readonly unknown[]): string {
  const headings = entries.map((entry) => Object.keys(fieldsOf(entry)).map(cellOf).join('\t'));
  const lines = entries.map((entry) => Object.values(fieldsOf(entry)).map(cellOf).join('\t') || cellOf(entry));
  return lines.map((line, at) => (headings[at] === headings[at - 1] ? line : `${headings[at]}\n${line}`)).join('\n');
}

/**
 * Litematica's raw_material_list names each of the build's blocks under every raw material that goes into it. Where it
 * has merged two uses of one material their totals may be added, so the least is the true one.
 */
function builtFrom(materials: z.infer<typeof rawMaterialsSchema>): Record<string, number> {
  const totals = new Map<string, number>();
  for (const { ResultItem: item, ResultTotal: total } of materials.flatMap(({ Results }) => Results)) {
    totals.set(item, Math.min(total, totals.get(item) ?? total));
  }
  return Object.fromEntries(totals);
}

/** Litematica's two kinds of .json, our own export, a bare array of such rows, or an object of counts by name. */
export function jsonRows(text: string, names: ItemNames, source: string, isStock: boolean): RawList {
  const json = parseLeniently(text);
  if (!json) throw refusal('file.badJson', { source });
  const fields = new Map(Object.entries(fieldsOf(json)).map(([key, value]) => [key.toLowerCase(), value]));
  const held = isStock ? projectSchema.safeParse(fields.get('project')).data?.stock : undefined;
  const entries = [held, json, ...ROW_FIELDS.map((field) => fields.get(field))].find(Array.isArray);
  const raw = 'RawItem' in fieldsOf(entries?.[0]) && rawMaterialsSchema.safeParse(entries).data;
  const counts = Object.entries(raw ? builtFrom(raw) : (countsSchema.safeParse(json).data ?? {}));
  const books = z
    .array(z.unknown())
    .catch([])
    .parse(held ? [] : fields.get('bookrows'));
  const listed = entries && !raw ? [...entries, ...books] : counts.map(([item, count]) => ({ item, count }));
  const sheet = asSheet(listed.map(withEnchantments));
  const { rows, notes = [] } = tableRows(sheet, names, source, isStock) ?? {};
  if (!rows) throw refusal('list.noItems', { source }).withCode('noItems');
  const multiplier = z.int().catch(1).parse(fields.get('multiplier'));
  // The other numbers of our own export are results of the plan.
  if (fields.has('tree')) return { rows, notes: ownNotes(held ? 'project.stock' : TARGET, isStock), hasJavaIds: true };
  return {
    rows,
    notes: [...notes, ...multipliedNotes(multiplier)],
    hasJavaIds: Boolean(raw) || fields.has('multiplier'),
  };
}
