import { sortBy } from '../../lib/collections.js';
import { hasOtherRecipe, isAdjustable } from '../../minecraft/plan/alternatives.js';
import { itemsBehind } from '../../minecraft/plan/behind.js';
import type { TreeNode } from '../../minecraft/plan/tree.js';
import { itemName } from '../items.js';
import { type Cursor, type Focus, itemNamed, nodeNamed } from './ids.js';
import { hasNotes } from './notes.js';
import type { ShownPlan } from './shown-plan.js';

/** A longer shopping list needs the room that a build's dropdowns would take. */
const MOST_LINES_OVER_DROPDOWNS = 5;

/** A recipe dropdown that a message shows. */
export interface Dropdown {
  readonly node: TreeNode;
  /** Whether a pick holds for every node of the item, of which `node` is the largest. */
  readonly isForItem: boolean;
  readonly isFocused: boolean;
}

/** `for Stick › Torch`, nearest first, where that is needed to tell a node from the others of its item. */
export function whichNodeText(plan: ShownPlan, node: TreeNode): string | undefined {
  if (!node.parent || !plan.solved.tree.nodes.some((other) => other.item === node.item && other !== node))
    return undefined;
  const above: string[] = [];
  for (let at: TreeNode | undefined = node.parent; at; at = at.parent) above.push(itemName(plan, at.item));
  return plan.t('plan.for', { items: above.join(' › ') });
}

/** The node or the item in focus. In a build an item's dropdown is made from its largest node that is not set apart. */
function focusedNode(plan: ShownPlan, focus: Focus | undefined): TreeNode | undefined {
  const { book, tree } = plan.solved;
  if (!focus || focus.kind === 'line') return undefined;
  if (focus.kind !== 'node') return largestNode(plan, itemNamed(tree.nodes, focus));
  const node = nodeNamed(tree, focus.name);
  return node && isAdjustable(book, node) ? node : undefined;
}

function largestNode({ saved, solved }: ShownPlan, item: string | undefined): TreeNode | undefined {
  const isApart = ({ path }: TreeNode): boolean => saved.picks.byNode.some(([apart]) => apart === path);
  const nodes = solved.tree.nodes.filter((node) => node.item === item && isAdjustable(solved.book, node));
  return sortBy(nodes, (node) => [isApart(node), -node.open])[0];
}

/** The nodes that may fill the other rows: the topmost first, or in a build those behind the line in focus. */
function candidates(plan: ShownPlan, { screen, focus }: Cursor): readonly TreeNode[] {
  const { tree, shopping } = plan.solved;
  const line = focus?.kind === 'line' && itemNamed(shopping, focus);
  if (line) return itemsBehind(tree, line).flatMap(({ item }) => largestNode(plan, item) ?? []);
  const isLong = plan.saved.isBuild && (shopping.length > MOST_LINES_OVER_DROPDOWNS || hasNotes(plan));
  // A page of the tree needs the room too.
  return isLong || screen === 'tree' ? [] : tree.nodes.toSorted((a, b) => a.depth - b.depth);
}

/** The dropdown in focus, and others where there is a choice of recipes. A build's hold for every node of their item. */
export function dropdownsOf(plan: ShownPlan, cursor: Cursor): Dropdown[] {
  const { isBuild, list } = plan.saved;
  const { book, tree } = plan.solved;
  // Of a message's five rows, /craft's picker and buttons take two, a build's three, and its skipped rows one more.
  const most = isBuild ? 2 - Number(list.skipped.length > 0) : 3;
  const focused = focusedNode(plan, cursor.focus);
  const shown = focused ? [{ node: focused, isForItem: cursor.focus?.kind !== 'node', isFocused: true }] : [];
  for (const candidate of candidates(plan, cursor)) {
    if (shown.length >= most) break;
    const node = hasOtherRecipe(book, candidate) && (isBuild ? largestNode(plan, candidate.item) : candidate);
    if (node && !shown.some((other) => other.node === node)) shown.push({ node, isForItem: isBuild, isFocused: false });
  }
  // In tree order, so that a dropdown keeps its place after a pick.
  return shown.sort((a, b) => tree.nodes.indexOf(a.node) - tree.nodes.indexOf(b.node));
}
