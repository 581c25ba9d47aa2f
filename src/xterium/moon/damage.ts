import Fraction from 'fraction.js';
import { collider, orbitalStation, type Price, type Unit } from '../../../data/xterium/units.js';
import { NO_RESOURCES, percentOf, shareOf, sumOf } from '../resources.js';
import { priceOf, ruleOf, type Universe } from '../universe.js';
import type { Attack } from './attack.js';
import { GIANT_DIAMETER } from './estimate.js';

export interface Range {
  readonly min: bigint;
  readonly max: bigint;
}

/** From this diameter up, a moon survives a successful attack and is only disabled. */
export const SURVIVING_DIAMETER = 6000n;
/** Only the ends of these two are known: highest for the smallest moon that survives, and lowest for the giants. */
export const DISABLED_HOURS: Range = { min: 12n, max: 48n };
export const LEVEL_LOSS_PERCENT: Range = { min: 1n, max: 50n };
export const LEVEL_DEBRIS_PERCENT = 30n;
export const EXPANSION_PERCENT = 20n;

export interface Building {
  readonly unit: Unit;
  readonly level: bigint;
  readonly isSafe: boolean;
  /** What losing its top level leaves. Absent if it is safe, or has no known price. */
  readonly debris: Price | undefined;
}

/** What a successful attack does to a moon that survives it. */
export interface Damage {
  readonly hours: bigint;
  /** Whether the hours are on an assumed straight line between the known ends. */
  readonly areHoursEstimated: boolean;
  readonly buildings: readonly Building[];
  readonly expansionDebris: Price | undefined;
  /** From no building losing a level to all of them. Absent when no cost is known. */
  readonly debris: { readonly min: Price; readonly max: Price } | undefined;
  readonly starOre: Range | undefined;
}

function buildingOf(unit: Unit, level: bigint, universe: Universe): Building {
  const isSafe = unit === collider || unit === orbitalStation;
  const price = priceOf(universe, unit);
  if (isSafe || !price) return { unit, level, isSafe, debris: undefined };
  // In whole numbers, since a Fraction is slow to reduce a high power.
  const { n, d } = ruleOf(universe, 'building_growth');
  const atLevel = (first: bigint): bigint => (first * n ** (level - 1n)) / d ** (level - 1n);
  const cost = { metal: atLevel(price.metal), crystal: atLevel(price.crystal) };
  return { unit, level, isSafe, debris: shareOf(cost, LEVEL_DEBRIS_PERCENT) };
}

function starOreOf(spent: bigint): Range {
  if (spent === 0n) return { min: 0n, max: 0n };
  return { min: 1n, max: percentOf(spent, EXPANSION_PERCENT) || 1n };
}

function hoursFor(diameter: bigint): bigint {
  const { min, max } = DISABLED_HOURS;
  if (diameter >= GIANT_DIAMETER) return min;
  return (
    max - new Fraction((max - min) * (diameter - SURVIVING_DIAMETER), GIANT_DIAMETER - SURVIVING_DIAMETER).round().n
  );
}

export function damageOf({ diameter, buildings: levels, expansion }: Attack, universe: Universe): Damage {
  const buildings = [...(levels ?? [])]
    .filter(([, level]) => level > 0n)
    .map(([unit, level]) => buildingOf(unit, level, universe));
  const atRisk = buildings.flatMap(({ debris }) => debris ?? []);
  const expansionDebris = expansion?.price && shareOf(expansion.price, EXPANSION_PERCENT);
  const certain = expansionDebris ?? NO_RESOURCES;
  const isKnown = expansionDebris !== undefined || atRisk.length > 0;
  const hours = hoursFor(diameter);
  return {
    hours,
    areHoursEstimated: hours > DISABLED_HOURS.min && hours < DISABLED_HOURS.max,
    buildings,
    expansionDebris,
    debris: isKnown ? { min: certain, max: sumOf([certain, ...atRisk]) } : undefined,
    starOre: expansion?.starOre === undefined ? undefined : starOreOf(expansion.starOre),
  };
}
