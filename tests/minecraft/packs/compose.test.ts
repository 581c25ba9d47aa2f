import { describe, expect, test } from 'vitest';
import { bundledFacts } from '../../../src/minecraft/books/bundled.js';
import { createBook } from '../../../src/minecraft/books/create-book.js';
import { javaVersions } from '../../../src/minecraft/books/versions.js';
import { basePack } from '../../../src/minecraft/packs/base-pack.js';
import { defaultPreferences } from '../../../src/minecraft/plan/input.js';
import { expand } from '../plan/plans.js';
import { branchingPack, lay, shapeless } from './packs.js';

const tag = (id, values, more) => ({ [`data/${id.replace(':', '/tags/item/')}.json`]: { values, ...more } });
const gem = (ingredient) => ({ 'data/x/recipe/gem.json': shapeless('x:gem', ingredient) });
const treeOf = ({ facts }, item) =>
  expand(createBook(facts), { ...defaultPreferences, stock: [], targets: [{ item, count: 1 }] });

describe('tags', () => {
  test('nest, and merge across packs', () => {
    const first = { ...gem('#x:outer'), ...tag('x:outer', ['#x:inner', 'bone']), ...tag('x:inner', ['stick']) };
    expect(lay(undefined, first, tag('x:inner', ['coal'])).needs('x:gem')).toEqual(['1 stick|coal|bone']);
    expect(lay(undefined, first, tag('x:inner', ['coal'], { replace: true })).needs('x:gem')).toEqual(['1 coal|bone']);
    expect(lay(undefined, first, tag('x:outer', [], { remove: ['bone'] })).needs('x:gem')).toEqual(['1 stick']);
  });

  test('drop optional values that do not exist', () => {
    const optional = ['other:tin', '#other:metals', 'bone'].map((id) => ({ id, required: false }));
    expect(lay('26.2', { ...gem('#x:t'), ...tag('x:t', ['stick', ...optional]) }).needs('x:gem')).toEqual([
      '1 stick|bone',
    ]);
  });

  test('that hold themselves are reported', () => {
    const { report } = lay(undefined, { ...gem('#x:a'), ...tag('x:a', ['#x:b']), ...tag('x:b', ['#x:a', 'bone']) });
    expect(report.skipped).toEqual([{ reason: 'tag', detail: '#x:a', count: 1 }]);
  });

  test.each([
    ['#minecraft:stone_tool_materials', 'cobblestone|cobbled_deepslate|blackstone'],
    ['#c:ingots/iron', 'iron_ingot'],
    ['#forge:gems/lapis', 'lapis_lazuli'],
    ['#c:dusts/glowstone', 'glowstone_dust'],
    ['#c:gold_ingots', 'gold_ingot'],
  ])('%s resolves though no pack defines it', (name, items) => {
    expect(lay('1.21.4', gem(name)).needs('x:gem')).toEqual([`1 ${items}`]);
  });
});

