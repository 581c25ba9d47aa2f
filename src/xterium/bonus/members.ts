import Fraction from 'fraction.js';
import { sum } from '../resources.js';
import { type Bonuses, layersOf } from './bonuses.js';
import { emptyBracket, type Layers, multiplierOf } from './layers.js';
import type { Stat } from './stats.js';

/** For each stat of a server. */
export const MAX_MEMBERS = 500;

const NAMED = 'name:';

/** The id of a member who is known only by an in-game name. Any other id is Discord's. */
export const namedMember = (name: string): string => NAMED + name;

export const nameIn = (id: string): string | undefined => (id.startsWith(NAMED) ? id.slice(NAMED.length) : undefined);

/** Letter case, quotes, invisible marks and an @ before the name do not tell members apart. */
export const memberKey = (id: string): string =>
  id
    .normalize()
    .toLowerCase()
    .replace(/["\p{Cf}]/gu, '')
    .replace(`${NAMED}@`, NAMED);

/** A member has one row of figures for each stat. */
export const rowKey = ({ id, stat }: { id: string; stat: Stat }): string => `${stat} ${memberKey(id)}`;

/** One member's own figures for one stat. */
export interface MemberFigures {
  readonly id: string;
  readonly stat: Stat;
  readonly own: Bonuses;
}

export interface Producer {
  readonly base: Fraction;
  readonly layers: Layers;
}

/**
 * A member without a base cannot be weighed against those who have one. A change to the alliance's bonuses may push one
 * of a member's brackets to zero or below.
 */
type Standing = 'counted' | 'noBase' | 'emptyBracket';

/** With the alliance's bonuses applied. */
export interface Member extends MemberFigures, Producer {
  readonly standing: Standing;
}

/** One stat in one server. */
export interface Alliance {
  readonly stat: Stat;
  readonly shared: Bonuses;
  readonly members: readonly Member[];
  /** False when no member has a base, as is usual for combat. Each then counts as 1, and only percentages mean anything. */
  readonly hasBases: boolean;
  /** From a named member to another of the members, whose Discord name that is. */
  readonly namesakes: ReadonlyMap<string, string>;
}

export function allianceOf(
  stat: Stat,
  shared: Bonuses,
  saved: readonly MemberFigures[],
  namesakes = new Map<string, string>(),
): Alliance {
  const all = saved.map((member) => ({ ...member, layers: layersOf({ ...shared, ...member.own }) }));
  const hasBases = all.some(({ own, layers }) => own.base && !emptyBracket(layers));
  const members = all.map((member): Member => {
    const standing = emptyBracket(member.layers) ? 'emptyBracket' : hasBases && !member.own.base ? 'noBase' : 'counted';
    return { ...member, base: member.own.base ?? new Fraction(1), standing };
  });
  return { stat, shared, members, hasBases, namesakes };
}

export const membersIn = ({ members }: Alliance, standing: Standing): Member[] =>
  members.filter((member) => member.standing === standing);

export const outputOf = ({ base, layers }: Producer): Fraction => base.mul(multiplierOf(layers));

/** The total that the counted members would have on their own bonuses alone. */
export const totalWithoutAlliance = (alliance: Alliance): Fraction =>
  sum(membersIn(allianceOf(alliance.stat, {}, membersIn(alliance, 'counted')), 'counted').map(outputOf));
