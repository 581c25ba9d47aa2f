/** How `c:folder/x` and `forge:folder/x` name the game's item, where it is not `x_folder`. */
export const tagFolders = new Map([
  ['gems', ['*', '*_lazuli', '*_shard']],
  ['dusts', ['*_dust', '*']],
  ['crops', ['*']],
  ['storage_blocks', ['*_block']],
  ['raw_materials', ['raw_*']],
  ['ores', ['*_ore', 'deepslate_*_ore', 'nether_*_ore']],
]);

/** The tags whose names follow no rule. */
export const oddTags = new Map([
  ['rods/wooden', 'stick'],
  ['wooden_rods', 'stick'],
  ['chests/wooden', 'chest'],
  ['wooden_chests', 'chest'],
  ['barrels/wooden', 'barrel'],
  ['glass_blocks', 'glass'],
  ['glass_blocks/colorless', 'glass'],
  ['glass/colorless', 'glass'],
  ['glass_panes/colorless', 'glass_pane'],
  ['cobblestones/normal', 'cobblestone'],
  ['slimeballs', 'slime_ball'],
  ['gems/prismarine', 'prismarine_crystals'],
]);
