import fc from 'fast-check';
import { expect, test } from 'vitest';
import { translators } from '../../../src/text/translator.js';
import { attempt } from '../../../src/text/user-error.js';
import { destructionView } from '../../../src/views/moon/destruction.js';
import { readAttack } from '../../../src/xterium/moon/attack.js';
import { readAttackers } from '../../../src/xterium/moon/attackers.js';
import { defaultUniverse } from '../../../src/xterium/universe.js';
import { reasonOf } from '../../text/refusals.js';
import { orQuestion, strike } from './support.js';

const RAID = { diameter: '8944', attackers: 'North 40, South 25, East 110' };

test('three fleets do better apart than pooled, and better still in six waves each', () => {
  const chances = [strike(RAID).perWave, strike(RAID).overall, strike({ ...RAID, waves: 6 }).overall];
  expect(chances.map((chance) => chance.round(1).toString())).toEqual(['71.8', '79.4', '95.9']);
});

test('each fleet is divided evenly, and the smallest waves go first', () => {
  const { waves } = strike({ ...RAID, waves: 6 });
  expect(waves.map(({ attacker, count, deathStars }) => `${'NSE'[attacker]} ${count}×${deathStars}`)).toEqual([
    'S 5×4',
    'S 1×5',
    'N 2×6',
    'N 4×7',
    'E 4×18',
    'E 2×19',
  ]);
});

test('a fleet that is sure in one wave is not divided, and none is divided past single ships', () => {
  const sizes = (attackers: string) =>
    strike({ attackers, waves: 6 }).waves.map(({ count, deathStars }) => [count, deathStars]);
  expect([sizes('North 100'), sizes('North 2')]).toEqual([[[1, 100n]], [[2, 1n]]]);
});

test.each([
  [{ attackers: 'North 20, South 20, East 20' }, '65.7', false],
  [{ attackers: 'North 7, South 7', waves: 7, chance: '90' }, '99.999999999999', false],
  // Four times the Death Stars have twice the chance.
  [{ attackers: 'North 9, South 36', chance_for: '9' }, '72', true],
  [{ attackers: 'North 9, South 36', chance_for: '36' }, '40.5', true],
  [{ attackers: 'North 1, South 100', chance_for: '1' }, '100', true],
  [{ deathstars: '36', chance_for: '9' }, '60', true],
])('with the game’s own chance, %j gives %s percent', (input, percent, isScaled) => {
  const result = strike({ chance: '30', ...input });
  const { title } = destructionView(translators.en, result, defaultUniverse, { page: 'summary' });
  expect([result.overall.round(20).toString(), title.includes('estimate')]).toEqual([percent, isScaled]);
});

test('a chance that may be of waves of several sizes is asked about', () => {
  const { choices } = orQuestion(() => strike({ attackers: 'North 9, South 36', chance: '30' }));
  expect(choices.map(({ changes }) => changes)).toEqual([{ chance_for: '9' }, { chance_for: '36' }]);
});

const chanceOf = (diameter: number, size: number) => Math.min(1, ((100 - Math.sqrt(diameter)) * Math.sqrt(size)) / 100);
const diameters = fc.integer({ min: 3500, max: 9700 });

test('no other number of even waves has a better chance', () => {
  fc.assert(
    fc.property(
      diameters,
      fc.integer({ min: 1, max: 400 }),
      fc.integer({ min: 1, max: 12 }),
      (diameter, fleet, waves) => {
        const withParts = (parts: number) =>
          1 -
          Array.from({ length: parts }, (_, at) => 1 - chanceOf(diameter, Math.floor((fleet + at) / parts))).reduce(
            (a, b) => a * b,
          );
        const best = Math.max(...Array.from({ length: waves }, (_, at) => withParts(at + 1)));
        expect(+strike({ diameter: String(diameter), attackers: `A ${fleet}`, waves }).overall.round(12)).toBeCloseTo(
          100 * best,
          8,
        );
      },
    ),
    { numRuns: 300 },
  );
});

const orders = (items: number[]): number[][] =>
  items.length < 2
    ? [items]
    : items.flatMap((item, at) => orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));

