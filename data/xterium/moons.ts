import { collider, cruiser, lightFighter, orbitalStation, probe } from './units.js';

/* What Xterium's guide says of moons, unless noted. Diameters are in km. */

/** From this diameter up, a moon survives a successful attack and is only disabled. */
export const SURVIVING_DIAMETER = 6000n;
/** From this diameter up, the chance of an attack is divided. */
export const GIANT_DIAMETER = 10_000n;
export const GIANT_DIVISOR = 1.5;
/** Moons of related games measure 3,400 to 10,000 km. Xterium's can be expanded, by how much is not known. */
export const PLAUSIBLE_DIAMETER = { min: 1000n, max: 19_999n };

/** Only the ends of these two are known: highest for the smallest moon that survives, and lowest for the giants. */
export const DISABLED_HOURS = { min: 12n, max: 48n };
export const LEVEL_LOSS_PERCENT = { min: 1n, max: 50n };
/** These never lose a level. */
export const safeBuildings = [collider, orbitalStation];

/** The part of a lost level's cost that becomes debris. */
export const LEVEL_DEBRIS_PERCENT = 30n;
/** The part of the last expansion's cost that becomes debris, and the most of its Star Ore that the attacker gets. */
export const EXPANSION_PERCENT = 20n;

/** What players throw away to make a moon, by the key of its name in the catalogue. */
export const moonshotShips = [
  { key: 'probe', unit: probe },
  { key: 'lightFighter', unit: lightFighter },
  { key: 'cruiser', unit: cruiser },
] as const;
