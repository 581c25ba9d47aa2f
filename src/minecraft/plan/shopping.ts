import { sortBy } from '../../lib/collections.js';
import type { RecipeBook } from '../book.js';
import { isBookToGet, plainItem } from '../enchant/piece.js';
import type { ItemCount, Recipe } from '../recipe.js';
import { largestFirst, Tally } from '../tally.js';
import type { Step } from './steps.js';
import type { Tree } from './tree.js';

export interface InStacks extends ItemCount {
  readonly stackSize: number;
  readonly stacks: number;
  readonly rest: number;
}

export interface ShoppingLine extends InStacks {
  readonly isFarmed: boolean;
}

export function inStacks(book: RecipeBook, { item, count }: ItemCount): InStacks {
  const stackSize = book.items.get(plainItem(item))?.stackSize ?? 64;
  const rest = count % stackSize;
  return { item, count, stackSize, stacks: (count - rest) / stackSize, rest };
}

const mostFirst = (tally: Tally): ItemCount[] => largestFirst(tally.counts());

function leavesOf({ nodes }: Tree): Tally {
  const leaves = new Tally();
  for (const { item, open, craft } of nodes) if (!craft) leaves.add(item, open);
  return leaves;
}

/** The sum of the leaves, the largest first, and enchanted books after the materials. */
export function shoppingList(book: RecipeBook, tree: Tree): ShoppingLine[] {
  const farmed = new Set<string>();
  for (const { item, isFarmed } of tree.nodes) if (isFarmed) farmed.add(item);
  return sortBy(mostFirst(leavesOf(tree)), ({ item }) => [isBookToGet(item)]).map((line) => {
    const { item, count, stackSize, stacks, rest } = inStacks(book, line);
    return { item, count, stackSize, stacks, rest, isFarmed: farmed.has(item) };
  });
}

/** The buckets and bottles that the crafts hand back. */
export function handedBack(book: RecipeBook, { nodes }: Tree, fromStock: readonly Step[]): ItemCount[] {
  const returned = new Tally();
  function handBack({ station }: Recipe, inputs: readonly ItemCount[], times: number): void {
    if (station !== 'crafting') return;
    for (const { item, count } of inputs) {
      const container = book.remainders.get(item);
      if (container) returned.add(container, count * times);
    }
  }
  for (const { recipe, inputs } of fromStock) handBack(recipe, inputs, 1);
  for (const { craft } of nodes) if (craft) handBack(craft.choice.recipe, craft.choice.inputs, craft.crafts);
  return mostFirst(returned);
}

/** Whether some node needs an item that an earlier one has left. */
export function leavesAnythingUseful({ nodes }: Tree): boolean {
  const left = new Set<string>();
  return nodes.some(({ item, craft, isKept }) => {
    if (left.has(item)) return true;
    if (craft?.surplus || isKept) left.add(item);
    return false;
  });
}

/** What is on the first tree's list beyond the second's. */
export function savingBetween(tree: Tree, shorter: Tree): ItemCount[] {
  const saving = leavesOf(tree);
  for (const { item, count } of leavesOf(shorter).counts()) saving.take(item, count);
  return mostFirst(saving);
}
