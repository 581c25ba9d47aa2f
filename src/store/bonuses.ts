import Fraction from 'fraction.js';
import { z } from 'zod';
import {
  afterSaving,
  type Bonuses,
  bonusFields,
  isEmpty,
  type SharedBonuses,
  sharedFor,
} from '../xterium/bonus/bonuses.js';
import type { StoredBonuses } from '../xterium/bonus/calculation.js';
import { type Alliance, MAX_MEMBERS, type MemberFigures, memberKey } from '../xterium/bonus/members.js';
import { type SharedStat, type Stat, sharedStats, stats } from '../xterium/bonus/stats.js';
import { loadNamesakes, saveNames } from './member-names.js';
import type { Database } from './schema.js';
import type { Store } from './store.js';

const decimalSchema = z
  .string()
  .regex(/^-?\d+(\.\d+)?$/)
  .transform((text) => new Fraction(text));
const bonusesSchema = z.partialRecord(z.enum(bonusFields), decimalSchema);

export const parseBonuses = (data = '{}'): Bonuses => bonusesSchema.parse(JSON.parse(data));

/** Decimal strings, since a JSON number would round. Equal bonuses give equal text. */
export const serialiseBonuses = (bonuses: Bonuses): string =>
  JSON.stringify(Object.fromEntries(bonusFields.map((field) => [field, bonuses[field]?.toString()])));

const memberRows = (db: Database, guildId: string, stat: Stat) =>
  db.selectFrom('member_bonuses').where('guild_id', '=', guildId).where('stat', '=', stat);

export async function loadShared(store: Store, guildId: string): Promise<SharedBonuses> {
  const rows = await store.run((db) =>
    db.selectFrom('alliance_bonuses').select(['stat', 'data']).where('guild_id', '=', guildId).execute(),
  );
  return new Map(rows.map(({ stat, data }) => [z.enum(sharedStats).parse(stat), parseBonuses(data)]));
}

/** A transaction for which other changes to the server's bonuses wait their turn. Its lock is a row written unchanged. */
export const changeBonuses = <Result>(
  store: Store,
  guildId: string,
  change: (db: Database, inner: Store) => Promise<Result>,
): Promise<Result> =>
  store.transaction(async (db, inner) => {
    await db
      .insertInto('alliance_bonuses')
      .values({ guild_id: guildId, stat: 'resources', data: serialiseBonuses({}) })
      .onConflict((conflict) => conflict.columns(['guild_id', 'stat']).doUpdateSet({ stat: 'resources' }))
      .execute();
    return change(db, inner);
  });

export interface MemberKey {
  readonly guildId: string;
  readonly userId: string;
  readonly stat: Stat;
}

export async function loadBonuses(store: Store, { guildId, userId, stat }: MemberKey): Promise<StoredBonuses> {
  const [shared, own] = await Promise.all([
    loadShared(store, guildId),
    store.run((db) => memberRows(db, guildId, stat).select('data').where('user_id', '=', userId).executeTakeFirst()),
  ]);
  return { shared: sharedFor(shared, stat), own: parseBonuses(own?.data) };
}

export async function loadAlliance(store: Store, guildId: string, stat: Stat): Promise<Alliance> {
  const [shared, rows] = await Promise.all([
    loadShared(store, guildId),
    store.run((db) => memberRows(db, guildId, stat).select(['user_id', 'data']).orderBy('user_id').execute()),
  ]);
  const members = rows.map((row) => ({ id: row.user_id, own: parseBonuses(row.data) }));
  const ids = members.map(({ id }) => id);
  const namesakes = [...(await loadNamesakes(store, guildId, ids))].filter(([, userId]) => ids.includes(userId));
  return { stat, shared: sharedFor(shared, stat), members, namesakes: new Map(namesakes) };
}

/** How many members have saved each stat, for the stats that have anything stored, in the usual order. */
export async function countMembers(store: Store, guildId: string): Promise<Map<Stat, number>> {
  const [shared, saved] = await Promise.all([
    loadShared(store, guildId),
    store.run((db) =>
      db
        .selectFrom('member_bonuses')
        .select((row) => ['stat', row.fn.countAll().as('count')])
        .where('guild_id', '=', guildId)
        .groupBy('stat')
        .execute(),
    ),
  ]);
  const counts = new Map<Stat, number>();
  for (const stat of stats) {
    const count = Number(saved.find((row) => row.stat === stat)?.count ?? 0);
    if (count > 0 || !isEmpty(sharedFor(shared, stat))) counts.set(stat, count);
  }
  return counts;
}

