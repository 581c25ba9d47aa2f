import { z } from 'zod';
import type { Answer } from '../../src/bot/answer.js';
import { subcommand } from '../../src/bot/command.js';
import type { Context } from '../../src/bot/context.js';
import { form } from '../../src/bot/form.js';
import { fileOption, textOption } from '../../src/bot/options.js';
import { formButton, formMenu, type Route } from '../../src/bot/route.js';
import { noteMessage, skipMessage } from '../../src/minecraft/input/list-messages.js';
import type { ListRow, MaterialList } from '../../src/minecraft/input/material-list.js';
import type { ProjectEvent } from '../../src/minecraft/project/events.js';
import { kindsDelivered, kindsMade } from '../../src/minecraft/project/kinds.js';
import { makingOf } from '../../src/minecraft/project/making.js';
import { readyWork } from '../../src/minecraft/project/ready-work.js';
import { contentId, newId } from '../../src/store/ids.js';
import { mentionsAnother } from '../../src/text/markup.js';
import { message } from '../../src/text/message.js';
import { refusal, UserError } from '../../src/text/user-error.js';
import { limits } from '../../src/views/limits.js';
import { ids, type Kind, type Screen } from '../../src/views/project/ids.js';
import { newsView, type Reading } from '../../src/views/project/news.js';
import { readList } from '../plan/read-list.js';
import { findProject, memberOption, nameOption, requireOpen } from './access.js';
import { type OpenProject, openProject } from './open.js';
import { allOf, readBrought } from './read-brought.js';
import { itemNamed } from './read-line.js';
import { record } from './record.js';
import { announce, openForm } from './show.js';
import { noUseFor, unusableOf } from './unusable.js';

const MOST_SHORT_SHOWN = 10;

/** If the stock is not enough, nothing is made. */
function madeEvent({ project, game }: OpenProject, member: string, typed: readonly ListRow[]): ProjectEvent {
  const rows = kindsMade(project, member, typed);
  const { used, spare, short } = makingOf(project, project.unscanned(rows));
  if (short.length === 0) return { kind: 'made', rows, used, spare };
  const lacking = short.slice(0, MOST_SHORT_SHOWN).map(({ item, count }) => ({ count, item: game.names.nameOf(item) }));
  throw new UserError([
    message('project.error.short'),
    ...lacking.map((values) => message('project.error.shortOf', values)),
    message('project.error.deliverInstead'),
  ]);
}

/** The project, the screen that was clicked if one was, and the key by which a form or a command counts only once. */
type Origin = [id: string, screen: Screen | '', requestKey: string];
type ReadRows = (open: OpenProject, member: string) => MaterialList | Promise<MaterialList>;

/** Counts what was delivered or made, and tells the channel. */
async function bring(context: Context, kind: Kind, origin: Origin, read: ReadRows, forUser?: string): Promise<Answer> {
  const [id, screen, requestKey] = origin;
  let reading: Reading | undefined;
  async function decide(open: OpenProject, member: string): Promise<ProjectEvent> {
    const { project, game, name } = open;
    const given = await read(open, member);
    const list = kind === 'made' ? given : { ...given, rows: kindsDelivered(project, member, given.rows) };
    const unusable = await unusableOf(open, list.rows);
    const rows = list.rows.filter((row) => !unusable.includes(row));
    reading = { list, unusable, unscanned: project.unscanned(rows) };
    if (rows.length > 0) return kind === 'made' ? madeEvent(open, member, rows) : { kind, rows };
    const isEmpty = list.rows.length + list.skipped.length === 0;
    throw new UserError([
      isEmpty ? message('project.error.nothingBrought') : message('project.error.nothingCounted', { name }),
      ...unusable.map((row) => noUseFor(open, row)),
      ...list.skipped.map((row) => skipMessage(row, game.names)),
      ...list.notes.map((note) => noteMessage(note, game.names)),
    ]);
  }
  const recorded = await record(context, id, decide, { forUser, requestKey });
  return announce(recorded.open, screen, newsView(recorded, reading));
}

