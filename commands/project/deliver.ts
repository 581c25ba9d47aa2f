import { z } from 'zod';
import { type Answer, reply, update } from '../../src/bot/answer.js';
import { subcommand } from '../../src/bot/command.js';
import type { Context } from '../../src/bot/context.js';
import { form } from '../../src/bot/form.js';
import { fileOption, textOption } from '../../src/bot/options.js';
import { formButton, formMenu, onButton, onInput } from '../../src/bot/route.js';
import { type MaterialList, skipMessage } from '../../src/minecraft/input/material-list.js';
import { deliver as countDelivery, undo as takeBack } from '../../src/minecraft/project/changes.js';
import { claimedOf } from '../../src/minecraft/project/claims.js';
import { contentId } from '../../src/store/books.js';
import { addEntry, findEntry, removeEntry } from '../../src/store/ledger.js';
import { newId } from '../../src/store/store.js';
import { message } from '../../src/text/message.js';
import { refusal, UserError } from '../../src/text/user-error.js';
import { limits } from '../../src/views/limits.js';
import { digest } from '../../src/views/plan/ids.js';
import {
  deliverButtonId,
  deliverFormId,
  deliverLineFormId,
  deliverMenuId,
  type Screen,
  undoButtonId,
  undoMenuId,
} from '../../src/views/project/ids.js';
import { deliveredView, undoneView } from '../../src/views/project/news.js';
import type { ShownProject } from '../../src/views/project/parts.js';
import { readList } from '../plan/read-list.js';
import {
  changeProject,
  findProject,
  forMember,
  isInCharge,
  nameOption,
  requireOpen,
  requireProject,
} from './access.js';
import { readCount, requireLine } from './claim.js';
import { openForm, redraw } from './show.js';

interface Bringing {
  readonly id: string;
  /** The screen that was clicked, if any. */
  readonly screen: Screen | '';
  /** The form or command that brings it. Each counts once, however often it arrives. */
  readonly key: string;
  read(shown: ShownProject): MaterialList | Promise<MaterialList>;
}

/** Counts a delivery, and tells the channel. */
async function bring(context: Context, { id, screen, key, read }: Bringing): Promise<Answer> {
  const { store, userId } = context;
  const shown = await forMember(context, requireOpen(await requireProject(context, id)), { readsLists: true });
  const list = await read(shown);
  if (list.rows.length === 0) throw refusal('project.error.nothingBrought');

  const { after, result: news } = await changeProject(context, id, async (before) => {
    if (await findEntry(store, id, { request_key: key })) throw refusal('project.error.counted').withCode('repeated');
    const { project, delivery, unusable } = await countDelivery(
      shown.game,
      requireOpen(before).project,
      userId,
      list.rows,
    );
    if (delivery.rows.length === 0) {
      const { names } = shown.game;
      throw new UserError([
        message('project.error.nothingCounted', { name: before.name }),
        ...unusable.map(({ item }) => message('project.error.noUse', { item: names.nameOf(item) })),
        ...list.skipped.map((row) => skipMessage(row, names)),
      ]);
    }
    const entry = { ...delivery, number: project.lastEntry, user: userId, madeAt: Date.now() };
    return {
      project,
      alongside: (inTransaction) => addEntry(inTransaction, before, entry, key),
      result: deliveredView({ ...shown, project }, before.project, { entry, unusable, list }),
    };
  });
  return screen ? redraw(context, after, screen, reply(news)) : reply(news);
}

const listForm = form({
  id: deliverFormId,
  title: 'project.deliver.title',
  fields: [
    {
      name: 'items',
      label: 'project.deliver.label',
      hint: 'project.deliver.hint',
      placeholder: 'plan.stock.placeholder',
      multiline: true,
    },
  ],
  async submit([id, screen, key], { items }, context) {
    const { readDelivery } = await import('../../src/minecraft/input/list-text.js');
    return bring(context, { id, screen, key, read: ({ game }) => readDelivery(items, game.names) });
  },
});

const lineForm = form({
  id: deliverLineFormId,
  title: 'project.deliver.title',
  fields: [{ name: 'amount', label: 'project.deliver.amount', hint: 'craft.option.amount' }],
  submit: ([id, screen, name, key], { amount }, context) =>
    bring(context, {
      id,
      screen,
      key,
      read(shown) {
        // Someone else may have finished the line meanwhile. What this member brought is then surplus.
        const line = shown.project.needed.find(({ item }) => digest(item) === name) ?? requireLine(shown.project, name);
        return { rows: [{ item: line.item, count: readCount(shown, line, amount) }], skipped: [], notes: [] };
      },
    }),
});

const openListForm = formButton(deliverButtonId, (args, context) =>
  openForm(context, args, ({ t }) => listForm.open(t, [...args, newId()])),
);

const openLineForm = formMenu(deliverMenuId, z.string(), (args, name, context) =>
  openForm(context, args, ({ t, game, project }) => {
    const { item } = requireLine(project, name);
    const amount = String(claimedOf(project.claims, item, context.userId) || '');
    return lineForm.open(t, [...args, name, newId()], { amount }, game.names.nameOf(item));
  }),
);

export const deliver = subcommand({
  name: 'deliver',
  description: 'project.deliver.description',
  example: 'items:64 raw iron',
  options: z.object({ items: textOption('project.option.items', { maxLength: limits.textInput }), name: nameOption }),
  routes: [openListForm, openLineForm, ...listForm.routes, ...lineForm.routes],
  run: async ({ items, name }, context) =>
    listForm.submit([await findProject(context, name), '', contentId(context.token)], { items }, context),
});

export const upload = subcommand({
  name: 'upload',
  description: 'project.upload.description',
  options: z.object({ file: fileOption('project.option.file'), name: nameOption }),
  run: async ({ file, name }, context) =>
    bring(context, {
      id: await findProject(context, name),
      screen: '',
      key: contentId(context.token),
      read: ({ game }) => readList(context, file, game),
    }),
});

/** Takes back the entry of this number, or else the member's own last one. */
async function undoEntry(context: Context, id: string, number?: number) {
  const { store, userId } = context;
  const { after, result } = await changeProject(context, id, async (before) => {
    const shown = await forMember(context, requireOpen(before));
    const entry = await findEntry(store, id, number === undefined ? { brought_by: userId } : { number });
    if (!entry) throw refusal(number === undefined ? 'project.error.nothingToUndo' : 'project.error.undone');
    if (entry.user !== userId && !isInCharge(context, before)) throw refusal('project.error.notYours');
    const project = await takeBack(shown.game.book, before.project, entry.user, entry);
    return {
      project,
      alongside: (inTransaction) => removeEntry(inTransaction, id, entry.number),
      result: undoneView({ ...shown, project }, before.project, entry, userId),
    };
  });
  return { after, news: result };
}

export const undo = subcommand({
  name: 'undo',
  description: 'project.undo.description',
  options: z.object({ name: nameOption }),
  routes: [
    onButton(undoButtonId, async ([id, number], context) => update((await undoEntry(context, id, number)).news)),
    onInput(undoMenuId, z.coerce.number().int(), async ([id], number, context) => {
      const { after, news } = await undoEntry(context, id, number);
      return redraw(context, after, 'ledger', reply(news));
    }),
  ],
  run: async ({ name }, context) => reply((await undoEntry(context, await findProject(context, name))).news),
});
