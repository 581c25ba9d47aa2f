import { expect, test } from 'vitest';
import { readRate, worthOf, writeRate } from '../../src/xterium/trade-rate.js';
import { defaultUniverse, universeSchema } from '../../src/xterium/universe.js';
import { applyChanges } from '../../src/xterium/universe-changes.js';
import { reasonOf } from '../text/refusals.js';

test.each([
  ['3:2:1', '3:2:1'],
  [' 3 : 2 : 1 ', '3:2:1'],
  ['３：２：１', '3:2:1'],
  ['3/2/1', '3:2:1'],
  ['3-2-1', '3:2:1'],
  ['3,2,1', '3:2:1'],
  ['3 metal = 2 crystal = 1 deuterium', '3:2:1'],
  ['3m:2c:1d', '3:2:1'],
  ['1:0.667:0.333', '1:0.667:0.333'],
  ['3, 2, 1', '3:2:1'],
  ['2,5:1,5:1', '2.5:1.5:1'],
  ['2.75 1.5 1', '2.75:1.5:1'],
])('%j is the rate %s', (text, rate) => {
  expect(writeRate(readRate(text))).toBe(rate);
});

test.each([
  '3:2',
  '3:2:1:1',
  '3:0:1',
  '-3:2:1',
  '3:-2:1',
  '3:2:x',
  '1,500:2:1',
  '321',
  '2,5:1',
  '2 crystal 3 metal 1 deut',
  '',
])('%j is no rate', (text) => {
  expect(reasonOf(() => readRate(text))).toMatchObject({ key: 'rate.unreadable', values: { text } });
});

test('worth is exact, in metal', () => {
  const amounts = { metal: 1n, crystal: 1n, deuterium: 1n };
  expect(worthOf(amounts, readRate('3:2:1')).toFraction()).toBe('11/2');
});

test('a server’s rate is stored, outlasts other changes, and can be taken away', () => {
  const set = applyChanges(applyChanges(defaultUniverse, { trade_rate: '2,5:1,5:1' }), { cap: '30' });
  const stored = universeSchema.parse(JSON.parse(JSON.stringify(universeSchema.encode(set))));
  expect(writeRate(stored.tradeRate)).toBe('2.5:1.5:1');
  for (const change of [{ trade_rate: 'default' }, { trade_rate: 'none' }, { reset: true }]) {
    expect(applyChanges(stored, change).tradeRate).toBeUndefined();
  }
});
