// The upgrade planner for 500 members and 20 upgrades, from typed text to the finished card, in one thread.
// Fails if a case's median is over the target, unless its title says "best set found".
import { Bench } from 'tinybench';
import { translators } from '../dist/src/text/translator.js';
import { upgradePlanView } from '../dist/src/views/alliance/upgrade-plan.js';
import { allianceOf } from '../dist/src/xterium/bonus/members.js';
import { bestSet } from '../dist/src/xterium/bonus/planner/best-set.js';
import { planUpgrades } from '../dist/src/xterium/bonus/planner/index.js';
import { productionsOf } from '../dist/src/xterium/bonus/productions.js';
import { readBonuses } from '../dist/src/xterium/bonus/read-bonuses.js';
import { readPlan } from '../dist/src/xterium/bonus/read-upgrades.js';
import { statsIn } from '../dist/src/xterium/bonus/stats.js';
import { readRate } from '../dist/src/xterium/trade-rate.js';

const TARGET_MS = 500;
const LAYERS = ['general', 'ordinary', 'arsenal', 'arsenal power'];

const times = (length, make) => Array.from({ length }, (_, at) => make(at));

const alliance = {
  shared: readBonuses({ general: '20', skills: '15', faction: '4' }),
  members: times(500, (at) => ({
    id: String(at),
    own: readBonuses({
      base: String(1_000_003 * (at + 1)),
      research: `${at % 200}.5`,
      senator: `${at % 30}.1237`,
      vip: '10',
      arsenal: `${at % 40}.35`,
      arsenal_power: String(at % 50),
    }),
  })),
};

const line = (at, layers, percent, cost) => `U${at}: +${percent}% ${LAYERS[at % layers]}, cost ${cost}`;

/** Each doubles the last and costs what it gives, so no two sets tie and none can be ruled out as a worse buy. */
const equalWorth = (layers) => (at) => {
  const size = 2 ** Math.floor(at / layers);
  return line(at, layers, (size / 100).toFixed(2), size);
};

/** Ten levels each. Every third needs a level of the one before, which is in another layer. */
const withLevels = (layers, growth, sizeAt) => (at) =>
  `${line(at, layers, ...sizeAt(at))}, 10 levels, x${growth}${at % 3 === 2 ? `, after U${at - 1} level 2` : ''}`;
const mixed = (at) => [3 + ((at * 7) % 11) + (at % 4) / 4, 100 + ((at * 577) % 1300)];

const inThree = (at) => [mixed(at)[0], `${mixed(at)[1]} / ${50 + ((at * 331) % 700)} / ${(at * 97) % 300}`];
const forEachResource = (growth) => (at) =>
  withLevels(2, growth, inThree)(at).replace('% ', `% ${['metal', 'crystal', 'deuterium'][(at >> 1) % 3]} `);
const ALL_RESOURCES = { stat: 'resources', rate: readRate('3:2:1') };

const cases = {
  'mixed worth, 2 layers': [(at) => line(at, 2, ...mixed(at)), 6000],
  'all alike, 2 layers': [(at) => line(at, 2, 10, 5), 50],
  'equal worth for their cost, 1 layer': [equalWorth(1), 1_000_000],
  'equal worth for their cost, 4 layers': [equalWorth(4), 100],
  '200 levels at x2, 2 layers': [withLevels(2, 2, mixed), 1_000_000],
  '200 levels at x1.15, 2 layers': [withLevels(2, 1.15, mixed), 100_000],
  '200 levels at x1.15, 4 layers': [withLevels(4, 1.15, mixed), 100_000],
  '200 levels at one cost, 4 layers': [withLevels(4, 1, mixed), 60_000],
  '200 levels all alike, 4 layers': [withLevels(4, 1.5, () => [10, 500]), 200_000],
  '200 levels at x2, three limits': [withLevels(2, 2, inThree), '1M / 500k / 200k'],
  '200 levels at x1.15, three limits': [withLevels(2, 1.15, inThree), '100k / 50k / 20k'],
  '200 levels at x2, all resources': [forEachResource(2), '1M / 500k / 200k', ALL_RESOURCES],
  '200 levels at x1.15, all resources': [forEachResource(1.15), '100k / 50k / 20k', ALL_RESOURCES],
  '200 levels each at x1.15, three limits': [
    (at) => withLevels(2, 1.15, inThree)(at).replace('10 levels', '200 levels'),
    '100M / 50M / 20M',
  ],
};

const bench = new Bench({ time: 0, iterations: 7, warmupIterations: 1, warmupTime: 0, throws: true });
const isProven = new Map();
for (const [name, [lineAt, budget, { stat = 'attack', rate } = {}]] of Object.entries(cases)) {
  const text = times(20, lineAt).join('\n');
  bench.add(name, async () => {
    const alliances = statsIn(stat).map((one) => allianceOf(one, alliance.shared, alliance.members));
    const request = {
      ...readPlan(stat, text, String(budget)),
      productions: productionsOf(stat, alliances, rate),
      rate,
    };
    const plan = await planUpgrades(request, bestSet);
    isProven.set(name, plan.isProven);
    upgradePlanView(translators.en, { ...request, stat, plan }, { draftId: 'draft' });
  });
}
await bench.run();

const rows = bench.tasks.map(({ name, result: { latency } }) => ({
  case: name,
  proven: isProven.get(name),
  'median ms': Number(latency.p50.toFixed(1)),
  'slowest ms': Number(latency.max.toFixed(1)),
}));
console.table(rows);
if (rows.some((row) => row.proven && row['median ms'] > TARGET_MS)) process.exitCode = 1;
