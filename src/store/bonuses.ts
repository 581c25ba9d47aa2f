import Fraction from 'fraction.js';
import { z } from 'zod';
import { groupBy } from '../lib/collections.js';
import {
  afterSaving,
  type Bonuses,
  bonusFields,
  isEmpty,
  type SharedBonuses,
  sharedFor,
} from '../xterium/bonus/bonuses.js';
import { calculate, type StoredBonuses } from '../xterium/bonus/calculation.js';
import { type Alliance, allianceOf, MAX_MEMBERS, type MemberFigures, memberKey } from '../xterium/bonus/members.js';
import type { MemberChange } from '../xterium/bonus/sheet/changes.js';
import { type SharedStat, type Stat, sharedStats, stats, statsIn } from '../xterium/bonus/stats.js';
import { loadNamesakes, saveNames } from './member-names.js';
import { matching } from './schema.js';
import type { Store } from './store.js';

const decimalSchema = z
  .string()
  .regex(/^-?\d+(\.\d+)?$/)
  .transform((text) => new Fraction(text));
const bonusesSchema = z.partialRecord(z.enum(bonusFields), decimalSchema);

export const parseBonuses = (data: string): Bonuses => bonusesSchema.parse(JSON.parse(data));

/** Decimal strings, since a JSON number would round. Equal bonuses give equal text. */
export const serialiseBonuses = (bonuses: Bonuses): string =>
  JSON.stringify(Object.fromEntries(bonusFields.map((field) => [field, bonuses[field]?.toString()])));

export async function loadShared({ db }: Store, guildId: string): Promise<SharedBonuses> {
  const rows = await db.selectFrom('alliance_bonuses').selectAll().where('guild_id', '=', guildId).execute();
  return new Map(rows.map(({ stat, data }) => [z.enum(sharedStats).parse(stat), parseBonuses(data)]));
}

/** A transaction for which other changes to the server's bonuses wait their turn. */
export const changeBonuses = <Result>(
  store: Store,
  guildId: string,
  change: (inner: Store) => Promise<Result>,
): Promise<Result> => store.transaction(change, `bonuses ${guildId}`);

interface MemberKey {
  readonly guildId: string;
  readonly userId: string;
  readonly stat: Stat;
}

/** The figures of a server's members: all, or those of one stat or member. */
export async function loadMembers(
  { db }: Store,
  guildId: string,
  only: { stat?: Stat; user_id?: string } = {},
): Promise<MemberFigures[]> {
  const wanted = { guild_id: guildId, ...only };
  const rows = await db.selectFrom('member_bonuses').selectAll().where(matching(wanted)).orderBy('user_id').execute();
  return rows.map((row) => ({ id: row.user_id, stat: z.enum(stats).parse(row.stat), own: parseBonuses(row.data) }));
}

export async function loadBonuses(store: Store, { guildId, userId, stat }: MemberKey): Promise<StoredBonuses> {
  const shared = await loadShared(store, guildId);
  const [member] = await loadMembers(store, guildId, { stat, user_id: userId });
  return { shared: sharedFor(shared, stat), own: member?.own ?? {} };
}

export async function loadAlliance(store: Store, guildId: string, stat: Stat): Promise<Alliance> {
  const [shared, members] = await Promise.all([loadShared(store, guildId), loadMembers(store, guildId, { stat })]);
  const ids = members.map(({ id }) => id);
  const namesakes = [...(await loadNamesakes(store, guildId, ids))].filter(([, userId]) => ids.includes(userId));
  return allianceOf(stat, sharedFor(shared, stat), members, new Map(namesakes));
}

/** How many members have saved each stat, for the stats that have anything stored, in the usual order. */
export async function countMembers(store: Store, guildId: string): Promise<Map<Stat, number>> {
  const shared = await loadShared(store, guildId);
  const rows = await store.db.selectFrom('member_bonuses').select('stat').where('guild_id', '=', guildId).execute();
  const counts = stats.map((stat) => [stat, rows.filter((row) => row.stat === stat).length] as const);
  return new Map(counts.filter(([stat, count]) => count > 0 || !isEmpty(sharedFor(shared, stat))));
}

