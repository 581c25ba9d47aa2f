/*
 * A view is a function from a result and a language to a card, which is plain data. `render` turns a card into a
 * Discord message, so a view need not count characters, cut pages or escape anything.
 */

/** Markdown, which may hold line breaks, `quote`d text and `icon`s. One that does not apply is `false` or `undefined`. */
export type Line = string | false | undefined;

export const isShown = (line: Line): line is string => Boolean(line);

export interface Section {
  /** With a heading it is a field of the embed. Without one it is a paragraph, and stands above all fields. */
  readonly heading?: string;
  /** A section with no lines is left out. */
  readonly lines: readonly Line[];
  /** Shows one page of the lines. A card's paged sections run on from page to page, and `pageButtons` turn them. */
  readonly paging?: Paging;
}

interface Paging {
  /** From 0. Past the end it is the last page, since the list may have shrunk since the button was made. */
  readonly page: number;
  /** Rows of text: as many as a small phone shows, if left out. A line that holds line breaks is never split. */
  readonly rows?: number;
}

export interface Button {
  readonly id: string;
  readonly label: string;
  readonly style?: 'primary' | 'danger' | undefined;
  readonly disabled?: boolean | undefined;
  /** Set by `pageButtons`. */
  readonly turns?: -1 | 1;
}

export interface MenuOption {
  readonly value: string;
  readonly label: string;
  readonly description?: string | undefined;
  readonly emoji?: string | undefined;
  /** The item whose icon stands in for a missing `emoji`. */
  readonly icon?: string | undefined;
  readonly selected?: boolean | undefined;
}

export interface Menu {
  readonly id: string;
  readonly placeholder: string;
  readonly options: readonly MenuOption[];
}

/** One dropdown, or buttons. Buttons past the fifth are left out, and so is a row with nothing in it. */
export type ControlRow = Menu | readonly (Button | false | undefined)[] | false | undefined;

export interface File {
  readonly name: string;
  readonly data: Buffer;
}

/** The application's own emoji for an item, if it has one. */
export type Icons = (item: string) => { readonly id: string; readonly name: string } | undefined;

export const colours = {
  minecraft: 0x5b9c3a,
  moon: 0x8ea1e1,
  bonus: 0xe0a526,
  neutral: 0x5865f2,
  refusal: 0xd83c3e,
} as const;

/** A whole message. As an update, it replaces everything that the message held. */
export interface Card {
  readonly colour: keyof typeof colours;
  readonly title?: string;
  readonly sections: readonly Section[];
  /** Small print, which shows no markdown. */
  readonly footer?: readonly Line[];
  readonly controls?: readonly ControlRow[];
  /** Discord shows them above the text, so a picture never pushes the text off a phone's screen. */
  readonly files?: readonly File[];
}

export const button = (id: string, label: string, look?: Pick<Button, 'style' | 'disabled'>): Button => ({
  id,
  label,
  ...look,
});

/** They turn the card's pages, if it has several. The last argument of `id` must be the page, which the renderer fills in. */
export const pageButtons = (id: string): Button[] => [
  { id, label: '◀', turns: -1 },
  { id, label: '▶', turns: 1 },
];

export const menu = (id: string, placeholder: string, options: readonly MenuOption[]): Menu => ({
  id,
  placeholder,
  options,
});
