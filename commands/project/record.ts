import { LRUCache } from 'lru-cache';
import type { Context } from '../../src/bot/context.js';
import { getOrCompute } from '../../src/lib/collections.js';
import { createKeyedQueue } from '../../src/lib/keyed-queue.js';
import { MAX_AMOUNT } from '../../src/minecraft/amount.js';
import type { Entry, ProjectEvent } from '../../src/minecraft/project/events.js';
import { standingOf } from '../../src/minecraft/project/progress.js';
import { countEntries } from '../../src/store/ledger.js';
import { saveProject } from '../../src/store/projects.js';
import type { Store } from '../../src/store/store.js';
import { refusal } from '../../src/text/user-error.js';
import type { ShownEntry } from '../../src/views/project/parts.js';
import { requireInCharge, requireOpen } from './access.js';
import { memberOf, type OpenProject, openProject } from './open.js';

const MAX_ENTRIES = 50_000;
const MAX_CLAIMS = 1000;
const MOST_KEPT = 4;

export type Recorded = ShownEntry & { readonly open: OpenProject };

const inTurn = createKeyedQueue();

/** Each project as this process last saved it, which spares a busy one's next change the drawing up of its tree. */
const lastSaved = new WeakMap<Store, LRUCache<string, Pick<OpenProject, 'revision' | 'project'>>>();

/** In one process a project's changes take turns. If another process saves first, `attempt` gives nothing and runs again. */
export const untilSaved = <Result extends { open: OpenProject }>(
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
      const open = await openProject(context, id, earlier);
      requireOpen(open);
      const result = await attempt(open);
      if (!result) continue;
      recent.set(id, { project: result.open.project, revision: open.revision + 1 });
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
    const { store } = context;
    const author = stored.viewer;
    const member = forUser === author.userId ? author : memberOf(context, stored, forUser);
    if (member !== author) requireInCharge(stored);
    if (requestKey && (await countEntries(store, stored, { requestKey })) > 0) {
      throw refusal('project.error.counted').withCode('repeated');
    }
    const members = [...new Set([author, member])];
    const open = { ...stored, members: new Map(stored.members).set(author.key, author).set(member.key, member) };
    const before = standingOf(open.project);
    const event = await decide(open, member.key);
    const entry = { ...event, number: open.revision + 1, member: member.key, author: author.key, at: Date.now() };
    open.project.apply(entry);
    checkLimits(open, entry);
    return (await saveProject(store, open, { added: entry, requestKey, members })) && { open, before, entry };
  });
