import { z } from 'zod';
import { openGame } from '../src/book-loader/open-game.js';
import { type Answer, replyPrivately } from '../src/bot/answer.js';
import { messageCommand, slashCommand } from '../src/bot/command.js';
import type { Context } from '../src/bot/context.js';
import type { Attachment } from '../src/bot/download.js';
import { form } from '../src/bot/form.js';
import { onButton } from '../src/bot/route.js';
import { type ListNote, suggestionsFor } from '../src/minecraft/input/material-list.js';
import { messageText } from '../src/minecraft/input/message.js';
import type { TypedPart } from '../src/minecraft/input/part.js';
import { UnusableList } from '../src/minecraft/input/skipped.js';
import { exportFormats } from '../src/minecraft/plan/saved-plan.js';
import { requireDraft, saveDraftOrWarn } from '../src/store/drafts.js';
import { refusal } from '../src/text/user-error.js';
import { button } from '../src/views/card.js';
import { customId } from '../src/views/custom-id.js';
import { refusalView } from '../src/views/notice.js';
import { type PlanOptions, planOptions, planOptionsSchema } from './plan/new-plan.js';
import { presentPlan } from './plan/present.js';
import { buildOptions, listField, partOptions, readBuild } from './plan/read-list.js';

const MEDIA = /\.(png|jpe?g|gif|webp|heic|mp4|mov|webm|ogg|mp3)$/i;

async function plan(
  source: string | Attachment,
  timesText: string,
  options: PlanOptions & TypedPart,
  context: Context,
  notes: readonly ListNote[] = [],
): Promise<Answer> {
  try {
    const { game, saved } = await readBuild(context, source, timesText, options);
    const list = { ...saved.list, notes: [...notes, ...saved.list.notes] };
    return await presentPlan(context, game, { ...saved, list }, options.private);
  } catch (error) {
    if (error instanceof UnusableList && typeof source === 'string')
      return askWhichReading(error, timesText, options, context);
    throw error;
  }
}

const MOST_READINGS = 5;
const readingId = customId('build.reading', z.tuple([z.string(), z.string()]));
/** The list as it would be with each reading, and the options that came with it. */
const readingsSchema = z.object({ lists: z.array(z.string()), times: z.string(), options: planOptionsSchema });

/** A typed list in which no row is sure has no plan to put its buttons on, so the refusal has them. */
async function askWhichReading(
  error: UnusableList,
  times: string,
  options: PlanOptions,
  context: Context,
): Promise<Answer> {
  const readings = suggestionsFor(error).slice(0, MOST_READINGS);
  const rows = readings.map(({ item, count }) => `${count} ${error.names.nameOf(item)}`);
  const lists = readings.map(({ row }, at) =>
    error.skipped.map((other) => (other === row ? rows[at] : other.text)).join('\n'),
  );
  const draft = { lists, times, options };
  const draftId = lists.length > 0 && (await saveDraftOrWarn(context, readingsSchema, draft));
  if (!draftId) throw error;
  const buttons = rows.map((row, at) => button(readingId.make(draftId, String(at)), `✓ ${row}`, { style: 'primary' }));
  return replyPrivately({ ...refusalView(context.t, ...error.reasons), controls: [buttons] });
}

const takeReading = onButton(readingId, async ([draftId, at], context) => {
  const { lists, times, options } = await requireDraft(context.store, draftId, readingsSchema);
  return plan(lists[Number(at)] ?? '', times, options, context);
});

/** The options that the form has no field for ride in its id, where '' stands for one that was not given. */
const flag = z.stringbool();
const none = z.literal('');
const listForm = form({
  id: customId('build.list', z.tuple([z.string(), flag.or(none), flag, z.enum(exportFormats).or(none), flag])),
  title: 'build.form.title',
  fields: [
    listField,
    { name: 'have', label: 'plan.stock.label', placeholder: 'plan.stock.placeholder', multiline: true, optional: true },
    { name: 'times', label: 'build.form.times', optional: true },
  ],
  submit: ([version, reuse, picture, format, isPrivate], { list, have, times }, context) =>
    plan(
      list,
      times,
      {
        version: version || undefined,
        have,
        reuse: reuse === '' ? undefined : reuse,
        picture,
        export: format || undefined,
        private: isPrivate,
      },
      context,
    ),
});

export const build = slashCommand({
  name: 'build',
  description: 'build.description',
  example: 'list:64 pistons, hopper x187; 1 stack of torches',
  options: z.object({ ...buildOptions, ...partOptions, ...planOptions }),
  routes: [takeReading, ...listForm.routes],

  async run({ list, file, times, ...options }, context) {
    if (list && file) throw refusal('build.error.listAndFile');
    if (file) return plan(file, times, options, context);
    if (options.layers || options.region) throw refusal('part.needsSchematic');

    const { version = '', have, reuse = '', picture, export: format = '' } = options;
    if (version) await openGame(context, version);
    const args = [version, reuse, picture, format, options.private] satisfies Parameters<typeof listForm.open>[1];
    return list
      ? listForm.submit(args, { list, have, times }, context)
      : listForm.open(context.t, args, { have, times });
  },
});

export const materialList = messageCommand({
  name: 'Material list',
  label: 'build.messageCommand',
  description: 'build.messageDescription',

  run({ content, embeds, attachments, isOwn }, context) {
    const [file, another] = attachments.filter(({ name }) => !MEDIA.test(name));
    if (file && another) throw refusal('build.error.severalFiles', { first: file.name, second: another.name });
    // A plan shows each item with all that goes into it, so as a list it would count everything twice.
    if (isOwn && !file) throw refusal('build.error.ownReply');
    const text = isOwn ? '' : messageText(content, embeds);
    if (!file && !text) throw refusal('build.error.emptyMessage');
    // The text beside a file often repeats a part of it, so the two are not added up.
    const notes: ListNote[] = file && text ? [{ kind: 'onlyFile' }] : [];
    return plan(file ?? text, '', planOptionsSchema.parse({}), context, notes);
  },
});
