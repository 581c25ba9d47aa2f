import Fraction from 'fraction.js';
import { lightFighter, type Price, probe, ships, type Unit } from '../../../data/xterium/units.js';
import { refusal } from '../../text/user-error.js';
import { readAmount, readShare } from '../amounts.js';
import { divideUp, lesser, totalOf } from '../resources.js';
import { readEntries } from '../units/lists.js';
import { debrisOf, type Loss, priceOfAll } from '../units/losses.js';
import { lossNames } from '../units/names.js';
import { ruleOf, type Universe } from '../universe.js';
import { cheapestCover } from './cheapest-cover.js';

/** How many there are of each unit. No number means as many as it takes. */
export type Fleet = ReadonlyMap<Unit, bigint | undefined>;

export interface Moonshot {
  /** The chance that was asked for, and the whole percent within the cap that it takes. */
  readonly wanted: Fraction;
  readonly target: bigint;
  readonly lost: readonly Loss[];
  readonly isProven: boolean;
  readonly percent: bigint;
  /** Above 0 if all the ships together fall short of the target. */
  readonly missingDebris: bigint;
  /** They fall short, and none can be spared. */
  readonly losesAll: boolean;
  readonly price: Price;
  readonly debris: Price;
  /** All the ships give under a quarter of the cap, or one alone passes it. The universe may have another scale. */
  readonly isOutOfScale: boolean;
  readonly hasDefences: boolean;
}

/** Rounding can leave a set of ships just short of the debris. After this many such sets, one with a unit to spare is taken. */
const MOST_TRIES = 8;

/** `100 light fighters, 5 cruisers`. */
export function readFleet(list: string): Fleet {
  const fleet = new Map<Unit, bigint | undefined>();
  readEntries(list, lossNames, ({ thing, number, text }) => {
    if (typeof thing === 'string') throw refusal('moonshot.notShip', { text });
    const before = fleet.has(thing) ? fleet.get(thing) : 0n;
    fleet.set(thing, number === undefined || before === undefined ? undefined : before + readAmount(number));
  });
  return fleet;
}

export function readWantedChance(text: string): Fraction {
  const chance = readShare(text);
  if (chance.equals(0)) throw refusal('moonshot.noChance', { text });
  return chance;
}

/** Debris is one share of every ship's price, so the cheapest set is the one whose price is least over what is needed. */
function cheapestShips(
  fleet: Fleet | undefined,
  debris: bigint,
  universe: Universe,
): Pick<Moonshot, 'lost' | 'isProven'> {
  const share = ruleOf(universe, 'fleet_debris');
  if (share.equals(0)) throw refusal('moonshot.noDebris');
  const worthFor = (wanted: bigint): bigint => new Fraction(wanted * 100n).div(share).ceil().n;
  const [need, ample] = [worthFor(debris), worthFor(debris + 1n)];
  const lots = [...(fleet ?? ships.map((unit) => [unit, undefined] as const))].flatMap(([unit, count]) => {
    const value = totalOf(priceOfAll([{ unit, count: 1n }], universe));
    return unit.kind === 'ship' && value > 0n && count !== 0n
      ? { unit, value, count: count ?? divideUp(ample, value) }
      : [];
  });
  const worthOf = (some: typeof lots): bigint => some.reduce((sum, { value, count }) => sum + value * count, 0n);
  // Of sets that cost the same, the one that is simplest to build or to send.
  const only = (...units: Unit[]) => lots.filter(({ unit }) => units.includes(unit));
  const choices = [only(lightFighter), ...(fleet ? lots.map((lot) => [lot]) : [only(lightFighter, probe)]), lots];

  // Metal and crystal are rounded down apart, so a set that is worth just enough can leave one unit too little.
  for (let [least, tries] = [need, 1]; least <= worthOf(lots); tries++) {
    const covers = choices.filter((some) => worthOf(some) >= least).map((some) => cheapestCover(some, least));
    const best = covers.reduce((a, b) => (b.total < a.total ? b : a));
    const lost = best.taken.map(({ lot, count }) => ({ unit: lot.unit, count }));
    if (totalOf(debrisOf(lost, universe)) >= debris)
      return { lost, isProven: covers.every(({ isProven }) => isProven) };
    least = tries < MOST_TRIES ? best.total + 1n : ample;
  }
  return { lost: lots.map(({ unit, count }) => ({ unit, count })), isProven: true };
}

/** Without a fleet any ship may be used, and without a chance the cap is wanted. */
export function moonshot(fleet: Fleet | undefined, chance: Fraction | undefined, universe: Universe): Moonshot {
  const [cap, perPercent] = [ruleOf(universe, 'cap'), ruleOf(universe, 'debris_per_percent').n];
  const wanted = chance ?? cap;
  const target = lesser(wanted.ceil().n, cap.n);
  const most = cheapestShips(fleet, target * perPercent, universe);
  const mostDebris = totalOf(debrisOf(most.lost, universe));
  const percent = lesser(mostDebris / perPercent, cap.n);
  const isShort = percent < target;
  // With no chance in reach, all of them are kept as the basis of the shortfall.
  const { lost, isProven } = isShort && percent > 0n ? cheapestShips(fleet, percent * perPercent, universe) : most;
  const price = priceOfAll(lost, universe);
  const isOneShip = lost.length === 1 && lost[0]?.count === 1n;
  return {
    wanted,
    target,
    lost,
    isProven,
    percent,
    missingDebris: isShort ? target * perPercent - mostDebris : 0n,
    losesAll: isShort && totalOf(price) === totalOf(priceOfAll(most.lost, universe)),
    price,
    debris: debrisOf(lost, universe),
    isOutOfScale: isShort ? mostDebris > 0n && 4n * percent < cap.n : isOneShip && mostDebris > cap.n * perPercent,
    hasDefences: [...(fleet?.keys() ?? [])].some(({ kind }) => kind !== 'ship'),
  };
}
