import { groupBy, once } from '../../../lib/collections.js';
import type { RecipeBook } from '../../book.js';
import { servingAny } from '../../enchant/in-plans.js';
import { isEnchanted, withoutUses } from '../../enchant/piece.js';
import { rowKey } from '../../input/material-list.js';
import { Tally, totalOf } from '../../tally.js';
import { Amounts } from '../amounts.js';
import { BREWING_FUEL, burnableWith, cookingOf, takesFuel, type Work } from '../cooking.js';
import type { Decisions, Most } from '../decisions.js';
import { isCoal } from '../fuel.js';
import type { PlanInput, StockRow } from '../input.js';
import { type Outline, outlineOf } from '../outline.js';
import { Chests } from './chests.js';
import { type Queues, queuesOf } from './queues.js';
import { serveOtherNodes, strikeFittingNodes, strikeOwnNodes } from './rules.js';
import { type Missing, Shares } from './shares.js';
import { fuelRecipes, standInsAt } from './stand-ins.js';
import { reachesFor, workbench } from './workbench.js';

/**
 * What one round frees is shared out in the next. A few settle most plans. But one spare cobblestone and much moss free
 * another cobblestone in each, and a data pack's loop would never end.
 */
const MAX_ROUNDS = 200;

interface Arrival {
  readonly promised?: readonly string[];
  readonly isMade?: boolean;
}

/** Shares out some of these spare rows, and says whether it did. */
type Rule = (keys: readonly string[]) => boolean;

/**
 * A plan's stock, shared out by four rules:
 * 1. What is on the list comes off its own line, and moves no other.
 * 2. What is a node of the tree strikes off that node, and what is under it.
 * 3. Only what is left over serves in another form or by another recipe.
 * 4. A node keeps its share for as long as it needs it, so more stock never makes a line longer.
 */
export class Stock {
  readonly amounts: Amounts;
  readonly chests: Chests;
  readonly shares: Shares;
  readonly book: RecipeBook;
  readonly plan: PlanInput;
  readonly outline: Outline;
  readonly #queues: Queues;
  #fuel = new Tally();

