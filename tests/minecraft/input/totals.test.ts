import { expect, it } from 'vitest';
import { bundledItems } from '../../../src/minecraft/books/bundled.js';
import { readListText } from '../../../src/minecraft/input/list-text.js';
import { suggestionsFor, takeSuggestion } from '../../../src/minecraft/input/material-list.js';
import { createItemNames } from '../../../src/minecraft/names/index.js';
import { counts } from './items.js';

const names = createItemNames(bundledItems('26.2'));
const read = (text: string) => readListText(text, names);

it.each([
  'Roof: 30 stone; Walls: 10 stone; Total: 40 stone',
  'Roof: 30 stone Walls: 10 stone Total: 40 stone',
  'Roof 30 stone Walls 10 stone Total 40 stone',
  'Total: 40 stone; Roof: 30 stone; Walls: 10 stone',
  'Kitchen\n30 stone\n\nPorch\n10 stone\n\nTotal\n40 stone',
  'Roof: 30 stone; Subtotal: 30 stone; Walls: 10 stone; Subtotal: 10 stone; Grand total: 40 stone',
  'Roof total: 30 stone; Walls total: 10 stone; Total: 40 stone',
  '**Roof**\nStone: 30\n**Walls**\nStone: 10\n**Total materials**\nStone: 40',
  'Layer 1: 30 stone\nLayer 2: 10 stone\nAll layers: 40 stone',
  '30 stone, 10 stone, 40 stone in total',
  '30 stone, 10 stone, Total stone: 40',
  '30 stone, 10 stone, Total: stone x40',
  '30 stone, 10 stone, Total: 40 blocks',
  'Total: 40 stone',
  'Total: 40 stone\n30 stone\n10 stone',
  'Roof: 30 stone\nSubtotal: 30 stone\n10 stone\nTotal: 40 stone',
  '30 stone, 10 stone, for a total of 40 stone',
  '30 stone, 10 stone, Total = 40 stone',
  'stone: 30 + 10 = 40',
  'Kitchen: 20 stone; Porch: 20 stone',
  'Roof: 10 stone; Floor: 10 stone; Walls: 20 stone',
  'Item,Qty,Part\nStone,30,Roof\nStone,10,Walls\nStone,40,All',
  'Roof: 30 stone; Walls: 10 stone; Together: 40 stone',
  'Atap: 30 batu; Dinding: 10 batu; Jumlah: 40 batu',
  'Bumbung: 30 batu; Dinding: 10 batu; Jumlah besar: 40 batu',
  'Крыша: 30 stone; Стены: 10 stone; Итого: 40 stone',
  'Section,Item,Count\nRoof,Stone,30\n,Stone,10\nTotal,Stone,25\n,Stone,15',
  'Item,Count\nRoof,\nStone,30\nWalls,\nStone,10\nTotal,\nStone,40',
  'Item,Count,Where\nStone,40,Total\nStone,30,\nStone,10,Walls',
  'Item,Count\nStone,30\nStone,10\nTotal Stone,40',
  'Item,Roof,Walls,Count\nStone,30,10,40',
  'Roof\tStone\t30\nWalls\tStone\t10\nTotal\tStone\t40',
  'Предмет;Количество\nStone;30\nStone;10\nИтого;40',
  '[{"part":"Roof","item":"stone","count":40},{"part":"Total","item":"stone","count":40}]',
])('counts 40 stone in %j', (text) => {
  expect(read(text)).toEqual({ rows: [{ item: 'stone', count: 40 }], skipped: [], notes: [] });
});

it('keeps what only the total has, and takes a total of planks for those of any wood', () => {
  const { rows, skipped } = read('Roof: 30 spruce planks; Walls: 10 birch planks; Total: 40 planks, 3 glass');
  expect([counts(rows), skipped]).toEqual([{ spruce_planks: 30, birch_planks: 10, glass: 3 }, []]);
});

it.each(['Roof: 30 stone; Walls: 10 stone; Total: 45 stone', 'Part,Item,Qty\nRoof,Stone,40\nTotal,Stone,45'])(
  'names the total that disagrees in %j, and offers it',
  (text) => {
    const list = read(text);
    expect(list).toMatchObject({ rows: [{ count: 40 }], skipped: [{ cause: 'total', parts: 40 }] });
    expect(counts(takeSuggestion(list, suggestionsFor(list)[0]).rows)).toEqual({ stone: 45 });
  },
);

