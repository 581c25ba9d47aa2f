import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createItemNames } from '../../../src/minecraft/names/index.js';
import { defaultPreferences } from '../../../src/minecraft/plan/input.js';
import { blankPlan } from '../../../src/minecraft/plan/saved-plan.js';
import { reopenPlan } from '../../../src/minecraft/plan/solve.js';
import { linesNamed, linesOf } from '../../../src/minecraft/project/lines.js';
import { makingOf, readyWork } from '../../../src/minecraft/project/making.js';
import { progressOf, sharesOf } from '../../../src/minecraft/project/progress.js';
import { Project } from '../../../src/minecraft/project/project.js';
import { blankSnapshot, decidedPlan, snapshotSchema } from '../../../src/minecraft/project/snapshot.js';
import { book, counts, craftable, stacks } from '../plan/plans.js';

const names = createItemNames(book.items);
const planOf = (rows) =>
  decidedPlan(book, {
    ...blankPlan,
    game: '26.2',
    preferences: defaultPreferences,
    list: { rows: stacks(rows), skipped: [], notes: [] },
  });

/** A project that is stored and read again after each event, as the bot's are. */
class Ledger {
  entries = [];

  constructor(rows) {
    this.plan = planOf(rows);
    this.project = new Project(book, blankSnapshot(this.plan));
    this.add('lea', { kind: 'changed', plan: this.plan });
  }

  add(member, event) {
    const entry = { ...event, member, author: member, number: this.entries.length + 1, at: 0 };
    this.entries.push(entry);
    this.project.apply(entry);
    this.project = new Project(book, snapshotSchema.parse(JSON.parse(JSON.stringify(this.project.snapshot()))));
    return this;
  }

  claim = (member, rows) => this.add(member, { kind: 'claimed', rows: stacks(rows) });
  deliver = (member, rows) => this.add(member, { kind: 'delivered', rows: stacks(rows) });

  make(member, rows) {
    const { short, ...making } = makingOf(this.project, stacks(rows));
    expect(short).toEqual([]);
    return this.add(member, { kind: 'made', rows: stacks(rows), ...making });
  }

  missing = () => counts(this.project.remaining.lines().counts());
  listed = () => counts(this.project.remaining.stock.lines().counts());
  held = () => counts(this.project.held.rows());
  free = () => Object.fromEntries(linesOf(this.project).map(({ item, free }) => [item, free]));
  shares = () =>
    sharesOf(
      this.project,
      this.entries.filter(({ kind }) => kind !== 'changed'),
    );
}

const builds = fc.dictionary(fc.constantFrom(...craftable), fc.integer({ min: 1, max: 300 }), {
  minKeys: 1,
  maxKeys: 6,
});
const moves = fc.array(fc.tuple(fc.nat(), fc.integer({ min: 1, max: 200 }), fc.nat(2)), { maxLength: 12 });
const check = (property) => fc.assert(fc.property(builds, moves, property), { seed: 24, numRuns: 60 });
const oneOf = (items, at) => items[at % items.length];

describe('deliveries', () => {
  test('of a listed item come off its line alone, and bringing every line ends with nothing missing', () =>
    check((rows, parts) => {
      const ledger = new Ledger(rows);
      function bring(item, most) {
        const { [item]: needed, ...others } = ledger.listed();
        const count = Math.min(most, needed);
        ledger.deliver('ann', { [item]: count });
        expect(ledger.listed()).toEqual({ ...others, ...(needed > count && { [item]: needed - count }) });
      }
      for (const [at, count] of parts) {
        const item = oneOf(Object.keys(ledger.listed()), at);
        if (item) bring(item, count);
      }
      for (const item of Object.keys(ledger.listed())) bring(item, Infinity);
      ledger.deliver('ann', ledger.missing());
      expect([ledger.missing(), progressOf(ledger.project).gathered]).toEqual([{}, 100]);
    }));

  test('never lengthen a line, agree with the plan, and lead where the same events lead without a snapshot', () =>
    check((rows, parts) => {
      const ledger = new Ledger(rows);
      for (const [at, count, member] of parts) {
        const item = oneOf([...ledger.project.remaining.nodes.keys()], at);
        const before = ledger.listed();
        ledger[count % 3 ? 'deliver' : 'claim'](`m${member}`, { [item]: count });
        for (const [line, left] of Object.entries(ledger.listed())) expect(left).toBeLessThanOrEqual(before[line]);
      }
      const { shopping, cooking } = reopenPlan(book, ledger.project.plan());
      expect([counts(shopping), cooking.fuel]).toEqual([ledger.listed(), ledger.project.remaining.fuel().counts()]);
      const replayed = new Project(book, blankSnapshot(ledger.plan));
      for (const entry of ledger.entries) replayed.apply(entry);
      expect(linesOf(replayed)).toEqual(linesOf(ledger.project));
    }));
});

