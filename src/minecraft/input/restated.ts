import { amountIfSound } from '../amount.js';
import type { ItemNames } from '../item-names.js';
import { everywhere, pattern, word } from '../words.js';
import { isKnown, stackSizeOf } from './meanings.js';

/** Nobody writes one bow as a stack. */
const SMALLEST_STACK = 16;
const SPACE = String.raw`[^\S\r\n]`;
const LINE_END = String.raw`${SPACE}{0,9}(?:\r\n?|\n|$)`;
const COUNT = String.raw`(?:\d{1,3}(?:(?:[.,]|${SPACE})\d{3}){1,3}|\d{1,9})`;
const STACK_SIZE = everywhere`\s${word('beforeStackSize')}\s\d{1,2}`;
const UNIT = String.raw`\s${word('stack', 'shulker')}(?:${STACK_SIZE.source})?`;
const IN_STACKS = String.raw`${COUNT}${UNIT}(?:\s\+\s\d{1,2}(?:${UNIT})?){0,2}`;
const NEXT_COUNT = String.raw`${SPACE}{1,9}\d`;
/** A slash option joins the next line to a row with a space. Stacks that a name follows are that item's own. */
const BESIDE = String.raw`(${SPACE}{1,3}(?:(?:·|-#)\s)?)(${IN_STACKS})(?=${LINE_END}|${NEXT_COUNT})`;
const UNDER = String.raw`${LINE_END}\s{0,9}(${IN_STACKS})(?=${LINE_END}\s{0,9}(?:\d|$))`;
const ROW_AND_STACKS = everywhere`(?<![\d.,]|·\s)(${COUNT})${SPACE}(\p{L}[^\d\r\n·|]{0,60}?)(?:${BESIDE}|${UNDER})`;
const STARTS_WITH_COUNT = pattern`^\s*${COUNT}${SPACE}\p{L}`;
const GOES_ON = pattern`^${NEXT_COUNT}`;

/** A list without the stacks that only say a row's count again, as our own replies do: "72 Leather · 1 stack + 8". */
export function withoutRestatedStacks(text: string, names: ItemNames): string {
  const hasCountsFirst = STARTS_WITH_COUNT.test(text);
  function rowAlone(whole: string, count: string, name: string, gap = '', beside = '', under = '', at = 0): string {
    const stacks = beside || under;
    const stackSize = stackSizeOf(name, names);
    const said = amountIfSound(stacks.replace(STACK_SIZE, '').replace(/[.,](?=\d{3})/g, ''), stackSize) ?? 0;
    if (said < SMALLEST_STACK || said !== amountIfSound(count, stackSize) || !isKnown(name, names)) return whole;
    const row = `${count} ${name}`;
    if (under || gap.trim()) return row;

    const isLast = !GOES_ON.test(text.slice(at + whole.length));
    // In "stone 64 dirt 1 stack" the count is not that of the name after it.
    if (isLast) return hasCountsFirst ? row : whole;
    // "64 stone 1 stack 32 dirt" may be 96 dirt. As a row of their own, the stacks are skipped with a warning.
    return stacks.includes('+') ? row : `${row}\n${stacks}\n`;
  }
  return text.replace(ROW_AND_STACKS, rowAlone);
}
