import { plainText } from '../../text/plain-text.js';
import { refusal } from '../../text/user-error.js';
import { pattern, word } from '../words.js';
import type { Position } from './place.js';

/** A box of blocks. Both corners are part of it. */
export interface Area {
  readonly min: Position;
  readonly max: Position;
}

const PUNCTUATION = /[ ,;/()[\]]+/g;
/** The debug screen shows decimals. */
const along = (label: string): string => String.raw`(?:${label} ?[=:]? ?)?(-?(?:0|[1-9]\d{0,7})(?:\.\d+)?)`;
const CORNER = `(?:${word('corner')} ?)?${along('x(?: ?y ?z)?')} ${along('y')} ${along('z')}`;
/** As in `x=1, y=2, z=3 to (4 / 5 / 6)`. Ranges such as `x 1 to 4, y 2 to 5, z 3 to 6` must not pass for corners. */
const CORNERS = pattern`^${CORNER} (?:- )?${CORNER}$`;

/** Two opposite corners, in either order: `X Y Z X Y Z`. */
export function readArea(text: string): Area {
  const coordinates = CORNERS.exec(plainText(text).replace(PUNCTUATION, ' ').trim())?.slice(1);
  if (!coordinates) throw refusal('storage.error.area', { text });
  const [x1 = 0, y1 = 0, z1 = 0, x2 = 0, y2 = 0, z2 = 0] = coordinates.map((typed) => Math.floor(Number(typed)));
  const corner = (pick: typeof Math.min): Position => [pick(x1, x2), pick(y1, y2), pick(z1, z2)];
  return { min: corner(Math.min), max: corner(Math.max) };
}

export const contains = ({ min, max }: Area, [x, y, z]: Position): boolean =>
  x >= min[0] && x <= max[0] && y >= min[1] && y <= max[1] && z >= min[2] && z <= max[2];
