import type { z } from 'zod';
import { refusal } from '../text/user-error.js';
import { newId } from './ids.js';
import { orWarn, type Warnings } from './outage.js';
import type { Store } from './store.js';

/** Keeps what a button needs and its custom id cannot hold, such as the text of a refused form. */
export async function saveDraft<Value>(
  store: Store,
  userId: string,
  schema: z.ZodType<Value>,
  value: Value,
): Promise<string> {
  const row = { id: newId(), user_id: userId, data: JSON.stringify(schema.encode(value)), used_at: Date.now() };
  await store.db.insertInto('drafts').values(row).execute();
  return row.id;
}

/** For an answer that can do without its buttons: if the database is out of reach, it warns and gives no id. */
export const saveDraftOrWarn = <Value>(
  context: Warnings & { readonly store: Store; readonly userId: string },
  schema: z.ZodType<Value>,
  value: Value,
): Promise<string | undefined> =>
  orWarn(context, 'warning.noDraft', saveDraft(context.store, context.userId, schema, value));

/** Gives nothing if the draft has been erased or swept, or is of another kind. */
export async function loadDraft<Value>(store: Store, id: string, schema: z.ZodType<Value>): Promise<Value | undefined> {
  const row = await store.db
    .updateTable('drafts')
    .set({ used_at: Date.now() })
    .where('id', '=', id)
    .returning('data')
    .executeTakeFirst();
  return row && schema.safeParse(JSON.parse(row.data)).data;
}

/** For a control that cannot work without its draft. */
export async function requireDraft<Value>(store: Store, id: string, schema: z.ZodType<Value>): Promise<Value> {
  const value = await loadDraft(store, id, schema);
  if (value === undefined) throw refusal('error.staleControl');
  return value;
}
