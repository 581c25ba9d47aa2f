import { stripVTControlCharacters } from 'node:util';
import { wordsFor } from '../../../data/words/battles/index.js';
import type { Meaning } from '../../../data/words/battles/types.js';
import { plainText } from '../../text/plain-text.js';

/** What a saved page holds but does not show. */
const UNSHOWN = /<(script|style)[\s>].*?(?:<\/\1>|$)|<!--.*?(?:-->|$)/gis;
/** Forum and web markup, custom emoji, mentions, and coordinates such as [1:234:5], whose digits are no amounts. */
const MARKUP = /\[\/?[a-z]{1,8}(?:=[^[\]]{1,40})?\]|<[/:@#a-z][^<>]{0,300}>|\[\d{1,4}:\d{1,4}:\d{1,4}\]/gi;
/** Its digits are no amounts either. */
const LINK = /\(?https?:\/\/[^\s¶|"<>\]]*/gi;
const LINE_END = /[\n\r\u2028\u2029]|<(?:br ?\/?|\/(?:tr|div|p|li|h\d))>/gi;
/** After a colon, a cross or a lone dash stands for none. */
const NONE = /(?<=:[* ]{0,3})(?:[❌❎✖✗✘🚫]|[-–—](?= ?(?:¶|$)))/gu;
const DECORATION = /[*_~`\\\p{M}\p{Extended_Pictographic}]|\|\|/gu;
/** One space, backtick or underscore may group a number. Markup, an emoji or a wider gap parts 900 from 300. */
const BETWEEN_NUMBERS = String.raw`(?<=\d)(?!(?:[\s\x60]|\\?_)\d)(?:\s|${MARKUP.source}|${DECORATION.source}){1,80}(?=\d)(?!0\d)`;
const CELL_END = new RegExp(String.raw`\t|${BETWEEN_NUMBERS}|</t[dh]>`, 'giu');
/** A line's end, with the bullets, rules and quote marks that start the next. */
const LINE_START = /(?: \|)? ?¶(?:[ ¶>#•|]|[-=]{3,}|- |\d[.)] )*/g;

/** A report without its markup. Both texts have the same length, so a place in one is that place in the other. */
export interface ReportText {
  /** For quoting. Cells are parted by "|", so that the numbers of two cannot be taken for the groups of one. */
  readonly shown: string;
  /** For searching: without case, accents or apostrophes. */
  readonly folded: string;
}

/** Unicode splits every other letter into a base and an accent. */
const BASE_LETTERS: Readonly<Record<string, string>> = { ł: 'l', ı: 'i', ø: 'o', "'": ' ' };

const fold = (text: string): string =>
  text.replace(/[A-Z'\u00c0-\u052f]/g, (letter) => {
    const base = letter.toLowerCase().normalize('NFD').charAt(0);
    return BASE_LETTERS[base] ?? base;
  });

export function reportText(pasted: string): ReportText {
  // Discord's code blocks can hold a terminal's colours.
  const bare = stripVTControlCharacters(pasted)
    .replace(UNSHOWN, '')
    .replace(LINE_END, '¶')
    .replace(CELL_END, ' | ')
    .replace(MARKUP, '')
    .replace(LINK, ' ')
    .replace(/&(?:nbsp|#160);/gi, ' ')
    .replace(NONE, '0')
    .replace(DECORATION, '')
    // 2Moons leaves out this space.
    .replace(/(?<=crystal|cristal|deuterium)(?=d[eé]bris|flotan|a flutuar)/gi, ' ');
  const shown = plainText(bare).replace(LINE_START, '\n').trim();
  return { shown, folded: fold(shown) };
}

/** Chinese has no spaces between words, so only words in an alphabet must stand alone. */
export const LETTER = '[a-zа-я]';
const WORD_EDGE = `(?:(?<!${LETTER})|(?!${LETTER}))`;

const phrasePattern = (phrase: string): string =>
  fold(plainText(phrase))
    .replace(/[.()]/g, '\\$&')
    .replaceAll('*', `${LETTER}*`)
    .replaceAll(' … ', String.raw`\s(?:${LETTER}+\s){0,4}`)
    .replaceAll(' ', String.raw`\s*`)
    .replace('^', String.raw`(?<![^\n] ?)`);

/** The source of a pattern that finds the longest phrase with one of these meanings in folded text. */
export function anyOf(...meanings: Meaning[]): string {
  const phrases = meanings.flatMap(wordsFor).sort((a, b) => b.length - a.length);
  return `(?:${WORD_EDGE}(?:${phrases.map(phrasePattern).join('|')})${WORD_EDGE})`;
}
