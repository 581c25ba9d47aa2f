import { sql } from 'kysely';
import { DAY_MS } from '../lib/units.js';
import { progressOf, type Summary, summarySchema } from '../minecraft/project/progress.js';
import type { Project } from '../minecraft/project/project.js';
import type { Snapshot } from '../minecraft/project/snapshot.js';
import { nameKey } from '../text/name-words.js';
import { refusal } from '../text/user-error.js';
import { editLedger, HEAD, type Ledger, type LedgerEdit, type ProjectHead } from './ledger.js';
import { markChanged } from './live-messages.js';
import { matching } from './schema.js';
import type { Store } from './store.js';
import { ignoreOutage } from './unavailable.js';

export const MAX_OPEN_PROJECTS = 100;
/** Open and closed together. */
const MAX_PROJECTS = 300;

/** docs/privacy.md promises these. An open project is kept from its last use, as long as a plan and its book are. */
export const CLOSED_KEPT_DAYS = 30;
const UNUSED_KEPT_DAYS = 180;

/** A server's projects by name, without those that were closed too long ago and only wait for the sweep. */
const projectsOf = ({ db }: Store, guildId: string) =>
  db
    .selectFrom('projects')
    .select(HEAD)
    .where('guild_id', '=', guildId)
    .where((row) => row('closed_at', 'is', null).or('closed_at', '>=', Date.now() - CLOSED_KEPT_DAYS * DAY_MS))
    .orderBy('name_key');

export const listProjectHeads = (store: Store, guildId: string): Promise<ProjectHead[]> =>
  projectsOf(store, guildId).execute();

/** The projects whose summary is behind: one of format 2 has none, and an open one takes in a scan only when it is used. */
export const listUnopened = (store: Store, guildId: string): Promise<ProjectHead[]> =>
  projectsOf(store, guildId)
    .where((row) =>
      row.or([
        row('summary', 'is', null),
        row.exists(
          row
            .selectFrom('places')
            .select('revision')
            .where('projects.closed_at', 'is', null)
            .whereRef('owner_id', '=', 'projects.place_owner')
            .whereRef('places.name_key', '=', 'projects.place_key')
            .whereRef('counted_at', '>=', 'projects.used_at'),
        ),
      ]),
    )
    .execute();

/** A server's projects, each with its summary, in which only this user's claims are. */
export async function listProjects(
  store: Store,
  guildId: string,
  userId: string,
): Promise<(ProjectHead & { summary: Summary | undefined })[]> {
  const rows = await projectsOf(store, guildId).select('summary').execute();
  const own = await store.db.selectFrom('project_members').select('member').where('user_id', '=', userId).execute();
  const keys = new Set(own.map(({ member }) => member));
  return rows.map((row) => {
    const all = row.summary ? summarySchema.parse(JSON.parse(row.summary)) : undefined;
    return { ...row, summary: all && { ...all, claims: all.claims.filter(({ member }) => keys.has(member)) } };
  });
}

/** Refuses another server's project. Loading counts as use, which is written at most once a day. */
export async function loadProject(store: Store, guildId: string, id: string): Promise<Ledger & { data: string }> {
  const { db } = store;
  const row = await projectsOf(store, guildId).select(['data', 'used_at']).where('id', '=', id).executeTakeFirst();
  if (!row) throw refusal('project.error.gone');
  // Read after the row: if they are newer than it, a save that rests on them fails on the revision.
  const people = await db
    .selectFrom('project_members')
    .select(['member as key', 'user_id as userId', 'name'])
    .where('project_id', '=', id)
    .execute();
  const now = Date.now();
  if (now - row.used_at > DAY_MS) {
    await db.updateTable('projects').set({ used_at: now }).where('id', '=', id).execute().catch(ignoreOutage);
  }
  return { ...row, members: new Map(people.map((member) => [member.key, member])) };
}

/** Deletes the project that has these values, if one has. */
const deleteProject = (store: Store, key: { guild_id: string; name_key: string; used_at?: number }): Promise<void> =>
  store.transaction(async ({ db }) => {
    const row = await db.deleteFrom('projects').where(matching(key)).returning('id').executeTakeFirst();
    if (!row) return;
    await db.deleteFrom('project_members').where('project_id', '=', row.id).execute();
    await db.deleteFrom('project_events').where('project_id', '=', row.id).execute();
  });

