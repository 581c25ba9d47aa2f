// How much work a material is, with a dug block as 1. These are estimates, model-labelled, and only weigh a project's progress.

/** An entry is an id, or from its `_` on the end of many. Whatever is not listed counts 1. */
export const effortClasses: readonly (readonly [effort: number, items: string])[] = [
  [
    4,
    `coal raw_copper raw_iron redstone lapis_lazuli quartz amethyst_shard glowstone_dust flint obsidian magma_block
     shroomlight sea_pickle bone string feather leather gunpowder rotten_flesh spider_eye ink_sac glow_ink_sac honeycomb
     honey_bottle resin_clump egg beef porkchop mutton chicken rabbit cod salmon white_wool packed_ice cobweb
     _bucket _coral _coral_fan _coral_block`,
  ],
  [
    16,
    `raw_gold emerald slime_ball ender_pearl blaze_rod breeze_rod magma_cream prismarine_shard prismarine_crystals
     rabbit_hide phantom_membrane armadillo_scute pufferfish tropical_fish crying_obsidian gilded_blackstone
     amethyst_cluster spore_blossom wither_rose sculk_sensor dragon_breath experience_bottle _ore _froglight _amethyst_bud`,
  ],
  [
    64,
    `diamond shulker_shell ghast_tear rabbit_foot nautilus_shell turtle_scute turtle_egg echo_shard wet_sponge bell
     bee_nest sculk_catalyst sculk_shrieker goat_horn ominous_bottle torchflower torchflower_seeds pitcher_plant
     pitcher_pod disc_fragment_5 trial_key _trial_key _pottery_sherd _horse_armor _nautilus_armor`,
  ],
  [
    256,
    `ancient_debris enchanted_book totem_of_undying heart_of_the_sea trident sniffer_egg _skull _head _smithing_template`,
  ],
  [1024, 'nether_star elytra heavy_core enchanted_golden_apple dragon_egg'],
];
