import { expect, test } from 'vitest';
import { isSpare } from '../../../src/minecraft/enchant/enchantments.js';
import { pieceOf } from '../../../src/minecraft/enchant/piece.js';
import { spotsOf } from '../../../src/minecraft/storage/pieces.js';

test.each([
  ['enchanted_book[fortune=2,power=1]', true],
  ['enchanted_book[mending=1,silk_touch=1]', true],
  ['iron_pickaxe[silk_touch=1]', false],
  ['enchanted_book[fortune=3,vanishing_curse=1]', false],
  ['enchanted_book[fortune=10]', false],
  ['enchanted_book[fortune=3,mod:veinminer=1]', false],
])('for Fortune III, %s may be taken from the chests: %s', (id, isTaken) => {
  expect(isSpare(pieceOf(id), { fortune: 3 })).toBe(isTaken);
});

test('pieces are fetched from as many chests as it takes, and no more', () => {
  const id = 'enchanted_book[power=3]';
  const chest = (x, count) => ({ place: 'Hall', at: [x, 64, 0], ...pieceOf(id), count });
  expect(spotsOf(Array(4).fill(pieceOf(id)), [chest(1, 1), chest(2, 9), chest(3, 9)])).toEqual([
    { id, count: 1, place: 'Hall', at: [1, 64, 0] },
    { id, count: 3, place: 'Hall', at: [2, 64, 0] },
  ]);
});
