/*
 * Views mark users' text and item icons inside ordinary strings, so that the marks survive translation. The renderer
 * resolves them, since only it knows whether a string ends up as markdown or as a plain label. The marks are Unicode
 * noncharacters, which exist for such internal use.
 */
import type { Icons } from './card.js';

const QUOTE = '\ufdd0';
const ICON = '\ufdd1';
const END = '\ufdd2';
const [IF_ICONS, ELSE, END_IF] = ['\ufdd3', '\ufdd4', '\ufdd5'];
const ANY_MARK = /[\ufdd0-\ufdd5]/;
const EITHER = /\ufdd3([^\ufdd4]*)\ufdd4([^\ufdd5]*)\ufdd5/g;
const MARKED = /([\ufdd0\ufdd1])([^\ufdd0-\ufdd2]*)\ufdd2/g;
const ICONS_AND_MARKS = /\ufdd1[^\ufdd0-\ufdd2]*\ufdd2|[\ufdd0\ufdd2]/g;
/** Words with single spaces between them, as nearly every item's name is. They need no tidying, no escapes and so no marks. */
const PLAIN_WORDS = /^[A-Za-z]+(?: [A-Za-z]+)*$/;
const BLANKS = /[\s\p{Cc}\u202a-\u202e\u2066-\u2069\ufdd0-\ufdd5]+/gu;

/** Shortens text to `length` with an ellipsis, never splitting a surrogate pair. */
export const clip = (text: string, length: number): string =>
  text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;

/** Text that is not ours, such as what a user typed or a data pack's name for an item. It shows as it is, on one line. */
export const quote = (text: string, length = 120): string =>
  PLAIN_WORDS.test(text) ? clip(text, length) : QUOTE + clip(text.replace(BLANKS, ' ').trim(), length) + END;

/**
 * An item's icon and a space, where the application has that icon and the message has room. Otherwise nothing.
 * An id from a member's file may hold a mark of its own, after which the rest of it would be read as markdown.
 */
export const icon = (item: string): string => (ANY_MARK.test(item) ? '' : ICON + item + END);

/** The emoji for a slot of the crafting table that holds nothing. */
export const EMPTY_SLOT = 'empty_slot';

/** Text that only makes sense with every one of its icons, and what to show if any is missing. */
export const ifIcons = (text: string, otherwise: string): string => IF_ICONS + text + ELSE + otherwise + END_IF;

/** No formatting, list, link, mention or timestamp. discord.js's own escape leaves the last three. */
const escapeMarkdown = (text: string): string =>
  text.replace(/[\\*_~`|<[\]]|^[#>-]|(?<=^\d+)\.(?!\S)|:(?=\/\/)/g, '\\$&').replace(/@(?=everyone|here)/g, '@\u200b');

function iconMarkup(item: string, icons: Icons | undefined): string {
  const emoji = icons?.(item);
  if (emoji) return `<:${emoji.name}:${emoji.id}> `;
  return item === EMPTY_SLOT ? '⬛ ' : '';
}

/** For the renderer. */
export function asMarkdown(text: string, icons?: Icons): string {
  const hasIcons = (part: string): boolean =>
    [...part.matchAll(MARKED)].every(([, mark, item = '']) => mark === QUOTE || iconMarkup(item, icons));
  const chosen = text.includes(IF_ICONS)
    ? text.replace(EITHER, (_either, first: string, second: string) => (icons && hasIcons(first) ? first : second))
    : text;
  return chosen.replace(MARKED, (_marked, mark: string, inside: string) =>
    mark === QUOTE ? escapeMarkdown(inside) : iconMarkup(inside, icons),
  );
}

/** For the renderer: the rows that a line takes if `width` characters fit in one. An icon is as wide as three. */
export function rowsAt(line: string, width: number): number {
  let [rows, length] = [0, 0];
  for (let at = 0; at <= line.length; at++) {
    const character = line[at] ?? '\n';
    if (character === '\n') {
      rows += Math.ceil(length / width) || 1;
      length = 0;
    } else if (character === ICON) {
      length += 3;
      at = Math.max(at, line.indexOf(END, at));
    } else if (character === ELSE) at = Math.max(at, line.indexOf(END_IF, at));
    else if (character < QUOTE && character !== '*') length++;
  }
  return rows;
}

/** For the renderer: labels and footers show no markdown, and so need no escapes. */
export const asPlainText = (text: string): string => text.replace(ICONS_AND_MARKS, '');
