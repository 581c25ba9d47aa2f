import { distance } from 'fastest-levenshtein';
import { getOrCompute } from '../../lib/collections.js';
import { message } from '../../text/message.js';
import { nameWords } from '../../text/name-words.js';
import { refusal, UserError } from '../../text/user-error.js';
import { amountIfSound, isUnit, MAX_AMOUNT } from '../amount.js';
import type { ItemNames, Meaning } from '../item-names.js';
import type { Item } from '../recipe.js';
import { MAX_KINDS } from './limits.js';
import {
  type ListNote,
  type ListRow,
  type MaterialList,
  rowKey,
  type SkippedRow,
  skipMessage,
} from './material-list.js';
import { itemsFor } from './schematic/block-items.js';

const MAX_SKIPPED_LENGTH = 100;
/** A near match takes a millisecond or two, and pasted text is read on the thread that serves everyone. */
const MAX_NEAR_MATCHES = 50;
const BLOCK_STATE = /^(minecraft:)?([a-z][a-z_ ]{1,50})(?:\[(\w{1,40}=[\w=, ]{1,200})\])?$/;
const WATER_SOURCE = /^minecraft:water(?:\[level=0\])?$/;

/** The row that adds up the others. */
export const SUM_ROW = /^(?:(?:grand |sub)?totals?|sum|jumlah)(?: (?:blocks|items))?:?$/i;

/** One row of any kind of list, cut into its parts but not yet looked up. */
export interface RawRow {
  /** What to show if the row is skipped. */
  readonly text: string;
  readonly name: string;
  /** Absent when the row is only a name, which means one. */
  readonly amount?: string | number | undefined;
  readonly missing?: string | number | undefined;
  /** The lower end of a range such as "2-4". `amount` is the upper. */
  readonly least?: string | undefined;
  /** Why the row must be skipped even if its name is known. `amount` is then what to suggest. */
  readonly doubt?: SkippedRow['cause'];
}

/** What a reader makes of its input. `rows` may be lazy, so that a list past a limit is refused early. */
export interface RawList {
  readonly rows: Iterable<RawRow>;
  readonly notes: readonly ListNote[];
}

/** Other tools list blocks, not items: redstone_wire, wall_torch, oak_slab[type=double]. Air takes no item. */
function blockMeaning(name: string, { source: { items } }: ItemNames): Meaning | undefined {
  const [, prefix, words, state] = BLOCK_STATE.exec(name.toLowerCase()) ?? [];
  if (!words) return undefined;
  const properties = new Map(
    [...(state ?? '').matchAll(/(\w+)=(\w+)/g)].map(([, key = '', value = '']) => [key, value]),
  );
  const placed = itemsFor({ id: words.trim().replaceAll(' ', '_'), properties });
  const parts = placed.flatMap(({ item: id, count }) => {
    const item = items.get(id);
    return item ? [{ item, count }] : [];
  });
  const isId = prefix || state || words.includes('_');
  return parts.length === placed.length && (isId || parts.length > 0) ? { parts } : undefined;
}

/** What a row's name stands for: an item, an everyday word or a block. */
export const meaningOf = (name: string, names: ItemNames): Meaning | undefined =>
  names.meaningOf(name) ?? blockMeaning(name, names);

/** Whether a name has a meaning, or is one that several items share. */
export const isKnown = (name: string, names: ItemNames): boolean =>
  meaningOf(name, names) !== undefined || names.findAll(name).length > 0;

/** Adds up rows. A general word's row stays apart from that of its plain item. */
function createTotals(names: ItemNames, source: string) {
  const rows = new Map<string, ListRow>();
  return {
    rows,
    add({ id: item }: Item, count: number, anyOf: Meaning['anyOf']): void {
      const row = getOrCompute(rows, rowKey({ item, anyOf }), () => ({
        item,
        count: 0,
        ...(anyOf && { anyOf: [...anyOf] }),
      }));
      row.count += count;
      if (row.count > MAX_AMOUNT) throw refusal('list.tooMuch', { source, item: names.nameOf(item), max: MAX_AMOUNT });
      if (rows.size > MAX_KINDS) throw refusal('list.tooManyKinds', { source, max: MAX_KINDS });
    },
    wanted: (): ListRow[] => [...rows.values()].filter(({ count }) => count > 0),
  };
}

/** A row that is left out, and how often the list has it. */
interface Unread extends RawRow {
  readonly cause: NonNullable<SkippedRow['cause']>;
  times: number;
}

/** A few names, such as TNT, are the same in most languages, so some known rows do not prove that a list is English. */
function isForeign(known: number, unread: readonly Unread[], names: ItemNames): boolean {
  const named = unread.filter(
    ({ name, amount, cause }) =>
      cause === 'name' && amount !== undefined && /\p{L}|\P{ASCII}/u.test(name) && !/\w:\w/.test(name),
  );
  const understood = known + unread.filter(({ cause }) => cause !== 'name').length;
  if (named.length === 0 || named.length < understood * 4 || (understood > 0 && named.length < 10)) return false;
  const accented = named.filter(({ name }) => /[^\p{ASCII}\p{Emoji}\p{Variation_Selector}]/u.test(name));
  const sample = named.slice(0, MAX_NEAR_MATCHES);
  const strange = sample.filter(({ name }) => names.suggest(name, 1).length === 0);
  return accented.length * 10 >= named.length || (named.length >= 3 && strange.length * 2 > sample.length);
}

