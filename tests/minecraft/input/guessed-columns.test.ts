import { expect, it } from 'vitest';
import { readListText, readStockList } from '../../../src/minecraft/input/list-text.js';
import { reasonOf } from '../../text/refusals.js';
import { counts, names } from './items.js';

it.each([
  ['Item,How many\nstone,128\ndirt,3', ['Item', 'How many']],
  ['Category,Item,Goal\nNature,stone,2 stacks\nNature,dirt,3', ['Item', 'Goal']],
  ['Castle,by Ann\nThing,Goal,Kept in\nstone,128,cellar\ndirt,3,', ['Thing', 'Goal']],
  ['#\tMaterial\tpcs\n1\tstone\t128\n2\tdirt\t3', ['Material', 'pcs']],
  ['Thing,Stacks,Rest\nstone,2,\ndirt,,3', ['Thing', 'Stacks']],
  ['#;Material\n128;stone\n3;dirt', ['Material', '#']],
  ['Name,Brought,Amount\nAnn,stone,128\nBob,dirt,3', ['Brought', 'Amount']],
  ['Thing | Goal | Unit\nstone | 2 | stacks\ndirt | 3 | items', ['Thing', 'Goal']],
  [
    'Timestamp,Your name,What did you bring?,How many?\n1/2/2027 10:00:00,Ann,stone,128\n1/2/2027 10:05:00,Bob,dirt,3',
    ['What did you bring?', 'How many?'],
  ],
])('reads %j by what its columns hold, and names them', (text, read) => {
  for (const { rows, skipped, notes } of [readListText(text, names), readStockList(text, names)])
    expect([counts(rows), skipped, notes]).toEqual([
      { stone: 128, dirt: 3 },
      [],
      [{ kind: 'guessedColumns', names: read }],
    ]);
});

it('gives the amount of a row that is not understood to no other', () => {
  const { rows, skipped } = readListText('Item;pcs\nstoen;64\nglass;5\ndirt;', names);
  expect([counts(rows), skipped.map(({ text }) => text)]).toEqual([{ glass: 5 }, ['stoen ×64', 'dirt']]);
});

it.each([
  'Item,Price\nstone,5\ndirt,3',
  'Date,Who,Item,In,Out\n2027-01-01,Ann,stone,640,\n2027-01-02,Bob,stone,,128',
  'Chest,Slot,Item,Size\nA,4,stone,64\nA,9,dirt,3',
  'Weight\t\tThing\n10\t1500\tstone\n3\t128\tdirt',
])('refuses to guess the amounts in %j', (source) => {
  expect(reasonOf(() => readStockList(source, names))).toEqual({ key: 'list.unclearColumns', values: { source } });
});

it.each([
  ['Item,Gesamt,Fehlend,Vorrat\nstone,128,100,0\ndirt,3,3,9', readListText, ['Fehlend', 'Vorrat']],
  ['Item,In,Out,Balance\nstone,640,512,128\ndirt,3,0,3', readStockList, ['In', 'Out']],
])('reads one of the three columns of numbers in %j, and names the others', (text, read, unread) => {
  const { rows, notes } = read(text, names);
  expect(counts(rows)).toEqual({ stone: 128, dirt: 3 });
  expect(notes).toContainEqual({ kind: 'unreadColumns', names: unread });
});

it('takes a greeting for no headings if that would drop a row', () => {
  const { rows } = readListText('Hi all, we need, for the roof\n10 glass, stone, 64\n5 torches, dirt, 3', names);
  expect(counts(rows)).toEqual({ glass: 10, stone: 64, torch: 5, dirt: 3 });
});

it.each([
  ['stone\t128\tAnn\ndirt\t3\tBob', ['Ann', 'Bob']],
  ['2027-01-01,Ann,stone,2 stacks\n2027-01-01,Ann,dirt,3', ['2027-01-01', 'Ann']],
  ['128;from farm;stone\n3;;dirt', ['from farm']],
  ['Chest 1, stone, 128\nChest 2, dirt, 3', ['Chest 1', 'Chest 2']],
  ['stone | 128 | Chest\ndirt | 3 | Cellar', ['Chest', 'Cellar']],
  ['stone\tGlass\t128\ndirt\tGlass\t3', ['Glass']],
])('reads %j, which was copied without its headings, and says what was left aside', (text, remarks) => {
  for (const { rows, skipped, notes } of [readListText(text, names), readStockList(text, names)])
    expect([counts(rows), skipped, notes]).toEqual([{ stone: 128, dirt: 3 }, [], [{ kind: 'remarks', remarks }]]);
});

it.each([
  ['stone, 64, dirt\nglass, 5, torch', { stone: 64, dirt: 1, glass: 5, torch: 1 }],
  ['stone, 64, dirt, 32\nglass, 5, dirt, 3', { stone: 64, dirt: 35, glass: 5 }],
  ['sticky\tpiston\t5\n\ttorch\t3', { sticky_piston: 5, torch: 3 }],
  ['2\tstacks of\tstone\n3\tstacks of\tdirt', { stone: 128, dirt: 192 }],
  ['need\tstone\t64\nhave\tdirt\t3', { stone: 64 }],
])('takes the typed list %j for no table', (text, wanted) => {
  expect(counts(readListText(text, names).rows)).toEqual(wanted);
});

it('asks whether a chest beside an amount is its unit or its place', () => {
  const { rows, skipped } = readListText('stone\t2\tChest\ndirt\t2\tchests', names);
  expect([counts(rows), skipped]).toMatchObject([
    { dirt: 3456 },
    [{ cause: 'unit', count: 2, other: { count: 3456 } }],
  ]);
});
