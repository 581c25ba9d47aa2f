import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { readListText } from '../../../src/minecraft/input/list-text.js';
import { createItemNames } from '../../../src/minecraft/names/index.js';
import { choicesFor, isAdjustable } from '../../../src/minecraft/plan/alternatives.js';
import { defaultPreferences } from '../../../src/minecraft/plan/input.js';
import { pickOf } from '../../../src/minecraft/plan/recipe-choice.js';
import { blankPlan, inputOf } from '../../../src/minecraft/plan/saved-plan.js';
import { solve } from '../../../src/minecraft/plan/solve.js';
import { translators } from '../../../src/text/translator.js';
import { exportFile } from '../../../src/views/plan/exports.js';
import { choiceNamed, focusOn, focusText, readFocus, recipeValue } from '../../../src/views/plan/ids.js';
import { planView } from '../../../src/views/plan/index.js';
import { rangeNamed } from '../../../src/views/plan/picker.js';
import { book, bookOf, branching, craftable, stacks } from '../../minecraft/plan/plans.js';
import { textOf as allText, problemsOf, sent } from '../../support/cards.js';

const ID = 'x'.repeat(21);
const FIRST = { screen: 'plan', page: 0 };
const gameOf = (recipes) => ({ ref: 'test', book: recipes, names: createItemNames(recipes.items) });
const vanilla = gameOf(book);
const listOf = (counts, more = {}) => ({ rows: stacks(counts), skipped: [], notes: [], ...more });
const everything = (count) => Object.fromEntries([...book.items.keys()].map((item) => [item, count]));

function sheet(list, more = {}, { t = translators.en, game = vanilla } = {}) {
  const isBuild = list.rows.length > 1;
  const saved = { ...blankPlan, game: game.ref, list, preferences: defaultPreferences, isBuild, ...more };
  return { t, game, saved, solved: solve(game.book, inputOf(saved)) };
}

const SCREENS = ['plan', 'list', 'notes', 'tree', 'steps', 'pack', 'options'];
const textOf = (shown, cursor = FIRST) => allText(planView(shown, ID, cursor));
const problems = (shown, cursor) => problemsOf(planView(shown, ID, cursor));
const controlsOf = (shown, cursor = FIRST) => sent(planView(shown, ID, cursor)).components.map((row) => row.components);
const menusOf = (shown, cursor = FIRST) =>
  controlsOf(shown, cursor).flatMap(([first]) => (first.options ? [first] : []));
const chosenIn = (menus) => menus.flatMap(({ options }) => options.filter((option) => option.default));

/** The text of every page of a screen. */
function pagesOf(shown, screen) {
  const pages = Number(/Page 1\/(\d+)/.exec(textOf(shown, { screen }))?.[1] ?? 1);
  return Array.from({ length: pages }, (_, page) => textOf(shown, { screen, page }));
}

const bigBuild = (more?) =>
  sheet(listOf(Object.fromEntries(craftable.slice(0, 300).map((item, at) => [item, 100 + at]))), more);

describe.each(Object.values(translators).map((t) => [t.language, t]))('in %s, Discord accepts', (_, t) => {
  test('every item at the largest amount', () => {
    for (const item of book.items.keys())
      expect(problems(sheet(listOf({ [item]: 1e9 }), {}, { t }), FIRST), item).toEqual([]);
  });

  test('every screen of a build of the whole game', () => {
    const whole = sheet(listOf(everything(999_999_999), { missing: [] }), {}, { t });
    for (const screen of SCREENS) {
      for (const page of [0, 20, 999]) expect(problems(whole, { screen, page })).toEqual([]);
    }
  });

  test('a pack’s long names, with long notes', () => {
    const game = gameOf(bookOf([...branching(2, 9), ...branching(60, 1).slice(2)], (id) => `${id}${'*_'.repeat(100)}`));
    const skipped = Array.from({ length: 40 }, () => ({ text: '*'.repeat(100), near: 'x:n0_0' }));
    const list = listOf({ 'x:n0_0': 1e9, 'x:n0_1': 1e9 }, { skipped });
    const shown = sheet(list, { fileName: '_'.repeat(200), have: listOf({ 'x:n0_5': 1, 'x:n0_6': 1 }) }, { t, game });
    for (const screen of SCREENS) {
      for (let page = 0; page < 5; page++) expect(problems(shown, { screen, page })).toEqual([]);
    }
  });

  test('a pack’s deepest tree', () => {
    const sides = (level) => Object.fromEntries(Array.from({ length: 8 }, (_, at) => [`x:side${level}_${at}`, 1]));
    const chain = Array.from({ length: 64 }, (_, level) => [
      `x:n${level}`,
      1,
      { [`x:n${level + 1}`]: 1, ...sides(level) },
    ]);
    const game = gameOf(bookOf(chain, (id) => `${'*_'.repeat(100)}${id}`));
    const skipped = Array.from({ length: 9 }, () => ({ text: '*'.repeat(100), near: 'x:n0' }));
    const shown = sheet(listOf({ 'x:n0': 1e9 }, { skipped }), { fileName: '_'.repeat(200) }, { t, game });
    const focus = focusOn('node', shown.solved.tree.nodes.findLast(({ craft }) => craft).path);
    for (const screen of SCREENS) {
      for (const page of [0, 10, 30, 999]) expect(problems(shown, { screen, page, focus })).toEqual([]);
    }
  });
});

