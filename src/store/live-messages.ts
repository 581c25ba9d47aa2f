import { matching, type Tables } from './schema.js';
import type { Store } from './store.js';

export type LiveMessage = Tables['live_messages'];
export type NewLiveMessage = Omit<LiveMessage, 'changes' | 'changes_shown' | 'wait_until' | 'used_at'>;

/** Makes a message the one that shows its subject, unless a newer one does. Discord's ids grow with time. */
export async function saveLiveMessage({ db }: Store, message: NewLiveMessage): Promise<void> {
  const row = { ...message, changes: 0, changes_shown: 0, wait_until: 0, used_at: Date.now() };
  await db
    .insertInto('live_messages')
    .values(row)
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet(row).where('live_messages.message_id', '<', message.message_id),
    )
    .execute();
}

/**
 * Has the subject's live message edited soon, if it has one, by whichever bot process finds it first. Call it in the
 * transaction that makes the change.
 */
export async function markChanged({ db }: Store, subject: string): Promise<void> {
  await db
    .updateTable('live_messages')
    .set((row) => ({ changes: row('changes', '+', 1), used_at: Date.now() }))
    .where('id', '=', subject)
    .execute();
}

/** The messages that lack a change and may be edited now, longest waiting first. */
export const listDueMessages = ({ db }: Store, now: number, limit: number): Promise<LiveMessage[]> =>
  db
    .selectFrom('live_messages')
    .selectAll()
    .whereRef('changes', '>', 'changes_shown')
    .where('wait_until', '<=', now)
    .orderBy('wait_until')
    .limit(limit)
    .execute();

/** Says whether it did: it does not if another process has taken the message, or a newer one has replaced it. */
export async function updateLiveMessage(
  { db }: Store,
  { id, message_id, wait_until }: LiveMessage,
  values: Partial<LiveMessage>,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('live_messages')
    .set(values)
    .where(matching({ id, message_id, wait_until }))
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
}

export async function removeLiveMessage({ db }: Store, { id, message_id }: LiveMessage): Promise<void> {
  await db.deleteFrom('live_messages').where(matching({ id, message_id })).execute();
}
