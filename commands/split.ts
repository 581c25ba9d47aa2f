import { z } from 'zod';
import { type Answer, reply, showPage } from '../src/bot/answer.js';
import { slashCommand } from '../src/bot/command.js';
import type { Context } from '../src/bot/context.js';
import { form } from '../src/bot/form.js';
import { privateOption, textOption } from '../src/bot/options.js';
import { formButton, onButton, onInput } from '../src/bot/route.js';
import { requireDraft, saveDraft } from '../src/store/drafts.js';
import { orWarn } from '../src/store/outage.js';
import { customId } from '../src/views/custom-id.js';
import { limits } from '../src/views/limits.js';
import {
  type SplitPosition,
  splitEditId,
  splitFormId,
  splitMenuId,
  splitPageId,
  splitView,
} from '../src/views/moon/split.js';
import { type Sharing, sharings, split as splitHaul } from '../src/xterium/split/index.js';
import { readHaul } from '../src/xterium/split/read.js';
import { universeSection } from './settings/xterium.js';

const inputSchema = z.object({ losses: z.string(), collected: z.string() });

async function turnTo(
  sharing: Sharing,
  position: SplitPosition & { draftId: string },
  context: Context,
): Promise<Answer> {
  const { t, store, settings } = context;
  const universe = settings.guild(universeSection);
  const haul = readHaul(await requireDraft(store, position.draftId, inputSchema), universe);
  return showPage(splitView(t, haul, splitHaul(haul.participants, sharing), universe, position), context);
}

/** Whether the answer is a new message, and who sees it, or replaces the one that is edited. */
const targetSchema = z.enum(['public', 'private', 'edit']);

const splitForm = form({
  id: customId('split.form', z.tuple([targetSchema, z.enum(sharings)])),
  title: 'split.form',
  fields: [
    {
      name: 'losses',
      label: 'split.label.losses',
      hint: 'split.hint.losses',
      placeholder: 'split.placeholder.losses',
      multiline: true,
      optional: true,
    },
    {
      name: 'collected',
      label: 'split.label.collected',
      hint: 'split.hint.collected',
      placeholder: 'split.placeholder.collected',
      multiline: true,
    },
  ],
  async submit([target, sharing], typed, context) {
    const { t, store, settings, userId } = context;
    const universe = settings.guild(universeSection);
    const haul = readHaul(typed, universe);
    const draftId = await orWarn(context, 'warning.noDraft', saveDraft(store, userId, inputSchema, typed));
    const card = splitView(t, haul, splitHaul(haul.participants, sharing), universe, { draftId });
    return target === 'edit' ? showPage(card, context) : reply(card, target === 'private');
  },
});

const routes = [
  ...splitForm.routes,
  onButton(splitPageId, ([draftId, sharing, tab, page], context) => turnTo(sharing, { draftId, tab, page }, context)),
  onInput(splitMenuId, z.enum(sharings), ([draftId, tab], sharing, context) =>
    turnTo(sharing, { draftId, tab }, context),
  ),
  formButton(splitEditId, async ([draftId, sharing], { t, store }) =>
    splitForm.open(t, ['edit', sharing], await requireDraft(store, draftId, inputSchema)),
  ),
  formButton(splitFormId, ([metal, crystal], { t }) => {
    const collected = crystal ? t('split.prefill', { metal, crystal }) : t('split.prefill.total', { total: metal });
    return splitForm.open(t, ['public', 'equally'], { collected });
  }),
];

export const split = slashCommand({
  name: 'split',
  description: 'split.description',
  example: 'losses:North: 30 cruisers; South: 200k metal collected:South: 1M metal, 500k crystal',
  options: z.object({
    losses: textOption('split.option.losses', { maxLength: limits.textInput }).default(''),
    collected: textOption('split.option.collected', { maxLength: limits.textInput }).default(''),
    private: privateOption,
  }),
  routes,
  run({ private: isPrivate, ...typed }, context) {
    const target = isPrivate ? 'private' : 'public';
    return typed.collected
      ? splitForm.submit([target, 'equally'], typed, context)
      : splitForm.open(context.t, [target, 'equally'], typed);
  },
});
