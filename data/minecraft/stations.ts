/** Whatever a blast furnace or a smoker cooks, a furnace cooks too, and a campfire cooks all food. */
export const workplaces = {
  crafting_table: [{ station: 'crafting' }],
  stonecutter: [{ station: 'stonecutting' }],
  smithing_table: [{ station: 'smithing' }],
  furnace: [{ station: 'smelting', ticks: 200 }],
  blast_furnace: [
    { station: 'smelting', ticks: 200 },
    { station: 'blasting', ticks: 100 },
  ],
  smoker: [
    { station: 'smelting', ticks: 200 },
    { station: 'smoking', ticks: 100 },
    { station: 'campfire', ticks: 600 },
  ],
  world: [{ station: 'world' }],
  special: [{ station: 'special' }],
} as const;

/** The item whose icon stands for each station and action. */
export const stationIcons = {
  crafting: 'crafting_table',
  smelting: 'furnace',
  blasting: 'blast_furnace',
  smoking: 'smoker',
  campfire: 'campfire',
  stonecutting: 'stonecutter',
  smithing: 'smithing_table',
  world: 'grass_block',
  brewing: 'brewing_stand',
  special: 'crafting_table',
  trading: 'emerald',
  strip: 'iron_axe',
  wet: 'water_bucket',
  oxidise: 'clock',
  carve: 'shears',
  flatten: 'iron_shovel',
  till: 'iron_hoe',
  fill: 'water_bucket',
  dry: 'clock',
  wear: 'anvil',
  enchant: 'anvil',
  sign: 'feather',
  copy: 'crafting_table',
  craft: 'crafting_table',
};