test('no other order loses fewer Death Stars, whichever attempts are at risk', () => {
  const fleets = fc.array(fc.integer({ min: 1, max: 200 }), { minLength: 2, maxLength: 5 });
  fc.assert(
    fc.property(diameters, fleets, (diameter, sizes) => {
      const lossIn = (order: number[], onlyInBlast: boolean): number =>
        order.reduceRight((later, size) => {
          const chance = chanceOf(diameter, size);
          return (Math.sqrt(diameter) / 200) * size * (onlyInBlast ? chance : 1) + (1 - chance) * later;
        }, 0);
      const least = (onlyInBlast: boolean) => Math.min(...orders(sizes).map((order) => lossIn(order, onlyInBlast)));
      const { waves } = strike({ diameter: String(diameter), attackers: sizes.join('; ') });
      expect(waves.reduce((sum, sent) => sum + +sent.expectedLoss, 0)).toBeCloseTo(least(true), 8);
      expect(waves.reduce((sum, sent) => sum + +sent.worseLoss, 0)).toBeCloseTo(least(false), 8);
    }),
  );
});

test('each attacker is at risk only once the earlier waves have failed', () => {
  // At 8,100 km the risk is 45%, and 4 and 9 Death Stars have 20% and 30%.
  const { waves } = strike({ attackers: 'North 9, South 4' });
  expect(waves.map(({ attacker, expectedLoss }) => [attacker, String(expectedLoss)])).toEqual([
    [1, '0.36'],
    [0, '0.972'],
  ]);
});

test.each([
  ['North 40, South 25', 'North=40 South=25'],
  ['North: 40; South = 25\nEast x110', 'North=40 South=25 East=110'],
  ['40 North, 25 South', 'North=40 South=25'],
  ['North 40 South 25', 'North=40 South=25'],
  ['North: 40 Far South: 25', 'North=40 Far South=25'],
  ['North=40 South:25 East=11', 'North=40 South=25 East=11'],
  ['North 40 and South 25', 'North=40 South=25'],
  ['North 40 rips, South 1,5k death stars', 'North=40 South=1500'],
  ['R2D2 40, Team 7: 110, Agent 47 25, 007 9', 'R2D2=40 Team 7=110 Agent 47=25 007=9'],
  ['North (40), Rip - 25', 'North=40 Rip=25'],
  ['<@123456789012345678> 40 <@223456789012345678> 25', '<@123456789012345678>=40 <@223456789012345678>=25'],
  ['40, 25', '=40 =25'],
  ['40 rips 250 rips', '=40 =250'],
  ['40 North 25 South 11 East', 'North=40 South=25 East=11'],
  ['1k North 2k South', 'North=1000 South=2000'],
  ['40x North 25x South', 'North=40 South=25'],
  ['40,25,11', '=40 =25 =11'],
  ['40 25', '=40 =25'],
  ['40/25/11', '=40 =25 =11'],
  ['1,000', '=1000'],
  ['Utara 2 rb Selatan 25 Kali 3', 'Utara=2000 Selatan=25 Kali=3'],
  ['A 40 B 25 m 3 Mio 7', 'A=40 B=25 m=3 Mio=7'],
  ['North 40 / South 25 / East 11', 'North=40 South=25 East=11'],
  ['North 40/South 25|East 11', 'North=40 South=25 East=11'],
  ['North 40 - South 25. East x11 West (3)', 'North=40 South=25 East=11 West=3'],
  ['40 North and 25 South / 11 East', 'North=40 South=25 East=11'],
  ['Север 40 звёзд смерти, 22 звезды смерти', 'Север=40 =22'],
  ['Avatar 40, AC/DC 25, Salt and Pepper 3', 'Avatar=40 AC/DC=25 Salt and Pepper=3'],
])('the attackers %j', (list, read) => {
  expect(
    readAttackers(list)
      .map(({ name, deathStars }) => `${name}=${deathStars}`)
      .join(' '),
  ).toBe(read);
});

