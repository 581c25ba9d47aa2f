import fc from 'fast-check';
import Fraction from 'fraction.js';
import { expect, test } from 'vitest';
import { ships } from '../../../data/xterium/units.js';
import { translators } from '../../../src/text/translator.js';
import { moonshotView } from '../../../src/views/moon/moonshot.js';
import { cheapestCover } from '../../../src/xterium/moonshot/cheapest-cover.js';
import { moonshot, readFleet, readWantedChance } from '../../../src/xterium/moonshot/index.js';
import { totalOf } from '../../../src/xterium/resources.js';
import { debrisOf, priceOfAll } from '../../../src/xterium/units/losses.js';
import { defaultUniverse } from '../../../src/xterium/universe.js';
import { reasonOf } from '../../text/refusals.js';

const under = (rules) => ({
  ...defaultUniverse,
  rules: Object.fromEntries(Object.entries(rules).map(([name, value]) => [name, new Fraction(value)])),
});
const plan = (list?, chance?, universe = defaultUniverse) =>
  moonshot(list && readFleet(list), chance && readWantedChance(chance), universe);
const lostIn = ({ lost }) => lost.map(({ unit, count }) => `${count} ${unit.id}`).join(', ');

test('the cover is the least total that any mix reaches', () => {
  const lot = fc.record({ value: fc.bigInt(1n, 60n), count: fc.bigInt(1n, 40n) });
  fc.assert(
    fc.property(fc.array(lot, { minLength: 1, maxLength: 5 }), fc.bigInt(0n, 10_000n), (lots, pick) => {
      // Bit n says that some mix is worth n.
      let totals = 1n;
      for (const { value, count } of lots) for (let one = 0n; one < count; one++) totals |= totals << value;
      const need = 1n + (pick % BigInt(totals.toString(2).length - 1));
      let least = need;
      while (((totals >> least) & 1n) === 0n) least++;

      const { total, taken, isProven } = cheapestCover(lots, need);
      const sum = taken.reduce((sofar, { lot, count }) => sofar + lot.value * count, 0n);
      expect([total, sum, isProven]).toEqual([least, least, true]);
      expect(taken.every(({ lot, count }) => count > 0n && count <= lot.count)).toBe(true);
    }),
    { numRuns: 600 },
  );
});

test('the ships agree with brute force under any rules', () => {
  const fleets = fc.uniqueArray(fc.tuple(fc.constantFrom(...ships.slice(0, 16)), fc.bigInt(0n, 6n)), {
    selector: ([unit]) => unit,
    minLength: 1,
    maxLength: 4,
  });
  fc.assert(
    fc.property(fleets, fc.integer({ min: 1, max: 9000 }), fc.integer({ min: 1, max: 100 }), (fleet, scale, share) => {
      const universe = under({ debris_per_percent: scale, fleet_debris: share });
      const mixes = fleet.reduce(
        (sofar, [unit, most]) =>
          sofar.flatMap((mix) =>
            Array.from({ length: Number(most) + 1 }, (_, count) => [...mix, { unit, count: BigInt(count) }]),
          ),
        [[]],
      );
      const percentOf = (mix) => Math.min(Math.floor(Number(totalOf(debrisOf(mix, universe))) / scale), 20);
      const best = percentOf(mixes.at(-1));
      const costs = (best > 0 ? mixes.filter((mix) => percentOf(mix) === best) : mixes.slice(-1)).map((mix) =>
        Number(totalOf(priceOfAll(mix, universe))),
      );
      const { price, missingDebris } = moonshot(new Map(fleet), undefined, universe);
      expect([Number(price.metal + price.crystal), missingDebris === 0n]).toEqual([Math.min(...costs), best === 20]);
    }),
    { numRuns: 150 },
  );
});

test('without a fleet or a chance, light fighters reach the cap', () => {
  const result = plan();
  expect(lostIn(result)).toBe('10 light-fighter');
  expect(result).toMatchObject({
    percent: 20n,
    price: { metal: 30_000n, crystal: 10_000n },
  });
});

test('ships that are worth just enough get one more, if metal and crystal are both rounded down', () => {
  // Two leave 1,999.8 metal and 666.6 crystal.
  const universe = under({ fleet_debris: '33.33', debris_per_percent: 2666 });
  expect(lostIn(plan('lf', '1', universe))).toBe('3 light-fighter');
  expect(plan('2 lf', '1', universe)).toMatchObject({ percent: 0n, missingDebris: 1n });
});

test('billions of ships give an exact answer', () => {
  const result = plan('5 billion cruisers, 9 billion lf', undefined, under({ debris_per_percent: 4e12 + 25 }));
  expect([result.isProven, result.price.metal + result.price.crystal]).toEqual([true, 160_000_000_001_000n]);
});

test('ships that fall short give the chance that they reach', () => {
  expect(plan('3 lf')).toMatchObject({ percent: 6n, missingDebris: 14_000n, losesAll: true, hasDefences: false });
  expect(plan('1 probe, 50 missile launchers')).toMatchObject({ percent: 0n, hasDefences: true });
});

test('ships that would not raise the chance are spared', () => {
  const result = plan('99 lf', undefined, under({ debris_per_percent: 100_000 }));
  expect(lostIn(result)).toBe('50 light-fighter');
  expect(result).toMatchObject({ percent: 1n, missingDebris: 1_802_000n, losesAll: false });
});

test.each([
  ['50 missile launchers', false],
  ['1 probe', true],
  ['2 lf', true],
  ['2 lf, 2 probes', false],
  ['10 lf', false],
  ['1 death star', true],
  ['2 cruisers', false],
])('%s cast doubt on the scale: %s', (list, isDoubted) => {
  expect(plan(list).isOutOfScale).toBe(isDoubted);
});

test('the reply gives the wanted chance with its decimals', () => {
  const [{ lines }] = moonshotView(translators.en, plan('lf', '19.96'), defaultUniverse, []).sections;
  expect(lines).toContain('The chance rises by whole percents, so 19.96% takes 20%.');
});

test('a chance is rounded up to a whole percent and held to the cap, and a ship with no count has no limit', () => {
  expect([plan('probes', '12,5%'), plan('probes', '50')].map(lostIn)).toEqual(['26 probe', '40 probe']);
});

test('what cannot be planned is refused with its cause', () => {
  expect(reasonOf(() => plan('5k metal'))?.key).toBe('moonshot.notShip');
  expect(reasonOf(() => plan(undefined, '0'))?.key).toBe('moonshot.noChance');
  expect(reasonOf(() => plan('5 lf', undefined, under({ fleet_debris: 0 })))?.key).toBe('moonshot.noDebris');
});
