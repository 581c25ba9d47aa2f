import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unitAliases } from '../../../data/words/battles/index.js';
import { units } from '../../../data/xterium/units.js';
import { readBattle } from '../../../src/xterium/moon/battle.js';
import { readAnyBattle } from '../../../src/xterium/moon/pasted-battle.js';
import { atLeastOnce, repeatsNeeded } from '../../../src/xterium/moon/rolls.js';
import { readLosses } from '../../../src/xterium/units/losses.js';
import { unitNames } from '../../../src/xterium/units/names.js';
import { defaultUniverse } from '../../../src/xterium/universe.js';
import { reasonOf } from '../../text/refusals.js';
import { fight, universeWith } from './support.js';

test.each([
  ['0', 0n],
  ['999', 0n],
  ['1000', 1n],
  ['19.999', 19n],
  ['20.000', 20n],
  ['5b', 20n],
  ['9k metal 3k crystal', 12n],
])('%s debris gives %s percent: one for each full 1,000, and 20 at most', (debris, percent) => {
  expect(fight({ debris }).percent).toBe(percent);
});

test('metal and crystal count together', () => {
  expect(fight({ metal: '9500', crystal: '4500' }).percent).toBe(14n);
});

test('ships leave half, defences and deuterium nothing', () => {
  const result = fight({ losses: '150 cruisers, 200 rocket launchers, 5k deuterium' });
  expect(result).toMatchObject({ field: { metal: 1_500_000n, crystal: 525_000n } });
  expect(fight({ fleet_value: '14001', defence_value: '1kk' }).debris).toBe(7000n);
});

test('from the cap on there is no next step, and the rest of the debris is spare', () => {
  const results = ['19999', '20000', '23500'].map((debris) => fight({ debris }));
  expect(results.map(({ steps, spare }) => [steps.length, spare])).toEqual([
    [1, 0n],
    [0, 0n],
    [0, 3500n],
  ]);
});

test('each battle is one roll, and nothing accumulates', () => {
  const { chance } = fight({ debris: '20k' });
  expect(atLeastOnce(chance, 5).toString()).toBe('67.232');
  expect(repeatsNeeded(chance, [50n, 90n, 99n]).map(({ repeats }) => repeats)).toEqual([4n, 11n, 21n]);
  expect(atLeastOnce(fight({ debris: '999' }).chance, 1000).toString()).toBe('0');
});

test('totals past 2^53 are exact', () => {
  expect(fight({ losses: '9007199254740993 cruisers' }).debris).toBe(9_007_199_254_740_993n * 13_500n);
});

test('the suggested ships reach the step, and one fewer does not', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 1999 }), (probes) => {
      const universe = universeWith({ debris_per_percent: '100k' });
      for (const { percent, ships } of fight({ losses: `${probes} probes` }, universe).steps) {
        for (const { unit, count } of ships) {
          const after = (more: bigint) => fight({ losses: `${probes} probes, ${more} ${unit.name}` }, universe).percent;
          expect([after(count) >= percent, after(count - 1n) < percent]).toEqual([true, true]);
        }
      }
    }),
    { numRuns: 30 },
  );
});

test('a server’s rules and prices replace the defaults', () => {
  const universe = universeWith({
    cap: '40%',
    fleet_debris: '70',
    defence_debris: '10',
    prices: 'lf 4k/1k',
  });
  expect(fight({ losses: '10 lf, 10 rl' }, universe)).toMatchObject({ debris: 37_000n, percent: 37n });
  expect(fight({ fleet_value: '10k', defence_value: '20k' }, universe).debris).toBe(9000n);
  expect(fight({ debris: '1' }, universeWith({ fleet_debris: '0' })).steps[0]?.ships).toEqual([]);
});