test('a row of stock that was skipped is told from a row of the list', () => {
  const have = listOf({ chest: 1 }, { skipped: [{ text: '3 iron ingts', near: 'iron_ingot' }] });
  const text = textOf(sheet(listOf({ hopper: 2 }, { skipped: [{ text: '4 zzqx' }] }), { have }));
  expect(text).toContain(
    '⚠️ Skipped “4 zzqx”: not understood.\n⚠️ Not counted as stock: “3 iron ingts”. Did you mean Iron Ingot?',
  );
});

test('typed bricks are said to be the block', () => {
  const note = '“Nether Bricks” is read as the block. For the small item, write “Nether Brick”.';
  expect(textOf(sheet(listOf({ nether_bricks: 64 })))).toContain(note);
  expect(textOf(sheet(listOf({ stick: 1 }), { have: listOf({ nether_bricks: 64 }) }))).toContain(note);
  expect(textOf(sheet(listOf({ nether_bricks: 64 }), { fileName: 'list.txt' }))).not.toContain('is read as');
  expect(textOf(sheet(listOf({ stone_bricks: 64 })))).not.toContain('is read as');
});

test('Missing is named as the source of the amounts, whatever the other column was called', () => {
  const list = listOf({ stick: 8 }, { missing: stacks({ stick: 4 }) });
  expect(textOf(sheet(list, { useMissing: true }))).toContain('Amounts are from the Missing column.');
});

test.each([
  ['raw_iron', 935, '**935** Raw Iron · 14 stacks + 39'],
  ['raw_iron', 63, '**63** Raw Iron'],
  ['ender_pearl', 40, '**40** Ender Pearl · 2 stacks of 16 + 8'],
  ['cobbled_deepslate', 1700, '**1,700** Cobbled Deepslate\n-# 26 stacks + 36'],
  ['bow', 1, '**1** Bow'],
  ['bow', 30, '**30** Bow · 1 shulker + 3'],
  ['stone', 3525, '**3,525** Stone\n-# 2 shulkers + 1 stack + 5'],
  ['shulker_box', 30, '**30** Shulker Box'],
])('%s × %i in stacks', (item, count, text) => {
  expect(textOf(sheet(listOf({ [item]: count })), { screen: 'pack' })).toContain(`\n${text}\nMinecraft`);
});

