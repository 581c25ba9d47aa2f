import fc from 'fast-check';
import { expect, test } from 'vitest';
import { experienceFor } from '../../../src/minecraft/enchant/anvil.js';
import { allEnchantments, clashBetween, fits, listed, toggled } from '../../../src/minecraft/enchant/enchantments.js';
import { bestOrder } from '../../../src/minecraft/enchant/order.js';
import { BOOK, idOf, pieceOf } from '../../../src/minecraft/enchant/piece.js';
import { goals } from '../../../src/minecraft/enchant/search.js';

const jobOf = (id, more = {}) => {
  const { item, enchantments } = pieceOf(id);
  return { item, wanted: enchantments, goal: 'levels', isBedrock: false, ...more };
};
const some = (count, id) => ({ ...pieceOf(id), count });
const books = (count, inside) => some(count, `${BOOK}[${inside}]`);
const bought = ({ pieces }) =>
  pieces
    .filter(({ isNew }) => isNew)
    .map(idOf)
    .sort();
const PICKAXE = 'diamond_pickaxe[efficiency=5,fortune=3,mending=1,unbreaking=3]';
const BOOTS =
  'netherite_boots[protection=4,feather_falling=4,depth_strider=3,soul_speed=3,thorns=3,unbreaking=3,mending=1]';

/** The anvil once more, as plainly as it can be written. */
function combine(left, right, isBedrock) {
  const enchantments = { ...left.enchantments };
  let levels = 2 ** left.uses + 2 ** right.uses - 2;
  for (const [enchantment, level] of listed(right.enchantments)) {
    const { id, maxLevel, cost, excludes } = enchantment;
    const clashes = excludes.filter((other) => enchantments[other]).length;
    levels += isBedrock ? 0 : clashes;
    if (clashes > 0 || !fits(enchantment, left.item)) continue;
    const had = enchantments[id] ?? 0;
    enchantments[id] = Math.min(maxLevel, Math.max(had, level) + (had === level ? 1 : 0));
    const factor = cost / (isBedrock && id === 'impaling' ? 2 : 1) / (right.item === BOOK ? 2 : 1);
    levels += Math.max(factor, 1) * (enchantments[id] - (isBedrock ? had : 0));
  }
  return { piece: { item: left.item, enchantments, uses: Math.max(left.uses, right.uses) + 1 }, levels };
}

const reaches = ({ item, enchantments }, job) =>
  item === job.item && Object.entries(job.wanted).every(([id, level]) => enchantments[id] >= level);
const gains = (before, after, { wanted }) =>
  Object.entries(wanted).some(
    ([id, level]) => (before.enchantments[id] ?? 0) < Math.min(level, after.enchantments[id]),
  );
const rankOf = (totals, goal) => totals.bought * 1e6 + totals[goal];

/** Tries every pair in every order, with all that is at hand and all that could be bought. */
function bruteForce(job, hand, keepsGear) {
  const fresh = Object.entries(job.wanted).map(([id, level]) => ({
    item: BOOK,
    enchantments: { [id]: level },
    uses: 0,
  }));
  if (job.item !== BOOK && !keepsGear) fresh.push(pieceOf(job.item));
  const start = (piece, bought) => ({ ...piece, bought, levels: 0, experience: 0 });
  const named = (piece) => ({ ...piece, name: [idOf(piece), piece.bought, piece[job.goal]].join() });
  const seen = new Set();
  let best = Infinity;

  function tryAll(pieces) {
    const state = pieces
      .map(({ name }) => name)
      .sort()
      .join();
    if (seen.has(state)) return;
    seen.add(state);
    for (const left of pieces) {
      if (reaches(left, job)) best = Math.min(best, rankOf(left, job.goal));
      for (const right of pieces) {
        if (left === right || (left.item === BOOK && right.item !== BOOK)) continue;
        if (left.bought + right.bought > best / 1e6) continue;
        const { piece, levels } = combine(left, right, job.isBedrock);
        if (levels >= 40 || !gains(left, piece, job) || (left.item === BOOK && !gains(right, piece, job))) continue;
        const made = {
          ...piece,
          bought: left.bought + right.bought,
          levels: left.levels + right.levels + levels,
          experience: left.experience + right.experience + experienceFor(levels),
        };
        tryAll([named(made), ...pieces.filter((other) => other !== left && other !== right)]);
      }
    }
  }
  const atHand = hand.flatMap(({ count, ...piece }) => Array.from({ length: count }, () => start(piece, 0)));
  tryAll([...atHand, ...fresh.map((piece) => start(piece, 1))].map(named));
  return best;
}

/** Every step costs what the game asks, and takes only pieces that are there. */
function expectSound(order, job, hand) {
  const there = [...hand.flatMap((pieces) => Array(pieces.count).fill(idOf(pieces))), ...bought(order)];
  for (const { left, right, levels } of order.steps) {
    for (const id of [idOf(left), idOf(right)]) expect(there.splice(there.indexOf(id), 1)).toEqual([id]);
    const made = combine(left, right, job.isBedrock);
    expect([levels, levels < 40]).toEqual([made.levels, true]);
    there.push(idOf(made.piece));
  }
  expect(there).toContain(idOf(order.result));
  expect(reaches(order.result, job)).toBe(order.isReached);
}

/** Levels for some of the enchantments, of which no two exclude each other. They lean to the highest. */
const enchantmentsOf = (choices, minLength, maxLength) =>
  fc
    .array(fc.tuple(fc.constantFrom(...choices), fc.constantFrom(0, 0, 1, 1, 2)), { minLength, maxLength })
    .map((picks) =>
      picks.reduce(
        (held, [one, below]) => ({ ...toggled(held, one), [one.id]: Math.max(one.maxLevel - below, 1) }),
        {},
      ),
    );

