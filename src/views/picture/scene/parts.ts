import { pieceName } from '../../../minecraft/enchant/names.js';
import { isEnchanted } from '../../../minecraft/enchant/piece.js';
import { iconFileOf } from '../../icons/files.js';
import type { Wording } from '../../items.js';
import { clip } from '../../text.js';
import { canWrite } from '../font.js';
import { type Slot, type Text, text, words } from '../layout.js';
import { bevels, colours, SLOT, sizes } from '../theme.js';

const MAX_NAME_LENGTH = 48;
const MAX_ENCHANTED_LENGTH = 200;
const MAX_WORD_LENGTH = 24;
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;

/** Drops the game's colour codes and whatever would break or reverse a line. */
const tidy = (name: string): string =>
  name
    .replace(/§.|\p{Bidi_Control}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

/** Lines are filled word by word from the left, so a name that reads from the right must stay in one piece. */
function shorten(name: string): string {
  const words = RIGHT_TO_LEFT.test(name) ? [name.replaceAll(' ', '\u00a0')] : name.split(' ');
  return clip(words.map((word) => clip(word, MAX_WORD_LENGTH)).join(' '), MAX_NAME_LENGTH);
}

/** The English name and the id stand by in case the font cannot write the member's. */
function plainName({ game: { book, names } }: Wording, item: string): string {
  const choices = [names.nameOf(item), book.items.get(item)?.name ?? item, item].map((name) => shorten(tidy(name)));
  return choices.find((name) => name && canWrite(name)) ?? '?';
}

function nameOf(wording: Wording, id: string): string {
  const plain = (item: string): string => plainName(wording, item);
  return isEnchanted(id) ? clip(pieceName(wording.t.language, id, plain), MAX_ENCHANTED_LENGTH) : plain(id);
}

export const emptySlot: Slot = { kind: 'slot', size: SLOT, frame: bevels.sunken };

export const slot = (wording: Wording, id: string, count?: string): Slot => ({
  ...emptySlot,
  item: { id, name: nameOf(wording, id), iconFile: iconFileOf(id) },
  count,
});

/** “**64** Piston” */
export const amount = (wording: Wording, item: string, count: number, size: number, colour = colours.ink): Text =>
  text([...words(wording.t.number(count), colour, 'bold'), ...words(nameOf(wording, item), colour)], size, 3);

export const heading = (title: string, size = sizes.heading): Text => text(words(title, colours.softInk, 'bold'), size);

export const note = (phrase: string): Text => text(words(phrase, colours.softInk), sizes.note, 2);
