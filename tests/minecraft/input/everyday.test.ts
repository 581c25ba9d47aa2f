import { describe, expect, it } from 'vitest';
import { bundledItems } from '../../../src/minecraft/books/bundled.js';
import { noteMessage } from '../../../src/minecraft/input/list-messages.js';
import { readListText, readStockList } from '../../../src/minecraft/input/list-text.js';
import { suggestionsFor, takeSuggestion, targetsOf } from '../../../src/minecraft/input/material-list.js';
import { messageText } from '../../../src/minecraft/input/message.js';
import { readWanted } from '../../../src/minecraft/input/wanted.js';
import { createItemNames } from '../../../src/minecraft/names/index.js';
import { translators } from '../../../src/text/translator.js';
import { reasonOf } from '../../text/refusals.js';
import { counts } from './items.js';

const names = createItemNames(bundledItems('26.2'));
const read = (text: string) => readListText(text, names);
const said = (list, wood?: string) => list.notes.map((note) => translators.en.say(noteMessage(note, names, wood)));
const armour = (tier: string, count = 1) =>
  Object.fromEntries(['helmet', 'chestplate', 'leggings', 'boots'].map((piece) => [`${tier}_${piece}`, count]));

it.each([
  ['10 iron, 4 gold, 3 logs, 2 beds', { iron_ingot: 10, gold_ingot: 4, oak_log: 3, white_bed: 2 }],
  ['16 pearls, 3 gapples, an echest, 9 obby', { ender_pearl: 16, golden_apple: 3, ender_chest: 1, obsidian: 9 }],
  ['2 wooden doors, 5 stripped logs, 4 spruce wood stairs', { oak_door: 2, stripped_oak_log: 5, spruce_stairs: 4 }],
  ['6 slabs of any kind, 40 solid building blocks', { oak_slab: 6, cobblestone: 40 }],
  ['3 buckets of water, 2 lava, 2 target blocks', { water_bucket: 3, lava_bucket: 2, target: 2 }],
  ['4 blocks of oak leaves, 3 blocks of iron, Gold: 8 blocks', { oak_leaves: 4, iron_block: 3, gold_block: 8 }],
  ['Iron: 64 ingots, Stone: 2 stacks + 5 blocks', { iron_ingot: 64, stone: 133 }],
  ['2 iron ingot blocks, 3 slimeball blocks, 4 glowstone dust blocks', { iron_block: 2, slime_block: 3, glowstone: 4 }],
  ['7 blok intan, 2 blok gandum, 5 blok batu', { diamond_block: 7, hay_block: 2, stone: 5 }],
  ['64 biji gandum, 32 biji labu, 5 biji batu', { wheat_seeds: 64, pumpkin_seeds: 32, stone: 5 }],
  ['полторы тысячи stone, тысяча dirt, 1 сотня sand', { stone: 1500, dirt: 1000, sand: 100 }],
  ['72,000 Stone · 1,125 stacks', { stone: 72_000 }],
  ['full netherite armor', armour('netherite')],
  ['2 sets of gold armour', armour('golden', 2)],
  ['full diamond', armour('diamond')],
  ['2 full beacons', { beacon: 2, iron_block: 328 }],
  ['full beacon (diamond), a max emerald beacon', { beacon: 2, diamond_block: 164, emerald_block: 164 }],
  ['level 2 gold beacon, beacon tier 3, 1 beacon', { beacon: 3, gold_block: 34, iron_block: 83 }],
  ['full beacon of netherite blocks x2', { beacon: 2, netherite_block: 328 }],
  ['suar emas penuh, 2 полных маяка', { beacon: 3, gold_block: 164, iron_block: 328 }],
  ['Item,Qty\nFull beacon,2', { beacon: 2, iron_block: 328 }],
  ['set zirah besi', armour('iron')],
  ['2 double chests, a large trapped chest', { chest: 4, trapped_chest: 2 }],
  ['2 double chests of stone, 1 chest of copper', { stone: 6912, copper_ingot: 1728 }],
  ['3 boxes of signs, dirt 1 dc', { oak_sign: 1296, dirt: 3456 }],
  ['hopper, 2 chests', { hopper: 1, chest: 2 }],
  [
    '4 chests 2 hoppers 8 dirt blocks 2 shulker boxes 5 sand',
    { chest: 4, hopper: 2, dirt: 8, shulker_box: 2, sand: 5 },
  ],
  ['12 kotak shulker 7 tanah 2 bingkai item 1 obor', { shulker_box: 12, dirt: 7, item_frame: 2, torch: 1 }],
  ['chest 4 hopper 2 block of iron 3', { chest: 4, hopper: 2, iron_block: 3 }],
  ['Two Hoppers Three beds twenty-four torches', { hopper: 2, white_bed: 3, torch: 24 }],
  ['half a dozen eggs, dua belas obor', { egg: 6, torch: 12 }],
  ['two and a half dozen eggs, 1 and a half thousand stone', { egg: 30, stone: 1500 }],
  ['1/2 stack of sand; 1½ stacks of glass', { sand: 32, glass: 96 }],
  ['a stack and a half of stone, two and a half stacks of dirt', { stone: 96, dirt: 160 }],
  ['1) stone 64 2) dirt 32 3) glass', { stone: 64, dirt: 32, glass: 1 }],
  ['a pair of shears, 2 pairs of iron boots, a pair of pistons', { shears: 1, iron_boots: 2, piston: 2 }],
  ['one hundred twenty stone, dua ratus lima puluh obor, seribu pasir', { stone: 120, torch: 250, sand: 1000 }],
  ['satu setengah stack kaca, pasir 2 stak setengah, setengah stack batu', { glass: 96, sand: 160, stone: 32 }],
  ['два с половиной стака glass', { glass: 160 }],
  ['tolong 3 lembar kertas sama 5 intan dong', { paper: 3, diamond: 5 }],
  ['a half dozen eggs, two and a half dozen torches', { egg: 6, torch: 30 }],
  ['half-stack of sand, setumpuk batu', { sand: 32, stone: 64 }],
  ['Stone (2 x 64) + 10; 2 stacks plus 10 dirt; 2 stacks of sand + 10', { stone: 138, dirt: 138, sand: 138 }],
  ['Stone - 1 shulker, 3 stacks, 12 items\nDirt: 2 stacks, 10\nSand 5', { stone: 1932, dirt: 138, sand: 5 }],
  ['stone 2 stacks, 10 dirt, 3 chests', { stone: 128, dirt: 10, chest: 3 }],
  ['138 stone = 2 stacks + 10, Hopper qty 5', { stone: 138, hopper: 5 }],
  ['Spruce: 10 planks, 5 logs\nDyes:\n4 red\n2 signs', { spruce_planks: 10, spruce_log: 5, red_dye: 4, oak_sign: 2 }],
  ['Stone: 64\n10 slabs', { stone: 64, oak_slab: 10 }],
  ['In stacks:\nstone 2\n3 eggs\nOther:\n5 dirt', { stone: 128, egg: 48, dirt: 5 }],
  ['Item,Type,Qty\nStone,stacks,2\nDirt,items,3', { stone: 128, dirt: 3 }],
  ['2 стака stone и 3 glass', { stone: 128, glass: 3 }],
  ['64 stone/32 dirt', { stone: 64, dirt: 32 }],
  [
    '2 chests (double), 8 planks (preferably spruce), 4 wool (red or blue)',
    { chest: 4, spruce_planks: 8, red_wool: 4 },
  ],
  ['Redstone parts\n- 4 pistons\nWood\n- 32 oak planks', { piston: 4, oak_planks: 32 }],
  ['-64 stone\n-32 dirt\n● 3 sand\na) 2 glass', { stone: 64, dirt: 32, sand: 3, glass: 2 }],
  ['(Optional) 1 name tag, up to 20 torches please', { name_tag: 1, torch: 20 }],
  [
    '4 black glass, 2 oak plank slabs, 3 stone bricks walls',
    { black_stained_glass: 4, oak_slab: 2, stone_brick_wall: 3 },
  ],
  ['64 blocks of your choice, 2 empty bottles, 3 cacti', { cobblestone: 64, glass_bottle: 2, cactus: 3 }],
  ['Item,Color,Qty\nWool,Red,15\nTerracotta,Black,2\nStone,,3', { red_wool: 15, black_terracotta: 2, stone: 3 }],
  ['Type,Item,Qty\nRedstone,Torch,4\nSpruce,Planks,2', { torch: 4, spruce_planks: 2 }],
  ['Item,Amount,Price,Total\nStone,1500,2,3000', { stone: 1500 }],
  ['Block Type,Number of blocks\nStone,1500', { stone: 1500 }],
  ['64 stone | 32 glass / 12 torches', { stone: 64, glass: 32, torch: 12 }],
  ['4 pistons (optional), 1 chest(2, if you like)', { piston: 4, chest: 1 }],
  ['8 pistons (plus 8 observers)', { piston: 8, observer: 8 }],
  ['3 wool (red), andesite (polished) 4, clay 2 (stacks)', { red_wool: 3, polished_andesite: 4, clay: 128 }],
  ['64 building blocks (glass), dirt [32]', { glass: 64, dirt: 32 }],
  ['Stone 2000 (31x64 + 16, 1.16 SB)\n16 Birkentür (minecraft:birch_door)', { stone: 2000, birch_door: 16 }],
  ['Stone: 2000 = 31x64 + 16\nDirt.....12', { stone: 2000, dirt: 12 }],
  ['~1 stack of sand, at least 21 beds, 36+ stone', { sand: 64, white_bed: 21, stone: 36 }],
  ['2-4 torches, trapdoors (9 to 10)', { torch: 4, oak_trapdoor: 10 }],
  ['8 dirt or sand, 5 birch or oak planks, 2 iron or gold blocks', { dirt: 8, birch_planks: 5, iron_block: 2 }],
  ['You will need: 64 stone for the walls\n4 hoppers - under the rails', { stone: 64, hopper: 4 }],
  ['Materials:\n## Layer 1\n5 sand\nLayer 2: 3 sand\nTotal: 8', { sand: 8 }],
  ['a chest and hopper', { chest: 1, hopper: 1 }],
  ['minecraft:redstone_wire 4, 3 wall torches, minecraft:air 500', { redstone: 4, torch: 3 }],
  ['3 papan, 2 wol, 4 besi, 2 peti besar', { oak_planks: 3, white_wool: 2, iron_ingot: 4, chest: 4 }],
  ['🧱 __70 cobblestone__\n||9 redstone||\n> **Glass:** 12', { cobblestone: 70, redstone: 9, glass: 12 }],
  ['<@1234> 4 hoppers\n<:piston:1234> x5\n1️⃣ sand 4\n~~64~~ 32 dirt', { hopper: 4, piston: 5, sand: 4, dirt: 32 }],
  ['[Torch](https://example.org/t) ✖️ 3\n- [x] *2 chests*', { torch: 3, chest: 2 }],
  ['```ansi\n\x1b[1;32m64\x1b[0m stone\n```', { stone: 64 }],
  [
    'два стака stone, полстака dirt, двадцать пять glass, полтора стака sand',
    { stone: 128, dirt: 32, glass: 25, sand: 96 },
  ],
  [
    'two thousand five hundred stone, dua ribu lima ratus obor, a hundred and five glass',
    { stone: 2500, torch: 2500, glass: 105 },
  ],
  ['sepasang sepatu besi, 3 pasang piston', { iron_boots: 1, piston: 6 }],
  ['Spruce:\nPlanks: 10\nLogs: 3', { spruce_planks: 10, spruce_log: 3 }],
  ['Roof: 300 building blocks (glass); Walls: 2 stacks stone (smooth)', { glass: 300, smooth_stone: 128 }],
  ['glass: 1 500; sand 10 000; 12 500 dirt', { glass: 1500, sand: 10_000, dirt: 12_500 }],
])('reads %j', (text, wanted) => {
  const list = read(text);
  expect([counts(list.rows), list.skipped]).toEqual([wanted, []]);
});

