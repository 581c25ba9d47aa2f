import { expect, it } from 'vitest';
import { bundledBook } from '../../../src/minecraft/books/bundled.js';
import { createBook } from '../../../src/minecraft/books/create-book.js';
import { restocksFor, tradesIn } from '../../../src/minecraft/books/trades.js';

const book = bundledBook('26.2');
const exists = (item) => book.items.has(item);
const sold = (version, item) =>
  tradesIn(version, exists)
    .filter(({ result }) => result === item)
    .map(({ trade, count, ingredients }) => {
      return `${trade.villager}: ${count} for ${ingredients.map((slot) => `${slot.count} ${slot.anyOf}`).join(' + ')}`;
    });

it.each([
  ['26.2', 'glass', ['librarian: 4 for 1 emerald']],
  ['26.2', 'flint', ['fletcher: 10 for 1 emerald + 10 gravel']],
  ['26.2', 'name_tag', ['wandering_trader: 1 for 1 emerald']],
  ['1.21.11', 'name_tag', ['librarian: 1 for 20 emerald']],
  ['1.21.11', 'oak_log', ['wandering_trader: 8 for 1 emerald']],
  ['1.21.4', 'oak_log', []],
  ['1.20', 'packed_ice', ['wandering_trader: 1 for 3 emerald']],
  ['26.2', 'diamond_pickaxe', []],
  ['26.2', 'emerald', []],
  ['1.19.4', 'glass', []],
  ['bedrock-26.30', 'glass', []],
  ['my-modpack', 'glass', []],
])('in %s, %s is sold as %j', (version, item, offers) => {
  expect(sold(version, item)).toEqual(offers);
});

it('adds trades after an item’s recipes, under keys of their own, and changes nothing else', () => {
  const facts = { ...book, recipes: book.recipes.filter(({ action }) => !action) };
  const [withTrades, without] = [createBook(facts), createBook({ ...facts, version: 'my-modpack' })];
  const trades = [...book.items.keys()].flatMap((item) => {
    const [all, made] = [withTrades.recipesFor(item), without.recipesFor(item)];
    expect(all.slice(0, made.length)).toEqual(made);
    expect(new Set(all.map(({ key }) => key)).size).toBe(all.length);
    expect(withTrades.isGathered(item)).toBe(without.isGathered(item));
    return all.slice(made.length);
  });
  expect(trades.length).toBeGreaterThan(200);
  expect(trades.filter(({ station, roundabout }) => station !== 'trading' || !roundabout)).toEqual([]);
});

it('counts a restock only when the stock has run out', () => {
  const trade = { villager: 'librarian', level: 3, uses: 12 } as const;
  expect([0, 1, 12, 13, 24, 25].map((crafts) => restocksFor(trade, crafts))).toEqual([0, 0, 0, 1, 1, 2]);
});
