import { scan, withRomanLevels } from '../enchant/scan.js';
import type { ItemNames } from '../item-names.js';
import { inDigits } from '../number-words.js';
import { pattern, word } from '../words.js';
import { restored, runTogether } from './entries.js';
import { isKnown } from './meanings.js';
import type { RawRow } from './raw-row.js';
import { ARTICLE, isOnlyAmount, STAGE, typedRow } from './typed-row.js';

const [AND, A] = [`(?:${word('and')}|&)`, word('a')];
/** "and" parts a list only beside an amount, so that Flint and Steel stays whole. "36+ stone" and "speed+ potion" are one row. */
const PLUS = pattern` ?(?<!^\d+(?=\+ \p{L})|\p{L}(?=\+(?::| \(|\)| x ?\d| ${word('potion', 'splash')})))\+(?!$) ?|(?:^| )${AND} (?=\d|${A} )|(?<=\d) ${AND} |^${AND} `;
const BETWEEN_NAMES = pattern` ${AND} `;
const STARTS_WITH_AMOUNT = pattern`^\d|^${A} ${word('stack')}`;
const STACKS_OF = pattern`^((?:\d[\d.,]* ?|${A} )${word('stack', 'shulker')}) (${word('of')} \D+?) ?(?:\+|${AND}) ?(\d+)$`;
/** In "sand +10" the plus is a sign, and parts nothing. */
const SIGNED_AMOUNT = /^([^\d+]+\p{L}):? \+(\d+)$/u;
export const LEAD_IN = pattern`^((?:[^\d:]{1,40}|${STAGE}):) (.+)$`;
const MAX_JOINED = 4;

const endsInAmount = ({ text, amount = '' }: RawRow): boolean =>
  amount !== '' && (text.endsWith(amount) || /= ?\d[^=]*$/.test(text));

/** A plus joins the terms of one amount ("2 stacks + 5 stone", "stone 2 stacks + 5"), or else parts two rows. */
function* partedAtPlus(entry: string, names: ItemNames): Generator<RawRow> {
  const pieces = entry.split(PLUS).filter(Boolean).map(restored);
  const isTerm = pieces.map((piece) => pieces.length > 1 && isOnlyAmount(piece.replace(/ ?= ?\d+$/, ''), names));
  for (let start = 0, end = 0; start < pieces.length; start = end) {
    const first = typedRow(pieces[end++] ?? '', names);
    if (isTerm[start] || endsInAmount(first)) while (isTerm[end]) end++;
    // Terms that come first end in the piece that holds the name.
    if (isTerm[start]) end++;
    yield end > start + 1 ? typedRow(pieces.slice(start, end).join(' + '), names) : first;
  }
}

/** A heading, or an amount with its name. Any other row shows that lines were parted in the wrong places. */
const isWhole = ({ text, amount, doubt }: RawRow, names: ItemNames): boolean =>
  doubt === 'heading' || (!text.endsWith(':') && amount !== undefined && !isOnlyAmount(text, names));

/** An entry that is not understood may be several lines that were pasted as one, or two names with an "and". */
export function rowsOfEntry(typed: string, names: ItemNames): RawRow[] {
  const isNamed = ({ name }: RawRow): boolean => isKnown(name, names);
  const rowsOf = (line: string): RawRow[] => [...partedAtPlus(line, names)];
  const entry = inDigits(typed).replace(STACKS_OF, '$1 + $3 $2').replace(SIGNED_AMOUNT, '$1: $2');
  // A mod's item may have a number word in its name.
  const literal = entry === typed ? undefined : typedRow(restored(typed), names);
  if (literal && names.find(literal.name) && !literal.doubt) return [literal];

  const rows = rowsOf(entry);
  const [only, another] = rows;
  // In "book with sharpness 5 and looting 3" the numbers are levels, and part nothing.
  const whole = another && scan(entry).isBookWith && typedRow(restored(entry), names);
  const piece = whole ? names.meaningOf(whole.name) : undefined;
  if (whole && piece?.isEnchanted && !piece.fault) return [whole];
  const asTyped = only && !another ? [{ ...only, text: restored(typed) }] : rows;
  if (rows.every(isNamed)) return asTyped;
  const joined = entry.split(BETWEEN_NAMES, MAX_JOINED + 1);
  const apart = joined.length > 1 && joined.length <= MAX_JOINED ? joined.flatMap(rowsOf) : [];
  if (apart.length > 0 && apart.every(isNamed)) {
    // In "16 slabs and stairs" the amount may be that of each, of both, or of the first alone.
    const isShared = apart[0]?.amount !== undefined && apart[0].amount !== '1' && STARTS_WITH_AMOUNT.test(entry);
    return apart.map((row) =>
      isShared && row.amount === undefined && !ARTICLE.test(row.text) ? { ...row, amount: '' } : row,
    );
  }
  const [, leadIn, rest = ''] = LEAD_IN.exec(entry) ?? [];
  const readings = runTogether(withRomanLevels(entry)).map((lines) => lines.flatMap(rowsOf));
  if (leadIn && rest.split(': ').length <= 2) readings.push([typedRow(leadIn, names), ...rowsOfEntry(rest, names)]);
  const hasItem = (row: RawRow): boolean => isNamed(row) && row.doubt !== 'heading';
  return readings.find((parted) => parted.every((row) => isWhole(row, names)) && parted.some(hasItem)) ?? asTyped;
}
