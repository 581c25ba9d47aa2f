import type { Weight } from './font.js';
import type { Bevel } from './theme.js';

/** A picture, or a part of one. It is plain data, so it is both the worker's job and the cache's key. */
export type Layout =
  | Text
  | Slot
  | Table
  | Tree
  /** A window of the game's, as wide as the picture. */
  | { readonly kind: 'panel'; readonly content: Layout }
  /** Pixel art from rows of text, in which `#` is painted. */
  | { readonly kind: 'sprite'; readonly rows: readonly string[]; readonly colour: string }
  | { readonly kind: 'rectangle'; readonly width: number; readonly height: number; readonly colour: string };

/** Text that is never split between lines. */
export interface Span {
  readonly text: string;
  readonly colour: string;
  readonly weight: Weight;
  readonly iconFile?: string | undefined;
}

export interface Text {
  readonly kind: 'text';
  readonly spans: readonly Span[];
  readonly size: number;
  readonly maxLines: number;
  /** Between spans, in ems. */
  readonly gap?: number;
}

export interface Slot {
  readonly kind: 'slot';
  readonly size: number;
  /** Without one, the icon fills the whole size. */
  readonly frame: Bevel | undefined;
  readonly item?: { readonly id: string; readonly name: string; readonly iconFile: string | undefined };
  /** The small figure in the corner. */
  readonly count?: string | undefined;
}

/** Each column is as wide as its widest cell, and may take all the room that those before it leave. */
export interface Table {
  readonly kind: 'table';
  readonly rows: readonly (readonly Layout[])[];
  readonly columnGap?: number;
  readonly rowGap?: number;
  readonly columnWidth?: number;
  /** `centre` is within each column. `apart` moves the last column to the right edge. */
  readonly align?: 'centre' | 'apart';
}

/** Rows in depth-first order, indented and joined by branches. */
export interface Tree {
  readonly kind: 'tree';
  readonly rows: readonly { readonly depth: number; readonly content: Layout }[];
}

type TableOptions = Omit<Table, 'kind' | 'rows'>;

export const table = (rows: Table['rows'], options?: TableOptions): Table => ({ kind: 'table', rows, ...options });

export const row = (cells: readonly Layout[], columnGap = 0): Table => table([cells], { columnGap });

export function column(cells: readonly (Layout | undefined)[], rowGap = 0): Table {
  const rows = cells.flatMap((cell) => (cell ? [[cell]] : []));
  return table(rows, { rowGap });
}

export const panel = (content: Layout): Layout => ({ kind: 'panel', content });

export const space = (width: number, height: number): Layout => ({
  kind: 'rectangle',
  width,
  height,
  colour: 'transparent',
});

export const text = (spans: readonly Span[], size: number, maxLines = 1): Text => ({
  kind: 'text',
  spans,
  size,
  maxLines,
});

/** A line does not break inside “18 stacks” or “Sharpness V”. */
export const words = (phrase: string, colour: string, weight: Weight = 'regular'): Span[] =>
  phrase.split(/(?<!\d) (?![IVX]+\b)/).map((word) => ({ text: word, colour, weight }));
