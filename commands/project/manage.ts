import { z } from 'zod';
import { type Answer, reply } from '../../src/bot/answer.js';
import { subcommand } from '../../src/bot/command.js';
import type { Context } from '../../src/bot/context.js';
import { form } from '../../src/bot/form.js';
import { formButton, onButton } from '../../src/bot/route.js';
import { linesOf } from '../../src/minecraft/project/lines.js';
import { setClosedAt } from '../../src/store/projects.js';
import { plainText } from '../../src/text/plain-text.js';
import { refusal } from '../../src/text/user-error.js';
import { noteButtonId, noteFormId, reopenId, type Screen } from '../../src/views/project/ids.js';
import { closedView, newsView } from '../../src/views/project/news.js';
import { findProject, nameOption, requireInCharge, requireOpen } from './access.js';
import { type OpenProject, openProject } from './open.js';
import { readLine } from './read-line.js';
import { memberOf, record } from './record.js';
import { postBoard, redraw } from './show.js';

/** So much still leaves the board room for its lines. */
const MAX_NOTE_LENGTH = 100;
const MAX_PINNED = 5;

const noteForm = form({
  id: noteFormId,
  title: 'project.note.title',
  fields: [
    { name: 'note', label: 'project.note.label', hint: 'project.note.hint', optional: true },
    { name: 'top', label: 'project.note.top', hint: 'project.note.topHint', multiline: true, optional: true },
  ],
  async submit([id, screen], { note, top }, context) {
    const recorded = await record(context, id, (open) => {
      requireInCharge(context, open);
      const names = top
        .split(/[\n;]|,(?![^(]*\))/)
        .map(plainText)
        .filter(Boolean);
      if (names.length > MAX_PINNED) throw refusal('project.error.tooManyPinned', { max: MAX_PINNED });
      const lines = linesOf(open.project);
      const pinned = [...new Set(names.map((name) => readLine(open, name, lines).item))];
      return { kind: 'noted', note: plainText(note).slice(0, MAX_NOTE_LENGTH), pinned };
    });
    const news = reply(newsView(recorded));
    return screen ? redraw(context, recorded.open, screen, news) : news;
  },
});

async function openNoteForm(context: Context, id: string, screen: Screen | ''): Promise<Answer> {
  const open = await openProject(context, id);
  requireOpen(open);
  requireInCharge(context, open);
  const { t, game, project } = open;
  const top = project.state.pinned.filter((item) => project.open(item) > 0).map((item) => game.names.nameOf(item));
  return noteForm.open(t, [id, screen], { note: project.state.note, top: top.join('\n') });
}

export const note = subcommand({
  name: 'note',
  description: 'project.note.description',
  options: z.object({ name: nameOption }),
  routes: [formButton(noteButtonId, ([id, screen], context) => openNoteForm(context, id, screen)), ...noteForm.routes],
  run: async ({ name }, context) => openNoteForm(context, await findProject(context, name), ''),
});

async function setClosed(context: Context, id: string, isClosed: boolean): Promise<OpenProject> {
  const open = await openProject(context, id);
  requireInCharge(context, open);
  if (isClosed) requireOpen(open);
  await setClosedAt(context.store, open, isClosed ? Date.now() : null);
  return openProject(context, id);
}

export const close = subcommand({
  name: 'close',
  description: 'project.close.description',
  options: z.object({ name: nameOption }),
  async run({ name }, context) {
    const closed = await setClosed(context, await findProject(context, name), true);
    return reply(closedView(closed, memberOf(context, closed.members, context.userId)));
  },
});

export const reopen = subcommand({
  name: 'reopen',
  description: 'project.reopen.description',
  options: z.object({ name: nameOption }),
  routes: [onButton(reopenId, async ([id], context) => redraw(context, await setClosed(context, id, false), 'board'))],
  run: async ({ name }, context) =>
    postBoard(context, await setClosed(context, await findProject(context, name, 'closed'), false)),
});
