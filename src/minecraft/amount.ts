import Fraction from 'fraction.js';
import { MAX_NUMBER_LENGTH, NUMBER_PATTERN, readNumber, refuseIfAmbiguous } from '../text/numbers.js';
import { plainText } from '../text/plain-text.js';
import { attempt, refusal, UserError } from '../text/user-error.js';
import { inDigits } from './number-words.js';
import { everywhere, pattern, word } from './words.js';

export const MAX_AMOUNT = 1_000_000_000;
export const STACKS_IN_SHULKER = 27;

const UNIT = `(?:(?<double>${word('doubleChest')})|(?<chest>${word('chest')})|(?<box>${word('box')})|${word('shulker')}|(?<stack>${word('stack')}))`;
const OF_A = `(?: ${word('of')})?(?: ${word('a')})?`;
const FRACTION = String.raw`(?:(?<whole>\d{1,9}) )?(?<top>[1-7])/(?<bottom>[2348])${OF_A}`;
const SINGLE = word('single', 'block');

/** "3 stacks", "half a shulker", "1 1/2 stacks", "3 x 64" or "5", and what joins it to the next term. */
const TERM = new RegExp(
  `(?:${FRACTION}|(?<number>${NUMBER_PATTERN})(?: ?[x×*] ?(?<factor>\\d+))?|(?<half>${word('half')}${OF_A})|${word('a')})` +
    `(?<unit> ?(?:[x×] ?|${word('full')} )?${UNIT})?(?<joint>$| ?[+&] ?(?=.)| ${word('and')} | )`,
  'iuy',
);
/** Marks that say "this is the amount" and change nothing: x64, 64x, (64), 64 pcs, 2 stack(s). */
const DECORATION = everywhere`^[([]?(?:[xх×*] ?|\+)?|\(e?s\)|(?:(?<=\d) ?(?:[xх×*]|${SINGLE}))?[)\]]?\.?$`;
const LONE_UNIT = pattern`^(?:${word('oneStack')}|(?=${word('oneContainer')})${word('shulker')})$`;
const ANY_UNIT = pattern`^${UNIT}(?:\(e?s\))?\.?$`;
/** A number that names no unit of its own: 2, 1 1/2, 2k, x2, (2). */
const BARE_NUMBER = pattern`^[([]?(?:[xх×*] ?)?([\d.,/ ]+?|${NUMBER_PATTERN})(?: ?[xх×*])?[)\]]?$`;
const ENDS_IN_UNIT = pattern`(?<![\d.,/])\d{1,9} ?(${word('stack', 'shulker')})$`;
/** "2,125 stacks" are 136 items as likely as 136,000. */
const EIGHTHS = /[.,](?:125|375|625|875)$/;
const SINGLE_UNIT = pattern`^(?:${SINGLE}|x|-)?(?:\(s\))?\.?$`;

/** The groups of one match of `TERM`. */
type Term = Readonly<Record<string, string | undefined>>;

/**
 * Only a unit can stand without a number ("a stack"), or be followed by a term without a plus ("2 stacks 5"). A unit
 * that is also an item cannot: "4 chests 2" runs on into the next row of a list.
 */
function isSound({ number, unit, double, chest, box, joint }: Term, next: Term | undefined): boolean {
  if (joint !== ' ') return Boolean(unit || number);
  return unit !== undefined && !double && !chest && (!box || next?.unit !== undefined);
}

function termsOf(plain: string): Term[] | undefined {
  if (plain.length > MAX_NUMBER_LENGTH) return undefined;
  const bare = plain.replace(DECORATION, '').replace(/^-/, '').replace(LONE_UNIT, '1 $&');
  // Not matchAll, which copies the pattern: this runs several times for each row of a list.
  const terms: Term[] = [];
  for (let match = TERM.exec(bare); match; match = TERM.exec(bare)) terms.push(match.groups ?? {});
  return terms.at(-1)?.joint === '' && terms.every((term, at) => isSound(term, terms[at + 1])) ? terms : undefined;
}