describe('the first view', () => {
  const rowsOf = (shown) => textOf(shown).split('\n').length;
  const buttonsOf = (shown) => controlsOf(shown).flatMap((row) => row.flatMap(({ label }) => label ?? []));

  test('of any item has at most 22 lines, and its whole list up to ten kinds', () => {
    for (const item of craftable) {
      const shown = sheet(listOf({ [item]: 999 }));
      const text = textOf(shown);
      expect(text.split('\n').length, item).toBeLessThanOrEqual(22);
      const { shopping } = shown.solved;
      const listed = shopping.filter((line) => text.includes(`** ${vanilla.names.nameOf(line.item)}`));
      if (shopping.length <= 10) expect(listed, item).toEqual(shopping);
      else if (listed.length < shopping.length) expect(text, item).toContain('more under Full list');
    }
  });

  test('of a build with every kind of note has 16 lines and three rows of controls, and counts what it leaves out', () => {
    const skipped = Array.from({ length: 50 }, (_, at) => ({ text: `gizmo ${at}!` }));
    const have = listOf({ oak_log: 5, elytra: 1 }, { skipped });
    const shown = bigBuild({ have, fileName: 'a.csv', times: 2, export: 'json' });
    const text = textOf(shown);
    const listed = text.match(/^\*\*[\d,]+\*\*/gm).map((count) => Number(count.replace(/\D/g, '')));
    expect(rowsOf(shown)).toBeLessThanOrEqual(16);
    expect(controlsOf(shown)).toHaveLength(3);
    expect(listed).toEqual(shown.solved.shopping.slice(0, listed.length).map(({ count }) => count));
    expect(text).toContain(`and ${shown.solved.shopping.length - listed.length} more under Full list`);
    expect(text).toContain('plan.json is attached');

    const [list, notes] = ['list', 'notes'].map((screen) => pagesOf(shown, screen).join('\n'));
    for (const row of skipped) expect(notes).toContain(row.text);
    for (const { item } of shown.solved.shopping) expect(list).toContain(vanilla.names.nameOf(item));
  });

  test('has a button only for what it leaves out', () => {
    expect(buttonsOf(sheet(listOf({ beacon: 1 })))).toEqual(['Steps', 'I have…', 'More']);
    expect(buttonsOf(sheet(listOf({ diamond: 1 })))).toEqual(['I have…', 'More']);
    expect(buttonsOf(sheet(listOf({ netherite_pickaxe: 1 })))).toEqual(['Tree', 'Steps', 'I have…', 'More']);
    expect(buttonsOf(bigBuild())).toEqual(['Full list', 'Tree', 'Steps', 'I have…', 'Edit', 'More']);
  });

  test.each([
    ['iron_ingot', 'Furnace: Raw Iron'],
    ['stone_stairs', 'Stonecutter: Stone'],
    ['netherite_axe', 'Smithing table: Netherite Upgrade + Diamond Axe + Netherite Ingot'],
    ['strong_strength_potion', 'Brewing stand: Water Bottle → Nether Wart → Blaze Powder → Glowstone Dust'],
  ])('of %s gives its recipe in one line', (item, line) => {
    expect(textOf(sheet(listOf({ [item]: 1 }))).split('\n')[1]).toBe(line);
  });
});

test('every page of the list has materials and the fuel', () => {
  for (const page of pagesOf(bigBuild(), 'list')) expect(page).toMatch(/Fuel:[\s\S]*\n\*\*\d/);
});

test('the tree’s pages hold every node', () => {
  const shown = bigBuild();
  const nodeRows = pagesOf(shown, 'tree').flatMap((page) =>
    page
      .split('\n')
      .slice(1)
      .filter((row) => /^[^\w*]*(\*\*)?\d/.test(row)),
  );
  expect(nodeRows).toHaveLength(shown.solved.tree.nodes.length);
});

test('a step has its grid, with all that its crafts take', () => {
  expect(textOf(sheet(listOf({ ladder: 30 })), { screen: 'steps' })).toMatch(
    /\*\*30\*\* Ladder\n`A · A`.A: 70 Stick\n`A A A`\n`A · A`/,
  );
});

describe('a build’s dropdowns', () => {
  const house = sheet(listOf({ oak_fence: 3, glass_pane: 640, stone_bricks: 2000, stone_brick_slab: 600, torch: 4 }));

  test('stand only where the whole list leaves room', () => {
    expect(chosenIn(menusOf(house))).not.toEqual([]);
    expect(chosenIn(menusOf(bigBuild()))).toEqual([]);
  });

  test('follow a line that is picked, and the picker then lists all that takes it', () => {
    const line = menusOf(house)
      .at(-1)
      .options.find(({ label }) => label.includes('Coal'));
    const menus = menusOf(house, { screen: 'plan', focus: readFocus(line.value) });
    expect(chosenIn(menus).map(({ label }) => label)).toEqual(['Torch ← Coal']);
    expect(menus.at(-1).options).toMatchObject([
      { label: 'Torch', description: 'takes 1 Coal' },
      { label: 'Coal' },
      { label: 'Back' },
    ]);
  });

  test('reach any item of the whole game within three more clicks, in alphabetical ranges', () => {
    const whole = sheet(listOf(everything(1)));
    const reach = (range, clicks) =>
      menusOf(whole, { screen: 'plan', focus: focusOn('items'), range })
        .at(-1)
        .options.filter(({ label }) => label !== 'Back')
        .flatMap((option) =>
          !rangeNamed(option.value) ? option : clicks > 1 ? reach(rangeNamed(option.value), clicks - 1) : [],
        );
    const reached = reach(undefined, 3);
    const labels = reached.map(({ label }) => label);
    expect(labels).toEqual(labels.toSorted(new Intl.Collator('en').compare));
    const wanted = whole.solved.tree.roots
      .filter((node) => isAdjustable(book, node))
      .map((node) => focusText(focusOn('item', node.item)));
    expect(reached.map(({ value }) => value).sort()).toEqual(wanted.sort());
  });
});

