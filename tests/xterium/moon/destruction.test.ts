import fc from 'fast-check';
import Fraction from 'fraction.js';
import { expect, test } from 'vitest';
import { damageOf } from '../../../src/xterium/moon/damage.js';
import { colliderNeeded } from '../../../src/xterium/moon/destruction.js';
import { deathStarsNeeded, squareRoot } from '../../../src/xterium/moon/estimate.js';
import { atLeastOnce, rollsNeeded } from '../../../src/xterium/moon/rolls.js';
import { defaultUniverse } from '../../../src/xterium/universe.js';
import { reasonOf } from '../../text/refusals.js';
import { strike, universeWith } from './support.js';

const perWave = (...args: Parameters<typeof strike>) => strike(...args).perWave.toFraction();

test('the fleet risk is half the root of the diameter, and at most 100', () => {
  const risks = ['10.000', '8944 km', '40000', '1M'].map((diameter) =>
    strike({ diameter }).fleetRisk.round(2).toString(),
  );
  expect(risks).toEqual(['50', '47.29', '100', '100']);
});

test('the estimate rises with Death Stars, and falls with diameter, Collider and protection', () => {
  expect(perWave({})).toBe('30');
  expect(perWave({ deathstars: '36' })).toBe('60');
  expect(perWave({ deathstars: '1000' })).toBe('100');
  expect(perWave({ diameter: '9025' })).toBe('15');
  expect(perWave({ collider: 5 })).toBe('20');
  expect(perWave({ buildings: 'collider 5' })).toBe('20');
  expect(perWave({ protection: '15 + 5' })).toBe('25');
  expect(perWave({ collider: 2 }, universeWith({ deathstar_power: '0,5', collider_step: '25%' }))).toBe('10');
});

test('from 10,000 up the chance is divided by 1.5, but a given chance never is', () => {
  expect([perWave({ diameter: '9999' }), perWave({ diameter: '10000' })]).toEqual(['3', '2']);
  const given = strike({ diameter: '10000', chance: '30%', collider: 9, protection: '50', waves: 3 });
  expect([given.perWave.toString(), given.overall.toString()]).toEqual(['30', '65.7']);
});

test('three decimals of a chance are not thousands', () => {
  expect(['33.333', '12,500%', '0.125'].map((chance) => strike({ chance }).perWave.toString())).toEqual([
    '33.333',
    '12.5',
    '0.125',
  ]);
});

test('the Death Stars needed are the fewest that reach the target', () => {
  const diameters = fc.oneof(
    fc.integer({ min: 1, max: 12_000 }),
    fc.integer({ min: 1, max: 110 }).map((root) => root ** 2),
  );
  fc.assert(
    fc.property(diameters, fc.nat(30), (diameter, collider) => {
      const moon = { diameter: String(diameter), collider };
      for (const target of [50n, 90n]) {
        const deathStars = deathStarsNeeded(strike(moon).attack, target, defaultUniverse);
        expect(strike({ ...moon, deathstars: String(deathStars) }).perWave.gte(target)).toBe(true);
        if (deathStars > 1n)
          expect(strike({ ...moon, deathstars: String(deathStars - 1n) }).perWave.lt(target)).toBe(true);
      }
    }),
  );
});

test('a target that is met exactly is met', () => {
  expect([
    rollsNeeded(new Fraction(50), 50n),
    rollsNeeded(new Fraction(90), 99n),
    rollsNeeded(new Fraction(100), 99n),
  ]).toEqual([1n, 2n, 1n]);
  // One Death Star misses a moon of 5,000 with a chance of √½, so two waves make exactly 50%.
  expect(rollsNeeded(strike({ diameter: '5000', deathstars: '1' }).perWave, 50n)).toBe(2n);
});

test('extreme chances stay possible, and uncertain', () => {
  expect(atLeastOnce(new Fraction(99), 1_000_000).lt(100)).toBe(true);
  expect(rollsNeeded(new Fraction(1n, 10n ** 18n), 50n)).toBe(69_314_718_055_994_530_942n);
  expect(strike({ chance: '0', waves: 4 }).waves[0]).toMatchObject({
    expectedLoss: new Fraction(0),
    worseLoss: new Fraction('16.2'),
  });
});

test('roots of perfect squares are exact, and their neighbours are not rounded to them', () => {
  fc.assert(
    fc.property(fc.bigInt(1n, 10n ** 15n), (root) => {
      expect([-1n, 0n, 1n].map((off) => squareRoot(root * root + off).compare(root))).toEqual([-1, 0, 1]);
    }),
  );
});

test.each([
  ['30', 3],
  ['5', 20],
  ['80', 2],
])('waves of %s percent agree with a simulation', (chance, waves) => {
  const [raids, deathStars, risk] = [200_000, 9, 0.45];
  let seed = 20_000 + waves;
  const random = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  let [wins, lostInBlast, lostAnyway] = [0, 0, 0];
  for (let raid = 0; raid < raids; raid++) {
    for (let wave = 0, won = false; wave < waves && !won; wave++) {
      won = random() * 100 < Number(chance);
      const lost = random() < risk ? deathStars : 0;
      lostAnyway += lost;
      if (won) [wins, lostInBlast] = [wins + 1, lostInBlast + lost];
    }
  }
  const {
    overall,
    waves: [{ expectedLoss, worseLoss }],
  } = strike({ chance, waves });
  const ratios = [(100 * wins) / +overall, lostInBlast / +expectedLoss, lostAnyway / +worseLoss];
  for (const ratio of ratios) expect(Math.abs(ratio / raids - 1)).toBeLessThan(0.01);
});

