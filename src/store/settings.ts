import { sql } from 'kysely';
import type { z } from 'zod';
import { matching } from './schema.js';
import { precompiled, type Store } from './store.js';

/** One feature's settings. */
export interface Section<Value> {
  readonly name: string;
  readonly schema: z.ZodType<Value>;
  /** What holds while nothing is stored. */
  readonly blank: Value;
}

export function section<Value>(name: string, schema: z.ZodType<Value>): Section<Value> {
  return { name, schema, blank: schema.parse({}) };
}

/** The settings of a member and their server, as they were when an interaction arrived. */
export interface Settings {
  /** False when the database was out of reach, and the defaults stand in. */
  readonly areStored: boolean;
  /** Whether the member or the server has a place in storage. */
  readonly hasStorage: boolean;
  user<Value>(section: Section<Value>): Value;
  guild<Value>(section: Section<Value>): Value;
}

const parse = <Value>({ schema, blank }: Section<Value>, data: string | undefined): Value =>
  data === undefined ? blank : schema.parse(JSON.parse(data));

export const defaultSettings: Settings = {
  areStored: false,
  hasStorage: false,
  user: ({ blank }) => blank,
  guild: ({ blank }) => blank,
};

/** Stands in the result for an owner's places, so that a plan costs those who have none no second query. */
const HAS_STORAGE = 'has storage';

const selectSettings = precompiled((db) =>
  db
    .selectFrom('settings')
    .select(['owner_id', 'section', 'data'])
    .where('owner_id', 'in', ['', ''])
    .unionAll(
      db
        .selectFrom('places')
        .select(['owner_id', sql.lit(HAS_STORAGE).as('section'), sql.lit('').as('data')])
        .where('owner_id', 'in', ['', '']),
    ),
);

export async function loadSettings(store: Store, userId: string, guildId: string | null): Promise<Settings> {
  const owners = [userId, guildId ?? userId];
  const { rows } = await selectSettings(store, ...owners, ...owners);
  const of =
    (ownerId: string | null) =>
    <Value>(section: Section<Value>): Value =>
      parse(section, rows.find((row) => row.owner_id === ownerId && row.section === section.name)?.data);
  return {
    areStored: true,
    hasStorage: rows.some(({ section }) => section === HAS_STORAGE),
    user: of(userId),
    guild: of(guildId),
  };
}

/** Applies a change to what is stored now. If someone else writes in between, it is applied again to their result. */
export async function updateSettings<Value>(
  store: Store,
  ownerId: string,
  section: Section<Value>,
  change: (current: Value) => Value,
): Promise<Value> {
  const key = { owner_id: ownerId, section: section.name };
  for (;;) {
    const before = await store.db.selectFrom('settings').select('data').where(matching(key)).executeTakeFirst();
    const value = change(parse(section, before?.data));
    const data = JSON.stringify(section.schema.encode(value));
    const { numInsertedOrUpdatedRows } = await store.db
      .insertInto('settings')
      .values({ ...key, data })
      .onConflict((conflict) =>
        conflict
          .columns(['owner_id', 'section'])
          .doUpdateSet({ data })
          .where('settings.data', '=', before?.data ?? ''),
      )
      .executeTakeFirstOrThrow();
    if (numInsertedOrUpdatedRows) return value;
  }
}
