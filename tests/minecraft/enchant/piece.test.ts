import { expect, test } from 'vitest';
import { idOf, isEnchanted, pieceOf } from '../../../src/minecraft/enchant/piece.js';

test('pieces that are alike have one id, which gives the piece back', () => {
  const piece = { item: 'diamond_pickaxe', enchantments: { unbreaking: 3, efficiency: 5 }, uses: 2 };
  expect(idOf(piece)).toBe('diamond_pickaxe[efficiency=5,unbreaking=3,uses=2]');
  expect([pieceOf(idOf(piece)), isEnchanted(idOf(piece))]).toEqual([piece, true]);
});

test('a plain piece has its item’s id', () => {
  expect([idOf({ item: 'bow', enchantments: {}, uses: 0 }), isEnchanted('bow')]).toEqual(['bow', false]);
  expect(pieceOf('mod:bow')).toEqual({ item: 'mod:bow', enchantments: {}, uses: 0 });
});
