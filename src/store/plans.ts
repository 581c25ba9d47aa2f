import { z } from 'zod';
import { once } from '../lib/collections.js';
import { DAY_MS } from '../lib/units.js';
import type { Decisions } from '../minecraft/plan/decisions.js';
import { type SavedPlan, savedPlanSchema } from '../minecraft/plan/saved-plan.js';
import { batched } from './batched.js';
import { contentId } from './ids.js';
import type { Tables } from './schema.js';
import { precompiled, type Store } from './store.js';
import { ignoreOutage } from './unavailable.js';

export interface StoredPlan {
  readonly id: string;
  readonly ownerId: string;
  readonly revision: number;
  readonly saved: SavedPlan;
}

type Row = Tables['plans'];

const firstRevision = (id: string, ownerId: string, saved: SavedPlan): Row => ({
  id,
  user_id: ownerId,
  revision: 0,
  data: JSON.stringify(saved),
  used_at: Date.now(),
});

const insertPlan = precompiled((db) =>
  db.insertInto('plans').values({ id: '', user_id: '', revision: 0, data: '', used_at: 0 }),
);

const insertTogether = batched<Row>((store, rows) => {
  const [row, another] = rows;
  return row && !another
    ? insertPlan(store, row.id, row.user_id, row.revision, row.data, row.used_at)
    : store.db.insertInto('plans').values(rows).execute();
});

/** Saves a plan under a new id. */
export async function createPlan(store: Store, id: string, ownerId: string, saved: SavedPlan): Promise<true> {
  await insertTogether(store, firstRevision(id, ownerId, saved));
  return true;
}

/** Saves nothing, and says so, if the member has this copy already. */
export async function createCopy(store: Store, id: string, ownerId: string, saved: SavedPlan): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await store.db
    .insertInto('plans')
    .values(firstRevision(id, ownerId, saved))
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return numInsertedOrUpdatedRows === 1n;
}

/** A member has one copy of another's plan. Once the owner has changed it, it is another plan to copy. */
export const copyIdOf = ({ id, revision }: StoredPlan, userId: string): string =>
  contentId(JSON.stringify([id, userId, revision]));

const compiledSchema = once(() => z.compile(savedPlanSchema));
const selectPlan = precompiled((db) => db.selectFrom('plans').selectAll().where('id', '=', ''));

/** Loading counts as a use. The time is written at most once a day, so that turning a page costs no write. */
export async function loadPlan(store: Store, id: string): Promise<StoredPlan | undefined> {
  const [row] = (await selectPlan(store, id)).rows;
  if (!row) return undefined;
  const now = Date.now();
  if (now - row.used_at > DAY_MS) {
    await store.db.updateTable('plans').set({ used_at: now }).where('id', '=', id).execute().catch(ignoreOutage);
  }
  return { id, ownerId: row.user_id, revision: row.revision, saved: compiledSchema().parse(JSON.parse(row.data)) };
}

const updatePlan = precompiled((db) =>
  db.updateTable('plans').set({ data: '', revision: 0 }).where('id', '=', '').where('revision', '=', 0),
);

/** Saves nothing, and says so, if the plan has changed since it was loaded. */
export async function replacePlan(store: Store, { id, revision }: StoredPlan, saved: SavedPlan): Promise<boolean> {
  const { numAffectedRows } = await updatePlan(store, JSON.stringify(saved), revision + 1, id, revision);
  return numAffectedRows === 1n;
}

/** This is no change to the plan, so it keeps its revision. */
export async function addDecisions(
  store: Store,
  { id, revision, saved }: StoredPlan,
  decisions: Decisions,
): Promise<void> {
  await updatePlan(store, JSON.stringify({ ...saved, decisions }), revision, id, revision).catch(ignoreOutage);
}
