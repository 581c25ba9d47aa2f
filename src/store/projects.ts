import { sql } from 'kysely';
import { z } from 'zod';
import { DAY_MS } from '../lib/units.js';
import { claimSchema } from '../minecraft/project/claims.js';
import { progressOf, progressSchema } from '../minecraft/project/progress.js';
import type { Project, Snapshot } from '../minecraft/project/project.js';
import { nameKey } from '../text/name-words.js';
import { refusal } from '../text/user-error.js';
import { editLedger, type LedgerEdit, type Member, readSnapshot } from './ledger.js';
import { markChanged } from './live-messages.js';
import type { Database, Tables } from './schema.js';
import type { Store } from './store.js';

export const MAX_OPEN_PROJECTS = 100;
/** Open and closed together. */
const MAX_PROJECTS = 300;

/** docs/privacy.md promises these. An open project is kept from its last use, as long as a plan and its book are. */
export const CLOSED_KEPT_DAYS = 30;
const UNUSED_KEPT_DAYS = 180;

export interface ProjectHead {
  readonly id: string;
  readonly guildId: string;
  readonly name: string;
  /** What its public messages are written in, unless the server has chosen a language. */
  readonly language: string;
  /** Null once that member is forgotten. */
  readonly ownerId: string | null;
  /** It grows with each save, and numbers the ledger's entries. */
  readonly revision: number;
  readonly closedAt: number | null;
}

export interface StoredProject extends ProjectHead {
  /** By key. */
  readonly members: ReadonlyMap<string, Member>;
  /** Parses it. There is none until a project of format 2 is first opened. */
  snapshot(): Snapshot | undefined;
}

/** What a server's list shows of a project, without a recipe book. */
const summarySchema = progressSchema.extend({ game: z.string(), claims: z.array(claimSchema) });

export interface ListedProject extends ProjectHead {
  /** With one member's claims alone. There is none without a snapshot. */
  readonly summary: z.infer<typeof summarySchema> | undefined;
}

type Row = Tables['projects'];

const HEAD = ['id', 'guild_id', 'name', 'language', 'started_by', 'revision', 'closed_at'] as const;

const headOf = (row: Pick<Row, (typeof HEAD)[number]>): ProjectHead => ({
  id: row.id,
  guildId: row.guild_id,
  name: row.name,
  language: row.language,
  ownerId: row.started_by,
  revision: row.revision,
  closedAt: row.closed_at,
});

/** A server's projects, without those that were closed too long ago and only wait for the sweep. */
const projectsOf = (db: Database, guildId: string) =>
  db
    .selectFrom('projects')
    .where('guild_id', '=', guildId)
    .where((row) => row('closed_at', 'is', null).or('closed_at', '>=', Date.now() - CLOSED_KEPT_DAYS * DAY_MS));

/** By name. */
export async function listProjectHeads(store: Store, guildId: string): Promise<ProjectHead[]> {
  return (await projectsOf(store.db, guildId).select(HEAD).orderBy('name_key').execute()).map(headOf);
}

/** The same, with their progress and what a member owes to each. */
export async function listProjects(store: Store, guildId: string, userId: string): Promise<ListedProject[]> {
  const rows = await projectsOf(store.db, guildId)
    .select([...HEAD, 'summary'])
    .select((project) =>
      project
        .selectFrom('project_members')
        .select('member')
        .whereRef('project_id', '=', 'projects.id')
        .where('user_id', '=', userId)
        .as('member'),
    )
    .orderBy('name_key')
    .execute();
  return rows.map((row) => {
    const all = row.summary ? summarySchema.parse(JSON.parse(row.summary)) : undefined;
    const summary = all && { ...all, claims: all.claims.filter(({ member }) => member === row.member) };
    return { ...headOf(row), summary };
  });
}

/** Gives nothing for another server's project. Loading counts as use, which is written at most once a day. */
export async function loadProject({ db }: Store, guildId: string, id: string): Promise<StoredProject | undefined> {
  const row = await projectsOf(db, guildId).selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) return undefined;
  // Read after the row: if they are newer than it, a save that rests on them fails on the revision.
  const people = await db
    .selectFrom('project_members')
    .select(['member as key', 'user_id as userId', 'name'])
    .where('project_id', '=', id)
    .execute();
  const now = Date.now();
  if (now - row.used_at > DAY_MS) await db.updateTable('projects').set({ used_at: now }).where('id', '=', id).execute();
  const members = new Map(people.map((member) => [member.key, member]));
  return { ...headOf(row), members, snapshot: () => readSnapshot(row.data, members) };
}

async function deleteProject(db: Database, id: string): Promise<void> {
  await db.deleteFrom('projects').where('id', '=', id).execute();
  await db.deleteFrom('project_members').where('project_id', '=', id).execute();
  await db.deleteFrom('project_events').where('project_id', '=', id).execute();
}

const expiredProjects = (db: Database, now: number) =>
  db
    .selectFrom('projects')
    .select('id')
    .where((row) =>
      row('closed_at', '<', now - CLOSED_KEPT_DAYS * DAY_MS).or('used_at', '<', now - UNUSED_KEPT_DAYS * DAY_MS),
    );

