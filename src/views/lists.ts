/* How several things are written where there is little room. */
import type { Translator } from '../text/translator.js';
import { isShown, type Line } from './card.js';

const MOST_NAMES = 5;

/** `a · b`: the parts that apply, on one line. */
export const dotted = (parts: readonly Line[]): string => parts.filter(isShown).join(' · ');

/** So many of the values as lines, and how many more there are. */
export function firstOf<Value>(
  t: Translator,
  values: readonly Value[],
  most: number,
  lineOf: (value: Value) => string,
): string[] {
  const lines = values.slice(0, most).map(lineOf);
  return values.length > most ? [...lines, t('card.more', { count: values.length - most })] : lines;
}

/** `a, b, …` */
export function firstFew(names: readonly string[]): string {
  const distinct = [...new Set(names)];
  return distinct.slice(0, MOST_NAMES).join(', ') + (distinct.length > MOST_NAMES ? ', …' : '');
}