it.each([
  'Have:\n10 stone\nGlass: 3\nNeed:\n64 stone',
  'Need: 64 stone\nAlready have: 10 stone, 3 glass',
  '**I have:** 10 stone, 3 glass\n**Still missing:** 64 stone',
  'I have 10 stone, 3 glass, I need 64 stone',
  'I have 10 stone, 3 glass, I still need 64 stone',
  'Remaining:\n64 stone\nHave:\n10 stone\n3 glass',
  'need 64 stone, have ten stone and 3 glass',
  "Materials needed:\nRoof:\n64 stone\nWhat I've got:\nChest 1:\n10 stone\n3 glass",
  'I have 10 stone, 64 stone needed, 3 glass',
  'Have:\n10 stone\nstone (required): 64\n3 glass',
  'Need:\n64 stone\nItems in storage:\n10 stone\n3 glass',
  'Нужно:\n64 stone\nНа складе:\n10 stone\n3 glass',
  'Butuh:\n64 stone\nTersedia:\n10 stone\n3 glass',
])('keeps what one has apart from what one needs: %j', (text) => {
  const { rows, skipped } = read(text);
  expect([counts(rows), skipped.map(({ cause }) => cause)]).toEqual([{ stone: 64 }, ['owned', 'owned']]);
  const stock = readStockList(text, names);
  expect([counts(stock.rows), stock.skipped]).toMatchObject([{ stone: 10, glass: 3 }, [{ cause: 'needed' }]]);
});

