import { type Entry, eventSchema, type ProjectEvent } from '../minecraft/project/events.js';
import { type Snapshot, snapshotSchema } from '../minecraft/project/project.js';
import type { Database } from './schema.js';
import type { Store } from './store.js';

/** So many entries apart, one keeps a snapshot, so that an undo need not go through the whole ledger. */
const BETWEEN_SNAPSHOTS = 100;

/** Someone who has a part in a project. Only this row ties the ledger's key to a person, and /forget deletes it. */
export interface Member {
  readonly key: string;
  readonly userId: string;
  /** As the server showed it when they last took part. Format 2 kept none. */
  readonly name: string | null;
}

/** What it takes to read a project's ledger. */
interface Ledger {
  readonly id: string;
  readonly guildId: string;
  /** By key. */
  readonly members: ReadonlyMap<string, Member>;
}

/** Which entries are wanted. */
interface Wanted {
  readonly number?: number;
  readonly after?: number;
  readonly kinds?: readonly ProjectEvent['kind'][];
  /** Those that this member made, or that were made for them. */
  readonly member?: string;
  readonly requestKey?: string;
}

function selectEntries(db: Database, id: string, { number, after, kinds, member, requestKey }: Wanted) {
  let query = db.selectFrom('project_events').where('project_id', '=', id);
  if (number !== undefined) query = query.where('number', '=', number);
  if (after !== undefined) query = query.where('number', '>', after);
  if (kinds) query = query.where('kind', 'in', kinds);
  if (member) query = query.where((row) => row.or({ member, author: member }));
  return requestKey ? query.where('request_key', '=', requestKey) : query;
}

/** The oldest first. With `newest`, so many from the end, the newest first. */
export async function listEntries(
  store: Store,
  { id, members }: Ledger,
  wanted: Wanted,
  newest?: { readonly limit: number; readonly offset: number },
): Promise<Entry[]> {
  const query = selectEntries(store.db, id, wanted).select(['number', 'kind', 'member', 'author', 'made_at', 'data']);
  const page = newest && query.orderBy('number', 'desc').limit(newest.limit).offset(newest.offset);
  const rows = await (page ?? query.orderBy('number')).execute();
  const known = (key: string | null): string | null => (key && members.has(key) ? key : null);
  return rows.map(({ number, kind, member, author, made_at, data }) => ({
    ...eventSchema.parse({ ...JSON.parse(data), kind }),
    number,
    member: known(member),
    author: known(author),
    at: made_at,
  }));
}

export const lastEntry = async (store: Store, ledger: Ledger, wanted: Wanted): Promise<Entry | undefined> =>
  (await listEntries(store, ledger, wanted, { limit: 1, offset: 0 }))[0];

export async function countEntries(store: Store, { id }: Ledger, wanted: Wanted): Promise<number> {
  const { count } = await selectEntries(store.db, id, wanted)
    .select(({ fn }) => fn.countAll().as('count'))
    .executeTakeFirstOrThrow();
  return Number(count);
}

/** A forgotten member's claims go with them, and so does the following of a place of their own. */
export function readSnapshot(data: string, members: Ledger['members']): Snapshot | undefined {
  const snapshot = snapshotSchema.nullable().parse(JSON.parse(data));
  if (!snapshot) return undefined;
  const { claims, place } = snapshot;
  const isFollowed = place?.isServers || members.has(place?.member ?? '');
  return {
    ...snapshot,
    claims: claims.filter(({ member }) => members.has(member)),
    ...(!isFollowed && { place: undefined, unlogged: [] }),
  };
}

/** The latest snapshot from before an entry, and the number of the entry that keeps it. */
export async function snapshotBefore(
  store: Store,
  ledger: Ledger,
  number: number,
): Promise<{ number: number; snapshot: Snapshot } | undefined> {
  const row = await selectEntries(store.db, ledger.id, {})
    .select(['number', 'snapshot'])
    .where('number', '<', number)
    .where('snapshot', 'is not', null)
    .orderBy('number', 'desc')
    .limit(1)
    .executeTakeFirst();
  const snapshot = readSnapshot(row?.snapshot ?? 'null', ledger.members);
  return row && snapshot && { number: row.number, snapshot };
}

/** What one save does to a ledger. */
export interface LedgerEdit {
  readonly removed?: number | undefined;
  readonly added?: Entry | undefined;
  /** Names the form or the command that brought the new entry, which can count only once. */
  readonly requestKey?: string | undefined;
  /** Those who are new, or go by another name. */
  readonly members?: readonly Member[];
}

/** `after` is where the edit leads. */
export async function editLedger(
  db: Database,
  ledger: Omit<Ledger, 'members'>,
  edit: LedgerEdit,
  after: Snapshot,
): Promise<void> {
  const { removed, added, requestKey = null, members = [] } = edit;
  const owner = { project_id: ledger.id, guild_id: ledger.guildId };
  if (removed !== undefined) {
    await db.deleteFrom('project_events').where('project_id', '=', ledger.id).where('number', '=', removed).execute();
    await db
      .updateTable('project_events')
      .set({ snapshot: null })
      .where((row) => row('project_id', '=', ledger.id).and('number', '>', removed).and('snapshot', 'is not', null))
      .execute();
  }
  if (added) {
    const { number, kind, member, author, at, ...event } = added;
    const snapshot = kind !== 'scanned' && after.entries % BETWEEN_SNAPSHOTS === 0 ? JSON.stringify(after) : null;
    const row = { number, kind, member, author, request_key: requestKey, made_at: at, data: JSON.stringify(event) };
    await db
      .insertInto('project_events')
      .values({ ...owner, ...row, snapshot })
      .execute();
  }
  for (const { key, userId, name } of members) {
    await db
      .insertInto('project_members')
      .values({ ...owner, user_id: userId, member: key, name })
      .onConflict((conflict) => conflict.columns(['project_id', 'user_id']).doUpdateSet({ name }))
      .execute();
  }
}