/** Changes the given values and keeps the others. `check` may refuse the outcome, and then nothing is stored. */
export const saveShared = (
  store: Store,
  { guildId, stat }: { readonly guildId: string; readonly stat: SharedStat },
  changes: Bonuses,
  check: (outcome: SharedBonuses) => void,
): Promise<SharedBonuses> =>
  changeBonuses(store, guildId, async (db, inner) => {
    const before = await loadShared(inner, guildId);
    const bonuses = afterSaving(before.get(stat) ?? {}, changes);
    const outcome = new Map([...before, [stat, bonuses]]);
    check(outcome);
    const data = serialiseBonuses(bonuses);
    await db
      .insertInto('alliance_bonuses')
      .values({ guild_id: guildId, stat, data })
      .onConflict((conflict) => conflict.columns(['guild_id', 'stat']).doUpdateSet({ data }))
      .execute();
    return outcome;
  });

/** `cleared`: nothing of the member's own was left to keep. `full`: the stat has no room for another member. */
export type SaveOutcome = 'saved' | 'cleared' | 'full';

/** Changes the given values and keeps the member's others. `names` are the member's on Discord. */
export const saveOwn = (
  store: Store,
  { guildId, userId, stat }: MemberKey,
  changes: Bonuses,
  names: readonly string[],
): Promise<SaveOutcome> =>
  changeBonuses(store, guildId, async (db, inner) => {
    const key = { guild_id: guildId, user_id: userId, stat };
    const shared = sharedFor(await loadShared(inner, guildId), stat);
    const before = await db
      .deleteFrom('member_bonuses')
      .where((row) => row.and(key))
      .returning('data')
      .executeTakeFirst();
    const own = afterSaving(parseBonuses(before?.data), changes, shared);
    if (isEmpty(own)) return 'cleared';

    const { count } = await memberRows(db, guildId, stat)
      .select((row) => row.fn.countAll().as('count'))
      .executeTakeFirstOrThrow();
    if (!before && Number(count) >= MAX_MEMBERS) return 'full';
    await db
      .insertInto('member_bonuses')
      .values({ ...key, data: serialiseBonuses(own) })
      .execute();
    await saveNames(db, guildId, userId, names);
    return 'saved';
  });

/** Every member's figures for every stat. */
export async function loadMembers(store: Store, guildId: string): Promise<MemberFigures[]> {
  const rows = await store.run((db) =>
    db.selectFrom('member_bonuses').selectAll().where('guild_id', '=', guildId).execute(),
  );
  return rows.map(({ user_id, stat, data }) => ({
    id: user_id,
    stat: z.enum(stats).parse(stat),
    own: parseBonuses(data),
  }));
}

/** The members of a server, with those whom only the record of an import still names. */
export async function listMemberIds(store: Store, guildId: string): Promise<string[]> {
  const rows = await store.run((db) =>
    db
      .selectFrom('member_bonuses')
      .select('user_id')
      .where('guild_id', '=', guildId)
      .union(db.selectFrom('member_changes').select('user_id').where('guild_id', '=', guildId))
      .orderBy('user_id')
      .execute(),
  );
  return rows.map((row) => row.user_id);
}

/** Removes every stat of a member from one server, so that no undo brings them back. Says whether there was any. */
export const removeMember = (store: Store, guildId: string, id: string): Promise<boolean> =>
  changeBonuses(store, guildId, async (db, inner) => {
    const ids = (await listMemberIds(inner, guildId)).filter((stored) => memberKey(stored) === memberKey(id));
    for (const table of ids.length > 0 ? (['member_bonuses', 'member_changes', 'member_names'] as const) : []) {
      await db.deleteFrom(table).where('guild_id', '=', guildId).where('user_id', 'in', ids).execute();
    }
    return ids.length > 0;
  });
