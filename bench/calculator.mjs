// Planning a build, and finding names for autocomplete, with no Discord in between.
import { Bench } from 'tinybench';
import { createItemNames } from '../dist/src/minecraft/names/index.js';
import { defaultPreferences } from '../dist/src/minecraft/plan/input.js';
import { blankPlan } from '../dist/src/minecraft/plan/saved-plan.js';
import { reopenPlan, solve, solvePlan } from '../dist/src/minecraft/plan/solve.js';
import { usableItems } from '../dist/src/minecraft/plan/stock/usable.js';
import { book, items } from './support/rig.mjs';

const bench = new Bench({ time: 1000 });

const targetsOf = (rows) => items.slice(0, rows).map((item, at) => ({ item, count: 1 + Math.floor(5000 / (at + 1)) }));

for (const [rows, reuse] of [
  [81, false],
  [81, true],
  [810, false],
]) {
  const plan = { ...defaultPreferences, reuse, targets: targetsOf(rows), stock: [] };
  bench.add(`${rows} rows, ${solve(book, plan).tree.nodes.length} nodes${reuse ? ', with reuse' : ''}`, () =>
    solve(book, plan),
  );
}

const FARMS = ['iron_ingot', 'bamboo', 'cobblestone', 'sugar_cane', 'gold_nugget'];

/** Every kind in stock is of use to the build, spread evenly over targets, parts, raw materials and their other forms. */
function withStock(rows, kinds) {
  const targets = targetsOf(rows);
  const usable = [...usableItems(book, { ...defaultPreferences, targets, stock: [], farms: FARMS })].sort();
  const stock = Array.from({ length: kinds }, (_, at) => ({
    item: usable[Math.floor((at * usable.length) / kinds)],
    count: 1 + ((at * 7919) % 640),
  }));
  const listOf = (listed) => ({ ...blankPlan.have, rows: listed });
  return { ...blankPlan, list: listOf(targets), have: listOf(stock), preferences: defaultPreferences, farms: FARMS };
}

const [build, tenfold] = [withStock(81, 60), withStock(810, 600)];
bench.add('81 rows, 60 kinds of stock, 5 farms', () => solvePlan(book, build));
bench.add('810 rows, 600 kinds of stock, 5 farms', () => solvePlan(book, tenfold));
const stored = { ...tenfold, decisions: solvePlan(book, tenfold).decisions };
bench.add('the same, opened as it was saved', () => reopenPlan(book, stored));
const reusing = { ...tenfold, preferences: { ...defaultPreferences, reuse: true } };
bench.add('the same, with reuse', () => solvePlan(book, reusing));

const names = createItemNames(book.items);
const shown = items.map((item) => names.nameOf(item));
for (const [kind, typed] of Object.entries({
  prefixes: shown.map((name, at) => name.slice(0, 1 + (at % 10))),
  typos: shown.map((name) => name.slice(0, 3) + name.slice(4)),
})) {
  let at = 0;
  bench.add(`autocomplete, ${kind}`, () => names.suggest(typed[at++ % typed.length], 25));
}

await bench.run();
console.table(
  bench.tasks.map(({ name, result: { latency } }) => ({
    name,
    'median, ms': +latency.p50.toFixed(3),
    'p99, ms': +latency.p99.toFixed(3),
  })),
);
