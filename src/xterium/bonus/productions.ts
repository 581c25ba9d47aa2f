import Fraction from 'fraction.js';
import { refusal } from '../../text/user-error.js';
import type { TradeRate } from '../trade-rate.js';
import { layersOf } from './bonuses.js';
import { type Alliance, membersIn } from './members.js';
import type { Production } from './planner/gain.js';
import { isResource, type SharedStat } from './stats.js';

const ONE = new Fraction(1);

/** What a plan raises. The three resources are weighed by their worth in metal, which takes a rate and members' bases. */
export function productionsOf(
  planned: SharedStat,
  alliances: readonly Alliance[],
  rate: TradeRate | undefined,
): (Alliance & Production)[] {
  const isPooled = planned === 'resources';
  if (isPooled && !rate) throw refusal('upgrades.needsRate');
  const productions = alliances.map((alliance) => {
    const { stat, members, shared, hasBases } = alliance;
    const worth = isPooled && rate && isResource(stat) ? rate.metal.div(rate[stat]) : ONE;
    // With no member saved, the plan is for a player who has only the alliance's bonuses.
    const producers = members.length > 0 ? membersIn(alliance, 'counted') : [{ base: ONE, layers: layersOf(shared) }];
    return { ...alliance, producers: isPooled && !hasBases ? [] : producers, worth };
  });
  if (productions.some(({ producers }) => producers.length > 0)) return productions;
  throw isPooled ? refusal('upgrades.needsBases') : refusal('upgrades.nobodyCounts', { stat: planned });
}