it('offers what a misspelt part leaves a total short of only once', () => {
  const list = read('Roof: 30 stoen; Walls: 10 stone; Total: 40 stone');
  expect(suggestionsFor(list)).toMatchObject([{ item: 'stone', count: 30 }]);
});

it.each(['30 stone\n10 glass\nTotal: 45', 'Stone,30\nGlass,10\nTotal,45', 'Item,Roof,Walls,Total\nStone,30,10,45'])(
  'names the sum that disagrees in %j',
  (text) => {
    expect(read(text).notes).toContainEqual({ kind: 'wrongSum', row: expect.stringContaining('45'), sum: 40 });
  },
);

it.each([
  'Roof: 30 stone; Walls: 10 stone; Gesamt: 40 stone',
  'Top: 30 stone; Sides: 10 stone; Roof + walls: 40 stone',
  'Materials: 40 stone; Roof: 30 stone; Walls: 10 stone',
  'Floor 1: 30 stone; Floor 2: 10 stone; Both floors: 40 stone',
  'Item,Qty\nStone,30\nStone,10\n\nItem,Total\nStone,40',
  '30 stone\n10 stone\n-----\n40 stone',
  'Part,Item,Qty\nRoof,Stone,30\nWalls,Stone,10\nBoth,Stone,40',
])('asks about the sum under a heading that is not known in %j', (text) => {
  const list = read(text);
  expect(list).toMatchObject({ rows: [{ count: 40 }], skipped: [{ cause: 'sum' }] });
  expect(counts(takeSuggestion(list, suggestionsFor(list)[0]).rows)).toEqual({ stone: 80 });
});

it.each([
  'Ann: 64 stone; Bob: 32 dirt; Cy: 64 stone',
  'Who,Item,Amount\nAnn,stone,64\nAnn,dirt,32\nBob,stone,64',
  'Chest,Item,Amount\nA,stone,64\nB,stone,64\nB,dirt,32',
])('takes no row for a sum of one other in %j', (text) => {
  const { rows, skipped } = read(text);
  expect([counts(rows), skipped]).toEqual([{ stone: 128, dirt: 32 }, []]);
});

it('leaves out what is done', () => {
  expect(read('Done: 30 stone\nTo do: 5 glass')).toMatchObject({ rows: [{ count: 5 }], skipped: [{ cause: 'owned' }] });
});

it.each([
  'Item,Total,Missing,Available\nStone,40,40,7',
  'Item,Count,Done\nStone,7,yes',
  '{"Materials":[{"Item":"minecraft:stone","Total":40,"Missing":40,"Available":7}]}',
  '[{"item":"stone","need":40,"have":7}]',
])('has 7 stone in stock by %j', (text) => {
  expect(counts(readListText(text, names, text, true).rows)).toEqual({ stone: 7 });
});

it.each([
  'Roof: 30 stone; Walls: 10 stone; Roof + walls: 40 stone',
  'Roof 30 stone; Walls 10 stone; Roof + walls 40 stone',
  'Roof 30 stone Walls 10 stone Roof + walls 40 stone',
  'Roof: 30 stone\nWalls: 10 stone\nRoof and walls\n40 stone',
  'Roof: 30 stone\nWalls: 10 stone\nRoof + walls\n40 stone',
  'Roof + walls 40 stone',
  'Roof - 30 stone; Walls - 10 stone; Roof + walls - 40 stone',
  'Roof 20 stone; Walls 10 stone; Floor 10 stone; Roof + walls + floor 40 stone',
  'Roof: 30 stone, Walls: 10 stone, Roof, walls: 40 stone',
  'Kitchen:\n30 stone\nPorch:\n10 stone\nKitchen+Porch:\n40 stone',
  'Roof: 20 stone; Walls: 10 stone; Floor: 10 stone; Roof and walls: 30 stone; Total: 40 stone',
  'Part,Item,Qty\nRoof,Stone,30\nWalls,Stone,10\nRoof + walls,Stone,40',
  'Roof: 30 stone; Roof and porch: 10 stone',
])('takes a heading for a total only if it joins earlier ones, in %j', (text) => {
  expect(read(text)).toMatchObject({ rows: [{ item: 'stone', count: 40 }], skipped: [] });
});

it('names a joined heading that disagrees with its parts', () => {
  expect(read('Roof: 30 stone; Walls: 10 stone; Roof + walls: 45 stone')).toMatchObject({
    rows: [{ count: 40 }],
    skipped: [{ cause: 'total', parts: 40, count: 5 }],
  });
});