/** Changes the given values and keeps the others. Refuses a bracket at or below zero, and then stores nothing. */
export const saveShared = (
  store: Store,
  { guildId, stat }: { readonly guildId: string; readonly stat: SharedStat },
  changes: Bonuses,
): Promise<SharedBonuses> =>
  changeBonuses(store, guildId, async (inner) => {
    const before = await loadShared(inner, guildId);
    const bonuses = afterSaving(before.get(stat) ?? {}, changes);
    const outcome = new Map([...before, [stat, bonuses]]);
    for (const one of statsIn(stat)) calculate(one, sharedFor(outcome, one));
    const [key, data] = [{ guild_id: guildId, stat }, serialiseBonuses(bonuses)];
    await inner.db.deleteFrom('alliance_bonuses').where(matching(key)).execute();
    await inner.db
      .insertInto('alliance_bonuses')
      .values({ ...key, data })
      .execute();
    return outcome;
  });

/** A member who is left with no figure leaves the list. */
export async function writeMembers(
  { db }: Store,
  guildId: string,
  changes: readonly Omit<MemberChange, 'before'>[],
): Promise<void> {
  for (const [stat, ofStat] of groupBy(changes, ({ stat }) => stat)) {
    const [key, ids] = [{ guild_id: guildId, stat }, ofStat.map(({ id }) => id)];
    await db.deleteFrom('member_bonuses').where(matching(key)).where('user_id', 'in', ids).execute();
    const rows = ofStat
      .filter(({ after }) => !isEmpty(after))
      .map(({ id, after }) => ({ ...key, user_id: id, data: serialiseBonuses(after) }));
    if (rows.length > 0) await db.insertInto('member_bonuses').values(rows).execute();
  }
}

/** `cleared`: nothing of the member's own was left to keep. `full`: the stat has no room for another member. */
export type SaveOutcome = 'saved' | 'cleared' | 'full';

/** Changes the given values and keeps the member's others. `names` are the member's on Discord. */
export const saveOwn = (
  store: Store,
  { guildId, userId, stat }: MemberKey,
  changes: Bonuses,
  names: readonly string[],
): Promise<SaveOutcome> =>
  changeBonuses(store, guildId, async (inner) => {
    const { shared, own: before } = await loadBonuses(inner, { guildId, userId, stat });
    const after = afterSaving(before, changes, shared);
    const isFull = isEmpty(before) && ((await countMembers(inner, guildId)).get(stat) ?? 0) >= MAX_MEMBERS;
    if (isFull && !isEmpty(after)) return 'full';
    await writeMembers(inner, guildId, [{ id: userId, stat, after }]);
    if (isEmpty(after)) return 'cleared';
    await saveNames(inner, guildId, userId, names);
    return 'saved';
  });

/** The members of a server, with those whom only the record of an import still names. */
export async function listMemberIds({ db }: Store, guildId: string): Promise<string[]> {
  const idsIn = (table: 'member_bonuses' | 'member_changes') =>
    db.selectFrom(table).select('user_id').where('guild_id', '=', guildId);
  const rows = await idsIn('member_bonuses').union(idsIn('member_changes')).orderBy('user_id').execute();
  return rows.map((row) => row.user_id);
}

/** Removes every stat of a member from one server, so that no undo brings them back. Says whether there was any. */
export const removeMember = (store: Store, guildId: string, id: string): Promise<boolean> =>
  changeBonuses(store, guildId, async (inner) => {
    const ids = (await listMemberIds(inner, guildId)).filter((stored) => memberKey(stored) === memberKey(id));
    if (ids.length === 0) return false;
    for (const table of ['member_bonuses', 'member_changes', 'member_names'] as const) {
      await inner.db.deleteFrom(table).where('guild_id', '=', guildId).where('user_id', 'in', ids).execute();
    }
    return true;
  });
