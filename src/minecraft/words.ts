import { type WordKind, wordsFor } from '../../data/words/lists/index.js';

/** A letter of the Latin, Greek or Cyrillic alphabet. It compiles many times faster than `\p{L}`. */
export const LETTER = '[a-zß-öø-ԯ]';

/** The source of a pattern that matches any of these as whole words, the longest first. */
export function anyOf(phrases: readonly string[]): string {
  const choices = phrases.toSorted((a, b) => b.length - a.length).map((phrase) => phrase.replaceAll('.', '\\.'));
  return `(?:(?<!${LETTER})(?:${choices.join('|')})(?!${LETTER}))`;
}

export const word = (...kinds: WordKind[]): string => anyOf(wordsFor(...kinds));

/** Tags for patterns that hold words, in any letter case: pattern`^${word('stack')}$`. */
export const pattern = (parts: TemplateStringsArray, ...sources: string[]): RegExp =>
  new RegExp(String.raw(parts, ...sources), 'iu');
export const everywhere = (parts: TemplateStringsArray, ...sources: string[]): RegExp =>
  new RegExp(String.raw(parts, ...sources), 'giu');

/** Matches text that is one of these words and no more. */
export const only = (...kinds: WordKind[]): RegExp => pattern`^${word(...kinds)}$`;

/** The text with each word of a kind after it and before it, since languages differ in that: "iron block", "balok besi". */
export const besideWord = (text: string, kind: WordKind): string[] =>
  wordsFor(kind).flatMap((other) => [`${text} ${other}`, `${other} ${text}`]);