test.each([
  ['150 cruisers, lf x40', '150 cruiser, 40 light-fighter'],
  [
    '1,500 LF; 2k probes + cruiser: 3\n7x bs and 1 rip',
    '1500 light-fighter, 2000 probe, 3 cruiser, 7 battleship, 1 death-star',
  ],
  [
    '5 крейсеров, 40 лёгких истребителей, 2 звезды смерти, 9 ракетных установок, 5 пушек Гаусса',
    '5 cruiser, 40 light-fighter, 2 death-star, 9 launcher, 5 gauss',
  ],
  ['2 Bintang Kematian dan 1rb pengolah', '2 death-star, 1000 recycler'],
  ['3 pesawat tempur ringan, 2 kapal penjelajah; kapal perang x4', '3 light-fighter, 2 cruiser, 4 battleship'],
  ['5 M-19, m7 x3, М-32 2', '5 m-19, 3 m-7, 2 m-32'],
  ['150 cruisers 40 light fighters', '150 cruiser, 40 light-fighter'],
  ['cruiser 150 light fighter 4k', '150 cruiser, 4000 light-fighter'],
  ['3 light fighters with 9 probes', '3 light-fighter, 9 probe'],
  ['3 lf plus 9 probes / 2 cr | 1 bs', '3 light-fighter, 9 probe, 2 cruiser, 1 battleship'],
  ['3 lf. 9 probes - 1 cr', '3 light-fighter, 9 probe, 1 cruiser'],
  ['3 lf dengan 9 probe', '3 light-fighter, 9 probe'],
  ['3 крейсера плюс 9 зондов', '3 cruiser, 9 probe'],
  ['3 lf, 4 lf, death star', '7 light-fighter, 1 death-star'],
  ['Deathstar, RIP, лёгкий истребитель.', '2 death-star, 1 light-fighter'],
])('the list %j', (list, read) => {
  expect(
    readLosses(list)
      .lost.map(({ count, unit }) => `${count} ${unit.id}`)
      .join(', '),
  ).toBe(read);
});

test('every name and short form finds its own unit', () => {
  const lost = units.flatMap((unit) =>
    [unit.name, ...unitAliases(unit.id)].filter((name) => unitNames.find(name) !== unit),
  );
  expect(lost).toEqual([]);
  for (const unit of units.filter(({ kind }) => kind !== 'building')) {
    for (const name of [unit.name, ...unitAliases(unit.id)]) {
      for (const list of [`3 ${name}`, `${name} x3`])
        expect(readLosses(list).lost, list).toEqual([{ unit, count: 3n }]);
    }
  }
});

test.each([
  [{ debris: '5000', metal: '1' }, 'moon.error.twoWays'],
  [{ fleet_value: '1', losses: '1 lf' }, 'moon.error.twoWays'],
  [{ debris: '1,500k' }, 'number.ambiguous'],
  [{ debris: '9'.repeat(31) }, 'moon.error.tooLarge'],
  [{ losses: '-5 lf' }, 'number.negative'],
  [{ losses: '5 lf, -5 deuterium' }, 'number.negative'],
  [{ losses: 'cruisers, 5 lf' }, 'moon.error.noNumber'],
  [{ losses: 'cruiser ?, 5 lf' }, 'moon.error.noNumber'],
  [{ losses: '5 lf и крейсеры' }, 'moon.error.noNumber'],
  [{ losses: '1.5 lf' }, 'number.notWhole'],
  [{ losses: '5 lc' }, 'moon.error.whichCargo'],
  [{ losses: '5 cruser' }, 'moon.error.nearName'],
  [{ losses: '5 constructor' }, 'moon.error.unknown.unit'],
  [{ losses: '5 lf 7' }, 'moon.error.entry'],
  [{ losses: '5000' }, 'moon.error.noName'],
  [{ losses: '5000 metal' }, 'moon.error.resourceInLosses'],
  [{ losses: ', ;' }, 'moon.error.emptyList'],
])('%j is refused', (input, key) => {
  expect(reasonOf(() => fight(input))?.key).toBe(key);
});

test('the Colonizer has its official price', () => {
  expect(fight({ losses: '1 colonizer' }).field).toMatchObject({ metal: 15_000n, crystal: 5000n });
});

test('every bad entry and every bad option is named', () => {
  const faults = (input) => {
    try {
      return fight(input);
    } catch (error) {
      return error.reasons.map(({ option, values }) => `${option} ${values.text}`);
    }
  };
  expect(faults({ losses: '5 cruser, 3 lf, 4 zzqx, 1.5 bs' })).toEqual(['losses cruser', 'losses zzqx', 'losses 1.5']);
  expect(faults({ metal: 'lots', crystal: '-5' })).toEqual(['metal lots', 'crystal -5']);
});

