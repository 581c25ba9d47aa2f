import { LINE_END } from '../../text/table/delimited.js';
import { refusal } from '../../text/user-error.js';
import type { ItemNames } from '../item-names.js';
import { pattern, word } from '../words.js';
import { type Cells, type Columns, columnsOf, isTotal, nameIn, unreadColumnNotes } from './columns.js';
import { asBlock, isKnown } from './meanings.js';
import { OWN_SECTIONS, ownNotes, ownSectionOf } from './own-export.js';
import type { RawList, RawRow } from './raw-row.js';
import { amountsIn, isBlank, type RowAmounts, type Style, styleOf, withTermsJoined } from './table-amount.js';
import { cellsOf, type Layout, layoutOf, type Separator } from './table-layout.js';
import { isHeadingLabel, isSumLabel, withoutTotalWord } from './totals.js';
import { inUnitOf, typedRow, withNameRemark } from './typed-row.js';

/** Cells that bear on their row's amount: nothing says how many times "per floor" is, and a withdrawal is no stock. */
const REMARK = pattern`^${word('each')} \p{L}|^${word('withdrawn')}$`;

/** Undoes two accidents: a slash option turns line ends into spaces, and a spreadsheet may pad lines that it took for one cell. */
function restoreLines(text: string): string {
  if (LINE_END.test(text)) return /^"item,""total/i.test(text) ? text.replace(/"[;\t]{1,100}$/gm, '"') : text;
  if (/^[+|]/.test(text)) return text.replace(/(?<=[+|]) (?=[+|])/g, '\n');
  return /^"?item"?[,;]|^item total /i.test(text) ? text.replace(/(?<=[\d"]|available) (?=["\p{L}])/giu, '\n') : text;
}

/** Whether the amount's cell may hold only a part of it: 1,500 without quotes, or a table that ends in mid-row. */
function isCut(cells: Cells, { amount, headings: { length: width } }: Columns, separator: Separator): boolean {
  if (separator === '|') return cells.length === amount + 1 && width > cells.length;
  if (separator !== ',' && separator !== ' ') return false;
  const overflows = cells.slice(width).some((cell) => /^\d+$/.test(cell));
  return (
    overflows && cells.slice(1, amount + 2).some((cell, at) => /^\d{3}$/.test(cell) && /^\d/.test(cells[at] ?? ''))
  );
}

/** A row's name as it is to be looked up, with what a remark or the word "total" in its cell adds. */
function readName(cells: Cells, columns: Columns, names: ItemNames): Omit<RawRow, 'text'> {
  const row = nameIn(cells, columns, names);
  const name = asBlock(inUnitOf(row.name, cells[columns.unit] || (cells[columns.amount] ?? ''), names), names);
  // Malay has one word for Brick and Bricks. Litematica, known by its Missing column, lists only what can be placed.
  const brick =
    columns.missing >= 0 && !/brick/i.test(name) && names.findAll(name).find(({ id }) => id.endsWith('brick'));
  if (brick) return { ...row, name: `${brick.id}s` };
  if (isKnown(name, names)) return { ...row, name };
  if (isKnown(withoutTotalWord(name), names)) return { name: withoutTotalWord(name), heading: 'total' };
  const [, before, remark = ''] = /^(.{1,80}?) ?\(([^()]{1,100})\)$/.exec(name) ?? [];
  return before ? withNameRemark({ name: before, amount: '' }, remark, names) : row;
}

/** The cell that says which part of the build a row is for: one to the left of its name, or any such as "Total". */
const labelIn = (cells: Cells, { id, name, kind }: Columns): string | undefined =>
  cells.find(
    (cell, at) => ![id, name, kind].includes(at) && /\p{L}/u.test(cell) && (at < name || isHeadingLabel(cell)),
  );

/** What the columns before a Total come to, where they are parts of it: Roof, Walls, or Layer 1, Layer 2. */
function sumOfParts(cells: Cells, columns: Columns): number | undefined {
  const [parts, headings] = [cells, columns.headings].map((row) => row.slice(columns.name + 1, columns.amount));
  const areParts = parts && parts.length > 1 && isTotal(columns) && headings?.some(isHeadingLabel);
  if (!areParts || !parts.every((cell) => /^\d{0,9}$|^-$/.test(cell))) return undefined;
  return parts.reduce((sum, cell) => sum + (Number(cell) || 0), 0);
}

