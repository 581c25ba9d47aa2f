// The game's enchantments, as of 26.3. An earlier version lacks those for which it has no gear, such as the mace's.

export interface EnchantmentFacts {
  readonly maxLevel: number;
  /** What an anvil charges for each level that comes from gear. From a book it is half, and at least 1. */
  readonly cost: number;
  /** The gear that takes it: an id, or from its `_` on the end of many. */
  readonly on: readonly string[];
  /** Part of the set that most players put on such gear. */
  readonly usual?: true;
  /** No enchanting table gives it, and a librarian asks double. */
  readonly treasure?: true;
  /** Where it is found, if no librarian sells it. */
  readonly foundIn?: 'bastion' | 'ancientCity' | 'ominousVault';
  /** The highest level that is found, if the rest must be made on an anvil. */
  readonly foundLevel?: number;
  readonly curse?: true;
  readonly javaOnly?: true;
  readonly costInBedrock?: number;
}

const armour = ['_helmet', '_chestplate', '_leggings', '_boots'];
const tools = ['_pickaxe', '_axe', '_shovel', '_hoe'];
const blades = ['_sword', '_spear'];
const worn = [
  ...armour,
  'elytra',
  'carved_pumpkin',
  '_skull',
  ...['creeper', 'dragon', 'piglin', 'player', 'zombie'].map((mob) => `${mob}_head`),
];
const weapons = [...blades, 'mace', 'trident', 'bow', 'crossbow'];
const others = ['elytra', 'shield', 'shears', 'brush', 'flint_and_steel', 'fishing_rod', '_on_a_stick'];
const durable = [...armour, ...tools, ...weapons, ...others];

/** In the order in which they are listed. */
export const enchantmentFacts = {
  protection: { maxLevel: 4, cost: 1, on: armour, usual: true },
  fire_protection: { maxLevel: 4, cost: 2, on: armour },
  blast_protection: { maxLevel: 4, cost: 4, on: armour },
  projectile_protection: { maxLevel: 4, cost: 2, on: armour },
  respiration: { maxLevel: 3, cost: 4, on: ['_helmet'], usual: true },
  aqua_affinity: { maxLevel: 1, cost: 4, on: ['_helmet'], usual: true },
  swift_sneak: { maxLevel: 3, cost: 8, on: ['_leggings'], usual: true, foundIn: 'ancientCity' },
  feather_falling: { maxLevel: 4, cost: 2, on: ['_boots'], usual: true },
  depth_strider: { maxLevel: 3, cost: 4, on: ['_boots'], usual: true },
  frost_walker: { maxLevel: 2, cost: 4, on: ['_boots'], treasure: true },
  soul_speed: { maxLevel: 3, cost: 8, on: ['_boots'], usual: true, foundIn: 'bastion' },
  thorns: { maxLevel: 3, cost: 8, on: armour },

  efficiency: { maxLevel: 5, cost: 1, on: [...tools, 'shears'], usual: true },
  fortune: { maxLevel: 3, cost: 4, on: tools, usual: true },
  silk_touch: { maxLevel: 1, cost: 8, on: tools },

  sharpness: { maxLevel: 5, cost: 1, on: [...blades, '_axe'], usual: true },
  smite: { maxLevel: 5, cost: 2, on: [...blades, '_axe', 'mace'] },
  bane_of_arthropods: { maxLevel: 5, cost: 2, on: [...blades, '_axe', 'mace'] },
  density: { maxLevel: 5, cost: 2, on: ['mace'], usual: true },
  breach: { maxLevel: 4, cost: 4, on: ['mace'] },
  wind_burst: { maxLevel: 3, cost: 4, on: ['mace'], usual: true, foundIn: 'ominousVault', foundLevel: 1 },
  looting: { maxLevel: 3, cost: 4, on: blades, usual: true },
  sweeping_edge: { maxLevel: 3, cost: 4, on: ['_sword'], usual: true, javaOnly: true },
  lunge: { maxLevel: 3, cost: 2, on: ['_spear'], usual: true },
  fire_aspect: { maxLevel: 2, cost: 4, on: [...blades, 'mace'], usual: true },
  knockback: { maxLevel: 2, cost: 2, on: blades },

  impaling: { maxLevel: 5, cost: 4, on: ['trident'], usual: true, costInBedrock: 2 },
  loyalty: { maxLevel: 3, cost: 2, on: ['trident'], usual: true },
  channeling: { maxLevel: 1, cost: 8, on: ['trident'], usual: true },
  riptide: { maxLevel: 3, cost: 4, on: ['trident'] },

  power: { maxLevel: 5, cost: 1, on: ['bow'], usual: true },
  flame: { maxLevel: 1, cost: 4, on: ['bow'], usual: true },
  punch: { maxLevel: 2, cost: 4, on: ['bow'], usual: true },
  infinity: { maxLevel: 1, cost: 8, on: ['bow'] },
  quick_charge: { maxLevel: 3, cost: 2, on: ['crossbow'], usual: true },
  multishot: { maxLevel: 1, cost: 4, on: ['crossbow'], usual: true },
  piercing: { maxLevel: 4, cost: 1, on: ['crossbow'] },

  luck_of_the_sea: { maxLevel: 3, cost: 4, on: ['fishing_rod'], usual: true },
  lure: { maxLevel: 3, cost: 4, on: ['fishing_rod'], usual: true },

  unbreaking: { maxLevel: 3, cost: 2, on: durable, usual: true },
  mending: { maxLevel: 1, cost: 4, on: durable, usual: true, treasure: true },
  binding_curse: { maxLevel: 1, cost: 8, on: worn, treasure: true, curse: true },
  vanishing_curse: { maxLevel: 1, cost: 8, on: [...durable, ...worn, 'compass'], treasure: true, curse: true },
} satisfies Record<string, EnchantmentFacts>;

export type EnchantmentId = keyof typeof enchantmentFacts;

/** A piece holds at most one of each group. */
export const exclusiveGroups: readonly (readonly EnchantmentId[])[] = [
  ['protection', 'fire_protection', 'blast_protection', 'projectile_protection'],
  ['depth_strider', 'frost_walker'],
  ['fortune', 'silk_touch'],
  ['sharpness', 'smite', 'bane_of_arthropods', 'density', 'breach', 'impaling'],
  ['riptide', 'loyalty'],
  ['riptide', 'channeling'],
  ['infinity', 'mending'],
  ['multishot', 'piercing'],
];
