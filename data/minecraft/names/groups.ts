// The items that one everyday word stands for.

/** A family's kinds are those that have its first sample. The word for the plain kind is what both samples' names share. */
export const families = [
  { plain: /(?<=^|^stripped_)oak(?=_)/, samples: ['oak_planks', 'oak_fence'], adjective: 'wooden' },
  { plain: /^white(?=_)/, samples: ['white_wool', 'white_bed'], adjective: 'coloured' },
] as const;

/** The Nether's trees and bamboo have their own words for the same things. */
export const sameThings = [
  ['_log', '_stem', '_block'],
  ['_wood', '_hyphae'],
  ['_boat', '_raft'],
] as const;

/** Named after a tree, but not made of its wood. */
export const living = /_(?:leaves|sapling|propagule)$|^bamboo$/;

export const sets = {
  tools: ['sword', 'pickaxe', 'axe', 'shovel', 'hoe'],
  armour: ['helmet', 'chestplate', 'leggings', 'boots'],
};

/** A beacon's pyramid, by level: the layers are 3, 5, 7 and 9 blocks wide. */
export const pyramidSizes = [9, 34, 83, 164];
export const pyramidBlocks = ['iron_block', 'gold_block', 'emerald_block', 'diamond_block', 'netherite_block'];

/** What gives a trim its colour. Players name each by its first word. */
export const trimMaterials = `amethyst_shard copper_ingot diamond emerald gold_ingot iron_ingot lapis_lazuli
  netherite_ingot quartz redstone resin_brick`.split(/\s+/);
