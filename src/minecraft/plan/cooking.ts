import { sortBy } from '../../lib/collections.js';
import type { RecipeBook } from '../book.js';
import type { ItemCount, Recipe, Station } from '../recipe.js';
import { exact, Tally } from '../tally.js';
import type { Step } from './steps.js';

const TICKS_A_SECOND = 20;
const TEN_MINUTES = 600 * TICKS_A_SECOND;
const BREWS_A_POWDER = 20;
export const BREWING_FUEL = 'blaze_powder';

/** How fast each station burns its fuel. The quick ones cook twice as fast too. A campfire needs none. */
const burnRates = new Map<Station, number>([
  ['smelting', 1],
  ['blasting', 2],
  ['smoking', 2],
]);

export const takesFuel = ({ station }: Recipe): boolean => burnRates.has(station) || station === 'brewing';

export type Work = Pick<Step, 'recipe' | 'crafts'>;

/** The fuels offered in menus, where the book has them. */
const commonFuels = [
  'coal',
  'charcoal',
  'coal_block',
  'lava_bucket',
  'blaze_rod',
  'dried_kelp_block',
  'oak_planks',
  'oak_log',
  'bamboo',
  'stick',
];

export const fuelsOf = (book: RecipeBook): string[] => commonFuels.filter((fuel) => book.fuelTicks.has(fuel));

export interface Cooking {
  /** What is still to be got. It is never part of the shopping list. */
  readonly fuel: readonly ItemCount[];
  /** With one furnace, or one of whichever station cooks, working through everything in turn. */
  readonly seconds: number;
  /** How many furnaces would finish it all in ten minutes. */
  readonly furnaces: number;
  /** The average. The game rounds each batch up or down at random. */
  readonly experience: number;
}

const COAL_BLOCK = 'coal_block';
/** These stand in for one another as fuel. */
const coals = ['coal', 'charcoal', COAL_BLOCK];

export const isCoal = (item: string): boolean => coals.includes(item);

/** What is burnt from the chests before any fuel is got, the plan's own fuel first. */
export const spareFuels = (fuel: string): string[] => [...new Set([fuel, ...coals])];

/** A station, with the ticks of its work that no fuel covers yet. */
interface Furnace {
  readonly rate: number;
  open: number;
}

const burnTicks = (book: RecipeBook, item: string, { rate }: Furnace): number =>
  Math.floor((book.fuelTicks.get(item) ?? 0) / rate);

/** A block burns to its end. So where coal is the fuel, loose coal goes first to the work that whole blocks would leave. */
function burnSpare(book: RecipeBook, furnaces: readonly Furnace[], fuel: string, spare: Tally): void {
  const oddOf = (furnace: Furnace): number =>
    isCoal(fuel) && book.fuelTicks.has(COAL_BLOCK) ? furnace.open % burnTicks(book, COAL_BLOCK, furnace) : 0;

  function burn(item: string, furnace: Furnace, ticks: number): void {
    const each = burnTicks(book, item, furnace);
    furnace.open = Math.max(0, furnace.open - spare.take(item, Math.ceil(ticks / each)) * each);
  }

  for (const item of spareFuels(fuel).filter((one) => spare.get(one) > 0 && book.fuelTicks.get(one))) {
    for (const furnace of sortBy(furnaces, (one) => [oddOf(one) * one.rate]))
      burn(item, furnace, item === COAL_BLOCK ? furnace.open - oddOf(furnace) : oddOf(furnace));
    for (const furnace of sortBy(furnaces, (one) => [-oddOf(one) * one.rate])) burn(item, furnace, furnace.open);
  }
}

/** Each kind of station is its own block, so each rounds its fuel up by itself. Fuel in `spare` is taken out of it. */
export function cookingOf(book: RecipeBook, work: readonly Work[], fuelItem: string, spare: Tally): Cooking {
  const ticksAt = new Map<Station, number>();
  let brews = 0;
  let experience = 0;
  for (const { recipe, crafts } of work) {
    const { station, ticks = 0, xp = 0 } = recipe;
    if (station === 'brewing') brews += crafts;
    if (!burnRates.has(station)) continue;
    ticksAt.set(station, exact((ticksAt.get(station) ?? 0) + ticks * crafts));
    experience += xp * crafts;
  }

  const furnaces = Array.from(burnRates, ([station, rate]) => ({ rate, open: ticksAt.get(station) ?? 0 }));
  const ticks = furnaces.reduce((sum, { open }) => sum + open, 0);
  burnSpare(book, furnaces, fuelItem, spare);
  const fuel = new Tally();
  for (const furnace of furnaces) {
    const each = burnTicks(book, fuelItem, furnace);
    if (each > 0) fuel.add(fuelItem, Math.ceil(furnace.open / each));
  }
  const powder = Math.ceil(brews / BREWS_A_POWDER);
  fuel.add(BREWING_FUEL, powder - spare.take(BREWING_FUEL, powder));
  const seconds = Math.ceil(ticks / TICKS_A_SECOND);
  return { fuel: fuel.counts(), seconds, furnaces: Math.ceil(ticks / TEN_MINUTES), experience };
}
