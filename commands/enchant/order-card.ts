import { z } from 'zod';
import type { Context } from '../../src/bot/context.js';
import type { Pieces } from '../../src/minecraft/enchant/candidates.js';
import { clashBetween, isSpare } from '../../src/minecraft/enchant/enchantments.js';
import { enchantmentName, enchantmentsText } from '../../src/minecraft/enchant/names.js';
import { bestOrder, type Order } from '../../src/minecraft/enchant/order.js';
import { BOOK, idOf, type Piece } from '../../src/minecraft/enchant/piece.js';
import { goals, type Job } from '../../src/minecraft/enchant/search.js';
import type { Game } from '../../src/minecraft/game.js';
import { piecesIn, type Spot, spotsOf } from '../../src/minecraft/storage/pieces.js';
import { type Place, type Stack, stacksIn } from '../../src/minecraft/storage/place.js';
import { withoutStorage } from '../../src/minecraft/storage/word.js';
import { Tally } from '../../src/minecraft/tally.js';
import { saveDraftOrWarn } from '../../src/store/drafts.js';
import { loadPlacedStacks } from '../../src/store/places.js';
import { refusal, type UserError } from '../../src/text/user-error.js';
import type { Card } from '../../src/views/card.js';
import { orderView } from '../../src/views/enchant/order.js';
import { requirePlaces } from '../storage/places.js';
import { readTyped } from './read-request.js';

/** What the controls under an order work from. Storage is read afresh at each click. */
export const requestSchema = z.object({
  game: z.string(),
  item: z.string(),
  wanted: z.record(z.string(), z.int().positive()).readonly(),
  have: z.string(),
  goal: z.enum(goals),
  export: z.literal('json').optional(),
  private: z.boolean(),
});
export type EnchantRequest = z.infer<typeof requestSchema>;

/** Gear that a player names is the gear to enchant, so one piece of it must be able to take what is wanted. */
function checkGear({ t }: Context, { names }: Game, gear: readonly Piece[], { item, wanted }: Job): void {
  const clashes = gear.map(({ enchantments }) => clashBetween(enchantments, wanted));
  const [one, other] = clashes[0]?.map((id) => enchantmentName(t.language, id)) ?? [];
  if (one && other && clashes.every(Boolean))
    throw refusal('enchant.error.gearClash', { item: names.nameOf(item), one, other });
}

function tooExpensive({ t }: Context, { names }: Game, { result, pieces }: Order, { wanted }: Job): UserError {
  const has = (piece: Piece | undefined, id: string, level: number): boolean => (piece?.enchantments[id] ?? 0) >= level;
  const added = Object.entries(wanted).filter(([id, level]) => has(result, id, level) && !has(pieces[0], id, level));
  const [item, enchantments] = [names.nameOf(result.item), enchantmentsText(t.language, Object.fromEntries(added))];
  return refusal(added.length > 0 ? 'enchant.error.tooExpensive' : 'enchant.error.wornOut', { item, enchantments });
}

/** What the order takes from the chests: all that is neither new nor typed. */
function storedPieces({ pieces }: Order, typed: readonly Pieces[]): Piece[] {
  const left = new Tally(typed.map((held) => ({ item: idOf(held), count: held.count })));
  return pieces.filter((piece) => !piece.isNew && left.take(idOf(piece), 1) === 0);
}

async function findSpots({ store }: Context, places: readonly Place[], pieces: readonly Piece[]): Promise<Spot[]> {
  const ids = new Set(pieces.map(idOf));
  const isWanted = (stack: Stack): boolean => ids.has(idOf(stack));
  const stacks = [];
  for (const place of places.filter((one) => one.stacks.some(isWanted))) {
    for (const stack of await loadPlacedStacks(store, place, isWanted)) stacks.push({ ...stack, place: place.name });
  }
  return spotsOf(pieces, stacks);
}

/** Finds the best order for a request, and keeps the request for the controls. */
export async function orderCard(context: Context, game: Game, request: EnchantRequest): Promise<Card> {
  const { item, wanted, goal, have } = request;
  const job = { item, wanted, goal, isBedrock: game.names.source.isBedrock };
  const { typed, remarks } = readTyped(game, have);
  const gear = typed.filter((piece) => piece.item === item && item !== BOOK);
  checkGear(context, game, gear, job);

  const places = withoutStorage(have).namesStorage ? await requirePlaces(context) : [];
  // Stored gear would take the place of the gear that was named.
  const stored = piecesIn(stacksIn(places)).filter(
    (piece) => (gear.length === 0 || piece.item === BOOK) && isSpare(piece, wanted),
  );
  const hand = [...typed, ...stored].filter((piece) => piece.item === item || piece.item === BOOK);
  const order = await context.rateLimited(() => bestOrder(job, hand, gear.length > 0));
  if (!order.isReached) throw tooExpensive(context, game, order, job);

  const fetched = storedPieces(order, typed);
  const spots = request.private ? await findSpots(context, places, fetched) : [];
  const [hidesSpots, withFile] = [!request.private && fetched.length > 0, request.export !== undefined];
  const draftId = await saveDraftOrWarn(context, requestSchema, request);
  return orderView({ t: context.t, game }, { job, order, typed, remarks, spots, hidesSpots, withFile, draftId });
}