test.each([
  [{ attackers: 'North' }, 'moon.error.attacker'],
  [{ attackers: 'Team 7 110' }, 'moon.error.attacker'],
  [{ attackers: 'North: 40 (2)' }, 'moon.error.attacker'],
  [{ attackers: '25x Team 7' }, 'moon.error.attacker'],
  [{ attackers: 'North 40 ~ South 25' }, 'moon.error.attacker'],
  [{ attackers: 'North 40, South 25, total 65' }, 'split.total'],
  [{ attackers: 'North 40, 3 waves' }, 'moon.error.attacker'],
  [{ attackers: 'North 40 rips, 200 cruisers' }, 'moon.error.escort'],
  [{ attackers: 'North 6 waves of 10' }, 'moon.error.attacker'],
  [{ attackers: 'North 6 x 10' }, 'moon.error.attacker'],
  [{ attackers: 'Utara 2 kali 40' }, 'moon.error.attacker'],
  [{ attackers: 'Север 2 раза 40' }, 'moon.error.attacker'],
  [{ attackers: 'Север 1 тыс 200' }, 'moon.error.attacker'],
  [{ attackers: 'North 40 x2' }, 'moon.error.attacker'],
  [{ attackers: 'North 1k x2' }, 'moon.error.attacker'],
  [{ attackers: 'North 2x 40' }, 'moon.error.attacker'],
  [{ attackers: '40 × 2, 25' }, 'moon.error.attacker'],
  [{ attackers: 'Север и Юг по 40' }, 'moon.error.attacker'],
  [{ attackers: '3 players with 40 each' }, 'moon.error.attacker'],
  [{ attackers: 'North 0' }, 'moon.error.tooSmall'],
  [{ attackers: 'North -4' }, 'number.negative'],
  [{ attackers: 'North 4, north 5' }, 'moon.error.twice'],
  [{ attackers: '1; '.repeat(21) }, 'moon.error.longList'],
  [{ attackers: 'North 4', deathstars: '4' }, 'moon.error.oneFleet'],
  [{ attackers: 'North 4', chance_for: '4' }, 'moon.error.noChance'],
])('%j is refused', (input, key) => {
  expect(reasonOf(() => strike(input))?.key).toBe(key);
});

test.each([
  ['North (2): 40', 'North (2)'],
  ['North X2: 40', 'North X2'],
  ['North [1:234:5] 40', 'North [1:234:5]'],
  ['99_luft 40', '99_luft'],
  ['Team 7: x40', 'Team 7'],
  ['Avatar 40', 'Avatar'],
  ['Kris 40', 'Kris'],
  ['Аватар - 40', 'Аватар'],
])('%j is a name and a fleet of 40', (attackers, name) => {
  expect(readAttack({ diameter: '8000', waves: 1, attackers }).attackers).toEqual([{ name, deathStars: 40n }]);
});

test.each([
  ['North 40 (2)', ['North 40: 2', 'North: 40']],
  ['East 9, Agent 47 25', ['East 9; Agent 47: 25', 'East 9; Agent: 47']],
  ['North (40) 2', ['North (40): 2', 'North: 40']],
  ['Team 7 - 110', ['Team 7: 110', 'Team: 7']],
])('%j is asked about, and keeps its reading under a reply that has it', (attackers, readings) => {
  const input = { diameter: '8000', waves: 1 };
  const { choices } = attempt(() => readAttack({ ...input, attackers }));
  expect(choices.map(({ changes }) => changes.attackers)).toEqual(readings);
  expect(readAttack({ ...input, attackers }, { isAnswered: true })).toEqual(
    readAttack({ ...input, attackers: readings[0] }),
  );
});

test.each([
  ['North 40 rips, cruisers 200', ['North 40', 'North 40; cruisers: 200']],
  ['North 40, lf x200', ['North 40', 'North 40; lf: 200']],
  ['Death Star 40 Light Fighter 200', ['Death Star 40', 'Death Star 40; Light Fighter: 200']],
  ['40 Avatar, 25 South', ['25 South', 'Avatar: 40; 25 South']],
  ['Avatar x40', ['Avatar: 40']],
])('the ships in %j are an escort or a player', (attackers, readings) => {
  const read = (attackers) => readAttack({ diameter: '8000', waves: 1, attackers });
  const { choices } = attempt(() => read(attackers));
  expect(choices.map(({ changes }) => changes.attackers)).toEqual(readings);
  for (const reading of readings) expect(read(reading).attackers).not.toEqual([]);
});
