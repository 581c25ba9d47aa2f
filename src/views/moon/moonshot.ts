import Fraction from 'fraction.js';
import { z } from 'zod';
import type { Translator } from '../../text/translator.js';
import type { Doubt } from '../../xterium/doubts.js';
import { type Moonshot, SURE_PERCENT } from '../../xterium/moonshot/index.js';
import { totalOf } from '../../xterium/resources.js';
import type { Universe } from '../../xterium/universe.js';
import type { Card, Line } from '../card.js';
import { customId } from '../custom-id.js';
import { chance } from '../figures.js';
import { basisLines, doubtLines, field, recyclersLine, title, unitName } from './parts.js';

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

/** Before and after all the debris is collected. */
function costLines(t: Translator, { price, debris }: Moonshot, tries: Fraction | bigint): Line[] {
  const times = (cost: bigint): bigint => new Fraction(cost).mul(tries).round().n;
  return [t('moonshot.cost', { gross: times(totalOf(price)), net: times(totalOf(price) - totalOf(debris)) })];
}

export function moonshotView(t: Translator, result: Moonshot, universe: Universe, doubts: readonly Doubt[]): Card {
  const { lost, price, debris, tries } = result;
  const ships = lost.map(({ unit, count }) => `**${t.number(count)}** × ${unitName(t, unit)}`);
  const oneTry = [
    ...costLines(t, result, 1n),
    `-# ${t('moonshot.price', { ...price })}`,
    t('moonshot.debris', { debris: totalOf(debris) }),
    recyclersLine(t, result.recyclers),
  ];
  const repeated = tries && [
    field(t('moonshot.onAverage', { count: tries.average.round(1).valueOf() }), costLines(t, result, tries.average)),
    field(
      t('moonshot.toBeSure', { chance: chance(t, SURE_PERCENT), count: tries.sure }),
      costLines(t, result, tries.sure),
    ),
  ];
  return {
    colour: 'moon',
    title: title(t, 'moonshot', t('moonshot.title', { chance: chance(t, result.percent) })),
    sections: [
      { lines: [...doubtLines(t, doubts), ...notes(t, result)] },
      { heading: t(result.missingDebris > 0n ? 'moonshot.loseAll' : 'moonshot.lose'), lines: ships },
      { heading: t('moonshot.oneTry'), lines: lost.length > 0 ? oneTry : [] },
      ...(repeated ?? []),
    ],
    footer: [t('moonshot.noDeuterium'), ...basisLines(t, result.basis, universe)],
  };
}