describe('a bundled base', () => {
  const lines = ({ recipes }) =>
    recipes.map(({ station, result, count, grid, ticks, ingredients }) =>
      JSON.stringify([
        station,
        result,
        count,
        grid,
        ticks,
        ingredients.map((slot) => [slot.count, slot.anyOf.toSorted()]),
      ]),
    );

  test.each(javaVersions)('%s is unchanged by becoming a pack, and has an id for each recipe', (version) => {
    const facts = bundledFacts(version);
    const laid = lay(version).facts;
    expect(lines(laid)).toEqual(lines(facts));
    expect([laid.items, laid.fuelTicks]).toEqual([facts.items, facts.fuelTicks]);
    expect(new Set(basePack(version).layers[0].entries.map(({ id }) => id)).size).toBe(facts.recipes.length);
  });

  test('has the one recipe of that id replaced, by the last pack', () => {
    const sticks = (ingredient) => ({ 'data/minecraft/recipe/stick.json': shapeless('stick', ingredient) });
    const { needs, report } = lay('26.2', sticks('bone'), sticks('kelp'));
    expect(needs('stick').sort()).toEqual(['1 kelp', '2 bamboo']);
    expect(report).toMatchObject({ added: 0, replaced: 1 });
  });

  test.each([
    { 'data/minecraft/recipe/tnt.json': {} },
    { 'data/minecraft/recipe/tnt.json': '' },
    { 'data/minecraft/recipe/tnt.json': shapeless('tnt', 'barrier') },
    { 'data/minecraft/recipe/tnt.json': shapeless('air') },
    { 'data/minecraft/recipe/tnt.json': { type: 'x:mixing' } },
    { 'data/minecraft/recipe/tnt.json': { 'neoforge:conditions': [{ type: 'neoforge:false' }] } },
    { 'pack.mcmeta': { filter: { block: [{ namespace: 'minecraft', path: 'recipe/tnt\\.json' }] } } },
  ])('has a recipe turned off by %j', (files) => {
    const { needs, report } = lay('26.2', files);
    expect([needs('tnt'), report.disabled, report.broken]).toEqual([[], 1, []]);
  });

  test('takes an addition to a tag into the recipes that use that tag, and no others', () => {
    const { needs } = lay('26.2', tag('minecraft:stone_tool_materials', ['granite']));
    expect(needs('stone_axe')[0]).toContain('granite');
    expect(needs('furnace')[0]).not.toContain('granite');
  });

  test('takes an addition into the tags that hold that tag', () => {
    const { needs } = lay('26.2', tag('minecraft:oak_logs', ['x:log']), tag('minecraft:planks', ['x:planks']));
    expect([needs('charcoal')[0], needs('wooden_axe')[0]]).toEqual([
      expect.stringContaining('x:log'),
      expect.stringContaining('x:planks'),
    ]);
  });

  test.each(['#other:planks', '#minecraft:flowers'])('keeps a tag to which the unknown %s is added', (unknown) => {
    const { needs } = lay('1.21.1', tag('minecraft:stone_tool_materials', [unknown, 'granite']));
    expect(needs('stone_axe')).toEqual(['3 cobblestone|cobbled_deepslate|blackstone|granite, 2 stick']);
  });

  test.each([
    [['resin_block'], {}],
    [[], { replace: true }],
  ])('reports its own recipes that are lost to the tag %j %j', (values, more) => {
    const { needs, report } = lay('1.21.1', tag('minecraft:stone_tool_materials', values, more));
    expect(needs('stone_axe')).toEqual([]);
    expect(report.skipped).toEqual([{ reason: 'tag', detail: '#stone_tool_materials', count: 5 }]);
  });

  test('keeps an item whose recipe only gains components, unless they name it', () => {
    const sword = (id, components) => ({
      [`data/minecraft/recipe/${id}.json`]: shapeless({ id: 'netherite_sword', components }, 'bone'),
    });
    const tough = { 'minecraft:max_damage': 4000 };
    const needs = (files) => lay('1.21.4', files).needs('netherite_sword');
    expect(needs(sword('netherite_sword_smithing', tough))).toEqual(['1 bone']);
    expect(needs(sword('netherite_sword_smithing', { ...tough, item_name: { translate: 'x.fang' } }))).toEqual([]);
    expect(needs(sword('tough_sword', tough))).toEqual(needs({}));
  });

  test('reports an id that it does not know, and an item of another version', () => {
    const { report } = lay('1.21.4', {
      'data/minecraft/recipe/my_saddle.json': shapeless('saddle', 'leather'),
      'data/x/recipe/new.json': shapeless('cinnabar', 'redstone'),
    });
    expect(report).toMatchObject({ unmatched: ['my_saddle'], skipped: [{ reason: 'item', detail: 'cinnabar' }] });
  });
});

test.each([
  ['1.21.4', 'bone'],
  ['1.21.11', 'stick'],
  ['26.2', 'coal'],
])('on %s, the overlay of that format counts', (version, item) => {
  const entries = [
    { directory: 'old', formats: { min_inclusive: 48, max_inclusive: 71 } },
    { directory: 'new', min_format: [101, 1], max_format: 200 },
  ];
  const { needs } = lay(version, {
    'pack.mcmeta': { overlays: { entries } },
    ...gem('stick'),
    'data/x/recipes/gem.json': shapeless('x:gem', 'flint'),
    'old/data/x/recipe/gem.json': shapeless('x:gem', 'bone'),
    'new/data/x/recipe/gem.json': shapeless('x:gem', 'coal'),
  });
  expect(needs('x:gem')).toEqual([`1 ${item}`]);
});