/** Whether plain text is written like an amount. `readAmount` may still refuse its value. */
export const looksLikeAmount = (plain: string): boolean => termsOf(plain) !== undefined;

/** Whether plain text means stacks, boxes or chests. A lone "s" does so only straight after a number. */
export const isUnit = (plain: string): boolean => plain.length > 1 && ANY_UNIT.test(plain);

/** Whether a table's cell for the unit says that the amount counts single items. An empty one does. */
export const isSingleUnit = (plain: string): boolean => SINGLE_UNIT.test(plain);

/** An amount in the unit that its column or heading names, unless it has one of its own: "2 items", "2x64". */
export function inUnit(amount: string, unit: string): string {
  // "2+5" may be seven stacks, or two stacks and five. With the unit in brackets it is no amount, and is skipped.
  if (/^\d+(?: ?\+ ?\d+)+$/.test(amount)) return `${amount} (${unit})`;
  const [, number] = BARE_NUMBER.exec(inDigits(amount)) ?? [];
  return number ? `${number} ${unit}` : amount;
}

function countOf({ number, factor, half, whole, top, bottom }: Term): Fraction {
  if (number) return readNumber(number).mul(BigInt(factor ?? 1));
  if (top) return new Fraction(Number(top), Number(bottom)).add(Number(whole ?? 0));
  return new Fraction(1, half ? 2 : 1);
}

function sizeOf(term: Term, stackSize: number): Fraction {
  const { number = '', unit } = term;
  if (unit && EIGHTHS.test(number)) refuseIfAmbiguous(number, number, unit);
  const stacks = term.stack ? 1 : STACKS_IN_SHULKER * (term.double ? 2 : 1);
  return countOf(term).mul(term.unit ? stacks * stackSize : 1);
}

function sumOf(text: string, terms: readonly Term[], stackSize: number): Fraction {
  const sum = attempt(() => terms.reduce((total, term) => total.add(sizeOf(term, stackSize)), new Fraction(0)));
  if (!(sum instanceof UserError)) return sum;
  if (sum.code !== 'ambiguous') throw refusal('amount.unreadable', { text });
  throw new UserError([{ key: 'amount.ambiguous', values: { ...sum.reason.values, text } }], sum.code);
}

/** How many items are meant by 1,000, 2k, "3 stacks", "2 stacks + 5" or "1 shulker". Only a list's row may be 0. */
export function readAmount(text: string, stackSize: number, least: 0 | 1 = 1): number {
  if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
  const plain = inDigits(plainText(text));
  const terms = termsOf(plain);
  if (!terms) throw refusal('amount.unreadable', { text });
  const amount = sumOf(text, terms, stackSize);
  if (plain.includes('-') || amount.gt(MAX_AMOUNT)) throw refusal('amount.outOfRange', { text, max: MAX_AMOUNT });
  if (amount.d !== 1n) throw refusal('amount.notWhole', { text });
  if (amount.lt(least)) throw refusal('amount.outOfRange', { text, max: MAX_AMOUNT });
  return Number(amount.n);
}

/** The same for a row of a list, where an amount that cannot be used is no reason to stop. */
export function amountIfSound(amount: string, stackSize: number): number | undefined {
  const count = attempt(() => readAmount(amount, stackSize, 0));
  return count instanceof UserError ? undefined : count;
}

/** Whether `term` adds to text that ends in an amount, as the 12 of "1 stack, 12" does. A larger one may say it again. */
export function addsTo(text: string, term: string, stackSize: () => number): boolean {
  const [, unit] = (/^\d/.test(term) && ENDS_IN_UNIT.exec(text)) || [];
  if (!unit) return false;
  const [added, whole = 0] = [term, `1 ${unit}`].map((amount) => amountIfSound(amount, stackSize()));
  return added !== undefined && added < whole;
}
