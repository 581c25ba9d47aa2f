const ids = (text: string): ReadonlySet<string> => new Set(text.split(/\s+/));

/** Blocks that take no item: nothing is there, or the game puts them there itself. */
export const freeBlocks = ids(`air cave_air void_air structure_void fire soul_fire piston_head moving_piston
  nether_portal end_portal end_gateway water bubble_column`);

export const unobtainableBlocks = ids(`bedrock barrier light spawner trial_spawner vault budding_amethyst
  reinforced_deepslate end_portal_frame command_block chain_command_block repeating_command_block structure_block jigsaw
  test_block test_instance_block petrified_oak_slab suspicious_sand suspicious_gravel frogspawn frosted_ice chorus_plant
  infested_stone infested_cobblestone infested_deepslate infested_stone_bricks infested_mossy_stone_bricks
  infested_cracked_stone_bricks infested_chiseled_stone_bricks allow deny border_block old_stonecutter`);

/** Blocks that take one item for each face that they cover. */
export const facedBlocks = ids('glow_lichen sculk_vein resin_clump vine');

/** Properties that say how many items are in one block. */
export const countingProperties = ['layers', 'candles', 'pickles', 'eggs', 'flower_amount', 'segment_amount'];

/** Blocks that are placed with an item of another name. */
export const placedWith: ReadonlyMap<string, string> = new Map(
  Object.entries({
    attached_melon_stem: 'melon_seeds',
    attached_pumpkin_stem: 'pumpkin_seeds',
    bamboo_sapling: 'bamboo',
    beetroots: 'beetroot_seeds',
    big_dripleaf_stem: 'big_dripleaf',
    carrots: 'carrot',
    cave_vines: 'glow_berries',
    cave_vines_plant: 'glow_berries',
    cocoa: 'cocoa_beans',
    farmland: 'dirt',
    kelp_plant: 'kelp',
    lava: 'lava_bucket',
    melon_stem: 'melon_seeds',
    pitcher_crop: 'pitcher_pod',
    potatoes: 'potato',
    powder_snow: 'powder_snow_bucket',
    pumpkin_stem: 'pumpkin_seeds',
    redstone_wire: 'redstone',
    sweet_berry_bush: 'sweet_berries',
    tall_seagrass: 'seagrass',
    torchflower_crop: 'torchflower_seeds',
    tripwire: 'string',
    twisting_vines_plant: 'twisting_vines',
    water_cauldron: 'cauldron',
    weeping_vines_plant: 'weeping_vines',
    wheat: 'wheat_seeds',
  }),
);

/** Entities that an item places, with the ids that they had before 1.11 or 1.13, in lower case. */
export const entityItems: ReadonlyMap<string, string> = new Map(
  Object.entries({
    armor_stand: ['armorstand'],
    chest_minecart: ['minecartchest'],
    end_crystal: ['endercrystal', 'ender_crystal'],
    furnace_minecart: ['minecartfurnace'],
    glow_item_frame: [],
    hopper_minecart: ['minecarthopper'],
    item_frame: ['itemframe'],
    minecart: ['minecartrideable'],
    painting: [],
    tnt_minecart: ['minecarttnt'],
  }).flatMap(([item, old]) => [item, ...old].map((id) => [id, item])),
);

/** By a Bedrock boat's `Variant`. */
export const boatWoods = [...ids('oak spruce birch jungle acacia dark_oak mangrove bamboo cherry pale_oak')];

/** Where a block entity or an entity keeps an item stack or a list of them, in any version of either edition. */
export const holdingFields = [
  ...ids(`Items Item item Book book RecordItem Item1 Item2 Item3 Item4 ChestItems ArmorItems HandItems Equipment Armor
  Mainhand Offhand`),
];

/** Where a shulker box or a bundle keeps its own, among a stack's details. */
export const nestingFields = [
  ...ids('minecraft:container minecraft:bundle_contents Items storage_item_component_content'),
];

/** The ends of the names and ids of what takes up two blocks. */
export const twoBlocks =
  /(?:[ _]door|[ _]bed|sunflower|lilac|rose.bush|peony|tall.(?:sea)?grass|large.fern|pitcher.plant|small.dripleaf)$/i;
