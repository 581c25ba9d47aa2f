import { describe, expect, test } from 'vitest';
import { reopenPlan, solve } from '../../../src/minecraft/plan/solve.js';
import { readyWork } from '../../../src/minecraft/project/ready-work.js';
import { book, counts, plan, shopping, stacks } from '../plan/plans.js';
import { Ledger } from './ledger.js';

const BOW = 'bow[power=5]';
const BOOK = 'enchanted_book[power=5]';
const worn = (id, uses) => id.replace(']', `,uses=${uses}]`);

describe('a book that has been on the anvil', () => {
  test('is offered for the work that it was counted for', () => {
    const ledger = new Ledger({ [BOW]: 3 }).deliver('ann', { bow: 3, [BOOK]: 1, [worn(BOOK, 1)]: 2 });
    expect(counts(readyWork(ledger.project))).toEqual({ [BOW]: 3 });
    const left = stacks({ bow: 1, [worn(BOOK, 1)]: 1, [BOW]: 2 });
    expect(ledger.make('bob', { [BOW]: 2 }).project.held.rows()).toEqual(left);
  });

  test.each([
    [5, {}],
    [6, { [BOOK]: 1 }],
  ])('counts only if the anvil still takes it: %i uses', (uses, missing) => {
    expect(new Ledger({ [BOW]: 1 }).deliver('ann', { bow: 1, [worn(BOOK, uses)]: 1 }).missing()).toEqual(missing);
  });
});

describe('a finished piece with anvil uses', () => {
  test('strikes off its row, though all that it takes is there too', () => {
    const ledger = new Ledger({ [BOW]: 4 }).deliver('ann', { bow: 4, [BOOK]: 4 });
    expect(ledger.deliver('bob', { [worn(BOW, 1)]: 1 }).project.unfinished(BOW)).toBe(3);
  });

  test('goes to its own row before a better piece does', () => {
    const rows = { [BOW]: 2, 'bow[mending=1]': 2 };
    const ledger = new Ledger(rows).follow({ 'bow[mending=1,power=5,uses=2]': 2, [worn(BOW, 1)]: 2 });
    expect(ledger.missing()).toEqual({});
  });
});

describe('a better piece', () => {
  const LESSER = 'bow[power=4]';

  test('serves its own row first, and then a lesser one', () => {
    const ledger = new Ledger({ [LESSER]: 2, [BOW]: 2 });
    const unfinished = () => [LESSER, BOW].map((item) => ledger.project.unfinished(item));
    ledger.deliver('ann', { [BOW]: 1 });
    expect(unfinished()).toEqual([2, 1]);
    ledger.deliver('ann', { [BOW]: 2 });
    expect(unfinished()).toEqual([1, 0]);
    expect(ledger.deliver('ann', { [BOW]: 1 }).missing()).toEqual({});
  });

  test('goes back to its own row when a scan finds fewer', () => {
    const ledger = new Ledger({ [LESSER]: 2, [BOW]: 2 }).follow({ [BOW]: 4 }).scan({ [BOW]: 2 });
    expect([LESSER, BOW].map((item) => ledger.project.unfinished(item))).toEqual([2, 0]);
    expect(ledger.missing()[BOOK]).toBeUndefined();
  });

  test('stays on its own line if that is to be gathered', () => {
    const picks = { byNode: [], byItem: [[BOW, 'gather']] };
    const list = shopping(plan({ [LESSER]: 3, [BOW]: 2 }, { stock: stacks({ [BOW]: 3 }), picks }));
    expect([list[BOW], list['enchanted_book[power=4]']]).toEqual([undefined, 2]);
  });

  test('that is listed with its anvil uses is that row alone', () => {
    const used = worn(BOOK, 1);
    const { steps, decisions } = solve(book, plan({ [used]: 1 }, { stock: stacks({ [used]: 2 }), max: true }));
    expect([steps, decisions.max.count]).toEqual([[], 2]);
  });

  test('comes out of the chests under its own name', () => {
    const { project } = new Ledger({ [LESSER]: 1 }).deliver('ann', { [BOW]: 3 });
    const { taken, left } = reopenPlan(book, project.plan()).stock;
    expect([counts(taken), counts(left)]).toEqual([{ [BOW]: 1 }, { [BOW]: 2 }]);
  });
});

describe('a piece that is logged without the anvil uses that a scan finds', () => {
  const following = () => new Ledger({ [BOW]: 2 }).follow({ bow: 2, [BOOK]: 2 });
  const halfMade = { bow: 1, [BOOK]: 1, [worn(BOW, 1)]: 1 };

  test('counts once, and meets its member’s claim alone', () => {
    const ledger = new Ledger({ [BOW]: 2 }).follow({ bow: 2 }).claim('ann', { [BOOK]: 1 });
    ledger.claim('bob', { [BOOK]: 1 }).scan({ bow: 2, [worn(BOOK, 1)]: 1 });
    ledger.deliver('ann', { [BOOK]: 1 });
    expect([ledger.missing(), ledger.claims()]).toEqual([{ [BOOK]: 1 }, [`bob 1 ${BOOK}`]]);
  });

  test('takes no more from the stock when it is logged as made', () => {
    const { project } = following().scan(halfMade);
    expect(project.unscanned([{ item: BOW, count: 2 }])).toEqual([{ item: BOW, count: 1 }]);
  });

  test('before the scan is not taken for the next one', () => {
    const ledger = following().make('ann', { [BOW]: 1 });
    ledger.scan(halfMade);
    expect(ledger.make('bob', { [BOW]: 1 }).held()).toEqual({ [BOW]: 1, [worn(BOW, 1)]: 1 });
  });

  test('is not one with other enchantments', () => {
    const better = 'bow[mending=1,power=5,uses=2]';
    const ledger = following().scan({ [better]: 1 });
    expect(ledger.deliver('ann', { [BOW]: 1 }).held()).toEqual({ [better]: 1, [BOW]: 1 });
  });
});
