import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readFile, readWorkbookList } from '../../../src/minecraft/input/file.js';
import { createItemNames } from '../../../src/minecraft/names/index.js';
import { workbook, workbookOf } from '../../support/workbook.js';
import { counts, itemsOf, names } from './items.js';

const ITEMS = {
  'Block of Iron': 'iron_block',
  'Jack o’Lantern': 'jack_o_lantern',
  'Oak Sign': 'oak_sign',
  Chest: 'chest',
};

const list = fc.uniqueArray(fc.tuple(fc.constantFrom(...Object.keys(ITEMS)), fc.integer({ min: 1, max: 2_000_000 })), {
  minLength: 1,
  selector: ([name]) => name,
});
const wanted = (rows) => Object.fromEntries(rows.map(([name, count]) => [ITEMS[name], count]));
const grouped = (count: number, mark: string) => count.toLocaleString('en').replaceAll(',', mark);

const habits = fc.record({
  title: fc.constantFrom([], [['Town hall, east wing'], []], [['Made', '2026-03-01']]),
  headings: fc.constantFrom(['Item', 'Total'], ['ITEM ', ' total'], ['Block name', 'Qty'], ['Nama Barang', 'Jumlah']),
  margin: fc.constantFrom([], [''], ['', '']),
  hasNotes: fc.boolean(),
  isSwapped: fc.boolean(),
  hasGaps: fc.boolean(),
  hasSum: fc.boolean(),
  casing: fc.constantFrom('trim', 'toLowerCase', 'toUpperCase'),
});

/** The cells of a sheet, as someone with these habits lays it out. */
function sheetOf(rows, { title, headings, margin, hasNotes, isSwapped, hasGaps, hasSum, casing }, number) {
  const line = (name, amount, note) => [
    ...margin,
    ...(isSwapped ? [amount, name] : [name, amount]),
    ...(hasNotes ? [note] : []),
  ];
  return [
    ...title,
    line(...headings, 'Notes'),
    ...rows.flatMap(([name, count]) => [
      line(name[casing](), number(count), 'from "Al", 2 trips'),
      ...(hasGaps ? [line('', '', '')] : []),
    ]),
    ...(hasSum ? [line('Total', number(7), '')] : []),
  ];
}

