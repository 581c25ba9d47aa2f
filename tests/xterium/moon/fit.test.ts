import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitTo, observationOf, worstMiss } from '../../../src/xterium/moon/fit.js';
import { defaultUniverse, ruleOf, universeSchema } from '../../../src/xterium/universe.js';
import { applyChanges } from '../../../src/xterium/universe-changes.js';
import { reasonOf } from '../../text/refusals.js';
import { strike, universeWith } from './support.js';

const fitted = (...attacks) =>
  attacks.reduce((universe, input) => fitTo(universe, observationOf(strike(input).attack)), defaultUniverse);
const constants = (universe) =>
  ['deathstar_power', 'collider_step'].map((name) => ruleOf(universe, name).round(6).toString());

// The unfitted estimate for these 9 Death Stars at 8,100 km is 30%.
test('one observation fits the power alone', () => {
  const universe = fitted({ chance: '15' });
  expect([constants(universe), worstMiss(universe)]).toEqual([['0.5', '0.1'], undefined]);
  expect(String(strike({ deathstars: '36' }, universe).perWave)).toBe('30');
});

test('two Collider levels fit the step too', () => {
  expect(constants(fitted({ chance: '15' }, { chance: '7.5', collider: 4 }))).toEqual(['0.5', '0.25']);
});

test('the constants behind any exact observations are found again', () => {
  const attack = fc.record({
    diameter: fc.integer({ min: 7000, max: 12_000 }).map(String),
    deathstars: fc.integer({ min: 1, max: 30 }).map(String),
    protection: fc.nat(50).map(String),
  });
  const percents = fc.integer({ min: 5, max: 99 });
  fc.assert(
    fc.property(percents, percents, fc.array(attack, { minLength: 2, maxLength: 5 }), (power, step, attacks) => {
      const game = universeWith({ deathstar_power: `${power}%`, collider_step: `${step}%` });
      const observed = attacks
        .map((input, at) => ({ ...input, collider: 3 * at }))
        .map((input) => ({ ...input, chance: `${strike(input, game).perWave.round(14)}%` }));
      expect(constants(fitted(...observed))).toEqual(constants(game));
    }),
    { numRuns: 40 },
  );
});

test('observations that the formula cannot all meet show the worst miss', () => {
  // Powers of 0.5, 1 and 1 meet at 0.9.
  const miss = worstMiss(
    fitted({ chance: '60', deathstars: '36' }, { chance: '15' }, { chance: '20', deathstars: '4' }),
  );
  expect(Object.values(miss).map((value) => value.round(3).toString())).toEqual(['15', '27', '12']);
});

test('a Collider that seems to help the attacker leaves the step as it is', () => {
  expect(constants(fitted({ chance: '15' }, { chance: '20', collider: 4 }))[1]).toBe('0.1');
});

test('the same attack counts once, with its latest chance', () => {
  const universe = fitted({ chance: '15' }, { chance: '15' }, { chance: '6' });
  expect([constants(universe)[0], universe.observations.length]).toEqual(['0.2', 1]);
});

test('the latest 25 observations are kept', () => {
  const attacks = Array.from({ length: 26 }, (_, at) => ({ chance: '15', diameter: String(8000 + at) }));
  const { observations } = fitted(...attacks);
  expect([observations.length, observations[0].diameter]).toEqual([25, 8001n]);
});

test('a bound or a doubtful value is no observation, and an absurd one is refused', () => {
  for (const input of [{}, { chance: '0' }, { chance: '100' }, { chance: '0.3' }, { chance: '30', diameter: '8' }]) {
    expect(observationOf(strike(input).attack)).toBeUndefined();
  }
  expect(reasonOf(() => fitted({ chance: '99', deathstars: '1', protection: '1M' }))?.key).toBe('moon.error.noFit');
});

test('a fit is stored whole, outlasts other changes, and ends when a constant is set by hand', () => {
  const universe = fitted({ chance: '15' }, { chance: '7', collider: 4, protection: '12.5' });
  expect(universeSchema.parse(JSON.parse(JSON.stringify(universeSchema.encode(universe))))).toEqual(universe);
  const counts = [{ cap: '40' }, { collider_step: '0.2' }, { reset: true }].map(
    (changes) => applyChanges(universe, changes).observations?.length,
  );
  expect(counts).toEqual([2, undefined, undefined]);
});
