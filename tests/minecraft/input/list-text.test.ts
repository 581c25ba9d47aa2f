import { describe, expect, it } from 'vitest';
import { noteMessage } from '../../../src/minecraft/input/list-messages.js';
import { readListText } from '../../../src/minecraft/input/list-text.js';
import { createItemNames } from '../../../src/minecraft/names/index.js';
import { translators } from '../../../src/text/translator.js';
import { reasonOf } from '../../text/refusals.js';
import { counts, itemsOf, names } from './items.js';
import { CSV, JSON_LIST, OWN_CSV, TABLE } from './lists.js';

const read = (text: string) => readListText(text, names, 'list');
const TOTALS = { iron_block: 1500, iron_chain: 4 };

describe('Litematica’s lists', () => {
  it.each(Object.entries({ TABLE, CSV, JSON_LIST }))('%s gives totals, and what is missing', (_, text) => {
    for (const form of [text, `Here:\n\`\`\`txt\n${text}\n\`\`\``, text.replaceAll('\n', ' ')]) {
      const list = read(form);
      expect([counts(list.rows), counts(list.missing)]).toEqual([TOTALS, { iron_block: 100 }]);
      expect(list.skipped.map(({ text }) => text.toLowerCase())).toEqual([expect.stringContaining('gizmo ×6')]);
      expect(list.notes).toEqual([{ kind: 'totalColumn' }]);
    }
  });

  it('does not multiply a multiplied list again, and says so', () => {
    const list = read('Item,Total (sb),Total (x3),Missing\nStone,0.01 SB,9,9');
    expect([counts(list.rows), list.missing]).toEqual([{ stone: 9 }, undefined]);
    expect(list.notes.map((note) => translators.en.say(noteMessage(note, names)))).toEqual([
      'Amounts are from the Total column.',
      'The list was already multiplied by 3 in Litematica.',
    ]);
  });

  it('says so when it has only the Missing column', () => {
    expect(read('Item,Missing\nStone,2').notes).toEqual([{ kind: 'missingColumn' }]);
  });
});

it.each([
  ['semicolons', 'sep=;\r\nItem;Total\r\nBlock of Iron;1.500\r\nChain;4,00\r\n'],
  ['tabs and other order', '\tTOTAL \titem\n\t1 500\tBlock of Iron\n\t4\tChain'],
  ['titles, gaps and a sum', 'My base,,\n,,\nItem,Total,\nBlock of Iron,"1,500",\n\nChain,4,\nTotal,1504,'],
  ['repeated items', 'Name,Qty\rBlock of Iron,1000\rChain,4\riron blocks,500'],
  ['ragged rows', 'Item,Total,Missing,Available\nBlock of Iron,1500,1500,0, 0.87 SB\nChain,4'],
  ['a sorted heading', 'Block of Iron,1500\nItem,Total\nChain,4'],
  ['numbered rows', 'ID,Item,Count\n1,Block of Iron,1500\n2,Chain,4'],
  ['no headings', 'Block of Iron,1500,100,100\nChain,4,100,0'],
  ['an open quote', 'Item,Total\n"Block of Iron,1500\nChain,4'],
  ['lines in one cell', '"Item,""Total"""\r\n"Block of Iron,1500"\r\n"Chain,4"'],
  ['lines in one cell, and an empty column', '"Item,""Total""";\r\n"Block of Iron,1500";\r\n"Chain,4";'],
  ['a label with a comma', 'Item,Total\n"Walls, floor and roof"\nBlock of Iron,1500\nChain,4'],
  ['Markdown', '| Item | Count |\n|:--|--:|\n| Block of Iron | 1,500 |\n| Chain | 4 |'],
  ['lost tabs', 'Item Total Missing Available\nBlock of Iron 1500 100 100\nChain 4 4 0'],
  ['a custom list', '{"name":"x","items":[{"id":"minecraft:iron_block","count":1500},{"id":"chain","count":"4"}]}'],
  ['counts by name', '{"Block of Iron":1500,"chain":4}'],
  ['counts as text', '{"Block of Iron":"1,500","chain":"4"}'],
  ['our CSV', OWN_CSV],
  ['our CSV, resaved', OWN_CSV.replaceAll(',', ';').toUpperCase()],
  [
    'our JSON',
    '{"tree":[{"item":"iron_block","need":1500,"children":[{"item":"dirt","need":1}]},{"item":"chain","need":4,"taken":4}],"shopping":[{"item":"dirt","count":1}]}',
  ],
  ['exponents that lose no digit', 'Item,Total\nBlock of Iron,1.500E+03\nChain,4.00E+00'],
  ['typed pairs', 'Block of Iron, 1,500\nChain, 4'],
  ['a typed checklist', '[ ] 1500 iron blocks\n[ ] 4 chains'],
  ['a typed list', '```\n1,500 iron blocks, chain x4\n```'],
])('reads %s', (_, text) => {
  const list = read(text);
  expect([counts(list.rows), list.skipped]).toEqual([TOTALS, []]);
});

it.each([
  'Item,Total\nDirt,2\nStone,1,500',
  'Item,Total,Missing,Available\nDirt,2,2,0\nStone,1,500,1,500,0',
  'Dirt,2\nStone,1,500',
  'Item,Total\nDirt,2\nStone,',
  'Item,Total\nDirt,2\nStone,1.23E+06',
  '| Item | Total | Missing |\n| Dirt | 2 | 2 |\n| Stone | 12',
  '{"dirt":2,"stone":null}',
  '[{"item":"dirt","count":2},{"item":"stone","count":1.125}]',
])('skips an amount that it cannot be sure of: %j', (text) => {
  const list = read(text);
  expect([counts(list.rows), list.skipped.map(({ cause }) => cause)]).toEqual([{ dirt: 2 }, ['amount']]);
});

const table = (rows: string[]) => `Item,Total\n${rows.map((name) => `${name},1`).join('\n')}`;
const numbered = (name: string, length: number) => Array.from({ length }, (_, index) => `${name}_${index}`);

it.each([
  ['list.language', table(['石头'])],
  ['list.language', table(['TNT', ...numbered('Eichenholz', 12)])],
  ['list.noItems', 'Item,Total\nStone,0'],
  ['list.noItems', ''],
  ['list.noItems', 'Item,Total\n,1\n,2\n,3'],
  ['list.noItems', 'Total,Missing\n1,1'],
  ['list.tooManyUnknown', table(numbered('mod:cog', 2001))],
  ['file.badJson', JSON_LIST.slice(0, 60)],
  ['file.badJson', '['.repeat(100_000)],
])('refuses with %s', (key, text) => {
  expect(reasonOf(() => read(text))).toMatchObject({ key, values: { source: 'list' } });
});

it('keeps one known row among many from mods', () => {
  expect(read(table(['Stone', ...numbered('mod:cog', 2000)])).skipped).toHaveLength(2000);
});

it('takes 2,000 kinds of item and no more', () => {
  const ids = numbered('block', 2001);
  const many = createItemNames(itemsOf(ids));
  expect(readListText(table(ids.slice(1)), many).rows).toHaveLength(2000);
  expect(reasonOf(() => readListText(table(ids), many))?.key).toBe('list.tooManyKinds');
});

it('has no remark on the other numbers of our own JSON', () => {
  expect(read('{"tree":[{"item":"hopper","need":4,"crafts":4,"made":4}]}').notes).toEqual([]);
});
