// What generated/bedrock-ids.json cannot say of Bedrock's ids, as it is made from Java's blocks.

/** A Bedrock id's Java block. Where that depends on states, `to` is keyed by their values, joined with commas. */
type JavaBlock = string | { by: string[]; to: Record<string, string> };

const mushroom: JavaBlock = { by: ['huge_mushroom_bits'], to: { 10: 'mushroom_stem', 15: 'mushroom_stem' } };

/** Blocks whose kind is in the block entity, that Java lacks, or that minecraft-data also uses as stand-ins. */
export const blocks: ReadonlyMap<string, JavaBlock> = new Map(
  Object.entries<JavaBlock>({
    bed: 'white_bed',
    standing_banner: 'white_banner',
    wall_banner: 'white_banner',
    skull: 'skeleton_skull',
    flower_pot: 'flower_pot',
    cake: 'cake',
    sea_pickle: 'sea_pickle',
    mob_spawner: 'spawner',
    unknown: 'unknown',
    brown_mushroom_block: mushroom,
    red_mushroom_block: mushroom,
    stonebrick: { by: ['stone_brick_type'], to: { smooth: 'stone_bricks' } },
    tallgrass: { by: ['tall_grass_type'], to: { default: 'short_grass', snow: 'fern' } },
    frame: 'item_frame',
    glow_frame: 'glow_item_frame',
    flowing_water: 'water',
    flowing_lava: 'lava',
    cauldron: 'cauldron',
    lava_cauldron: 'lava_cauldron',
    frog_egg: 'frogspawn',
    mangrove_propagule_hanging: 'mangrove_propagule',
    invisible_bedrock: 'barrier',
    // Today's stonecutter is `stonecutter_block`.
    stonecutter: 'old_stonecutter',
  }),
);

/** Items whose id is not that of their block, or of the Java item. */
export const items: ReadonlyMap<string, string> = new Map(
  Object.entries({
    beetroot: 'beetroot',
    empty_map: 'map',
    lodestone_compass: 'compass',
    netherbrick: 'nether_brick',
  }),
);

/** By a potion's data value. */
export const potions: readonly string[] = `water mundane mundane thick awkward night_vision long_night_vision
  invisibility long_invisibility leaping long_leaping strong_leaping fire_resistance long_fire_resistance swiftness
  long_swiftness strong_swiftness slowness long_slowness water_breathing long_water_breathing healing strong_healing
  harming strong_harming poison long_poison strong_poison regeneration long_regeneration strong_regeneration strength
  long_strength strong_strength weakness long_weakness decay turtle_master long_turtle_master strong_turtle_master
  slow_falling long_slow_falling strong_slowness wind_charged weaving oozing infested`.split(/\s+/);

export const turtleEggs = ['one_egg', 'two_egg', 'three_egg', 'four_egg'];

/** Blocks that hold several of an item, with the state that counts them from 0, and Java's that counts from 1. */
export const countingStates: readonly (readonly [block: RegExp, bedrock: string, java: string])[] = [
  [/candle$/, 'candles', 'candles'],
  [/^sea_pickle$/, 'cluster_count', 'pickles'],
  [/^snow_layer$/, 'height', 'layers'],
  [/^(pink_petals|wildflowers|leaf_litter)$/, 'growth', 'flower_amount'],
];
