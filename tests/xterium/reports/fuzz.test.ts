import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAnyBattle, readReport } from '../../../src/xterium/moon/pasted-battle.js';
import { readLosses } from '../../../src/xterium/units/losses.js';
import { reasonOf } from '../../text/refusals.js';
import { findReport, REPORTS } from './samples.js';

/** `FUZZ_RUNS=100000` makes it a long run. */
const numRuns = Number(process.env.FUZZ_RUNS ?? 500);
const timeout = 20 * numRuns + 10_000;

const fill = (templates: string[], amount: fc.Arbitrary<number>) =>
  fc
    .tuple(fc.constantFrom(...templates), amount, amount, fc.constantFrom('en', 'de'))
    .map(([template, m, c, locale]) => {
      const write = (value: number) => value.toLocaleString(locale);
      const total = (/{[mt]}/.test(template) ? m : 0) + (/{[ct]}/.test(template) ? c : 0);
      return {
        total,
        text: template
          .replace('{m}', write(m))
          .replace('{c}', write(c))
          .replace('{t}', write(m + c)),
      };
    });

const debrisLine = fill(
  [
    'At the coordinates are now: {m} Metal and {c} Crystaldebris.',
    'En estas coordenadas flotan {m} unidades de metal y {c} unidades de cristal.',
    'Rubblefield\nMetal: {m} Crystal: {c}',
    'Debris field (newly created): {t}',
    'Debris: {t} ({m} metal, {c} crystal)',
    'Debris: {m} Metal',
    'Debris field: {c} Crystal',
    'Debris = {m} metal + {c} crystal',
    'Debris {m} metal {c} crystal',
    '{m} metal and {c} crystal debris',
    '{t} debris',
  ],
  fc.integer({ min: 1000, max: 9_000_000 }),
);

const otherLine = fill(
  [
    'He captures {m} Metal, {c} Crystal and 500 Deuterium',
    '{m} metal and {c} crystal loot',
    '{c} Crystal stolen',
    '{m} metal looted',
    'Metal: {m} Crystal: {c} captured',
    'Loot: {m} metal, {c} crystal',
    'Loot {t}',
    'Profit\nMetal: {m} Crystal: {c}',
    'Profit with debris: {t}',
    'Botín: {m} Metal y {c} Cristal',
    'The attackers losses: {t} units',
    'The defender lost a total of {t} units.',
    '{t} units lost',
    'lost {m} light fighters',
    '{m} recyclers on the way',
    'gg',
    'nice loot',
    'who takes the debris',
    'I need {t} debris for a moon',
    'can anyone lend me {m} metal?',
    'I hope the moon chance is 20%',
    'see you at 12:30',
  ],
  fc.integer({ min: 10_000_000, max: 90_000_000 }),
).map(({ text }) => text);

const around = fc.array(otherLine, { maxLength: 3 });

test('loot, losses and chat on the lines around a debris line never change the answer', { timeout }, () => {
  fc.assert(
    fc.property(around, debrisLine, around, (above, { text, total }, below) => {
      const { debris, statedChance } = findReport([...above, text, ...below].join('\n'));
      expect([debris.isSure, debris.readings[0].total, statedChance]).toEqual([true, BigInt(total), undefined]);
    }),
    { numRuns },
  );
});

test('run into one line, as a slash option does, they give the same answer, a question or a refusal', {
  timeout,
}, () => {
  fc.assert(
    fc.property(around, debrisLine, around, (above, { text, total }, below) => {
      let found = BigInt(total);
      reasonOf(() => {
        const debris = findReport([...above, text, ...below].join(' ').replaceAll('\n', ' '))?.debris;
        if (debris?.isSure) found = debris.readings[0].total;
      });
      expect(found).toBe(BigInt(total));
    }),
    { numRuns },
  );
});

const PIECES = [
  'Debris',
  'Moonchance',
  'Moon Chance',
  'Metal',
  'Crystal',
  'loot',
  'lf',
  'M-19',
  'and',
  'k',
  '000',
  '9.000',
];
const piece = fc.oneof(
  { arbitrary: fc.constantFrom(...PIECES, ...'1x \n\t.,:%=-+<>[]()*&|'), weight: 9 },
  fc.string({ unit: 'binary', maxLength: 2 }),
);

/** Cuts a stretch out of a valid report, and puts in other text or another stretch of it. */
const edit = fc.tuple(fc.nat(400), fc.nat(12), fc.oneof(piece, fc.nat(400)));
const mutated = fc
  .tuple(fc.constantFrom(...Object.values(REPORTS)), fc.array(edit, { minLength: 1, maxLength: 6 }))
  .map(([report, edits]) =>
    edits.reduce((text, [place, cut, put]) => {
      const at = place % (text.length + 1);
      return (
        text.slice(0, at) +
        (typeof put === 'string' ? put : text.slice(put % report.length).slice(0, 30)) +
        text.slice(at + cut)
      );
    }, report),
  );
const jumble = fc.array(piece, { minLength: 1, maxLength: 25, size: 'max' }).map((pieces) => pieces.join(''));

const readers = [readAnyBattle, readReport, readLosses];

test('a damaged report ends in a result or a named refusal', { timeout }, () => {
  fc.assert(
    fc.property(fc.oneof(mutated, mutated, jumble), (text) => {
      for (const read of readers) expect(() => reasonOf(() => read(text))).not.toThrow();
    }),
    { numRuns },
  );
});

// A reader that was quadratic would take some 10^10 steps on each of these, and never end within the test's limit.
test('the readers get through the largest upload of any repeated text', { timeout: 60_000 }, () => {
  fc.assert(
    fc.property(jumble.filter(Boolean), (repeated) => {
      const text = `Debris ${repeated.repeat(262_144 / repeated.length)}`;
      for (const read of readers) expect(() => reasonOf(() => read(text))).not.toThrow();
    }),
    { numRuns: 12, examples: [['1'], [' '], ['1 '], ['<a'], ['[a='], ['\n'], ['1,'], ['a'], ['1% ']] },
  );
});
