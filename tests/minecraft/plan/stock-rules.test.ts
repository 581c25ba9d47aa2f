import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chooseAtNode } from '../../../src/minecraft/plan/edits.js';
import { SolvedPlan, solve } from '../../../src/minecraft/plan/solve.js';
import { Stock } from '../../../src/minecraft/plan/stock/index.js';
import { usableItems } from '../../../src/minecraft/plan/stock/usable.js';
import { totalOf } from '../../../src/minecraft/tally.js';
import { fewestToGather, STOCK, TARGETS } from './brute-force.js';
import { afterPicks, book, counts, craftable, follow, pick, picks, plan, shopping, stacks } from './plans.js';

const some = (items, max, limits) => fc.dictionary(fc.constantFrom(...items), fc.integer({ min: 1, max }), limits);

/** Woods, dyes and stones compete for the same stock, so they come up often. */
const contested = craftable.filter((item) =>
  /fence|door|stained_glass|banner|wool|wall|lantern|chest|hopper/.test(item),
);
const small = fc.oneof(...[craftable, contested].map((items) => some(items, 300, { minKeys: 1, maxKeys: 8 })));
const large = fc.constant(
  Object.fromEntries(
    craftable
      .filter((_, at) => at % 13 === 0)
      .slice(0, 81)
      .map((item, at) => [item, 1 + ((at * 7919) % 900)]),
  ),
);
const parts = (maxLength) =>
  fc.array(fc.tuple(fc.nat(), fc.integer({ min: 1, max: 300 })), { minLength: 1, maxLength });

const fuels = fc.constantFrom('coal', 'oak_planks', 'oak_log');
const ANY_LOGS = { item: 'oak_log', anyOf: ['oak_log', 'spruce_log', 'birch_log', 'cherry_log'] };

/** A plan with picks and farms, and rows of stock that are of use to it. */
const casesOf = (targets, rows) =>
  fc
    .tuple(targets, picks, parts(rows), fc.boolean(), fc.subarray(['iron_ingot', 'bamboo']), fuels)
    .map(([wanted, made, drawn, reuse, farms, fuel]) => {
      const base = afterPicks(book, plan(wanted, { reuse, farms, fuel }), made);
      const usable = [...usableItems(book, base)];
      const rowOf = ([at, count]) =>
        at % 16 === 0 ? { ...ANY_LOGS, count } : { item: usable[at % usable.length], count };
      return { ...base, stock: drawn.map(rowOf) };
    });

const linesOf = (stock) => counts(stock.lines().counts());
const less = ({ ...lines }, item, count) => {
  lines[item] -= count;
  if (lines[item] === 0) delete lines[item];
  return lines;
};
/** Some of one line, and often all of it. */
function partOf(lines, [at, count]) {
  const [item, line] = Object.entries(lines)[at % Object.keys(lines).length] ?? [];
  return item && { item, count: count % 2 ? line : Math.min(count, line) };
}
function expectNoLonger(lines, before) {
  for (const [item, count] of Object.entries(lines)) expect(count, item).toBeLessThanOrEqual(before[item] ?? 0);
}

describe.each([
  ['random builds', casesOf(small, 12), 100],
  ['a build of 81 rows', casesOf(large, 60), 8],
])('in %s', (_, cases, numRuns) => {
  const holds = (property) => fc.assert(fc.property(cases, parts(6), property), { numRuns });

  test('having n more of a listed item lowers its line by n, and moves no other', () =>
    holds((wanted, [chosen]) => {
      const lines = shopping(wanted);
      const row = partOf(lines, chosen);
      if (row) expect(shopping({ ...wanted, stock: [...wanted.stock, row] })).toEqual(less(lines, row.item, row.count));
    }));

  test('no line is longer than without stock, and the steps can be followed', () =>
    holds((wanted) => {
      expectNoLonger(shopping(wanted), shopping({ ...wanted, stock: [] }));
      follow(wanted);
    }));

  test('no delivery lengthens a line, and bringing every line in parts ends with nothing missing', () =>
    holds((wanted, chosen) => {
      const stock = new Stock(book, { ...wanted, stock: [] });
      for (const row of wanted.stock) {
        const before = linesOf(stock);
        stock.add([row]);
        expectNoLonger(linesOf(stock), before);
      }
      for (let turn = 0, lines = linesOf(stock); Object.keys(lines).length > 0; turn++) {
        const row = partOf(lines, chosen[turn] ?? [turn, 1]);
        stock.add([row]);
        lines = less(lines, row.item, row.count);
        expect(linesOf(stock)).toEqual(lines);
      }
      expect(new SolvedPlan(stock).shopping).toEqual([]);
    }));

  test('stored decisions give the same plan again, and the same result for the next delivery', () =>
    holds(({ stock: [next, ...rows], ...base }) => {
      const stock = new Stock(book, { ...base, stock: [] });
      for (const row of rows) stock.add([row]);
      const restored = new Stock(book, { ...base, stock: rows }, JSON.parse(JSON.stringify(stock.decisions())));
      const factsOf = ({ shopping, cooking, stock }) => [shopping, cooking.fuel, stock.taken, counts(stock.left)];
      expect(factsOf(new SolvedPlan(restored))).toEqual(factsOf(new SolvedPlan(stock)));
      for (const one of [stock, restored]) one.add([next]);
      expect(linesOf(restored)).toEqual(linesOf(stock));
    }));

  test('stock that is taken out again leaves the list as it is without', () =>
    holds((wanted) => {
      const stock = new Stock(book, wanted);
      for (const row of wanted.stock) stock.add([], [row]);
      const { shopping: list, stock: chests } = new SolvedPlan(stock);
      expect([counts(list), chests]).toEqual([shopping({ ...wanted, stock: [] }), { taken: [], left: [] }]);
    }));

  test('the order of the rows does not matter', () =>
    holds((given) => {
      const wanted = { ...given, reuse: false };
      const reversed = { ...wanted, targets: wanted.targets.toReversed(), stock: wanted.stock.toReversed() };
      expect(shopping(reversed)).toEqual(shopping(wanted));
    }));
});

