import fc from 'fast-check';
import Fraction from 'fraction.js';
import { describe, expect, test } from 'vitest';
import { asTyped } from '../../../src/xterium/amounts.js';
import { afterSaving, layersOf, sharesOf } from '../../../src/xterium/bonus/bonuses.js';
import { calculate } from '../../../src/xterium/bonus/calculation.js';
import { multiplierOf, plainSum, worthOfOnePercent } from '../../../src/xterium/bonus/layers.js';
import { readBonuses as read, readBase, readBonus } from '../../../src/xterium/bonus/read-bonuses.js';
import { sum } from '../../../src/xterium/resources.js';
import { reasonOf } from '../../text/refusals.js';

const STACK = { research: '30', senator: '10', general: '20' };
const multiplier = (stat, typed, stored?) => multiplierOf(calculate(stat, read(typed), stored).layers).toString();

describe('the formula', () => {
  test('+40% and +20% general are ×1.68, against a plain 60%', () => {
    expect(multiplier('metal', STACK)).toBe('1.68');
    expect(plainSum(layersOf(read(STACK))).toString()).toBe('60');
  });

  test.each([
    ['attack', '1.932', false],
    ['shields', '1.932', false],
    ['armour', '1.932', false],
    ['speed', '1.932', false],
    [undefined, '1.932', false],
    ['metal', '1.68', true],
    ['crystal', '1.68', true],
    ['deuterium', '1.68', true],
    ['energy', '1.68', true],
  ])('the arsenal makes %s ×%s', (stat, expected, ignored) => {
    const typed = { ...STACK, arsenal: '10', arsenal_power: '50' };
    expect(multiplier(stat, typed)).toBe(expected);
    expect(calculate(stat, read(typed)).arsenalIgnored).toBe(ignored);
  });

  test('a general percent is the better one only while the ordinary sum is the larger', () => {
    const percent = fc.integer({ min: -99, max: 300 }).map(String);
    fc.assert(
      fc.property(percent, percent, percent, (research, general, arsenal) => {
        const layers = layersOf(read({ research, general, arsenal }));
        const better = worthOfOnePercent(layers, 'general').compare(worthOfOnePercent(layers, 'ordinary'));
        expect(better).toBe(layers.ordinary.compare(layers.general));
      }),
    );
  });

  test('the shares add up to the whole gain, and there are none of a loss', () => {
    const shares = sharesOf(read({ ...STACK, anomaly: '-5', arsenal: '10', arsenal_power: '50' }));
    expect(sum([...shares.values()]).toString()).toBe('100');
    expect(sharesOf(read(STACK)).get('general')).toEqual(new Fraction(2800, 68));
    expect(sharesOf(read({ research: '10', anomaly: '-10' })).size).toBe(0);
  });

  test.each([
    [{ research: '10', anomaly: '-110' }, 'ordinary'],
    [{ general: '-100' }, 'general'],
    [{ research: '-200', general: '-200' }, 'ordinary'],
    [{ arsenal: '-50', arsenal_power: '100' }, 'arsenal'],
    [{ arsenal: '10', arsenal_power: '-100' }, 'arsenal_power'],
  ])('%o has an empty bracket', (typed, layer) => {
    expect(reasonOf(() => calculate('attack', read(typed)))?.key).toBe(`bonus.empty.${layer}`);
  });
});

describe('stored values', () => {
  const stored = { shared: read({ general: '20', skills: '-60' }), own: read({ research: '100', general: '50' }) };

  test('typed replaces own, which replaces the alliance’s, also when it is 0', () => {
    expect(multiplier('metal', {}, stored)).toBe('2.1');
    expect(multiplier('metal', { general: '0' }, stored)).toBe('1.4');
    expect(calculate('metal', {}, stored).replaced).toEqual(read({ general: '20' }));
  });

  test('a refusal names the stored values that are to blame', () => {
    expect(reasonOf(() => calculate('metal', read({ anomaly: '-140' }), stored))).toEqual({
      key: 'bonus.empty.stored',
      values: { percent: -100, stored: 'research:100 skills:-60' },
    });
  });

  test.each([
    [{ vip: '5' }, { research: '100', general: '50', vip: '5' }],
    [{ research: '0' }, { general: '50' }],
    [{ general: '20' }, { research: '100' }],
    [{ general: '0' }, { research: '100', general: '0' }],
  ])('saving %o keeps %o', (changes, kept) => {
    expect(afterSaving(stored.own, read(changes), stored.shared)).toEqual(read(kept));
  });
});

describe('reading', () => {
  test.each([
    [{ research: '1000001' }, 'bonus.tooLarge'],
    [{ research: '1.23456' }, 'bonus.tooFine'],
    [{ base: '1000001T' }, 'bonus.tooLarge'],
    [{ base: '-1' }, 'number.negative'],
  ])('%o is refused', (typed, key) => {
    expect(reasonOf(() => read(typed))?.key).toBe(key);
  });

  test('a prefilled value reads back unchanged', () => {
    fc.assert(
      fc.property(fc.bigInt(-(10n ** 6n), 10n ** 6n), fc.bigInt(0n, 4n), (digits, places) => {
        const value = new Fraction(digits, 10n ** places);
        expect(readBonus(asTyped(value)).equals(value)).toBe(true);
        const base = value.abs().mul(999_999_999_999n);
        for (const one of [base, value.abs()]) expect(readBase(asTyped(one)).equals(one)).toBe(true);
      }),
      { numRuns: 1000 },
    );
  });
});

test('a base can be typed by the hour, as the replies write it', () => {
  expect(['10,000/h', '10rb / jam'].map((base) => readBase(base).toString())).toEqual(['10000', '10000']);
});
