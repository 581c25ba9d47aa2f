import { hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { SKRSContext2D } from '@napi-rs/canvas';
import { everyBundledItem } from '../../minecraft/books/bundled.js';
import { EMPTY_SLOT } from '../text.js';
import { iconFileOf } from './files.js';

/** An item's icon, ready to become one of the application's emojis. */
export interface ItemEmoji {
  readonly name: string;
  png(): Promise<Buffer>;
}

const MAX_NAME_LENGTH = 32;
const HASH_LENGTH = 6;
/** The size at which Discord keeps an emoji. It would blur a smaller picture as it enlarged it. */
const EMOJI_PIXELS = 128;

/**
 * The item's id, or the start and a hash of one that is too long for Discord.
 * The name is all that ties an uploaded emoji to its item, so this must not change.
 */
export function emojiName(item: string): string {
  if (item.length <= MAX_NAME_LENGTH) return item;
  return `${item.slice(0, MAX_NAME_LENGTH - HASH_LENGTH - 1)}_${hash('sha256', item).slice(0, HASH_LENGTH)}`;
}

async function emojiPng(draw: (ctx: SKRSContext2D) => void): Promise<Buffer> {
  const { createCanvas } = await import('@napi-rs/canvas');
  const canvas = createCanvas(EMOJI_PIXELS, EMOJI_PIXELS);
  draw(canvas.getContext('2d'));
  return canvas.encode('png');
}

async function enlarge(file: string): Promise<Buffer> {
  const { loadImage } = await import('@napi-rs/canvas');
  const icon = await loadImage(await readFile(file));
  return emojiPng((ctx) => {
    ctx.imageSmoothingEnabled = false;
    ctx.drawImage(icon, 0, 0, EMOJI_PIXELS, EMOJI_PIXELS);
  });
}

function drawEmptySlot(ctx: SKRSContext2D): void {
  ctx.fillStyle = '#4a4d52';
  ctx.fillRect(8, 8, EMOJI_PIXELS - 16, EMOJI_PIXELS - 16);
}

/**
 * The crafting grid's empty slot, and each item of the bundled books that has an icon. The default book's come first,
 * in case room runs out. There are none without the icons' package.
 */
export function itemEmojis(): ItemEmoji[] {
  const items = [...everyBundledItem().keys()].flatMap((item) => {
    const file = iconFileOf(item);
    return file ? { name: emojiName(item), png: () => enlarge(file) } : [];
  });
  return items.length > 0 ? [{ name: EMPTY_SLOT, png: () => emojiPng(drawEmptySlot) }, ...items] : [];
}