it.each([
  'Date,Who,Action,Item,Amount\n2027-01-01,Ann,Deposit,Sand,640\n2027-01-02,Bob,Withdraw,Sand,128',
  'Item,Amount,Direction\nSand,128,Out\nSand,640,In',
  'Item;Jumlah;Arah\nPasir;640;Masuk\nPasir;128;Keluar',
  'Brought: 640 sand\nUsed: 128 sand',
  '128 sand (took), 640 sand',
])('adds no withdrawal to the stock in %j, and names it', (text) => {
  const { rows, skipped } = readStockList(text, names);
  expect([counts(rows), skipped]).toMatchObject([{ sand: 640 }, [{ cause: 'withdrawn', count: 128 }]]);
});

it.each([
  ['iron blok', 'iron_block'],
  ['besi block', 'iron_block'],
  ['batu bara block', 'coal_block'],
  ['pedang diamond', 'diamond_sword'],
  ['raw besi', 'raw_iron'],
  ['wool biru muda', 'light_blue_wool'],
  ['tangga stone brick', 'stone_brick_stairs'],
  ['pintu spruce', 'spruce_door'],
])('reads %j, which mixes two languages, and says as what', (name, item) => {
  const list = read(`10 ${name}`);
  expect(counts(list.rows)).toEqual({ [item]: 10 });
  expect(said(list)).toEqual([expect.stringContaining(names.nameOf(item))]);
});

