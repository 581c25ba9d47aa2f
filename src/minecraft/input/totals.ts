import { groupBy } from '../../lib/collections.js';
import { totalOf } from '../tally.js';
import { everywhere, only, pattern, word } from '../words.js';
import type { ListRow } from './material-list.js';

/** How much of a list a row adds up. A row counts unless the list has the same item at a lower level. */
export const LEVEL = { part: 0, subtotal: 1, total: 2, grandTotal: 3 };

const TOTAL = word('grandTotal', 'subtotal', 'total');
const [ANY_TOTAL, SUMMARY] = [pattern`${TOTAL}`, only('summary')];
const [GRAND_TOTAL, SUBTOTAL] = [pattern`${word('grandTotal')}`, pattern`${word('subtotal')}`];
const FILLER = everywhere`${TOTAL}|${word('headingFiller', 'nameColumn', 'amountColumn', 'needed')}|[^\p{L}\d]`;
const PART = pattern`${word('buildingPart')}|${word('stage')} ?\d*`;
const BESIDE_ITEM = pattern`^${TOTAL}(?: ${word('of')})? (?=\p{L})| \(?${TOTAL}\)?(?=:|$| \d)`;

/** The level of the rows under a heading: "Walls", "Roof total", "Total materials". */
export function levelUnder(heading: string): number {
  const rest = heading.replace(FILLER, '');
  if (!ANY_TOTAL.test(heading)) return [heading, rest].some((text) => SUMMARY.test(text)) ? LEVEL.total : LEVEL.part;
  if (GRAND_TOTAL.test(heading)) return LEVEL.grandTotal;
  return rest || SUBTOTAL.test(heading) ? LEVEL.subtotal : LEVEL.total;
}

/** Whether a name is no item, but says that its row adds up the others: "Total blocks", "Roof total". */
export const isSumLabel = (name: string): boolean =>
  ANY_TOTAL.test(name) && !name.replace(PART, '').replace(FILLER, '');

/** Whether words that stand alone head a part of a list, or its total. "Walls" then asks for no wall. */
export const isHeadingLabel = (text: string): boolean =>
  isSumLabel(text) || SUMMARY.test(text) || (PART.test(text) && !/[\p{L}\d]/u.test(text.replace(PART, '')));

/** "40 stone in total" and "Total stone: 40" without that word. */
export const withoutTotalWord = (text: string): string => text.replace(BESIDE_ITEM, '');

interface LevelledRow extends ListRow {
  readonly level: number;
}

/**
 * Parts a list's rows into those that count, and the totals that disagree with them, each with what its parts come to.
 * A total agrees with all the parts, alone or with the others of its level, or with the parts just above it.
 */
export function checkTotals<Row extends LevelledRow>(
  rows: readonly Row[],
): { counted: readonly Row[]; wrong: [Row, number][] } {
  if (rows.every(({ level }) => level === rows[0]?.level)) return { counted: rows, wrong: [] };
  // A total of "planks" adds up those of every wood.
  const families = new Map<string, string>();
  for (const { item, anyOf = [] } of rows) for (const id of anyOf) families.set(id, item);
  const totals = new Set<Row>();
  const wrong: [Row, number][] = [];
  for (const ofItem of groupBy(rows, ({ item }) => families.get(item) ?? item).values()) {
    const sums = new Map([...groupBy(ofItem, ({ level }) => level)].map(([level, same]) => [level, totalOf(same)]));
    const lowest = Math.min(...sums.keys());
    const parts = sums.get(lowest) ?? 0;
    let above = 0;
    for (const row of ofItem) {
      if (row.level === lowest) above += row.count;
      else {
        totals.add(row);
        if (row.count !== parts && row.count !== above && sums.get(row.level) !== parts) wrong.push([row, parts]);
        above = 0;
      }
    }
  }
  return { counted: rows.filter((row) => !totals.has(row)), wrong };
}
