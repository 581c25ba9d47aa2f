import { getOrCompute, groupBy } from '../../lib/collections.js';
import { totalOf } from '../tally.js';
import { everywhere, only, pattern, word } from '../words.js';
import type { ListRow } from './material-list.js';

/** How much of a list a row adds up. A row counts unless the list has the same item at a lower level. */
const LEVEL = { part: 0, subtotal: 1, total: 2, grandTotal: 3 };

const TOTAL = word('grandTotal', 'subtotal', 'total');
const [ANY_TOTAL, SUMMARY] = [pattern`${TOTAL}`, only('summary')];
const [GRAND_TOTAL, SUBTOTAL] = [pattern`${word('grandTotal')}`, pattern`${word('subtotal')}`];
const FILLER = everywhere`${TOTAL}|${word('headingFiller', 'nameColumn', 'amountColumn', 'needed', 'left')}|[^\p{L}\d]`;
const PART = pattern`${word('buildingPart')}|${word('stage')} ?\d*`;
const JOINT = pattern`[+&,/]|${word('and')}`;
const BESIDE_ITEM = pattern`^(?:= ?|(?:${word('purpose')} )?(?:${word('a')} )?${TOTAL}(?: ${word('of')}| =)? )| \(?${TOTAL}\)?(?=:|$| \d)`;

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

const isPart = (text: string): boolean => !/[\p{L}\d]/u.test(text.replace(PART, ''));

/** Whether words that stand alone head a part of a list, or its total. "Walls" then asks for no wall. */
export const isHeadingLabel = (text: string): boolean =>
  isSumLabel(text) || SUMMARY.test(text) || (PART.test(text) && headingsIn(text).every(isPart));

/** "40 stone in total" and "Total stone: 40" without that word. */
export const withoutTotalWord = (text: string): string => text.replace(BESIDE_ITEM, '');

/** The headings that one joins: "roof" and "walls" of "Roof + walls". */
export const headingsIn = (heading: string): string[] =>
  heading.split(JOINT).flatMap((part) => part.trim().toLowerCase() || []);

interface HeadedRow extends ListRow {
  readonly heading: string;
}

/** The rows under a first or last heading that is not known, if they come to just what all others do: "Both", "Gesamt". */
export function likelyTotals<Row extends HeadedRow>(rows: readonly Row[]): Row[] {
  for (const heading of [rows.at(-1)?.heading, rows[0]?.heading]) {
    if (!heading || (isHeadingLabel(heading) && !JOINT.test(heading)) || /\d/.test(heading)) continue;
    const own = rows.filter((row) => row.heading === heading);
    const others = rows.filter((row) => row.heading !== heading);
    const byItem = groupBy(others, ({ item }) => item);
    const partsOf = ({ item }: Row): Row[] => byItem.get(item) ?? [];
    // Two halves of a build may well be alike, so some item must have two parts.
    if (own.some((row) => partsOf(row).length > 1) && own.every((row) => row.count === totalOf(partsOf(row))))
      return own;
  }
  return [];
}

/** Of one item's rows, those under a heading that joins earlier ones, each with what its parts come to. */
function* joinedTotals<Row extends HeadedRow>(
  ofItem: readonly Row[],
  all: ReadonlySet<string>,
): Generator<[Row, number]> {
  const sums = new Map<string, number>();
  for (const row of ofItem) {
    const joined = headingsIn(row.heading);
    const parts = joined.reduce((sum, heading) => sum + (sums.get(heading) ?? 0), 0);
    const own = row.heading.toLowerCase();
    if (joined.length > 1 && parts > 0 && joined.every((heading) => all.has(heading))) yield [row, parts];
    else sums.set(own, (sums.get(own) ?? 0) + row.count);
  }
}

/**
 * Parts a list's rows into those that count, and the totals that disagree with them, each with what its parts come to.
 * A total agrees with all the parts, alone or with the others of its level, or with the parts just above it.
 */
export function checkTotals<Row extends HeadedRow>(rows: readonly Row[]): { counted: Row[]; wrong: [Row, number][] } {
  const levels = new Map<string, number>();
  const levelOf = ({ heading }: Row): number => getOrCompute(levels, heading, () => levelUnder(heading));
  // A total of "planks" adds up those of every wood.
  const families = new Map(rows.flatMap(({ item, anyOf = [] }) => anyOf.map((id) => [id, item])));
  const totals = new Set<Row>();
  const wrong: [Row, number][] = [];
  const headings = new Set(rows.map(({ heading }) => heading.toLowerCase()));
  for (const sameItem of groupBy(rows, ({ item }) => families.get(item) ?? item).values()) {
    for (const [row, parts] of joinedTotals(sameItem, headings)) {
      totals.add(row);
      if (row.count !== parts) wrong.push([row, parts]);
    }
    const ofItem = sameItem.filter((row) => !totals.has(row));
    const sums = new Map([...groupBy(ofItem, levelOf)].map(([level, same]) => [level, totalOf(same)]));
    const lowest = Math.min(...sums.keys());
    const parts = sums.get(lowest) ?? 0;
    let above = 0;
    for (const row of ofItem) {
      if (levelOf(row) === lowest) above += row.count;
      else {
        totals.add(row);
        if (![row.count, sums.get(levelOf(row))].includes(parts) && row.count !== above) wrong.push([row, parts]);
        above = 0;
      }
    }
  }
  return { counted: rows.filter((row) => !totals.has(row)), wrong };
}
