import Fraction from 'fraction.js';
import { refusal } from '../../text/user-error.js';
import { defaultUniverse, type Observation, ruleOf, type Universe } from '../universe.js';
import { withRules } from '../universe-changes.js';
import type { Attack } from './attack.js';
import { oneDeathStar, squareRoot, waveChance } from './estimate.js';

/*
 * Fits the estimate's two constants to chances that the game gave. The bare chance is the formula's with a power of 1
 * and no Collider. Then bare ÷ observed = (1 + step × level) ÷ power, which is a straight line in the level.
 */

/** The oldest give way, since the game changes. */
const MAX_OBSERVATIONS = 25;

/** The observation that the estimate is furthest from, if there are several. */
export function worstMiss(universe: Universe): Record<'observed' | 'estimated' | 'points', Fraction> | undefined {
  const misses = (universe.observations ?? []).map((observation) => {
    const estimated = waveChance(observation, universe)(observation.deathStars);
    return { observed: observation.chance, estimated, points: estimated.sub(observation.chance).abs() };
  });
  return misses.length > 1 ? misses.toSorted((a, b) => b.points.compare(a.points))[0] : undefined;
}

/** What an attack with a given chance tells. A chance of 0% or 100% is only a bound, and a doubtful value is no evidence. */
export function observationOf(attack: Attack): Observation | undefined {
  const { diameter, chanceFor: deathStars, collider, protection, chance, doubts } = attack;
  const isTelling = chance?.gt(0) && chance.lt(100) && doubts.length === 0;
  return chance && isTelling ? { diameter, deathStars, collider, protection, chance } : undefined;
}

interface Point {
  readonly level: number;
  /** Observed ÷ bare, which a perfect fit makes power ÷ (1 + step × level). */
  readonly ratio: number;
}

function pointOf(observation: Observation): Point {
  const bare = oneDeathStar({ ...observation, collider: 0n }, defaultUniverse).mul(squareRoot(observation.deathStars));
  return { level: Number(observation.collider), ratio: Number(observation.chance.div(bare).round(40)) };
}

const sumOver = (points: readonly Point[], term: (point: Point) => number): number =>
  points.reduce((sum, point) => sum + term(point), 0);

/** Least squares on ratio × (a + b × level) = 1, so that each miss counts relative to its chance. */
function fitStep(points: readonly Point[]): number | undefined {
  if (new Set(points.map(({ level }) => level)).size < 2) return undefined;
  const moment = (ofRatio: number, ofLevel: number): number =>
    sumOver(points, ({ ratio, level }) => ratio ** ofRatio * level ** ofLevel);
  // Cramer's rule, whose positive determinant cancels in b ÷ a.
  const a = moment(1, 0) * moment(2, 2) - moment(1, 1) * moment(2, 1);
  const b = moment(1, 1) * moment(2, 0) - moment(1, 0) * moment(2, 1);
  // The Collider is known to protect. Observations that say otherwise leave the step as it is, and show as a miss.
  return a > 0 && b > 0 && b / a <= 100 ? b / a : undefined;
}

function fitPower(points: readonly Point[], step: number): number {
  const powerAt = ({ ratio, level }: Point): number => ratio * (1 + step * level);
  return sumOver(points, (point) => powerAt(point) ** 2) / sumOver(points, powerAt);
}

const stored = (value: number): Fraction => new Fraction(value.toFixed(12));

const attackOf = ({ diameter, deathStars, collider, protection }: Observation): string =>
  [diameter, deathStars, collider, protection].join();

/** The universe with its estimate fitted to one more observation, which replaces an earlier one of the same attack. */
export function fitTo(universe: Universe, observation: Observation): Universe {
  const earlier = (universe.observations ?? []).filter((other) => attackOf(other) !== attackOf(observation));
  const observations = [...earlier, observation].slice(-MAX_OBSERVATIONS);
  const points = observations.map(pointOf);
  const fittedStep = fitStep(points);
  const step = fittedStep === undefined ? ruleOf(universe, 'collider_step') : stored(fittedStep);
  const power = fitPower(points, Number(step));
  if (!(power >= 1e-7 && power <= 1000)) throw refusal('moon.error.noFit');
  return withRules({ ...universe, observations }, { deathstar_power: stored(power), collider_step: step });
}
