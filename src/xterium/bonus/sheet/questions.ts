import Fraction from 'fraction.js';
import { sortBy } from '../../../lib/collections.js';
import type { TableRow } from '../../../text/table/delimited.js';
import { bonusFields } from '../bonuses.js';
import { asTyped } from '../read-bonuses.js';
import { type Block, cellName, memberColumn, pastHeader, textIn } from './blocks.js';

/** What a sheet can leave open, in the order in which it is asked. */
export const topics = ['splitNumbers', 'thousands', 'fractions'] as const;
type Topic = (typeof topics)[number];

/** One answer holds for the whole sheet. */
export type Answers = Readonly<Partial<Record<Topic, boolean>>>;

/** A row under each answer. */
interface Readings {
  readonly yes: TableRow;
  readonly no: TableRow;
}

/** A row in doubt, and what differs between its readings. */
interface QuotedRow {
  readonly cell: string;
  readonly text: string;
  readonly yes: string;
  /** Absent if that reading leaves a figure without a heading. */
  readonly no: string | undefined;
}

export interface Question {
  readonly topic: Topic;
  readonly rows: readonly QuotedRow[];
}

/** Roughly, and 0 if it is not plain digits. */
const baseIn = ({ columns }: Block, row: TableRow): number => Number(textIn(row, columns.get('base'))) || 0;

/**
 * An unquoted 10,000 or 12,5 in a CSV is two cells. It shows in a row that is too long, in a cell such as 000, or in a
 * base below `leastBase`.
 */
function splitNumbers(block: Block, row: TableRow, leastBase: number): Readings | undefined {
  const { cells } = row;
  const base = block.columns.get('base');
  // A sheet with every column is an export, in which no number is split.
  const isBaseCut = baseIn(block, row) < leastBase && block.fields.length < bonusFields.length;
  const continuing = (pattern: RegExp): number[] =>
    [...cells.keys()].filter(
      (at) =>
        at - 1 !== memberColumn(block) && /^[+-]?\d{1,3}$/.test(textIn(row, at - 1)) && pattern.test(textIn(row, at)),
    );
  const groups = continuing(/^\d{3}(?:\.\d+)?\D{0,4}$/);
  const decimals = sortBy(continuing(/^\d\d?\D{0,4}$/), (at) => [parseInt(textIn(row, at), 10) > 9]);
  const count = Math.max(
    cells.length - block.header.cells.length,
    pastHeader(block, row).filter((at) => /^\d/.test(textIn(row, at))).length,
    groups.findLastIndex((at) => textIn(row, at).startsWith('0') || (at - 1 === base && isBaseCut)) + 1,
  );
  const joints = [...groups, ...decimals].slice(0, count);
  if (joints.length === 0) return undefined;
  const joined: string[] = [];
  for (const [at, text] of cells.entries()) joined.push(joints.includes(at) ? `${joined.pop()},${text}` : text);
  return { yes: { ...row, cells: joined }, no: row };
}

/** The row with each cell replaced by its two readings, if any cell has two. */
function byCell(row: TableRow, read: (text: string, at: number) => [string, string] | undefined): Readings | undefined {
  const pairs = row.cells.map(read);
  const reading = (side: 0 | 1): TableRow => ({
    ...row,
    cells: row.cells.map((text, at) => pairs[at]?.[side] ?? text),
  });
  return pairs.some(Boolean) ? { yes: reading(0), no: reading(1) } : undefined;
}

const percentColumns = ({ fields, columns }: Block): number[] =>
  fields.flatMap((field) => (field === 'base' ? [] : (columns.get(field) ?? [])));

/** A bonus of 1.500 may be 1500% or 1.5%, and a base of 1,500M either too. A bare base of 1.500 is never one and a half. */
function thousands(block: Block, row: TableRow): Readings | undefined {
  return byCell(row, (text, at) => {
    const [, whole, tail = '', rest = ''] = /^([+-]?[1-9]\d{0,2})[.,](\d{3})(?![\d.,])(.*)$/.exec(text) ?? [];
    const hasSuffix = /^ ?\p{L}+(?:\/|$)/u.test(rest);
    const isOpen = at === block.columns.get('base') ? hasSuffix : percentColumns(block).includes(at) && tail !== '000';
    if (!whole || !isOpen) return undefined;
    return [whole + tail + rest, asTyped(new Fraction(`${whole}.${tail}`)) + rest];
  });
}

/** A column of percentages loses its format in some exports, and 30% becomes 0.3. */
function fractions(block: Block): (Readings | undefined)[] {
  const sizeOf = (text: string): Fraction | undefined =>
    /^[+-]?\d{0,2}[.,]?\d{1,20}$/.test(text) && /[1-9]/.test(text) ? new Fraction(text.replace(',', '.')) : undefined;
  const inDoubt = percentColumns(block).filter((at) => {
    const sizes = block.rows.flatMap((row) => sizeOf(textIn(row, at)) ?? []);
    return sizes.filter((size) => size.abs().lt(1)).length > sizes.length / 2;
  });
  return block.rows.map((row) =>
    byCell(row, (text, at) => {
      const size = inDoubt.includes(at) && sizeOf(text);
      return size ? [`${asTyped(size.mul(100))}%`, `${text}%`] : undefined;
    }),
  );
}

/** The readings of each row of a block, for the rows that have two. */
const readingsOn: Record<Topic, (block: Block) => (Readings | undefined)[]> = {
  splitNumbers(block) {
    // A base is hardly ever under 100, or under a hundredth of another member's.
    const leastBase = Math.max(100, ...block.rows.map((row) => baseIn(block, row) / 100));
    return block.table.delimiter === ',' ? block.rows.map((row) => splitNumbers(block, row, leastBase)) : [];
  },
  thousands: (block) => block.rows.map((row) => thousands(block, row)),
  fractions,
};

/** `Base 10,000 · Research 30`, for the cells in which a reading differs from the other. */
const difference = ({ header }: Block, reading: TableRow, other: TableRow): string =>
  reading.cells
    .flatMap((text, at) => (text && text !== textIn(other, at) ? `${textIn(header, at)} ${text}` : []))
    .join(' · ');

function quoted(block: Block, row: TableRow, { yes, no }: Readings): QuotedRow {
  const fits = pastHeader(block, no).length <= pastHeader(block, yes).length;
  return {
    cell: cellName(block, row, memberColumn(block)),
    text: row.cells.join(block.table.delimiter === ',' ? ',' : '; '),
    yes: difference(block, yes, no),
    no: fits ? difference(block, no, yes) : undefined,
  };
}

/** The blocks as the answers have them read, or the first question that has no answer yet. */
export function settle(unsettled: readonly Block[], answers: Answers): readonly Block[] | Question {
  let blocks = unsettled;
  for (const topic of topics) {
    const inDoubt: QuotedRow[] = [];
    blocks = blocks.map((block) => {
      const all = readingsOn[topic](block);
      const rows = block.rows.map((row, at) => {
        const readings = all[at];
        if (readings) inDoubt.push(quoted(block, row, readings));
        return readings?.[answers[topic] ? 'yes' : 'no'] ?? row;
      });
      return { ...block, rows };
    });
    if (inDoubt.length > 0 && answers[topic] === undefined) return { topic, rows: inDoubt };
  }
  return blocks;
}
