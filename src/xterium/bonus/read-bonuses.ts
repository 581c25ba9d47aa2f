import Fraction from 'fraction.js';
import { readNonNegative } from '../../text/numbers.js';
import { readPercent } from '../../text/percent.js';
import { ifGiven, readOptions } from '../../text/read-all.js';
import { refusal } from '../../text/user-error.js';
import { asTyped } from '../amounts.js';
import { type Bonuses, type BonusField, bonusFields, only } from './bonuses.js';
import { anyWord } from './words.js';

/* Far beyond the game's figures, and small enough that a whole calculation fits in a button's id. */
const MAX_PERCENT = 1_000_000n;
const MAX_BASE = 10n ** 18n;
const MAX_COST = 10n ** 24n;
export const MAX_DECIMALS = 4;

function within(value: Fraction, limit: bigint, text: string): Fraction {
  if (value.abs().gt(limit)) throw refusal('bonus.tooLarge', { text, limit });
  if (10n ** BigInt(MAX_DECIMALS) % value.d !== 0n) throw refusal('bonus.tooFine', { text, limit: MAX_DECIMALS });
  return value;
}

/** The replies write a base as 10,000/h, so it can be typed back that way. */
const PER_HOUR = new RegExp(String.raw`${anyWord('perHour')}\s*$`, 'i');

const readHourly = (text: string): Fraction => readNonNegative(text.replace(PER_HOUR, ''));

export const readBonus = (text: string): Fraction => within(readPercent(text), MAX_PERCENT, text);

export const readBase = (text: string): Fraction => within(readHourly(text), MAX_BASE, text);

export const readPrice = (text: string): Fraction => within(readNonNegative(text), MAX_COST, text);

/** A spreadsheet saves a large number as 1.5E+12. */
const withoutExponent = (text: string): string =>
  text.replace(/^(-?\d)(?:[.,](\d+))?e([+-]?\d\d?)(?=%?$)/i, (_all, whole, decimals = '0', exponent) =>
    asTyped(new Fraction(`${whole}.${decimals}`).mul(new Fraction(10).pow(Number(exponent))).round(MAX_DECIMALS)),
  );

/** A cell of a sheet. Formulas give more decimals than anyone types, so these are rounded and not refused. */
export function readFigure(field: BonusField, text: string): Fraction {
  const plain = withoutExponent(text);
  const [value, limit] = field === 'base' ? [readHourly(plain), MAX_BASE] : [readPercent(plain), MAX_PERCENT];
  return within(value.round(MAX_DECIMALS), limit, text);
}

export function readBonuses(typed: Readonly<Partial<Record<BonusField, string | undefined>>>): Bonuses {
  const readers = bonusFields.map((field) => [field, ifGiven(typed[field], field === 'base' ? readBase : readBonus)]);
  return only(readOptions<Bonuses>(Object.fromEntries(readers)), () => true);
}
