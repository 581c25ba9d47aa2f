import { font } from '../font.js';
import type { Slot } from '../layout.js';
import { colours, PIXEL } from '../theme.js';
import { type Block, bevel, ctx, fill, loadIcon } from './canvas.js';

const hueOf = (item: string): number => [...item].reduce((hue, letter) => (hue * 31 + letter.charCodeAt(0)) % 359, 0);

/** “OP” for Oak Planks, “St” for Stick. */
function initialsOf(name: string): string {
  const [first = '?', ...others] = name.match(/[\p{L}\p{N}]+/gu) ?? [];
  const last = others.at(-1);
  return (last ? [[...first][0], [...last][0]] : [...first].slice(0, 2)).join('');
}

/** Stands in for an icon. An item keeps its colour and letters, so the tree is the key to the crafting grid. */
function paintTile(id: string, name: string, x: number, y: number, size: number, hasCount: boolean): void {
  fill(`hsl(${hueOf(id)}, 45%, 34%)`, x + PIXEL, y + PIXEL, size - 2 * PIXEL, size - 2 * PIXEL);
  ctx.font = font(Math.round(size * (hasCount ? 0.38 : 0.44)), 'bold');
  ctx.fillStyle = colours.light;
  ctx.textAlign = 'center';
  ctx.fillText(initialsOf(name), x + size / 2, y + size * (hasCount ? 0.44 : 0.66), size - 3 * PIXEL);
  ctx.textAlign = 'left';
}

/** The game only shades its counts. An outline keeps them legible on a white item, at half the size. */
function paintCount(count: string, right: number, bottom: number, size: number): void {
  const room = size - PIXEL;
  ctx.font = font(Math.round(size * (count.length > 3 ? 0.36 : 0.44)), 'bold');
  ctx.textAlign = 'right';
  ctx.lineJoin = 'round';
  ctx.lineWidth = 6;
  ctx.strokeStyle = colours.ink;
  ctx.strokeText(count, right, bottom, room);
  ctx.fillStyle = colours.light;
  ctx.fillText(count, right, bottom, room);
  ctx.textAlign = 'left';
}

export async function slotBlock({ size, frame, item, count }: Slot): Promise<Block> {
  const icon = await loadIcon(item?.iconFile);
  const border = frame ? PIXEL : 0;
  const inner = size - 2 * border;
  function paint(x: number, y: number): void {
    if (frame) bevel(frame, x, y, size, size);
    if (icon) ctx.drawImage(icon, x + border, y + border, inner, inner);
    else if (item) paintTile(item.id, item.name, x + border, y + border, inner, count !== undefined);
    if (count) paintCount(count, x + inner + 2, y + inner, inner);
  }
  return { width: size, height: size, paint };
}
