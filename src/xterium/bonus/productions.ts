import Fraction from 'fraction.js';
import { refusal } from '../../text/user-error.js';
import type { TradeRate } from '../trade-rate.js';
import { layersOf } from './bonuses.js';
import { type Alliance, groupMembers, type MemberGroups } from './members.js';
import type { Production } from './planner/gain.js';
import { isResource, type SharedStat } from './stats.js';

export interface AllianceProduction extends Production {
  readonly alliance: Alliance;
  readonly groups: MemberGroups;
}

const ONE = new Fraction(1);

/** With no member saved, it is that of a player who has only the alliance's bonuses. */
function ofOneStat(alliance: Alliance): AllianceProduction {
  const { stat, members, shared } = alliance;
  const groups = groupMembers(alliance);
  const producers = members.length > 0 ? groups.counted : [{ base: ONE, layers: layersOf(shared) }];
  if (producers.length === 0) throw refusal('upgrades.nobodyCounts', { stat });
  return { stat, producers, worth: ONE, alliance, groups };
}

/** What a plan raises. The three resources are weighed by their worth in metal, which takes a rate and members' bases. */
export function productionsOf(
  planned: SharedStat,
  alliances: readonly Alliance[],
  rate: TradeRate | undefined,
): AllianceProduction[] {
  if (planned !== 'resources') return alliances.map(ofOneStat);
  if (!rate) throw refusal('upgrades.needsRate');
  const productions = alliances.map((alliance) => {
    const { stat } = alliance;
    const groups = groupMembers(alliance);
    const worth = isResource(stat) ? rate.metal.div(rate[stat]) : ONE;
    return { stat, producers: groups.hasBases ? groups.counted : [], worth, alliance, groups };
  });
  if (!productions.some(({ groups }) => groups.hasBases)) throw refusal('upgrades.needsBases');
  return productions;
}
