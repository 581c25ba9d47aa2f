import Fraction from 'fraction.js';
import { moonshotShips } from '../../../data/xterium/moons.js';
import { debrisRules } from '../../../data/xterium/rules.js';
import type { Price } from '../../../data/xterium/units.js';
import { divideUp, percentOf, totalOf } from '../resources.js';
import { debrisOf } from '../units/losses.js';
import { ruleOf, type Universe } from '../universe.js';
import type { Battle } from './battle.js';
import { type Explanation, explain } from './stated-chance.js';

/** What more one battle would have to leave for a higher chance. */
export interface Step {
  readonly percent: bigint;
  readonly missing: bigint;
  /** Any one of these losses is enough. */
  readonly ships: readonly ((typeof moonshotShips)[number] & { readonly count: bigint })[];
}

/** Chances are in percent. */
export interface MoonChance {
  readonly battle: Battle;
  readonly debris: bigint;
  /** The debris by resource, unless only a total was given. */
  readonly field: Price | undefined;
  /** What the server's rules give. */
  readonly percent: bigint;
  /** The game's own where a report states it, and otherwise `percent`. */
  readonly chance: Fraction;
  /** Absent unless those two differ by more than decimals. */
  readonly explanation: Explanation | undefined;
  readonly cap: bigint;
  /** The next percent and the cap. None at the cap, once a moon has formed, or when the report leaves the scale in doubt. */
  readonly steps: readonly Step[];
  /** Debris beyond what the cap takes. */
  readonly spare: bigint;
}

function debrisLeft({ debris, losses, values }: Battle, universe: Universe): Price | bigint {
  const leftBy = (kind: 'ship' | 'defence'): bigint =>
    percentOf(values[kind] ?? 0n, ruleOf(universe, debrisRules[kind]));
  return losses ? debrisOf(losses.lost, universe) : (debris ?? leftBy('ship') + leftBy('defence'));
}

function stepsFrom(debris: bigint, perPercent: bigint, universe: Universe): Step[] {
  const [reached, cap] = [debris / perPercent, ruleOf(universe, 'cap').n];
  return (reached >= cap ? [] : [...new Set([reached + 1n, cap])]).map((goal) => {
    const missing = goal * perPercent - debris;
    const ships = moonshotShips.flatMap((ship) => {
      const each = totalOf(debrisOf([{ unit: ship.unit, count: 1n }], universe));
      return each > 0n ? { ...ship, count: divideUp(missing, each) } : [];
    });
    return { percent: goal, missing, ships };
  });
}

/** One percent for each full step of debris, up to the cap. Every battle has one roll, and nothing carries over. */
export function moonChance(battle: Battle, universe: Universe): MoonChance {
  const left = debrisLeft(battle, universe);
  const [debris, field] = typeof left === 'bigint' ? [left, undefined] : [totalOf(left), left];
  const perPercent = ruleOf(universe, 'debris_per_percent').n;
  const cap = ruleOf(universe, 'cap').n;
  const isCapped = debris >= cap * perPercent;
  const percent = isCapped ? cap : debris / perPercent;

  const chance = new Fraction(battle.stated ?? percent);
  const explanation = chance.floor().equals(percent) ? undefined : explain(chance, debris, universe);
  const scale = explanation ? explanation.cause === 'scale' && explanation.debris : perPercent;
  // A planet has one moon at most, so there is no next try.
  const steps = scale && !battle.formed ? stepsFrom(debris, scale, universe) : [];
  const spare = isCapped && !explanation ? debris - cap * perPercent : 0n;
  return { battle, debris, field, percent, chance, explanation, cap, steps, spare };
}
