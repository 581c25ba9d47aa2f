import type { Context } from '../../src/bot/context.js';
import type { Game } from '../../src/minecraft/game.js';
import type { SavedPlan } from '../../src/minecraft/plan/saved-plan.js';
import { stockIn } from '../../src/minecraft/storage/place.js';
import { withoutStorage } from '../../src/minecraft/storage/word.js';
import { usablePlaces } from '../../src/store/places.js';
import { refusal } from '../../src/text/user-error.js';

/** What this member can use now. A plan keeps a copy, so that its numbers do not move while they are being gathered. */
export async function copyOfStorage({ store, userId, guildId }: Context, game: Game): Promise<SavedPlan['storage']> {
  const places = await usablePlaces(store, userId, guildId);
  if (places.length === 0) throw refusal('storage.none');
  const countedAt = Math.min(...places.map((place) => place.countedAt));
  return { rows: stockIn(game.names, places), copiedAt: Date.now(), countedAt };
}

/** The same, if `have` asks for it. */
export const storageIn = async (have: string, context: Context, game: Game): Promise<SavedPlan['storage']> =>
  withoutStorage(have).namesStorage ? copyOfStorage(context, game) : undefined;
