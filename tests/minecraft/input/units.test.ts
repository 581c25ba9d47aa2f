import { describe, expect, it } from 'vitest';
import { readListText } from '../../../src/minecraft/input/list-text.js';
import { counts, names } from './items.js';

describe.each([
  ['a Unit column', 'Item;Qty;Unit\nDirt;1;stacks\nStone;AMOUNT;stacks'],
  ['a Stacks column', 'Item;Stacks\nDirt;1\nStone;AMOUNT'],
  ['a heading', 'In stacks:\ndirt 1\nstone AMOUNT'],
  ['a longer heading', 'All materials in stacks:\ndirt 1\nstone AMOUNT'],
  ['the brackets of a heading', 'Farm (stacks):\ndirt 1\nstone AMOUNT'],
])('stacks that are named by %s', (_, list) => {
  const read = (amount: string) => readListText(list.replace('AMOUNT', amount), names);

  it.each([
    [128, ['2', 'x2', '2x', '× 2', '(2)', 'two']],
    [96, ['1.5', '1,5']],
    [64_000, ['1k']],
  ])('apply to a number however it is written: %i', (stone, amounts) => {
    for (const amount of amounts) expect(counts(read(amount).rows), amount).toEqual({ dirt: 64, stone });
  });

  it('do not apply to an amount with a unit of its own', () => {
    for (const amount of ['128 items', '2x64', '1 stack + 64'])
      expect(counts(read(amount).rows), amount).toEqual({ dirt: 64, stone: 128 });
  });

  it('leave a sum unread, since they may belong to one term or to both', () => {
    expect(read('2+5')).toMatchObject({ rows: [{ item: 'dirt' }], skipped: [{ cause: 'amount' }] });
  });
});

it.each([
  'Item,Qty,Unit\nStone,2-4,stacks',
  'In stacks:\nstone 2-4',
  '2-4 stone (stacks)',
  '2-4 stacks of stone',
  'stone 64 x 2-4',
])('reads both ends of the range in %j as stacks', (text) => {
  expect(counts(readListText(text, names).rows)).toEqual({ stone: 256 });
  expect(counts(readListText(text, names, text, true).rows)).toEqual({ stone: 128 });
});

it.each([
  ['Stone,1,2,3,stacks', false],
  ['Stone,64,128,3 stacks,', false],
  ['Double chest,1,2,3,', false],
  ['Stone,1,2,4,stacks', true],
])('checks the parts of %j in the unit of their total', (row, isWrong) => {
  const { notes } = readListText(`Item,Roof,Walls,Total,Unit\n${row}`, names);
  expect(notes.some(({ kind }) => kind === 'wrongSum')).toBe(isWrong);
});

it('reads a number under a heading as it would be read before its unit', () => {
  for (const text of ['In stacks:\n1,500 stone', '1,500 stacks of stone'])
    expect(counts(readListText(text, names).rows), text).toEqual({ stone: 96_000 });
});

it.each([
  ['In shulkers:', 'In shulkers'],
  ['Farm (double chests):', 'Farm (double chests)'],
  ['В шалкерах:', 'В шалкерах'],
  ['Not in stacks:', 'Not in stacks'],
  ['In stacks:\nRoof:', 'In stacks'],
  ['Material(s):', undefined],
  ['Left chest:', undefined],
  ['Chest 2:', undefined],
])('counts single items under %j, and names a unit that it leaves aside', (heading, remark) => {
  const { rows, notes } = readListText(`${heading}\nstone 2`, names);
  expect([counts(rows), notes]).toEqual([{ stone: 2 }, remark ? [{ kind: 'remarks', remarks: [remark] }] : []]);
});

it.each(['Tower stack', 'The stack', 'Tower St'])('takes %j for no unit, and names it', (heading) => {
  const { rows, notes } = readListText(`${heading}:\n2 hoppers`, names);
  expect([counts(rows), notes]).toEqual([{ hopper: 2 }, [{ kind: 'remarks', remarks: [heading] }]]);
});
