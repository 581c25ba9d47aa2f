import { largestPassing } from '../../../lib/search.js';
import { type Tally, totalOf } from '../../tally.js';
import type { Amount, Amounts } from '../amounts.js';
import type { Decisions, Portion } from '../decisions.js';
import type { Chests } from './chests.js';

/** How much of an item is missing, as far as that matters for the moment. */
export type Missing = (item: string) => number;

/** With reuse, so many smaller shares are tried before a node is left as it is. */
const MAX_TRIES = 16;

/** What each node has been given from the chests. */
export class Shares {
  readonly #portions = new Map<Amount, Portion[]>();
  readonly #amounts: Amounts;
  readonly #chests: Chests;
  /** With reuse, a node that is struck off may leave another without its leftovers. No line may grow past these. */
  longest: Tally | undefined;

  constructor(amounts: Amounts, chests: Chests) {
    this.#amounts = amounts;
    this.#chests = chests;
  }

  /** Gives a node what was taken from the chests for it, and says whether it kept any. */
  give(amount: Amount, portions: readonly Portion[]): boolean {
    if (totalOf(portions) === 0) return false;
    const before = amount.share;
    const held = this.#portions.get(amount) ?? [];
    this.#portions.set(amount, held);
    let share = before;
    for (const { item, count, batch } of portions) {
      const same = held.find((one) => one.item === item && one.batch === batch);
      if (same) same.count += count;
      else if (count > 0) held.push({ item, count, batch });
      share += count;
    }
    this.#amounts.setShare(amount, share);
    const given = share;
    for (let tries = 1; share > before && this.#lengthensLine(); tries++) {
      share = tries < MAX_TRIES ? share - 1 : before;
      this.#amounts.setShare(amount, share);
    }
    if (share < given) this.reduce(amount, share);
    return share > before;
  }

  /** Lets each node take what `supply` has for it, and then takes back all that shortens no line. Says whether any kept some. */
  offer(nodes: readonly Amount[], missing: Missing, supply: (amount: Amount) => readonly Portion[]): boolean {
    const lines: string[] = [];
    const lacking = nodes.filter((amount) => this.#addLinesUnder(amount, missing, lines));
    if (lacking.length === 0) return false;
    const length = (): number => lines.reduce((sum, item) => sum + missing(item), 0);
    const served = lacking
      .map((amount) => ({ amount, had: amount.share }))
      .filter(({ amount }) => this.give(amount, supply(amount)));
    const shortest = length();
    for (const { amount, had } of served.reverse()) {
      const { share } = amount;
      const canSpare = (count: number): boolean => {
        this.#amounts.setShare(amount, share - count);
        return length() <= shortest && !this.#lengthensLine();
      };
      this.reduce(amount, share - largestPassing(share - had, canSpare));
    }
    return served.some(({ amount, had }) => amount.share > had);
  }

  /** Puts back what a node has beyond `share`, the latest first. */
  reduce(amount: Amount, share: number): void {
    const portions = this.#portions.get(amount) ?? [];
    let held = totalOf(portions);
    const returned = portions.toReversed().map((portion) => {
      const count = Math.min(portion.count, Math.floor(Math.max(0, held - share) / portion.batch) * portion.batch);
      portion.count -= count;
      held -= count;
      return { item: portion.item, count };
    });
    this.#portions.set(
      amount,
      portions.filter(({ count }) => count > 0),
    );
    this.#amounts.setShare(amount, held);
    for (const { item, count } of returned) if (count > 0) this.#chests.putBack(item, count);
  }

  /** Puts so many of an item into the chests, from the last nodes that have it. */
  reclaim(item: string, wanted: number, from: 'own' | 'others'): void {
    let open = wanted;
    for (const amount of this.#amounts.all.toReversed()) {
      if (open <= 0) return;
      if (amount.share === 0 || (amount.node.item === item) !== (from === 'own')) continue;
      for (const portion of this.#portions.get(amount) ?? []) {
        const count = portion.item === item ? Math.min(open, portion.count) : 0;
        if (count === 0) continue;
        portion.count -= count;
        open -= count;
        this.#chests.contents.add(item, count);
        this.reduce(amount, amount.share - count);
      }
    }
  }

  /** What a node uses of its share. The rest of a batch is added to `unused`. */
  usedBy(amount: Amount, unused: Tally): Portion[] {
    let open = amount.need;
    return (this.#portions.get(amount) ?? []).flatMap((portion) => {
      const count = Math.min(open, portion.count);
      open -= count;
      unused.add(portion.item, portion.count - count);
      return count > 0 ? { ...portion, count } : [];
    });
  }

  stored(): Decisions['shares'] {
    return [...this.#portions]
      .filter(([, portions]) => portions.length > 0)
      .sort(([a], [b]) => a.node.index - b.node.index)
      .map(([{ node }, portions]) => [node.path, portions.map((portion) => ({ ...portion }))]);
  }

  /** Gives the nodes what they had, as far as the chests still hold it. */
  restore(stored: Decisions['shares']): void {
    for (const [path, portions] of stored) {
      const amount = this.#amounts.at(path);
      const taken = ({ item, count, batch }: Portion): Portion => ({
        item,
        count: this.#chests.contents.take(item, count),
        batch,
      });
      if (amount) this.give(amount, portions.map(taken));
    }
  }

  /** Adds what is missing under a node to `lines`, and says whether anything is. */
  #addLinesUnder({ node }: Amount, missing: Missing, lines: string[]): boolean {
    let isLacking = false;
    for (let index = node.index; index < node.end; index++) {
      const below = this.#amounts.all[index]?.node;
      if (!below || below.choice || missing(below.item) === 0) continue;
      isLacking = true;
      if (!lines.includes(below.item)) lines.push(below.item);
    }
    return isLacking;
  }

  #lengthensLine(): boolean {
    if (!this.longest) return false;
    for (const [item, count] of this.#amounts.toGather) {
      if (count - this.#chests.contents.get(item) > this.longest.get(item)) return true;
    }
    return false;
  }
}