test('an overlay’s format may be written as a decimal', () => {
  const { needs } = lay('1.21.11', {
    'pack.mcmeta': { overlays: { entries: [{ directory: 'new', min_format: 94.1, max_format: 94.1 }] } },
    ...gem('stick'),
    'new/data/x/recipe/gem.json': shapeless('x:gem', 'coal'),
  });
  expect(needs('x:gem')).toEqual(['1 coal']);
});

test.each([
  ['1.20.6', 'flint'],
  ['1.21.1', 'stick'],
])('on %s, a folder counts by its spelling though the other is in an overlay', (version, item) => {
  const { needs } = lay(version, {
    'pack.mcmeta': { overlays: { entries: [{ directory: 'old', formats: [18, 999] }] } },
    ...gem('stick'),
    'old/data/x/recipes/gem.json': shapeless('x:gem', 'flint'),
  });
  expect(needs('x:gem')).toEqual([`1 ${item}`]);
});

test('a pack’s own recipe that waits for another mod counts as turned off', () => {
  const conditions = [{ type: 'forge:mod_loaded', modid: 'other' }];
  const { report } = lay('1.20.1', { 'data/x/recipes/gem.json': { ...shapeless('x:gem', 'bone'), conditions } });
  expect(report).toMatchObject({ added: 0, disabled: 1 });
});

test('a loop ends at a gathered item, whatever the items are called', () => {
  const laid = lay(undefined, {
    'data/x/recipe/constructor.json': shapeless('constructor', '__proto__'),
    'data/x/recipe/__proto__.json': shapeless('__proto__', 'constructor', 'constructor'),
  });
  expect(['constructor', '__proto__'].map((item) => treeOf(laid, item).nodes.length).sort()).toEqual([1, 2]);
});

test('an exponentially branching pack loads, and only its large trees are refused', () => {
  const laid = lay(undefined, branchingPack(40));
  expect(treeOf(laid, 'x:a37').nodes.at(-1).item).toMatch(/40$/);
  expect(() => treeOf(laid, 'x:a0')).toThrow('plan.error.tooLarge');
});

test('a filter that would never finish is refused', () => {
  expect(() => lay('26.2', { 'pack.mcmeta': { filter: { block: [{ path: '(.*)*(.*)*!' }] } } })).toThrow(
    'pack.slowFilter',
  );
});

test('stone brews a Mundane Potion only since the breeze', () => {
  const reagentsWith = (...items) => {
    const { facts } = lay(undefined, { 'data/x/recipe/a.json': shapeless('brewing_stand', 'glass_bottle', ...items) });
    return createBook(facts).recipesFor('mundane_potion')[0].ingredients[1].anyOf;
  };
  expect(reagentsWith('sugar', 'stone')).toEqual(['sugar']);
  expect(reagentsWith('sugar', 'stone', 'breeze_rod')).toEqual(['sugar', 'breeze_rod', 'stone']);
});

test.each([
  [{ result: 'x:gem', count: 4 }, 4],
  [{ result: { id: 'x:gem', count: 4 }, count: 1 }, 4],
  [{ result: { id: 'x:gem' }, count: 4 }, 1],
])('a stonecutter’s %j gives %i', (fields, count) => {
  const files = { 'data/x/recipe/gem.json': { type: 'stonecutting', ingredient: 'stone', ...fields } };
  expect(lay(undefined, files).recipesOf('x:gem')).toMatchObject([{ count }]);
});

test.each([
  ['{"extra":[{"text":"Sword"}],"text":"Ruby "}', 'Ruby Sword'],
  ['{"text":"\\u00c9p\\u00e9e \\"X\\""}', 'Épée "X"'],
  ['["Ruby"," Axe"]', 'Ruby Axe'],
  ['"Ruby"', 'Ruby'],
  ['{"text":"Ruby","color":red}', 'Ruby'],
  ['[Rare] Ruby', '[Rare] Ruby'],
  [{ translate: 'item.x.ruby', fallback: 'Ruby' }, 'Ruby'],
])('a result named %j is the one new item %s', (name, expected) => {
  const { facts } = lay('1.21.4', {
    'pack.mcmeta': {},
    'assets/x/lang/en_us.json': { 'item.x.ruby': 'Ruby' },
    'data/x/recipe/gem.json': shapeless({ id: 'stick', components: { item_name: name } }, 'bone'),
  });
  expect([...facts.items.values()].filter(({ id }) => id.startsWith('x:'))).toMatchObject([{ name: expected }]);
});