/** Deletes the projects whose time is up, one at a time since each may have a long ledger, and says how many. */
export async function sweepProjects(store: Store, now: number): Promise<number> {
  const [closed, used] = [now - CLOSED_KEPT_DAYS * DAY_MS, now - UNUSED_KEPT_DAYS * DAY_MS];
  const expired = await store.db
    .selectFrom('projects')
    .select(['guild_id', 'name_key', 'used_at'])
    .where((row) => row('closed_at', '<', closed).or('used_at', '<', used))
    .execute();
  // One that is used meanwhile has another `used_at`, and stays.
  for (const key of expired) await deleteProject(store, key);
  return expired.length;
}

function requireRoomToOpen(others: readonly ProjectHead[]): void {
  const open = others.filter(({ closed_at }) => closed_at === null);
  if (open.length >= MAX_OPEN_PROJECTS) throw refusal('project.error.tooManyOpen', { max: MAX_OPEN_PROJECTS });
}

/** Refuses if the server has no room for another project, or has one of this name. */
export async function requireRoom(store: Store, guildId: string, name: string): Promise<void> {
  const heads = await listProjectHeads(store, guildId);
  requireRoomToOpen(heads);
  if (heads.length >= MAX_PROJECTS) throw refusal('project.error.tooMany', { max: MAX_PROJECTS });
  if (heads.some((head) => nameKey(head.name) === nameKey(name))) throw refusal('project.error.nameTaken', { name });
}

/** A project as it is after a change. */
type Saved = Ledger & { readonly project: Project };

/** Whose the followed place is: the server's, or a member's who has not been forgotten. */
export function placeOwnerOf({ project, guild_id, members }: Saved): string | undefined {
  const { place } = project.state;
  return place?.isServers ? guild_id : members.get(place?.member ?? '')?.userId;
}

function columnsOf(saved: Saved, snapshot: Snapshot) {
  const { plan, place } = snapshot;
  return {
    data: JSON.stringify(snapshot),
    summary: JSON.stringify({ ...progressOf(saved.project), game: plan.game, claims: saved.project.claims() }),
    place_owner: placeOwnerOf(saved) ?? null,
    place_key: place ? nameKey(place.name) : null,
    used_at: Date.now(),
  };
}

export function createProject(store: Store, created: Saved, edit: LedgerEdit): Promise<void> {
  const { id, guild_id, name, language, started_by, revision, project } = created;
  const [snapshot, key] = [project.snapshot(), { guild_id, name_key: nameKey(name) }];
  const row = { ...key, id, name, language, started_by, revision, ...columnsOf(created, snapshot) };
  return store.transaction(async (inner) => {
    await requireRoom(inner, guild_id, name);
    // One that only waits for the sweep may still have the name.
    await deleteProject(inner, key);
    await inner.db.insertInto('projects').values(row).execute();
    await editLedger(inner, created, edit, snapshot);
  }, `projects ${guild_id}`);
}

/** Saves a project with the edit of its ledger. Saves nothing, and says so, if its revision has passed meanwhile. */
export function saveProject(store: Store, saved: Saved, edit: LedgerEdit): Promise<boolean> {
  const { id, revision, project } = saved;
  const snapshot = project.snapshot();
  const columns = { ...columnsOf(saved, snapshot), revision: revision + 1 };
  return store.transaction(async (inner) => {
    const updating = inner.db.updateTable('projects').set(columns).where(matching({ id, revision }));
    if ((await updating.executeTakeFirstOrThrow()).numUpdatedRows === 0n) return false;
    await editLedger(inner, saved, edit, snapshot);
    await markChanged(inner, id);
    return true;
  });
}

/** A change that is under way is then worked out again. */
const nextRevision = { revision: sql<number>`revision + 1` };

export const setClosedAt = (store: Store, { id, guild_id }: ProjectHead, closed_at: number | null): Promise<void> =>
  store.transaction(async (inner) => {
    if (closed_at === null) requireRoomToOpen(await projectsOf(inner, guild_id).where('id', '!=', id).execute());
    const columns = { ...nextRevision, closed_at, used_at: Date.now() };
    await inner.db.updateTable('projects').set(columns).where('id', '=', id).execute();
    await markChanged(inner, id);
  }, `projects ${guild_id}`);

/** Takes a member's id off their projects. What they brought stays, under a key that leads to nobody once their rows go. */
export async function anonymiseInProjects(store: Store, userId: string): Promise<void> {
  const projects = store.db.updateTable('projects');
  const theirs = store.db.selectFrom('project_members').select('project_id').where('user_id', '=', userId);
  const changed = await projects.set(nextRevision).where('id', 'in', theirs).returning('id').execute();
  for (const { id } of changed) await markChanged(store, id);
  await projects.set({ started_by: null }).where('started_by', '=', userId).execute();
  await projects.set({ place_owner: null, place_key: null }).where('place_owner', '=', userId).execute();
}
