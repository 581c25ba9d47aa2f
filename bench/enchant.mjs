// The search for the best anvil order. Fails if a case's median is over its target.
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { Bench } from 'tinybench';
import { allEnchantments } from '../dist/src/minecraft/enchant/enchantments.js';
import { bestOrder } from '../dist/src/minecraft/enchant/order.js';
import { BOOK } from '../dist/src/minecraft/enchant/piece.js';

const item = 'netherite_boots';
const seven = {
  protection: 4,
  feather_falling: 4,
  depth_strider: 3,
  soul_speed: 3,
  thorns: 3,
  unbreaking: 3,
  mending: 1,
};
const nine = { ...seven, binding_curse: 1, vanishing_curse: 1 };

const books = (count, enchantments, uses = 0) => ({ item: BOOK, enchantments, uses, count });
const oneBelow = Object.entries(seven).map(([id, level]) => books(2, { [id]: Math.max(level - 1, 1) }));
const everyBook = allEnchantments.flatMap(({ id, maxLevel }) =>
  Array.from({ length: maxLevel }, (_, below) => books(5, { [id]: maxLevel - below })),
);
/** Books as a table or a fishing farm gives them: three enchantments each, at any level. */
const mixed = Array.from({ length: 500 }, (_, at) => {
  const picks = [at % 12, 12 + ((at * 7) % 27), 39 + (at % 2)].map((index) => allEnchantments[index]);
  return books(
    1,
    Object.fromEntries(picks.map(({ id, maxLevel }) => [id, 1 + ((at % 13) % maxLevel)])),
    at % 5 ? 0 : 1,
  );
});
const levelOne = Object.keys(nine).map((id) => books(16, { [id]: 1 }));
const wornBoots = { item, enchantments: { mending: 1 }, uses: 5, count: 1 };

const cases = {
  '7 books': { target: 5, wanted: seven },
  '9 books': { target: 40, wanted: nine },
  '13 books at hand, in pairs': { wanted: seven, hand: oneBelow },
  'five of every book': { wanted: nine, hand: everyBook },
  '500 mixed books': { wanted: nine, hand: mixed },
  'only books of level I': { wanted: nine, hand: levelOne },
  'too expensive, with 500 mixed books': { wanted: nine, hand: [wornBoots, ...mixed], keepsGear: true },
};

const rows = [];
for (const [name, { target = 1000, wanted, hand, keepsGear }] of Object.entries(cases)) {
  const run = () => bestOrder({ item, wanted, goal: 'levels', isBedrock: false }, hand, keepsGear);
  const { levels, isProven, pieces } = await run();
  const delay = monitorEventLoopDelay({ resolution: 1 });
  const bench = new Bench({ time: 300, iterations: 3, warmupIterations: 0, warmupTime: hand ? 0 : 300, throws: true });
  if (hand) delay.enable();
  const [{ result }] = await bench.add(name, run).run();
  delay.disable();
  rows.push({
    case: name,
    'median ms': Number(result.latency.p50.toFixed(1)),
    'target ms': target,
    'longest stall ms': hand && Math.round(delay.max / 1e6),
    levels,
    'new pieces': pieces.filter(({ isNew }) => isNew).length,
    isProven,
  });
}
console.table(rows);
if (rows.some((row) => row['median ms'] > row['target ms'])) process.exitCode = 1;