describe('making', () => {
  test('every row from what the list asked for finishes the build', () =>
    check((rows) => {
      const ledger = new Ledger(rows);
      // Each making rounds its fuel up by itself.
      ledger.deliver('ann', ledger.missing()).deliver('ann', { coal: 20, blaze_powder: 6 });
      for (const item of Object.keys(rows)) {
        const count = ledger.project.unfinished(item);
        if (count > 0) ledger.make('bob', { [item]: count });
      }
      expect(progressOf(ledger.project)).toEqual({ gathered: 100, made: 100 });
    }));

  test.each([
    [{ stick: 8 }, { oak_log: 1 }, { stick: 3 }, { stick: 4, oak_planks: 2 }],
    [{ hopper: 2 }, { iron_block: 1, spruce_log: 2 }, { hopper: 1 }, { hopper: 1, iron_ingot: 4 }],
    [{ cake: 1 }, { milk_bucket: 3, sugar: 2, egg: 1, wheat: 3 }, { cake: 1 }, { cake: 1, bucket: 3 }],
    [{ glass: 64 }, { sand: 10, glass: 5, charcoal: 3 }, { glass: 9 }, { sand: 1, glass: 14, charcoal: 1 }],
    [{ hopper: 1, chest: 1 }, { chest: 1, oak_log: 2, iron_ingot: 5 }, { hopper: 1 }, { chest: 1, hopper: 1 }],

    [{ glass: 64 }, { sand: 1, coal_block: 2 }, { glass: 1 }, { glass: 1, coal_block: 1, coal: 8 }],
    [{ glass: 80 }, { sand: 80, coal_block: 1 }, { glass: 80 }, { glass: 80 }],
  ])('for %j from %j, %j leaves %j', (rows, stock, made, left) => {
    expect(new Ledger(rows).deliver('ann', stock).make('bob', made).held()).toEqual(left);
  });

  test('takes logs of no one wood, and offers only what the fuel allows', () => {
    const ledger = new Ledger({ spruce_planks: 8, glass: 64 });
    ledger.add('ann', { kind: 'delivered', rows: [{ item: 'oak_log', count: 3, anyOf: ['oak_log', 'spruce_log'] }] });
    ledger.deliver('ann', { sand: 64, coal: 2 });
    const ready = readyWork(ledger.project).map(({ recipe, crafts }) => ({ item: recipe.result, count: crafts }));
    expect(counts(ready)).toEqual({ spruce_planks: 2, glass: 16 });
    expect(ledger.make('bob', { spruce_planks: 8 }).held()).toMatchObject({ oak_log: 1, spruce_planks: 8 });
  });

  test('a row is not made while the stock only could become it', () => {
    const ledger = new Ledger({ glass: 8 }).deliver('ann', { red_sand: 8, coal: 1 });
    expect([progressOf(ledger.project), ledger.free().glass]).toEqual([{ gathered: 100, made: 0 }, 8]);
  });
});

test('of a template that is copied, only the first is to be fetched', () => {
  const template = 'netherite_upgrade_smithing_template';
  const ledger = new Ledger({ netherite_sword: 3 });
  expect(ledger.free()[template]).toBe(1);
  expect(
    ledger
      .claim('ann', { [template]: 1 })
      .deliver('ann', { [template]: 1 })
      .project.claims(),
  ).toEqual([]);
});

test('a claimed block takes its materials and its fuel with it', () => {
  const ledger = new Ledger({ white_concrete: 320, glass: 100 }).claim('ann', { white_concrete: 320 });
  expect(ledger.free()).toMatchObject({ white_concrete: 0, gravel: 0, sand: 100, coal: 13 });
  expect(ledger.claim('bob', { glass: 60 }).free()).toMatchObject({ glass: 40, sand: 40, coal: 5 });
});

test.each([
  ['iron', ['raw_iron']],
  ['iron ingots', ['iron_ingot']],
  ['logs', ['oak_log']],
  ['stone', ['stone']],
  ['bricks', []],
])('“%s” names %j', (text, items) => {
  const lines = linesOf(new Ledger({ hopper: 1, stone_bricks: 4 }).project);
  expect(linesNamed(lines, names, text).map(({ item }) => item)).toEqual(items);
});

test('shares credit making, give nothing for a count, and count surplus once the build has grown', async () => {
  const ledger = new Ledger({ glass: 80 });
  ledger.add('lea', { kind: 'counted', rows: stacks({ coal: 10 }) });
  ledger.deliver('ann', { sand: 80 }).deliver('cy', { sand: 100 }).make('bob', { glass: 80 });
  expect(await ledger.shares()).toEqual([
    { member: 'ann', percent: 80 },
    { member: 'bob', percent: 20 },
  ]);
  ledger.add('lea', { kind: 'changed', plan: planOf({ glass: 180 }) });
  expect((await ledger.shares())[0]).toEqual({ member: 'cy', percent: 50 });
});
