import { plainText } from '../../text/plain-text.js';
import { refusal } from '../../text/user-error.js';
import { pattern, word } from '../words.js';
import type { Position } from './place.js';

/** A box of blocks. Both corners are part of it. */
export interface Area {
  readonly min: Position;
  readonly max: Position;
}

/** What people put between coordinates, as in `x=1, y=2, z=3 to (4 / 5 / 6)`. */
const SEPARATOR = pattern`(?: - |\b[xyz]+ ?[=:]?|${word('corner')}|[ ,;/()[\]])+`;
/** The debug screen shows decimals. */
const COORDINATE = /^-?(0|[1-9]\d{0,7})(\.\d+)?$/;

/** Two opposite corners, in either order: `X Y Z X Y Z`. */
export function readArea(text: string): Area {
  const words = plainText(text).split(SEPARATOR).filter(Boolean);
  const [x1 = 0, y1 = 0, z1 = 0, x2 = 0, y2 = 0, z2 = 0] = words.map((word) => Math.floor(Number(word)));
  if (words.length !== 6 || !words.every((word) => COORDINATE.test(word)))
    throw refusal('storage.error.area', { text });
  const corner = (pick: typeof Math.min): Position => [pick(x1, x2), pick(y1, y2), pick(z1, z2)];
  return { min: corner(Math.min), max: corner(Math.max) };
}

export const contains = ({ min, max }: Area, [x, y, z]: Position): boolean =>
  x >= min[0] && x <= max[0] && y >= min[1] && y <= max[1] && z >= min[2] && z <= max[2];
