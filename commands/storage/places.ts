import { namesLike } from '../../src/bot/choices.js';
import type { Context } from '../../src/bot/context.js';
import type { Suggest } from '../../src/bot/options.js';
import type { Place } from '../../src/minecraft/storage/place.js';
import { usablePlaces } from '../../src/store/places.js';
import { refusal } from '../../src/text/user-error.js';

export const placesOf = ({ store, userId, guildId }: Context): Promise<Place[]> => usablePlaces(store, userId, guildId);

/** For a `have` that names storage. */
export async function requirePlaces(context: Context): Promise<Place[]> {
  const places = await placesOf(context);
  if (places.length === 0) throw refusal('storage.none');
  return places;
}

/** Offers the names of the places that `isOffered` allows. */
export const suggestPlaces =
  (isOffered: (isServers: boolean, others: Readonly<Record<string, unknown>>) => boolean): Suggest =>
  async (typed, context, others) => {
    const places = (await placesOf(context)).filter(({ ownerId }) => isOffered(ownerId === context.guildId, others));
    return namesLike(new Set(places.map(({ name }) => name)), typed);
  };
