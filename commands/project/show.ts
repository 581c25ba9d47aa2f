import { z } from 'zod';
import { type Answer, type Reply, reply, replyPrivately, sharedUpdate, update } from '../../src/bot/answer.js';
import { subcommand } from '../../src/bot/command.js';
import type { Context } from '../../src/bot/context.js';
import { privateOption } from '../../src/bot/options.js';
import { onButton } from '../../src/bot/route.js';
import { sharesOf } from '../../src/minecraft/project/progress.js';
import { countEntries, listEntries } from '../../src/store/ledger.js';
import { UserError } from '../../src/text/user-error.js';
import type { Card, File } from '../../src/views/card.js';
import { refusalView } from '../../src/views/notice.js';
import { boardView, fullListView } from '../../src/views/project/board.js';
import { projectFile } from '../../src/views/project/export.js';
import { type Format, refreshId, type Screen, showId, turnId } from '../../src/views/project/ids.js';
import { ENTRIES_IN_PAGE, ledgerView } from '../../src/views/project/ledger.js';
import { memberView } from '../../src/views/project/member.js';
import { planOptions } from '../plan/new-plan.js';
import { reopenFor } from '../plan/present.js';
import { findProject, isInCharge, nameOption, requireOpen } from './access.js';
import { forEveryone, type OpenProject, openProject } from './open.js';
import { isUndoable, mayUndo, memberOf } from './record.js';

const stockEntries = ({ store }: Context, open: OpenProject) =>
  listEntries(store, open, { kinds: ['delivered', 'made', 'counted'] });

async function exportOf(context: Context, open: OpenProject, format: Format): Promise<File> {
  const entries = await stockEntries(context, open);
  const shares = await sharesOf(open.project, entries);
  return projectFile(open, reopenFor(context, open.game, open.project.plan()), { entries, shares }, format);
}

async function publicBoard(context: Context, open: OpenProject, format?: Format, now = Date.now()): Promise<Card> {
  const shown = await forEveryone(context, open);
  return boardView(shown, 'board', { now, file: format && (await exportOf(context, shown, format)) });
}

/** A new board. A public one is the one that is kept up to date from now on. */
export async function postBoard(
  context: Context,
  open: OpenProject,
  isPrivate = false,
  format?: Format,
): Promise<Reply> {
  if (!isPrivate && !context.isForcedPrivate) {
    const live = { subject: open.id, refreshId: refreshId.make(open.id, format ?? '') };
    return { ...reply(await publicBoard(context, open, format)), live };
  }
  const file = format && (await exportOf(context, open, format));
  return replyPrivately(boardView(open, 'private', { now: Date.now(), file, isForcedPrivate: !isPrivate }));
}

async function ledgerScreen(context: Context, open: OpenProject, wanted: number): Promise<Card> {
  const { store } = context;
  const pageCount = Math.ceil((await countEntries(store, open, {})) / ENTRIES_IN_PAGE);
  const page = Math.max(0, Math.min(wanted, pageCount - 1));
  const entries = await listEntries(store, open, {}, { offset: page * ENTRIES_IN_PAGE, limit: ENTRIES_IN_PAGE });
  return ledgerView(open, {
    page,
    pageCount,
    entries,
    shares: page === 0 ? await sharesOf(open.project, await stockEntries(context, open)) : [],
    undoable: entries.filter((entry) => isUndoable(open, entry) && mayUndo(context, open, entry)),
  });
}

async function privateScreen(context: Context, open: OpenProject, screen: Screen, page = 0): Promise<Card> {
  if (screen === 'ledger') return ledgerScreen(context, open, page);
  if (screen === 'list') return fullListView(open, page, isInCharge(context, open));
  if (screen === 'mine') return memberView(open, memberOf(context, open.members, context.userId).key);
  return boardView(open, 'private', { now: Date.now() });
}

/** Draws the clicked message again as the project is now, since it may not be the board that is kept up to date. */
export async function redraw(context: Context, open: OpenProject, screen: Screen, followUp?: Reply): Promise<Answer> {
  if (screen !== 'board') return update(await privateScreen(context, open, screen), followUp);
  const now = Date.now();
  const reload = async (): Promise<Card> => publicBoard(context, await openProject(context, open.id), undefined, now);
  return sharedUpdate(await publicBoard(context, open, undefined, now), reload, followUp);
}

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
    return redraw(context, open, screen, replyPrivately(refusalView(context.t, ...error.reasons)));
  }
}

const changeScreen = onButton(showId, async ([id, from, to], context) => {
  const open = await openProject(context, id);
  if (from !== 'board' || to === 'board') return redraw(context, open, to);
  return redraw(context, open, 'board', replyPrivately(await privateScreen(context, open, to)));
});

const turn = onButton(turnId, async ([id, screen, page], context) => {
  const open = await openProject(context, id);
  return screen === 'board' ? redraw(context, open, screen) : update(await privateScreen(context, open, screen, page));
});

const refresh = onButton(refreshId, async ([id, format], context) =>
  update(await publicBoard(context, await openProject(context, id), format || undefined)),
);

export const show = subcommand({
  name: 'show',
  description: 'project.show.description',
  options: z.object({ name: nameOption, export: planOptions.export, private: privateOption }),
  routes: [changeScreen, turn, refresh],

  async run({ name, export: format, private: isPrivate }, context) {
    const open = await openProject(context, await findProject(context, name));
    const post = (): Promise<Reply> => postBoard(context, open, isPrivate, format);
    return format ? context.rateLimited(context.userId, post) : post();
  },
});
