/** Ids that the game changed, the newest first. Each names whichever of them a version has. */
export const renamedIds: readonly (readonly string[])[] = [
  ['short_grass', 'grass'],
  ['iron_chain', 'chain'],
  ['turtle_scute', 'scute'],
  ['dirt_path', 'grass_path'],
  ['zombified_piglin_spawn_egg', 'zombie_pigman_spawn_egg'],
  ['red_dye', 'rose_red'],
  ['yellow_dye', 'dandelion_yellow'],
  ['green_dye', 'cactus_green'],
];

/** Offered before anything is typed. */
export const commonItems: readonly string[] = [
  'piston',
  'sticky_piston',
  'hopper',
  'chest',
  'comparator',
  'repeater',
  'observer',
  'dispenser',
  'torch',
  'lantern',
  'powered_rail',
  'bookshelf',
  'beacon',
  'anvil',
  'shulker_box',
  'firework_rocket',
  'diamond_pickaxe',
  'netherite_pickaxe',
  'golden_carrot',
  'cake',
];
