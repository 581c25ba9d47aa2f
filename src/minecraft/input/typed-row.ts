import { MAX_ENTRY_LENGTH } from '../../text/lists.js';
import { amountIfSound, isUnit, looksLikeAmount } from '../amount.js';
import { isEnchanted } from '../enchant/piece.js';
import type { ItemNames } from '../item-names.js';
import { DURATION, hasForms } from '../names/potions.js';
import { besideWord, only, pattern, word } from '../words.js';
import { isKnown, meaningOf, nameOrId, stackSizeOf } from './meanings.js';
import type { RawRow } from './raw-row.js';
import { isHeadingLabel, withoutTotalWord } from './totals.js';

/** A row without its text. */
type Split = Omit<RawRow, 'text'>;

/** Where an amount may meet a name: at a space, after a mark, or between a digit and a letter. Not in 8:00 or an old id. */
const CUT =
  / |(?<=[:=]|\S-)(?<!\b\d:|minecraft:\w+:(?=\d\d? ))|(?=[([×*:=])(?!(?<=\b\d):\d)|(?<=\d)(?=\p{L})|(?<=\p{L})(?<! x)(?=\d)/giu;
const NUMBERING =
  /^(?:#{1,3} |[a-h][.)] |\d{1,3}(?:\.?\) ?|\. |\.(?=\p{L}{3}))|\(\d{1,3}\) (?=.*\d)|#\d{1,3}[:.]? (?=.*\d))/u;
/** The source of a pattern for "Layer 2", "2nd floor", and the "Chest 2" before a colon. */
export const STAGE = String.raw`(?:${word('stage')} \d+|\d${word('ordinal')} ${word('stage')}|${word('oneContainer')} #?\d{1,3}(?=:))`;
/** "Glass:" and "# Redstone" head a part of a list, and ask for nothing themselves. A sheet's "#N/A" and "#REF!" do not. */
const HEADING = pattern`^#(?!\p{L}+[/!?])\D*$|^\D*:$|^(?:#+ )?${STAGE}(?::|(?: [-(]\D*)?)$`;
const BARE_UNIT = pattern`^(?=(?:${word('full')} )?(?:${word('oneContainer')} ${word('of')} |${word('oneStack')} \D))`;
export const ARTICLE = pattern`^${word('a')} `;
const OF = pattern`^${word('of')} `;
const CHESTS = pattern`${word('chest')}\)?$`;
const SURELY_A_UNIT = pattern`${word('doubleChest')}|\+|^\(`;
const BLOCKS = pattern`${word('block')}\)?\.?$`;

export const withoutColon = (name: string): string => name.replace(/ ?[:=-]$/, '');

/** "Iron: 8 blocks" asks for blocks of iron. */
export function inUnitOf(name: string, unit: string, names: ItemNames): string {
  if (!BLOCKS.test(unit)) return name;
  const typed = withoutColon(name);
  // A nickname has no name for its block, but its item has.
  return [typed, names.find(typed)?.name ?? typed].flatMap((one) => besideWord(one, 'block')).find(names.find) ?? name;
}

/** Every way to take an amount off either end: the shortest from the front, then the longest from the back. */
function* splits(text: string, names: ItemNames): Generator<Split> {
  const cuts = [...text.matchAll(CUT)].map(({ index }) => [text.slice(0, index).trim(), text.slice(index).trim()]);
  const isAmount = (amount: string): boolean => /\d| /.test(amount) && looksLikeAmount(amount);
  for (const [amount = '', name = ''] of cuts) {
    // Chests are an amount only "of" something: "2 chests hoppers" may have lost a comma.
    if (!isAmount(amount) || (CHESTS.test(amount) && !OF.test(name))) continue;
    yield { amount, name: inUnitOf(name.replace(OF, ''), amount, names) };
  }
  for (const [name = '', amount = ''] of cuts) {
    if (!isAmount(amount)) continue;
    const row = { amount, name: inUnitOf(name, amount, names) };
    // "Redstone: 4 chests" may be a heading and its first row.
    const isUnsure = CHESTS.test(amount) && !SURELY_A_UNIT.test(amount);
    const other = isUnsure && { name: amount.replace(/^\P{L}+/u, ''), amount: amount.replace(CHESTS, '') };
    yield other ? { ...row, doubt: 'unit', other } : row;
  }
}

/** In "potion of strength 2", "rocket 3 x 64" and "sharpness: 4", the digit could as well belong to the name. */
function asLevel(entry: string, { name, amount = '' }: Split, names: ItemNames): Split['other'] {
  const [, digit, times = '1'] = /^\(?(\d)\)?(?:(?: | ?[x×*] ?)(\d+))?$/i.exec(amount) ?? [];
  if (!digit || !entry.startsWith(name)) return undefined;
  const other = { name: `${withoutColon(name)} ${digit}`, amount: times };
  const [plain = '', levelled] = [name, other.name].map((text) => names.meaningOf(text)?.parts[0]?.item.id);
  // Only an enchantment's level is written after a colon or in brackets. "Sharpness: 5" is one book of V, or five.
  const isUnclear = isEnchanted(plain)
    ? levelled !== plain || digit !== times
    : levelled !== plain && name === withoutColon(name) && amount.startsWith(digit);
  return levelled && isUnclear ? other : undefined;
}

/** "640 320 100" is a table's row that lost its tabs. No column is written 000, and "1 500" is a usual number. */
function mayBeColumns(entry: string, { name, amount = '' }: Split): boolean {
  if (!/^\d{1,3}(?: [1-9]\d\d)+$/.test(amount)) return false;
  if (/^\d{3}/.test(amount)) return true;
  const groups = amount.split(' ').length;
  return entry.startsWith(name) && (groups > 2 || (/^\d\d/.test(amount) && !/[:=-]$/.test(name)));
}

/** The names decide where an entry parts: "1 shulker shell" is one shell, and "1 shulker stone" is 1,728 stone. */
function splitRow(text: string, names: ItemNames): Split {
  const entry = text.replace(BARE_UNIT, '1 ');
  const whole = { name: entry.replace(ARTICLE, '') };
  const tried: Split[] = [];
  let found: Split | undefined;
  for (const split of splits(entry, names)) {
    tried.push(split);
    if (!names.find(split.name)) continue;
    found = split;
    break;
  }
  // The longest name keeps its level: "sharpness 5" is one book, and "sharpness 5 x3" three.
  found ??= [whole, ...tried]
    .sort((a, b) => b.name.length - a.name.length)
    .find(({ name }) => names.meaningOf(name)?.isEnchanted);
  found ??= names.find(whole.name) ? whole : [...tried, whole].find(({ name }) => isKnown(name, names));
  if (!found) return shortestName([whole, ...tried]);
  const other = asLevel(entry, found, names);
  if (other) return { ...found, doubt: 'level', other };
  if (!found.amount || !mayBeColumns(entry, found)) return found;
  return { ...found, amount: found.amount.replace(/ .*/, ''), doubt: 'columns', other: { amount: found.amount } };
}

/** The shortest name has the least around it, and so gets the best suggestion. */
const shortestName = (readings: readonly Split[]): Split =>
  readings.reduce((best, next) => (next.name.length < best.name.length ? next : best));

/** Enough for a lead-in and two remarks. More would let one odd row take long. */
const MAX_REREADINGS = 3;
/** Reads a part or a rewording of an entry, with one rereading fewer left. */
type Reread = (text: string) => Split;
const LAST_BRACKETS = /^(.*\S) ?[([]([^()[\]]*)[)\]]([^()[\]]*)$/;
const RANGE = pattern`(?<![\d.,])(\d{1,9})(?: ?[-~] ?| ${word('to', 'or')} )(\d{1,9})(?![\d.,])`;
const COLUMNS = /^(\D+?) (\d[\d.,]*)(?: (?:\d[\d.,]*%?|-))+$/;
const VAGUE = pattern`^${word('vague')} (.+)$`;
const ODD_AMOUNT = /^(\D+?) [^\p{L}]*\d[^\p{L}]*$/u;
/** A remark after a dash or "for". A number in it may be another row's, unless its words lead up to one. */
const TRAILING_REMARK = pattern`^(.+?) (?:-{1,2} |// |<- |(?=${word('purpose')} ))((?:${word('countedPurpose')} \d\S* )?(?:(?! - )\D)+)$`;

/** Words before or after a counted row that say whether it is there: "brought 10 sand", "10 sand missing". */
const besideRow = (words: string): RegExp =>
  pattern`^(?:${word('aroundOwned')} )*${words} (?=\d|${word('a')} )|(?<=\d(?:.*\p{L})?) ${words}\.?$`;
const SIDES = [
  ['owned', besideRow(word('owned', 'done'))],
  ['needed', besideRow(word('needed'))],
] as const;

/** Wording that changes neither the item nor the amount, and what replaces it. */
const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [pattern`^(?:\(?${word('opening', 'add')}\)? )+`, ''],
  [pattern`(?:[~≈±]|(?<!\d ?)${word('about')} ) ?(?=\d|${word('a')} )`, ''],
  [pattern`(?<=\d)\+(?= |$)|(?: |(?<=\d)-?)${word('orMore')}`, ''],
  [pattern` ${word('closing')}\.?$|[!?]+$`, ''],
  [pattern`(?<=\d.*\p{L}) ${word('more')}$|(?<=\d) ${word('more')}(?= ${word('stack', 'shulker')})`, ''],
  // The same amount again, in other units, is a remark.
  [
    pattern`(?<=\d) ?= ?\d.*$|(?<=^\d[^=]*) = \d+ ?(?:${word('stack', 'shulker')}|[x×*])(?!\p{L}| ${word('of')}).*$`,
    ' ($&)',
  ],
  [pattern` ${word('amountColumn')}[:.]? (?=\d)`, ': '],
  [/(?<=\p{L}{2}) (minecraft:\S+)/u, ' ($1)'],
  [/ ?(?:\.{2,}|…) ?(?=\d)/, ' '],
  [pattern`^(\D+?)[:=-]? (\d.*?) (?:${word('of')} )?(${word('form')})$`, '$2 $1 $3'],
];

const ID = /^#?[a-z]\w*:[a-z]\S*$/i;
const EXAMPLE = pattern`^${word('example')} |(?: ${word('or')} |/).*`;
const [DOUBLE, TIMES, TIME] = [only('double'), pattern`${word('each')}`, pattern`${DURATION}`];
const IN_TOTAL = pattern`,? ${word('total')}.*|, .*`;

/** Whether a remark says the amount again in stacks or boxes, which may be rounded: "2000 (31x64 + 16, 1.16 SB)". */
function restates({ name, amount = '' }: Split, remark: string, names: ItemNames): boolean {
  const countOf = (text: string): number => amountIfSound(text, stackSizeOf(name, names)) ?? 0;
  const [count, said] = [countOf(amount), countOf(remark.replace(/^[=~≈] ?|, .*/g, ''))];
  return said > count * 0.9 && said < count * 1.1;
}

/** What a remark adds to the name: an id, a kind ("wool (red)"), a potion's form, or the block to build with. */
export function withNameRemark(row: Split, remark: string, names: ItemNames): Split {
  const name = withoutColon(row.name);
  const kind = remark.replace(EXAMPLE, '').replace(EXAMPLE, '').replaceAll(',', '');
  if (DOUBLE.test(kind) && isKnown(`${kind} ${name}`, names)) return { ...row, name: `${kind} ${name}` };
  const combined = [`${kind} ${name}`, `${name} ${kind}`].find(names.find);
  if (combined && !ID.test(remark)) return { ...row, name: combined };
  const gear = names.meaningOf(`${name} (${remark})`);
  if (gear?.isEnchanted && !gear.fault) return { ...row, name: `${name} (${remark})` };
  // Nothing can stand in for unknown words that may hold the amount.
  if (!isKnown(name, names) && (row.amount === undefined || /\d/.test(name))) return row;
  if (ID.test(remark)) return { ...row, ...nameOrId(name, remark.replace('#', ''), names) };
  if (ID.test(name) && names.find(remark)) return { ...row, ...nameOrId(remark, name, names) };
  if (BLOCKS.test(name) && !names.find(name) && names.find(kind)) return { ...row, name: kind };
  const changesRow = TIMES.test(remark) || (TIME.test(remark) && hasForms(names.find(name)?.id));
  if (changesRow) return { ...row, doubt: 'remark' };
  return restates(row, remark, names) ? row : { ...row, remark: [row.remark, remark].filter(Boolean).join(', ') };
}

/** A remark may also hold the unit, the only amount, or something to multiply it by. */
function withRemark(row: Split, remark: string, names: ItemNames, reread: Reread): Split {
  const { name, amount, least } = row;
  if (amount !== undefined && isUnit(remark) && !names.find(remark))
    return { ...row, amount: `${amount} ${remark}`, least: least && `${least} ${remark}` };
  if (amount === undefined && /\d/.test(remark) && !ID.test(remark) && !names.find(`${name} ${remark}`)) {
    const inside = reread(`${name}: ${remark.replace(IN_TOTAL, '')}`);
    return isKnown(inside.name, names) ? { ...inside, remark: /, (.*)/.exec(remark)?.[1] } : { ...row, amount: '' };
  }
  const [, sign = 'x', number] = /^(?:([x×+]) ?(?=\d)|(?=\d+ ?[x×]$))(\d+)(?: ?[x×]| \D+)?$/i.exec(remark) ?? [];
  if (number) return { ...row, doubt: 'remark', other: { amount: `${amount} ${sign} ${number}` } };
  return withNameRemark(row, remark, names);
}

/** Other ways to read an entry whose name is not known as it stands. */
function* looserReadings(entry: string, names: ItemNames, reread: Reread): Generator<Split> {
  const withoutTotal = withoutTotalWord(entry);
  if (withoutTotal !== entry) {
    const row = reread(withoutTotal);
    if (isKnown(row.name, names)) return yield { ...row, heading: 'total' };
  }
  const [, before, remark = '', after = ''] = LAST_BRACKETS.exec(entry) ?? [];
  if (before) return yield withRemark(reread(`${before}${after}`.trim()), remark.trim(), names, reread);

  const reworded = REWORDINGS.reduce((text, [wording, replacement]) => text.replace(wording, replacement), entry);
  if (reworded !== entry) return yield reread(reworded);

  const [, low = '', high = ''] = RANGE.exec(entry) ?? [];
  if (Number(low) < Number(high)) {
    const splitAt = (end: string): Split => splitRow(entry.replace(RANGE, end), names);
    yield { ...splitAt(high), least: splitAt(low).amount };
  }
  const [, name, amount] = COLUMNS.exec(entry) ?? [];
  if (name) yield { name, amount, doubt: 'columns' };
  const [, uncounted] = VAGUE.exec(entry) ?? ODD_AMOUNT.exec(entry) ?? [];
  if (uncounted) yield { name: reread(`1 ${uncounted}`).name, amount: '' };

  const [, head, tail = ''] = TRAILING_REMARK.exec(entry) ?? [];
  if (head && (/\d/.test(head) || ARTICLE.test(head)) && !isKnown(tail, names))
    yield withRemark(reread(head), tail, names, reread);

  for (const [side, words] of SIDES) if (words.test(entry)) yield { ...reread(entry.replace(words, '')), side };
}

function understood(entry: string, names: ItemNames, rereadings = MAX_REREADINGS): Split {
  const literal = splitRow(entry, names);
  if (rereadings === 0 || isKnown(literal.name, names)) return literal;
  const readings = [...looserReadings(entry, names, (text) => understood(text, names, rereadings - 1))];
  return readings.find(({ name }) => isKnown(name, names)) ?? shortestName([literal, ...readings]);
}

/** A mark that stands where an amount would: "stone ?", "stone ####". "A beacon?" only asks. */
const OPEN_AMOUNT = /(?<![\p{L}\d?!).])\?|##|∞/u;

/** Parts one entry of a typed list into its name and its amount. */
export function typedRow(text: string, names: ItemNames): RawRow {
  if (text.length > MAX_ENTRY_LENGTH) return { text, name: '' };
  if (HEADING.test(text) || (!/\d/.test(text) && isHeadingLabel(text)))
    return { text, name: text, amount: '', doubt: 'heading' };
  const kept = text.replace(/~~.+?~~/g, '').trim();
  if (kept === '' && text !== '') return { ...typedRow(text.replaceAll('~~', ''), names), text, doubt: 'struck' };
  const entry = kept.replace(NUMBERING, '').replace(/ {2,}/g, ' ');
  const row = { text, ...understood(entry, names) };
  return row.amount === undefined && OPEN_AMOUNT.test(entry) ? { ...row, amount: '' } : row;
}

/** Whether a row is beyond doubt a known item with an amount. */
export const isCountedItem = ({ name, amount, doubt }: RawRow, names: ItemNames): boolean =>
  Boolean(amount) && !doubt && isKnown(name, names);

/** Whether text is an amount and no more. "1 shulker box" and "2 chests" are written like amounts, but are items. */
export const isOnlyAmount = (text: string, names: ItemNames): boolean =>
  looksLikeAmount(text) && (!/\p{L}{3}/u.test(text) || !meaningOf(splitRow(text, names).name, names));