const whyUnknown = (name: string, names: ItemNames): Unread['cause'] =>
  names.findAll(name).length > 1 ? 'shared' : 'name';

/** Scraps of a letter or two start half of all names, so they get no near match. Nor does a stray "stack". */
const nearest = (name: string, names: ItemNames): Item | undefined =>
  /[a-zA-Z]{3}|\P{ASCII}/u.test(name) && !isUnit(name) ? names.nearest(name) : undefined;

/** What was taken for a name may hold a part of the amount: "2 stakcs of stone" are not 2. */
function mayHideAmount(name: string): boolean {
  const [first = '', second] = nameWords(name);
  const isLikeUnit = ['stack', 'stacks', 'shulkers', 'tumpukan'].some((unit) => distance(first, unit) <= 2);
  return /\d/.test(name) || (second !== undefined && (isLikeUnit || second === 'of'));
}

function skippedRow(
  { text, name, amount, missing, cause, times }: Unread,
  names: ItemNames,
  suggests: boolean,
): SkippedRow {
  const row = { text, cause };
  const [part, another] = meaningOf(name, names)?.parts ?? [];
  const near = part?.item ?? (suggests ? nearest(name, names) : undefined);
  if (!near || another) return row;
  const countOf = (given: string | number): number =>
    (amountIfSound(given, near.stackSize) ?? Number.NaN) * (part?.count ?? 1) * times;
  const count = part || !mayHideAmount(name) ? countOf(amount ?? 1) : 0;
  if (!(count > 0 && count <= MAX_AMOUNT)) return cause === 'name' ? { ...row, near: near.id } : row;
  const left = countOf(missing ?? '');
  return { ...row, near: near.id, count, ...(left < count && { missing: left }) };
}

/** Names every row and what is wrong with it, unless the text is plainly no list. */
function nothingUsable(skipped: readonly SkippedRow[], names: ItemNames, source: string): UserError {
  if (!skipped.some(({ text, cause, near }) => cause !== 'name' || near || /^\w+:\w/.test(text)))
    return refusal('list.noItems', { source }).withCode('noItems');
  const reasons = skipped.slice(0, MAX_NEAR_MATCHES).map((row) => skipMessage(row, names));
  return new UserError([message('list.noRows', { source }), ...reasons], 'noItems');
}

/** Finds the items and adds up their rows. Refusals quote `source`: the file's name, or the text itself. */
export function toMaterialList({ rows, notes }: RawList, names: ItemNames, source: string): MaterialList {
  const [totals, missing] = [createTotals(names, source), createTotals(names, source)];
  const unread = new Map<string, Unread>();
  const words = new Map<string, Extract<ListNote, { kind: 'general' }>['words'][number]>();
  let range: string | undefined;
  let water = 0;

  /** Adds a row, or says why it cannot. */
  function add(row: RawRow, { parts, anyOf, isGeneral }: Meaning): SkippedRow['cause'] {
    const counts = parts.map(({ item }) => amountIfSound(row.amount ?? 1, item.stackSize));
    if (counts.includes(undefined)) return 'amount';
    parts.forEach(({ item, count: each }, at) => {
      const count = counts[at] ?? 0;
      totals.add(item, count * each, anyOf);
      missing.add(item, (amountIfSound(row.missing ?? count, item.stackSize) ?? count) * each, anyOf);
      if (isGeneral && count > 0)
        words.set(item.id, { word: row.name, item: item.id, ...(anyOf && { anyOf: [...anyOf] }) });
    });
    if (WATER_SOURCE.test(row.name)) water += Math.min(amountIfSound(row.amount ?? 1, 1) ?? 0, MAX_AMOUNT);
    if (row.least) range ??= row.text;
    return undefined;
  }

  for (const row of rows) {
    const meaning = meaningOf(row.name, names);
    const cause = meaning ? (row.doubt ?? add(row, meaning)) : whyUnknown(row.name, names);
    if (!cause) continue;
    const text = row.text.slice(0, MAX_SKIPPED_LENGTH).replace(/\p{Cc}|\p{Cs}/gu, ' ');
    getOrCompute(unread, text, () => ({ ...row, text, cause, times: 0 })).times++;
    if (unread.size > MAX_KINDS) throw refusal('list.tooManyUnknown', { source, max: MAX_KINDS });
  }

  if (isForeign(totals.rows.size, [...unread.values()], names))
    throw refusal('list.language', { source }).withCode('noItems');
  const skipped = [...unread.values()].map((row, at) => skippedRow(row, names, at < MAX_NEAR_MATCHES));
  if (totals.rows.size === 0 && skipped.length > 0) throw nothingUsable(skipped, names, source);

  const allNotes = [...notes];
  if (words.size > 0) allNotes.push({ kind: 'general', words: [...words.values()] });
  if (range) allNotes.push({ kind: 'range', row: range });
  if (water > 0) allNotes.push({ kind: 'water', count: water });
  const differs = [...totals.rows].some(([key, { count }]) => missing.rows.get(key)?.count !== count);
  return { rows: totals.wanted(), ...(differs && { missing: missing.wanted() }), skipped, notes: allNotes };
}