const requests = fc
  .constantFrom('diamond_sword', 'iron_pickaxe', 'iron_boots', 'trident', 'bow', BOOK)
  .chain((item) => {
    // The brute force buys one book for each level.
    const fitting = allEnchantments.filter((enchantment) => fits(enchantment, item) && !enchantment.foundLevel);
    return enchantmentsOf(fitting, 2, 3).chain((wanted) => {
      const likely = Array(8)
        .fill(listed(wanted).map(([enchantment]) => enchantment))
        .flat();
      const piece = (kind, choices, least) =>
        fc.record({
          item: fc.constant(kind),
          enchantments: enchantmentsOf([...likely, ...choices], least, 3),
          uses: fc.constantFrom(0, 0, 0, 1, 2, 4, 5),
          count: fc.constantFrom(1, 1, 2),
        });
      const book = piece(BOOK, [...fitting.slice(0, 12), ...allEnchantments.slice(14, 18)], 1);
      const hand = fc.array(item === BOOK ? book : fc.oneof(book, book, piece(item, fitting, 0)), {
        minLength: 1,
        maxLength: 4,
      });
      return fc.tuple(
        fc.record({
          item: fc.constant(item),
          wanted: fc.constant(wanted),
          goal: fc.constantFrom(...goals),
          isBedrock: fc.boolean(),
        }),
        hand.filter((pieces) => pieces.reduce((sum, { count }) => sum + count, 0) + Object.keys(wanted).length <= 6),
        fc.boolean(),
      );
    });
  });

test('no order needs fewer new pieces or is better by its goal, in either edition', async () => {
  await fc.assert(
    fc.asyncProperty(requests, async ([job, hand, keeps]) => {
      const keepsGear =
        keeps && hand.some(({ item, enchantments }) => item !== BOOK && !clashBetween(enchantments, job.wanted));
      const order = await bestOrder(job, hand, keepsGear);
      expectSound(order, job, hand);
      const totals = { ...order, bought: bought(order).length, uses: order.result.uses };
      expect(order.isProven).toBe(true);
      expect(order.isReached ? rankOf(totals, job.goal) : Infinity).toBe(bruteForce(job, hand, keepsGear));
    }),
    { numRuns: 120 },
  );
});

test('new gear and top books', async () => {
  expect((await bestOrder(jobOf(PICKAXE))).levels).toBe(23);
  expect((await bestOrder(jobOf(BOOTS))).levels).toBe(66);
  expect((await bestOrder(jobOf(BOOTS, { goal: 'uses' }))).result.uses).toBe(3);
});

test.each([
  ['Java', 6],
  ['Bedrock', 5],
])('in %s, a book whose Infinity meets a sword’s Mending costs %d', async (edition, levels) => {
  const job = jobOf('diamond_sword[sharpness=4]', { isBedrock: edition === 'Bedrock' });
  const hand = [some(1, 'diamond_sword[mending=1,uses=1]'), books(1, 'infinity=1,sharpness=4')];
  expect((await bestOrder(job, hand, true)).levels).toBe(levels);
});

test('experience follows the game’s three curves', () => {
  expect([1, 16, 17, 30, 32, 39].map(experienceFor)).toEqual([7, 352, 394, 1395, 1628, 2727]);
});

test('books at hand are combined before any is bought, and Bedrock charges less for that', async () => {
  const hand = [books(2, 'efficiency=4'), books(1, 'mending=1'), books(1, 'fortune=3'), books(2, 'unbreaking=2')];
  const order = await bestOrder(jobOf(PICKAXE), hand);
  expect([order.levels, bought(order)]).toEqual([35, ['diamond_pickaxe']]);
  expect((await bestOrder(jobOf(PICKAXE, { isBedrock: true }), hand)).levels).toBe(29);
});

test('gear that is too worn gets what still fits, unless new gear may take its place', async () => {
  const hand = [some(1, 'diamond_pickaxe[efficiency=5,uses=5]')];
  const kept = await bestOrder(jobOf(PICKAXE), hand, true);
  expect([kept.isReached, Object.keys(kept.result.enchantments)]).toEqual([
    false,
    ['efficiency', 'unbreaking', 'mending'],
  ]);
  expect((await bestOrder(jobOf(PICKAXE), hand)).isReached).toBe(true);
});

test('hundreds of books give a sound order that buys none, and is not called proven', async () => {
  const hand = allEnchantments.flatMap(({ id, maxLevel }) =>
    Array.from({ length: maxLevel }, (_, below) => books(3, `${id}=${maxLevel - below}`)),
  );
  const order = await bestOrder(jobOf(BOOTS), hand);
  expectSound(order, jobOf(BOOTS), hand);
  expect([order.levels, bought(order), order.isProven]).toEqual([66, ['netherite_boots'], false]);
});

test('where books of level I are too many for the anvil, some are bought and the rest are used', async () => {
  const hand = Object.keys(jobOf(BOOTS).wanted).map((id) => books(16, `${id}=1`));
  const order = await bestOrder(jobOf(BOOTS), hand);
  expectSound(order, jobOf(BOOTS), hand);
  expect([order.isReached, bought(order).length < 8]).toEqual([true, true]);
});

test('new gear can take all that fits it, at the highest levels', async () => {
  for (const item of ['iron_boots', 'iron_helmet', 'iron_sword', 'iron_spear', 'iron_axe', 'mace', 'trident', 'bow']) {
    const dearestLast = allEnchantments
      .filter((one) => fits(one, item))
      .sort((a, b) => a.cost * a.maxLevel - b.cost * b.maxLevel);
    expect((await bestOrder({ ...jobOf(item), wanted: dearestLast.reduce(toggled, {}) })).isReached).toBe(true);
  }
});
