import { describe, expect, it } from 'vitest';
import { forAmount } from '../../../src/minecraft/book.js';
import { bundledBook, bundledFacts } from '../../../src/minecraft/books/bundled.js';
import { createBook } from '../../../src/minecraft/books/create-book.js';
import { mainVersions } from '../../../src/minecraft/books/versions.js';
import { defaultOf, leavesOf, summary } from './defaults-of.js';

const book = bundledBook('26.2');
const offered = (item) => book.recipesFor(item).map((recipe) => summary(book, recipe));

describe('the defaults', () => {
  it.each(
    Object.entries({
      piston: 'cobblestone oak_log raw_iron redstone',
      netherite_pickaxe: 'ancient_debris diamond netherite_upgrade_smithing_template oak_log raw_gold',
      cake: 'egg milk_bucket sugar_cane wheat',
      campfire: 'coal oak_log',
      lantern: 'coal oak_log raw_iron',
      red_bed: 'oak_log rose_bush white_wool',
      gray_carpet: 'bone ink_sac white_wool',
      purple_shulker_box: 'lapis_lazuli oak_log rose_bush shulker_shell',
      cyan_concrete: 'cactus gravel lapis_lazuli sand',
      warped_fence: 'warped_stem',
      dark_oak_sign: 'dark_oak_log',
      bamboo_hanging_sign: 'bamboo raw_iron',
      stripped_crimson_hyphae: 'crimson_stem',
      warped_fungus_on_a_stick: 'oak_log string warped_fungus',
      waxed_oxidized_cut_copper_stairs: 'honeycomb raw_copper',
      mossy_stone_brick_wall: 'cobblestone vine',
      chiseled_red_sandstone: 'red_sand',
      cracked_deepslate_tiles: 'cobbled_deepslate',
      mud_bricks: 'mud wheat',
      yellow_glazed_terracotta: 'sunflower terracotta',
      snow: 'snow_block',
      jack_o_lantern: 'coal oak_log pumpkin',
      resin_bricks: 'resin_clump',
      blue_ice: 'packed_ice',
      sponge: 'wet_sponge',
      dried_kelp_block: 'kelp',
      honey_block: 'honey_bottle',
      sulfur_brick_wall: 'sulfur',
      damaged_anvil: 'raw_iron',
    }),
  )('make %s from %s', (item, leaves) => {
    expect(leavesOf(book, item).join(' ')).toBe(leaves);
  });

  it.each(['diamond', 'coal', 'wheat', 'raw_iron', 'leather', 'white_wool', 'andesite', 'magma_cream', 'cobblestone'])(
    'leave %s to be gathered, though it has a recipe',
    (item) => {
      expect([book.isGathered(item), book.recipesFor(item).length > 0]).toEqual([true, true]);
    },
  );

  it.each([
    ['stone_stairs', 4, 'stonecutting stone'],
    ['deepslate_tile_slab', 6, 'stonecutting cobbled_deepslate'],
    ['cut_copper_slab', 6, 'stonecutting copper_block'],
    ['stone_slab', 4, 'stonecutting stone'],
    ['stone_slab', 5, 'crafting stone'],
    ['stone_bricks', 63, 'stonecutting stone'],
    ['stone_bricks', 64, 'crafting stone'],
    ['red_sandstone_slab', 12, 'crafting red_sandstone'],
  ])('use the stonecutter only where it saves material or stages: %s × %i by %s', (item, amount, recipe) => {
    expect(summary(book, forAmount(defaultOf(book, item), amount))).toBe(recipe);
  });

  it('strip wood after crafting it, which takes a quarter fewer strokes', () => {
    expect(summary(book, defaultOf(book, 'stripped_spruce_wood'))).toBe('world spruce_wood');
  });

  it('need one bottle for any amount of mud from dirt, but not under the first defaults', () => {
    const keptBy = (defaults) => book.withDefaults(defaults).recipesFor('mud')[0].keeps;
    expect([keptBy(2), keptBy(1)]).toEqual(['glass_bottle', undefined]);
  });

  it('rank the alternatives by how useful they are', () => {
    expect(offered('iron_ingot').slice(0, 3)).toEqual(['smelting raw_iron', 'blasting raw_iron', 'smelting iron_ore']);
    expect(offered('stick')).toEqual(['crafting oak_planks', 'crafting bamboo']);
    expect(offered('deepslate_tile_stairs')[1]).toBe('crafting deepslate_tiles');
  });

  it.each([
    ['iron_ingot', ['crafting iron_block', 'crafting iron_nugget']],
    ['gold_nugget', ['blasting golden_sword', 'smelting golden_sword']],
    ['red_bed', ['crafting red_dye white_bed']],
    ['red_wool', []],
  ])('know the roundabout ways to %s', (item, ways) => {
    const roundabout = book.recipesFor(item).filter((recipe) => recipe.roundabout && !recipe.trade);
    expect(roundabout.map((recipe) => summary(book, recipe)).sort()).toEqual(ways);
  });

  it('order an ingredient’s alternatives by wood, with plain logs first', () => {
    const logs = ['stripped_birch_log', 'birch_wood', 'spruce_log', 'oak_log', 'birch_log'];
    expect(book.ordered(logs, 'birch')).toEqual([
      'birch_log',
      'oak_log',
      'spruce_log',
      'birch_wood',
      'stripped_birch_log',
    ]);
    expect(book.ordered(logs, 'bamboo')[0]).toBe('oak_log');
    expect([book.woods[0], book.woods.length]).toEqual(['oak', 12]);
  });

  it.each(mainVersions)('never end at something crafted in %s', (version) => {
    const other = bundledBook(version);
    const made = [...other.items.keys()].filter((item) => !other.isGathered(item));
    const leaves = new Set(made.flatMap((item) => leavesOf(other, item)));
    const crafted = /_(ingot|nugget|planks|slab|dye|ore|bricks?|wood|sword)$|^stripped_|(?<!moss|coral|snow)_block$/;
    expect([...leaves].filter((item) => crafted.test(item))).toEqual([]);
  });

  it('do not depend on the order in which a pack lists things', () => {
    const facts = bundledFacts('26.2');
    const recipes = facts.recipes.toReversed().map((recipe) => ({
      ...recipe,
      ingredients: recipe.ingredients.map((slot) => ({ ...slot, anyOf: slot.anyOf.toReversed() })),
    }));
    const reversed = createBook({ ...facts, recipes });
    const defaultsIn = (of) => [...book.items.keys()].map((item) => `${item}: ${summary(of, defaultOf(of, item))}`);
    expect(defaultsIn(reversed)).toEqual(defaultsIn(book));
  });
});
