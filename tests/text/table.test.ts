import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { readTables } from '../../src/workers/read-upload.js';
import { workbook, workbookOf } from '../support/workbook.js';

const read = (bytes: Uint8Array) => readTables({ name: 'sheet', bytes });
const cellsOf = async (bytes: Uint8Array) => (await read(bytes))[0].rows.map(({ cells }) => cells);

it.each([
  ['commas', 'Name,Base\n"Zoë","12,5"\nAl,7\n'],
  ['semicolons', 'Name;Base\r\nZoë;12,5\r\n;\r\nAl;7'],
  ['tabs', 'Name\tBase\r Zoë \t12,5\rAl\t7'],
  ['a declared delimiter', 'sep=;\nName;Base\nZoë;12,5\nAl;="7"'],
  ['each line saved as one cell', '"Name,Base"\r\n"Zoë,""12,5"""\r\nAl,7\r\n'],
  ['an open quote', 'Name;Base\n"Zoë;12,5\nAl;7'],
])('reads text with %s, in any encoding', async (_, text) => {
  const files = [Buffer.from(`\ufeff${text}`), Buffer.from(text, 'utf16le'), Buffer.from(text, 'latin1')];
  for (const bytes of files) expect((await cellsOf(bytes)).flat()).toEqual(['Name', 'Base', 'Zoë', '12,5', 'Al', '7']);
});

it('numbers the rows as a spreadsheet does', async () => {
  for (const bytes of [Buffer.from('a,1\n\n,\nb,2'), workbook([['a', 1], [], [null], ['b', 2]])]) {
    expect((await read(bytes))[0].rows.map(({ line }) => line)).toEqual([1, 4]);
  }
});

it.each([
  [1500, '1500'],
  [1.125, '1.1250'],
  [0.1 + 0.2, '0.3'],
  [(100_000.1 - 100_000) * 640, '64'],
  [1.1 * 3e9, '3300000000'],
  [12_345_678_901.2345, '12345678901.2345'],
  [1.23456789012345e17, '123456789012345000'],
  [{ value: 3, format: '0" x 64"' }, '3 x 64'],
  [{ value: 3, format: '0_ "stacks"' }, '3 stacks'],
  [{ value: 192, formula: '64*3' }, '192'],
  [{ value: 0.07, format: '0%' }, '7%'],
  [{ value: 0.12125, format: '+0.00%;-0.00%' }, '12.1250%'],
  [{ value: 15, format: '0"%"' }, '15'],
  [{ value: 3, format: '0\\ "stacks"' }, '3 stacks'],
  [{ value: 1.5, format: '#,##0.0" SB"' }, '1.5 SB'],
  [{ value: 1.5, format: 'General" stacks"' }, '1.5 stacks'],
  [{ value: 2, format: '#,##0" двойных сундука"' }, '2 двойных сундука'],
  [{ value: 1.5, format: String.raw`0.0\M` }, '1.5 M'],
  [{ value: 1500, format: '[Blue]#,##0" k";[Red]-0' }, '1500 k'],
  [{ value: 1_500_000, format: '0.0,,"M"' }, '1500000'],
  [{ value: 1_500_000, format: '[>=1000000]0.0,,"M";[>=1000]0,"k";0' }, '1500000'],
  [{ value: 1500, format: '0" metal"' }, '1500'],
  [{ value: 3, format: '0 "pcs"' }, '3'],
  [{ value: 15, format: String.raw`0\%` }, '15'],
  [{ value: 15, format: '#,##0.0_%' }, '15'],
  [{ value: 46_024, format: 'd-mmm' }, '2026-01-02'],
])('reads the cell %j as %s', async (cell, text) => {
  expect(await cellsOf(workbook([[null, cell]]))).toEqual([['', text]]);
});

it('takes no format from a conditional style that has the same id', async () => {
  const parts = unzipSync(workbook([[{ value: 15, format: '0.0' }]]));
  const conditional = '<dxfs><dxf><numFmt numFmtId="164" formatCode="0%"/></dxf></dxfs>';
  const styles = strFromU8(parts['xl/styles.xml']).replace('</cellXfs>', `$&${conditional}`);
  expect(await cellsOf(zipSync({ ...parts, 'xl/styles.xml': strToU8(styles) }))).toEqual([['15']]);
});

