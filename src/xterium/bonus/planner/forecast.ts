import Fraction from 'fraction.js';
import { groupBy } from '../../../lib/collections.js';
import { type Layer, layerNames, ZERO } from '../layers.js';
import type { Producer } from '../members.js';
import type { Stat } from '../stats.js';
import { raises, type Upgrade } from '../upgrade.js';

/** The members who produce one stat, and what one of it counts for in the plan. */
export interface Production {
  readonly stat: Stat;
  readonly producers: readonly Producer[];
  readonly worth: Fraction;
}

/** What is added to each group, in its units. A group is the upgrades that raise the same layer of the same stats. */
export type Added = readonly number[];

/** What one level of an upgrade adds. */
export interface Effect {
  readonly group: number;
  readonly units: number;
}

/**
 * The alliance's gain as a polynomial in what is added, however many members there are. It is linear in each group:
 * bit n of a term's index says that the nth group is one of its factors.
 */
export interface Forecast {
  /** Before any upgrade. */
  readonly total: Fraction;
  readonly terms: readonly bigint[];
  readonly nothing: Added;
  effectOf(upgrade: Upgrade): Effect;
  gain(added: Added): Fraction;
}

/** The least number that makes all of the values whole. */
export const commonDenominator = (values: readonly Fraction[]): bigint =>
  values.reduce((common, { d }) => (common % d === 0n ? common : new Fraction(common).lcm(d).n), 1n);

export const inUnits = ({ s, n, d }: Fraction, unitsInOne: bigint): bigint => s * n * (unitsInOne / d);

export const plus = (added: Added, { group, units }: Effect, levels = 1): Added =>
  added.with(group, (added[group] ?? 0) + units * levels);

/** A whole number in proportion to the gain: exact and quick to compare. */
export function scoreOf(terms: readonly bigint[], added: Added): bigint {
  const [score = 0n] = added.reduceRight((open, units) => {
    const half = open.length / 2;
    return open.slice(0, half).map((term, at) => term + BigInt(units) * (open[half + at] ?? 0n));
  }, terms);
  return score;
}

export function forecastFor(productions: readonly Production[], upgrades: readonly Upgrade[]): Forecast {
  const producers = productions.flatMap(({ producers }) => producers);
  const percents = producers.flatMap(({ layers }) => Object.values(layers));
  const unitsInPercent = commonDenominator([...percents, ...upgrades.map(({ percent }) => percent)]);
  const unitsInBase = commonDenominator(producers.map(({ base }) => base));
  const unitsInWorth = commonDenominator(productions.map(({ worth }) => worth));
  const one = 100n * unitsInPercent;

  /** The formula of `multiplierOf`, times the base, multiplied out. Its 16 terms have a bit for each layer. */
  function termsOf({ base, layers }: Producer): bigint[] {
    const units = (layer: Layer): bigint => inUnits(layers[layer], unitsInPercent);
    const [ordinary, general, power] = [one + units('ordinary'), one + units('general'), one + units('arsenal_power')];
    const brackets = [ordinary * general, general, ordinary, 1n].map((term) => term * inUnits(base, unitsInBase));
    const arsenal = [one * one + units('arsenal') * power, power, units('arsenal'), 1n];
    return arsenal.flatMap((factor) => brackets.map((term) => term * factor));
  }

  const keyOf = (upgrade: Upgrade): string => {
    const raised = productions.filter(({ stat }) => raises(upgrade, stat));
    return raised.map(({ stat }) => `${stat} ${upgrade.layer}`).join();
  };
  const groups = [...groupBy(upgrades, keyOf).values()].map((members) => ({
    members,
    // The largest percentage that divides all of the group's.
    unit: members.reduce((unit, { percent }) => unit.gcd(percent), ZERO),
  }));

  const terms = Array.from({ length: 2 ** groups.length }, () => 0n);
  for (const { stat, producers, worth } of productions) {
    const byLayers = producers.map(termsOf).reduce((sums, own) => own.map((term, at) => term + (sums[at] ?? 0n)), []);
    // Each product of groups that raise different layers of this stat, at the index of its term.
    let products = [{ index: 0, layers: 0, factor: inUnits(worth, unitsInWorth) }];
    for (const [
      group,
      {
        members: [upgrade],
        unit,
      },
    ] of groups.entries()) {
      if (!upgrade || !raises(upgrade, stat)) continue;
      const layer = 1 << layerNames.indexOf(upgrade.layer);
      const longer = products
        .filter(({ layers }) => !(layers & layer))
        .map(({ index, layers, factor }) => ({
          index: index | (1 << group),
          layers: layers | layer,
          factor: factor * inUnits(unit, unitsInPercent),
        }));
      products = [...products, ...longer];
    }
    for (const { index, layers, factor } of products)
      terms[index] = (terms[index] ?? 0n) + factor * (byLayers[layers] ?? 0n);
  }

  const amountOf = (score = 0n): Fraction => new Fraction(score, unitsInWorth * unitsInBase * one ** 4n);
  const gainTerms = terms.with(0, 0n);
  return {
    total: amountOf(terms[0]),
    terms: gainTerms,
    nothing: groups.map(() => 0),
    effectOf(upgrade) {
      const group = groups.findIndex(({ members }) => members.includes(upgrade));
      const unit = groups[group]?.unit;
      return { group, units: unit?.gt(0) && keyOf(upgrade) ? upgrade.percent.div(unit).valueOf() : 0 };
    },
    gain: (added) => amountOf(scoreOf(gainTerms, added)),
  };
}
