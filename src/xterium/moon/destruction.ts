import Fraction from 'fraction.js';
import { largestPassing } from '../../lib/search.js';
import type { Universe } from '../universe.js';
import { type Attack, MAX_LEVEL } from './attack.js';
import { divideEvenly } from './attackers.js';
import { atMostCertain, colliderFactor, squareRoot, waveChance } from './estimate.js';
import { anySucceeds, atLeastOnce, type Rolls } from './rolls.js';

/** Waves of one size from one attacker, each a roll. */
interface Waves extends Rolls {
  /** A place in the attack's list of attackers. */
  readonly attacker: number;
  /** In each of them. */
  readonly deathStars: bigint;
}

/** With the Death Stars that are lost on average. */
export interface SentWaves extends Waves {
  /** When only the blast of a success can kill them. */
  readonly expectedLoss: Fraction;
  /** When the risk is rolled on every attempt, as it is in related engines. */
  readonly worseLoss: Fraction;
}

/** Chances are in percent. Waves stop at the first success. */
export interface Destruction {
  readonly attack: Attack;
  readonly waves: readonly SentWaves[];
  /** In a joint attack, that of all the Death Stars pooled in one wave. */
  readonly perWave: Fraction;
  readonly overall: Fraction;
  readonly fleetRisk: Fraction;
}

/**
 * The waves of an attack, in the order to send them. The order does not change the chance, but only the wave that
 * succeeds is in the blast, so the smallest go first. That is also best if every wave sent is at risk.
 */
function wavesOf(attack: Attack, universe: Universe): Waves[] {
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

/** From the risk that a report gives. It is rounded there, so the diameter is only good to about 100 km. */
export const diameterFor = (risk: Fraction): bigint => risk.mul(risk).mul(4).div(100).round().n * 100n;

export function destruction(attack: Attack, universe: Universe): Destruction {
  const order = wavesOf(attack, universe);
  const fleetRisk = atMostCertain(squareRoot(attack.diameter).div(2));
  const waves = order.map((sent, at) => {
    const toBeSent = new Fraction(100).sub(anySucceeds(order.slice(0, at)));
    const atRisk = fleetRisk.mul(sent.deathStars, 10_000n).mul(toBeSent);
    const success = atLeastOnce(sent.chance, sent.count);
    const attempts = success.gt(0) ? success.div(sent.chance) : sent.count;
    // Sums of exact fractions grow without end, and a loss is shown rounded. A possible loss stays above 0.
    return { ...sent, expectedLoss: atRisk.mul(success).div(100).ceil(30), worseLoss: atRisk.mul(attempts).ceil(30) };
  });
  const perWave = waveChance(attack, universe)(attack.deathStars);
  return { attack, waves, perWave, overall: anySucceeds(order), fleetRisk };
}

/** Of the whole attack, at another level of the Collider. Its effect is assumed, even when the chance was given. */
export function chanceAgainst(attack: Attack, collider: bigint, universe: Universe): Fraction {
  const scaled = attack.chance?.mul(colliderFactor(attack.collider, universe)).div(colliderFactor(collider, universe));
  return anySucceeds(wavesOf({ ...attack, collider, chance: scaled && atMostCertain(scaled) }, universe));
}

/** The lowest level that holds the attack under the limit, if any up to the highest does. */
export function colliderNeeded(attack: Attack, limit: bigint, universe: Universe): bigint | undefined {
  const isTooLow = (level: number): boolean => chanceAgainst(attack, BigInt(level), universe).gte(limit);
  const enough = isTooLow(0) ? largestPassing(MAX_LEVEL, isTooLow) + 1 : 0;
  return enough <= MAX_LEVEL ? BigInt(enough) : undefined;
}
