import Fraction from 'fraction.js';
import { sum } from '../resources.js';
import { type Bonuses, layersOf } from './bonuses.js';
import { emptyBracket, type Layers, multiplierOf, ZERO } from './layers.js';
import type { Stat } from './stats.js';

/** For each stat of a server. */
export const MAX_MEMBERS = 500;

const NAMED = 'name:';

/** The id of a member who is known only by an in-game name. Any other id is Discord's. */
export const namedMember = (name: string): string => NAMED + name;

export const nameIn = (id: string): string | undefined => (id.startsWith(NAMED) ? id.slice(NAMED.length) : undefined);

/** Neither letter case nor an @ before the name tells members apart. */
export const memberKey = (id: string): string => id.normalize().toLowerCase().replace(`${NAMED}@`, NAMED);

/** A member has one row of figures for each stat. */
export const rowKey = ({ id, stat }: { id: string; stat: Stat }): string => `${stat} ${memberKey(id)}`;

/** One member's own figures for one stat. */
export interface MemberFigures {
  readonly id: string;
  readonly stat: Stat;
  readonly own: Bonuses;
}

/** What is stored for one stat in one server. */
export interface Alliance {
  readonly stat: Stat;
  readonly shared: Bonuses;
  readonly members: readonly MemberFigures[];
  /** From a named member to another of the members, whose Discord name that is. */
  readonly namesakes: ReadonlyMap<string, string>;
}

export interface Producer {
  readonly base: Fraction;
  readonly layers: Layers;
}

export interface Member extends MemberFigures {
  readonly layers: Layers;
}

export interface MemberGroups {
  /** False when no member has a base, as is usual for combat. Each then counts as 1, and only percentages mean anything. */
  readonly hasBases: boolean;
  readonly counted: readonly (Member & Producer)[];
  /** They cannot be weighed against the members who have one. */
  readonly withoutBase: readonly Member[];
  /** A change to the alliance's bonuses has pushed one of their brackets to zero or below. */
  readonly withEmptyBracket: readonly Member[];
}

/** Applies the alliance's bonuses to each member, and sorts out those who cannot be counted. */
export function groupMembers({ shared, members }: Alliance): MemberGroups {
  const all = members.map((member) => ({ ...member, layers: layersOf({ ...shared, ...member.own }) }));
  const working = all.filter(({ layers }) => !emptyBracket(layers));
  const hasBases = working.some(({ own }) => own.base);
  const weighed = hasBases ? working.filter(({ own }) => own.base) : working;
  return {
    hasBases,
    counted: weighed.map((member) => ({ ...member, base: member.own.base ?? new Fraction(1) })),
    withoutBase: hasBases ? working.filter(({ own }) => !own.base) : [],
    withEmptyBracket: all.filter(({ layers }) => emptyBracket(layers)),
  };
}

export const outputOf = ({ base, layers }: Producer): Fraction => base.mul(multiplierOf(layers));

/** The total that the counted members would have on their own bonuses alone. */
export const totalWithoutAlliance = ({ counted }: MemberGroups): Fraction =>
  sum(
    counted.map(({ base, own }) => {
      const layers = layersOf(own);
      return emptyBracket(layers) ? ZERO : outputOf({ base, layers });
    }),
  );
