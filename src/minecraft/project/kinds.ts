import { once, sortBy } from '../../lib/collections.js';
import type { ListRow } from '../input/material-list.js';
import { isToBeDyed } from '../plan/undyed.js';
import type { ItemCount } from '../recipe.js';
import { totalOf } from '../tally.js';
import { Holdings, without } from './holdings.js';
import type { Project } from './project.js';
import { readyWork } from './ready-work.js';

/** What a row like "logs" is counted as, once the rows `before` it have been. The rest stays of no one kind. */
function kindsOf(project: Project, member: string | null, row: ListRow, before: readonly ListRow[]): ListRow[] {
  const fitting = row.anyOf?.filter((item) => project.remaining.nodes.has(item)) ?? [];
  // A build that asks for oak alone mostly takes any wood, and a scan may yet show which it was.
  if (fitting.every((item) => item === row.item)) return [row];
  const later = before.length > 0 ? project.with(before) : project;
  const claimed = project.claimedItems(member);
  const isUndyed = isToBeDyed(row, project.remaining.stock.outline);
  const lines = sortBy(
    fitting.filter((item) => !isUndyed || claimed.includes(item)).map((item) => ({ item, count: later.open(item) })),
    ({ item, count }) => [!claimed.includes(item), item !== row.item, -count],
  );
  const named = new Holdings(lines).takeUpTo(row.count, lines);
  return [...named, { ...(isUndyed ? { item: row.item } : row), count: row.count - totalOf(named) }];
}

/**
 * "Logs" are the kinds that the member has claimed, then oak, then those of the longest lines, so that the reply can
 * name them. What a scan has found is of the kind that it saw.
 */
export function kindsDelivered(project: Project, member: string | null, rows: readonly ListRow[]): ListRow[] {
  const unscanned = project.unscanned(rows);
  const general = unscanned.filter(({ anyOf }) => anyOf);
  const exact = unscanned.filter(({ anyOf }) => !anyOf);
  const kinds: ListRow[] = [];
  for (const row of general) kinds.push(...kindsOf(project, member, row, [...exact, ...kinds]));
  return new Holdings([...without(rows, general), ...kinds]).rows();
}

/** In a count, "logs" are the kinds that the project held, and beyond those what they would be in its first delivery. */
export function kindsCounted(project: Project, rows: readonly ListRow[]): readonly ListRow[] {
  const general = rows.filter(({ anyOf }) => anyOf);
  if (general.length === 0) return rows;
  const [exact, held] = [without(rows, general), project.held.rows()];
  const uncounted = new Holdings(without(held, exact));
  const kinds = general.flatMap((row) => {
    const { found, rest } = uncounted.takeAmong(row, row.anyOf ?? []);
    return [...found, rest];
  });
  return kindsDelivered(project.with([], held), null, [...exact, ...kinds]);
}

/** "Planks" are those that the member has claimed, or else that can be made now. */
export function kindsMade(project: Project, member: string, rows: readonly ListRow[]): ItemCount[] {
  const ready = once(() => readyWork(project).map(({ item }) => item));
  const claimed = project.claimedItems(member);
  const rank = (item: string): boolean[] => [
    !claimed.includes(item),
    !ready().includes(item),
    project.open(item) === 0,
  ];
  return rows.map(({ item, anyOf = [], count }) => ({ item: sortBy(anyOf, rank)[0] ?? item, count }));
}
