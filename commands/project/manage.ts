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
import { ids, type Screen } from '../../src/views/project/ids.js';
import { closedView, newsView } from '../../src/views/project/news.js';
import { findProject, nameOption, requireInCharge, requireOpen } from './access.js';
import { type OpenProject, openAsLead, openProject } from './open.js';
import { readLine } from './read-line.js';
import { record } from './record.js';
import { announce, postBoard, redraw } from './show.js';

/** So much still leaves the board room for its lines. */
const MAX_NOTE_LENGTH = 100;
const MAX_PINNED = 5;

const noteForm = form({
  id: ids.noteForm,
  title: 'project.note.title',
  fields: [
    { name: 'note', label: 'project.note.label', hint: 'project.note.hint', optional: true },
    { name: 'top', label: 'project.note.top', hint: 'project.note.topHint', multiline: true, optional: true },
  ],
  async submit([id, screen], { note, top }, context) {
    const recorded = await record(context, id, (open) => {
      requireInCharge(open);
      const names = top
        .split(/[\n;]|,(?![^(]*\))/)
        .map(plainText)
        .filter(Boolean);
      if (names.length > MAX_PINNED) throw refusal('project.error.tooManyPinned', { max: MAX_PINNED });
      const lines = linesOf(open.project);
      const pinned = [...new Set(names.map((name) => readLine(open, name, lines).item))];
      return { kind: 'noted', note: plainText(note).slice(0, MAX_NOTE_LENGTH), pinned };
    });
    return announce(recorded.open, screen, newsView(recorded));
  },
});

async function openNoteForm(context: Context, id: string, screen: Screen | ''): Promise<Answer> {
  const { t, game, project } = await openAsLead(context, id);
  const top = project.state.pinned.filter((item) => project.open(item) > 0).map((item) => game.names.nameOf(item));
  return noteForm.open(t, [id, screen], { note: project.state.note, top: top.join('\n') });
}

export const note = subcommand({
  name: 'note',
  description: 'project.note.description',
  options: z.object({ name: nameOption }),
  routes: [
    formButton(ids.noteButton, ([id, screen], context) => openNoteForm(context, id, screen)),
    ...noteForm.routes,
  ],
  run: async ({ name }, context) => openNoteForm(context, await findProject(context, name), ''),
});

async function setClosed(context: Context, id: string, isClosed: boolean): Promise<OpenProject> {
  const open = await openProject(context, id);
  requireInCharge(open);
  if (isClosed) requireOpen(open);
  await setClosedAt(context.store, open, isClosed ? Date.now() : null);
  return openProject(context, id);
}

export const close = subcommand({
  name: 'close',
  description: 'project.close.description',
  options: z.object({ name: nameOption }),
  run: async ({ name }, context) => reply(closedView(await setClosed(context, await findProject(context, name), true))),
});

export const reopen = subcommand({
  name: 'reopen',
  description: 'project.reopen.description',
  options: z.object({ name: nameOption }),
  routes: [onButton(ids.reopen, async ([id], context) => redraw(await setClosed(context, id, false), 'board'))],
  run: async ({ name }, context) =>
    postBoard(await setClosed(context, await findProject(context, name, 'closed'), false)),
});
