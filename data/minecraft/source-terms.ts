// The words of sources.json. Each has a text in every language.
// biome-ignore-all format: one word to a line would take 150 lines

export const mobIds = [
  'armadillo', 'axolotl', 'blaze', 'bogged', 'breeze', 'cat', 'cave_spider', 'chicken', 'cod', 'copper_golem', 'cow',
  'creeper', 'dolphin', 'donkey', 'drowned', 'elder_guardian', 'enderman', 'evoker', 'ghast', 'glow_squid', 'goat',
  'guardian', 'hoglin', 'horse', 'husk', 'iron_golem', 'llama', 'magma_cube', 'mooshroom', 'mule', 'nautilus',
  'panda', 'parched', 'parrot', 'phantom', 'pig', 'piglin', 'pillager', 'polar_bear', 'pufferfish', 'rabbit',
  'ravager', 'salmon', 'sheep', 'shulker', 'skeleton', 'slime', 'snow_golem', 'spider', 'squid', 'stray', 'strider',
  'sulfur_cube', 'tadpole', 'tropical_fish', 'turtle', 'vindicator', 'warden', 'witch', 'wither', 'wither_skeleton',
  'zombie', 'zombified_piglin',
] as const;
export type Mob = (typeof mobIds)[number];

/** Biomes, then structures, in the order to name them. */
export const placeIds = [
  'overworld', 'underground', 'plains', 'forest', 'dark_forest', 'dappled_forest', 'pale_garden', 'cherry_grove',
  'taiga', 'snow', 'mountains', 'savanna', 'jungle', 'desert', 'badlands', 'swamp', 'mangrove_swamp',
  'mushroom_fields', 'shore', 'ocean', 'warm_ocean', 'lush_caves', 'dripstone_caves', 'sulfur_caves', 'deep_dark',
  'geode', 'nether', 'crimson_forest', 'warped_forest', 'soul_sand_valley', 'basalt_deltas', 'end', 'dungeon',
  'mineshaft', 'village', 'desert_pyramid', 'jungle_temple', 'shipwreck', 'buried_treasure', 'ocean_ruins',
  'ruined_portal', 'outpost', 'mansion', 'stronghold', 'ancient_city', 'trial_chambers', 'ominous_vault', 'fortress',
  'bastion', 'end_city', 'monument', 'desert_well', 'warm_ruins', 'cold_ruins', 'trail_ruins',
] as const;
export type Place = (typeof placeIds)[number];

/** The tool that a block needs, or how a mob must die. */
export const conditionIds = [
  'pickaxe', 'stone_pickaxe', 'iron_pickaxe', 'diamond_pickaxe', 'shovel', 'sword', 'shears', 'silk_touch',
  'shears_or_silk_touch', 'player', 'holding', 'skeleton', 'small', 'captain', 'fireball', 'large', 'temperate_frog',
  'warm_frog', 'cold_frog', 'jockey', 'charged',
] as const;
export type Condition = (typeof conditionIds)[number];

/** Sources that take a sentence to tell. Most are in the game's code, not in its loot tables. */
export const specialIds = [
  'end_ship', 'dragon_fight', 'dragon_breath', 'bucket', 'laid', 'turtle', 'sniffer', 'goat', 'wither', 'statue',
  'composter', 'map', 'explorer', 'brewing', 'worn', 'enchanting', 'spawner', 'village_fields', 'pots', 'fishing',
  'treasure', 'junk',
] as const;

/** Places that are newer than 1.20, with an item that came with each. */
export const cameWith: Partial<Record<Place, string>> = { trial_chambers: 'trial_key', ominous_vault: 'trial_key' };