test('/craft’s dropdowns go to the topmost choices, with gathering among the first two options', () => {
  const menus = menusOf(sheet(listOf({ netherite_pickaxe: 1 }))).slice(0, 3);
  expect(menus.map(({ placeholder }) => placeholder)).toEqual(['Stick', 'Netherite Ingot', 'Netherite Scrap']);
  for (const { options } of menus) expect(options.slice(0, 2).map(({ value }) => value)).toContain('gather');
});

test('/craft has no dropdown for one recipe, for one tree’s logs, or for a raw material', () => {
  const labelsOf = (item) => chosenIn(menusOf(sheet(listOf({ [item]: 1 })))).map(({ label }) => label);
  expect(labelsOf('beacon')).toEqual(['Glass ← Smelt: Sand']);
  expect(labelsOf('piston')).toEqual(['Piston ← Oak Planks', 'Iron Ingot ← Smelt: Raw Iron']);
  expect(labelsOf('diamond')).toEqual([]);
});

test('the dropdown of one of two nodes of an item says which', () => {
  const labels = chosenIn(menusOf(sheet(listOf({ crossbow: 1 })))).map(({ label }) => label);
  expect(labels).toContain('Stick ← Oak Planks · for Crossbow');
});

test('a trade’s restocks follow the amount', () => {
  const tradeOf = (glass) => menusOf(sheet(listOf({ glass })))[0].options.find(({ label }) => /Librarian/.test(label));
  expect([4, 64].map((count) => tradeOf(count).description)).toEqual([
    expect.stringContaining('no restock'),
    expect.stringContaining('1 restock'),
  ]);
});

test('the step that copies a template names it', () => {
  const picks = { byNode: [], byItem: [] };
  const [root] = sheet(listOf({ coast_armor_trim_smithing_template: 3 })).solved.tree.roots;
  picks.byItem.push([root.item, pickOf(choicesFor(book, root)[0])]);
  expect(textOf(sheet(listOf({ [root.item]: 3 }), { picks }), { screen: 'steps' })).toContain(
    'You keep one Coast Armor Trim',
  );
});

test('every recipe of every item reads back from its option value', () => {
  for (const root of sheet(listOf(everything(1))).solved.tree.roots) {
    for (const choice of choicesFor(book, root))
      expect(choiceNamed(book, root.item, recipeValue(choice))).toEqual(pickOf(choice));
  }
});

describe('exports', () => {
  const skipped = ['=1+1', ' @x', 'a;=2+2', '-3 "things", +4'].map((text) => ({ text }));
  const exported = (format) =>
    exportFile(sheet(listOf({ hopper: 187, cake: 1 }, { skipped }), { export: format })).data.toString();

  test.each(['json', 'csv'])('%s reads back in as its targets', (format) => {
    expect(readListText(exported(format), vanilla.names).rows).toEqual(stacks({ hopper: 187, cake: 1 }));
  });

  test.each([
    { hopper: 1, 'diamond_sword[mending=1,sharpness=5]': 3, 'enchanted_book[mending=1,unbreaking=3]': 4 },
    { 'enchanted_book[mending=1]': 2 },
  ])('the JSON of %j reads back with its enchantments', (rows) => {
    const text = exportFile(sheet(listOf(rows), { export: 'json' })).data.toString();
    expect(readListText(text, vanilla.names)).toMatchObject({ rows: stacks(rows), skipped: [] });
  });

  test('the CSV holds the list in stacks', () => {
    expect(parse(exported('csv'), { bom: true })).toContainEqual([
      'shopping',
      'Raw Iron',
      'raw_iron',
      '935',
      '14',
      '39',
      '64',
    ]);
  });

  test.each([',', ';'])('no cell is a formula when split at "%s"', (delimiter) => {
    const cells = exported('csv').split(new RegExp(`[${delimiter}\\n]`));
    expect(cells.filter((cell) => /^[\s"]*[=+\-@]/.test(cell))).toEqual([]);
  });
});
