import { type ListRow, rowKey } from '../input/material-list.js';
import type { StockRow } from '../plan/input.js';
import { totalOf } from '../tally.js';

/** What lies in a project's chests. "Logs" of no one wood stay apart from oak logs. */
export class Holdings {
  readonly #rows = new Map<string, ListRow>();

  constructor(rows: readonly ListRow[] = []) {
    this.add(rows);
  }

  count(row: Omit<StockRow, 'count'>): number {
    return this.#rows.get(rowKey(row))?.count ?? 0;
  }

  add(rows: readonly ListRow[]): void {
    for (const row of rows) this.#rows.set(rowKey(row), { ...row, count: this.count(row) + row.count });
  }

  /** Takes out as much of each row as there is, and gives what that was. */
  take(rows: readonly ListRow[]): ListRow[] {
    return rows.flatMap((row) => {
      const held = this.#rows.get(rowKey(row));
      const count = Math.min(row.count, held?.count ?? 0);
      if (!held || count === 0) return [];
      this.add([{ ...held, count: -count }]);
      return { ...row, count };
    });
  }

  /** Takes out of each row in turn until that makes `most`, and gives what that was. */
  takeUpTo(most: number, rows: readonly ListRow[]): ListRow[] {
    let open = most;
    return rows.flatMap((row) => {
      const taken = this.take([{ ...row, count: Math.min(row.count, open) }]);
      open -= totalOf(taken);
      return taken;
    });
  }

  /** Takes out a row as each of these items in turn. Gives what it was found as, and what is left of it. */
  takeAmong(row: ListRow, items: readonly string[]): { found: ListRow[]; rest: ListRow } {
    const kinds = items.map((item) => ({ item, count: row.count }));
    const found = this.takeUpTo(row.count, kinds);
    return { found, rest: { ...row, count: row.count - totalOf(found) } };
  }

  /** Takes out up to `count` of an item, and after itself of rows like "logs". Says how many that was. */
  takeAs(item: string, count: number): number {
    const fitting = this.rows().filter((row) => row.anyOf?.includes(item));
    return totalOf(this.takeUpTo(count, [{ item, count }, ...fitting]));
  }

  rows(): ListRow[] {
    return [...this.#rows.values()].filter(({ count }) => count > 0);
  }
}

/** What the first rows have beyond the second. */
export function without(rows: readonly ListRow[], others: readonly ListRow[]): ListRow[] {
  const rest = new Holdings(rows);
  rest.take(others);
  return rest.rows();
}

/** What the first rows have in common with the second. */
export const within = (rows: readonly ListRow[], others: readonly ListRow[]): ListRow[] =>
  without(rows, without(rows, others));
