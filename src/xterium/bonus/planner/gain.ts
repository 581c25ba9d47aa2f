import Fraction from 'fraction.js';
import { groupBy } from '../../../lib/collections.js';
import { type Layer, layerNames, ZERO } from '../layers.js';
import type { Producer } from '../members.js';
import { MAX_DECIMALS } from '../read-bonuses.js';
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

/** Every typed figure is a whole number of these. */
const UNITS = 10n ** BigInt(MAX_DECIMALS);
const HUNDRED_PERCENT = 100n * UNITS;

/** The least number that makes all of the values whole. */
export const commonDenominator = (values: readonly Fraction[]): bigint =>
  values.reduce((common, { d }) => (common % d === 0n ? common : new Fraction(common).lcm(d).n), 1n);

export const inUnits = ({ s, n, d }: Fraction, unitsInOne = UNITS): bigint => s * n * (unitsInOne / d);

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

/** The formula of `multiplierOf`, times the base, multiplied out. Bit n of a term's index stands for the nth layer. */
function termsOf({ base, layers }: Producer): bigint[] {
  const bracket = (layer: Layer): bigint => HUNDRED_PERCENT + inUnits(layers[layer]);
  const [ordinary, general, power] = [bracket('ordinary'), bracket('general'), bracket('arsenal_power')];
  const arsenal = inUnits(layers.arsenal);
  const firstTwo = [ordinary * general, general, ordinary, 1n].map((term) => term * inUnits(base));
  return [HUNDRED_PERCENT ** 2n + arsenal * power, power, arsenal, 1n].flatMap((a) => firstTwo.map((b) => a * b));
}

/**
 * The alliance's gain as a polynomial in what is added, however many members there are. It is linear in each group:
 * bit n of a term's index says that the nth group is one of its factors.
 */
export function gainFormula(productions: readonly Production[], upgrades: readonly Upgrade[]) {
  const raisedBy = (upgrade: Upgrade): Stat[] =>
    productions.map(({ stat }) => stat).filter((stat) => raises(upgrade, stat));
  const byLayer = groupBy(upgrades, (upgrade) =>
    raisedBy(upgrade)
      .map((stat) => `${stat} ${upgrade.layer}`)
      .join(),
  );
  const groups = [...byLayer.values()].map((members) => ({
    members,
    stats: members.flatMap(raisedBy),
    layerBit: 1 << layerNames.indexOf(members[0]?.layer ?? 'ordinary'),
    // The largest percentage that divides all of the group's.
    unit: members.reduce((unit, { percent }) => unit.gcd(percent), ZERO),
  }));
  const effects = upgrades.map((upgrade): Effect => {
    const group = groups.findIndex(({ members }) => members.includes(upgrade));
    const unit = groups[group]?.unit;
    return { group, units: unit?.gt(0) && raisedBy(upgrade).length > 0 ? upgrade.percent.div(unit).valueOf() : 0 };
  });

  const unitsInWorth = commonDenominator(productions.map(({ worth }) => worth));
  const allTerms = Array.from({ length: 2 ** groups.length }, () => 0n);
  for (const { stat, producers, worth } of productions) {
    const byLayers = producers.map(termsOf).reduce((sums, own) => own.map((term, at) => term + (sums[at] ?? 0n)), []);
    for (const [index, term] of allTerms.entries()) {
      const factors = groups.filter((_, group) => index & (1 << group));
      const layerBits = new Set(factors.map(({ layerBit }) => layerBit));
      // Only groups that raise different layers of the same stat multiply.
      if (layerBits.size < factors.length || factors.some(({ stats }) => !stats.includes(stat))) continue;
      const own = byLayers[[...layerBits].reduce((bits, bit) => bits | bit, 0)] ?? 0n;
      allTerms[index] =
        term + factors.reduce((all, { unit }) => all * inUnits(unit), own * inUnits(worth, unitsInWorth));
    }
  }

  const terms = allTerms.with(0, 0n);
  const nothing: Added = groups.map(() => 0);
  const amountOf = (score: bigint): Fraction => new Fraction(score, unitsInWorth * UNITS * HUNDRED_PERCENT ** 4n);
  /** Of so many levels of each upgrade. */
  const score = (levels: readonly number[]): bigint =>
    scoreOf(
      terms,
      effects.reduce((added, effect, at) => plus(added, effect, levels[at]), nothing),
    );
  return { terms, effects, score, amountOf, total: amountOf(allTerms[0] ?? 0n) };
}

export type GainFormula = ReturnType<typeof gainFormula>;
