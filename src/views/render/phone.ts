/*
 * How much of a small phone's screen, 375 by 667 points, the parts of a card take. A channel shows the bottom of a
 * message, so what does not fit is lost at the top. Heights are in rows of an embed's text, and err on the high side.
 */
import type { Card, ControlRow, Line } from '../card.js';
import { asPlainText, rowsAt } from '../text.js';

const ROW_POINTS = 18;
/** Between the channel's header and its text box, less an embed's padding and the note under a private message. */
const SCREEN = (544 - 34 - 20) / ROW_POINTS;
const TITLE_ROW = 22 / ROW_POINTS;
const MENU_ROW = 48 / ROW_POINTS;
export const BUTTON_ROW = 40 / ROW_POINTS;

/** The characters that fit across an embed's text, its title and its footer, and across a row of buttons. */
export const PHONE_LINE = 39;
const TITLE_LINE = 28;
const FOOTER_LINE = 42;
const BUTTON_LINE = 40;
/** A button's padding and gap, in characters. */
const AROUND_LABEL = 5;

/** The rows that lines take once they are wrapped. */
export const rowsOnPhone = (lines: readonly Line[]): number =>
  lines.reduce((rows, line) => (line ? rows + rowsAt(line, PHONE_LINE) : rows), 0);

/** The rows of a section, with the gap that follows it. */
export function rowsWithGap(lines: readonly Line[]): number {
  const rows = rowsOnPhone(lines);
  return rows && rows + 1;
}

function heightOf(row: ControlRow): number {
  if (!row) return 0;
  if ('options' in row) return row.options.length > 0 ? MENU_ROW : 0;
  let [rows, left] = [0, 0];
  for (const button of row) {
    const width = button ? asPlainText(button.label).length + AROUND_LABEL : 0;
    if (width > left) [rows, left] = [rows + 1, BUTTON_LINE];
    left = Math.max(0, left - width);
  }
  return rows * BUTTON_ROW;
}

/** The rows that the screen has left for a card's sections. */
export function roomOnPhone({ title = '', footer = [], controls = [] }: Partial<Card>): number {
  let room = SCREEN - Math.ceil(title.length / TITLE_LINE) * TITLE_ROW;
  for (const line of footer) if (line) room -= Math.ceil(line.length / FOOTER_LINE);
  for (const row of controls) room -= heightOf(row);
  return room;
}