/** Deletes the projects whose time is up, one at a time since each may have a long ledger, and says how many. */
export async function sweepProjects(store: Store, now: number): Promise<number> {
  const expired = await expiredProjects(store.db, now).execute();
  for (const { id } of expired) {
    await store.transaction(async (db) => {
      if (await expiredProjects(db, now).where('id', '=', id).executeTakeFirst()) await deleteProject(db, id);
    });
  }
  return expired.length;
}

/** Refuses, and so takes the transaction back, if the server now has too many projects. */
async function checkRoom(db: Database, store: Store, guildId: string): Promise<void> {
  // Without the lock, transactions would not see each other's projects. SQLite has one writer at a time anyway.
  if (!store.isSqlite) await sql`select pg_advisory_xact_lock(hashtext(${guildId}))`.execute(db);
  requireRoom(await listProjectHeads(store, guildId), 0);
}

/** Refuses if so many more open projects would be too many. */
export function requireRoom(heads: readonly ProjectHead[], more: number): void {
  if (heads.filter(({ closedAt }) => closedAt === null).length + more > MAX_OPEN_PROJECTS) {
    throw refusal('project.error.tooManyOpen', { max: MAX_OPEN_PROJECTS });
  }
  if (heads.length + more > MAX_PROJECTS) throw refusal('project.error.tooMany', { max: MAX_PROJECTS });
}

/** A project as it is after a change. */
type Saved = Omit<StoredProject, 'snapshot'> & { readonly project: Project };

/** Whose the followed place is: the server's, or a member's who has not been forgotten. */
export function placeOwnerOf({ project, guildId, members }: Saved): string | undefined {
  const { place } = project.state;
  return place?.isServers ? guildId : members.get(place?.member ?? '')?.userId;
}

function columnsOf(saved: Saved, snapshot: Snapshot) {
  const { plan, claims, place } = snapshot;
  return {
    data: JSON.stringify(snapshot),
    summary: JSON.stringify({ ...progressOf(saved.project), game: plan.game, claims }),
    place_owner: placeOwnerOf(saved) ?? null,
    place_key: place ? nameKey(place.name) : null,
    used_at: Date.now(),
  };
}

/** Refuses if the server has a project of that name, or no room for another. */
export function createProject(store: Store, created: Saved, edit: LedgerEdit): Promise<void> {
  const { id, guildId, name, language, ownerId, revision, project } = created;
  const [snapshot, key] = [project.snapshot(), { guild_id: guildId, name_key: nameKey(name) }];
  const row = { ...key, id, name, language, started_by: ownerId, revision, ...columnsOf(created, snapshot) };
  return store.transaction(async (db, inTransaction) => {
    const expired = await expiredProjects(db, Date.now())
      .where((one) => one.and(key))
      .executeTakeFirst();
    if (expired) await deleteProject(db, expired.id);
    const { numInsertedOrUpdatedRows } = await db
      .insertInto('projects')
      .values(row)
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    if (!numInsertedOrUpdatedRows) throw refusal('project.error.nameTaken', { name });
    await checkRoom(db, inTransaction, guildId);
    await editLedger(db, created, edit, snapshot);
  });
}

/** Saves a project with the edit of its ledger. Saves nothing, and says so, if its revision has passed meanwhile. */
export function saveProject(store: Store, saved: Saved, edit: LedgerEdit): Promise<boolean> {
  const { id, revision, project } = saved;
  const snapshot = project.snapshot();
  const columns = { ...columnsOf(saved, snapshot), revision: revision + 1 };
  return store.transaction(async (db, inTransaction) => {
    const { numUpdatedRows } = await db
      .updateTable('projects')
      .set(columns)
      .where((row) => row.and({ id, revision }))
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) return false;
    await editLedger(db, saved, edit, snapshot);
    await markChanged(inTransaction, id);
    return true;
  });
}

/** A change that is under way is then worked out again. */
const nextRevision = { revision: sql<number>`revision + 1` };

export const setClosedAt = (store: Store, { id, guildId }: ProjectHead, closedAt: number | null): Promise<void> =>
  store.transaction(async (db, inTransaction) => {
    await db
      .updateTable('projects')
      .set({ ...nextRevision, closed_at: closedAt, used_at: Date.now() })
      .where('id', '=', id)
      .execute();
    if (closedAt === null) await checkRoom(db, inTransaction, guildId);
    await markChanged(inTransaction, id);
  });

/** Takes a member's id off their projects. What they brought stays, under a key that leads to nobody once their rows go. */
export async function anonymiseInProjects(db: Database, store: Store, userId: string): Promise<void> {
  const theirs = await db
    .updateTable('projects')
    .set(nextRevision)
    .where('id', 'in', db.selectFrom('project_members').select('project_id').where('user_id', '=', userId))
    .returning('id')
    .execute();
  for (const { id } of theirs) await markChanged(store, id);
  await db.updateTable('projects').set({ started_by: null }).where('started_by', '=', userId).execute();
  await db
    .updateTable('projects')
    .set({ place_owner: null, place_key: null })
    .where('place_owner', '=', userId)
    .execute();
}
