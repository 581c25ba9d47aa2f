import { userMention } from '@discordjs/builders';
import type { Translator } from '../../text/translator.js';
import { sources } from '../../xterium/bonus/bonuses.js';
import { type Alliance, type MemberGroups, nameIn } from '../../xterium/bonus/members.js';
import { bonusLines } from '../bonus/figures.js';
import type { Line } from '../card.js';
import { quote } from '../text.js';

const MOST_NAMES = 5;

export function memberName(id: string): string {
  const name = nameIn(id);
  return name === undefined ? userMention(id) : quote(name);
}

export const firstFew = (names: readonly string[]): string =>
  names.slice(0, MOST_NAMES).join(', ') + (names.length > MOST_NAMES ? ', …' : '');

/** Says who is missing from a total, and why. */
export const leftOutLines = (t: Translator, { withoutBase, withEmptyBracket }: MemberGroups): Line[] => [
  withoutBase.length > 0 && t('alliance.leftOut.noBase', { count: withoutBase.length }),
  withEmptyBracket.length > 0 && t('alliance.leftOut.emptyBracket', { count: withEmptyBracket.length }),
];

/** Names the members whose own figure counts in place of the alliance's. */
export function overridingLine(t: Translator, alliances: readonly Alliance[]): Line {
  const [bonuses, names] = [new Set<string>(), new Set<string>()];
  for (const { shared, members } of alliances) {
    for (const source of sources) {
      const overriding = members.filter(({ own }) => own[source] && shared[source]?.equals(own[source]) === false);
      for (const { id } of overriding) names.add(memberName(id));
      if (overriding.length > 0) bonuses.add(bonusLines(t, { [source]: shared[source] }).join());
    }
  }
  return names.size > 0 && t('alliance.overriding', { bonuses: firstFew([...bonuses]), names: firstFew([...names]) });
}

/** Names the members who are listed both by a name and as the user who has that name. */
export function countedTwiceLine(t: Translator, alliances: readonly Alliance[]): Line {
  const pairs = alliances.flatMap(({ namesakes }) => [...namesakes].map((ids) => ids.map(memberName).join(' = ')));
  return pairs.length > 0 && t('alliance.countedTwice', { names: firstFew([...new Set(pairs)]) });
}
