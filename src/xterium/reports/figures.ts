import { attempt, refusal, UserError } from '../../text/user-error.js';
import { readAmount } from '../amounts.js';
import { type Amounts, amountsOf, totalOf } from '../resources.js';
import type { Amount } from './tokens.js';

/** What the amounts under one label say together. */
export interface Figures {
  /** Metal and crystal together. */
  readonly total: bigint;
  /** Absent when only the total is given. */
  readonly parts: Amounts | undefined;
}

const isShortForm = (number: string): boolean => /\p{L}/u.test(number);

/** "3.0" is 3.000 cut short. */
const CUT_SHORT = /^\d+[.,]\d\d?$/;
/** 6.843M or 1,500k, whose three digits are either decimals or a group. */
const THREE_DIGITS = /^([1-9]\d{0,2})[.,](\d{3}) ?(\p{L}+)$/u;

/** The games shorten millions to three decimals. Only players write 1,500k. */
export const isAmbiguous = ({ number = '' }: Amount): boolean =>
  THREE_DIGITS.test(number) && !/\d ?[mbм]/i.test(number);

export const withoutGroupMark = ({ number, resource }: Amount): Amount => ({
  number: number?.replace(THREE_DIGITS, '$1$2$3'),
  resource,
});

function read(number = '0'): bigint {
  // A fourth decimal keeps the three from reading as a group.
  const amount = readAmount(number.replace(THREE_DIGITS, '$1.$20$3'));
  // A clone of the game gives its largest numbers the wrong suffix.
  if (amount >= 10n ** 12n && isShortForm(number)) throw refusal('moon.error.shortForm', { text: number });
  return amount;
}

/** A short form such as 1,2M is rounded, so it may be a twentieth off. OGame's totals include the deuterium. */
function addsUp(total: bigint, parts: Amounts, isRounded: boolean): boolean {
  const slack = isRounded ? total / 20n : 0n;
  return [totalOf(parts), totalOf(parts) + parts.deuterium].some((sum) => sum >= total - slack && sum <= total + slack);
}

/** A total, resources, or both. Nothing if a number is missing or damaged, a resource comes twice, or the sum is wrong. */
export function figuresOf(amounts: readonly Amount[]): Figures | undefined {
  const numbers = amounts.flatMap(({ number }) => number ?? []);
  const names = amounts.flatMap(({ resource }) => resource ?? []);
  const totals = numbers.length - names.length;
  if (totals < 0 || totals > 1 || new Set(names).size < names.length) return undefined;
  if (numbers.length === 0 || numbers.some((number) => CUT_SHORT.test(number))) return undefined;
  if (names.length === 0) return { total: read(numbers[0]), parts: undefined };

  // The total is the number without a resource. Only in "12k metal 9k crystal 3k" does the sum tell otherwise.
  for (const totalAt of totals === 0 ? [names.length] : amounts[0]?.resource ? [names.length, 0] : [0, names.length]) {
    const own = numbers.toSpliced(totalAt, 1);
    const parts = amountsOf((resource) => read(own[names.indexOf(resource)]));
    if (totals === 0 || addsUp(read(numbers[totalAt]), parts, numbers.some(isShortForm)))
      return { total: totalOf(parts), parts };
  }
  return undefined;
}

/** For figures that need not be the debris, and so are no reason to refuse a report: "Profit: -4.000". */
export function readableFigures(amounts: readonly Amount[]): Figures | undefined {
  const figures = attempt(() => figuresOf(amounts));
  return figures instanceof UserError ? undefined : figures;
}
