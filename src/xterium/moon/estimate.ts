import Fraction from 'fraction.js';
import { GIANT_DIAMETER, GIANT_DIVISOR } from '../../../data/xterium/moons.js';
import { ruleOf, type Universe } from '../universe.js';
import type { Attack } from './attack.js';

/*
 * The game's formula is not published. This is the classic engine's, (100 − √diameter) × √Death Stars, with the factors
 * that the game is known to add. How strong the Death Stars and the Collider are is assumed.
 */

/** From here up 100 − √diameter is at its floor of 1, or too near it to show. */
export const FLOOR_DIAMETER = 9800n;

const SCALE = 10n ** 80n;

/** Exact for a perfect square, and otherwise rounded down at 80 decimals. A double is wrong from 2^53 up. */
export function squareRoot(value: bigint): Fraction {
  if (value === 0n) return new Fraction(0);
  const scaled = value * SCALE * SCALE;
  // Newton's method falls to the whole root from any start above it.
  let root = SCALE << BigInt(Math.ceil(value.toString(2).length / 2));
  for (;;) {
    const next = (root + scaled / root) / 2n;
    if (next >= root) return new Fraction(root, SCALE);
    root = next;
  }
}

type Moon = Pick<Attack, 'diameter' | 'collider' | 'protection'> & Partial<Pick<Attack, 'chance' | 'chanceFor'>>;

/** What the Collider divides a chance by. */
export const colliderFactor = (level: bigint, universe: Universe): Fraction =>
  ruleOf(universe, 'collider_step').mul(level).add(1);

/** The chance of a lone Death Star, before it is limited to 100. */
export function oneDeathStar({ diameter, collider, protection }: Moon, universe: Universe): Fraction {
  // The classic term is 0 from 10,000 up, yet such moons can be broken: hence the floor of 1.
  const weakness = diameter < 99n ** 2n ? new Fraction(100).sub(squareRoot(diameter)) : new Fraction(1);
  return weakness
    .mul(ruleOf(universe, 'deathstar_power'))
    .div(colliderFactor(collider, universe))
    .div(protection.div(100).add(1))
    .div(diameter >= GIANT_DIAMETER ? GIANT_DIVISOR : 1);
}

export const atMostCertain = (chance: Fraction): Fraction => (chance.gt(100) ? new Fraction(100) : chance);

/** The chance in percent of a wave of any size: the game's own for its size, scaled for another, or else the formula's. */
export function waveChance(moon: Moon, universe: Universe): (deathStars: bigint) => Fraction {
  const { chance, chanceFor } = moon;
  const alone = chance && chanceFor ? chance.div(squareRoot(chanceFor)) : oneDeathStar(moon, universe);
  return (deathStars) => atMostCertain(alone.mul(squareRoot(deathStars)));
}

/** The smallest single wave that reaches the target. */
export function deathStarsNeeded(moon: Moon, target: bigint, universe: Universe): bigint {
  const root = new Fraction(target).div(oneDeathStar(moon, universe));
  return root.mul(root).ceil().n;
}
