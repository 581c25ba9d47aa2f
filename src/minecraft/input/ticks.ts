import { everywhere, word } from '../words.js';

const CELL_EDGE = String.raw`[\t,;|"\r\n]`;
const TICK = everywhere`[✅✔✓☑☒]|\[x\]|check_mark:|(?<=${CELL_EDGE} ?)${word('ticked', 'done')}(?= ?${CELL_EDGE}|$)`;
/** A checklist is far shorter, and a file of nothing but ticks must not be slow. */
const MAX_SEARCHED = 100_000;

/** How many rows of a message or a sheet are ticked off. A line with no number heads them: "Item, Amount, Done". */
export function ticksIn(text: string): number {
  const rows = text
    .slice(0, MAX_SEARCHED)
    .split(/[\r\n]/)
    .filter((line) => /\d/.test(line));
  return `\n${rows.join('\n')}`.match(TICK)?.length ?? 0;
}
