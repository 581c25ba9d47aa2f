import { groupBy } from '../../lib/collections.js';
import type { Amount } from '../plan/amounts.js';
import { BREWING_FUEL } from '../plan/cooking.js';
import { spareFuels } from '../plan/fuel.js';
import type { Stock } from '../plan/stock/index.js';
import type { Tally } from '../tally.js';

const craftsOf = (work: readonly { crafts: number }[]): number => work.reduce((sum, { crafts }) => sum + crafts, 0);

/** The work that a stock leaves, read off as it changes. Drawing up the whole plan for each event would take far longer. */
export class Remaining {
  readonly stock: Stock;
  /** Every item of the tree, with its nodes. */
  readonly nodes: ReadonlyMap<string, readonly Amount[]>;
  #fuel: Tally | undefined;

  constructor(stock: Stock) {
    this.stock = stock;
    this.nodes = groupBy(stock.amounts.all, ({ node }) => node.item);
  }

  add(...more: Parameters<Stock['add']>): void {
    this.stock.add(...more);
    this.#fuel = undefined;
  }

  fuel(): Pick<Tally, 'get' | 'counts'> {
    this.#fuel ??= this.stock.burn().lacking;
    return this.#fuel;
  }

  /** How much of a row of the stock no node and no furnace needs. */
  surplus(key: string): number {
    const spare = this.stock.chests.spare(key);
    return spareFuels(this.stock.plan.fuel).includes(key) ? Math.min(spare, this.stock.burn().unburnt.get(key)) : spare;
  }

  /** All that goes into an item. */
  itemsUnder(item: string): Set<string> {
    const under = (this.nodes.get(item) ?? []).flatMap(({ node }) =>
      this.stock.amounts.all.slice(node.index + 1, node.end),
    );
    return new Set(under.map(({ node }) => node.item));
  }

  /** The shopping list and the fuel together. */
  lines(): Tally {
    const lines = this.stock.lines();
    for (const { item, count } of this.fuel().counts()) lines.add(item, count);
    return lines;
  }

  toGather(item: string): number {
    const isFuel = item === this.stock.plan.fuel || item === BREWING_FUEL;
    return this.stock.missing(item) + (isFuel ? this.fuel().get(item) : 0);
  }

  toMake(item: string): number {
    return (this.nodes.get(item) ?? []).reduce((sum, { open, found }) => sum + open - found, 0);
  }

  /** Crafts, smelts and the like. */
  crafts(): number {
    return craftsOf(this.stock.amounts.all) + craftsOf(this.stock.chests.steps());
  }
}
