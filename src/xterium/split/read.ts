import type { Unit } from '../../../data/xterium/units.js';
import { plainText } from '../../text/plain-text.js';
import { readEach, readOptions } from '../../text/read-all.js';
import { refusal } from '../../text/user-error.js';
import { readAmount } from '../amounts.js';
import { type Amounts, amountsOf, resources } from '../resources.js';
import { means } from '../typed-words.js';
import { isListOf, readEntries } from '../units/lists.js';
import { priceOfAll } from '../units/losses.js';
import { lossNames } from '../units/names.js';
import type { Universe } from '../universe.js';

export interface Participant {
  readonly name: string;
  readonly lost: Amounts;
  readonly collected: Amounts;
}

export interface Haul {
  /** In the order typed. */
  readonly participants: readonly Participant[];
  /** The units whose prices stand in for losses. */
  readonly priced: readonly Unit[];
  /** Pairs of names, each given on one side only, that may be one player misspelt. */
  readonly lookalikes: readonly (readonly [string, string])[];
}

const MAX_PARTICIPANTS = 30;
const MAX_NAME_LENGTH = 40;
const NOTHING = /^(?:0|-|none|nothing|nil|tidak ada|tiada|нет|ничего)?\.?$/i;
/** A name with its colon, where a slash option has turned a line break into a space, or a comma stands for one. */
const NEXT_NAME = /(?:, ?| )(?=[^\s,:]+ ?:)|, ?(?=[^\d,:][^,:]*:)/g;
/** The form shows a field's total as a reminder, where its metal and crystal are not known. */
const TOTAL_REMARK = / ?\((?:[\d., ]{1,40} in all|(?:total|jumlah|всего) [\d., ]{1,40})\)$/i;

interface Entry {
  readonly name: string;
  readonly amounts: Amounts;
  readonly unit?: Unit;
}

const isList = (text: string): boolean => NOTHING.test(text.trim()) || isListOf(text, lossNames);

/** Parts `North: 30 cruisers South: 5 lf`, but only where what comes before and after is complete. */
function splitPlayers(line: string): string[] {
  const start = line.indexOf(':') + 1;
  for (const { index, 0: gap } of line.slice(start).matchAll(NEXT_NAME)) {
    const [list, rest] = [line.slice(start, start + index), line.slice(start + index + gap.length)];
    // As in "metal: 200k".
    if (!list.trim() || lossNames.find(rest.slice(0, rest.indexOf(':')))) continue;
    return isList(list) ? [line.slice(0, start + index), ...splitPlayers(rest)] : [line];
  }
  return [line];
}

function readPlayer(line: string, side: 'losses' | 'collected', universe: Universe): Entry[] {
  const [, name, list = ''] = /^([^:]+?) ?(?:: ?(.*))?$/.exec(line) ?? [];
  // A name alone takes part with nothing. With a figure in it, it is more likely a list that lacks its name or colon.
  const lacksColon = !line.includes(':') && (/(?:^|\s)[x×]?\d/.test(line) || isListOf(line, lossNames));
  if (!name || lacksColon || (lossNames.find(name) && /^[\d.,\s]+\p{L}{0,3}$/u.test(list))) {
    throw refusal('split.noName', { text: line });
  }
  if (means(name, 'total')) throw refusal('split.total', { text: line });
  if (name.length > MAX_NAME_LENGTH) throw refusal('split.longName', { text: name, limit: MAX_NAME_LENGTH });
  if (NOTHING.test(list)) return [{ name, amounts: amountsOf(() => 0n) }];
  return readEntries(list.replace(TOTAL_REMARK, ''), lossNames, ({ thing, number, text }): Entry => {
    if (typeof thing === 'object') {
      if (side === 'collected') throw refusal('split.unitCollected', { text });
      const price = priceOfAll([{ unit: thing, count: readAmount(number ?? '1') }], universe);
      return { name, unit: thing, amounts: { ...price, deuterium: 0n } };
    }
    if (number === undefined) throw refusal('moon.error.noNumber', { text });
    return { name, amounts: amountsOf((resource) => (resource === thing ? readAmount(number) : 0n)) };
  });
}

/** A name and colon alone on a line head the lists on the lines below. */
function withHeadings(lines: readonly string[]): string[] {
  let heading = '';
  return lines.map((line) => {
    if (heading && isListOf(line, lossNames)) return `${heading} ${line}`;
    heading = /^[^:]+:$/.test(line) ? line : '';
    return line;
  });
}

function readSide(text: string, side: 'losses' | 'collected', universe: Universe): Entry[] {
  const lines = text
    .split(/[\n\r;；]/)
    .map((line) => plainText(line).replace(/^[•*-] /, ''))
    .filter(Boolean)
    .flatMap(splitPlayers);
  return readEach(withHeadings(lines), (line) => readPlayer(line, side, universe)).flat();
}

/** Letter case does not tell players apart, nor does the form of a mention. */
const keyOf = (name: string): string => name.toLowerCase().replace(/^<@!/, '<@').replace(/^@/, '');

/** Whether one slip of a finger, or a swap of two letters, turns one name into the other. */
function areAlike(a: string, b: string): boolean {
  const shortened = (name: string): string[] => [
    name,
    ...[...name].map((_, at) => name.slice(0, at) + name.slice(at + 1)),
  ];
  const areNumbered = a.replace(/\d/g, '') === b.replace(/\d/g, '');
  return !areNumbered && a.length > 3 && shortened(a).some((form) => shortened(b).includes(form));
}

/** Each side is `North: 30 cruisers; South: 200k metal, 100k crystal`. A player who is named twice is added up. */
export function readHaul(typed: { readonly losses: string; readonly collected: string }, universe: Universe): Haul {
  const { losses, collected } = readOptions({
    losses: () => readSide(typed.losses, 'losses', universe),
    collected: () => readSide(typed.collected, 'collected', universe),
  });
  if (!collected.some(({ amounts }) => resources.some((resource) => amounts[resource] > 0n)))
    throw refusal('split.noHaul');
  const names = new Map<string, string>();
  for (const { name } of [...losses, ...collected]) if (!names.has(keyOf(name))) names.set(keyOf(name), name);
  if (names.size > MAX_PARTICIPANTS) throw refusal('split.tooMany', { count: names.size, limit: MAX_PARTICIPANTS });

  const totalFor = (key: string, entries: readonly Entry[]): Amounts =>
    amountsOf((resource) =>
      entries.reduce((sum, one) => (keyOf(one.name) === key ? sum + one.amounts[resource] : sum), 0n),
    );
  const missingFrom = (entries: readonly Entry[]) =>
    [...names].filter(([key]) => !entries.some(({ name }) => keyOf(name) === key));
  return {
    participants: [...names].map(([key, name]) => ({
      name,
      lost: totalFor(key, losses),
      collected: totalFor(key, collected),
    })),
    priced: [...new Set(losses.flatMap(({ unit }) => unit ?? []))],
    lookalikes: missingFrom(collected).flatMap(([key, name]) =>
      missingFrom(losses).flatMap(([otherKey, other]) => (areAlike(key, otherKey) ? [[name, other] as const] : [])),
    ),
  };
}
