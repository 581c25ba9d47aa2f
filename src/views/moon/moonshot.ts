import Fraction from 'fraction.js';
import { z } from 'zod';
import type { Translator } from '../../text/translator.js';
import type { Doubt } from '../../xterium/doubts.js';
import { repeatsNeeded } from '../../xterium/moon/rolls.js';
import type { Moonshot } from '../../xterium/moonshot/index.js';
import { totalOf } from '../../xterium/resources.js';
import { worthOf } from '../../xterium/trade-rate.js';
import { ruleOf, type Universe } from '../../xterium/universe.js';
import type { Card, Line } from '../card.js';
import { customId } from '../custom-id.js';
import { chance, decimal } from '../figures.js';
import { rateLine } from '../resources.js';
import { basisLines, doubtLines, field, recyclersLine, title, unitName } from './parts.js';

/** Plans a moonshot from any ships, for a chance in whole percent. */
export const moonshotId = customId('moonshot.open', z.tuple([z.string()]));

function notes(t: Translator, result: Moonshot, universe: Universe): Line[] {
  const { wanted, target, missingDebris } = result;
  const values = { wanted: `${decimal(t, wanted, 4)}%`, target: chance(t, target) };
  return [
    missingDebris > 0n && t('moonshot.short', { target: values.target, debris: missingDebris }),
    wanted.gt(target) && t('moonshot.overCap', values),
    wanted.lt(target) && t('moonshot.roundedUp', values),
    result.hasDefences && t('moonshot.defences'),
    !result.isProven && t('moonshot.unproven'),
    result.isOutOfScale && t('moonshot.scale', { debris: ruleOf(universe, 'debris_per_percent').n }),
  ];
}

export function moonshotView(t: Translator, result: Moonshot, universe: Universe, doubts: readonly Doubt[]): Card {
  const { lost, price, debris, percent } = result;
  const rate = universe.tradeRate;

  /** Before and after all the debris is collected. */
  function costLines(count: Fraction | bigint): Line[] {
    const cost = (spent: Fraction, back: Fraction | bigint) => ({
      gross: spent.mul(count).round().n,
      net: spent.sub(back).mul(count).round().n,
    });
    return [
      t('moonshot.cost', cost(new Fraction(totalOf(price)), totalOf(debris))),
      rate && t('moonshot.worth', cost(worthOf(price, rate), worthOf(debris, rate))),
    ];
  }

  // Nobody is told to lose ships for no chance.
  const ships = (percent > 0n ? lost : []).map(({ unit, count }) => `**${t.number(count)}** × ${unitName(t, unit)}`);
  const oneTry = [
    ...costLines(1n),
    `-# ${t('moonshot.price', { ...price })}`,
    t('moonshot.debris', { debris: totalOf(debris) }),
    recyclersLine(t, totalOf(debris), universe),
  ];
  const repeated = repeatsNeeded(new Fraction(percent), [90n]).flatMap(({ target, repeats }) => {
    const average = new Fraction(100n, percent);
    return [
      field(t('moonshot.onAverage', { count: average.round(1).valueOf() }), costLines(average)),
      field(t('moonshot.toBeSure', { chance: chance(t, target), count: repeats }), costLines(repeats)),
    ];
  });
  const rules = ['debris_per_percent', 'cap', 'fleet_debris'] as const;
  const basis = { rules, prices: lost.map(({ unit }) => unit), debris: totalOf(debris) };
  return {
    colour: 'moon',
    title: title(t, 'moonshot', t('moonshot.title', { chance: chance(t, percent) })),
    sections: [
      { lines: [...doubtLines(t, doubts), ...notes(t, result, universe)] },
      field(t(result.losesAll ? 'moonshot.loseAll' : 'moonshot.lose'), ships),
      field(t('moonshot.oneTry'), ships.length > 0 ? oneTry : []),
      ...repeated,
    ],
    footer: [t('moonshot.noDeuterium'), rate && rateLine(t, rate), ...basisLines(t, basis, universe)],
  };
}
