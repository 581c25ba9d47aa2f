import type Fraction from 'fraction.js';
import type { Translator } from '../../text/translator.js';
import { type Bonuses, sources } from '../../xterium/bonus/bonuses.js';
import { MAX_DECIMALS } from '../../xterium/bonus/read-bonuses.js';
import { isResource, type SharedStat, type Stat } from '../../xterium/bonus/stats.js';
import { decimal, multiplier, signedPercent } from '../figures.js';

const MOST_PLACES = 12;

/** Whole from 1,000 up. Below 1 it keeps three digits, so that a small gain does not read as none. */
export function amount(t: Translator, value: Fraction, maxDigits?: number): string {
  // Rounded first, since a cost that has grown for many levels is a fraction of two numbers too long for a double.
  const size = Math.abs(value.round(MOST_PLACES).valueOf());
  const places = size >= 1000 ? 0 : Math.max(2, 2 - Math.floor(Math.log10(Math.min(size, 1))));
  return decimal(t, value, Math.min(places, MOST_PLACES), maxDigits);
}

export const signedAmount = (t: Translator, value: Fraction, maxDigits?: number): string =>
  `${value.lt(0) ? '' : '+'}${amount(t, value, maxDigits)}`;

/** Adds the unit of time that a resource has. */
export const perHour = (t: Translator, stat: Stat | undefined, figure: string): string =>
  isResource(stat) ? t('bonus.rate', { amount: figure }) : figure;

/** A multiplier is never 0, so it never reads as 0. */
export const factor = (t: Translator, value: Fraction): string =>
  value.mul(1000).lt(1) ? `×${amount(t, value)}` : multiplier(t, value);

/** A percentage that was typed, with all of its decimals. */
export const typedPercent = (t: Translator, value: Fraction): string => signedPercent(t, value, MAX_DECIMALS);

/** `General +20%`, for each source that is given. */
export const bonusLines = (t: Translator, bonuses: Bonuses): string[] =>
  sources.flatMap((source) => {
    const value = bonuses[source];
    return value ? `${t(`bonus.name.${source}`)} ${typedPercent(t, value)}` : [];
  });

export const titled = (t: Translator, stat: SharedStat | undefined, answer: string): string =>
  stat ? `${t(`bonus.stat.${stat}`)}: ${answer}` : answer;
