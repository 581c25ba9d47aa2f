import { userMention } from '@discordjs/builders';
import type { Translator } from '../../text/translator.js';
import { replacedBy } from '../../xterium/bonus/bonuses.js';
import { type Alliance, membersIn, nameIn } from '../../xterium/bonus/members.js';
import { bonusLines } from '../bonus/figures.js';
import type { Line } from '../card.js';
import { firstFew } from '../lists.js';
import { quote } from '../text.js';

export function memberName(id: string): string {
  const name = nameIn(id);
  return name === undefined ? userMention(id) : quote(name);
}

/** Says who is missing from a total, and why. */
export const leftOutLines = (t: Translator, alliance: Alliance): Line[] =>
  (['noBase', 'emptyBracket'] as const).map((standing) => {
    const count = membersIn(alliance, standing).length;
    return count > 0 && t(`alliance.leftOut.${standing}`, { count });
  });

function overridingLine(t: Translator, alliances: readonly Alliance[]): Line {
  const overriding = alliances.flatMap(({ shared, members }) =>
    members.flatMap(({ id, own }) => bonusLines(t, replacedBy(own, shared)).map((bonus) => ({ id, bonus }))),
  );
  const [bonuses, names] = [overriding.map(({ bonus }) => bonus), overriding.map(({ id }) => memberName(id))];
  return names.length > 0 && t('alliance.overriding', { bonuses: firstFew(bonuses), names: firstFew(names) });
}

/** What a total would hide: members who are listed both by name and as a user, and who override the alliance's bonus. */
export function memberWarnings(t: Translator, alliances: readonly Alliance[]): Line[] {
  const pairs = alliances.flatMap(({ namesakes }) => [...namesakes].map((ids) => ids.map(memberName).join(' = ')));
  return [pairs.length > 0 && t('alliance.countedTwice', { names: firstFew(pairs) }), overridingLine(t, alliances)];
}
