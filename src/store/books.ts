import { contentId } from './ids.js';
import { matching, type Tables } from './schema.js';
import type { Store } from './store.js';

export type ImportName = Tables['import_names'];

/** A few short rows: every imported book's name and every imported language's code. */
export const listImports = (store: Store): Promise<ImportName[]> =>
  store.db.selectFrom('import_names').selectAll().orderBy('name').execute();

/** An import's JSON, or nothing if it has been swept. Loading counts as use. */
export async function loadImport(store: Store, id: string): Promise<string | undefined> {
  const row = await store.db
    .updateTable('imports')
    .set({ used_at: Date.now() })
    .where('id', '=', id)
    .returning('data')
    .executeTakeFirst();
  return row?.data;
}

/** Points each name at its new JSON, or with none removes the name: all of them, or none if the database fails. */
export const saveImports = (
  store: Store,
  changes: readonly (Pick<ImportName, 'kind' | 'name'> & { readonly data?: string })[],
): Promise<void> =>
  store.transaction(async ({ db }) => {
    for (const { kind, name, data } of changes) {
      const old = await db
        .deleteFrom('import_names')
        .where(matching({ kind, name }))
        .returning('import_id')
        .executeTakeFirst();
      if (old && kind === 'language') await db.deleteFrom('imports').where('id', '=', old.import_id).execute();
      if (data === undefined) continue;
      const row = { id: contentId(`${kind} ${name} ${data}`), data, used_at: Date.now() };
      await db
        .insertInto('imports')
        .values(row)
        .onConflict((conflict) => conflict.column('id').doUpdateSet({ used_at: row.used_at }))
        .execute();
      await db.insertInto('import_names').values({ kind, name, import_id: row.id }).execute();
    }
  });
