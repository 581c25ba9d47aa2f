import { PngFilter } from '@napi-rs/canvas';
import type { Layout, Table, Tree } from '../layout.js';
import { bevels, colours, GAP, INNER_WIDTH, PADDING, PIXEL, SLOT, WIDTH } from '../theme.js';
import { type Block, bevel, canvas, ctx, fill } from './canvas.js';
import { slotBlock } from './slot.js';
import { textBlock } from './text.js';

/** Flat colours pack well as they are: filters take longer and save nothing. */
const PNG_OPTIONS = { compressionLevel: 3, filters: PngFilter.None };
const TREE_MARGIN = 16;
const MAX_STEP = 44;
/** However deep the tree, its rows keep the rest of the width. */
const MAX_INDENT = 200;

const largest = (values: readonly number[]): number => Math.max(0, ...values);
const total = (lengths: readonly number[], gap: number): number =>
  lengths.reduce((sum, length, at) => sum + length + (at > 0 ? gap : 0), 0);

async function tableBlock(
  { rows, columnGap = 0, rowGap = 0, columnWidth, align }: Table,
  room: number,
): Promise<Block> {
  const columns: { left: number; width: number; cells: (Block | undefined)[] }[] = [];
  let left = 0;
  while (rows.some((cells) => cells.length > columns.length)) {
    const layouts = rows.map((cells) => cells[columns.length]);
    const cells = await Promise.all(layouts.map((cell) => cell && measure(cell, columnWidth ?? room - left)));
    const width = columnWidth ?? largest(cells.map((cell) => cell?.width ?? 0));
    columns.push({ left: align === 'apart' && left > 0 ? room - width : left, width, cells });
    left += width + columnGap;
  }
  const heights = rows.map((_, at) => largest(columns.map(({ cells }) => cells[at]?.height ?? 0)));

  function paint(x: number, y: number): void {
    let top = y;
    for (const [at, height] of heights.entries()) {
      for (const { left, width, cells } of columns) {
        const cell = cells[at];
        const indent = cell && align === 'centre' ? Math.round((width - cell.width) / 2) : 0;
        cell?.paint(x + left + indent, top + Math.round((height - cell.height) / 2));
      }
      top += height + rowGap;
    }
  }
  return { width: left - columnGap, height: total(heights, rowGap), paint };
}

async function treeBlock({ rows }: Tree, width: number): Promise<Block> {
  const deepest = Math.max(1, ...rows.map(({ depth }) => depth));
  const step = Math.min(MAX_STEP, PIXEL * Math.floor(MAX_INDENT / deepest / PIXEL));
  const room = width - 2 * TREE_MARGIN;
  const blocks = await Promise.all(
    rows.map(async ({ depth, content }) => ({ depth, ...(await measure(content, room - depth * step)) })),
  );
  const heights = blocks.map((block) => block.height);
  const height = total(heights, GAP) + 2 * TREE_MARGIN;

  function paint(x: number, y: number): void {
    bevel(bevels.night, x, y, width, height);
    const forks: number[] = [];
    let top = y + TREE_MARGIN;
    for (const block of blocks) {
      const left = x + TREE_MARGIN + block.depth * step;
      const middle = top + Math.round((block.height - PIXEL) / 2);
      const [stem, fork] = [left - (step + PIXEL) / 2, forks[block.depth - 1]];
      if (fork !== undefined) {
        fill(colours.branch, stem, fork, PIXEL, middle - fork);
        fill(colours.branch, stem, middle, step, PIXEL);
      }
      block.paint(left, top);
      forks[block.depth] = middle + (SLOT + PIXEL) / 2;
      top += block.height + GAP;
    }
  }
  return { width, height, paint };
}

function panelBlock(content: Block): Block {
  const height = content.height + 2 * PADDING;
  function paint(x: number, y: number): void {
    fill(colours.outline, x + PIXEL, y, WIDTH - 2 * PIXEL, height);
    fill(colours.outline, x, y + PIXEL, WIDTH, height - 2 * PIXEL);
    bevel(bevels.raised, x + PIXEL, y + PIXEL, WIDTH - 2 * PIXEL, height - 2 * PIXEL);
    content.paint(x + PADDING, y + PADDING);
  }
  return { width: WIDTH, height, paint };
}

function spriteBlock(rows: readonly string[], colour: string): Block {
  function paint(x: number, y: number): void {
    for (const [down, row] of rows.entries()) {
      for (const { 0: run, index } of row.matchAll(/#+/g)) {
        fill(colour, x + index * PIXEL, y + down * PIXEL, run.length * PIXEL, PIXEL);
      }
    }
  }
  return { width: largest(rows.map((row) => row.length)) * PIXEL, height: rows.length * PIXEL, paint };
}

/** `room` is the width that the layout may take. */
async function measure(layout: Layout, room: number): Promise<Block> {
  switch (layout.kind) {
    case 'text':
      return textBlock(layout, room);
    case 'slot':
      return slotBlock(layout);
    case 'table':
      return tableBlock(layout, room);
    case 'tree':
      return treeBlock(layout, room);
    case 'panel':
      return panelBlock(await measure(layout.content, INNER_WIDTH));
    case 'sprite':
      return spriteBlock(layout.rows, layout.colour);
    case 'rectangle':
      return { ...layout, paint: (x, y) => fill(layout.colour, x, y, layout.width, layout.height) };
  }
}

/** Runs in a worker thread. */
export async function paint(layout: Layout): Promise<Buffer> {
  const picture = await measure(layout, WIDTH);
  canvas.height = picture.height;
  ctx.imageSmoothingEnabled = false;
  picture.paint(0, 0);
  const png = canvas.encodeSync('png', PNG_OPTIONS);
  // Frees the pixels before the next picture's are allocated, so that those can take their place.
  canvas.height = 1;
  return png;
}
