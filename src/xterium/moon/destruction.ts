import Fraction from 'fraction.js';
import { groupBy } from '../../lib/collections.js';
import type { Basis, RuleName, Universe } from '../universe.js';
import { type Attack, MAX_LEVEL } from './attack.js';
import { type Damage, damageOf, SURVIVING_DIAMETER } from './damage.js';
import { atMostCertain, colliderFactor, deathStarsNeeded, squareRoot, waveChance } from './estimate.js';
import { type Fit, fitOf } from './fit.js';
import {
  anySucceeds,
  atLeastOnce,
  chancesToReach,
  expectedRolls,
  type Repeats,
  repeatsNeeded,
  TARGETS,
} from './rolls.js';
import { type Waves, wavesOf } from './waves.js';

/** What only the estimate can tell. */
interface Estimate {
  readonly deathStarsNeeded: readonly { readonly target: bigint; readonly deathStars: bigint }[];
  readonly fit: Fit | undefined;
}

/** Death Stars lost on average. */
export interface Loss {
  /** When only the blast of a success can kill them. */
  readonly expectedLoss: Fraction;
  /** When the risk is rolled on every attempt, as it is in related engines. */
  readonly worseLoss: Fraction;
}

/** One attacker's part in a joint attack. */
export interface Part extends Loss {
  readonly attacker: number;
  readonly waves: readonly Waves[];
}

/** Chances are in percent. Waves stop at the first success. */
export interface Destruction extends Loss {
  readonly attack: Attack;
  /** In the order to send them. */
  readonly waves: readonly Waves[];
  /** Each attacker's, in the order of their first waves. */
  readonly parts: readonly Part[];
  /** In a joint attack, that of all the Death Stars pooled in one wave. */
  readonly perWave: Fraction;
  readonly overall: Fraction;
  /** Of such waves, or of such joint attacks. Empty when there is no chance. */
  readonly repeatsNeeded: readonly Repeats[];
  readonly fleetRisk: Fraction;
  /** Absent when the chance was given. */
  readonly estimate: Estimate | undefined;
  /** Whether the chance was given, but some wave has another size than the one that it is for. */
  readonly isScaled: boolean;
  /** Absent for a small moon, which is gone altogether. */
  readonly damage: Damage | undefined;
  readonly basis: Basis;
}

/** From the risk that a report gives. It is rounded there, so the diameter is only good to about 100 km. */
export const diameterFor = (risk: Fraction): bigint => risk.mul(risk).mul(4).div(100).round().n * 100n;

/** Sums of exact fractions grow without end, and a loss is shown rounded. A possible loss stays above 0. */
const shorten = (loss: Fraction): Fraction => loss.ceil(30);

const totalLoss = (losses: readonly Loss[]): Loss => ({
  expectedLoss: losses.reduce((sum, { expectedLoss }) => sum.add(expectedLoss), new Fraction(0)),
  worseLoss: losses.reduce((sum, { worseLoss }) => sum.add(worseLoss), new Fraction(0)),
});

function partsOf(order: readonly Waves[], risk: Fraction): Part[] {
  const toBeSent = chancesToReach(order);
  const losses = order.map((waves, at) => {
    const atRisk = risk.mul(waves.deathStars, 10_000n).mul(toBeSent[at] ?? 0);
    const expectedLoss = shorten(atRisk.mul(atLeastOnce(waves.chance, waves.count).div(100)));
    return { waves, expectedLoss, worseLoss: shorten(atRisk.mul(expectedRolls(waves.chance, waves.count))) };
  });
  return [...groupBy(losses, ({ waves }) => waves.attacker)].map(([attacker, own]) => ({
    attacker,
    waves: own.map(({ waves }) => waves),
    ...totalLoss(own),
  }));
}

const estimateOf = (attack: Attack, universe: Universe): Estimate => ({
  deathStarsNeeded: TARGETS.map((target) => ({ target, deathStars: deathStarsNeeded(attack, target, universe) })),
  fit: fitOf(universe),
});

function basisOf(attack: Attack, damage: Damage | undefined, universe: Universe): Basis {
  const prices = damage?.buildings.filter(({ debris }) => debris).map(({ unit }) => unit) ?? [];
  const rules: RuleName[] = attack.chance || universe.observations ? [] : ['deathstar_power', 'collider_step'];
  return { rules: prices.length > 0 ? [...rules, 'building_growth'] : rules, prices };
}

export function destruction(attack: Attack, universe: Universe): Destruction {
  const { diameter, deathStars, chance } = attack;
  const waves = wavesOf(attack, universe);
  const overall = anySucceeds(waves);
  const perWave = waveChance(attack, universe)(deathStars);
  const risk = atMostCertain(squareRoot(diameter).div(2));
  const parts = partsOf(waves, risk);
  const damage = diameter >= SURVIVING_DIAMETER ? damageOf(attack, universe) : undefined;
  return {
    attack,
    waves,
    parts,
    perWave,
    overall,
    repeatsNeeded: repeatsNeeded(attack.attackers ? overall : perWave),
    fleetRisk: risk,
    ...totalLoss(parts),
    estimate: chance ? undefined : estimateOf(attack, universe),
    isScaled: chance !== undefined && waves.some((wave) => wave.deathStars !== attack.chanceFor),
    damage,
    basis: basisOf(attack, damage, universe),
  };
}

/** A Collider level, and the chance that the whole attack has against it. */
interface ColliderLevel {
  readonly level: bigint;
  readonly chance: Fraction;
}

/** What the defender can do. It always rests on the assumed effect of the Collider, even when the chance was given. */
interface Defence {
  /** The lowest level that holds the attack under each limit. Absent if none up to the highest does. */
  readonly needed: readonly { readonly limit: bigint; readonly collider: ColliderLevel | undefined }[];
  readonly next: ColliderLevel;
}

const LIMITS = [50n, 10n];

export function defenceAgainst(attack: Attack, universe: Universe): Defence {
  function against(level: bigint): ColliderLevel {
    const scaled = attack.chance?.mul(colliderFactor(attack.collider, universe)).div(colliderFactor(level, universe));
    const chance = scaled && atMostCertain(scaled);
    return { level, chance: anySucceeds(wavesOf({ ...attack, collider: level, chance }, universe)) };
  }

  function lowestUnder(limit: bigint): ColliderLevel | undefined {
    let [tooLow, enough] = [-1n, against(BigInt(MAX_LEVEL))];
    if (enough.chance.gte(limit)) return undefined;
    while (enough.level - tooLow > 1n) {
      const middle = against((tooLow + enough.level) / 2n);
      if (middle.chance.lt(limit)) enough = middle;
      else tooLow = middle.level;
    }
    return enough;
  }

  return {
    needed: LIMITS.map((limit) => ({ limit, collider: lowestUnder(limit) })),
    next: against(attack.collider + 1n),
  };
}
