import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { translators } from '../../../src/text/translator.js';
import { sceneOf } from '../../../src/views/picture/scene/index.js';
import { bevels } from '../../../src/views/picture/theme.js';
import { stationName } from '../../../src/views/station.js';
import { craftable, each, game, gameShowing, modded, solved, stacks } from './plans.js';

const { en, id } = translators;
const scene = (targets, plan?) => sceneOf({ t: en, game }, solved(targets, plan));

function partsOf(layout, kind) {
  const { content, rows = [] } = layout;
  const inside = layout.kind === 'sprite' ? [] : content ? [content] : rows.flat();
  return [...(layout.kind === kind ? [layout] : []), ...inside.flatMap((part) => partsOf(part, kind))];
}

/** What a member reads there, with a bar between texts. */
const read = (layout) =>
  partsOf(layout, 'text')
    .map(({ spans }) => spans.map(({ text }) => text).join(' '))
    .filter(Boolean)
    .join(' | ');
const slotsIn = (layout) =>
  partsOf(layout, 'slot').map(({ item, count }) => `${count ?? ''} ${item?.id ?? '-'}`.trim());
const headOf = (picture) => partsOf(picture, 'panel')[0];
const panelOf = (picture, title) => partsOf(picture, 'panel').find((panel) => read(panel).startsWith(title));
const treeRows = (picture) => partsOf(picture, 'tree')[0].rows;

/** The station's slots row by row, and then the result's. */
const stationOf = (item, plan?, count = 1) => slotsIn(headOf(scene({ [item]: count }, plan))).slice(1);

describe('the head', () => {
  it.each([
    ['stick', '-, spruce_planks, -, -, spruce_planks, -, -, -, -, 4 stick'],
    ['bucket', 'iron_ingot, -, iron_ingot, -, iron_ingot, -, -, -, -, bucket'],
    ['glass', 'sand, charcoal, glass'],
    ['netherite_axe', 'netherite_upgrade_smithing_template, diamond_axe, netherite_ingot, netherite_axe'],
    ['awkward_potion', 'nether_wart, water_bottle, water_bottle, water_bottle, 3 awkward_potion'],
    ['stripped_oak_log', 'oak_log, stripped_oak_log'],
    ['diamond', ''],
  ])('fills the station for %s with the items that were chosen', (item, slots) => {
    expect(stationOf(item, { fuel: 'charcoal', onlyWood: 'spruce' }).join(', ')).toBe(slots);
  });

  it('puts exactly the ingredients of every crafting recipe in the grid', () => {
    for (const item of craftable) {
      const choice = solved({ [item]: 1 }).tree.roots[0]?.craft?.choice;
      if (choice?.recipe.station !== 'crafting') continue;
      const wanted = choice.recipe.ingredients.flatMap(({ count }, at) => Array(count).fill(choice.items[at]));
      const grid = stationOf(item).slice(0, -1);
      expect(grid.filter((cell) => cell !== '-').sort(), item).toEqual(wanted.sort());
    }
  });

  it('shows a template going in and two coming out', () => {
    const template = 'netherite_upgrade_smithing_template';
    expect(stationOf(template, {}, 2)).toEqual([template, '7 diamond', 'netherrack', `2 ${template}`]);
  });

  it('shows no station rather than a part of its ingredients', () => {
    expect(slotsIn(headOf(sceneOf({ t: en, game }, modded(1, 10))))).toEqual(['mod:part_0_0']);
  });

  it('puts a build in a chest, and marks a shortened count', () => {
    const slots = slotsIn(headOf(scene({ chest: 187, glass: 1, stone: 12_345 })));
    expect(slots.slice(0, 4)).toEqual(['187 chest', 'glass', '≈12K stone', '-']);
  });
});

