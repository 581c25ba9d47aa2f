import Fraction from 'fraction.js';
import * as moons from '../../../data/xterium/moons.js';
import type { Price, Unit } from '../../../data/xterium/units.js';
import { addUp, lesser, percentOf, priceFrom, shareOf } from '../resources.js';
import { priceOf, ruleOf, type Universe } from '../universe.js';
import type { Attack } from './attack.js';

/** What a successful attack does to a moon that survives it. */
export interface Damage {
  /** On an assumed straight line between the known ends. */
  readonly hours: bigint;
  /** With what losing the top level leaves, unless the building is safe or has no known price. */
  readonly buildings: readonly { readonly unit: Unit; readonly level: bigint; readonly debris: Price | undefined }[];
  readonly expansionDebris: Price | undefined;
  /** The least and the most: no building loses a level, or all do. Empty when no cost is known. */
  readonly debris: readonly Price[];
  /** The least and the most. Empty when the expansion's is not known. */
  readonly starOre: readonly bigint[];
}

function levelDebris(unit: Unit, level: bigint, universe: Universe): Price | undefined {
  const price = priceOf(universe, unit);
  if (!price || moons.safeBuildings.includes(unit)) return undefined;
  // In whole numbers, since a Fraction is slow to reduce a high power.
  const { n, d } = ruleOf(universe, 'building_growth');
  const atLevel = (first: bigint): bigint => (first * n ** (level - 1n)) / d ** (level - 1n);
  return shareOf({ metal: atLevel(price.metal), crystal: atLevel(price.crystal) }, moons.LEVEL_DEBRIS_PERCENT);
}

function hoursFor(diameter: bigint): bigint {
  const { DISABLED_HOURS: hours, SURVIVING_DIAMETER: smallest, GIANT_DIAMETER: giant } = moons;
  const towardsGiant = new Fraction(lesser(diameter, giant) - smallest, giant - smallest);
  return hours.max - towardsGiant.mul(hours.max - hours.min).round().n;
}

const starOreOf = (spent: bigint): bigint[] => (spent ? [1n, percentOf(spent, moons.EXPANSION_PERCENT) || 1n] : [0n]);

/** Nothing for a small moon, which is gone altogether. */
export function damageOf({ diameter, buildings: levels, expansion }: Attack, universe: Universe): Damage | undefined {
  if (diameter < moons.SURVIVING_DIAMETER) return undefined;
  const buildings = [...(levels ?? [])]
    .filter(([, level]) => level > 0n)
    .map(([unit, level]) => ({ unit, level, debris: levelDebris(unit, level, universe) }));
  const [spent, ore] = [priceFrom(expansion?.get('metal'), expansion?.get('crystal')), expansion?.get('starOre')];
  const expansionDebris = spent && shareOf(spent, moons.EXPANSION_PERCENT);
  const possible = [expansionDebris, ...buildings.map(({ debris }) => debris)].filter((one) => one !== undefined);
  return {
    hours: hoursFor(diameter),
    buildings,
    expansionDebris,
    debris: possible.length > 0 ? [addUp([expansionDebris ?? {}]), addUp(possible)] : [],
    starOre: ore === undefined ? [] : starOreOf(ore),
  };
}