test.each([
  ['Debris: 9k metal, 3k crystal', 12_000n],
  ['9.000 metallo, 3.000 cristallo', 12_000n],
  ['Debris: 15,500', 15_500n],
  ['Attacker: 3 lf\nDefender losses: 2 probes', 7000n],
  ['we lost 3 light fighters', 6000n],
  ['Metal: 9.000\nCrystal: 3.000\nDeuterium: 500', 12_000n],
  ['9rb logam 3rb kristal', 12_000n],
  ['4500 crystal', 4500n],
  ['12,5K', 12_500n],
  ['6.843Mn', 6_843_000n],
])('the form reads %j', (text, debris) => {
  expect(fight(readAnyBattle(text)).debris).toBe(debris);
});

test.each([
  ['5 lite figters', 'Light Fighter'],
  ['5 battleshps', 'Battleship'],
  ['5 крейсар', 'Крейсер'],
  ['5 solar panels', undefined],
  ['5 light bulbs', undefined],
  ['5 fuel', undefined],
])('for %j the suggestion is %s', (losses, nearest) => {
  expect(reasonOf(() => readLosses(losses)).values.nearest).toBe(nearest);
});

test.each([
  ['good fight', 'moon.error.noBattle'],
  ['5 cruser', 'moon.error.nearName'],
  ['9k metal, 3k metal', 'moon.error.twice'],
  ['3 lf, 9k metal', 'moon.error.resourceInLosses'],
  ['70k metal and 30k crystal looted', 'moon.error.resourceInLosses'],
])('the form refuses %j', (text, key) => {
  expect(reasonOf(() => fight(readAnyBattle(text)))?.key).toBe(key);
});

test.each([
  [{ debris: '15' }, ['15000']],
  [{ metal: '9000m', crystal: '3' }, ['9000', '3000']],
  [{ debris: '0' }, []],
  [{ metal: '9m', crystal: '500' }, []],
])('%j was probably meant as %j', (input, likely) => {
  expect(readBattle(input).doubts.map((doubt) => String(doubt.likely))).toEqual(likely);
});

const reported = (debris: number, stated: string, universe = defaultUniverse) =>
  fight({ report: `Debris: ${debris}\nMoon Chance: ${stated} %` }, universe);

test.each([
  [12_350, '12.35', undefined],
  [1_200_000, '12', { cause: 'scale', debris: 100_000n }],
  [1_287_654, '12', { cause: 'scale', debris: 100_000n }],
  [1_260_000, '13', { cause: 'scale', debris: 100_000n }],
  [960_000, '12', { cause: 'scale', debris: 80_000n }],
  [3_087_500, '12.35', { cause: 'scale', debris: 250_000n }],
  [12_600, '13', { cause: 'rounding' }],
  [10_000, '20', { cause: 'atMost', debris: 500n }],
  [50_000, '25', { cause: 'cap' }],
  [50_000, '0', { cause: 'noRoll' }],
  [0, '5', { cause: 'unknown' }],
])('with %s debris, a report’s own %s percent leads', (debris, stated, explanation) => {
  const result = reported(debris, stated);
  expect([String(result.chance), result.explanation]).toEqual([stated, explanation]);
});

test('the rolls and the steps follow the stated chance', () => {
  const { chance, steps } = reported(1_200_000, '12');
  expect([atLeastOnce(chance, 5).round(1).toString(), steps.at(-1)?.missing]).toEqual(['47.2', 800_000n]);
});

test('under the scale that a report implies, the rules give its chance, or one that rounds to it', () => {
  fc.assert(
    fc.property(fc.integer({ min: 25_000, max: 2e9 }), fc.integer({ min: 1, max: 19 }), (debris, stated) => {
      const universe = universeWith({
        debris_per_percent: String(reported(debris, String(stated)).explanation.debris),
      });
      const { percent, explanation } = reported(debris, String(stated), universe);
      expect([Number(percent), explanation?.cause]).toBeOneOf([
        [stated, undefined],
        [stated - 1, 'rounding'],
      ]);
    }),
  );
});
