import type { Store } from '../../src/store/store.js';

/** Every row of every table, in an order that does not depend on the database. */
export async function allRows(store: Store) {
  const rows: string[] = [];
  for (const { name } of await store.db.introspection.getTables()) {
    for (const row of await store.db.selectFrom(name).selectAll().execute()) {
      rows.push(`${name} ${JSON.stringify(row)}`);
    }
  }
  return rows.sort();
}

/** Puts rows into every table there is, with text that a careless copy would spoil. */
export async function fillEveryTable(store: Store, count: number) {
  for (const { name, columns } of await store.db.introspection.getTables()) {
    const sample = (dataType: string, at: number) => {
      if (/bigint|int8/i.test(dataType)) return 1_800_000_000_000 + at;
      return /int/i.test(dataType) ? at : `${at} “é🌙' \\ "\n`;
    };
    const rows = Array.from({ length: count }, (_, at) =>
      Object.fromEntries(columns.map((column) => [column.name, sample(column.dataType, at)])),
    );
    await store.db.insertInto(name).values(rows).execute();
  }
}
