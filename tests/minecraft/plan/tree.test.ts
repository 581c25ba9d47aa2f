import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { choicesFor, situationOf } from '../../../src/minecraft/plan/alternatives.js';
import {
  chooseAtNode,
  chooseForItem,
  resetChoices,
  withOnlyWood,
  withStonecutter,
} from '../../../src/minecraft/plan/edits.js';
import { choiceKey, pickOf } from '../../../src/minecraft/plan/recipe-choice.js';
import { solve } from '../../../src/minecraft/plan/solve.js';
import {
  afterPicks,
  anyPick,
  anyPlans,
  book,
  bookOf,
  branching,
  counts,
  expand,
  plan as newPlan,
  nodeAt,
  pick,
  picks,
  plainPlans,
  plan,
  shopping,
  stacks,
} from './plans.js';

const TEMPLATE = 'netherite_upgrade_smithing_template';

function edited(wanted, edit) {
  const { preferences, picks } = edit({ preferences: wanted, picks: wanted.picks });
  return { ...preferences, picks };
}

describe('rounding', () => {
  test('seven sticks take two crafts and leave one over', () => {
    expect(nodeAt(plan({ stick: 7 }), 'stick').craft).toMatchObject({ crafts: 2, made: 8, surplus: 1 });
  });

  test('each node rounds up by itself', () => {
    expect(shopping(plan({ crossbow: 1 }))).toEqual({ oak_log: 3, raw_iron: 2, string: 2 });
  });

  test('a billion is exact', () => {
    expect(shopping(plan({ blue_ice: 999_999_999 }))).toEqual({ packed_ice: 8_999_999_991 });
  });

  test('the list uses each item’s own stack size', () => {
    const lines = solve(book, plan({ ender_pearl: 40, saddle: 1, totem_of_undying: 3, dirt: 130 })).shopping;
    expect(lines.find(({ item }) => item === 'ender_pearl')).toMatchObject({ stackSize: 16, stacks: 2, rest: 8 });
    expect(lines.find(({ item }) => item === 'totem_of_undying')).toMatchObject({ stackSize: 1, stacks: 3, rest: 0 });
    expect(lines.find(({ item }) => item === 'dirt')).toMatchObject({ stackSize: 64, stacks: 2, rest: 2 });
  });
});

describe('choices', () => {
  test('a target’s own wood runs through its tree, and so does a picked one', () => {
    expect(shopping(plan({ spruce_fence: 3 }, { usualWood: 'birch' }))).toEqual({ spruce_log: 2 });
    expect(shopping(pick(plan({ wooden_pickaxe: 1 }), 'wooden_pickaxe', 'cherry_planks'))).toEqual({ cherry_log: 2 });
    expect(Object.keys(shopping(pick(plan({ barrel: 1 }), 'barrel', 'birch_planks')))).toEqual(['birch_log']);
  });

  test('a pick above keeps a pick below that still applies', () => {
    const blasted = pick(plan({ piston: 4 }), 'iron_ingot', 'raw_iron', 'blasting');
    expect(nodeAt(pick(blasted, 'piston', 'spruce_planks'), 'iron_ingot').craft.choice.recipe.station).toBe('blasting');
  });

  test('"gather" stops at a node, and reset undoes it', () => {
    const base = plan({ piston: 1 });
    const stopped = { ...base, picks: chooseAtNode(base.picks, '>piston>iron_ingot', 'gather') };
    expect(shopping(stopped)).toMatchObject({ iron_ingot: 1 });
    expect(shopping(edited(stopped, resetChoices))).toEqual(shopping(base));
  });

  test('a choice for an item replaces the picks at its nodes', () => {
    const one = pick(plan({ crossbow: 1 }), 'crossbow>stick', 'bamboo');
    const mixed = pick(one, 'tripwire_hook>stick', 'birch_planks');
    const all = {
      ...mixed,
      picks: chooseForItem(mixed.picks, 'stick', pickOf(nodeAt(mixed, 'crossbow>stick').craft.choice)),
    };
    expect(shopping(all)).toMatchObject({ bamboo: 8, oak_log: 1 });
  });

  test('a way that needs an ancestor is not offered', () => {
    const fromBlocks = pick(plan({ iron_ingot: 9 }), 'iron_ingot', 'iron_block');
    expect(shopping(fromBlocks)).toEqual({ iron_block: 1 });
    expect(choicesFor(book, nodeAt(fromBlocks, 'iron_block'))).toEqual([]);
  });

  test('one wood can cover a build, picks included, but not a target that needs its own', () => {
    const build = pick(plan({ chest: 1, oak_fence: 3 }), 'chest', 'birch_planks');
    expect(shopping(edited(build, (choices) => withOnlyWood(book, choices, 'spruce')))).toEqual({
      spruce_log: 3,
      oak_log: 1,
    });
  });

  test('"no stonecutter" covers a build, picks included', () => {
    const build = pick(plan({ stone_stairs: 4, stone_slab: 6 }), 'stone_slab', 'stone', 'stonecutting');
    expect(shopping(build)).toEqual({ cobblestone: 7 });
    const tree = expand(
      book,
      edited(build, (choices) => withStonecutter(book, choices, false)),
    );
    expect(tree.roots.map(({ craft }) => craft.choice.recipe.station)).toEqual(['crafting', 'crafting']);
  });
});

