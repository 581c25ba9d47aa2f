import type { RecipeBook } from '../book.js';
import { isEnchanted, withoutUses } from '../enchant/piece.js';
import type { ListRow } from '../input/material-list.js';
import { Holdings, within, without } from './holdings.js';

/** Ore is smelted, and its ingots are packed. */
const STEPS_ON_THE_WAY = 2;

/** What scans have found in the chests and nobody has logged. Whoever logs it later does not add it again. */
export class Unlogged extends Holdings {
  /** Takes in a scan. What is `refilled` had left the chests in between, and has come anew. */
  compare(before: readonly ListRow[], after: readonly ListRow[], refilled: readonly ListRow[]): void {
    const stayed = within(before, without(after, refilled));
    const gone = without(before, stayed);
    this.take(gone);
    this.add(without(after, stayed));
    // What was logged as "logs" has now been found as some wood, and a piece with its anvil uses.
    this.match(gone.map((row) => ({ ...row, anyOf: row.anyOf ?? this.#withUses(row.item) })));
  }

  /** Takes rows out as far as they were found. "Logs" are any that were found. */
  match(rows: readonly ListRow[]): { scanned: ListRow[]; unscanned: ListRow[] } {
    const scanned: ListRow[] = [];
    const unscanned = rows.flatMap((row) => {
      const { found, rest } = this.takeAmong(row, row.anyOf ?? [row.item, ...this.#withUses(row.item)]);
      scanned.push(...found);
      return rest.count > 0 ? rest : [];
    });
    return { scanned, unscanned };
  }

  /** The pieces that were found and are this one but for their anvil uses, which nobody types. */
  #withUses(piece: string): string[] {
    if (!isEnchanted(piece)) return [];
    return this.rows().flatMap(({ item }) => (item !== piece && withoutUses(item) === piece ? item : []));
  }
}

/** Those of the rows that are made from one of the `sources` alone. */
export function madeFrom(book: RecipeBook, rows: readonly ListRow[], sources: readonly ListRow[]): ListRow[] {
  const items = new Set(sources.flatMap(({ item, anyOf }) => anyOf ?? item));
  const isMade = (item: string, steps: number): boolean =>
    book
      .recipesFor(item)
      .flatMap(({ trade, ingredients: [only, another] }) => (only && !another && !trade ? only.anyOf : []))
      .some((one) => items.has(one) || (steps > 1 && isMade(one, steps - 1)));
  return rows.filter(({ item }) => isMade(item, STEPS_ON_THE_WAY));
}
