import { z } from 'zod';
import { openGame } from '../src/book-loader/open-game.js';
import { type Answer, replyPrivately } from '../src/bot/answer.js';
import { slashCommand } from '../src/bot/command.js';
import type { Context } from '../src/bot/context.js';
import { textOption } from '../src/bot/options.js';
import { onInput } from '../src/bot/route.js';
import type { Game } from '../src/minecraft/game.js';
import type { MaterialList } from '../src/minecraft/input/material-list.js';
import { unmistakable } from '../src/minecraft/input/meanings.js';
import { meansMax, readWanted } from '../src/minecraft/input/wanted.js';
import { requireDraft, saveDraftOrWarn } from '../src/store/drafts.js';
import { message } from '../src/text/message.js';
import { refusal, UserError } from '../src/text/user-error.js';
import { nearMatchesView } from '../src/views/item/near-matches.js';
import { nearMatchId } from '../src/views/plan/ids.js';
import { draftPlan } from './plan/draft-plan.js';
import { nearMatches, suggestWanted } from './plan/find-item.js';
import { planOptions } from './plan/new-plan.js';
import { presentPlan } from './plan/present.js';
import { editRoutes } from './plan-controls/edits.js';
import { planRoutes } from './plan-controls/options.js';
import { recipeRoutes } from './plan-controls/recipes.js';

const options = z.object({
  item: textOption('craft.option.item', { maxLength: 200, suggest: suggestWanted }),
  amount: textOption('craft.option.amount').optional(),
  ...planOptions,
});
type Options = z.output<typeof options>;

/** A name to ask about, with the amount that came with it. */
class UnknownItem extends UserError {
  constructor(readonly asked: Pick<Options, 'item' | 'amount'>) {
    super([message('list.noItems', { source: asked.item })], 'noItems');
  }
}

const isMax = ({ amount = '' }: Options): boolean => meansMax(amount);

function readItem(given: Options, { names }: Game): MaterialList {
  const { item, amount } = given;
  const wanted = readWanted(item, isMax(given) ? '1' : amount, names);
  if ('unknown' in wanted) throw new UnknownItem({ item: wanted.unknown, amount: amount ?? wanted.amount });
  if (isMax(given) && wanted.list.rows.length > 1) throw refusal('stock.max.oneItem', { text: item });
  return wanted.list;
}

/** Never guesses: says which version has the item, or asks which one was meant. */
async function askWhichItem(given: Options, usual: Game, context: Context): Promise<Answer> {
  const { game, matches } = await nearMatches(context, usual, given.version, given.item);
  const draftId = await saveDraftOrWarn(context, options, given);
  return replyPrivately(nearMatchesView(context.t, game, given.item, matches, draftId && nearMatchId.make(draftId)));
}

async function run(given: Options, context: Context): Promise<Answer> {
  const usual = await openGame(context, given.version, { readsLists: given.have !== '' });
  try {
    const { game, saved } = await draftPlan(context, usual, given, (game) => readItem(given, game));
    return await presentPlan(context, game, { ...saved, max: isMax(given) }, given.private);
  } catch (error) {
    if (error instanceof UnknownItem) return askWhichItem({ ...given, ...error.asked }, usual, context);
    throw error;
  }
}

const pickNearMatch = onInput(nearMatchId, z.string(), async ([draftId], item, context) => {
  const given = await requireDraft(context.store, draftId, options);
  return run({ ...given, item: unmistakable(item) }, context);
});

export const craft = slashCommand({
  name: 'craft',
  description: 'craft.description',
  example: 'item:piston amount:64',
  options,
  routes: [pickNearMatch, ...recipeRoutes, ...planRoutes, ...editRoutes],
  run,
});
