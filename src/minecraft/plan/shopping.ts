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

/** The sum of the leaves, the largest first, and enchanted books after the materials. */
export function shoppingList(book: RecipeBook, { nodes }: Tree): ShoppingLine[] {
  const leaves = new Tally();
  const farmed = new Set<string>();
  for (const { item, open, craft, isFarmed } of nodes) {
    if (!craft) leaves.add(item, open);
    if (isFarmed) farmed.add(item);
  }
  return leaves
    .counts()
    .sort((a, b) => Number(isBookToGet(a.item)) - Number(isBookToGet(b.item)) || b.count - a.count)
    .map((line) => Object.assign(inStacks(book, line), { isFarmed: farmed.has(line.item) }));
}

/** The buckets and bottles that the crafts hand back. */
export function handedBack(book: RecipeBook, nodes: Tree['nodes'], fromStock: readonly Step[]): ItemCount[] {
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
  return largestFirst(returned.counts());
}