const typed =
  (kind: Kind, items: string, amount = ''): ReadRows =>
  (open, member) =>
    readBrought({ open, kind, member }, items, amount);

const formFor = (kind: Kind) =>
  form({
    id: kind === 'made' ? ids.madeForm : ids.deliverForm,
    title: `project.${kind}.title`,
    fields: [
      { name: 'items', label: `project.${kind}.label`, hint: `project.${kind}.hint`, multiline: true },
      { name: 'amount', label: 'project.form.amount', hint: 'project.form.amountHint', optional: true },
    ],
    submit(origin, { items, amount }, context) {
      if (mentionsAnother(items, context.userId)) throw refusal('project.error.mention', { text: items });
      return bring(context, kind, origin, typed(kind, items, amount));
    },
  });

const forms = { delivered: formFor('delivered'), made: formFor('made') };

/** The form that format 2 opened from a dropdown. */
const lineForm = form({
  id: ids.deliverLineForm,
  title: 'project.delivered.title',
  fields: [{ name: 'amount', label: 'project.form.amount' }],
  submit: ([id, screen, name, requestKey], { amount }, context) =>
    bring(context, 'delivered', [id, screen, requestKey], (open, member) =>
      readBrought({ open, kind: 'delivered', member }, itemNamed(open, name), amount),
    ),
});

/** The form holds the item that was clicked, or else the member's oldest claim, or the first work that is ready. */
const openBringForm = (context: Context, kind: Kind, id: string, screen: Screen, name = ''): Promise<Answer> =>
  openForm(context, id, screen, (open) => {
    const { t, game, project, viewer } = open;
    const oldest = project.claims().find(({ member }) => member === viewer.key);
    const item = name ? itemNamed(open, name) : kind === 'made' ? readyWork(project)[0]?.item : oldest?.item;
    const amount = item && String(allOf({ open, kind, member: viewer.key }, [item])[0]?.count || '');
    return forms[kind].open(t, [id, screen, newId()], { items: item && game.names.nameOf(item), amount });
  });

const commandFor = (kind: Kind, name: 'deliver' | 'made', example: string, routes: readonly Route[]) =>
  subcommand({
    name,
    description: `project.${name}.description`,
    example,
    options: z.object({
      items: textOption(`project.${kind}.option`, { maxLength: limits.textInput }),
      member: memberOption,
      name: nameOption,
    }),
    routes: [...forms[kind].routes, ...routes],
    async run({ items, member, name }, context) {
      const origin: Origin = [await findProject(context, name), '', contentId(context.token)];
      // The form that corrects a refused list would log it for whoever sends it.
      if (member) return bring(context, kind, origin, typed(kind, items), member);
      return forms[kind].submit(origin, { items, amount: '' }, context);
    },
  });

export const deliver = commandFor('delivered', 'deliver', 'items:64 raw iron, 8 coal', [
  formButton(ids.bringButton, ([id, screen, kind, name], context) => openBringForm(context, kind, id, screen, name)),
  formButton(ids.deliverButton, ([id, screen], context) => openBringForm(context, 'delivered', id, screen)),
  formMenu(ids.deliverMenu, z.string(), ([id, screen], name, context) =>
    openBringForm(context, 'delivered', id, screen, name),
  ),
  ...lineForm.routes,
]);

export const made = commandFor('made', 'made', 'items:64 iron ingots', []);

export const upload = subcommand({
  name: 'upload',
  description: 'project.upload.description',
  options: z.object({ file: fileOption('project.option.file'), member: memberOption, name: nameOption }),
  async run({ file, member, name }, context) {
    const open = await openProject(context, await findProject(context, name));
    requireOpen(open);
    const list = await readList(context, file, open.game, true);
    return bring(context, 'delivered', [open.id, '', contentId(context.token)], () => list, member);
  },
});
