import { describe, expect, test } from 'vitest';
import { bundledItems } from '../../../src/minecraft/books/bundled.js';
import { allEnchantments } from '../../../src/minecraft/enchant/enchantments.js';
import { idOf } from '../../../src/minecraft/enchant/piece.js';
import { readEnchantments } from '../../../src/minecraft/enchant/read.js';
import { skipMessage } from '../../../src/minecraft/input/list-messages.js';
import { readTypedList } from '../../../src/minecraft/input/typed-list.js';
import { createItemNames } from '../../../src/minecraft/names/index.js';
import { translators } from '../../../src/text/translator.js';

const namesIn = (version, language = 'en') =>
  createItemNames(bundledItems(version), { all: [], language }, version.startsWith('bedrock'));
const names = namesIn('26.2');
const book = (inside) => `enchanted_book[${inside}]`;
const rowsOf = (text) => {
  const { rows, skipped } = readTypedList(text, names);
  return [...rows.map(({ item, count }) => `${count} ${item}`), ...skipped.map((row) => `? ${row.text}`)];
};

describe('in a list', () => {
  test.each([
    ['60 protection 4 books', [`60 ${book('protection=4')}`]],
    ['mending book, 2 books of unbreaking, 5 books', [`1 ${book('mending=1')}`, `2 ${book('unbreaking=3')}`, '5 book']],
    ['2 enchanted books (mending), Mending Book x3, mending: 4', [`9 ${book('mending=1')}`]],
    ['book (sharpness 4, power 4)', [`1 ${book('power=4,sharpness=4')}`]],
    ['sharpness 4', [`1 ${book('sharpness=4')}`]],
    ['Sharp IV x3, 2 unb2', [`3 ${book('sharpness=4')}`, `2 ${book('unbreaking=2')}`]],
    ['sharpness 5 x3, mending', [`3 ${book('sharpness=5')}`, `1 ${book('mending=1')}`]],
    ['2 sharpness books (IV), sharpness book IV, level 4 sharpness book', [`4 ${book('sharpness=4')}`]],
    ['diamond sword with sharpness (IV), looting (II)', ['1 diamond_sword[looting=2,sharpness=4]']],
    ['sharpness 4 - 5 dozen', [`60 ${book('sharpness=4')}`]],
    ['sharpness: 4, looting (3), fortune x2', [`2 ${book('fortune=3')}`, '? sharpness: 4', '? looting (3)']],
    ['bow with power 4, power 4', ['1 bow[power=4]', `1 ${book('power=4')}`]],
    ['mending book (5)', [`5 ${book('mending=1')}`]],
    ['3 книги починки, 2 buku ketajaman 4', [`3 ${book('mending=1')}`, `2 ${book('sharpness=4')}`]],
    ['3 diamond swords (sharpness 5, mending), bow', ['3 diamond_sword[mending=1,sharpness=5]', '1 bow']],
    ['diamond sword [sharp 4] x2', ['2 diamond_sword[sharpness=4]']],
    ['diamond sword sharpness 4', ['1 diamond_sword[sharpness=4]']],
    ['2 silk touch iron pickaxes', ['2 iron_pickaxe[silk_touch=1]']],
    [
      '2 bows with power 5, flame and infinity, 3 mending books',
      ['2 bow[flame=1,infinity=1,power=5]', `3 ${book('mending=1')}`],
    ],
    ['2 fortune 3 books 4 mending books 64 stone', [`2 ${book('fortune=3')}`, `4 ${book('mending=1')}`, '64 stone']],
    ['Gear:\nbow with power 5\nSpare:\nmending', ['1 bow[power=5]', `1 ${book('mending=1')}`]],
    ['mending and flame books', [`1 ${book('mending=1')}`, `1 ${book('flame=1')}`]],
    ['book of mending and flame', [`1 ${book('flame=1,mending=1')}`]],
    ['5 книг на починку, 3 books for mending', [`5 ${book('mending=1')}`, '3 book']],
    ['2 bows (power 5) (for Sam)', ['2 bow[power=5]']],
    ['bow, mending', ['1 bow', `1 ${book('mending=1')}`]],
    ['flint and steel (unbreaking 2)', ['1 flint_and_steel[unbreaking=2]']],
    ['diamond pickaxe (efficiency 5, 2 anvil uses)', ['1 diamond_pickaxe[efficiency=5,uses=2]']],
    ['bow (power 1 anvil use), bow (power 4 uses 2)', ['1 bow[power=5,uses=1]', '1 bow[power=4,uses=2]']],
    [
      'elytra, enchanted x2, enchanted shield',
      ['2 elytra[mending=1,unbreaking=3]', '1 shield[mending=1,unbreaking=3]'],
    ],
    ['64 ice (silk touch), creeper head (channeling), bow (for Sam)', ['64 ice', '1 creeper_head', '1 bow']],
    ['enchanted golden apple, 2 enchanted books, loot', ['1 enchanted_golden_apple', '2 enchanted_book', '? loot']],
  ])('%s', (text, rows) => expect(rowsOf(text)).toEqual(rows));

  test('a kit takes the usual sets, or of the given enchantments those that fit', () => {
    expect(rowsOf('10 full netherite armor, enchanted')).toEqual([
      '10 netherite_helmet[aqua_affinity=1,mending=1,protection=4,respiration=3,unbreaking=3]',
      '10 netherite_chestplate[mending=1,protection=4,unbreaking=3]',
      '10 netherite_leggings[mending=1,protection=4,swift_sneak=3,unbreaking=3]',
      '10 netherite_boots[depth_strider=3,feather_falling=4,mending=1,protection=4,soul_speed=3,unbreaking=3]',
    ]);
    expect(rowsOf('10 sets of enchanted netherite armor')).toEqual(rowsOf('10 full netherite armor, enchanted'));
    expect(rowsOf('iron armor (prot 2, ff)').slice(2)).toEqual([
      '1 iron_leggings[protection=2]',
      '1 iron_boots[feather_falling=4,protection=2]',
    ]);
  });

  test.each([
    ['26.2', 'iron pickaxe (fortune, silk touch)', 'Fortune and Silk Touch exclude each other.'],
    ['26.2', '2 bows (sharpness)', 'Sharpness does not go on Bow.'],
    ['26.2', 'power 6', 'There is no Power 6: its highest level is V.'],
    ['26.2', 'bow (power 3, power 4)', 'Power is given twice, at different levels.'],
    ['26.2', 'bow (mendng)', 'I know no enchantment called “mendng”. Did you mean Mending?'],
    ['26.2', 'bow (power 5, telekinesis)', 'I know no enchantment called “telekinesis”.'],
    ['bedrock-26.30', 'sweeping edge book', 'Bedrock Edition has no Sweeping Edge.'],
    ['1.20.1', 'density book', 'Density came after this version of the game.'],
    ['1.21.8', 'lunge book', 'Lunge came after this version of the game.'],
  ])('in %s, %s is skipped with its cause', (version, row, cause) => {
    const own = namesIn(version);
    const { rows, skipped } = readTypedList(`stone, ${row}`, own);
    expect([rows.length, ...skipped.map((one) => translators.en.say(skipMessage(one, own)))]).toEqual([1, cause]);
  });
});

test.each(['en', 'id', 'ms', 'ru'])('every piece’s id, and its name in %s, read back as that piece', (language) => {
  const own = namesIn('26.2', language);
  for (const { id, maxLevel } of allEnchantments) {
    const piece = idOf({
      item: 'enchanted_book',
      enchantments: { [id]: Math.max(maxLevel - 1, 1) },
      uses: maxLevel % 3,
    });
    expect(rowsOf(`2 ${own.nameOf(piece)}, ${piece}`)).toEqual([`3 ${piece}`]);
  }
});

test('enchantments are read as players type them', () => {
  const read = (text) =>
    readEnchantments({ ...names.source, language: 'en', nameOf: names.nameOf }, 'iron_boots', text);
  const wanted = { fire_protection: 3, feather_falling: 4, unbreaking: 2, mending: 1 };
  expect(read('fire prot III + Feather Falling unb2 and mend')).toEqual(wanted);
  expect(read('minecraft:fire_protection=3; ff lvl 4; Прочность II; Pulihan')).toEqual(wanted);
});