const ENCODINGS = {
  'UTF-8': (text: string) => Buffer.from(text),
  'UTF-8 with a mark': (text: string) => Buffer.from(`\ufeff${text}`),
  'UTF-16': (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'Windows-1252': (text: string) => Buffer.from(text.replaceAll('’', '\x92'), 'latin1'),
};
const saving = fc.record({
  encoding: fc.constantFrom(...Object.keys(ENCODINGS)),
  lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
  mark: fc.constantFrom('', ',', '.', '\u00a0'),
});

const expectClean = (result, rows) => expect([counts(result.rows), result.skipped]).toEqual([wanted(rows), []]);

it('reads a CSV or TSV the same however it was laid out and saved', () => {
  const delimiters = fc.constantFrom(',', ';', '\t');
  fc.assert(
    fc.property(
      list,
      habits,
      saving,
      delimiters,
      fc.boolean(),
      (rows, habit, { encoding, lineEnd, mark }, delimiter, quotesAll) => {
        const quoted = (cell: string) => (quotesAll || /[",]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
        const text = sheetOf(rows, habit, (count) => grouped(count, mark)).map(
          (cells) => cells.map(quoted).join(delimiter) + lineEnd,
        );
        expectClean(readFile({ name: 'list', bytes: ENCODINGS[encoding](text.join('')) }, names), rows);
      },
    ),
    { numRuns: 300 },
  );
});

it('reads a workbook the same, with numbers, formulas or text in its cells', async () => {
  const numbers = fc.constantFrom(
    (value: number) => value,
    (value: number) => ({ value, format: '#,##0' }),
    (value: number) => ({ value: value + 1e-15 * value, formula: 'C2*64' }),
    (value: number) => grouped(value, ','),
  );
  await fc.assert(
    fc.asyncProperty(list, habits, numbers, async (rows, habit, number) => {
      expectClean(await readWorkbookList({ name: 'list', bytes: workbook(sheetOf(rows, habit, number)) }, names), rows);
    }),
    { numRuns: 60 },
  );
});

it('reads a typed list the same in any usual style', () => {
  const styles = fc.constantFrom(
    'N A',
    'N: A',
    'N xA',
    'N – A',
    'N (A)',
    'A N',
    'Ax N',
    'A × N',
    '**A** N',
    'A N (optional)',
  );
  const bullets = fc.constantFrom('', '- ', '• ', '#. ', '#) ', '> ', '🔹 ');
  fc.assert(
    fc.property(list, styles, bullets, saving, (rows, style, bullet, { encoding, lineEnd, mark }) => {
      fc.pre(mark !== '\u00a0' && (encoding !== 'Windows-1252' || /^[ -~]*$/.test(style + bullet)));
      const lines = rows.map(
        ([name, count], at) =>
          bullet.replace('#', String(at + 1)) + style.replace('A', grouped(count, mark)).replace('N', name),
      );
      expectClean(readFile({ name: 'list', bytes: ENCODINGS[encoding](lines.join(lineEnd)) }, names), rows);
    }),
    { numRuns: 300 },
  );
});

it('reads the fullest sheet of a workbook, and names the other lists', async () => {
  const bytes = workbookOf([
    { name: 'Read me', rows: [['Ask Al before you start']] },
    { name: 'Roof', rows: [['4 chests']] },
    {
      name: 'All',
      rows: [
        ['Chest', 4],
        ['Stone', 9],
      ],
    },
  ]);
  const result = await readWorkbookList({ name: 'list', bytes }, names);
  expect([counts(result.rows), result.notes]).toEqual([
    { chest: 4, stone: 9 },
    [{ kind: 'oneSheet', sheet: 'All', others: ['Roof'] }],
  ]);
});

it.each([
  ['Storage', 'Hall', 'Storage'],
  ['Collected', 'Hall', 'Collected'],
  ['Tower', 'Tower', 'Tower'],
])('beside a longer sheet %s, reads %s as a build and %s as stock', async (name, asBuild, asStock) => {
  const bytes = workbookOf([
    { name: 'Hall', rows: [['4 chests']] },
    { name, rows: [['2 chests'], ['9 stone']] },
  ]);
  const sheetRead = async (isStock) => (await readWorkbookList({ name: 'list', bytes }, names, isStock)).notes[0].sheet;
  expect([await sheetRead(false), await sheetRead(true)]).toEqual([asBuild, asStock]);
});

it('takes a sheet called Have for stock, though another is longer', async () => {
  const bytes = workbookOf([
    { name: 'Needed', rows: [['4 chests'], ['9 stone']] },
    { name: 'Have', rows: [['2 chests']] },
  ]);
  expect(counts((await readWorkbookList({ name: 'list', bytes }, names, true)).rows)).toEqual({ chest: 2 });
});

it('says how many of the rows that it counts are hidden', async () => {
  const rows = [['Item', 'Amount'], ['Chest', 4], [], ['Stone', 9], ['Glass', 2]];
  const hide = (xml: string) =>
    xml
      .replace(/<row r="[23]"/g, '$& hidden="1"')
      .replace('<row r="4"', '$& hidden="true"')
      .replace('<row r="5"', '$& hidden="false"');
  const result = await readWorkbookList({ name: 'list', bytes: workbookOf([{ name: 'All', rows }], hide) }, names);
  expect([counts(result.rows), result.notes]).toEqual([
    { chest: 4, stone: 9, glass: 2 },
    [{ kind: 'hiddenRows', count: 2 }],
  ]);
});

it('says so too of rows with a value that is struck out', async () => {
  const rows = [
    ['Item', 'Amount'],
    ['Chest', 4],
    ['Stone', 9, null],
    ['Glass', 2],
  ];
  const strike = (xml: string) => xml.replace(/<c r="(A2|B2|C3)"/g, '$& s="1"').replace('<c r="A4"', '$& s="2"');
  const styles = (xml: string) =>
    xml
      .replace('<cellStyleXfs>', '<fonts><font/><font><strike/></font><font><strike val="false"/></font></fonts>$&')
      .replace('</cellXfs>', '<xf fontId="1"/><xf fontId="2"/>$&<dxfs><dxf><font><strike/></font></dxf></dxfs>');
  const bytes = workbookOf([{ name: 'All', rows }], strike, styles);
  const result = await readWorkbookList({ name: 'list', bytes }, names);
  expect([counts(result.rows), result.notes]).toEqual([
    { chest: 4, stone: 9, glass: 2 },
    [{ kind: 'hiddenRows', count: 1 }],
  ]);
});

it('holds a unit or a colour that is merged down for each row beside it', async () => {
  const rows = [
    ['Item', 'Color', 'Amount', 'Unit'],
    ['Wool', 'Red', 2, 'stacks'],
    ['Carpet', null, 3],
    ['Stone', '-', 4, 'items'],
  ];
  const merges = '<mergeCells><mergeCell ref="B2:B3"/><mergeCell ref="D2:D3"/></mergeCells>';
  const bytes = workbookOf([{ name: 'List', rows }], (xml) => xml.replace('</sheetData>', `$&${merges}`));
  const game = createItemNames(itemsOf(['white_wool', 'red_wool', 'white_carpet', 'red_carpet', 'stone']));
  const list = await readWorkbookList({ name: 'list', bytes }, game);
  expect(counts(list.rows)).toEqual({ red_wool: 128, red_carpet: 192, stone: 4 });
});

it('repeats no merged remark or amount', async () => {
  const rows = [['Stone', '2 stacks', 'ask Ann'], ['Dirt'], ['Glass', 3]];
  const merges = '<mergeCells><mergeCell ref="B1:B2"/><mergeCell ref="C1:C3"/></mergeCells>';
  const bytes = workbookOf([{ name: 'List', rows }], (xml) => xml.replace('</sheetData>', `$&${merges}`));
  const game = createItemNames(itemsOf(['stone', 'dirt', 'glass']));
  const { dirt = 0, glass } = counts((await readWorkbookList({ name: 'list', bytes }, game)).rows);
  expect(dirt).toBeLessThan(128);
  expect(glass).toBe(3);
});