it.each(['pasir batu', 'stone sand'])('does not turn round %j, which is of one language', (name) => {
  expect(names.meaningOf(name)).toBeUndefined();
});

it('counts as stock a row that somebody has taken on', () => {
  const { rows } = readStockList('Item,Needed,Gathered,Status\nSand,640,128,Taken', names);
  expect(counts(rows)).toEqual({ sand: 128 });
});

it.each([
  ['Ann', undefined],
  ['team', undefined],
  ['back', undefined],
  ['dor', 'oak_door'],
  ['rial', 'rail'],
  ['pist', 'piston'],
])('offers for the short word %j only a name that it starts, or is a slip for as a whole', (text, near) => {
  expect(read(`5 stone, 2 ${text}`).skipped.map((row) => row.near)).toEqual([near]);
});

it.each([
  'brought 5 glass',
  "I've got 5 glass",
  '5 glass collected!',
  'glass: 5 in stock',
  '5 glass (roof) done.',
  'saya punya 5 glass',
  'принёс 5 glass',
])('takes %j for stock, but does not plan it', (text) => {
  expect(readStockList(text, names)).toMatchObject({ rows: [{ item: 'glass', count: 5 }], skipped: [] });
  expect(read(`64 stone\n${text}`)).toMatchObject({
    rows: [{ item: 'stone' }],
    skipped: [{ cause: 'owned', count: 5 }],
  });
});

it.each(['5 glass to be placed', '5 glass if available', '5 glass to go on top'])('finds no side in %j', (text) => {
  for (const { rows } of [read(text), readStockList(text, names)]) expect(counts(rows)).toEqual({ glass: 5 });
});

it.each([
  '5 glass needed',
  '5 glass needed.',
  '5 glass required!',
  'glass needed: 5',
  '5 glass (missing)',
  '5 glass missing',
  '5 glass to go',
])('plans %j, but takes it for no stock', (row) => {
  const text = `We got a new base\n${row}\n64 stone`;
  expect(counts(read(text).rows)).toEqual({ glass: 5, stone: 64 });
  expect(counts(readStockList(text, names).rows)).toEqual({ stone: 64 });
});

