import { z } from 'zod';
import { groupBy, inGroups } from '../lib/collections.js';
import type { SharedBonuses } from '../xterium/bonus/bonuses.js';
import { type MemberFigures, rowKey } from '../xterium/bonus/members.js';
import { changedFields, type Import, type MemberChange } from '../xterium/bonus/sheet/changes.js';
import { stats } from '../xterium/bonus/stats.js';
import { changeBonuses, loadMembers, loadShared, parseBonuses, serialiseBonuses, writeMembers } from './bonuses.js';
import { newId } from './ids.js';
import type { Store } from './store.js';

/** How many of a server's imports can be undone. The sweep also ends each after a week. */
const IMPORTS_KEPT = 5;
/** Well within the number of values that one statement may have. */
const BATCH_ROWS = 500;

interface ImportKey {
  readonly guildId: string;
  readonly importId: string;
}

/** Each change is a row under its member's id, so that erasing a member erases what an undo would bring back. */
async function record({ db }: Store, { guildId, importId, changes }: ImportKey & Import): Promise<void> {
  const now = Date.now();
  const rows = changes.map(({ id, stat, before, after }, at) => ({
    // In the order of the sheet.
    id: `${importId}${String(at).padStart(5, '0')}`,
    import_id: importId,
    guild_id: guildId,
    user_id: id,
    stat,
    data_before: serialiseBonuses(before),
    data_after: serialiseBonuses(after),
    used_at: now,
  }));
  for (const batch of inGroups(rows, BATCH_ROWS)) await db.insertInto('member_changes').values(batch).execute();
  const latest = db
    .selectFrom('member_changes')
    .select('import_id')
    .where('guild_id', '=', guildId)
    .groupBy(['import_id', 'used_at'])
    .orderBy('used_at', 'desc')
    .limit(IMPORTS_KEPT);
  await db.deleteFrom('member_changes').where('guild_id', '=', guildId).where('import_id', 'not in', latest).execute();
}

/** Makes and records all the changes that `decide` gives for what is stored, or none if it throws. */
export const importMembers = (
  store: Store,
  guildId: string,
  decide: (saved: readonly MemberFigures[], shared: SharedBonuses) => readonly MemberChange[],
): Promise<Import> =>
  changeBonuses(store, guildId, async (inner) => {
    const changes = decide(await loadMembers(inner, guildId), await loadShared(inner, guildId));
    const importId = newId();
    await writeMembers(inner, guildId, changes);
    await record(inner, { guildId, importId, changes });
    return { importId, changes };
  });

/** The changes of all of a server's imports that can be undone, oldest first. */
async function loadRecords({ db }: Store, guildId: string) {
  const query = db.selectFrom('member_changes').selectAll().where('guild_id', '=', guildId);
  return (await query.orderBy('used_at').orderBy('id').execute()).map((row) => {
    const [before, after] = [parseBonuses(row.data_before), parseBonuses(row.data_after)];
    return { ...row, change: { id: row.user_id, stat: z.enum(stats).parse(row.stat), before, after } };
  });
}

/** None once the import has been undone, or is too old to be. */
export const loadChanges = async (store: Store, { guildId, importId }: ImportKey): Promise<MemberChange[]> =>
  (await loadRecords(store, guildId)).filter((row) => row.import_id === importId).map(({ change }) => change);

/**
 * Takes an import's changes back, but keeps the figures that have been changed again since. Counts both. Where a later
 * import changed them, undoing that one goes back to what was there before both.
 */
export const undoImport = (store: Store, { guildId, importId }: ImportKey): Promise<{ undone: number; kept: number }> =>
  changeBonuses(store, guildId, async (inner) => {
    const { db } = inner;
    const records = await loadRecords(inner, guildId);
    const histories = groupBy(records, ({ change }) => rowKey(change));
    const saved = new Map((await loadMembers(inner, guildId)).map((member) => [rowKey(member), member]));
    const undoing = records.filter((row) => row.import_id === importId);
    const reversed: MemberChange[] = [];
    for (const row of undoing) {
      const { change, data_before } = row;
      const { id, stat, before, after } = change;
      const [history = [], member] = [histories.get(rowKey(change)), saved.get(rowKey(change))];
      const later = history[history.indexOf(row) + 1];
      if (later?.data_before === row.data_after) {
        await db.updateTable('member_changes').set({ data_before }).where('id', '=', later.id).execute();
      } else if (!later && changedFields(after, member?.own ?? {}).length === 0) {
        reversed.push({ id: member?.id ?? id, stat, before: after, after: before });
      }
    }
    await writeMembers(inner, guildId, reversed);
    await db.deleteFrom('member_changes').where('guild_id', '=', guildId).where('import_id', '=', importId).execute();
    return { undone: reversed.length, kept: undoing.length - reversed.length };
  });
