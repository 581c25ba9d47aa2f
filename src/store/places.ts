import { sql } from 'kysely';
import { z } from 'zod';
import { MEBIBYTE } from '../lib/units.js';
import { type Contents, type PlacedStack, placedStacks } from '../minecraft/storage/contents.js';
import { type Place, type Stack, sourceSchema, stackSchema } from '../minecraft/storage/place.js';
import { nameKey } from '../text/name-words.js';
import { refusal } from '../text/user-error.js';
import { markChanged } from './live-messages.js';
import type { Database, Tables } from './schema.js';
import { newId, type Store } from './store.js';

/** Of a member, and again of a server. */
export const MAX_PLACES = 50;
const MAX_BYTES = 64 * MEBIBYTE;

/** A name is matched in any letter case. */
type PlaceName = Pick<Place, 'ownerId' | 'name'>;

const dataSchema = z.object({ source: sourceSchema, stacks: z.array(stackSchema) });
const rowSchema = z.object({ name: z.string(), counted_at: z.number(), data: z.string(), containers: z.string() });
type Row = z.infer<typeof rowSchema>;
type Key = Pick<Tables['places'], 'owner_id' | 'name_key'>;

const keyOf = ({ ownerId, name }: PlaceName): Key => ({ owner_id: ownerId, name_key: nameKey(name) });

/** Every column but the containers, which may be megabytes. */
const TOTALS = ['owner_id', 'name', 'revision', 'counted_at', 'data'] as const;

const placeOf = (row: Pick<Tables['places'], (typeof TOTALS)[number]>): Place => ({
  ownerId: row.owner_id,
  name: row.name,
  revision: row.revision,
  countedAt: row.counted_at,
  ...dataSchema.parse(JSON.parse(row.data)),
});

const selectPlace = (db: Database, key: Key) => db.selectFrom('places').where((row) => row.and(key));

/** What a member can use: their own places and, unless they are in a DM, the server's. */
export async function usablePlaces(store: Store, userId: string, guildId: string | null): Promise<Place[]> {
  const owners = [userId, guildId ?? userId];
  const rows = await store.db
    .selectFrom('places')
    .select(TOTALS)
    .where('owner_id', 'in', owners)
    .orderBy('name_key')
    .execute();
  return rows.map(placeOf);
}

export async function loadPlace(store: Store, place: PlaceName): Promise<Place | undefined> {
  const row = await selectPlace(store.db, keyOf(place)).select(TOTALS).executeTakeFirst();
  return row && placeOf(row);
}

/** Where the wanted stacks of a place lie. Only a private reply may show their positions. */
export async function loadPlacedStacks(
  store: Store,
  place: PlaceName,
  isWanted: (stack: Stack) => boolean,
): Promise<PlacedStack[]> {
  const row = await selectPlace(store.db, keyOf(place)).selectAll().executeTakeFirst();
  return row ? placedStacks({ ...placeOf(row), positions: row.containers }, isWanted) : [];
}

export interface PlaceChange {
  readonly before: Place | undefined;
  readonly after: Place | undefined;
  /** What `undoPlaceChange` takes. It holds until the place changes again, or for a week. */
  readonly undoId: string;
}

async function refuseIfFull(db: Database, { owner_id, name_key }: Key, { data, containers }: Row): Promise<void> {
  const others = await db
    .selectFrom('places')
    .select(sql<number>`length(data) + length(containers)`.as('bytes'))
    .where('owner_id', '=', owner_id)
    .where('name_key', '!=', name_key)
    .execute();
  if (others.length >= MAX_PLACES) throw refusal('storage.error.tooManyPlaces', { max: MAX_PLACES });
  const total = others.reduce((sum, { bytes }) => sum + bytes, data.length + containers.length);
  if (total > MAX_BYTES) throw refusal('storage.error.full', { max: MAX_BYTES / MEBIBYTE });
}

/** Writes a place's row, or deletes it, and keeps the earlier one for an undo. The boards that follow it are edited. */
async function replace(db: Database, store: Store, key: Key, row: Row | null): Promise<PlaceChange> {
  const before = await selectPlace(db, key).selectAll().executeTakeFirst();
  if (row) await refuseIfFull(db, key, row);
  const revision = newId();
  const after = row && { ...key, ...row, revision };
  const writing = after
    ? db
        .insertInto('places')
        .values(after)
        .onConflict((conflict) => conflict.columns(['owner_id', 'name_key']).doUpdateSet(after))
    : db.deleteFrom('places').where((place) => place.and(key));
  await writing.execute();
  await db
    .deleteFrom('place_undos')
    .where((undo) => undo.and(key))
    .execute();
  await db
    .insertInto('place_undos')
    .values({ ...key, id: revision, used_at: Date.now(), data: JSON.stringify(before ?? null) })
    .execute();
  const followers = db
    .selectFrom('projects')
    .where('place_owner', '=', key.owner_id)
    .where('place_key', '=', key.name_key);
  for (const { id } of await followers.select('id').execute()) await markChanged(store, id);
  return { before: before && placeOf(before), after: after ? placeOf(after) : undefined, undoId: revision };
}

/** Sets a place as a whole. */
export function savePlace(
  store: Store,
  place: PlaceName,
  { source, stacks, positions }: Contents,
): Promise<PlaceChange> {
  const row = {
    name: place.name,
    counted_at: Date.now(),
    data: JSON.stringify({ source, stacks }),
    containers: positions,
  };
  return store.transaction((db, inTransaction) => replace(db, inTransaction, keyOf(place), row));
}

export const removePlace = (store: Store, place: PlaceName): Promise<PlaceChange> =>
  store.transaction((db, inTransaction) => replace(db, inTransaction, keyOf(place), null));

/** Puts a place back as it was. It gives nothing if the change is not this owner's, or is not the place's last. */
export const undoPlaceChange = (store: Store, ownerId: string, undoId: string): Promise<PlaceChange | undefined> =>
  store.transaction(async (db, inTransaction) => {
    const undo = await db
      .deleteFrom('place_undos')
      .where((row) => row.and({ id: undoId, owner_id: ownerId }))
      .returning(['name_key', 'data'])
      .executeTakeFirst();
    if (!undo) return undefined;
    return replace(
      db,
      inTransaction,
      { owner_id: ownerId, name_key: undo.name_key },
      rowSchema.nullable().parse(JSON.parse(undo.data)),
    );
  });