it.each(['to make 4 chests', 'for 4 chests', 'for the 4 walls', 'if you have 2 chests', 'untuk membuat 4 chests'])(
  'takes “%s” for a remark, and not for another row',
  (remark) => {
    for (const between of [', ', '\n', ' ']) {
      const { rows, skipped, notes } = read(`64 stone ${remark}${between}5 glass`);
      expect([counts(rows), skipped]).toEqual([{ stone: 64, glass: 5 }, []]);
      expect(JSON.stringify(notes)).toContain(remark);
    }
  },
);

it('takes "Have" for a heading without its colon, and for nothing at the start of a plain list', () => {
  expect(counts(read('Need\n64 stone\nHave\n10 stone').rows)).toEqual({ stone: 64 });
  expect(counts(read('I have 10 stone, 3 glass').rows)).toEqual({ stone: 10, glass: 3 });
});

it.each([
  '64 stone, have 10\n5 glass',
  '64 stone, need 10 more, 5 glass',
  '64 stone, in stock\n5 glass',
  'We got a new base, and more is needed\n64 stone\n5 glass',
  '64 stone - not needed\n5 glass for missing windows',
  '64 stone, kurang lebih 5 glass',
  'Remaining: 64 stone, 5 glass',
  'Осталось на складе:\n64 stone\n5 glass',
  'Стены:\n64 stone\nЗапас:\n5 glass',
])('leaves out no row of %j as owned or needed', (text) => {
  for (const { rows } of [read(text), readStockList(text, names)])
    expect(counts(rows)).toEqual({ stone: 64, glass: 5 });
});

it.each(['I have a bow (flame)', 'bow (flame) please'])('keeps the enchantment of %j', (text) => {
  expect(readStockList(text, names)).toEqual(readStockList('bow (flame)', names));
});

it.each(['iron armor, enchanted', 'bow with power 5, flame'])('reads %j under "Have:" as it does alone', (text) => {
  expect(readStockList(`Have:\n${text}`, names)).toEqual(readStockList(text, names));
});

it.each([
  ['Stone 640 320 100', { cause: 'columns', near: 'stone', count: 640, other: { item: 'stone', count: 640_320_100 } }],
  ['Stone 64 128', { cause: 'columns', near: 'stone', count: 64, other: { item: 'stone', count: 64_128 } }],
  ['Stone 25 9 - 3', { cause: 'columns', near: 'stone', count: 25 }],
  ['Redstone: 4 chests', { cause: 'unit', near: 'redstone', count: 6912, other: { item: 'chest', count: 4 } }],
  ['~~3 chests~~', { cause: 'struck', near: 'chest', count: 3 }],
  ['2 bata', { cause: 'shared', near: 'brick', count: 2, other: { item: 'bricks', count: 2 } }],
  ['sand 64 (x4)', { cause: 'remark', near: 'sand', count: 64, other: { item: 'sand', count: 256 } }],
  ['64 sand (+10 spare)', { cause: 'remark', near: 'sand', count: 64, other: { item: 'sand', count: 74 } }],
  ['10 sand for each wall', { cause: 'remark', near: 'sand', count: 10 }],
  ['2 strength potions (5 min)', { cause: 'remark', near: 'strength_potion', count: 2 }],
  ['27 fire resistance potions 5 min', { cause: 'name' }],
  ['7 Glass (minecraft:sand)', { cause: 'id', near: 'glass', count: 7, other: { item: 'sand', count: 7 } }],
  ['6 Andesita (minecraft:stone)', { cause: 'id', near: 'andesite', count: 6, other: { item: 'stone', count: 6 } }],
  ['a few torches', { cause: 'amount' }],
  ['all the sand', { cause: 'amount' }],
  ['half of the sand', { cause: 'amount' }],
  ['semua pasir', { cause: 'amount' }],
  ['stone 12/64', { cause: 'amount' }],
  ['3 gaples', { cause: 'name', near: 'golden_apple', count: 3 }],
  ['2 stacks of plnks', { cause: 'name', near: 'oak_planks', count: 128 }],
  ['64 spruce', { cause: 'name', near: 'spruce_log', count: 64 }],
  ['shovel', { cause: 'name', near: 'iron_shovel', count: 1 }],
  ['2 stakcs of stone', { cause: 'name', near: 'stone' }],
  ['5 villagers', { cause: 'name' }],
  ['two iron toasters', { cause: 'name' }],
  ['1 stack', { cause: 'name' }],
])('skips %j, with the cause and only a likely suggestion', (text, why) => {
  expect(read(`5 dirt; ${text}`)).toEqual({
    rows: [{ item: 'dirt', count: 5 }],
    skipped: [{ text, ...why }],
    notes: [],
  });
});

