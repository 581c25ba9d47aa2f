import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MAX_AMOUNT, readAmount } from '../../src/minecraft/amount.js';
import { translators } from '../../src/text/translator.js';
import { reasonOf } from '../text/refusals.js';

it.each([
  [1000, ['1,000', '1.000', '1 000', '1k', '1rb', 'x1000', '1000x']],
  [192, ['3 stacks', '3STACKS', '3 st', '3 tumpukan', '3 tindanan', '3 x 64']],
  [133, ['2 stacks + 5', '2 stacks and 5', '2 stacks 5', '5+2st', '2*64+5']],
  [1728, ['1 shulker', '1 shulker box', 'a shulker', 'shulker', '1 SB', '1 kotak shulker']],
  [3456, ['1 double chest', '1 dc', '2 chests', '2 boxes', 'two shulkers']],
  [32, ['1/2 stack', '½ stack', 'half of a stack', 'thirty-two', 'tiga puluh dua']],
  [96, ['1.5 stacks', '1,5 stacks', 'a stack + half a stack']],
  [MAX_AMOUNT, ['1b', '1,000,000,000']],
])('reads %i', (count, texts) => {
  for (const text of texts) expect(readAmount(text, 64), text).toBe(count);
});

it('uses the item’s own stack size', () => {
  expect([readAmount('2 stacks', 16), readAmount('1 shulker', 1)]).toEqual([32, 27]);
});

it.each([
  ['amount.unreadable', ['', 'many', '5 5', '2 stacks +', '2 stacks - 5', '1,23,4', 'a', '9'.repeat(500)]],
  ['amount.outOfRange', ['0', '-3', 'x-3', '1000000001', '9'.repeat(20), '1m shulkers']],
  ['amount.notWhole', ['2.5', '0.1 stacks']],
  ['amount.ambiguous', ['1,500k', '2,125 stacks', '1.375 shulkers']],
])('refuses with %s, and says that it is the amount', (key, texts) => {
  for (const text of texts) {
    const reason = reasonOf(() => readAmount(text, 64));
    expect(reason, text).toMatchObject({ key, values: { text } });
    expect(reason && translators.en.say(reason)).toContain('amount');
  }
});

it('gives a whole amount in range, or a refusal', () => {
  const text = fc.string({ unit: fc.constantFrom(...'019 .,+-xk', 'stack', 'shulker', 'half') });
  fc.assert(
    fc.property(text, (typed) => {
      if (reasonOf(() => readAmount(typed, 16))) return true;
      const amount = readAmount(typed, 16);
      return Number.isInteger(amount) && amount >= 1 && amount <= MAX_AMOUNT;
    }),
    { numRuns: 3000 },
  );
});