describe('stock and leftovers, in a plan of the first release', () => {
  const plan = (targets, more = {}) => newPlan(targets, { stockRules: 1, ...more });

  test('stock counts at any level, once, depth-first in list order', () => {
    expect(shopping(plan({ hopper: 10 }, { stock: stacks({ chest: 4, iron_ingot: 20 }) }))).toEqual({
      raw_iron: 30,
      oak_log: 12,
    });
    const { tree, stock } = solve(book, plan({ bucket: 1, shears: 1 }, { stock: stacks({ iron_ingot: 4, dirt: 2 }) }));
    expect(tree.nodes.filter(({ item }) => item === 'iron_ingot').map(({ fromStock }) => fromStock)).toEqual([3, 1]);
    expect(counts(stock.left)).toEqual({ dirt: 2 });
  });

  test('reuse makes a crossbow from one log, and the saving says so beforehand', () => {
    const base = plan({ crossbow: 1 });
    expect(counts(solve(book, base).saving)).toEqual({ oak_log: 2 });
    expect(shopping({ ...base, reuse: true }).oak_log).toBe(1);
  });

  test('copying a template needs one original, which may come from stock or serve every branch', () => {
    const four = pick(plan({ [TEMPLATE]: 4 }), TEMPLATE, 'diamond');
    expect(shopping(four)).toEqual({ diamond: 28, netherrack: 4, [TEMPLATE]: 1 });
    expect(shopping({ ...four, stock: stacks({ [TEMPLATE]: 1 }) })).toEqual({ diamond: 21, netherrack: 3 });
    const tools = plan(
      { netherite_axe: 1, netherite_hoe: 1 },
      { picks: { byNode: [], byItem: [[TEMPLATE, four.picks.byNode[0][1]]] } },
    );
    expect(shopping({ ...tools, reuse: true })[TEMPLATE]).toBe(1);
  });
});

describe('limits', () => {
  test.each([
    ['branches exponentially', branching(30, 3), 'plan.error.tooLarge'],
    ['is too deep', branching(200, 1), 'plan.error.tooLarge'],
    ['multiplies past what a double holds', branching(20, 1, 8), 'plan.error.tooMany'],
  ])('a tree that %s is refused', (_, rows, key) => {
    expect(() => expand(bookOf(rows), plan({ 'x:n0_0': 1 }))).toThrow(key);
  });
});

describe('properties', () => {
  test('the list is the sum of the leaves, and every node adds up', () => {
    fc.assert(
      fc.property(anyPlans, (wanted) => {
        const { tree, shopping: list } = solve(book, wanted);
        const leaves = {};
        for (const { item, need, open, fromStock, fromLeftovers, craft, children } of tree.nodes) {
          expect(open + fromStock + fromLeftovers).toBe(need);
          if (!craft && open > 0) leaves[item] = (leaves[item] ?? 0) + open;
          if (!craft) continue;
          const found = children.some((child) => child.item === item) ? 1 : 0;
          expect(found + craft.made - craft.surplus).toBe(open);
          expect(craft.surplus).toBeLessThan(craft.choice.recipe.count);
          expect(children.filter(({ isKept }) => !isKept).map((child) => [child.item, child.need])).toEqual(
            craft.choice.inputs.map((input) => [input.item, input.count * craft.crafts]),
          );
        }
        expect(counts(list)).toEqual(leaves);
      }),
      { numRuns: 300 },
    );
  });

  test('a pick takes effect, and changes nothing outside its subtree', () => {
    fc.assert(
      fc.property(plainPlans, fc.nat(), fc.nat(), (before, nodeIndex, choiceIndex) => {
        const { node, choice, after } = anyPick(book, before, [nodeIndex, choiceIndex, false]);
        fc.pre(node !== undefined);
        const outside = (wanted) =>
          expand(book, wanted)
            .nodes.filter(({ path }) => !`${path}>`.startsWith(`${node.path}>`))
            .map(({ path, need, craft }) => [path, need, craft?.crafts, choiceKey(craft?.choice)]);
        expect(outside(after)).toEqual(outside(before));
        const picked = expand(book, after).nodes.find(({ path }) => path === node.path);
        expect([picked.need, choiceKey(picked.craft?.choice)]).toEqual([node.need, choiceKey(choice)]);
      }),
      { numRuns: 500 },
    );
  });

  test('nodes in the same situation have the same ways', () => {
    const seen = new Map();
    fc.assert(
      fc.property(anyPlans, (wanted) => {
        for (const node of expand(book, wanted).nodes) {
          const [key, choices] = [situationOf(book, node), choicesFor(book, node).map(choiceKey)];
          expect(choices).toEqual(seen.get(key) ?? choices);
          seen.set(key, choices);
        }
      }),
      { numRuns: 300 },
    );
  });

  test('the saving is what reuse really takes off the list', () => {
    fc.assert(
      fc.property(plainPlans, (wanted) => {
        const reused = shopping({ ...wanted, reuse: true });
        const saved = Object.entries(shopping(wanted)).map(([item, count]) => [item, count - (reused[item] ?? 0)]);
        expect(counts(solve(book, wanted).saving)).toEqual(Object.fromEntries(saved.filter(([, count]) => count)));
      }),
      { numRuns: 300 },
    );
  });

  test('every expansion ends with no loop, in any recipe graph and after any picks', () => {
    const item = fc.constantFrom('x:a', 'x:b', 'x:c', 'x:d', 'x:e', 'constructor');
    const count = fc.integer({ min: 1, max: 9 });
    const rows = fc.array(fc.tuple(item, count, fc.dictionary(item, count, { minKeys: 1, maxKeys: 3 })), {
      minLength: 1,
      maxLength: 14,
    });
    fc.assert(
      fc.property(rows, picks, (recipes, made) => {
        const looped = bookOf(recipes);
        const { nodes } = expand(looped, afterPicks(looped, plan({ [recipes[0][0]]: 5 }), made));
        for (const { path } of nodes.filter(({ isKept }) => !isKept)) {
          const items = path.split('>');
          expect(new Set(items).size).toBe(items.length);
        }
      }),
      { numRuns: 300 },
    );
  });
});
