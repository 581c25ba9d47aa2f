import { describe, expect, it } from 'vitest';
import { bundledBook, bundledFacts } from '../../../src/minecraft/books/bundled.js';
import { createBook } from '../../../src/minecraft/books/create-book.js';
import { defaultOf, leavesOf, summary } from './defaults-of.js';

const book = bundledBook('26.2');
const offered = (item) => book.recipesFor(item).map((recipe) => summary(book, recipe));

describe('steps in the world', () => {
  it.each([
    ['stripped_bamboo_block', 'strip', 'bamboo_block'],
    ['lime_concrete', 'wet', 'lime_concrete_powder'],
    ['exposed_copper', 'oxidise', 'copper_block'],
    ['oxidized_lightning_rod', 'oxidise', 'weathered_lightning_rod'],
    ['dead_fire_coral_fan', 'dry', 'fire_coral_fan'],
    ['dirt_path', 'flatten', 'dirt'],
    ['water_bottle', 'fill', 'glass_bottle'],
  ])('%s: %s %s', (item, action, input) => {
    const step = defaultOf(book, item);
    expect([step?.action, summary(book, step)]).toEqual([action, `world ${input}`]);
  });

  it('never buy a container that a craft hands back', () => {
    const filled = [...book.remainders.keys()];
    expect(filled.map((item) => leavesOf(book, item)[0])).toEqual(filled);
    expect(filled.flatMap(offered).filter((recipe) => recipe.startsWith('world'))).toEqual([]);
  });
});

describe('potions', () => {
  it('brew three to a reagent', () => {
    expect(defaultOf(book, 'swiftness_potion')).toMatchObject({
      station: 'brewing',
      count: 3,
      ingredients: [
        { anyOf: ['awkward_potion'], count: 3 },
        { anyOf: ['sugar'], count: 1 },
      ],
    });
    expect(leavesOf(book, 'swiftness_potion')).toEqual(['nether_wart', 'sand', 'sugar_cane']);
  });

  it.each([
    ['weakness_splash_potion', 'Splash Potion of Weakness', 'gunpowder weakness_potion'],
    ['long_fire_resistance_potion', 'Potion of Fire Resistance (Long)', 'fire_resistance_potion redstone'],
    ['strong_slowness_potion', 'Potion of Slowness IV', 'glowstone_dust slowness_potion'],
    ['strong_healing_lingering_potion', 'Lingering Potion of Healing II', 'dragon_breath strong_healing_splash_potion'],
    ['splash_water_bottle', 'Splash Water Bottle', 'gunpowder water_bottle'],
  ])('include %s', (id, name, inputs) => {
    expect([book.items.get(id), offered(id)]).toEqual([{ id, name, stackSize: 1 }, [`brewing ${inputs}`]]);
  });

  it('have only the forms that the game has', () => {
    expect(['long_healing_potion', 'strong_invisibility_potion'].filter((id) => book.items.has(id))).toEqual([]);
  });

  it('can be corrupted while long or strong', () => {
    expect(offered('long_invisibility_potion')).toContain('brewing fermented_spider_eye long_night_vision_potion');
    expect(offered('strong_harming_potion')).toContain('brewing fermented_spider_eye strong_healing_potion');
  });

  it('tip eight arrows each', () => {
    expect(book.items.get('poison_tipped_arrow')).toMatchObject({ name: 'Arrow of Poison', stackSize: 64 });
    expect(defaultOf(book, 'poison_tipped_arrow')).toMatchObject({
      count: 8,
      ingredients: [
        { anyOf: ['arrow'], count: 8 },
        { anyOf: ['poison_lingering_potion'], count: 1 },
      ],
    });
  });

  it('are left out of a game that is older than they are', () => {
    const facts = bundledFacts('1.21.4');
    const items = new Map([...facts.items].filter(([id]) => id !== 'breeze_rod'));
    const old = createBook({ ...facts, items, recipes: [] });
    expect(['healing_potion', 'oozing_potion'].map((id) => old.items.has(id))).toEqual([true, false]);
  });
});

describe('special crafts', () => {
  it('take one gunpowder for each level of a rocket’s flight', () => {
    const rockets = ['', '_flight_2', '_flight_3'].map((flight) => defaultOf(book, `firework_rocket${flight}`));
    const gunpowder = rockets.map((recipe) => recipe?.ingredients.find(({ anyOf }) => anyOf[0] === 'gunpowder')?.count);
    expect(gunpowder).toEqual([1, 2, 3]);
    expect(rockets.map((recipe) => recipe?.count)).toEqual([3, 3, 3]);
  });

  it('copy a template, and keep the original', () => {
    const template = 'netherite_upgrade_smithing_template';
    expect(book.isGathered(template)).toBe(true);
    expect(book.recipesFor(template).find(({ action }) => action === 'copy')).toMatchObject({
      count: 1,
      keeps: template,
      ingredients: [
        { anyOf: ['diamond'], count: 7 },
        { anyOf: ['netherrack'], count: 1 },
      ],
    });
  });
});
