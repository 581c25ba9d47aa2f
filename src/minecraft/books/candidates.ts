import { groupBy, memoize } from '../../lib/collections.js';
import type { ItemCount, Recipe } from '../recipe.js';

/** A recipe with each ingredient narrowed to its default alternative: what the ranking compares. */
export interface Candidate {
  readonly recipe: Recipe;
  readonly inputs: readonly ItemCount[];
  /** How many items one craft takes in all. */
  readonly inputCount: number;
  /** The item that it uses, if it uses nothing else. */
  readonly soleInput: string | undefined;
}

/** The candidates for an item. The same item always gives the same objects. */
export type CandidatesOf = (item: string) => readonly Candidate[];

export function candidatesAmong(
  recipes: readonly Recipe[],
  defaultAmong: (anyOf: readonly string[]) => string,
): CandidatesOf {
  const byResult = groupBy(recipes, ({ result }) => result);
  function candidateOf(recipe: Recipe): Candidate {
    const inputs = recipe.ingredients.map(({ anyOf, count }) => ({ item: defaultAmong(anyOf), count }));
    const inputCount = inputs.reduce((sum, { count }) => sum + count, 0);
    const first = inputs[0]?.item;
    return { recipe, inputs, inputCount, soleInput: inputs.every(({ item }) => item === first) ? first : undefined };
  }
  return memoize((item: string) => byResult.get(item)?.map(candidateOf) ?? []);
}
