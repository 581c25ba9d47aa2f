import { z } from 'zod';
import type { Translator } from '../../text/translator.js';
import type { Doubt } from '../../xterium/doubts.js';
import { type Cost, type Moonshot, SURE_PERCENT } from '../../xterium/moonshot/index.js';
import { totalOf } from '../../xterium/resources.js';
import type { Universe } from '../../xterium/universe.js';
import type { Card, Line } from '../card.js';
import { customId } from '../custom-id.js';
import { chance } from '../figures.js';
import { basisLines, doubtLines, recyclersLine, title, unitName } from './parts.js';

/** Plans a moonshot from any ships, for a chance in whole percent. */
export const moonshotId = customId('moonshot.open', z.tuple([z.string()]));

function notes(t: Translator, { wanted, target, missingDebris, hasDefences, isProven }: Moonshot): Line[] {
  const values = { wanted: chance(t, wanted), target: chance(t, target) };
  return [
    missingDebris > 0n && t('moonshot.short', { target: values.target, debris: missingDebris }),
    wanted.gt(target) && t('moonshot.overCap', values),
    wanted.lt(target) && t('moonshot.roundedUp', values),
    hasDefences && t('moonshot.defences'),
    !isProven && t('moonshot.unproven'),
  ];
}

const costLine = (t: Translator, { gross, net }: Cost): string => t('moonshot.cost', { gross, net });

export function moonshotView(t: Translator, result: Moonshot, universe: Universe, doubts: readonly Doubt[]): Card {
  const { lost, price, debris, onAverage, toBeSure } = result;
  const ships = lost.map(({ unit, count }) => `**${t.number(count)}** × ${unitName(t, unit)}`);
  const oneTry = [
    costLine(t, result.oneTry),
    `-# ${t('moonshot.price', { ...price })}`,
    t('moonshot.debris', { debris: totalOf(debris) }),
    recyclersLine(t, result.recyclers),
  ];
  return {
    colour: 'moon',
    title: title(t, 'moonshot', t('moonshot.title', { chance: chance(t, result.percent) })),
    sections: [
      { lines: [...doubtLines(t, doubts), ...notes(t, result)] },
      { heading: t(result.missingDebris > 0n ? 'moonshot.loseAll' : 'moonshot.lose'), lines: ships },
      { heading: t('moonshot.oneTry'), lines: lost.length > 0 ? oneTry : [] },
      ...(onAverage && toBeSure
        ? [
            {
              heading: t('moonshot.onAverage', { count: onAverage.tries.round(1).valueOf() }),
              lines: [costLine(t, onAverage)],
            },
            {
              heading: t('moonshot.toBeSure', { chance: chance(t, SURE_PERCENT), count: toBeSure.tries }),
              lines: [costLine(t, toBeSure)],
            },
          ]
        : []),
    ],
    footer: [t('moonshot.noDeuterium'), ...basisLines(t, result.basis, universe)],
  };
}
