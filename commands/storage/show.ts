import { z } from 'zod';
import { openGame } from '../../src/book-loader/open-game.js';
import { replyPrivately, update } from '../../src/bot/answer.js';
import { choicesLike } from '../../src/bot/choices.js';
import { subcommand } from '../../src/bot/command.js';
import type { Context } from '../../src/bot/context.js';
import { choiceOption, type Suggest, textOption } from '../../src/bot/options.js';
import { onButton } from '../../src/bot/route.js';
import { exportFormats } from '../../src/minecraft/plan/saved-plan.js';
import { type Place, totalsIn } from '../../src/minecraft/storage/place.js';
import { matching } from '../../src/minecraft/storage/search.js';
import { requireDraft, saveDraft } from '../../src/store/drafts.js';
import { loadPlacedStacks } from '../../src/store/places.js';
import { nameKey } from '../../src/text/name-words.js';
import { refusal } from '../../src/text/user-error.js';
import type { Card } from '../../src/views/card.js';
import { storagePageId, storageView, whereView } from '../../src/views/storage/show.js';
import { placesOf, suggestPlaces } from './places.js';

const suggestStored: Suggest = async (typed, context) => {
  const { names } = await openGame(context, undefined);
  const stored = totalsIn(names, await placesOf(context)).map(({ item }) => ({
    name: names.nameOf(item),
    value: item,
  }));
  return choicesLike(stored, typed);
};

const options = z.object({
  item: textOption('storage.option.item', { suggest: suggestStored }).optional(),
  place: textOption('storage.option.onlyPlace', { suggest: suggestPlaces(() => true) }).optional(),
  export: choiceOption('storage.option.export', exportFormats, (format) => `plan.format.${format}`).optional(),
});
type Query = z.output<typeof options>;

async function placesNamed(context: Context, name: string | undefined): Promise<Place[]> {
  const places = (await placesOf(context)).filter((place) => !name || nameKey(place.name) === nameKey(name));
  if (name && places.length === 0) throw refusal('storage.error.noPlace', { name });
  return places;
}

async function cardFor(context: Context, query: Query, queryId: string, page: number): Promise<Card> {
  const { t, store, guildId } = context;
  const { item } = query;
  const game = await openGame(context, undefined, { readsLists: Boolean(item) });
  const places = await placesNamed(context, query.place);
  const shown = { guildId, queryId, page, format: query.export };
  if (!item || places.length === 0) return storageView({ t, game }, { ...shown, places });

  const isWanted = matching(game.names, item);
  const holding = places
    .map((place) => ({ ...place, stacks: place.stacks.filter(isWanted) }))
    .filter(({ stacks }) => stacks.length > 0);
  const isKnown = () =>
    game.names.meaningOf(item) ?? [...game.book.items.keys()].some((id) => isWanted({ item: id, count: 1 }));
  if (holding.length === 0 && !isKnown()) {
    const near = game.names.nearest(item);
    throw near
      ? refusal('skip.near', { row: item, near: game.names.nameOf(near.id) })
      : refusal('skip.name', { row: item });
  }
  const found = await Promise.all(
    holding.map(async (place) => ({ ...place, placed: await loadPlacedStacks(store, place, isWanted) })),
  );
  return whereView({ t, game }, { ...shown, places: found }, item);
}

const onPage = onButton(storagePageId, async ([queryId, page], context) =>
  update(await cardFor(context, await requireDraft(context.store, queryId, options), queryId, page)),
);

/** Always private, since it gives coordinates. */
export const show = subcommand({
  name: 'show',
  description: 'storage.show.description',
  example: '',
  options,
  routes: [onPage],

  async run(query, context) {
    const queryId = await saveDraft(context.store, context.userId, options, query);
    return replyPrivately(await cardFor(context, query, queryId, 0));
  },
});
