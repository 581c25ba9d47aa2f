import { setImmediate as nextTurn } from 'node:timers/promises';
import { type GameOptions, reopenGame } from '../../src/book-loader/open-game.js';
import { type Context, requireGuild, translatorFor } from '../../src/bot/context.js';
import { DAY_MS } from '../../src/lib/units.js';
import type { Game } from '../../src/minecraft/game.js';
import type { Entry } from '../../src/minecraft/project/events.js';
import { ENTRIES_IN_TURN } from '../../src/minecraft/project/progress.js';
import { Project } from '../../src/minecraft/project/project.js';
import { stockIn } from '../../src/minecraft/storage/place.js';
import { lastEntry, listEntries, snapshotBefore } from '../../src/store/ledger.js';
import { loadPlace } from '../../src/store/places.js';
import {
  CLOSED_KEPT_DAYS,
  loadProject,
  placeOwnerOf,
  type StoredProject,
  saveProject,
} from '../../src/store/projects.js';
import { defaultSettings } from '../../src/store/settings.js';
import type { Store } from '../../src/store/store.js';
import { refusal } from '../../src/text/user-error.js';
import type { ShownProject } from '../../src/views/project/parts.js';

/** A project as it stands, for the member who asked. */
export type OpenProject = Omit<StoredProject, 'snapshot'> & ShownProject;

type Ledger = Omit<StoredProject, 'snapshot'>;

async function firstPlanOf(store: Store, ledger: Ledger) {
  const first = await lastEntry(store, ledger, { number: 0 });
  if (first?.kind !== 'changed') throw refusal('project.error.gone');
  return first.plan;
}

/** Works a project out from its events, as if the `skipped` one had never been. `check` sees each later one first. */
export async function replay(
  store: Store,
  ledger: Ledger,
  { book }: Game,
  skipped = -1,
  check?: (project: Project, next: Entry) => void,
): Promise<Project> {
  const start = await snapshotBefore(store, ledger, skipped);
  const project = start ? new Project(book, start.snapshot) : Project.blank(book, await firstPlanOf(store, ledger));
  const entries = await listEntries(store, ledger, { after: start?.number ?? -1 });
  for (const [at, entry] of entries.entries()) {
    if (at % ENTRIES_IN_TURN === 0) await nextTurn();
    if (entry.number > skipped) check?.(project, entry);
    if (entry.number !== skipped) project.apply(entry);
  }
  return project;
}

/** The scan of the followed place that the ledger lacks, if there is one. */
async function newScan(store: Store, open: OpenProject): Promise<Entry | undefined> {
  const [followed, ownerId] = [open.project.state.place, placeOwnerOf(open)];
  if (!followed || !ownerId || open.closedAt !== null) return undefined;
  const place = await loadPlace(store, { ownerId, name: followed.name });
  if (!place || place.revision === followed.revision) return undefined;
  return {
    kind: 'scanned',
    rows: stockIn(open.game.names, [place]),
    place: { name: followed.name, isServers: followed.isServers, revision: place.revision },
    number: open.revision + 1,
    member: null,
    author: null,
    at: place.countedAt,
  };
}

/**
 * A project of the server where the request was made: no id reaches another server's. It first takes in a newer scan of
 * the place that it follows, so whatever is logged next comes after that scan. `earlier` is used if nothing has been
 * saved since.
 */
export async function openProject(
  context: Context,
  id: string,
  options?: GameOptions,
  earlier?: Pick<OpenProject, 'revision' | 'project'>,
): Promise<OpenProject> {
  const { store, t } = context;
  const stored = await loadProject(store, requireGuild(context), id);
  if (!stored) throw refusal('project.error.gone');
  const { snapshot: readSnapshot, ...ledger } = stored;
  const known = earlier?.revision === stored.revision ? earlier.project : undefined;
  const snapshot = known ? undefined : readSnapshot();
  const plan = (known?.state ?? snapshot)?.plan;
  const game = await reopenGame(context, (plan ?? (await firstPlanOf(store, ledger))).game, options);
  const project = known ?? (snapshot ? new Project(game.book, snapshot) : await replay(store, ledger, game));
  const reopenUntil = ledger.closedAt === null ? undefined : ledger.closedAt + CLOSED_KEPT_DAYS * DAY_MS;
  const open = { ...ledger, t, game, project, reopenUntil };

  const scan = await newScan(store, open);
  if (plan && !scan) return open;
  // A scan replaces all of the stock, so of several in a row only the last is kept.
  const removed = scan && project.state.lastScan;
  if (scan) project.apply(scan);
  const isSaved = await saveProject(store, open, { removed, added: scan });
  return isSaved ? { ...open, revision: open.revision + 1 } : openProject(context, id, options);
}

/** The project as its public board shows it: in the server's language or else its starter's, whoever clicked last. */
export async function forEveryone(context: Context, open: OpenProject): Promise<OpenProject> {
  const settings = { ...context.settings, user: defaultSettings.user };
  const locale = open.language;
  const game = await reopenGame({ ...context, settings, locale }, open.game.ref);
  return { ...open, game, t: translatorFor(settings, locale) };
}
