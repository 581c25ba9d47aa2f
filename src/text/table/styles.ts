import { wordsFor } from '../../../data/words/lists/index.js';
import { SUFFIX_PATTERN } from '../numbers.js';
import { attribute, tagsIn, textOf } from './xml.js';

/** What a workbook's cell says by its look. */
export interface CellStyle {
  readonly mark: string;
  readonly isStruck: boolean;
}

const BUILT_IN_PERCENT_FORMATS = ['9', '10'];
const STRIKE = /<(?:\w+:)?strike(?! val=["'][0f])[\s>/]/;
const UNIT = [...wordsFor('stack', 'shulker', 'box', 'chest', 'doubleChest'), SUFFIX_PATTERN, '[x×] ?\\d+'].join('|');
/** `0 "stacks"` shows 3 as 3 stacks, and `0"k"` as 3k. After a comma, as in `0,"k"`, the cell holds all of the 3,000. */
const UNIT_FORMAT = new RegExp(String.raw`^[^;]*?(?:General|[0#?]\.?) *(${UNIT})(?!\p{L})`, 'iu');

/** What a number format adds to a value: a unit, or `%` if it shows 0.15 as 15%. */
function markOf(code: string): string {
  // A quoted or escaped sign is only a label, and `_%` is a space of its width.
  if (code.replace(/&quot;.*?&quot;|[\\_]./g, '').includes('%')) return '%';
  return UNIT_FORMAT.exec(code.replace(/&quot;|\\|_./g, ''))?.[1] ?? '';
}

/** In the order in which cells number them. */
export function cellStylesIn(styles: Uint8Array | undefined): CellStyle[] {
  const marks = new Map(BUILT_IN_PERCENT_FORMATS.map((id) => [id, '%']));
  // The first of an id counts: conditional formatting lists its own later, and may use the same ids.
  for (const tag of tagsIn(styles, 'numFmt').reverse())
    marks.set(attribute(tag, 'numFmtId') ?? '', markOf(attribute(tag, 'formatCode') ?? ''));
  const [, ...fonts] = textOf(styles).split(/<(?:\w+:)?font(?=[\s>/])/);
  const struck = fonts.map((font) => STRIKE.test(font));
  const tags = tagsIn(styles, 'cellXfs|xf');
  return tags.slice(tags.findIndex((tag) => tag.includes('cellXfs')) + 1).map((tag) => ({
    mark: marks.get(attribute(tag, 'numFmtId') ?? '0') ?? '',
    isStruck: struck[Number(attribute(tag, 'fontId'))] ?? false,
  }));
}
