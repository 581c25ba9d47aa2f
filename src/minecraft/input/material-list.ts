import { z } from 'zod';
import { MAX_AMOUNT } from '../amount.js';
import { isEnchanted } from '../enchant/piece.js';
import { type ItemCount, itemCountSchema } from '../recipe.js';
import { Tally } from '../tally.js';

/** The most known items in a list, and also the most skipped rows. */
export const MAX_KINDS = 2000;

const listRowSchema = itemCountSchema.extend({
  /** For a word that names no wood or colour ("logs"): every item that it fits. `item` is the oak or white one. */
  anyOf: z.array(z.string()).optional(),
});
export type ListRow = z.infer<typeof listRowSchema>;

/** Rows with the same key are added up. "Logs" stay apart from oak logs. An enchanted piece is itself, whatever it serves as. */
export const rowKey = ({ item, anyOf }: { item: string; anyOf?: readonly string[] | undefined }): string =>
  anyOf && !isEnchanted(item) ? `any ${item}` : item;

const skippedRowSchema = z.object({
  text: z.string(),
  /** The first release stored none. */
  cause: z
    .enum([
      'name',
      'amount',
      'level',
      'columns',
      'unit',
      'section',
      'shared',
      'heading',
      'struck',
      'owned',
      'needed',
      'withdrawn',
      'id',
      'remark',
      'total',
      'sum',
      'enchantment',
    ])
    .optional(),
  /** Of an enchanted piece that the game does not allow. Reading it again tells why. */
  name: z.string().optional(),
  /** The item that the row is likely to mean, and how many of it, if that can be told. */
  near: z.string().optional(),
  count: z.int().positive().optional(),
  /** The same of the Missing column, where it differs. */
  missing: z.int().nonnegative().optional(),
  /** A second reading of the row. */
  other: itemCountSchema.optional(),
  /** What the parts of a total come to. */
  parts: z.number().optional(),
});
export type SkippedRow = z.infer<typeof skippedRowSchema>;

/** `badAmounts` and `mayBeLevel` are found only in plans of the first release. */
const noteSchema = z.discriminatedUnion('kind', [
  /** Which column of a Litematica list was read. It is `missingColumn` only when the list has no Total. */
  z.object({ kind: z.enum(['totalColumn', 'missingColumn']) }),
  z.object({
    kind: z.enum([
      'multiplied',
      'badAmounts',
      'entities',
      'containers',
      'unknownContents',
      'water',
      'lava',
      'decorated',
      'overlap',
      'hiddenRows',
    ]),
    count: z.int().positive(),
  }),
  z.object({ kind: z.enum(['mayBeLevel', 'range']), row: z.string() }),
  z.object({
    kind: z.literal('general'),
    words: z.array(listRowSchema.omit({ count: true }).extend({ word: z.string() })),
  }),
  z.object({ kind: z.literal('oneSheet'), sheet: z.string(), others: z.array(z.string()) }),
  z.object({ kind: z.literal('wrongSum'), row: z.string(), sum: z.number() }),
  z.object({ kind: z.literal('remarks'), remarks: z.array(z.string()) }),
  z.object({ kind: z.literal('layers'), from: z.int(), to: z.int(), height: z.int() }),
  z.object({ kind: z.enum(['region', 'ownedColumn', 'ownedSection', 'neededColumn']), name: z.string() }),
  z.object({ kind: z.enum(['onlyFile', 'ticks']) }),
  z.object({ kind: z.enum(['structures', 'unreadColumns', 'guessedColumns', 'noAmount']), names: z.array(z.string()) }),
  z.object({ kind: z.literal('unobtainable'), blocks: z.array(itemCountSchema) }),
]);
export type ListNote = z.infer<typeof noteSchema>;

export const materialListSchema = z.object({
  /** In the order of the list. An item stands twice only if a general word and its own name both ask for it. */
  rows: z.array(listRowSchema),
  /** Litematica's Missing column, when it differs from Total. Empty when the build is finished. */
  missing: z.array(listRowSchema).optional(),
  /** What a schematic's containers hold, and its item frames, armour stands and minecarts. None of it is in `rows`. */
  contents: z.array(itemCountSchema).optional(),
  skipped: z.array(skippedRowSchema),
  notes: z.array(noteSchema),
});
export type MaterialList = z.infer<typeof materialListSchema>;

/** What a row means in a plan of this wood: "planks" are its planks, and "wool" is white. */
export const itemIn = ({ item, anyOf }: Parameters<typeof rowKey>[0], wood: string): string =>
  anyOf?.find((id) => id.replace(/^stripped_/, '').startsWith(`${wood}_`)) ?? item;

/** The items that rows ask for in a plan of this wood, each once. */
export const targetsOf = (rows: readonly ListRow[], wood: string): ItemCount[] =>
  new Tally(rows.map((row) => ({ item: itemIn(row, wood), count: row.count }))).counts();

/** One reading of a skipped row. Its `key` tells it from all others in the list. */
interface Suggestion extends ItemCount {
  readonly key: string;
  readonly row: SkippedRow;
}

/** The readings to offer as buttons: those that have both an item and an amount. */
export const suggestionsFor = ({ skipped }: { readonly skipped: readonly SkippedRow[] }): Suggestion[] =>
  skipped.flatMap((row) => {
    const { text, near, count, other } = row;
    return [
      ...(near && count ? [{ key: text, row, item: near, count }] : []),
      ...(other ? [{ key: `${text}\n`, row, ...other }] : []),
    ];
  });

export function withMore(rows: readonly ListRow[], item: string, count: number): ListRow[] {
  const same = rows.find((row) => row.item === item && !row.anyOf);
  if (same) return rows.map((row) => (row === same ? { item, count: row.count + count } : row));
  return count > 0 ? [...rows, { item, count }] : [...rows];
}

/** The list with a skipped row read as it was suggested. It is unchanged if that would be too much. */
export function takeSuggestion(list: MaterialList, { row, item, count }: Suggestion): MaterialList {
  const rows = withMore(list.rows, item, count);
  if (rows.some((added) => added.count > MAX_AMOUNT)) return list;
  const hasMissing = list.missing || row.missing !== undefined;
  const missing = hasMissing ? withMore(list.missing ?? list.rows, item, row.missing ?? count) : undefined;
  return { ...list, rows, missing, skipped: list.skipped.filter((other) => other !== row) };
}