describe('the tree', () => {
  const rowsOf = (targets, plan?) => treeRows(scene(targets, plan)).map(read);

  it('gives counts, stations and surplus', () => {
    expect(rowsOf({ stick: 7 })).toEqual([
      '7 Stick | Crafting table ×2 +1 surplus',
      '4 Oak Planks | Crafting table ×1',
      '1 Oak Log',
    ]);
  });

  it('says what stock, leftovers and farms cover', () => {
    expect(rowsOf({ hopper: 1 }, { stock: stacks({ iron_ingot: 4 }) })).toContain(
      '5 Iron Ingot | Furnace ×1 4 from stock',
    );
    expect(rowsOf({ crossbow: 3 }, { reuse: true })).toContain('2 Stick | 2 from leftovers');
    expect(rowsOf({ hopper: 1 }, { farms: ['iron_ingot'] })).toContain('5 Iron Ingot | From your farms');
  });

  function expectEveryNodeAccountedFor(plan) {
    const picture = sceneOf({ t: en, game }, plan);
    const rows = treeRows(picture);
    const leftOut = /([\d,]+) more rows? (are|is) not drawn/.exec(read(picture))?.[1].replace(',', '') ?? 0;
    expect(rows.length).toBeLessThanOrEqual(40);
    expect(rows.length + Number(leftOut)).toBe(plan.tree.nodes.length);
    for (const [at, row] of rows.entries()) {
      const isGathered = partsOf(row, 'slot')[0].frame === bevels.golden;
      const hasChildren = rows[at + 1]?.depth === row.depth + 1;
      const isCut = /not drawn/.test(read(row));
      expect([isGathered, hasChildren, isCut].filter(Boolean)).toHaveLength(1);
    }
  }

  it('accounts for every node, and never takes a cut branch for something to gather', () => {
    for (const plan of [modded(30, 1), modded(12, 2), modded(1, 50)]) expectEveryNodeAccountedFor(plan);
    fc.assert(fc.property(fc.constantFrom(...craftable), (item) => expectEveryNodeAccountedFor(solved({ [item]: 5 }))));
  });
});

describe('the lists', () => {
  it.each([
    ['dirt', 130, '130 Dirt | 2 stacks + 2', ['64 dirt', '64 dirt', '2 dirt']],
    ['dirt', 648, '×10 + | 648 Dirt | 10 stacks + 8', ['64 dirt', '8 dirt']],
    ['egg', 32, '32 Egg | 2 stacks of 16', ['16 egg', '16 egg']],
    ['milk_bucket', 30, '30 Milk Bucket | 1 shulker + 3', ['milk_bucket']],
    [
      'dirt',
      Number.MAX_SAFE_INTEGER,
      '9,007,199,254,740,991 Dirt | 5,212,499,568,715 shulkers + 22 stacks + 63',
      ['dirt'],
    ],
  ])('puts %s × %d in stacks', (item, count, text, slots) => {
    const list = panelOf(scene({ [item]: count }), 'Shopping list');
    expect([read(list), slotsIn(list)]).toEqual([`Shopping list | ${text}`, slots]);
  });

  it('keeps fuel and containers apart from the shopping', () => {
    const picture = scene({ cake: 1, glass: 8 });
    expect(read(panelOf(picture, 'Shopping list'))).not.toContain('Coal');
    expect(partsOf(picture, 'panel').map(read)).toEqual(
      expect.arrayContaining(['Fuel | 1 Coal', 'Handed back | 3 Bucket']),
    );
  });

  it('lists what comes out of the chests, and says when there is nothing to gather', () => {
    const picture = scene({ stick: 1 }, { stock: stacks({ stick: 3 }) });
    expect(read(picture)).toMatch(/Shopping list \| Nothing to gather.* \| From your stock \| 1 Stick$/);
  });
});

