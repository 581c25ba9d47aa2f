import { readFileSync } from 'node:fs';
import { createCanvas, GlobalFonts, type Image, loadImage } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { FACES, fileOf } from '../font.js';
import { type Bevel, PIXEL, WIDTH } from '../theme.js';

/** A layout once it is measured. Painting comes later, since the canvas must first be given its height. */
export interface Block {
  readonly width: number;
  readonly height: number;
  paint(x: number, y: number): void;
}

type Box = readonly [x: number, y: number, width: number, height: number];

// Fonts belong to the process, and outlive the thread that registered them.
for (const face of Object.values(FACES)) if (!GlobalFonts.has(face)) GlobalFonts.registerFromPath(fileOf(face), face);

/** One canvas serves every picture, as a new one's pixels would stay until the next garbage collection. */
export const canvas = createCanvas(WIDTH, 1);
export const ctx = canvas.getContext('2d');

const icons = new LRUCache<string, Image>({
  max: 512,
  fetchMethod: async (file) => loadImage(readFileSync(file)),
  allowStaleOnFetchRejection: true,
});

/** Nothing for a file that cannot be read. */
export const loadIcon = async (file: string | undefined): Promise<Image | undefined> =>
  file ? icons.fetch(file) : undefined;

export function fill(colour: string, ...box: Box): void {
  ctx.fillStyle = colour;
  ctx.fillRect(...box);
}

export function bevel([face, topLeft, bottomRight]: Bevel, ...[x, y, width, height]: Box): void {
  fill(face, x, y, width, height);
  fill(topLeft, x, y, width - PIXEL, PIXEL);
  fill(topLeft, x, y, PIXEL, height - PIXEL);
  fill(bottomRight, x + PIXEL, y + height - PIXEL, width - PIXEL, PIXEL);
  fill(bottomRight, x + width - PIXEL, y + PIXEL, PIXEL, height - PIXEL);
}
