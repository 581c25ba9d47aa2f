import fc from 'fast-check';
import { expect, test } from 'vitest';
import { translators } from '../../../src/text/translator.js';
import { resources } from '../../../src/xterium/resources.js';
import { sharings, split } from '../../../src/xterium/split/index.js';
import { readHaul } from '../../../src/xterium/split/read.js';
import { defaultUniverse } from '../../../src/xterium/universe.js';
import { reasonOf } from '../../text/refusals.js';

const read = (losses, collected) => readHaul({ losses, collected }, defaultUniverse);
const figures = (amounts) => Object.values(amounts).join('/');
const transfers = (losses, collected, sharing = 'equally') =>
  split(read(losses, collected).participants, sharing).transfers.map(
    ({ from, to, amounts }) => `${from.name}>${to.name} ${figures(amounts)}`,
  );
const sum = (values) => values.reduce((total, value) => total + value, 0n);

test('losses are refunded resource by resource, and the rest is shared', () => {
  const losses = 'North: 600 metal, 200 crystal; South: 200 metal, 100 crystal';
  expect(transfers(losses, 'South: 1000 metal, 150 crystal, 10 deut')).toEqual(['South>North 700/100/5']);
  expect(transfers(losses, 'South: 1000 metal, 150 crystal, 11 deut', 'byLosses')).toEqual(['South>North 750/100/8']);
});

test('players who settle each other are paired, and an odd unit makes no transfer', () => {
  expect(transfers('A: 5 metal; B: 4 metal; C: 3 metal', 'D: 7 metal; E: 5 metal')).toHaveLength(3);
  expect(transfers('A; B', 'A: 5 metal; B: 6 metal')).toEqual([]);
});

test('the transfers bring each to a fair share, to the unit', () => {
  const amount = fc.oneof(fc.constant(0n), fc.bigInt(0n, 20n), fc.bigInt(0n, 10n ** 24n));
  const amounts = fc.record({ metal: amount, crystal: amount, deuterium: amount });
  const players = fc.array(fc.record({ lost: amounts, collected: amounts }), { minLength: 1, maxLength: 7 });
  fc.assert(
    fc.property(players, fc.constantFrom(...sharings), (participants, sharing) => {
      const result = split(participants, sharing);
      for (const resource of resources) {
        const [lost, haul, count] = [result.lost[resource], result.collected[resource], BigInt(participants.length)];
        const moving = result.transfers.filter(({ amounts }) => amounts[resource] > 0n);
        const moved = (side, who) =>
          sum(moving.filter((one) => one[side] === who).map(({ amounts }) => amounts[resource]));
        expect(moving.length).toBeLessThan(participants.length);
        for (const { participant, amounts } of result.shares) {
          const own = participant.lost[resource];
          expect(participant.collected[resource] - moved('from', participant) + moved('to', participant)).toBe(
            amounts[resource],
          );
          if (sharing === 'byLosses' && lost === 0n) continue;
          const fair = haul < lost || sharing === 'byLosses' ? (haul * own) / lost : own + (haul - lost) / count;
          expect([0n, 1n]).toContain(amounts[resource] - fair);
        }
      }
    }),
  );
});

test.each([
  'North: 30 cruisers; South: 200k metal, 100k crystal',
  'North: 30 cruisers\r\n\r\n- South : metal: 200.000, crystal: 100 000',
  'North: 30 cruisers South: 200k metal 100k crystal',
  'North: 30 cruisers, South: 200k metal + 100k crystal',
  'North:\n- 10 cruisers\n- 20 cruisers\nSouth:\nMetal: 200k\n100k crystal',
  'North: 10 cr; South: 200rb logam dan 100rb kristal; NORTH: 20 cruisers',
])('reads %j', (losses) => {
  const { participants } = read(losses, 'south: 1 metal');
  expect(participants.map(({ name, lost }) => `${name} ${figures(lost)}`)).toEqual([
    'North 600000/210000/0',
    'South 200000/100000/0',
  ]);
});

test.each([
  ['30 cruisers', 'A: 1 metal', 'split.noName'],
  ['North 30 cruisers', 'A: 1 metal', 'split.noName'],
  ['North: 5 lf; crystal: 100k', 'A: 1 metal', 'split.noName'],
  ['North: 5 lf; crusiers x5', 'A: 1 metal', 'split.noName'],
  ['North: 5 lf; South: 5 lf; Total: 10 lf', 'A: 1 metal', 'split.total'],
  ['North: 4 zzqx', 'A: 1 metal', 'moon.error.unknown.unit'],
  ['North: 500k', 'A: 1 metal', 'moon.error.noName'],
  ['North: metal', 'A: 1 metal', 'moon.error.noNumber'],
  ['North', 'A: 5 cruisers', 'split.unitCollected'],
  ['North: 5 lf', 'North: 0', 'split.noHaul'],
  [Array.from({ length: 30 }, (_, at) => `P${at}`).join(';'), 'A: 1 metal', 'split.tooMany'],
])('refuses %j with %j', (losses, collected, key) => {
  expect(reasonOf(() => read(losses, collected))?.key).toBe(key);
});

test.each(Object.values(translators))('the form that a total of debris fills in needs only its two figures', (t) => {
  const collected = t('split.prefill.total', { total: '12000' }).replace('?', '9k').replace('?', '3k');
  expect(figures(read('', collected).participants[0].collected)).toBe('9000/3000/0');
});

test('a name that looks like a slip for another is pointed out', () => {
  expect(read('North: 1 lf; South: 1 lf; Wing1', 'Soutj: 1 metal; Wing2: 1 metal').lookalikes).toEqual([
    ['South', 'Soutj'],
  ]);
});
