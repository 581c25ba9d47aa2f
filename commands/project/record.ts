import { LRUCache } from 'lru-cache';
import type { Context } from '../../src/bot/context.js';
import { getOrCompute } from '../../src/lib/collections.js';
import { createKeyedQueue } from '../../src/lib/keyed-queue.js';
import { MAX_AMOUNT } from '../../src/minecraft/amount.js';
import { type Entry, type ProjectEvent, undoableKinds } from '../../src/minecraft/project/events.js';
import { without } from '../../src/minecraft/project/holdings.js';
import { standingOf } from '../../src/minecraft/project/progress.js';
import { countEntries, lastEntry, type Member } from '../../src/store/ledger.js';
import { saveProject } from '../../src/store/projects.js';
import { newId, type Store } from '../../src/store/store.js';
import { refusal } from '../../src/text/user-error.js';
import type { ShownEntry } from '../../src/views/project/parts.js';
import { isInCharge, requireInCharge, requireOpen } from './access.js';
import { type OpenProject, openProject, replay } from './open.js';

const MAX_ENTRIES = 50_000;
const MAX_CLAIMS = 1000;
const MOST_KEPT = 4;

export type Recorded = ShownEntry & { readonly open: OpenProject };

/** A user as the project knows them, or would. */
export function memberOf({ names }: Context, members: OpenProject['members'], userId: string): Member {
  const known = [...members.values()].find((member) => member.userId === userId);
  return { key: known?.key ?? newId(), userId, name: names.get(userId) ?? known?.name ?? null };
}

const withMembers = (open: OpenProject, members: readonly Member[]): OpenProject => ({
  ...open,
  members: new Map([...open.members, ...members.map((member) => [member.key, member] as const)]),
});

const inTurn = createKeyedQueue();

/** Each project as this process last saved it, which spares a busy one's next change the drawing up of its tree. */
const lastSaved = new WeakMap<Store, LRUCache<string, OpenProject>>();

/** In one process a project's changes take turns. If another process saves first, `attempt` gives nothing and runs again. */
const untilSaved = <Result extends { open: OpenProject }>(
  context: Context,
  id: string,
  attempt: (open: OpenProject) => Promise<Result | false>,
): Promise<Result> =>
  inTurn(id, async () => {
    const recent = getOrCompute(lastSaved, context.store, () => new LRUCache({ max: MOST_KEPT }));
    for (;;) {
      const earlier = recent.get(id);
      // An attempt that fails may leave it changed.
      recent.delete(id);
      const open = await openProject(context, id, { readsLists: true }, earlier);
      requireOpen(open);
      const result = await attempt(open);
      if (!result) continue;
      recent.set(id, { ...result.open, revision: open.revision + 1 });
      return result;
    }
  });

function checkLimits({ project, game }: OpenProject, entry: Entry): void {
  if (project.state.entries > MAX_ENTRIES) throw refusal('project.error.tooManyEntries', { max: MAX_ENTRIES });
  if (entry.kind === 'claimed' && project.claims().length > MAX_CLAIMS) {
    throw refusal('project.error.tooManyClaims', { max: MAX_CLAIMS });
  }
  const over = 'rows' in entry && entry.rows?.find((row) => project.held.count(row) > MAX_AMOUNT);
  if (over) throw refusal('project.error.tooMuch', { item: game.names.nameOf(over.item), max: MAX_AMOUNT });
}

interface Recording {
  /** The user for whom a lead acts. */
  readonly forUser?: string | undefined;
  /** The form or command that asks for it. Each counts once, however often it arrives. */
  readonly requestKey?: string | undefined;
}

/** Adds the event that `decide` makes of the project as it is stored now. It is told whose event that will be. */
export const record = (
  context: Context,
  id: string,
  decide: (open: OpenProject, member: string) => ProjectEvent | Promise<ProjectEvent>,
  { forUser = context.userId, requestKey }: Recording = {},
): Promise<Recorded> =>
  untilSaved(context, id, async (stored) => {
    const { store, userId } = context;
    if (forUser !== userId) requireInCharge(context, stored);
    if (requestKey && (await countEntries(store, stored, { requestKey })) > 0) {
      throw refusal('project.error.counted').withCode('repeated');
    }
    const author = memberOf(context, stored.members, userId);
    const member = forUser === userId ? author : memberOf(context, stored.members, forUser);
    const members = [...new Set([author, member])];
    const open = withMembers(stored, members);
    const before = standingOf(open.project);
    const event = await decide(open, member.key);
    const entry = { ...event, number: open.revision + 1, member: member.key, author: author.key, at: Date.now() };
    open.project.apply(entry);
    checkLimits(open, entry);
    return (await saveProject(store, open, { added: entry, requestKey, members })) && { open, before, entry };
  });

/** Members take back what they brought or made, and a lead anything. */
export function mayUndo(context: Context, open: OpenProject, entry: Entry): boolean {
  const isTheirs = [entry.member, entry.author].some((key) => key && open.members.get(key)?.userId === context.userId);
  return isInCharge(context, open) || (isTheirs && (entry.kind === 'delivered' || entry.kind === 'made'));
}

/** A build's changes are undone in the reverse of their order, since each holds all of it. */
export const isUndoable = ({ project }: OpenProject, { kind, number }: Entry): boolean =>
  kind === 'changed' ? number > 0 && number === project.state.changedIn : undoableKinds.some((one) => one === kind);

/** Takes back the entry of this number, or else the member's own last one. All is then as if it had never been. */
export const takeBack = (context: Context, id: string, number?: number): Promise<Omit<Recorded, 'before'>> =>
  untilSaved(context, id, async (stored) => {
    const { store } = context;
    const undoer = memberOf(context, stored.members, context.userId);
    const wanted = number === undefined ? { member: undoer.key } : { number };
    const entry = await lastEntry(store, stored, { ...wanted, kinds: undoableKinds, after: 0 });
    if (!entry) throw refusal(number === undefined ? 'project.error.nothingToUndo' : 'project.error.undone');
    if (!mayUndo(context, stored, entry)) throw refusal('project.error.notYours');
    if (!isUndoable(stored, entry)) throw refusal('project.error.changedSince');

    const project = await replay(store, stored, stored.game, entry.number, ({ held }, later) => {
      const lacking =
        later.kind === 'made' && without(later.used, later.rows).find((row) => held.count(row) < row.count);
      if (lacking) {
        throw refusal('project.error.usedSince', {
          item: stored.game.names.nameOf(lacking.item),
          number: later.number,
        });
      }
    });
    const regained: Entry | undefined =
      entry.kind === 'delivered' && entry.workedOff?.length
        ? { ...entry, kind: 'claimed', rows: entry.workedOff, number: stored.revision + 1 }
        : undefined;
    if (regained) project.apply(regained);
    const open = { ...withMembers(stored, [undoer]), project };
    const isSaved = await saveProject(store, open, { removed: entry.number, added: regained, members: [undoer] });
    return isSaved && { open, entry };
  });
