import { getOrCompute } from '../../lib/collections.js';
import { forAmount, type RecipeBook } from '../book.js';
import type { ItemCount } from '../recipe.js';
import type { Tally } from '../tally.js';
import type { Amount, Amounts } from './amounts.js';
import type { OutlineNode } from './outline.js';
import { choiceAt, type RecipeChoice } from './recipe-choice.js';

const NONE: readonly never[] = [];

export interface Craft {
  readonly choice: RecipeChoice;
  readonly crafts: number;
  readonly made: number;
  readonly surplus: number;
}

type Shared = 'item' | 'wood' | 'path' | 'depth' | 'isKept' | 'isWoodPicked' | 'pick' | 'isFarmed';

/** A node as it is shown. One that the stock covers in full is a leaf. */
export interface TreeNode extends Readonly<Pick<OutlineNode, Shared>> {
  readonly parent: TreeNode | undefined;
  readonly need: number;
  /** What the stock covers, in whatever form it lay in the chests. */
  readonly fromStock: number;
  /** The part of `fromStock` that other items stand in for: spruce planks for oak, charcoal for coal. */
  readonly substitutes: readonly ItemCount[];
  readonly fromLeftovers: number;
  /** What is still to be made or gathered, after stock and leftovers. */
  readonly open: number;
  /** A leaf that is the plan's first template, which has to be found before any can be copied. */
  readonly isFound: boolean;
  /** A leaf has none. */
  readonly craft: Craft | undefined;
  children: readonly TreeNode[];
}

export interface Tree {
  readonly roots: readonly TreeNode[];
  /** Every node, depth-first. */
  readonly nodes: readonly TreeNode[];
}

/** For each default cut, the same items at the crafting table. */
const atTable = new WeakMap<RecipeChoice, RecipeChoice>();

/** A default cut is shown at the crafting table where that comes to the same. */
function craftOf(book: RecipeBook, { node, open, crafts }: Amount): Craft | undefined {
  const { choice: usual, pick } = node;
  if (!usual || crafts === 0) return undefined;
  const recipe = pick ? usual.recipe : forAmount(usual.recipe, open);
  const choice =
    recipe === usual.recipe
      ? usual
      : getOrCompute(atTable, usual, () => choiceAt(book, recipe, node, usual.items) ?? usual);
  const made = crafts * usual.recipe.count;
  // One template is found, so the copies are one short of what is open.
  return { choice, crafts: made / choice.recipe.count, made, surplus: Math.max(0, made - open) };
}

/** The leaves take their own items out of `stock`, in the order of the list. Other nodes have their shares. */
export function treeOf(
  book: RecipeBook,
  amounts: Amounts,
  stock: Tally,
  usedBy: (amount: Amount) => readonly ItemCount[],
): Tree {
  const nodes: TreeNode[] = [];

  function visit(amount: Amount, parent: TreeNode | undefined): TreeNode {
    const { node, need, share, found, fromLeftovers } = amount;
    const { item } = node;
    const own = stock.take(item, found);
    const open = amount.open - own;
    const shown: TreeNode = {
      item,
      parent,
      wood: node.wood,
      isWoodPicked: node.isWoodPicked,
      path: node.path,
      depth: node.depth,
      isKept: node.isKept,
      pick: open > 0 ? node.pick : undefined,
      isFarmed: open > 0 && node.isFarmed,
      need,
      fromStock: Math.min(share, need) + own,
      substitutes: share > 0 ? usedBy(amount).filter((one) => one.item !== item) : NONE,
      fromLeftovers,
      open,
      isFound: open > 0 && found > 0 && node.choice !== undefined,
      craft: craftOf(book, amount),
      children: NONE,
    };
    nodes.push(shown);
    if (shown.craft) shown.children = amount.inputs.filter(({ need }) => need > 0).map((input) => visit(input, shown));
    return shown;
  }

  const roots = Array.from(amounts.roots.values(), (root) => visit(root, undefined));
  return { roots, nodes };
}