it.each([
  ['hoppers, 64 stone, glass (for the roof)', 'hoppers, glass', 'hoppers, glass'],
  ['Redstone\n4 pistons', 'Redstone', 'Redstone'],
  ['cobblestone', undefined, 'cobblestone'],
  ['beacon, anvil', undefined, 'beacon, anvil'],
  ['64 stone, a chest, one anvil, water bucket, mending book', undefined, undefined],
])('of %j, names the rows whose amount may have been forgotten', (text, inBuild, inStock) => {
  const uncounted = (list) =>
    said(list)
      .join()
      .match(/since no amount is given: (.*?)\./)?.[1];
  expect([uncounted(read(text)), uncounted(readStockList(text, names))]).toEqual([inBuild, inStock]);
});

it.each([
  ['✅ 64 stone\n❌ 32 dirt', true],
  ['- [x] 64 stone - [ ] 32 dirt', true],
  ['64 stone :white_check_mark:\r\n32 dirt', true],
  ['Done,Item,Amount\nTRUE,Stone,64\nFALSE,Dirt,32', true],
  ['Item\tAmount\t✓\nStone\t64\tx\nDirt\t32\t', true],
  ['Barang;Jumlah;Status\nBatu;64;sudah\nTanah;32;belum', true],
  ['Item,Amount,Status\nStone,64,delivered\nDirt,32,pending', true],
  ['Item,Amount,Done\nStone,64,\nDirt,32,', false],
  ['✅ 64 stone\n✅ 32 dirt', false],
  ['64 x stone, dirt x 32', false],
])('counts both rows of %j, and says so if only one is ticked', (text, isNoted) => {
  for (const list of [read(text), readStockList(text, names)]) {
    expect(counts(list.rows)).toEqual({ stone: 64, dirt: 32 });
    expect(said(list)).toEqual(isNoted ? [expect.stringContaining('Ticks were not read')] : []);
  }
});

it('names the remarks that it left aside, but not an amount that is said again', () => {
  const list = read(
    '5 chests (3 hoppers), 10 oak planks (spruce), 4 sand for the pit, 130 stone (2 stacks + 2); Per floor: 9 glass',
  );
  expect(said(list)).toEqual(['Remarks that were left aside: 3 hoppers, spruce, for the pit, Per floor.']);
});

it('names every bad row of a list that has no good one', () => {
  expect(() => read('3 hopers\n2.5 dirt\nzzqx 4')).toThrow(
    expect.objectContaining({
      code: 'noItems',
      reasons: [
        expect.objectContaining({ key: 'list.noRows' }),
        { key: 'skip.near', values: { row: '3 hopers', near: 'Hopper' } },
        { key: 'skip.amount', values: { row: '2.5 dirt' } },
        { key: 'skip.name', values: { row: 'zzqx 4' } },
      ],
    }),
  );
});

it('takes a suggestion into the rows and into what is missing, as often as the row stands', () => {
  const list = read('Item,Total,Missing\nHopper,1,1\nHoper,4,3\nHoper,4,3\nZzqx,1,1');
  const taken = takeSuggestion(list, suggestionsFor(list)[0]);
  expect([counts(taken.rows), counts(taken.missing)]).toEqual([{ hopper: 9 }, { hopper: 7 }]);
  expect([taken.skipped.length, suggestionsFor(taken)]).toEqual([1, []]);
});

describe('a general word', () => {
  const list = read('20 logs, 5 oak logs, 2 boats, 3 wool');

  it('takes the plan’s wood where that wood has the item, and the note says what was taken', () => {
    expect(counts(targetsOf(list.rows, 'oak'))).toEqual({ oak_log: 25, oak_boat: 2, white_wool: 3 });
    expect(counts(targetsOf(list.rows, 'warped'))).toEqual({ warped_stem: 20, oak_log: 5, oak_boat: 2, white_wool: 3 });
    expect(said(list, 'dark_oak')).toEqual(['Read general words as Dark Oak Log, Dark Oak Boat, White Wool.']);
    for (const text of ['9 iron', 'iron: 9']) expect(said(read(text))).toEqual(['Read “iron” as Iron Ingot.']);
  });

  it('is any kind in stock, where a range is its lower end', () => {
    const stock = readStockList('20 logs, 2-4 chests, 9 iron', names);
    expect(stock.rows[0].anyOf).toEqual(expect.arrayContaining(['oak_log', 'cherry_log', 'crimson_stem']));
    expect([stock.rows[1], said(stock)]).toEqual([{ item: 'chest', count: 2 }, ['Read “iron” as Iron Ingot.']]);
  });
});

