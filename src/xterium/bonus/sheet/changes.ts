import { readEach, readNamed } from '../../../text/read-all.js';
import { refusal } from '../../../text/user-error.js';
import {
  afterSaving,
  type Bonuses,
  type BonusField,
  bonusFields,
  isEmpty,
  only,
  type SharedBonuses,
  sharedFor,
} from '../bonuses.js';
import { calculate } from '../calculation.js';
import { MAX_MEMBERS, type MemberFigures, rowKey } from '../members.js';
import { type Stat, stats } from '../stats.js';
import type { SheetRow } from './read.js';

/** A member who is not saved has no figures. */
export interface MemberChange {
  readonly id: string;
  readonly stat: Stat;
  readonly before: Bonuses;
  readonly after: Bonuses;
}

export interface Import {
  readonly importId: string;
  readonly changes: readonly MemberChange[];
}

export const changedFields = (before: Bonuses, after: Bonuses): BonusField[] =>
  bonusFields.filter((field) => before[field]?.toString() !== after[field]?.toString());

/** Gives a row to the user whose Discord name it has, unless the sheet has another row for that user. */
export function withNamesakes(rows: readonly SheetRow[], namesakes: ReadonlyMap<string, string>): SheetRow[] {
  const listed = new Set(rows.map(rowKey));
  return rows.map((row) => {
    const theirs = { ...row, id: namesakes.get(row.id) ?? row.id, formerId: row.id };
    if (listed.has(rowKey(theirs))) return row;
    listed.add(rowKey(theirs));
    return theirs;
  });
}

/**
 * The sheet decides the figures that it has a column for, and the member keeps the others. Only a new figure goes through
 * `afterSaving`, which might drop a stored one that the alliance's has come to equal.
 */
function figuresAfter({ fields, given }: SheetRow, before: Bonuses, shared: Bonuses): Bonuses {
  const kept = only(before, (field) => !fields.includes(field));
  const same = only(given, (field, value) => before[field]?.equals(value) ?? false);
  const fresh = only(given, (field) => !same[field]);
  return { ...afterSaving(kept, fresh, shared), ...same };
}

/** What importing the rows changes. Members who are not in the sheet stay as they are. */
export function changesFor(
  rows: readonly SheetRow[],
  saved: readonly MemberFigures[],
  allShared: SharedBonuses,
): MemberChange[] {
  const byKey = new Map(saved.map((member) => [rowKey(member), member]));
  const listed = new Set(rows.map(rowKey));
  const changes = readEach(rows, (row): MemberChange[] => {
    const { stat } = row;
    const member = byKey.get(rowKey(row));
    const formerKey = rowKey({ stat, id: row.formerId || row.id });
    const former = listed.has(formerKey) ? undefined : byKey.get(formerKey);
    listed.add(formerKey);
    const removal = former ? [{ id: former.id, stat, before: former.own, after: {} }] : [];

    const shared = sharedFor(allShared, stat);
    const before = member?.own ?? {};
    const after = figuresAfter(row, (member ?? former)?.own ?? {}, shared);
    if (changedFields(before, after).length === 0) return removal;
    // Refuses a bracket at or below zero.
    readNamed(row.cell, () => calculate(stat, { ...shared, ...after }));
    return [{ id: member?.id ?? row.id, stat, before, after }, ...removal];
  }).flat();

  readEach(stats, (stat) => {
    const ofStat = changes.filter((change) => change.stat === stat);
    const added = ofStat.filter(({ before }) => isEmpty(before)).length;
    const removed = ofStat.filter(({ after }) => isEmpty(after)).length;
    const count = saved.filter((member) => member.stat === stat).length + added - removed;
    if (count > MAX_MEMBERS) throw refusal('sheet.tooMany', { stat, count, limit: MAX_MEMBERS });
  });
  return changes;
}