test('the list is at most two items longer than the shortest that brute force finds', () => {
  const cases = fc.tuple(some(TARGETS, 3, { minKeys: 1, maxKeys: 2 }), some(STOCK, 10, { minKeys: 2, maxKeys: 6 }));
  const excess = fc
    .sample(cases, 200)
    .map(
      ([targets, stock]) =>
        totalOf(stacks(shopping(plan(targets, { stock: stacks(stock) })))) - fewestToGather(targets, stock),
    );
  expect(Math.max(...excess)).toBeLessThanOrEqual(2);
  expect(excess.filter((items) => items > 0).length).toBeLessThan(20);
});

test('dyes that could be mixed stay on their own lines', () => {
  const glass = plan(
    { gray_stained_glass: 1, light_gray_stained_glass: 64 },
    { stock: stacks({ bone: 1, ink_sac: 1 }) },
  );
  expect(shopping(glass)).toEqual({ sand: 72, oxeye_daisy: 8 });
});

test('fuel comes off the fuel before it strikes off a node', () => {
  const { shopping: list, cooking } = solve(book, plan({ strength_potion: 3 }, { stock: stacks({ blaze_powder: 1 }) }));
  expect([counts(list).blaze_rod, cooking.fuel.some(({ item }) => item === 'blaze_powder')]).toEqual([1, false]);
});

test('fuel that is a material too is burnt where other stock can be the material', () => {
  const wanted = plan({ chest: 1, glass: 3 }, { fuel: 'oak_log', stock: stacks({ spruce_log: 2, oak_log: 2 }) });
  expect([shopping(wanted), solve(book, wanted).cooking.fuel]).toEqual([{ sand: 3 }, []]);
});

test('a block of coal is not unpacked to free less coal than it would burn', () => {
  const wanted = plan({ torch: 64, glass: 160 }, { stock: stacks({ coal: 16, coal_block: 1 }) });
  expect(counts(solve(book, wanted).cooking.fuel)).toEqual({ coal: 10 });
});

test('no fuel is crafted of an item that was picked to be gathered', () => {
  const base = plan({ chest: 1, glass: 8 }, { fuel: 'oak_planks', stock: stacks({ oak_log: 5 }) });
  const picked = chooseAtNode(base.picks, '>chest>oak_planks', 'gather');
  expect(shopping({ ...base, picks: picked })).toEqual({ oak_planks: 8, sand: 8 });
});

test('what is made from the stock serves the lines that its ingredients served', () => {
  const fences = plan({ oak_fence: 30, spruce_fence: 30 });
  const stock = new Stock(book, { ...fences, stock: stacks({ oak_log: shopping(fences).oak_log }) });
  const before = linesOf(stock);
  stock.add(stacks({ stick: 16 }), stacks({ oak_log: 2 }));
  expectNoLonger(linesOf(stock), before);
});

test('with reuse, a delivery does not reopen a line that is covered', () => {
  let wanted = plan({ pale_oak_wood: 4, beehive: 3 }, { reuse: true });
  wanted = pick(wanted, 'beehive', 'pale_oak_planks');
  wanted = pick(wanted, 'pale_oak_wood>pale_oak_log', 'emerald');
  wanted = pick(wanted, 'beehive>pale_oak_planks', 'pale_oak_log');
  const stock = new Stock(book, wanted);
  for (const row of [...stacks({ pale_oak_log: 8, pale_oak_planks: 10 }), { ...ANY_LOGS, count: 1 }]) {
    const before = linesOf(stock);
    stock.add([row]);
    expectNoLonger(linesOf(stock), before);
  }
});

test('a recipe that is tried in vain makes nothing for a node that was picked to be gathered', () => {
  const axe = pick(plan({ polished_andesite: 1, stone_axe: 1 }), 'stone_axe', 'cobblestone');
  const wanted = { ...axe, picks: chooseAtNode(axe.picks, '>stone_axe>cobblestone', 'gather') };
  expect(shopping({ ...wanted, stock: stacks({ stone: 2 }) })).toEqual(shopping(wanted));
});

test('the steps can be followed where stock could be packed and unpacked again', () => {
  const stock = stacks({ iron_nugget: 9, raw_iron: 2 });
  let wanted = plan({ oak_hanging_sign: 1 }, { reuse: true });
  wanted = pick(wanted, 'iron_nugget>iron_ingot', 'iron_ore');
  wanted = pick(wanted, 'iron_chain>iron_ingot', 'iron_nugget');
  const steps = follow({ ...wanted, stock, farms: ['iron_ingot'] });
  expect(steps.slice(0, 3)).toEqual(['2 iron_ingot', '2 iron_nugget', '2 iron_ingot']);
});

test('a node’s own item strikes it off, and does not take the place of blocks that are settled', () => {
  const stock = new Stock(book, plan({ hopper: 64 }));
  for (const row of stacks({ iron_block: 20, raw_iron_block: 20, iron_ingot: 140 })) stock.add([row]);
  const { cooking, stock: chests } = new SolvedPlan(stock);
  expect([cooking.fuel, counts(chests.left)]).toEqual([[], { raw_iron_block: 20 }]);
});
