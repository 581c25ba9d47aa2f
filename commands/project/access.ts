import { type GameOptions, reopenGame } from '../../src/book-loader/open-game.js';
import { type Context, requireGuild, translatorFor } from '../../src/bot/context.js';
import { type Suggest, textOption } from '../../src/bot/options.js';
import { createKeyedQueue } from '../../src/lib/keyed-queue.js';
import { DAY_MS } from '../../src/lib/units.js';
import {
  CLOSED_KEPT_DAYS,
  listProjectHeads,
  loadProject,
  type ProjectHead,
  type StoredProject,
  saveProject,
} from '../../src/store/projects.js';
import { defaultSettings } from '../../src/store/settings.js';
import type { Store } from '../../src/store/store.js';
import { nameKey } from '../../src/text/name-words.js';
import { refusal } from '../../src/text/user-error.js';
import type { ShownProject } from '../../src/views/project/parts.js';

export const MAX_NAME_LENGTH = 60;

const suggestNames: Suggest = async (typed, { store, guildId }) => {
  const heads = guildId ? await listProjectHeads(store, guildId) : [];
  return heads
    .filter(({ name }) => nameKey(name).includes(nameKey(typed)))
    .sort((a, b) => Number(a.closedAt !== null) - Number(b.closedAt !== null))
    .map(({ name }) => ({ name, value: name }));
};

export const nameOption = textOption('project.option.name', { suggest: suggestNames }).optional();

/** The id of the project with this name. Without a name: of the server's only open project, or its only closed one. */
export async function findProject(
  context: Context,
  name: string | undefined,
  among: 'open' | 'closed' = 'open',
): Promise<string> {
  const heads = await listProjectHeads(context.store, requireGuild(context));
  if (name !== undefined) {
    const named = heads.find((head) => nameKey(head.name) === nameKey(name));
    if (!named) throw refusal('project.error.unknown', { name });
    return named.id;
  }
  const candidates = heads.filter(({ closedAt }) => (closedAt === null) === (among === 'open'));
  const [only, another] = candidates;
  if (!only) throw refusal(among === 'open' ? 'project.error.none' : 'project.error.noneClosed');
  if (another) throw refusal('project.error.which', { names: candidates.map((head) => head.name).join(', ') });
  return only.id;
}

/** A project of the server where the request was made. No id or name reaches another server's. */
export async function requireProject(context: Context, id: string): Promise<StoredProject> {
  const stored = await loadProject(context.store, requireGuild(context), id);
  if (!stored) throw refusal('project.error.gone');
  return stored;
}

export function requireOpen(stored: StoredProject): StoredProject {
  if (stored.closedAt !== null) throw refusal('project.error.closed', { name: stored.name });
  return stored;
}

export const isInCharge = ({ userId, isManager }: Context, { ownerId }: ProjectHead): boolean =>
  isManager || userId === ownerId;

export function requireInCharge(context: Context, head: ProjectHead): void {
  if (!isInCharge(context, head)) throw refusal('project.error.notInCharge', { name: head.name });
}

/** The project as this member reads it. */
export async function forMember(context: Context, stored: StoredProject, options?: GameOptions): Promise<ShownProject> {
  const { id, name, project, closedAt } = stored;
  const game = await reopenGame(context, project.plan.game, options);
  const reopenUntil = closedAt === null ? undefined : closedAt + CLOSED_KEPT_DAYS * DAY_MS;
  return { t: context.t, game, id, name, project, reopenUntil };
}

/** The project as its board shows it: in the server's language or else its starter's, whoever clicked last. */
export function forEveryone(context: Context, stored: StoredProject): Promise<ShownProject> {
  const settings = { ...context.settings, user: defaultSettings.user };
  const locale = stored.language;
  return forMember({ ...context, settings, locale, t: translatorFor(settings, locale) }, stored);
}

interface Change<Result> extends Partial<Pick<StoredProject, 'project' | 'closedAt'>> {
  /** Writes to the ledger, in the same transaction. */
  readonly alongside?: (inTransaction: Store) => Promise<unknown>;
  readonly result: Result;
}

const inTurn = createKeyedQueue();

/**
 * Works a change out from the project as it is stored now, and saves it. In one process a project's changes take turns.
 * If another process saves first, the change is worked out again.
 */
export const changeProject = <Result>(
  context: Context,
  id: string,
  change: (before: StoredProject) => Promise<Change<Result>>,
): Promise<{ before: StoredProject; after: StoredProject; result: Result }> =>
  inTurn(id, async () => {
    for (;;) {
      const before = await requireProject(context, id);
      const { alongside, result, ...changes } = await change(before);
      const after = { ...before, ...changes };
      if (await saveProject(context.store, before, after, alongside)) return { before, after, result };
    }
  });
