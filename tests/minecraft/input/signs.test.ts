import { expect, it } from 'vitest';
import { isAddition } from '../../../src/minecraft/input/signs.js';
import { readTypedList } from '../../../src/minecraft/input/typed-list.js';
import { counts, names } from './items.js';

it.each([
  '+5 stone, 3 dirt',
  '+ 5 stone',
  'stone +5',
  '5 more stone, dirt: +3',
  'add 5 stone, 3 dirt',
  'another 5 stone',
  '100 dirt, +64 stone',
  'dirt 100\nstone +64',
])('takes %j for an addition', (text) => {
  expect(isAddition(text, names)).toBe(true);
});

it.each([
  '',
  '+ 5 stone\n+ 3 dirt',
  '+ 5 stone + 3 dirt',
  'stone 2 stacks +5',
  '5 or more stone',
  '5 spare hoppers, 64 stone',
  '10 stone, another 5 stone',
  '2 stacks of stone, +5 stone',
  'stone: 2 stacks, +5',
  '128 stone, 5 glass (+2 spare)',
  '100 dirt +64 stone',
  '100 dirt\n+ 64 stone',
  'dirt 100, stone 2 stacks +5',
  '+-------+\n| Stone | 5 |',
])('takes %j for a whole list', (text) => {
  expect(isAddition(text, names)).toBe(false);
});

it.each([
  ['stone +10, dirt: +3', { stone: 10, dirt: 3 }],
  ['hopper +10 stone', { hopper: 1, stone: 10 }],
  ['stone two stacks +10', { stone: 138 }],
  ['a stack of stone +10', { stone: 74 }],
  ['add 5 stone, 3 dirt', { stone: 5, dirt: 3 }],
  ['10 stone and another stack of stone', { stone: 74 }],
  ['2 more stacks of stone, 3 dirt more', { stone: 128, dirt: 3 }],
  ['ещё 5 stone, 3 dirt lagi', { stone: 5, dirt: 3 }],
])('reads the plus in %j', (text, wanted) => {
  const { rows, skipped } = readTypedList(text, names);
  expect([counts(rows), skipped]).toEqual([wanted, []]);
});
