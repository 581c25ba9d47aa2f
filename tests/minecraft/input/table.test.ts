import { expect, it } from 'vitest';
import { bundledItems } from '../../../src/minecraft/books/bundled.js';
import { readListText, readStockList } from '../../../src/minecraft/input/list-text.js';
import { createItemNames } from '../../../src/minecraft/names/index.js';
import { reasonOf } from '../../text/refusals.js';
import { counts } from './items.js';

const names = createItemNames(bundledItems('26.2'));
const read = (text: string) => readListText(text, names, 'sheet');
const raw = (RawItem: string, ResultTotal: number) => ({ RawItem, Results: [{ ResultItem: 'torch', ResultTotal }] });

it.each([
  ['Clay, 1 shulker box', { clay: 1728 }],
  ['Clay,2 chests\nDirt,5', { clay: 3456, dirt: 5 }],
  ['Item,Amount,Unit\nClay,1.125E+00,stacks', { clay: 72 }],
  ['Iron, 3 blocks\nStone, 5 blocks', { iron_block: 3, stone: 5 }],
  ['Clay,2,stack(s)', { clay: 128 }],
  ['Clay,2,boxes\nEgg,1,chests\nDirt,3,pcs', { clay: 3456, egg: 432, dirt: 3 }],
  ['Item,Amount,Unit\nClay,1.125,stacks\nDirt,1,double chest\nIron,4,blocks', { clay: 72, dirt: 3456, iron_block: 4 }],
  ['Item,Amount,Notes\nClay,2,stacks\nSand,4,for the chests', { clay: 128, sand: 4 }],
  ['Item,Stacks,Rest\nClay,2,5\nEgg,3,0\nSand,0,7', { clay: 133, egg: 48, sand: 7 }],
  ['Item;Amount (stacks)\nClay;2\nDirt;0,5', { clay: 128, dirt: 32 }],
  ['Item,Amount,Stacks\nClay,130,3\nDirt,,3\nSand,5,1', { clay: 130, dirt: 192, sand: 5 }],
  ['Block,Count,Stacks,Shulker boxes\nClay,2000,31 stacks + 16,1.16\nEgg,20,0.31,0.01', { clay: 2000, egg: 20 }],
  ['Item,Amount,Stack\nClay,5,64\nEgg,20,16', { clay: 5, egg: 20 }],
  ['Item\tAmount\nClay\t2000 (1 B + 4 S + 16)\nPistons (spare)\t~4\nSand\t10-12', { clay: 2000, piston: 4, sand: 12 }],
  ['Section,Item,Count\nWalls,Clay,4\nRoof,Dirt,9', { clay: 4, dirt: 9 }],
  ['Name Layer 1 Layer 2 Total\nClay 200 500 700\nOak Stairs - 3 3', { clay: 700, oak_stairs: 3 }],
  [
    'Block,Count\nredstone_wire,40\nWall Torch,6\nair,900\noak_slab[type=double],3',
    { redstone: 40, torch: 6, oak_slab: 6 },
  ],
  ['Item,Total,Missing,Available\nBata,4,4,0\nCorong Tuang,2,2,0', { bricks: 4, hopper: 2 }],
  ['// For the hut\n[{"item":"clay","count":2,},{"name":"dirt","qty":3}]', { clay: 2, dirt: 3 }],
  ['[{"item":"clay","count":2,"unit":"stacks"}]', { clay: 128 }],
  [JSON.stringify([raw('oak_log', 12), raw('coal', 12)]), { torch: 12 }],
])('reads %j', (text, wanted) => {
  const list = read(text);
  expect([counts(list.rows), list.skipped]).toEqual([wanted, []]);
});

it.each([
  ['Item,Amount,Unit\nDirt,3,\nClay,2,piles', { text: 'Clay, 2, piles', cause: 'unit' }],
  ['Item,Amount,Stacks\nDirt,3,0\nClay,5,1', { cause: 'unit', near: 'clay', count: 69 }],
  ['Item,Amount,Stacks\nDirt,3,\nClay,200,1', { cause: 'unit', near: 'clay', count: 264 }],
  ['Section,Item,Id,Count\ntarget,Dirt,dirt,3\nbonus,Clay,clay,9\nfuel,Coal,coal,2', { cause: 'section', count: 9 }],
  ['5 hoppers\nItem,Total\nDirt,3', { text: '5 hoppers', cause: 'heading', near: 'hopper', count: 5 }],
])('skips one row of %j', (text, row) => {
  expect(read(text)).toMatchObject({ rows: [{ item: 'dirt', count: 3 }], skipped: [row] });
});

it('counts a table’s water as a schematic’s is counted', () => {
  expect(read('Block,Count\nDirt,3\nWater,500').notes).toEqual([{ kind: 'water', count: 500 }]);
});

it('refuses a sheet whose Total is empty, rather than reading another column', () => {
  expect(reasonOf(() => read('Item,Total,Missing\nClay,,4\nDirt,,5'))).toEqual({
    key: 'list.emptyColumn',
    values: { source: 'sheet', column: 'Total' },
  });
});

