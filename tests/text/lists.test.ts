import { expect, it } from 'vitest';
import { splitList, splitQuantity } from '../../src/text/lists.js';

it('splits a list without breaking its numbers', () => {
  expect(splitList('1,500 lf, 1,5M probes;a 4,b + c\r\n\n- 2 d\n-3 e')).toEqual([
    '1,500 lf',
    '1,5M probes',
    'a 4',
    'b',
    'c',
    '2 d',
    '-3 e',
  ]);
  expect(splitList('1,5 млн. металла, 2 тыс.; 3k. Loot')).toEqual(['1,5 млн металла', '2 тыс', '3k. Loot']);
  expect(splitList('1 + 2 a, b', { keepPlus: true })).toEqual(['1 + 2 a', 'b']);
});

it.each([
  ['150 cruisers', '150', 'cruisers'],
  ['150x cruisers', '150', 'cruisers'],
  ['150lf', '150', 'lf'],
  ['2 M metal', '2 M', 'metal'],
  ['2 metal', '2', 'metal'],
  ['5 bs', '5', 'bs'],
  ['-5 lf', '-5', 'lf'],
  ['lf -5', '-5', 'lf'],
  ['lf - 5', '5', 'lf'],
  ['lf x40', '40', 'lf'],
  ['lf × 40', '40', 'lf'],
  ['lf (40)', '40', 'lf'],
  ['phalanx 5', '5', 'phalanx'],
  ['cruiser: 1 500', '1 500', 'cruiser'],
  ['крейсер х1,5к', '1,5к', 'крейсер'],
  ['moon base', undefined, 'moon base'],
  ['12', '12', ''],
])('parts %s', (entry, number, name) => {
  expect(splitQuantity(entry)).toEqual({ number, name });
});