/** "5 hoppers" above the headings may be the title or one more row, so it is neither read nor dropped without a word. */
function typedInTitle(cells: Cells, names: ItemNames): RawRow[] {
  const rows = cells.filter((cell) => /\d/.test(cell)).map((cell) => typedRow(cell, names));
  return rows.filter(({ name, amount }) => amount && names.find(name)).map((row) => ({ ...row, doubt: 'heading' }));
}

function* rowsOf(
  text: string,
  layout: Layout & { readonly style: Style; readonly ownSection: string | undefined },
  names: ItemNames,
  source: string,
  isStock: boolean,
): Generator<RawRow> {
  const { separator, style, sample, ownSection } = layout;
  let { columns, headed: inTitle } = layout;
  let [hasItem, hasAmount, followsRow, heading] = [false, false, false, ''];
  const firstHeadings = layout.columns.headings.join();
  const headedBy = (cells: Cells): Columns | undefined =>
    cells.join() === firstHeadings ? layout.columns : columnsOf(cells, isStock, sample);

  for (const cells of cellsOf(text, separator)) {
    const startsWithDigit = /^\d/.test(cells[columns.amount] ?? '');
    // Litematica repeats the headings at the foot, and two lists may be joined in one file.
    const headings = startsWithDigit ? undefined : headedBy(cells);
    if (headings) {
      [columns, inTitle] = [headings, false];
      // A further table may be the total of those above it.
      if (followsRow) heading = '-';
      continue;
    }
    const named = readName(cells, columns, names);
    const section = cells[columns.section]?.toLowerCase() ?? '';
    const isElsewhere = ownSection !== undefined && section !== ownSection;
    if (isElsewhere && OWN_SECTIONS.includes(section)) continue;
    const filled = cells.filter(Boolean);
    const [first = ''] = filled;
    const isAlone = filled.length === 1;
    // A label holds for the rows under it, as it does in merged cells.
    const label = isAlone && !names.find(first) ? first : named.name && labelIn(cells, columns);
    if (label) heading = label;
    followsRow = !isAlone && !inTitle;
    if (isAlone && isHeadingLabel(first)) continue;
    const name = named.name || (isSumLabel(first) ? first : '');
    // Sorting a sheet can move rows above the headings, so only what is not an item counts as the title.
    if (inTitle && !(startsWithDigit && isKnown(name, names))) {
      yield* typedInTitle(cells, names);
      continue;
    }

    const isWhole = !isCut(cells, columns, separator);
    const amounts: RowAmounts = isWhole ? amountsIn(cells, columns, style, names) : { amount: '', doubt: 'amount' };
    const doubt = isElsewhere ? 'section' : (amounts.doubt ?? named.doubt);
    hasItem ||= isKnown(name, names);
    hasAmount ||= Boolean(amounts.amount || doubt);
    if (columns.isProgress && !doubt && isBlank(amounts.amount)) continue;
    const shownName = cells[columns.name] || name;
    const shown = shownName && amounts.amount && !doubt ? `${shownName} ×${amounts.amount}` : filled.join(', ');
    const remark = cells.find((cell) => REMARK.test(cell));
    yield { heading, remark, ...named, ...amounts, text: shown, name, doubt, parts: sumOfParts(cells, columns) };
    if (label && cells.indexOf(label) > columns.name) heading = '';
  }
  const column = columns.headings[columns.amount];
  if (hasItem && !hasAmount && column) throw refusal('list.emptyColumn', { source, column });
}

/** Litematica's .txt and .csv, our own CSV, and what spreadsheets make of them. Undefined if the text is no table. */
export function tableRows(text: string, names: ItemNames, source: string, isStock: boolean): RawList | undefined {
  const lines = restoreLines(text);
  const layout = layoutOf(lines, names, source, isStock);
  if (!layout) return undefined;
  const { columns, sample, separator } = layout;
  const ownSection = ownSectionOf(lines, layout, isStock);
  const style = styleOf(sample, columns, names);
  const asRead = sample
    .filter((cells) => !isCut(cells, columns, separator))
    .map((cells) => withTermsJoined(cells, columns, style, names));
  return {
    rows: rowsOf(lines, { ...layout, style, ownSection }, names, source, isStock),
    notes: [...columns.notes, ...(ownSection ? ownNotes(ownSection, isStock) : unreadColumnNotes(columns, asRead))],
    hasJavaIds: Boolean(ownSection),
    // How much is there says more than a tick does.
    ...(columns.isProgress && { ticks: 0 }),
  };
}
