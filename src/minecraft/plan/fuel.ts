import { sortBy } from '../../lib/collections.js';
import type { RecipeBook } from '../book.js';
import type { Station } from '../recipe.js';
import { Tally } from '../tally.js';

/** How fast each station burns its fuel. The quick ones cook twice as fast too. A campfire needs none. */
export const burnRates = new Map<Station, number>([
  ['smelting', 1],
  ['blasting', 2],
  ['smoking', 2],
]);

/** These stand in for one another as fuel. */
const coals = ['coal', 'charcoal', 'coal_block'];

export const isCoal = (item: string): boolean => coals.includes(item);

/** What is burnt from the chests before any fuel is got, the plan's own fuel first. */
export const spareFuels = (fuel: string): string[] => [...new Set([fuel, ...coals])];

/** Each kind of station is its own block, so each rounds its fuel up by itself. */
interface Furnace {
  readonly rate: number;
  /** The ticks of its work that no fuel covers yet. */
  open: number;
}

/** Burns fuel from `spare` for so many ticks of work at each station, and says how much of `fuel` is then lacking. */
export function fuelLacking(book: RecipeBook, load: ReadonlyMap<Station, number>, fuel: string, spare: Tally): number {
  const unlit = (): Furnace[] => Array.from(burnRates, ([station, rate]) => ({ rate, open: load.get(station) ?? 0 }));
  const ticksOf = (item: string, rate = 1): number => Math.floor((book.fuelTicks.get(item) ?? 0) / rate);
  const items = spareFuels(fuel).filter((item) => spare.get(item) > 0 && ticksOf(item) > 0);

  function feed(furnace: Furnace, item: string, ticks: number, from: Tally): void {
    const each = ticksOf(item, furnace.rate);
    furnace.open = Math.max(0, furnace.open - from.take(item, Math.ceil(ticks / each)) * each);
  }

  function burnInTurn(from: Tally): Furnace[] {
    const furnaces = unlit();
    for (const item of items) for (const furnace of furnaces) feed(furnace, item, furnace.open, from);
    return furnaces;
  }

  /** The plan's own fuel burns last, so n more of it lower its line by n. */
  function burnSparingly(from: Tally): Furnace[] {
    const furnaces = unlit();
    for (const item of items.toReversed()) {
      // A piece burns to its end. So a large one goes first where it fits, and a small one to what large ones would leave.
      const isSmall = ticksOf(item) < ticksOf(fuel);
      const oddOf = ({ open, rate }: Furnace): number => open % ticksOf(isSmall ? fuel : item, rate);
      for (const furnace of sortBy(furnaces, (one) => [oddOf(one) * one.rate]))
        feed(furnace, item, isSmall ? oddOf(furnace) : furnace.open - oddOf(furnace), from);
      for (const furnace of sortBy(furnaces, ({ open, rate }) => [-open * rate]))
        feed(furnace, item, furnace.open, from);
    }
    return furnaces;
  }

  const trial = burnInTurn(new Tally(items.map((item) => ({ item, count: spare.get(item) }))));
  const furnaces = trial.some(({ open }) => open > 0) ? burnSparingly(spare) : burnInTurn(spare);
  return ticksOf(fuel) && furnaces.reduce((sum, { open, rate }) => sum + Math.ceil(open / ticksOf(fuel, rate)), 0);
}
