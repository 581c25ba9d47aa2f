import { type WordKind, wordsFor } from '../../../data/words/lists/index.js';
import { nameWords } from '../../text/name-words.js';
import { amountIfSound, isUnit, looksLikeAmount } from '../amount.js';
import { isEnchanted } from '../enchant/piece.js';
import type { ItemNames } from '../item-names.js';
import { hasForms } from '../names/potions.js';
import { everywhere, only, pattern, word } from '../words.js';
import type { ListNote } from './material-list.js';
import { isKnown, nameOrId, USUAL_STACK } from './meanings.js';
import type { RawRow } from './raw-row.js';
import { withoutPrefix } from './schematic/blocks.js';

const keysOf = (...kinds: WordKind[]): string[] => wordsFor(...kinds).map((heading) => nameWords(heading).join(''));

/** Each column's headings, the best first. */
const HEADINGS = {
  id: keysOf('idColumn'),
  name: keysOf('nameColumn'),
  total: keysOf('totalColumn'),
  amount: keysOf('totalColumn', 'amountColumn'),
  unit: keysOf('unitColumn'),
  rest: keysOf('restColumn'),
  kind: keysOf('kindColumn', 'dataColumn', 'categoryColumn'),
  data: keysOf('dataColumn'),
  level: keysOf('level'),
  category: keysOf('categoryColumn'),
  missing: keysOf('missingColumn'),
  times: keysOf('timesColumn'),
  owned: keysOf('owned'),
  gathered: keysOf('gatheredColumn'),
  price: keysOf('priceColumn'),
  filler: [...keysOf('totalColumn', 'amountColumn', 'headingFiller'), '64'],
};
const IN_SINGLES = everywhere`\((?:s|${word('single')})\.?\)`;
const AROUND_OWNED = keysOf('aroundOwned', 'nameColumn', 'amountColumn', 'totalColumn').filter(
  (key) => !keysOf('needed').includes(key),
);
/** "Chest" or "Barrel" alone, which may say where a thing is kept. */
export const PLACE = only('oneContainer');
const NEEDED = pattern`${word('needed', 'left')}`;
/** Litematica heads a multiplied list "Total (x3)". */
const MULTIPLIER = /\(x(\d{1,9})\)/i;
export const ROW_NUMBER = /^(?:#|no\.?|nr\.?|)$/i;
const MAX_COLUMNS = 100;
export const MAX_HEADING_LENGTH = 40;

export type Cells = readonly string[];

/** Where a table's columns are, or a JSON row's fields. One that is absent is at -1. */
export interface Columns {
  readonly id: number;
  readonly name: number;
  /** The colour, wood or old data value that goes with the name. */
  readonly kind: number;
  /** Counts single items, unless a row says otherwise. */
  readonly amount: number;
  /** Whether the amount is what is there of another column's. A blank is then none. */
  readonly isProgress: boolean;
  /** Where a row says what its amount counts. */
  readonly unit: number;
  /** Those whose heading says that they count stacks or boxes. */
  readonly inUnits: readonly { readonly at: number; readonly unit: string }[];
  /** The single items that come on top of the stacks, in a table without an amount. */
  readonly rest: number;
  readonly missing: number;
  /** How often a row is built. */
  readonly times: number;
  /** Where our own CSV says what a row is. */
  readonly section: number;
  /** Empty where a column has none. */
  readonly headings: Cells;
  readonly notes: readonly ListNote[];
}

/** What is absent from a table of only names and amounts. */
export const PLAIN_COLUMNS: Omit<Columns, 'name' | 'amount' | 'headings'> = {
  id: -1,
  kind: -1,
  isProgress: false,
  unit: -1,
  inUnits: [],
  rest: -1,
  missing: -1,
  times: -1,
  section: -1,
  notes: [],
};

export const multipliedNotes = (count: number): ListNote[] => (count > 1 ? [{ kind: 'multiplied', count }] : []);

/** A heading of several known words stands for one of them: "Block name" and "Nama barang", "Total needed", "Amount owned". */
function keyOf(cell: string): string {
  const words = nameWords(cell.slice(0, MAX_HEADING_LENGTH).replace(MULTIPLIER, '').replace(IN_SINGLES, ''));
  const isPlain = words.every((part) => HEADINGS.name.includes(part) || HEADINGS.amount.includes(part));
  if (isPlain) return HEADINGS.amount.find((key) => words.includes(key)) ?? words[0] ?? '';
  const own = words.filter((part) => !AROUND_OWNED.includes(part)).join('');
  return HEADINGS.owned.includes(own) || HEADINGS.gathered.includes(own) ? own : words.join('');
}

/** The unit of a heading such as "Stacks", "Amount (stacks)" or "# of shulker boxes", but not of "Stack size". */
function unitOf(cell: string): string | undefined {
  const words = nameWords(cell.slice(0, MAX_HEADING_LENGTH).replace('(s)', ''));
  const unit = words.filter((part) => !HEADINGS.filler.includes(part)).join(' ');
  // A column headed "Chest" or "Box" says where a thing is kept.
  return isUnit(unit) && !/^\d/.test(cell) && !PLACE.test(unit) ? unit : undefined;
}

const isPrice = (key: string): boolean => HEADINGS.price.some((price) => key.includes(price));

export const headsPrices = (heading: string): boolean => isPrice(keyOf(heading));
export const headsNames = (heading: string): boolean => HEADINGS.name.includes(keyOf(heading));

/** Two lists side by side repeat their headings. */
export function isSideBySide({ headings, name, amount }: Columns): boolean {
  return [name, amount].every((at) => headings.lastIndexOf(headings[at] ?? '') > at && at >= 0);
}

/** Under Gathered or Done there may be ticks, dates or places instead. */
export const holdsAmounts = (rows: readonly Cells[], at: number): boolean =>
  rows.some(({ [at]: cell = '' }) => /^\d/.test(cell) && amountIfSound(cell, USUAL_STACK) !== undefined);

/** The columns that these cells are the headings of, if they head at least a name and some amount. */
export function columnsOf(cells: Cells, isStock: boolean, rows: readonly Cells[] = []): Columns | undefined {
  const headings = cells.slice(0, MAX_COLUMNS);
  const keys = headings.map(keyOf);
  const find = (known: readonly string[]): number => known.map((key) => keys.indexOf(key)).find((at) => at >= 0) ?? -1;
  const [id, name] = [find(HEADINGS.id), find(HEADINGS.name)];
  if (Math.max(id, name) < 0) return undefined;
  // Beside a price and an amount, the total is money.
  const hasPrice = keys.some(isPrice);
  const priced = hasPrice ? find(HEADINGS.amount.filter((key) => !HEADINGS.total.includes(key))) : -1;
  const units = headings.map((cell, at) => ({ at, unit: unitOf(cell) ?? '' })).filter(({ unit }) => unit);
  const plain = find(HEADINGS.amount);
  // Where the need is given in stacks alone, so may be what is gathered.
  const isInSingles = units.length === 0 || plain >= 0;
  const isGathered = (key: string): boolean => isInSingles && holdsAmounts(rows, keys.indexOf(key));
  // Of Need and Have, stock is the second.
  const owned = isStock ? find([...HEADINGS.owned, ...HEADINGS.gathered.filter(isGathered)]) : -1;
  const total = [owned, priced, plain].find((at) => at >= 0) ?? -1;
  const missing = find(HEADINGS.missing);
  // Beside what is owned, stacks and a multiplier may be those of what is needed.
  const inUnits = owned < 0 ? units : [];
  if (Math.max(total, missing) < 0 && inUnits.length === 0) return undefined;

  const notes = multipliedNotes(Number(MULTIPLIER.exec(cells[total] ?? '')?.[1]));
  const amount = total < 0 && inUnits.length === 0 ? missing : total;
  const heading = cells[amount]?.slice(0, MAX_HEADING_LENGTH) ?? '';
  const isProgress = owned >= 0 && plain >= 0;
  if (amount >= 0 && amount === missing) notes.unshift({ kind: 'missingColumn' });
  else if (isProgress) notes.unshift({ kind: 'ownedColumn', name: heading });
  else if (isStock && NEEDED.test(heading)) notes.unshift({ kind: 'neededColumn', name: heading });
  else if (keys[total] === 'total') notes.unshift({ kind: 'totalColumn' });
  const rest = amount < 0 ? keys.findIndex((key, at) => at !== name && HEADINGS.rest.includes(key)) : -1;
  const [unit, section] = [find(HEADINGS.unit), keys.indexOf('section')];
  const [kind, times] = [find(HEADINGS.kind), owned < 0 ? find(HEADINGS.times) : -1];
  return { id, name, kind, amount, isProgress, unit, inUnits, rest, missing, times, section, headings, notes };
}

/** Whether the amount is headed Total, which no column of stacks can add to. */
export const isTotal = ({ headings, amount }: Columns): boolean =>
  HEADINGS.total.includes(keyOf(headings[amount] ?? ''));

/** Names the columns of amounts that are not read, other than prices, stock, and the parts of the amount. */
export function unreadColumnNotes(columns: Columns, rows: readonly Cells[]): ListNote[] {
  const { id, name, kind, amount, unit, inUnits, rest, missing, times, headings } = columns;
  const read = [id, name, kind, amount, unit, rest, missing, times, ...inUnits.map(({ at }) => at)];
  const known = [...HEADINGS.total, ...HEADINGS.owned, ...HEADINGS.level];
  const hasAmount = (cell = ''): boolean => /^[1-9]/.test(cell) && looksLikeAmount(cell);
  const counted = rows.filter((cells) => /^\d/.test(cells[amount] ?? ''));
  const width = Math.min(MAX_COLUMNS, Math.max(headings.length, ...counted.map(({ length }) => length)));
  const all = Array.from({ length: width }, (_, at) => {
    const heading = headings[at] ?? '';
    return { at, heading, amounts: (heading ? rows : counted).map((cells) => cells[at]).filter(hasAmount) };
  });
  const unread = all.filter(({ at, heading, amounts }) => {
    const key = keyOf(heading);
    const numbersRows = heading ? ROW_NUMBER.test(heading) : at < Math.max(id, name);
    const isNeed = NEEDED.test(heading);
    const isKnownKind = known.includes(key) || isPrice(key) || (isNeed && columns.isProgress);
    const isExplained = read.includes(at) || isKnownKind || numbersRows;
    // A total beside what is needed may be that of what has been brought.
    const isPart = at < amount && isTotal(columns) && (times >= 0 || !isNeed);
    return !isExplained && !isPart && amounts.length > 0;
  });
  const addsUp = (cells: Cells): boolean =>
    unread.reduce((sum, { at }) => sum + (Number(cells[at]) || 0), 0) === Number(cells[amount]);
  const areParts = unread.length > 1 && counted.every(addsUp);
  if (unread.length === 0 || areParts) return [];
  // A column without a heading goes by its first numbers.
  const names = unread.map(({ heading, amounts }) =>
    (heading || `(${amounts.slice(0, 3).join('; ')})`).slice(0, MAX_HEADING_LENGTH),
  );
  return [{ kind: 'unreadColumns', names }];
}

type Named = Pick<RawRow, 'name' | 'doubt' | 'other' | 'remark'>;

/** A row with what another of its cells says of the item: a colour, a wood, a duration, an old data value. */
function withCell(row: Named, cell: string, heading: string, names: ItemNames): Named {
  const { name } = row;
  if (cell === name) return row;
  const key = keyOf(heading);
  if (HEADINGS.data.includes(key)) {
    const id = `minecraft:${withoutPrefix(name)}:${cell}`;
    return isKnown(id, names) && (cell !== '0' || !isKnown(name, names)) ? { name: id } : row;
  }
  if (!/\p{L}|:/u.test(cell) && !HEADINGS.level.includes(key)) return row;
  const together = [`${cell} ${name}`, `${name} ${cell}`];
  const both =
    together.find(names.find) ?? together.find((text) => isEnchanted(names.meaningOf(text)?.parts[0]?.item.id ?? ''));
  // A Type is mostly a category, so it makes no redstone torch of a torch. It only narrows a general word.
  const isCategory = HEADINGS.category.includes(key);
  if (both && (!isCategory || names.meaningOf(name)?.anyOf || hasForms(names.find(name)?.id)))
    return { ...row, name: both };
  const isLeftAside = isCategory
    ? both
    : HEADINGS.kind.includes(key) && !name.toLowerCase().includes(cell.toLowerCase());
  return isLeftAside ? { ...row, remark: cell } : row;
}

/** A row's name, by its id, its name and the cells that add to it. A column headed ID may only number the rows. */
export function nameIn(cells: Cells, columns: Columns, names: ItemNames): Named {
  const id = cells[columns.id] ?? '';
  const name = cells[columns.name] || id;
  // A potion's duration or strength may stand under any heading.
  const others = hasForms(names.find(name)?.id) ? [...columns.headings.keys()] : [columns.kind];
  const row = others.reduce<Named>(
    (row, at) => (cells[at] ? withCell(row, cells[at], columns.headings[at] ?? '', names) : row),
    { name },
  );
  return id && name !== id ? { ...row, ...nameOrId(row.name, id, names) } : row;
}
