import { divideUp } from '../resources.js';
import { ruleOf, type Universe } from '../universe.js';

/** Either kind alone collects the whole field. */
export interface Recyclers {
  readonly recyclers: bigint;
  /** Absent for a field that a few ordinary ones collect. */
  readonly battleRecyclers: bigint | undefined;
}

/** A Battle Recycler costs as much as this many ordinary ones. */
const WORTH_A_BATTLE_RECYCLER = 100n;

export function recyclersFor(debris: bigint, universe: Universe): Recyclers {
  const recyclers = divideUp(debris, ruleOf(universe, 'recycler_hold').n);
  const battleRecyclers = divideUp(debris, ruleOf(universe, 'battle_recycler_hold').n);
  return { recyclers, battleRecyclers: recyclers >= WORTH_A_BATTLE_RECYCLER ? battleRecyclers : undefined };
}
