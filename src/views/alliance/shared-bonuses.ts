import type { Translator } from '../../text/translator.js';
import { isEmpty, layersOf, type SharedBonuses, sharedFor } from '../../xterium/bonus/bonuses.js';
import { multiplierOf } from '../../xterium/bonus/layers.js';
import { type Alliance, membersIn } from '../../xterium/bonus/members.js';
import { isResource, type SharedStat } from '../../xterium/bonus/stats.js';
import { bonusLines, factor, titled } from '../bonus/figures.js';
import type { Card } from '../card.js';
import { memberWarnings } from './warnings.js';

/** The alliance's bonuses for a stat, and the members whom they miss or break, in each of the stats that it covers. */
export function sharedBonusesView(
  t: Translator,
  stat: SharedStat,
  all: SharedBonuses,
  affected: readonly Alliance[],
): Card {
  const shared = stat === 'resources' ? (all.get(stat) ?? {}) : sharedFor(all, stat);
  const forAll = stat !== 'resources' && isResource(stat) ? bonusLines(t, all.get('resources') ?? {}) : [];
  const broken = new Set(affected.flatMap((alliance) => membersIn(alliance, 'emptyBracket')).map(({ id }) => id));
  const reach = stat === 'resources' ? t('alliance.shared.resources') : t('alliance.shared.included', { stat });
  const bonuses = [
    ...bonusLines(t, all.get(stat) ?? {}),
    ...forAll.map((bonus) => t('alliance.shared.forAll', { bonus })),
  ];
  const notes = [
    isEmpty(shared) ? t('alliance.noShared') : reach,
    ...memberWarnings(t, affected),
    broken.size > 0 && t('alliance.leftOut.emptyBracket', { count: broken.size }),
  ];
  return {
    colour: 'bonus',
    title: titled(t, stat, t('alliance.shared.title', { multiplier: factor(t, multiplierOf(layersOf(shared))) })),
    sections: [{ lines: bonuses }, { lines: notes }],
  };
}