it.each([
  ['Item,Qty,Extra\nStone,30,5', ['Extra']],
  ['Item,Spare,Qty,Porch\nStone,2 stacks,30,\nDirt,,1,4', ['Spare', 'Porch']],
  ['Item,Total,Extra\nStone,30,5', ['Extra']],
  ['stone,30,12\ndirt,3,5', ['(12; 5)']],
  ['Item,Qty\nStone,30,,2 stacks\nDirt,1', ['(2 stacks)']],
  ['stone\t0 stacks\t30\t99\ndirt\t1 stack\t5', ['(99)']],
  ['stone\t0 stacks\t30\ndirt\t1 stack\t5', undefined],
  ['stone,30\ndirt,0,5', ['(5)']],
  ['1,stone,30\n2,dirt,5', undefined],
  ['Castle,,2024\nItem,Qty\nStone,30\nDirt,1,500', undefined],
  ['No.,Item,Qty,Have,Price,Total,Notes\n1,Stone,30,4,2,60,for 2 walls', undefined],
  ['Item,Roof,Walls,Total,Missing,Available\nStone,20,10,30,25,5', undefined],
  ['Item,Needed,North,South,Total\nStone,64,20,10,30', ['Needed']],
  ['Item,Needed,Times,Total\nStone,10,3,30', undefined],
])('names the columns of amounts that it does not count in %j', (text, unread) => {
  const { rows, notes } = read(text);
  expect(rows[0]).toEqual({ item: 'stone', count: 30 });
  expect(notes.find(({ kind }) => kind === 'unreadColumns')?.names).toEqual(unread);
});

it.each([
  'Item,Total,Stacks,Have\nStone,640,10,0\nDirt,640,10,5\nGlass,128,2,70',
  'Item,Need,Have,Times\nStone,640,0,2\nDirt,640,5,2\nGlass,128,70,2',
])('takes only the Have column of %j for stock', (text) => {
  const { rows, skipped } = readListText(text, names, 'sheet', true);
  expect([counts(rows), skipped]).toEqual([{ dirt: 5, glass: 70 }, []]);
});

it.each([
  'Item,Needed,Collected,Remaining\nStone,640,0,640\nDirt,640,5,635\nGlass,128,70,58',
  'Item,Need,Have\nStone,640,\nDirt,640,5\nGlass,128,70',
  'Done,Item,Required,Placed,Gathered\nFALSE,Stone,640,1,-\nFALSE,Dirt,640,2,5\nFALSE,Glass,128,3,1 stack + 6',
  'Item,Gathered\nDirt,5\nGlass,70',
  'Id,Count,Section\nstone,9,target\ndirt,2,stock\ndirt,5,held\nglass,70,held',
  'Item,Amount needed,Amount gathered\nDirt,640,5\nGlass,128,70',
  'Barang;Jumlah;Terkumpul\nTanah;640;5\nKaca;128;70',
  'Предмет;Нужно;Собрано\nDirt;640;5\nGlass;128;70',
])('takes what a tracking sheet has gathered for stock, and a blank there for none: %j', (text) => {
  const { rows, skipped } = readListText(text, names, 'sheet', true);
  expect([counts(rows), skipped]).toEqual([{ dirt: 5, glass: 70 }, []]);
});

it.each(['2027-01-02', '02.01.2027', 'yes', 'Chest 3', ''])('takes no stock from %j under Delivered', (cell) => {
  expect(counts(readListText(`Item,Amount,Delivered\nStone,64,${cell}`, names, 'sheet', true).rows)).toEqual({
    stone: 64,
  });
});

it('counts every section of a sheet that is not our own export', () => {
  const { rows } = read('Section,Id,Count\nWalls,stone,30\nFuel,coal,5\nMade,glass,2');
  expect(counts(rows)).toEqual({ stone: 30, coal: 5, glass: 2 });
});

it('has one note on a tracking sheet that is read as stock', () => {
  const text = 'Item,Needed,Collected,Remaining,Done\nStone,64,64,0,TRUE\nDirt,32,2,30,FALSE';
  expect(readListText(text, names, 'sheet', true).notes).toEqual([{ kind: 'ownedColumn', name: 'Collected' }]);
});

it('says so when the only column for stock is that of what is needed', () => {
  const { notes } = readListText('Item,Amount needed\nStone,64', names, 'sheet', true);
  expect(notes).toEqual([{ kind: 'neededColumn', name: 'Amount needed' }]);
});

it('refuses a count of what is gathered that may be in stacks', () => {
  expect(() => readListText('Item,Stacks,Gathered\nStone,4,2', names, 'sheet', true)).toThrow('list.unclearColumns');
});

it.each(['Available', 'Stock', 'Already have', 'Amount owned', 'Qty in stock', 'Sudah ada', 'Уже есть'])(
  'takes the column %j for stock, and says so',
  (name) => {
    const text = `Item,Total,${name}\nStone,640,5`;
    const { rows, notes } = readListText(text, names, 'sheet', true);
    expect([counts(rows), notes]).toEqual([{ stone: 5 }, [{ kind: 'ownedColumn', name }]]);
    expect(read(text)).toMatchObject({ rows: [{ count: 640 }], notes: [{ kind: 'totalColumn' }] });
  },
);

it.each(['Stock needed', 'Min stock', 'Inventory'])('does not take the column %j for stock', (name) => {
  expect(counts(readListText(`Item,Count,${name}\nStone,5,2`, names, 'sheet', true).rows)).toEqual({ stone: 5 });
});

it('never takes JSON without rows for an empty stock', () => {
  expect(counts(readStockList('["stone", "dirt"]', names).rows)).toEqual({ stone: 1, dirt: 1 });
  expect(reasonOf(() => readStockList('[["stone", 5]]', names)).key).toBe('list.noItems');
});
