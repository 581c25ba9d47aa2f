import { exact } from '../tally.js';
import { itemsOn, type PlanInput } from './input.js';
import type { Outline, OutlineNode } from './outline.js';

/** The numbers of one node. */
export interface Amount {
  readonly node: OutlineNode;
  readonly inputs: Amount[];
  need: number;
  /** What it was given from the stock. That may be more than it needs, such as the rest of a batch. */
  share: number;
  fromLeftovers: number;
  /** What is still to be made or gathered, after its share and leftovers. */
  open: number;
  /** The part of `open` that is not crafted. For a template that is the first one, which has to be found. */
  found: number;
  crafts: number;
  /** The nodes of one item hand these on to each other, in the order of the list. */
  leftovers: number;
  hasOriginal: boolean;
  readonly previous: Amount | undefined;
  next: Amount | undefined;
  isStale: boolean;
}

/** Works an outline's amounts back from the targets, and keeps them right while the stock is shared out. */
export class Amounts {
  /** In the order of `Outline.nodes`. */
  readonly all: Amount[] = [];
  readonly roots = new Map<string, Amount>();
  /** What the leaves need together, by item. */
  readonly toGather = new Map<string, number>();
  /** The nodes whose numbers have changed. Whoever reads it clears it. */
  readonly changed = new Set<Amount>();
  readonly #reuse: boolean;
  readonly #countsOriginal: boolean;
  #stale = 0;

  constructor({ nodes }: Outline, { reuse, stockRules }: PlanInput) {
    this.#reuse = reuse;
    this.#countsOriginal = stockRules !== 1;
    const latest = new Map<string, Amount>();
    for (const node of nodes) {
      const isLinked = reuse || node.isKept || node.choice?.recipe.keeps === node.item;
      const previous = isLinked ? latest.get(node.item) : undefined;
      const amount: Amount = {
        node,
        inputs: [],
        need: node.parent ? 0 : node.count,
        share: 0,
        fromLeftovers: 0,
        open: 0,
        found: 0,
        crafts: 0,
        leftovers: 0,
        hasOriginal: false,
        previous,
        next: undefined,
        isStale: true,
      };
      if (previous) previous.next = amount;
      if (node.parent) this.all[node.parent.index]?.inputs.push(amount);
      else this.roots.set(node.item, amount);
      if (isLinked) latest.set(node.item, amount);
      this.all.push(amount);
    }
    for (const amount of this.all) this.#update(amount);
  }

  at(path: string): Amount | undefined {
    const [target = '', ...below] = itemsOn(path);
    return below.reduce((above, item) => above?.inputs.find(({ node }) => node.item === item), this.roots.get(target));
  }

  setShare(amount: Amount, share: number): void {
    amount.share = share;
    this.#markStale(amount);
    // A node depends only on nodes before it, so one pass is enough.
    for (let index = amount.node.index; this.#stale > 0; index++) {
      const next = this.all[index];
      if (!next?.isStale) continue;
      this.#stale--;
      this.changed.add(next);
      this.#update(next);
    }
  }

  #markStale(amount: Amount | undefined): void {
    if (!amount || amount.isStale) return;
    amount.isStale = true;
    this.#stale++;
  }

  #update(amount: Amount): void {
    const { node, need, previous } = amount;
    const { item, choice, isKept } = node;
    const isCopy = choice?.recipe.keeps === item;
    const hasOriginal = previous?.hasOriginal ?? false;
    const leftovers = previous?.leftovers ?? 0;
    const wanted = Math.max(0, need - amount.share);
    const reused = isKept && hasOriginal ? 0 : Math.min(leftovers, wanted);
    const open = isKept && hasOriginal ? 0 : wanted - reused;
    // The template that is found is used in the end like any other, so it saves a copy.
    const originals = isCopy && this.#countsOriginal && !hasOriginal && open > 0 ? 1 : 0;
    const crafts = choice ? Math.ceil((open - originals) / choice.recipe.count) : 0;
    const found = crafts > 0 ? 0 : open;

    if (found !== amount.found) this.toGather.set(item, exact((this.toGather.get(item) ?? 0) + found - amount.found));
    amount.isStale = false;
    amount.fromLeftovers = wanted - open;
    amount.open = open;
    amount.found = found;
    amount.crafts = crafts;

    const surplus = choice && crafts > 0 ? exact(crafts * choice.recipe.count) - open + originals : 0;
    const isOriginal = isKept ? need > 0 && (this.#reuse || this.#countsOriginal) : originals > 0 && crafts === 0;
    this.#handOn(amount, this.#reuse ? leftovers - reused + surplus : 0, hasOriginal || isOriginal);

    // One that is already at hand can be copied before it is used.
    const needsKept = crafts > 0 && (!isCopy || (this.#countsOriginal ? originals > 0 : open === need));
    for (const input of amount.inputs) {
      const needed = input.node.isKept ? Number(needsKept) : exact(input.node.count * crafts);
      if (needed === input.need) continue;
      input.need = needed;
      this.#markStale(input);
    }
  }

  #handOn(amount: Amount, leftovers: number, hasOriginal: boolean): void {
    if (leftovers === amount.leftovers && hasOriginal === amount.hasOriginal) return;
    amount.leftovers = leftovers;
    amount.hasOriginal = hasOriginal;
    this.#markStale(amount.next);
  }
}
