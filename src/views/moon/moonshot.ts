import Fraction from 'fraction.js';
import { z } from 'zod';
import type { Price } from '../../../data/xterium/units.js';
import type { Translator } from '../../text/translator.js';
import type { Doubt } from '../../xterium/doubts.js';
import { type Moonshot, SURE_PERCENT } from '../../xterium/moonshot/index.js';
import { totalOf } from '../../xterium/resources.js';
import { worthOf } from '../../xterium/trade-rate.js';
import { ruleOf, type Universe } from '../../xterium/universe.js';
import type { Card, Line } from '../card.js';
import { customId } from '../custom-id.js';
import { chance } from '../figures.js';
import { rateLine } from '../resources.js';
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
function costLines(
  t: Translator,
  { price, debris }: Moonshot,
  tries: Fraction | bigint,
  { tradeRate }: Universe,
): Line[] {
  const costIn = (measure: (price: Price) => Fraction) => ({
    gross: measure(price).mul(tries).round().n,
    net: measure(price).sub(measure(debris)).mul(tries).round().n,
  });
  return [
    t(
      'moonshot.cost',
      costIn((some) => new Fraction(totalOf(some))),
    ),
    tradeRate &&
      t(
        'moonshot.worth',
        costIn((some) => worthOf({ ...some, deuterium: 0n }, tradeRate)),
      ),
  ];
}

export function moonshotView(t: Translator, result: Moonshot, universe: Universe, doubts: readonly Doubt[]): Card {
  const { lost, price, debris, tries } = result;
  const ships = lost.map(({ unit, count }) => `**${t.number(count)}** × ${unitName(t, unit)}`);
  const oneTry = [
    ...costLines(t, result, 1n, universe),
    `-# ${t('moonshot.price', { ...price })}`,
    t('moonshot.debris', { debris: totalOf(debris) }),
    recyclersLine(t, result.recyclers),
  ];
  const repeated = tries && [
    field(
      t('moonshot.onAverage', { count: tries.average.round(1).valueOf() }),
      costLines(t, result, tries.average, universe),
    ),
    field(
      t('moonshot.toBeSure', { chance: chance(t, SURE_PERCENT), count: tries.sure }),
      costLines(t, result, tries.sure, universe),
    ),
  ];
  return {
    colour: 'moon',
    title: title(t, 'moonshot', t('moonshot.title', { chance: chance(t, result.percent) })),
    sections: [
      {
        lines: [
          ...doubtLines(t, doubts),
          ...notes(t, result),
          result.isOutOfScale && t('moonshot.scale', { debris: ruleOf(universe, 'debris_per_percent').n }),
        ],
      },
      { heading: t(result.missingDebris > 0n ? 'moonshot.loseAll' : 'moonshot.lose'), lines: ships },
      { heading: t('moonshot.oneTry'), lines: lost.length > 0 ? oneTry : [] },
      ...(repeated ?? []),
    ],
    footer: [
      t('moonshot.noDeuterium'),
      universe.tradeRate && rateLine(t, universe.tradeRate),
      ...basisLines(t, result.basis, universe),
    ],
  };
}