describe('a big build’s sheet', () => {
  const build = { piston: 70, hopper: 4, cake: 1, ender_pearl: 40 };

  it('is the shopping list in stacks, with the fuel apart', () => {
    expect(read(scene(build))).toMatch(
      /280 Cobblestone \| 4 stacks \+ 24 .* 40 Ender Pearl \| 2 stacks of 16 \+ 8 .* 3 Milk Bucket .* Fuel \| 12 Coal$/,
    );
  });

  it('sets apart what farms give, and says that the stock is taken off', () => {
    const sheet = read(scene(build, { farms: ['iron_ingot'], stock: stacks({ cobblestone: 24 }) }));
    expect(sheet).toContain('256 Cobblestone | 4 stacks |');
    expect(sheet).toContain('From your farms | 90 Iron Ingot | 1 stack + 26 | Your stock is already taken off.');
  });

  it('has the largest lines with their exact counts, and says how many it leaves out', () => {
    const builds = fc.uniqueArray(fc.constantFrom(...craftable), { minLength: 13, maxLength: 300, size: 'max' });
    fc.assert(
      fc.property(builds, fc.integer({ min: 1, max: 500 }), (items, count) => {
        const plan = solved(each(items, count));
        const sheet = read(sceneOf({ t: en, game }, plan));
        const leftOut = Number(/(\d+) more items?/.exec(sheet)?.[1] ?? 0);
        const isShown = ({ item, count }) => {
          const [name, number] = [game.names.nameOf(item), en.number(count)];
          const list = `${sheet.split('| Fuel |')[0].trim()} |`;
          return list.includes(`| ${name} | ${number} =`) || list.includes(`| ${number} ${name} |`);
        };
        expect(plan.shopping.filter(isShown)).toEqual(plan.shopping.slice(0, plan.shopping.length - leftOut));
      }),
      { numRuns: 25 },
    );
  });
});

it('uses the member’s words and number format', () => {
  expect(read(sceneOf({ t: id, game }, solved({ dirt: 64_001 })))).toMatch(
    /Daftar belanja .* 64\.001 Dirt \| 37 shulker \+ 1 tumpukan \+ 1/,
  );
});

it('tidies and shortens a pack’s names', () => {
  const named = gameShowing({ dirt: `§aRich\n\u202eSoil ${'very '.repeat(20)}` });
  const head = headOf(sceneOf({ t: en, game: named }, solved({ dirt: 1 })));
  expect(read(head)).toBe('1 Rich Soil very very very very very very very ve…');
});

it('names every enchantment of a piece, in English where the font lacks the item’s script', () => {
  const sword = 'netherite_sword[fire_aspect=2,looting=3,mending=1,sharpness=5,sweeping_edge=3]';
  const named = gameShowing({ netherite_sword: '下界合金剑', book: '书' });
  const rows = treeRows(sceneOf({ t: en, game: named }, solved({ [sword]: 1 }))).map(read);
  expect(rows[0]).toBe(
    '1 Netherite Sword (Sharpness V, Looting III, Sweeping Edge III, Fire Aspect II, Mending) | Anvil ×1',
  );
  expect(rows).toContain('1 Book (Sharpness V)');
});

it('keeps a number with its unit, and a level with its enchantment', () => {
  const spans = partsOf(scene({ dirt: 2000, 'enchanted_book[fire_aspect=2]': 1 }), 'text').flatMap((one) => one.spans);
  expect(spans.map(({ text }) => text)).toEqual(expect.arrayContaining(['1 shulker', '4 stacks', 'Aspect II)']));
});

it.each([
  ['a tree', { glass: 8 }],
  ['a sheet', { glass: 8, ...each(craftable.slice(0, 12), 1) }],
])('%s does not say that the stock covers it all while fuel is lacking', (_name, targets) => {
  const picture = read(scene(targets, { stock: stacks({ ...targets, glass: 0, sand: 8 }) }));
  expect([picture.includes('Fuel | 1 Coal'), picture.includes('covers it all')]).toEqual([true, false]);
});

it('names a recipe by its action, or else by its station', () => {
  expect(stationName(en, { station: 'world', action: 'strip' })).toBe('Strip with an axe');
  expect(stationName(id, { station: 'blasting' })).toBe('Tanur tiup');
});
