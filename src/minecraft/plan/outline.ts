import { refusal } from '../../text/user-error.js';
import type { RecipeBook } from '../book.js';
import { createDecider } from './decide.js';
import { type PickList, type PlanInput, pathTo, type RecipePick } from './input.js';
import type { RecipeChoice, TreePosition } from './recipe-choice.js';

/** A data pack's recipes can branch exponentially, so a tree past these sizes is refused. */
const MAX_NODES = 12_000;
const MAX_DEPTH = 64;

/** A node with its recipe, whatever the amounts. */
export interface OutlineNode extends TreePosition {
  readonly parent: OutlineNode | undefined;
  readonly path: string;
  readonly depth: number;
  /** Its place in `Outline.nodes`. All that is under it follows, up to `end`. */
  readonly index: number;
  end: number;
  /** How many one craft of its parent takes, or how many of a target are wanted. */
  readonly count: number;
  /** The original of a copy, or a tool: needed once, and not used up. */
  readonly isKept: boolean;
  /** Whether `wood` was picked, above or for the whole plan. */
  readonly isWoodPicked: boolean;
  /** The pick or habit that decided this node. */
  pick: RecipePick | undefined;
  /** None if it is gathered or farmed. */
  choice: RecipeChoice | undefined;
  isFarmed: boolean;
  readonly children: OutlineNode[];
}

/** How everything in a plan is made, down to raw materials, even where the stock will cover it. */
export interface Outline {
  readonly roots: readonly OutlineNode[];
  /** Depth-first, in the order of the list. */
  readonly nodes: readonly OutlineNode[];
  /** The recipes that nobody picked, for the plan to store. */
  recipes(): PickList;
}

type Wood = Pick<OutlineNode, 'wood' | 'isWoodPicked'>;

export function outlineOf(book: RecipeBook, plan: PlanInput): Outline {
  const { decide, recipes } = createDecider(book, plan);
  const nodes: OutlineNode[] = [];

  function add(item: string, count: number, parent: OutlineNode | undefined, wood: Wood, isKept = false): OutlineNode {
    const depth = parent ? parent.depth + 1 : 0;
    if (nodes.length >= MAX_NODES || depth > MAX_DEPTH) {
      throw refusal('plan.error.tooLarge', { nodes: MAX_NODES, depth: MAX_DEPTH });
    }
    const node: OutlineNode = {
      item,
      parent,
      wood: wood.wood,
      isWoodPicked: wood.isWoodPicked,
      path: pathTo(parent?.path ?? '', item),
      depth,
      index: nodes.length,
      end: nodes.length + 1,
      count,
      isKept,
      pick: undefined,
      choice: undefined,
      isFarmed: false,
      children: [],
    };
    nodes.push(node);
    parent?.children.push(node);
    return node;
  }

  function grow(node: OutlineNode): OutlineNode {
    const { choice, pick, wood } = decide(node);
    node.pick = pick;
    node.choice = choice;
    node.isFarmed = !choice && (plan.farms?.includes(node.item) ?? false);
    const below = wood ? { wood, isWoodPicked: true } : node;
    for (const { item, count } of choice?.inputs ?? []) grow(add(item, count, node, below));
    if (choice?.recipe.keeps) add(choice.recipe.keeps, 1, node, below, true);
    node.end = nodes.length;
    return node;
  }

  const { onlyWood, usualWood } = plan;
  const roots = plan.targets.map(({ item, count }) => {
    const wood = { wood: onlyWood ?? book.woodOf(item) ?? usualWood, isWoodPicked: onlyWood !== undefined };
    return grow(add(item, count, undefined, wood));
  });
  return { roots, nodes, recipes };
}
