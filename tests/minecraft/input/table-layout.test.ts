import { expect, it } from 'vitest';
import { readListText, readStockList } from '../../../src/minecraft/input/list-text.js';
import { reasonOf } from '../../text/refusals.js';
import { counts, names } from './items.js';

it.each([
  '1,stone,128\n2,dirt,3',
  'Nr.\tGegenstand\tAnzahl\n1\tstone\t128\n2\tdirt\t3',
  'No,Nama Barang,Jumlah\n1,stone,128\n2,dirt,3',
  'Block name,Have,Total needed\nstone,9,128\ndirt,9,3',
  'Item,Total (stacks),Total (items)\nstone,2,128\ndirt,0,3',
  'Item,Amount,Unit\nstone,2,stacks\ndirt,3,items',
  'Item,Amount,Kept in\nstone,128,shulker\ndirt,3,chest',
  'Nr.;Gegenstand;Anzahl;Notiz\n1;stone;128;Wand\n2;dirt;3;',
  'Castle,east wing,draft\nstone,128\ndirt,3',
  'stone,1.28E+02\ndirt,3.00E+00',
  'Item;Stacks;Rest\nstone;2,00E+00;0,00E+00\ndirt;0,00E+00;3,00E+00',
  'stone;2;stacks\ndirt;3;',
  'Gegenstand;Gesamt;Fehlend;Vorrat\nstone;128;100;0\ndirt;3;3;9',
  '128,stone,2\n3,dirt,0',
])('finds the amounts in %j', (text) => {
  expect(counts(readListText(text, names).rows)).toEqual({ stone: 128, dirt: 3 });
});

it.each([',', ';'])('takes no row from the line that declares %j to be the delimiter', (mark) => {
  const { rows, skipped } = readListText(`sep=${mark}\r\nstone${mark}128\r\ndirt${mark}3`, names);
  expect([counts(rows), skipped]).toEqual([{ stone: 128, dirt: 3 }, []]);
});

it('keeps a typed decimal comma in its number', () => {
  expect(counts(readListText('stone, 1,5 stacks', names).rows)).toEqual({ stone: 96 });
});

it.each([
  ['stone, 2 stacks, 12', { stone: 140 }],
  ['stone; 1 shulker; 3 stacks; 12', { stone: 1932 }],
  ['In stacks:\nstone, 2\ndirt, 3', { stone: 128, dirt: 192 }],
  ['In stacks:\nstone\t2\ndirt\t3', { stone: 128, dirt: 192 }],
  ['Roof:\nStone,1 shulker box\nDirt,5', { stone: 1728, dirt: 5 }],
  ['stone, 64\n32 dirt', { stone: 64, dirt: 32 }],
  ['Materials total\n64 stone\n32 dirt', { stone: 64, dirt: 32 }],
  ['Roof:\nStone,"1,280"\nDirt,5', { stone: 1280, dirt: 5 }],
])('tells a typed list from a table in %j', (text, wanted) => {
  for (const { rows, skipped } of [readListText(text, names), readStockList(text, names)])
    expect([counts(rows), skipped]).toEqual([wanted, []]);
});

it.each([
  'stone, 1 stack, 12\ndirt, 5',
  'stone\t1 stack\t12\ndirt\t5',
  'stone | 1 stack | 12\ndirt | 0 stacks | 5',
  'Item,Amount\nstone,1 stack,12\ndirt,5',
  'stone;76;2 stacks\ndirt;5;1 stack',
  'stone\t1 stack + 12\t76\ndirt\t5\t5',
  'Item,Amount,Have\nstone,1 stack + 12,3\ndirt,5,0',
  'stone\t12 + 1 stack\t30\ndirt\t5\t2',
])('adds to an amount only the smaller terms that stand under no heading in %j', (text) => {
  const { rows, skipped } = readListText(text, names);
  expect([counts(rows), skipped]).toEqual([{ stone: 76, dirt: 5 }, []]);
});

it.each([
  'stone,64\nglass,\ndirt,5',
  'stone\t64\nglass\t\ndirt\t5',
  'stone;64\nglass;#REF!\ndirt;5',
  'stone,64\nglass,n/a\ndirt,5',
  '64 | stone\n#N/A | glass\n5 | dirt',
  '64\tstone\n#ЗНАЧ!\tglass\n5\tdirt',
])('names a row whose amount is lacking in %j, and neither drops it nor counts one', (text) => {
  const { rows, skipped } = readListText(text, names);
  expect([counts(rows), skipped.map((row) => row.text)]).toEqual([
    { stone: 64, dirt: 5 },
    [expect.stringContaining('glass')],
  ]);
});

it.each([
  'stone,####\nglass,####',
  'stone;#REF!\nglass;#N/A',
  'stone\t?\nglass\t?',
  'stone,4.92E+03\nglass,1.23E+04',
  'stone,####\nglass,',
])('refuses %j, in which no amount can be read', (text) => {
  expect(reasonOf(() => readListText(text, names))).toMatchObject({ key: 'list.noRows' });
});

it.each(['glass ?', 'glass: ???', '? glass', 'glass (?)', 'glass ####', 'glass ∞'])(
  'does not take %j for one',
  (row) => {
    const { rows, skipped } = readListText(`64 stone ?, ${row}, a hopper?`, names);
    expect([counts(rows), skipped]).toEqual([{ stone: 64, hopper: 1 }, [{ text: row, cause: 'amount' }]]);
  },
);

it.each([
  'stone, 64\nglass\ndirt, 5',
  'stone, 64\nglass, 5 dirt',
  'stone, 64,\nglass,\ndirt, 5',
  '#walls\n64 stone,\nglass,\n5 dirt,',
])('counts one for a name alone in the typed list %j', (text) => {
  const { rows, skipped } = readListText(text, names);
  expect([counts(rows), skipped]).toEqual([{ stone: 64, glass: 1, dirt: 5 }, []]);
});

it('takes no tag for an amount', () => {
  expect(counts(readListText('stone, #roof\nglass, #walls', names).rows)).toEqual({ stone: 1, glass: 1 });
});

it('takes a comma at the end of each line for no column', () => {
  const { rows, skipped } = readListText('stone,64,\nglass,1,280,', names);
  expect([counts(rows), skipped.map(({ cause }) => cause)]).toEqual([{ stone: 64 }, ['amount']]);
  expect(reasonOf(() => readListText('glass,1,280,', names))).toMatchObject({ key: 'list.noRows' });
});

it('takes no lead-in for the headings of a table', () => {
  expect(counts(readStockList('Items available: 64 stone, 32 dirt', names).rows)).toEqual({ stone: 64, dirt: 32 });
});

it.each([
  'Item\tShulkers\tStacks\tItems\nstone\t1\t0\t5\ndirt\t3\t3\t1',
  'Item,Stacks,Have\nstone,2,5\ndirt,3,0',
  'Item,Got,Want\nstone,2,500\ndirt,3,600',
  'Item,Total,,Item,Total\nstone,2,,dirt,3',
])('refuses to guess the amounts in %j', (source) => {
  expect(reasonOf(() => readListText(source, names))).toEqual({ key: 'list.unclearColumns', values: { source } });
});
