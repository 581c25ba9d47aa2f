import { refusal } from '../text/user-error.js';
import type { ItemCount } from './recipe.js';

export const totalOf = (counts: readonly Pick<ItemCount, 'count'>[]): number =>
  counts.reduce((sum, { count }) => sum + count, 0);

/** Equal counts keep their order. */
export const largestFirst = <Count extends ItemCount>(counts: readonly Count[]): Count[] =>
  counts.toSorted((a, b) => b.count - a.count);

/** Refuses a count that a double no longer holds exactly. Only a data pack's recipes can multiply that far. */
export function exact(count: number): number {
  if (count > Number.MAX_SAFE_INTEGER) throw refusal('plan.error.tooMany');
  return count;
}

/** Counts by item, in the order that the items first appeared. */
export class Tally {
  readonly #counts = new Map<string, number>();

  constructor(stacks: readonly ItemCount[] = []) {
    for (const { item, count } of stacks) this.add(item, count);
  }

  add(item: string, count: number): void {
    if (count > 0) this.#counts.set(item, exact((this.#counts.get(item) ?? 0) + count));
  }

  /** Removes as many as there are, up to `wanted`, and says how many that was. */
  take(item: string, wanted: number): number {
    const held = this.#counts.get(item);
    if (held === undefined) return 0;
    if (held > wanted) this.#counts.set(item, held - wanted);
    else this.#counts.delete(item);
    return Math.min(held, wanted);
  }

  get(item: string): number {
    return this.#counts.get(item) ?? 0;
  }

  total(): number {
    return totalOf(this.counts());
  }

  counts(): ItemCount[] {
    const counts: ItemCount[] = [];
    for (const [item, count] of this.#counts) counts.push({ item, count });
    return counts;
  }
}
