import { expect, it } from 'vitest';
import { bedrockBlock, byte, mcstructure, oneOfEach, short } from '../schematic-files.mjs';
import { counts, itemsIn, read } from './reading.js';

it.each([
  ['stone_stairs', { cobblestone_stairs: 1 }],
  ['normal_stone_stairs', { stone_stairs: 1 }],
  ['snow', { snow_block: 1 }],
  ['snow_layer[height=2]', { snow: 3 }],
  ['grass', { grass_block: 1 }],
  ['nether_brick', { nether_bricks: 1 }],
  ['stonecutter', {}],
  ['stonecutter_block', { stonecutter: 1 }],
  ['stone', { stone: 1 }],
  ['stone[stone_type=granite_smooth]', { polished_granite: 1 }],
  ['planks[wood_type=birch]', { birch_planks: 1 }],
  ['wood[stripped_bit=1,wood_type=oak]', { stripped_oak_wood: 1 }],
  ['concretePowder[color=silver]', { light_gray_concrete_powder: 1 }],
  ['stone_slab[stone_slab_type=smooth_stone]', { smooth_stone_slab: 1 }],
  ['double_stone_block_slab4[stone_slab_type_4=stone]', { stone_slab: 2 }],
  ['double_cut_copper_slab', { cut_copper_slab: 2 }],
  ['tallgrass[tall_grass_type=default]', { short_grass: 1 }],
  ['tallgrass[tall_grass_type=fern]', { fern: 1 }],
  ['red_mushroom_block[huge_mushroom_bits=14]', { red_mushroom_block: 1 }],
  ['red_mushroom_block[huge_mushroom_bits=10]', { mushroom_stem: 1 }],
  ['wooden_door[upper_block_bit=0]', { oak_door: 1 }],
  ['wooden_door[upper_block_bit=1]', {}],
  ['seagrass[sea_grass_type=double_top]', {}],
  ['red_candle[candles=2]', { red_candle: 3 }],
  ['sea_pickle[cluster_count=0]', { sea_pickle: 1 }],
  ['pink_petals[growth=3]', { pink_petals: 4 }],
  ['wheat[growth=7]', { wheat_seeds: 1 }],
  ['turtle_egg[turtle_egg_count=three_egg]', { turtle_egg: 3 }],
  ['glow_lichen[multi_face_direction_bits=37]', { glow_lichen: 3 }],
  ['vine[vine_direction_bits=5]', { vine: 2 }],
  ['lava[liquid_depth=0]', { lava_bucket: 1 }],
  ['flowing_lava[liquid_depth=8]', {}],
  ['glow_frame', { glow_item_frame: 1 }],
])('reads %s', (state, items) => {
  expect(itemsIn(mcstructure(oneOfEach(['glass', state])))).toEqual({ glass: 1, ...items });
});

it.each([1, 2])('counts both layers of version %i, and nothing for a void', (version) => {
  const palette = ['oak_stairs', 'water[liquid_depth=0]', 'snow_layer[height=0]', 'poppy', 'addon:superBlock'];
  const build = { palette, blocks: [0, -1, 2, 4], size: [2, 1, 2] };
  const { rows, notes, skipped } = read(mcstructure({ ...build, second: [1, -1, 3, -1] }, version));
  expect(counts(rows)).toEqual({ oak_stairs: 1, snow: 1, poppy: 1 });
  expect(notes).toEqual([{ kind: 'water', count: 1 }]);
  expect(skipped).toMatchObject([{ text: 'addon:superBlock ×1' }]);
  expect(itemsIn(mcstructure(build, version))).toEqual({ oak_stairs: 1, snow: 1 });
});

it('takes colours, skulls and potted plants from block entities', () => {
  const palette = ['bed[head_piece_bit=0]', 'bed[head_piece_bit=1]', 'wall_banner', 'skull', 'flower_pot'];
  const PlantBlock = bedrockBlock('red_flower[flower_type=orchid]');
  const chests = [{ color: byte(15) }, { color: byte(15) }, { Base: 15 }, { SkullType: byte(6) }, { PlantBlock }];
  expect(itemsIn(mcstructure(oneOfEach(palette, { chests })))).toEqual({
    black_bed: 1,
    white_banner: 1,
    piglin_head: 1,
    flower_pot: 1,
    blue_orchid: 1,
  });
});

it('counts the block that a piston is moving', () => {
  const chests = [{ movingBlock: bedrockBlock('slime') }];
  expect(itemsIn(mcstructure(oneOfEach(['moving_block'], { chests })))).toEqual({ slime_block: 1 });
});

it('lists what containers, frames and entities hold', () => {
  const stack = (name, count = 1, value = 0, rest = {}) => ({
    Name: name && `minecraft:${name}`,
    Count: byte(count),
    Damage: short(value),
    ...rest,
  });
  const Items = [
    stack('netherbrick', 5),
    stack('beetroot', 2),
    stack('bed', 1, 14),
    stack('banner', 1, 1),
    stack('skull', 1, 1),
    stack('arrow', 3, 26),
    stack('splash_potion', 1, 22),
    stack('wool', 7, 0, { Block: bedrockBlock('wool[color=lime]') }),
    stack('undyed_shulker_box', 1, 0, { tag: { Items: [stack('web', 64)] } }),
  ];
  const entities = [
    { identifier: 'minecraft:armor_stand', Armor: [stack('iron_helmet'), stack('', 0)] },
    { identifier: 'minecraft:chest_boat', Variant: 7, ChestItems: [stack('arrow', 9)] },
  ];
  const { contents, notes } = read(
    mcstructure(oneOfEach(['chest', 'frame'], { chests: [{ Items }, { Item: stack('clock') }], entities })),
  );
  expect(notes).toEqual([]);
  expect(counts(contents)).toEqual({
    nether_brick: 5,
    beetroot: 2,
    red_bed: 1,
    red_banner: 1,
    wither_skeleton_skull: 1,
    poison_tipped_arrow: 3,
    strong_healing_splash_potion: 1,
    lime_wool: 7,
    shulker_box: 1,
    cobweb: 64,
    clock: 1,
    armor_stand: 1,
    iron_helmet: 1,
    bamboo_chest_raft: 1,
    arrow: 9,
  });
});
