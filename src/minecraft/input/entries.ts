import { splitList } from '../../text/lists.js';
import { looksLikeAmount } from '../amount.js';
import { DURATION } from '../names/potions.js';
import { everywhere, only, pattern, word } from '../words.js';
import { headingsIn } from './totals.js';

/** A duration that cannot be an amount, as 2m and 3s can. */
const TIME = String.raw`${DURATION}(?<!\d ?[ms])`;
/** The most that a slash option holds. */
const MAX_LINE_LENGTH = 6000;

/** Brackets that follow a name. What they hold is one remark, whatever commas, spaces and plus signs it has. */
const REMARK = /(?<=[^\s,;:] {0,3})[([][^()[\]\r\n]{1,160}[)\]]/g;
/** "64 stone | 32 glass" */
const BAR_BETWEEN_ROWS = /(?<=\p{L}) ?[/|·•] ?(?=\d+x? \p{L})/gu;
/** "8 pistons (plus 8 observers)" is two rows. */
const ROW_IN_BRACKETS = everywhere`\((?:\+|${word('and')}) ?(?!\d+ ${word('more')}\))(\d[^()\r\n]{0,80}\p{L})\)`;
/** 110 592, as Russian replies and spreadsheets write it. A web page that pads columns has more no-break spaces. */
const NO_BREAK_NUMBER = /(?<![\d\u00a0])\d{1,3}(?:\u00a0\d{3}){1,3}(?![\d\u00a0])/g;
/** In "Stone (2 x 64) + 10" the brackets only group a term of the amount. */
const BRACKETED_TERM = /(?<=\p{L}:? )\((\d{1,9} ?[x×*] ?\d{1,4})\)(?= ?\+ ?\d)/gu;
/** A few words straight above a bullet are a heading: "Redstone", and then "- 4 pistons". */
const ABOVE_BULLET = everywhere`(?<![^\n])(?!${word('a')} )(\p{L}[\p{L} ]{0,40}?) {0,5}(?=\r?\n {0,8}[-*•] )`;
/** So are those that start a paragraph of amounts, if every paragraph starts so. */
const PARAGRAPH_BREAK = /\r?\n(?:[ \t]{0,100}\r?\n){1,100}/;
const ABOVE_AMOUNT = /^(\p{L}[\p{L} ]{0,40}?) {0,5}(?=\r?\n.{0,100}\d)/u;
const PART = word('buildingPart');
/** "Roof + walls" is one heading, also with no colon before its rows. */
const BETWEEN_PARTS = everywhere`(${PART}) ?(?:\+|${word('and')}) ?(?=${PART})`;
/** A heading that a slash option has put on the line before it: "30 stone Total: 40 stone". A colon or a capital shows it. */
const HEADING_IN_LINE = everywhere`(?<=\d (?:\p{L}+ ){0,4})(?!${word('total', 'headingFiller')}|${word('grandTotal', 'subtotal')})(\p{L}+) (?=(${word('grandTotal', 'subtotal', 'total')}|${PART}(?: & ${PART})*|${word('stage', 'oneContainer')} \d{1,3}(?=:))(:?) \d+ \p{L})`;
/** The words that start a line and end in a colon. In "Kitchen + porch:" the plus does not part two rows. */
const BEFORE_COLON = /(?<=^|[;\n] ?|\d[\p{L} ]{1,40}, )\p{L}[\p{L} +,]{0,80}(?=:)/gu;
/** "27 fire resistance potions, 8 min" is one row. */
const COMMA_BEFORE_DURATION = everywhere`, (?<=${word('potion', 'arrow')}[^,;\n]{0,40}, )(?=${TIME}(?![^,;\r\n]))`;
const PARTING = ' ,;+';
const STAND_INS = '\ue000\ue001\ue002\ue003';

const swapped = (text: string, from: string, to: string): string =>
  [...text].map((mark) => to[from.indexOf(mark)] ?? mark).join('');

/** An entry as it was typed. Until then, nothing can cut its remarks in two. */
export const restored = (entry: string): string =>
  entry.replace(/[\ue000-\ue003]/g, (mark) => swapped(mark, STAND_INS, PARTING));

/** Puts each row of "1) stone 64 2) dirt 32" on a line of its own. */
function partNumbered(line: string): string {
  let next: number | undefined;
  return line.replace(/(?<=^|\s)(\d{1,3})[.)] (?=\S)/g, (mark, number, at) => {
    const isFirst = next === undefined && (at === 0 || (number === '1' && line.includes(': 1')));
    if (!isFirst && Number(number) !== next) return mark;
    next = Number(number) + 1;
    return `\n${mark}`;
  });
}

