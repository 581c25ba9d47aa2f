import fc from 'fast-check';
import { expect } from 'vitest';
import { bundledBook } from '../../../src/minecraft/books/bundled.js';
import { createBook } from '../../../src/minecraft/books/create-book.js';
import { choicesFor, isAdjustable } from '../../../src/minecraft/plan/alternatives.js';
import { chooseAtNode, chooseForItem } from '../../../src/minecraft/plan/edits.js';
import { defaultPreferences, noPicks } from '../../../src/minecraft/plan/input.js';
import { pickOf } from '../../../src/minecraft/plan/recipe-choice.js';
import { solve } from '../../../src/minecraft/plan/solve.js';
import { Tally } from '../../../src/minecraft/tally.js';

export const book = bundledBook('26.2');
export const craftable = [...new Set(book.recipes.map(({ result }) => result))];

export const stacks = (counts) => Object.entries(counts).map(([item, count]) => ({ item, count }));
export const counts = (list) => Object.fromEntries(list.map(({ item, count }) => [item, count]));

export const plan = (targets, more = {}) => ({
  ...defaultPreferences,
  targets: stacks(targets),
  stock: [],
  picks: noPicks,
  ...more,
});
export const expand = (recipes, wanted) => solve(recipes, wanted).tree;
export const shopping = (wanted) => counts(solve(book, wanted).shopping);

/** Starts with the shopping list and what comes out of the chests, and does each step in turn. */
export function follow(wanted, recipes = book) {
  const { steps, shopping: list, stock } = solve(recipes, wanted);
  const owned = new Tally(
    wanted.stock.flatMap(({ item, count, anyOf = [item] }) => anyOf.map((one) => ({ item: one, count }))),
  );
  for (const { item, count } of stock.taken) expect(owned.take(item, count), item).toBe(count);
  const bag = new Tally([...list, ...stock.taken]);
  for (const { recipe, crafts, inputs } of steps) {
    if (recipe.keeps) expect(bag.get(recipe.keeps), recipe.keeps).toBeGreaterThan(0);
    expect(new Tally(inputs).total()).toBe(crafts * recipe.ingredients.reduce((sum, { count }) => sum + count, 0));
    for (const { item, count } of inputs) expect(bag.take(item, count), item).toBe(count);
    bag.add(recipe.result, recipe.count * crafts);
  }
  for (const { item, count } of wanted.targets) expect(bag.take(item, count), item).toBe(count);
  return steps.map(({ recipe, crafts }) => `${crafts} ${recipe.result}`);
}

export const nodeAt = (wanted, path) => expand(book, wanted).nodes.find((node) => node.path.endsWith(`>${path}`));

/** Picks, at the first node whose path ends so, the way that uses this item, at this station if one is given. */
export function pick(wanted, path, item, station?) {
  const node = nodeAt(wanted, path);
  const choice = choicesFor(book, node).find(
    ({ items, recipe }) => items.includes(item) && recipe.station === (station ?? recipe.station),
  );
  if (!choice) throw new Error(`No choice makes ${path} from ${item}`);
  return { ...wanted, picks: chooseAtNode(wanted.picks, node.path, pickOf(choice)) };
}

/** Makes one of the picks that the dropdowns offer. Past the last way stands "gather". */
export function anyPick(recipes, wanted, [nodeIndex, choiceIndex, everywhere]) {
  const nodes = expand(recipes, wanted).nodes.filter((node) => isAdjustable(recipes, node));
  if (nodes.length === 0) return { after: wanted };
  const node = nodes[nodeIndex % nodes.length];
  const choices = choicesFor(recipes, node);
  const choice = choices[choiceIndex % (choices.length + 1)];
  const picks = everywhere
    ? chooseForItem(wanted.picks, node.item, pickOf(choice))
    : chooseAtNode(wanted.picks, node.path, pickOf(choice));
  return { node, choice, after: { ...wanted, picks } };
}

export const picks = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.boolean()), { maxLength: 8 });
export const afterPicks = (recipes, wanted, made) =>
  made.reduce((last, one) => anyPick(recipes, last, one).after, wanted);

const amounts = fc.oneof(fc.integer({ min: 1, max: 70 }), fc.integer({ min: 1, max: 1e9 }));
const someOf = (items, minKeys) => fc.dictionary(fc.constantFrom(...items), amounts, { minKeys, maxKeys: 4 });

export const plainPlans = fc
  .tuple(someOf(craftable, 1), picks)
  .map(([targets, made]) => afterPicks(book, plan(targets), made));

const stock = someOf(['stick', 'oak_planks', 'oak_log', 'iron_ingot', 'stone', 'copper_ingot', 'white_wool'], 0);
export const anyPlans = fc
  .tuple(plainPlans, stock, fc.boolean())
  .map(([base, have, reuse]) => ({ ...base, stock: stacks(have), reuse }));

/** A book from rows of [result, count, { ingredient: count }]. */
export function bookOf(rows, nameOf = (id) => id) {
  const ids = new Set(rows.flatMap(([result, , inputs]) => [result, ...Object.keys(inputs)]));
  return createBook({
    version: 'test',
    items: new Map([...ids].map((id) => [id, { id, name: nameOf(id), stackSize: 64 }])),
    recipes: rows.map(([result, count, inputs]) => ({
      station: 'crafting',
      result,
      count,
      ingredients: stacks(inputs).map(({ item, count }) => ({ anyOf: [item], count })),
    })),
    fuelTicks: new Map(),
    remainders: new Map(),
  });
}

/** Every item of a level needs `width` items of the next. */
export const branching = (levels, width, count = 1) =>
  Array.from({ length: levels * width }, (_, at) => {
    const level = Math.floor(at / width);
    const inputs = Array.from({ length: width }, (_, next) => [`x:n${level + 1}_${next}`, count]);
    return [`x:n${level}_${at % width}`, 1, Object.fromEntries(inputs)];
  });
