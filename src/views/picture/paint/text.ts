import type { Image } from '@napi-rs/canvas';
import { font } from '../font.js';
import type { Span, Text } from '../layout.js';
import { colours } from '../theme.js';
import { type Block, ctx, fill, loadIcon } from './canvas.js';

interface Measured extends Span {
  readonly icon: Image | undefined;
  /** In ems, as are the lengths below: they hold at any size. */
  readonly length: number;
}

const WORD_GAP = 0.3;
const ICON_EMS = 1.28;
const LINE_HEIGHT = 1.24;
const BASELINE = 0.97;
const SMALLEST = 6;
/** Text shrinks this far to stay on one line, before it wraps. */
const SQUEEZE = 0.88;

const indentFor = (icon: Image | undefined): number => (icon ? ICON_EMS + WORD_GAP : 0);

async function measured(span: Span, size: number): Promise<Measured> {
  const icon = await loadIcon(span.iconFile);
  ctx.font = font(size, span.weight);
  return { ...span, icon, length: indentFor(icon) + ctx.measureText(span.text).width / size };
}

/** Gives nothing if a span is longer than a line. */
function wrap(spans: readonly Measured[], room: number, gap: number): Measured[][] | undefined {
  const lines: Measured[][] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const span of spans) {
    if (span.length > room) return undefined;
    if (used + span.length > room) {
      lines.push([]);
      used = 0;
    }
    lines.at(-1)?.push(span);
    used += span.length + gap;
  }
  return lines;
}

/** Nothing is ever cut off, least of all a number: what does not fit is set smaller. */
function fitted(spans: readonly Measured[], text: Text, room: number): { size: number; lines: Measured[][] } {
  for (const [maxLines, least] of [
    [1, text.size * SQUEEZE],
    [text.maxLines, SMALLEST],
  ] as const) {
    for (let size = text.size; size >= least; size--) {
      const lines = wrap(spans, room / size, text.gap ?? WORD_GAP);
      if (lines && lines.length <= maxLines) return { size, lines };
    }
  }
  return { size: SMALLEST, lines: spans.map((span) => [span]) };
}

export async function textBlock(text: Text, room: number): Promise<Block> {
  const { spans, gap = WORD_GAP } = text;
  const { size, lines } = fitted(await Promise.all(spans.map((span) => measured(span, text.size))), text, room);
  const lineHeight = Math.round(size * LINE_HEIGHT);
  const iconSize = Math.round(size * ICON_EMS);

  function paintLine(line: readonly Measured[], x: number, y: number): void {
    let left = x;
    for (const span of line) {
      if (span.icon) {
        // Most stations are dark blocks, which a dark ground would swallow.
        fill(colours.slot, Math.round(left), y, iconSize, iconSize);
        ctx.drawImage(span.icon, Math.round(left), y, iconSize, iconSize);
      }
      ctx.font = font(size, span.weight);
      ctx.fillStyle = span.colour;
      ctx.fillText(span.text, left + indentFor(span.icon) * size, y + Math.round(size * BASELINE));
      left += (span.length + gap) * size;
    }
  }

  const lengths = lines.map((line) => line.reduce((sum, { length }) => sum + length + gap, -gap));
  return {
    width: Math.ceil(Math.max(0, ...lengths) * size),
    height: lines.length * lineHeight,
    paint(x, y) {
      for (const [at, line] of lines.entries()) paintLine(line, x, y + at * lineHeight);
    },
  };
}
