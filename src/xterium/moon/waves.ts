import type Fraction from 'fraction.js';
import type { Universe } from '../universe.js';
import type { Attack } from './attack.js';
import { divideEvenly } from './attackers.js';
import { waveChance } from './estimate.js';
import { anySucceeds } from './rolls.js';

/** Waves of one size from one attacker. */
export interface Waves {
  /** A place in the attack's list of attackers. */
  readonly attacker: number;
  readonly count: number;
  /** In each of them. */
  readonly deathStars: bigint;
  /** Of each of them, in percent. */
  readonly chance: Fraction;
}

/**
 * The waves of an attack, in the order to send them. The order does not change the chance, but only the wave that
 * succeeds is in the blast, so the smallest go first. That is also best if every wave sent is at risk.
 */
export function wavesOf(attack: Attack, universe: Universe): Waves[] {
  const { attackers, deathStars, waves, chance, chanceFor } = attack;
  const chanceOf = waveChance(attack, universe);
  if (!attackers) return [{ attacker: 0, count: waves, deathStars, chance: chanceOf(deathStars) }];
  return attackers
    .flatMap(({ deathStars: fleet }, attacker) => {
      const inWaves = (count: number): Waves[] =>
        divideEvenly(fleet, count).map((part) => ({ ...part, attacker, chance: chanceOf(part.deathStars) }));
      const [divided, whole] = [inWaves(waves), inWaves(1)];
      // More waves help while each is less likely than not, and harm a fleet that is nearly sure in one. So the best
      // even division is into the most waves allowed, or none. But waves whose chance is known stay as they are.
      const isKnown = chance && divided.every((part) => part.deathStars === chanceFor);
      return isKnown || anySucceeds(divided).gt(anySucceeds(whole)) ? divided : whole;
    })
    .sort((a, b) => Number(a.deathStars - b.deathStars));
}