describe('/craft’s item', () => {
  it.each([
    ['2 double chests', undefined, { chest: 4 }],
    ['double chest', '3', { chest: 6 }],
    ['full iron armor', 'two', armour('iron', 2)],
    ['full beacon', undefined, { beacon: 1, iron_block: 164 }],
    ['a hopper', '1/2 stack', { hopper: 32 }],
    ['2 hoppers and a chest', undefined, { hopper: 2, chest: 1 }],
    ['Music Disc (Creator, Music Box)', undefined, { music_disc_creator_music_box: 1 }],
  ])('reads %j with the amount %j', (item, amount, wanted) => {
    expect(counts(readWanted(item, amount, names).list.rows)).toEqual(wanted);
  });

  it('leaves an unknown or shared name to be asked about, with its amount', () => {
    expect(readWanted('64 pistns', undefined, names)).toEqual({ unknown: 'pistns', amount: '64' });
    expect(readWanted('Cakram Musik', '2', names)).toEqual({ unknown: 'Cakram Musik', amount: '2' });
  });

  it.each([
    ['0 pistons', undefined, 'amount.outOfRange'],
    ['planks', '2.5', 'amount.notWhole'],
    ['5 hoppers', '3', 'list.twoAmounts'],
    ['stone 640 320', undefined, 'skip.columns'],
  ])('refuses %j with the amount %j', (item, amount, key) => {
    expect(reasonOf(() => readWanted(item, amount, names))?.key).toBe(key);
  });
});

it.each([
  ['an item in each field', { fields: { '🧱 Stone': '`64`', Hopper: 'x2' } }],
  ['fields as headings', { fields: { Blocks: '64 stone', Storage: '2 hoppers' } }],
  ['fields as columns', { fields: { Item: 'Stone\nHopper', Have: '9\n0', Total: '64\n2' } }],
  ['amounts that say more', { fields: { Stone: '64 (1 stack)', Hopper: '**Needed:** 2' } }],
  ['a title that is an item', { title: 'Beacon', description: '64 stone\n2 hoppers' }],
])('reads an embed with %s', (_, { title = '', description = '', fields = {} }) => {
  const embed = { title, description, fields: Object.entries(fields).map(([name, value]) => ({ name, value })) };
  const list = read(messageText('', [embed]));
  expect([counts(list.rows), list.skipped]).toEqual([{ stone: 64, hopper: 2 }, []]);
});

it.each([
  ['dirt 5, stone: 2 stacks, 128', { dirt: 5, stone: 128 }, '128'],
  ['3 dirt, 4 torches per 10 rails', { dirt: 3 }, '4 torches per 10 rails'],
  ['3 dirt, 1 chest = 8 planks', { dirt: 3 }, '1 chest = 8 planks'],
  ['16 oak slabs and stairs', { oak_slab: 16 }, 'stairs'],
  ['3 dirt, 2 stacks minus 5 stone', { dirt: 3 }, '2 stacks minus 5 stone'],
  ['Redstone\n- 4 pistons', { piston: 4 }, 'Redstone:'],
])('skips what has no sure amount in %j', (text, rows, skipped) => {
  const list = read(text);
  expect([counts(list.rows), list.skipped.map((row) => row.text)]).toEqual([rows, [skipped]]);
});

it.each([
  ['two or three hundred stone', 200],
  ['2-3 ratus batu', 200],
  ['две или три тысячи stone', 2000],
  ['1-2 dozen stone', 12],
  ['50 or two hundred stone', 50],
])('is sure of the low end of %j', (text, stone) => {
  expect(counts(readStockList(text, names).rows)).toEqual({ stone });
});

it('does not take a stack’s size for a row of its own', () => {
  expect(counts(read('3 стака по 64 sand, 5 glass').rows)).toEqual({ glass: 5 });
});
