import { z } from 'zod';
import { isVersionChosen, openGame } from '../src/book-loader/open-game.js';
import { type Answer, reply, replyPrivately, update } from '../src/bot/answer.js';
import { slashCommand } from '../src/bot/command.js';
import type { Context } from '../src/bot/context.js';
import { privateOption, textOption } from '../src/bot/options.js';
import { onButton, onInput } from '../src/bot/route.js';
import { newestVersion } from '../src/minecraft/books/versions.js';
import { isBookToGet, plainItem } from '../src/minecraft/enchant/piece.js';
import type { Game } from '../src/minecraft/game.js';
import { withoutAmount } from '../src/minecraft/input/wanted.js';
import { itemInfo } from '../src/minecraft/item-info.js';
import { totalsIn } from '../src/minecraft/storage/place.js';
import { Tally } from '../src/minecraft/tally.js';
import { refusal } from '../src/text/user-error.js';
import type { Card } from '../src/views/card.js';
import {
  type ItemList,
  itemByKey,
  itemListId,
  itemListView,
  itemMatchId,
  itemPageId,
  itemPlanId,
  itemView,
} from '../src/views/item/item-view.js';
import { nearMatchesView } from '../src/views/item/near-matches.js';
import { nearMatches, suggestItems } from './plan/find-item.js';
import { planOptions } from './plan/new-plan.js';
import { presentItem } from './plan/present.js';
import { placesOf } from './storage/places.js';

/** An everyday word, such as "iron", gives its plain item, which the title then names. A set of armour is no one item. */
function itemMeant({ names }: Game, text: string): string | undefined {
  const [only, another] = names.meaningOf(withoutAmount(text, names))?.parts ?? [];
  return only && !another ? only.item.id : undefined;
}

async function show(context: Context, game: Game, item: string, isPrivate: boolean): Promise<Answer> {
  const { t, settings } = context;
  const stored = settings.hasStorage ? new Tally(totalsIn(game.names, await placesOf(context))).get(item) : undefined;
  return reply(itemView({ t, game }, itemInfo(game.book, item), isPrivate, stored), isPrivate);
}

/**
 * The item that a control names. It may be gone, with the data pack that added it. With no version, it is found as the
 * command finds it: in the usual version, else in the newest.
 */
async function reopen(context: Context, version: string, key: string): Promise<{ game: Game; item: string }> {
  const usual = await openGame(context, version);
  const game = itemByKey(usual.book, key) ? usual : await openGame(context, version, { prefers: newestVersion });
  const item = itemByKey(game.book, key);
  if (!item) throw refusal('error.staleControl');
  return { game, item };
}

async function listCard(context: Context, version: string, key: string, list: ItemList, page: number): Promise<Card> {
  const { game, item } = await reopen(context, version, key);
  return itemListView({ t: context.t, game }, itemInfo(game.book, item), list, page);
}

const routes = [
  onButton(itemListId, async (args, context) => replyPrivately(await listCard(context, ...args, 0))),
  onButton(itemPageId, async (args, context) => update(await listCard(context, ...args))),

  onButton(itemPlanId, async ([version, key, isPrivate], context) => {
    const { game, item } = await reopen(context, version, key);
    return presentItem(context, game, item, { private: isPrivate });
  }),

  onInput(itemMatchId, z.string(), async ([version, isPrivate], key, context) => {
    const { game, item } = await reopen(context, version, key);
    return show(context, game, item, isPrivate);
  }),
];

export const item = slashCommand({
  name: 'item',
  description: 'item.description',
  example: 'item:gunpowder',
  options: z.object({
    item: textOption('item.option.item', { suggest: suggestItems }),
    version: planOptions.version,
    private: privateOption,
  }),
  routes,

  async run({ item: text, version: typed, private: isPrivate }, context) {
    const usual = await openGame(context, typed);
    const game = itemMeant(usual, text) ? usual : await openGame(context, typed, { prefers: newestVersion });
    const found = itemMeant(game, text);
    // Enchanted books are all one item, but each has its own price or place, which its plan names.
    if (found && isBookToGet(found)) return presentItem(context, game, found, { private: isPrivate });
    if (found) return show(context, game, plainItem(found), isPrivate);
    const near = await nearMatches(context, usual, typed, text);
    const menuId = itemMatchId.make(isVersionChosen(context, typed) ? usual.book.version : '', isPrivate);
    return replyPrivately(nearMatchesView(context.t, near.game, text, near.matches, menuId));
  },
});
