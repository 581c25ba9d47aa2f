import type { RecipeBook } from '../book.js';
import type { ListRow } from '../input/material-list.js';
import { totalOf } from '../tally.js';
import { Holdings } from './holdings.js';

/** Ore is smelted, and its ingots are packed. */
const STEPS_ON_THE_WAY = 2;

/** What scans have found in the chests and nobody has logged. Whoever logs it later does not add it again. */
export class Unlogged extends Holdings {
  /** Takes rows out as far as they were found. "Logs" are any that were found. */
  match(rows: readonly ListRow[]): { scanned: ListRow[]; unscanned: ListRow[] } {
    const scanned: ListRow[] = [];
    const unscanned = rows.flatMap((row) => {
      let { count } = row;
      for (const item of row.anyOf ?? [row.item]) {
        const taken = this.take([{ item, count }]);
        scanned.push(...taken);
        count -= totalOf(taken);
      }
      return count > 0 ? { ...row, count } : [];
    });
    return { scanned, unscanned };
  }

  /** What is made from one of these rows alone, and so may be that row in another form. */
  madeFrom(book: RecipeBook, rows: readonly ListRow[]): ListRow[] {
    const brought = new Set(rows.flatMap(({ item, anyOf }) => anyOf ?? item));
    const isMade = (item: string, steps: number): boolean =>
      book
        .recipesFor(item)
        .flatMap(({ trade, ingredients: [only, another] }) => (only && !another && !trade ? only.anyOf : []))
        .some((one) => brought.has(one) || (steps > 1 && isMade(one, steps - 1)));
    return this.rows().filter(({ item }) => isMade(item, STEPS_ON_THE_WAY));
  }
}
