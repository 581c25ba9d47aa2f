import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

export const FACES = { regular: 'DejaVuSansCondensed', bold: 'DejaVuSansCondensed-Bold' };
export type Weight = keyof typeof FACES;

export const fileOf = (face: string): string =>
  createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${face}.ttf`);

export const font = (size: number, weight: Weight): string => `${size}px "${FACES[weight]}"`;

const offsets = (first: number, count: number, size: number): number[] =>
  Array.from({ length: count }, (_, at) => first + at * size);

/** The ranges of code points in a TrueType font: the groups of its `cmap` table's subtable of format 12. */
function rangesIn(ttf: Buffer): (readonly [first: number, last: number])[] {
  return offsets(12, ttf.readUInt16BE(4), 16)
    .filter((entry) => ttf.toString('latin1', entry, entry + 4) === 'cmap')
    .map((entry) => ttf.readUInt32BE(entry + 8))
    .flatMap((cmap) => offsets(cmap + 4, ttf.readUInt16BE(cmap + 2), 8).map((at) => cmap + ttf.readUInt32BE(at + 4)))
    .filter((subtable) => ttf.readUInt16BE(subtable) === 12)
    .flatMap((subtable) => offsets(subtable + 16, ttf.readUInt32BE(subtable + 12), 12))
    .map((group) => [ttf.readUInt32BE(group), ttf.readUInt32BE(group + 4)]);
}

const ranges = rangesIn(readFileSync(fileOf(FACES.regular)));

/** The canvas cannot be asked: for a missing character it draws a box, or borrows from whatever font the host has. */
export const canWrite = (text: string): boolean =>
  Array.from(text, (character) => character.codePointAt(0) ?? 0).every((code) =>
    ranges.some(([first, last]) => first <= code && code <= last),
  );