  /** Shares out the plan's stock, or puts it where earlier decisions did. */
  constructor(book: RecipeBook, plan: PlanInput, decided?: Decisions) {
    this.book = book;
    this.plan = plan;
    this.outline = outlineOf(book, plan);
    this.amounts = new Amounts(this.outline, plan);
    this.chests = new Chests((item) => this.#listed(item));
    this.shares = new Shares(this.amounts, this.chests);
    this.#queues = queuesOf(book, this.amounts);
    if (!decided) {
      this.add(plan.stock);
      return;
    }
    for (const row of this.#fitted(plan.stock)) this.chests.add(row);
    this.chests.restore(book, decided.conversions);
    this.shares.restore(decided.shares);
    this.#settle();
  }

  /** An item's line on the shopping list. */
  readonly missing: Missing = (item) =>
    Math.max(0, (this.amounts.toGather.get(item) ?? 0) - this.chests.contents.get(item));

  /** The shopping list, without fuel. */
  lines(): Tally {
    return new Tally(Array.from(this.amounts.toGather.keys(), (item) => ({ item, count: this.missing(item) })));
  }

  /**
   * Shares out more stock, to the lines that are `promised` first and to those of farms last. What is `gone` is taken out
   * of the chests and the shares, and the lines that this leaves longer lead. With `isMade`, it went into the new rows.
   */
  add(
    rows: readonly StockRow[],
    gone: readonly StockRow[] = [],
    { promised = [], isMade = false }: Arrival = {},
  ): void {
    if (rows.length + gone.length === 0) return;
    const pressing: Missing[] = [];
    // What lay idle stays so, unless it can take the place of what is gone.
    const idle = new Tally(gone.length > 0 ? [] : this.chests.allSpare());
    if (gone.length > 0) {
      const before = this.lines();
      pressing.push((item) => Math.max(0, this.missing(item) - before.get(item)));
    }
    if (promised.length > 0) pressing.push((item) => (promised.includes(item) ? this.missing(item) : 0));
    for (const row of this.#fitted(rows)) {
      this.chests.add(row);
      // Fuel that was to be crafted now has been, so its ingredients are the ones to go.
      if (gone.length > 0 && row.item === this.plan.fuel) this.chests.unmake(row.item, row.count);
    }
    for (const row of this.#fitted(gone)) this.chests.remove(row, this.shares);
    if (gone.length > 0) this.#recallLent();
    if (this.plan.stockRules === 1) this.#serveInListOrder();
    else this.#shareOut(idle, pressing, isMade);
  }

  /** Shares out the first stock. A node that the same stock could serve in an earlier plan keeps its share from there. */
  takeOver(earlier: Stock, rows: readonly StockRow[]): void {
    const { chests } = this;
    const isAlike = ([path]: Decisions['shares'][number]): boolean => {
      const [then, now] = [earlier.amounts.at(path), this.amounts.at(path)];
      return Boolean(then && now && standInsAt(this.book, then.node) === standInsAt(this.book, now.node));
    };
    for (const row of this.#fitted(rows)) chests.add(row);
    const shares = groupBy(earlier.shares.stored(), isAlike);
    chests.restore(this.book, earlier.chests.stored());
    this.shares.restore(shares.get(true) ?? []);
    const dropped = (shares.get(false) ?? []).flatMap(([, portions]) => portions);
    for (const { item, count } of dropped) chests.unmake(item, count);
    this.#recallLent();
    this.#shareOut(new Tally(), []);
  }

  /** Rule 1 where less is held or more is needed: an item stands in for no other while its own line or row lacks it. */
  #recallLent(): void {
    const { amounts, chests } = this;
    for (const { item, count } of chests.given.counts().sort((a, b) => (a.item < b.item ? -1 : 1))) {
      const { need = 0, share = 0 } = amounts.roots.get(item) ?? {};
      const wanted = (): number => Math.max(amounts.toGather.get(item) ?? 0, Math.min(count, need) - share);
      chests.recall(item, () => wanted() - chests.contents.get(item), this.shares);
    }
  }

  /** Burns the fuel in the chests that no line takes, on paper. */
  burn(): { lacking: Tally; unburnt: Tally } {
    const unburnt = new Tally();
    for (const item of burnableWith(this.plan.fuel)) {
      unburnt.add(item, this.chests.contents.get(item) - (this.amounts.toGather.get(item) ?? 0));
    }
    return { lacking: this.#fuelBeyond(unburnt), unburnt };
  }

  /** The fuel for all that is still to be made, once `spare` has been burnt. What is burnt is taken out of it. */
  #fuelBeyond(spare: Tally): Tally {
    const work: Work[] = this.chests.steps();
    for (const [recipe, nodes] of this.#fuelled()) {
      if (recipe) work.push({ recipe, crafts: nodes.reduce((sum, { crafts }) => sum + crafts, 0) });
    }
    return new Tally(cookingOf(this.book, work, this.plan.fuel, spare).fuel);
  }

  decisions(max?: Most): Decisions {
    return { recipes: this.outline.recipes(), shares: this.shares.stored(), conversions: this.chests.stored(), max };
  }

  /** In one order. A finished piece from the chests has anvil uses, and so another id than the piece on the list. */
  #fitted(rows: readonly StockRow[]): StockRow[] {
    return rows.map((row) => servingAny(row, this.#enchanted())).sort((a, b) => (rowKey(a) < rowKey(b) ? -1 : 1));
  }

  readonly #enchanted = once(() => new Set(this.outline.nodes.map(({ item }) => item).filter(isEnchanted)));

  #serveInListOrder(): void {
    for (const amount of this.amounts.all) {
      const { item } = amount.node;
      this.shares.give(amount, [{ item, count: this.chests.contents.take(item, amount.open), batch: 1 }]);
    }
  }

  #shareOut(idle: Tally, pressing: readonly Missing[], isMade = false): void {
    const { book, plan, chests, shares } = this;
    const { farms = [], fuel, reuse } = plan;
    // A piece with anvil uses is the piece on the list, and no stand-in for it.
    for (const [key, { anyOf }] of chests.generalRows) {
      const piece = withoutUses(key);
      if (anyOf?.includes(piece)) chests.convert(piece, key, Infinity);
    }
    // The leftovers of what was made are among the stock, so no node goes without them.
    shares.longest = reuse && !isMade ? this.lines() : undefined;
    const unfarmed: Missing = (item) => (farms.includes(item) ? 0 : this.missing(item));
    const goals = [...pressing, ...(farms.length > 0 ? [unfarmed] : []), this.missing];
    // Oak logs that are a material too are free for the furnace once spruce takes their place. Coal's stand-ins burn as they are.
    if (!isCoal(fuel) && this.amounts.toGather.get(fuel) && chests.contents.get(fuel) > 0)
      goals.push((item) => (item === fuel ? this.burn().lacking.get(fuel) : 0));
    const sharing = { chests, shares, queues: this.#queues, reuse };
    const rules: Rule[] = [
      (keys) => strikeOwnNodes(sharing, keys, goals),
      ...goals.flatMap((goal) =>
        reachesFor(chests).map(
          (reach): Rule =>
            (keys) =>
              serveOtherNodes(sharing, keys, goal, workbench(book, chests, plan, reach)),
        ),
      ),
      (keys) => strikeFittingNodes(sharing, keys),
    ];
    // A rule has its turn when those before it can do no more, with the items of which more is spare than it has declined.
    const turns = rules.map((rule) => ({ rule, declined: idle }));
    for (let round = 0; round < MAX_ROUNDS; round++) {
      this.#settle();
      const spare = chests.allSpare();
      const isServed = turns.some((turn) => {
        const freed = spare.filter(({ item, count }) => count > turn.declined.get(item));
        if (freed.length === 0) return false;
        const hasServed = turn.rule(freed.map(({ item }) => item));
        turn.declined = new Tally(spare.filter(({ item, count }) => chests.spare(item) >= count));
        return hasServed;
      });
      // Once planks have been brought, the logs that were to be made into them are free for something else.
      if (!isServed && !chests.unmakeSpare()) break;
    }
    this.#makeFuel();
    this.#settle();
  }

  /** Rule 3 for the fuel, which takes what no node wants: rows like "logs", or blaze rods for the stand. */
  #makeFuel(): void {
    const { amounts, book, chests, plan } = this;
    const supply = workbench(book, chests, plan, { steps: 1, takesGeneral: true });
    for (const { item, count } of this.burn().lacking.counts()) {
      // An item that is on the list was picked to be gathered.
      const recipes = amounts.toGather.get(item) ? [] : fuelRecipes(book, item);
      chests.contents.add(item, totalOf(supply({ items: [item], recipes }, count)));
    }
  }

  #listed(item: string): number {
    return (this.amounts.toGather.get(item) ?? 0) + this.#fuel.get(item);
  }

  /** Takes back the shares that are not needed any more, and sets the fuel aside. */
  #settle(): void {
    const { amounts, chests, plan } = this;
    for (const amount of amounts.changed) if (amount.share > amount.need) this.shares.reduce(amount, amount.need);
    amounts.changed.clear();
    // Fuel is a line too, so blaze powder that was brought for the stand does not strike off a node.
    if ([plan.fuel, BREWING_FUEL].some((item) => chests.contents.get(item) > 0))
      this.#fuel = this.#fuelBeyond(new Tally());
  }

  /** The nodes that burn fuel, by their recipe. */
  readonly #fuelled = once(() => {
    const fuelled = this.amounts.all.filter(({ node }) => node.choice && takesFuel(node.choice.recipe));
    return groupBy(fuelled, ({ node }) => node.choice?.recipe);
  });
}
