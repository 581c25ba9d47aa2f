import { z } from 'zod';
import { reopenGame } from '../../src/book-loader/open-game.js';
import { type Answer, type Reply, reply, replyPrivately, sharedUpdate, update } from '../../src/bot/answer.js';
import { subcommand } from '../../src/bot/command.js';
import { type Context, translatorFor } from '../../src/bot/context.js';
import { privateOption } from '../../src/bot/options.js';
import { onButton } from '../../src/bot/route.js';
import type { Entry } from '../../src/minecraft/project/events.js';
import { sharesOf } from '../../src/minecraft/project/shares.js';
import { countEntries, listEntries } from '../../src/store/ledger.js';
import { defaultSettings } from '../../src/store/settings.js';
import { UserError } from '../../src/text/user-error.js';
import type { Card, File } from '../../src/views/card.js';
import { refusalView } from '../../src/views/notice.js';
import { boardView, type Drawing, fullListView } from '../../src/views/project/board.js';
import { projectFile } from '../../src/views/project/export.js';
import { type Format, ids, type Screen } from '../../src/views/project/ids.js';
import { ENTRIES_IN_PAGE, ledgerView } from '../../src/views/project/ledger.js';
import { memberView } from '../../src/views/project/member.js';
import { planOptions } from '../plan/new-plan.js';
import { reopenFor } from '../plan/present.js';
import { findProject, isUndoable, mayUndo, nameOption, requireOpen } from './access.js';
import { followedPlace, type OpenProject, openProject } from './open.js';

const historyOf = (open: OpenProject): Promise<Entry[]> =>
  listEntries(open.context.store, open, { kinds: ['delivered', 'made', 'counted', 'changed'] });

async function exportOf(open: OpenProject, format: Format): Promise<File> {
  const entries = await historyOf(open);
  // Shares take a replay of the whole ledger, and the CSV has none.
  const shares = format === 'json' ? await sharesOf(open.project, entries) : [];
  return projectFile(open, reopenFor(open.context, open.game, open.project.plan()), { entries, shares }, format);
}

const board = async (open: OpenProject, screen: 'board' | 'private', drawing: Drawing): Promise<Card> =>
  boardView(open, screen, { countedAt: (await followedPlace(open))?.countedAt, ...drawing });

/** It is in the server's language or else its starter's, whoever clicked last. */
async function publicBoard(open: OpenProject, format?: Format, now = Date.now()): Promise<Card> {
  const { context, language: locale } = open;
  const settings = { ...context.settings, user: defaultSettings.user };
  const game = await reopenGame({ ...context, settings, locale }, open.game.ref);
  const shown = { ...open, game, t: translatorFor(settings, locale) };
  return board(shown, 'board', { now, file: format && (await exportOf(shown, format)) });
}

/** A new board. A public one is the one that is kept up to date from now on. */
export async function postBoard(open: OpenProject, isPrivate = false, format?: Format): Promise<Reply> {
  if (!isPrivate && !open.context.isForcedPrivate) {
    const live = { subject: open.id, refreshId: ids.refresh.make(open.id, format ?? '') };
    return { ...reply(await publicBoard(open, format)), live };
  }
  const file = format && (await exportOf(open, format));
  return replyPrivately(await board(open, 'private', { now: Date.now(), file, isForcedPrivate: !isPrivate }));
}

async function ledgerScreen(open: OpenProject, wanted: number): Promise<Card> {
  const { store } = open.context;
  const pageCount = Math.ceil((await countEntries(store, open, {})) / ENTRIES_IN_PAGE);
  const page = Math.max(0, Math.min(wanted, pageCount - 1));
  const entries = await listEntries(store, open, {}, { offset: page * ENTRIES_IN_PAGE, limit: ENTRIES_IN_PAGE });
  const shares = page === 0 ? await sharesOf(open.project, await historyOf(open)) : [];
  const undoable = entries.filter((entry) => isUndoable(open, entry) && mayUndo(open, entry));
  return ledgerView(open, { page, pageCount, entries, shares, undoable });
}

async function privateScreen(open: OpenProject, screen: Screen, page = 0): Promise<Card> {
  if (screen === 'ledger') return ledgerScreen(open, page);
  if (screen === 'list') return fullListView(open, page);
  return screen === 'mine' ? memberView(open) : board(open, 'private', { now: Date.now() });
}

/** Draws the clicked message again as the project is now, since it may not be the board that is kept up to date. */
export async function redraw(open: OpenProject, screen: Screen, followUp?: Reply, page = 0): Promise<Answer> {
  if (screen !== 'board') return update(await privateScreen(open, screen, page), followUp);
  const now = Date.now();
  const reload = async (): Promise<Card> => publicBoard(await openProject(open.context, open.id), undefined, now);
  return sharedUpdate(await publicBoard(open, undefined, now), reload, followUp);
}

/** Tells the channel, and redraws the screen that was clicked, if one was. */
export const announce = (open: OpenProject, screen: Screen | '', news: Card): Answer | Promise<Answer> =>
  screen ? redraw(open, screen, reply(news)) : reply(news);

/** Opens a form from a screen. If the screen was out of date and the form is refused, the screen is drawn again too. */
export async function openForm(
  context: Context,
  id: string,
  screen: Screen,
  formOf: (open: OpenProject) => Answer,
): Promise<Answer> {
  const open = await openProject(context, id);
  try {
    requireOpen(open);
    return formOf(open);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return redraw(open, screen, replyPrivately(refusalView(context.t, ...error.reasons)));
  }
}

const routes = [
  onButton(ids.show, async ([id, from, to], context) => {
    const open = await openProject(context, id);
    if (from !== 'board' || to === 'board') return redraw(open, to);
    return redraw(open, 'board', replyPrivately(await privateScreen(open, to)));
  }),
  onButton(ids.turn, async ([id, screen, page], context) =>
    redraw(await openProject(context, id), screen, undefined, page),
  ),
  onButton(ids.refresh, async ([id, format], context) =>
    update(await publicBoard(await openProject(context, id), format || undefined)),
  ),
];

export const show = subcommand({
  name: 'show',
  description: 'project.show.description',
  options: z.object({ name: nameOption, export: planOptions.export, private: privateOption }),
  routes,

  async run({ name, export: format, private: isPrivate }, context) {
    const open = await openProject(context, await findProject(context, name));
    const post = (): Promise<Reply> => postBoard(open, isPrivate, format);
    return format ? context.rateLimited(post) : post();
  },
});
