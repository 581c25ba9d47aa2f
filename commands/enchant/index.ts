import { z } from 'zod';
import { openGame, reopenGame } from '../../src/book-loader/open-game.js';
import { type Answer, reply, replyPrivately, updateOrCopy } from '../../src/bot/answer.js';
import { asChoice } from '../../src/bot/choices.js';
import { slashCommand } from '../../src/bot/command.js';
import { type Context, isOwnMessage } from '../../src/bot/context.js';
import { choiceOption, privateOption, type Suggest, textOption } from '../../src/bot/options.js';
import { onButton, onInput } from '../../src/bot/route.js';
import { allEnchantments, toggled } from '../../src/minecraft/enchant/enchantments.js';
import { MAX_ENCHANTMENTS } from '../../src/minecraft/enchant/read.js';
import { goals } from '../../src/minecraft/enchant/search.js';
import type { Game } from '../../src/minecraft/game.js';
import { requireDraft } from '../../src/store/drafts.js';
import { refusal } from '../../src/text/user-error.js';
import { enchantChangeId, enchantGoalId, enchantPlanId, enchantWhereId } from '../../src/views/enchant/order.js';
import { limits } from '../../src/views/limits.js';
import { planOptions } from '../plan/new-plan.js';
import { presentItem } from '../plan/present.js';
import { type EnchantRequest, orderCard, requestSchema } from './order-card.js';
import { gearLike, lacksMaterial, readRequest } from './read-request.js';

const suggestGear: Suggest = async (typed, context) => {
  const game = await openGame(context, undefined);
  // Enter takes the first choice, which must neither drop the enchantments that were typed nor choose a material.
  if (game.names.meaningOf(typed)?.isEnchanted) return [];
  const choices = gearLike(game, typed).map((item) => ({ name: game.names.nameOf(item), value: item }));
  return lacksMaterial(game, typed) ? [asChoice(typed), ...choices] : choices;
};

async function reopen(context: Context, draftId: string): Promise<{ game: Game; request: EnchantRequest }> {
  const request = await requireDraft(context.store, draftId, requestSchema);
  return { game: await reopenGame(context, request.game, { readsLists: request.have !== '' }), request };
}

/** Anyone but the member who asked gets a private copy, which draws on their own storage. */
async function change(
  context: Context,
  draftId: string,
  changes: (request: EnchantRequest) => Partial<EnchantRequest>,
): Promise<Answer> {
  const { game, request } = await reopen(context, draftId);
  const isOwn = isOwnMessage(context);
  const card = await orderCard(context, game, { ...request, ...changes(request), private: request.private || !isOwn });
  return updateOrCopy(card, context);
}

const routes = [
  onInput(enchantGoalId, z.enum(goals), ([draftId], goal, context) => change(context, draftId, () => ({ goal }))),

  onInput(enchantChangeId, z.string(), ([draftId], picked, context) =>
    change(context, draftId, (request) => {
      const enchantment = allEnchantments.find(({ id }) => id === picked);
      if (!enchantment) throw refusal('error.staleControl');
      const wanted = toggled(request.wanted, enchantment);
      if (Object.keys(wanted).length > MAX_ENCHANTMENTS)
        throw refusal('enchant.error.tooMany', { max: MAX_ENCHANTMENTS });
      return { wanted };
    }),
  ),

  onButton(enchantWhereId, async ([draftId], context) => {
    const { game, request } = await reopen(context, draftId);
    return replyPrivately(await orderCard(context, game, { ...request, private: true }));
  }),

  onButton(enchantPlanId, async ([draftId], context) => {
    const { game, request } = await reopen(context, draftId);
    return presentItem(context, game, request.item, request);
  }),
];

export const enchant = slashCommand({
  name: 'enchant',
  description: 'enchant.description',
  example: 'item:diamond pickaxe',
  options: z.object({
    item: textOption('enchant.option.item', { maxLength: 200, suggest: suggestGear }),
    enchantments: textOption('enchant.option.enchantments', { maxLength: 500 }).default(''),
    have: textOption('enchant.option.have', { maxLength: limits.textInput }).default(''),
    version: planOptions.version,
    export: choiceOption('plan.option.export', ['json'], () => 'plan.format.json').optional(),
    private: privateOption,
  }),
  routes,

  async run(options, context) {
    const game = await openGame(context, options.version, { readsLists: options.have !== '' });
    const request = { ...options, ...readRequest(context, game, options), game: game.ref, goal: goals[0] };
    return reply(await orderCard(context, game, request), options.private);
  },
});
