import fc from 'fast-check';
import { expect, it } from 'vitest';
import { materialListSchema } from '../../../src/minecraft/input/material-list.js';
import { readTypedList } from '../../../src/minecraft/input/typed-list.js';
import { reasonOf } from '../../text/refusals.js';
import { counts, names } from './items.js';

it.each([
  ['64 pistons, hopper x187; 1 stack of torches', { piston: 64, hopper: 187, torch: 64 }],
  ['1,500 stone,2k dirt\r\nglass: 1 500', { stone: 1500, dirt: 2000, glass: 1500 }],
  ['2 stacks + 5 stone + 3 dirt', { stone: 133, dirt: 3 }],
  ['stone 2 stacks + 5 + dirt 3', { stone: 133, dirt: 3 }],
  ['1 shulker + 2 stacks and 5 ender pearls', { ender_pearl: 469 }],
  ['1 shulker box + 5 stone, 1 shulker shell', { shulker_box: 1, stone: 5, shulker_shell: 1 }],
  ['2 shulker boxes of stone, stack of dirt, half a stack of glass', { stone: 3456, dirt: 64, glass: 32 }],
  ['2 flint and steel and 3 chests, and a hopper', { flint_and_steel: 2, chest: 3, hopper: 1 }],
  ['64 bricks, 3 brick', { bricks: 64, brick: 3 }],
  ['- 3x stone\n• dirt (4)\n1. **5** glass\n2) tnt - 6\ntorch=7', { stone: 3, dirt: 4, glass: 5, tnt: 6, torch: 7 }],
  ['stone64, 64dirt, glass×2, tnt-3, torch x 4', { stone: 64, dirt: 64, glass: 2, tnt: 3, torch: 4 }],
  ['Stone: 130 (2 stacks + 2)', { stone: 130 }],
  ['Stone, 64\nDirt, 2 stacks', { stone: 64, dirt: 128 }],
  ['music disc 13, 2 music_disc_5, minecraft:stone 2', { music_disc_13: 1, music_disc_5: 2, stone: 2 }],
  ['stone, 2 stone, 0 dirt, 3 tumpukan glass', { stone: 3, glass: 192 }],
  ['stone 3 stacks (192), 7 Music Disc (13)', { stone: 192, music_disc_13: 7 }],
  ['- [ ] Music Disc (Creator, Music Box) x2', { music_disc_creator_music_box: 2 }],
  ['1. Stone\n2. Dirt\n3) glass 5', { stone: 1, dirt: 1, glass: 5 }],
  ['64 stone 2 stacks 5 dirt 3x flint and steel', { stone: 64, dirt: 133, flint_and_steel: 3 }],
  ['- 1 500 stone - 1 stack of torches', { stone: 1500, torch: 64 }],
  [
    'Stone: 1 500 Dirt: 2 stacks + 5 sticky piston x3 tnt - 2k',
    { stone: 1500, dirt: 133, sticky_piston: 3, tnt: 2000 },
  ],
  ['dirt 3 shulker box 9 shulker shell 2', { dirt: 3, shulker_box: 9, shulker_shell: 2 }],
  ['7 Music Disc (13) 3 dirt', { music_disc_13: 7, dirt: 3 }],
  ['Chest 1: 64 stone, chest #2: 3 dirt', { stone: 64, dirt: 3 }],
  ['Chest 1: 64 stone Chest 2: 3 dirt Layer 3: 2 glass', { stone: 64, dirt: 3, glass: 2 }],
  ['Chest 1:\n64 stone\nBarrel 2:\n3 dirt\nchest 4', { stone: 64, dirt: 3, chest: 4 }],
  ['Base\n5 stone\n2nd floor\n3 dirt\nNotes:', { stone: 5, dirt: 3 }],
  [' ', {}],
])('reads %j', (text, wanted) => {
  const list = readTypedList(text, names);
  expect([Object.entries(counts(list.rows)), list.skipped]).toEqual([Object.entries(wanted), []]);
});

it.each(['Base', 'everything'])('%s heads nothing at the end of a list, and so is reported', (text) => {
  expect(readTypedList(`2 stone, ${text}`, names).skipped).toEqual([{ text, cause: 'heading' }]);
  expect(() => readTypedList(text, names)).toThrow('list.noRows');
});

it('skips what it does not understand, and keeps the rest', () => {
  expect(readTypedList('3 hopers, 2 stone, 4 zzqx, 2.5 dirt, glass -1', names)).toEqual({
    rows: [{ item: 'stone', count: 2 }],
    skipped: [
      { text: '3 hopers', cause: 'name', near: 'hopper', count: 3 },
      { text: '4 zzqx', cause: 'name' },
      { text: '2.5 dirt', cause: 'amount' },
      { text: 'glass -1', cause: 'amount' },
    ],
    notes: [],
  });
});

it.each([
  ['Glass:\n2 stone', 'Glass:'],
  ['**Glass**\n2 stone', 'Glass:'],
  ['# Glass\n2 stone', '# Glass'],
  ['Glass: 2 stone', 'Glass:'],
  ['2 stone, Glass: 5 Dirt: 3 piles', 'Glass: 5 Dirt: 3 piles'],
  ['2 stone 3 hopers', '3 hopers'],
  ['2 stone, smelt 64 dirt to make 64 glass', 'smelt 64 dirt to make 64 glass'],
  ['stone 2 dirt 3 shulkers glass 4', 'dirt 3 shulkers glass 4'],
  ['2 stone, need 64 pistons 32 hoppers', 'need 64 pistons 32 hoppers'],
])('takes nothing but the stone from %j', (text, skipped) => {
  expect(readTypedList(text, names)).toMatchObject({
    rows: [{ item: 'stone', count: 2 }],
    skipped: [{ text: skipped }],
  });
});

it('looks for near matches to the first 50 skipped rows only, and still names them all', () => {
  const typos = Array.from({ length: 60 }, (_, at) => `${at + 1} hopers`);
  const { skipped } = readTypedList(['2 stone', ...typos].join(), names);
  expect(skipped.map(({ text }) => text)).toEqual(typos);
  expect(skipped.filter(({ near }) => near === 'hopper')).toHaveLength(50);
});

it.each([
  ['good fight, everyone', 'list.noItems'],
  ['3 hopers', 'list.noRows'],
  ['-3 stone', 'list.noRows'],
  ['64 камень', 'list.language'],
  ['64 stone ×2', 'list.noRows'],
  ['1b stone, 1 stone', 'list.tooMuch'],
])('refuses %j', (source, key) => {
  expect(reasonOf(() => readTypedList(source, names))).toMatchObject({ key, values: { source } });
});

it('gives a list that can be stored, or a refusal', () => {
  const unit = fc.constantFrom(...'019  .,+-x(\n', 'stack', 'shulker box', 'stone', ' and ', ' of ');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 30 }), (text) => {
      reasonOf(() => expect(materialListSchema.safeParse(readTypedList(text, names)).success).toBe(true));
    }),
    { numRuns: 2000 },
  );
});