function withHeadings(text: string): string {
  const paragraphs = text.trim().split(PARAGRAPH_BREAK);
  const areHeaded = paragraphs.length > 1 && paragraphs.every((paragraph) => ABOVE_AMOUNT.test(paragraph));
  const headed = areHeaded ? paragraphs.map((paragraph) => paragraph.replace(ABOVE_AMOUNT, '$1:')).join('\n') : text;
  const earlier = new Set<string>();
  return headed
    .replace(BETWEEN_PARTS, '$1 & ')
    .replace(ABOVE_BULLET, '$1:')
    .replace(HEADING_IN_LINE, (gap, last, heading, colon) =>
      colon || /^\p{Ll}+ \p{Lu}/u.test(gap + heading) ? `${last}\n` : gap,
    )
    .replace(BEFORE_COLON, (heading) => {
      const joined = headingsIn(heading);
      if (joined.every((part) => earlier.has(part))) return heading.replace(/ ?[+,] ?/g, ' & ');
      earlier.add(joined.at(-1) ?? '');
      return heading;
    });
}

/** The entries of a typed list. Pass each through `restored` once it has been cut up. */
export function entriesOf(text: string): string[] {
  const guarded = withHeadings(text)
    .replace(/[\ue000-\ue003]|(?<=\d)[\u2009\u202f](?=\d{3})/g, '')
    .replace(NO_BREAK_NUMBER, (number) => number.replaceAll('\u00a0', ''))
    .replace(COMMA_BEFORE_DURATION, ' ')
    .replace(BRACKETED_TERM, '$1')
    .replace(ROW_IN_BRACKETS, '; $1')
    .replace(REMARK, (remark) => swapped(remark, PARTING, STAND_INS))
    .replace(/[^\r\n]+/g, (line) => partNumbered(/^\d/.test(line) ? line.replace(BAR_BETWEEN_ROWS, '\n') : line))
    .replace(/~~([^~\r\n]{1,200})~~/g, (struck) => swapped(struck, PARTING, STAND_INS));
  return splitList(guarded, { keepPlus: true }).map((entry) =>
    entry.replace(/^[([](?=[^)\]]*$)|^([^([]*\D)[)\]]$/, '$1'),
  );
}

/** A word, the bullet after it if there is one, and the next word, or the next two where they start like a unit. */
const GAP = everywhere`(?<!\S)(\S+) (?:[-•*] )?(?=(${word('likeUnit')}|(?=\S+ \S+ \S*\d)(?=${word('shulker')} )${word('box')}|${TIME}|\S+))`;
const ITEM_TOO = only('chest', 'box', 'block');
const JOINING_WORD = pattern`^(?:x|${word('and', 'or', 'of', 'to', 'each', 'joining', 'beforeStackSize')})$`;
const STARTS_AMOUNT = pattern`^(?!${TIME})[x×~]?\d`;
const BEFORE_UNIT = pattern`(?:\d\p{L}?|${word('a', 'half', 'full')}) $`;
const BEFORE_COUNT = pattern`${word('countedPurpose')}$`;
const ENDS_AMOUNT = pattern`\d|^${word('stack')}$|\)$`;

/** `before` is the text that leads up to `last`. */
type EndsLine = (last: string, next: string, before: string) => boolean;

/** Whether the word can go on from a number: "stacks", "x", "k", "and". */
const goesOn = (next: string): boolean =>
  !next.includes(' ') && !ITEM_TOO.test(next) && (looksLikeAmount(`1 ${next}`) || JOINING_WORD.test(next));

/** A word such as "blocks" or "shulker" ends a name unless a number comes before it. */
const amountFirst: EndsLine = (last, next, before) =>
  /[\p{L})\]][:.]?$|\d:\d\d$/u.test(last) &&
  STARTS_AMOUNT.test(next) &&
  !JOINING_WORD.test(last) &&
  !BEFORE_COUNT.test(before + last) &&
  !(goesOn(last) && BEFORE_UNIT.test(before));

const nameFirst: EndsLine = (last, next) => ENDS_AMOUNT.test(last) && /^\p{L}\D*$/u.test(next) && !goesOn(next);

/**
 * Discord turns the line ends of a list that is pasted into a slash option into spaces. These are the lines that it may
 * have had, if amounts come first ("64 stone 32 dirt") and if names do ("stone 64 dirt 32").
 */
export function runTogether(entry: string): string[][] {
  if (entry.length > MAX_LINE_LENGTH) return [];
  const parted = (endsLine: EndsLine): string =>
    entry.replace(GAP, (gap, last, next, at) =>
      endsLine(last, next, entry.slice(Math.max(at - 10, 0), at)) ? `${last}\n` : gap,
    );
  return [amountFirst, nameFirst].map((endsLine) => parted(endsLine).split('\n')).filter((lines) => lines.length > 1);
}
