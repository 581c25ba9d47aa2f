import type { EnchantmentId } from '../../minecraft/enchantments.js';

/** The first of each list is the one that is shown. All of them are understood, in every language. */
export interface EnchantmentWords {
  /** The game's name, then players' short forms. */
  readonly names: Record<EnchantmentId, readonly string[]>;
  readonly book: readonly string[];
  /** These ask for the usual set. */
  readonly usual: readonly string[];
  /** These do too, unless enchantments are named. */
  readonly enchanted: readonly string[];
  /** These stand beside the number of times that a piece has been on the anvil. */
  readonly uses: readonly string[];
  readonly level: readonly string[];
  readonly joining: readonly string[];
}

export const en: EnchantmentWords = {
  names: {
    protection: ['Protection', 'prot'],
    fire_protection: ['Fire Protection', 'fire prot'],
    blast_protection: ['Blast Protection', 'blast prot', 'blast'],
    projectile_protection: ['Projectile Protection', 'projectile prot', 'proj prot', 'proj protection'],
    respiration: ['Respiration', 'resp'],
    aqua_affinity: ['Aqua Affinity', 'aqua', 'aqua aff'],
    swift_sneak: ['Swift Sneak'],
    feather_falling: ['Feather Falling', 'feather fall', 'ff'],
    depth_strider: ['Depth Strider', 'depth', 'ds'],
    frost_walker: ['Frost Walker', 'frost'],
    soul_speed: ['Soul Speed'],
    thorns: ['Thorns', 'thorn'],
    efficiency: ['Efficiency', 'eff', 'effi', 'effic'],
    fortune: ['Fortune', 'fort'],
    silk_touch: ['Silk Touch', 'silk'],
    sharpness: ['Sharpness', 'sharp'],
    smite: ['Smite'],
    bane_of_arthropods: ['Bane of Arthropods', 'bane', 'boa'],
    density: ['Density'],
    breach: ['Breach'],
    wind_burst: ['Wind Burst'],
    looting: ['Looting', 'loot'],
    sweeping_edge: ['Sweeping Edge', 'sweeping', 'sweep'],
    lunge: ['Lunge'],
    fire_aspect: ['Fire Aspect', 'fire asp', 'fa'],
    knockback: ['Knockback', 'kb'],
    impaling: ['Impaling', 'impale'],
    loyalty: ['Loyalty'],
    channeling: ['Channeling', 'channelling'],
    riptide: ['Riptide'],
    power: ['Power', 'pow'],
    flame: ['Flame'],
    punch: ['Punch'],
    infinity: ['Infinity', 'inf', 'infi'],
    quick_charge: ['Quick Charge', 'qc'],
    multishot: ['Multishot', 'multi'],
    piercing: ['Piercing', 'pierce'],
    luck_of_the_sea: ['Luck of the Sea', 'luck of sea', 'luck'],
    lure: ['Lure'],
    unbreaking: ['Unbreaking', 'unb', 'unbr', 'unbreak', 'ub'],
    mending: ['Mending', 'mend'],
    binding_curse: ['Curse of Binding', 'binding', 'binding curse'],
    vanishing_curse: ['Curse of Vanishing', 'vanishing', 'vanishing curse'],
  },
  book: ['book', 'books', 'enchanted book', 'enchanted books'],
  enchanted: ['enchanted'],
  usual: ['fully enchanted', 'max enchanted', 'maxed', 'maxed out', 'god'],
  uses: ['anvil uses', 'anvil use', 'uses', 'use', 'prior works', 'prior work'],
  level: ['level', 'lvl', 'lv'],
  joining: ['with', 'w', 'and', 'of'],
};
