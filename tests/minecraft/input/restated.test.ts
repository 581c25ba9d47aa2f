import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readListText, readStockList } from '../../../src/minecraft/input/list-text.js';
import { createItemNames } from '../../../src/minecraft/names/index.js';
import { translators } from '../../../src/text/translator.js';
import { amountLines } from '../../../src/views/items.js';
import { asPlainText } from '../../../src/views/text.js';
import { reasonOf } from '../../text/refusals.js';
import { book } from '../plan/plans.js';
import { counts } from './items.js';

const game = { ref: book.version, book, names: createItemNames(book.items) };
const items = [
  'sand',
  'bone',
  'ender_pearl',
  'milk_bucket',
  'shulker_box',
  'chest',
  'waxed_oxidized_cut_copper_stairs',
];
const count = fc.oneof(
  fc.integer({ min: 1, max: 300 }),
  fc.integer({ min: 1, max: 60 }).map((stacks) => stacks * 64),
  fc.integer({ min: 1, max: 3_000_000 }),
);
const lists = fc.uniqueArray(fc.record({ item: fc.constantFrom(...items), count }), {
  selector: ({ item }) => item,
  minLength: 1,
});

it.each(Object.keys(translators))('reads back a shopping list that was written in %s', (language) => {
  fc.assert(
    fc.property(lists, (rows) => {
      const sent = asPlainText(amountLines({ t: translators[language], game }, rows).join('\n'));
      const copied = sent.replace(/\*\*|-# /g, '');
      const saved = [copied.replaceAll('\n', '  \r\n'), copied.replaceAll('\n', '\r')];
      for (const text of [sent, copied, ...saved])
        expect(readStockList(text, game.names)).toEqual({ rows, skipped: [], notes: [] });
      expect(readStockList(copied.replaceAll('\n', ' '), game.names).rows).toEqual(rows);
    }),
  );
});

it.each([
  'Shopping list: 400 Cobblestone · 6 stacks + 16 100 Raw Iron · 1 stack + 36',
  'Shopping list: 400 Cobblestone 6 stacks + 16 100 Raw Iron · 1 stack + 36',
  '400 Cobblestone\n🔥 Fuel: 100 Raw Iron · 1 stack + 36',
  '400 Cobblestone · 6 stacks + 16\n100 Raw Iron\n1 stack + 36'.replaceAll(' ', '\u00a0'),
  '▰▱▱ 400 Cobblestone\n▱▱▱ 100 Raw Iron 🌾',
])('reads the rows that were copied as: %j', (text) => {
  const { rows, skipped } = readStockList(text, game.names);
  expect([counts(rows), skipped]).toEqual([{ cobblestone: 400, raw_iron: 100 }, []]);
});

it.each([
  ['stone 64 dirt 1 stack', { stone: 64, dirt: 64 }],
  ['stone 64 dirt 1 stack ', { stone: 64, dirt: 64 }],
  ['stone · 64 dirt · 1 stack', { stone: 64, dirt: 64 }],
  ['64 stone 1 stack dirt', { stone: 64, dirt: 64 }],
  ['69 stone 1 stack + 5 dirt', { stone: 69, dirt: 69 }],
  ['64 stone\n1 stack\ndirt', { stone: 64, dirt: 64 }],
  ['64 stone\n1 stack 32 dirt', { stone: 64, dirt: 96 }],
  ['64 stone | 1 stack 32 dirt', { stone: 64, dirt: 96 }],
  ['2 red beds 2 stacks 5 dirt', { red_bed: 2, dirt: 133 }],
  ['64 stone · 1 stack of glass · 5 dirt', { stone: 64, glass: 64, dirt: 5 }],
])('keeps the stacks that belong to the next row in %j', (text, expected) => {
  const { rows, skipped } = readListText(text, game.names);
  expect([counts(rows), skipped]).toEqual([expected, []]);
});

it.each([
  ['64 stone 1 stack 32 dirt', '1 stack'],
  ['100 sand · 2 stacks', '2 stacks'],
])('warns of the stacks in %j', (text, stacks) => {
  expect(readListText(text, game.names).skipped).toMatchObject([{ text: stacks }]);
});

it('does not blame the language for a row with a dot in it', () => {
  expect(reasonOf(() => readListText('180 Raw Gold · Ann', game.names))?.key).toBe('list.noItems');
});