const damageBy = (input) => damageOf(strike(input).attack, defaultUniverse);

test('a moon under 6,000 is gone, and a larger one is damaged', () => {
  expect(damageBy({ diameter: '5999' })).toBeUndefined();
  expect(damageBy({ diameter: '6000' })).toBeDefined();
});

test('a lost level leaves 30% of its cost, whatever the costs grow by', () => {
  const { attack } = strike({ buildings: 'phalanx 3' });
  const left = ['2', '1.5'].map((growth) => damageOf(attack, universeWith({ building_growth: growth })).debris.at(-1));
  expect(left).toMatchObject([
    { metal: 24_000n, crystal: 48_000n },
    { metal: 13_500n, crystal: 27_000n },
  ]);
});

test.each([
  ['6000', 48n],
  ['8000', 30n],
  ['10000', 12n],
  ['15000', 12n],
])('a moon of %s km is disabled for about %s hours', (diameter, hours) => {
  expect(damageBy({ diameter }).hours).toBe(hours);
});

test.each([
  [{ diameter: '8' }, ['8000']],
  [{ diameter: '10 km' }, ['10000']],
  [{ diameter: '894' }, ['8940']],
  [{ diameter: '8000m' }, ['8000']],
  [{ diameter: '8944 m' }, ['8944']],
  [{ diameter: '8,944m' }, ['8944']],
  [{ diameter: '8944 kilometres' }, []],
  [{ diameter: '50000' }, ['5000']],
  [{ protection: '0.15', chance: '0,3' }, ['15', '30']],
  [{ diameter: '8k km', protection: '15', chance: '0.3%' }, []],
  [{ diameter: '12.000' }, []],
])('%j was probably meant as %j', (input, likely) => {
  expect(strike(input).attack.doubts.map((doubt) => String(doubt.likely))).toEqual(likely);
});

const levelsAgainst = (input, universe = defaultUniverse) =>
  [50n, 10n].map((limit) => colliderNeeded(strike(input, universe).attack, limit, universe));

test('the Collider level needed is the lowest that holds the whole attack under the limit', () => {
  // 60% falls to exactly 50% at level 2, and to exactly 10% at level 50.
  expect(levelsAgainst({ deathstars: '36' })).toEqual([3n, 51n]);
  expect(levelsAgainst({ chance: '30', collider: 10 })).toEqual([3n, 51n]);
  expect(levelsAgainst({})).toEqual([0n, 21n]);
  expect(levelsAgainst({ deathstars: '36' }, universeWith({ collider_step: '0' }))).toEqual([undefined, undefined]);
  for (const input of [{ waves: 7 }, { attackers: 'A 40, B 25, C 110', waves: 6 }]) {
    levelsAgainst(input).forEach((level, at) => {
      const isHeld = (collider: bigint) => strike({ ...input, collider: Number(collider) }).overall.lt([50, 10][at]);
      expect([isHeld(level), isHeld(level - 1n)]).toEqual([true, false]);
    });
  }
});

test('debris is 30% of lost levels and 20% of the expansion; the Collider and the Orbital Station are safe', () => {
  const damage = damageBy({
    buildings: 'phalanx L5, moon base level 8, collider 3, Stasiun Orbital 2, shipyard 4, teleport 0',
    expansion: '2M metal, 1M crystal, 40 star ore',
  });
  expect(damage?.buildings.map(({ debris }) => debris)).toEqual([
    { metal: 96_000n, crystal: 192_000n },
    { metal: 768_000n, crystal: 1_536_000n },
    undefined,
    undefined,
    undefined,
  ]);
  expect(damage.debris.map(({ metal, crystal }) => metal + crystal)).toEqual([600_000n, 3_192_000n]);
  expect(damage.starOre).toEqual([1n, 8n]);
});

test.each([
  ['0', [0n]],
  ['3', [1n, 1n]],
  ['14', [1n, 2n]],
])('%s Star Ore yields %s', (ore, starOre) => {
  expect(damageBy({ expansion: `${ore} BB` })).toMatchObject({ starOre, debris: [] });
});

test.each([
  [{ diameter: '0' }, 'moon.error.tooSmall'],
  [{ diameter: '8.9' }, 'moon.error.likely'],
  [{ deathstars: undefined }, 'moon.error.oneFleet'],
  [{ deathstars: '0' }, 'moon.error.tooSmall'],
  [{ chance: '100.1' }, 'moon.error.range'],
  [{ protection: '-100' }, 'moon.error.range'],
  [{ buildings: 'phalanx' }, 'moon.error.noNumber'],
  [{ buildings: 'phalanx 5, lanx 6' }, 'moon.error.twice'],
  [{ buildings: 'phalanx 1M' }, 'moon.error.range'],
  [{ buildings: 'collider 2', collider: 3 }, 'moon.error.twoColliders'],
  [{ expansion: '5 gold' }, 'moon.error.unknown.resource'],
])('%j is refused', (input, key) => {
  expect(reasonOf(() => strike(input))?.key).toBe(key);
});