it('keeps an error, and takes a formula that was never worked out for one', async () => {
  const rows = [['a', { value: 0, formula: '64*3' }, 0]];
  const withCell = (cell) => workbookOf([{ name: 'S', rows }], (xml) => xml.replace(/<c r="B1".*?<\/c>/, cell));
  const parts = unzipSync(workbook(rows));
  const xml = strFromU8(parts['xl/workbook.xml']).replace('</sheets>', '$&<calcPr fullCalcOnLoad="1"/>');
  for (const [bytes, text] of [
    [workbook(rows), '0'],
    [zipSync({ ...parts, 'xl/workbook.xml': strToU8(xml) }), '#N/A'],
    [withCell('<c r="B1" t="n"><f>64*3</f><v/></c>'), '#N/A'],
    [withCell('<c r="B1" t="e"><f>1/0</f><v>#DIV/0!</v></c>'), '#DIV/0!'],
    [withCell('<c r="B1" t="str"><f>""</f><v></v></c>'), ''],
  ]) {
    expect(await cellsOf(bytes)).toEqual([['a', text, '0']]);
  }
});

it.each(['utf8', 'utf16le'])('empty rows at the end of %s count for no limit', async (encoding) => {
  const bytes = Buffer.from(`Name;Base\r\nAl;7\r\n${';\r\n'.repeat(600_000)}`, encoding);
  expect((await cellsOf(bytes)).flat()).toEqual(['Name', 'Base', 'Al', '7']);
});

it.each(['utf8', 'utf16le'])('empty columns at the end of %s count for no limit', async (encoding) => {
  const row = `Al,7${','.repeat(16_382)}\r\n`;
  const rows = await cellsOf(Buffer.from(`\ufeff${row.repeat(100)}`, encoding));
  expect(rows.map((cells) => cells.filter(Boolean))).toEqual(Array(100).fill(['Al', '7']));
});

it('formatted empty cells of a workbook count for no limit', async () => {
  expect(await cellsOf(workbook([['Al', 7], ...Array(60_000).fill(Array(10).fill(null))]))).toEqual([['Al', '7']]);
});

it('gives each visible sheet', async () => {
  const sheets = ['Old', 'Walls', 'Roof'].map((name) => ({ name, rows: [[name]], hidden: name === 'Old' }));
  expect((await read(workbookOf(sheets))).map(({ name, rows }) => [name, ...rows[0].cells])).toEqual([
    ['Walls', 'Walls'],
    ['Roof', 'Roof'],
  ]);
});

/** Its first entry is large enough to unpack to that size, and says that it does. */
function claimingSize(size: number) {
  const bytes = Buffer.from(workbook(Array.from({ length: 15_000 }, (_, at) => [Math.sin(at)])));
  bytes.writeUInt32LE(size, bytes.indexOf('PK\x01\x02') + 24);
  return bytes;
}

it.each([
  ['table.otherFormat', zipSync({ 'content.xml': strToU8('<office/>') })],
  ['table.otherFormat', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['table.otherFormat', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')],
  ['table.inflatesTooFar', claimingSize(25 * 2 ** 20)],
  ['table.tooManyCells', workbookOf([{ name: 'Far', rows: [[1]] }], (xml) => xml.replace('A1', 'XFD1000'))],
  ['table.tooManyRows', workbookOf([{ name: 'Far', rows: [[1]] }], (xml) => xml.replace('A1', 'A50001'))],
  ['table.tooManyRows', Buffer.from('a,1\r'.repeat(50_001))],
  ['table.tooManyCells', Buffer.from(`${','.repeat(500_000)}a`)],
  ...['r="999999999"', 'r="1e99"', 'a=">" r="999999999"', 'r="1" x:r="999999999"'].map((address) => [
    'file.damaged',
    workbookOf([{ name: 'Far', rows: [[1]] }], (xml) => xml.replace('r="1"', address)),
  ]),
  ['file.damaged', workbookOf([{ name: 'Far', rows: [[null, 1]] }], (xml) => xml.replace('B1', 'ZZZZZZZ1'))],
  ['file.damaged', workbook([['a']]).subarray(0, 200)],
  ['file.tooLarge', Buffer.alloc(10 * 2 ** 20 + 1)],
])('refuses with %s', async (key, bytes) => {
  await expect(read(bytes)).rejects.toMatchObject({ reason: { key, values: { source: 'sheet' } } });
});
