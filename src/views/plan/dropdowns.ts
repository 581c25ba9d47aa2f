import { groupBy } from '../../lib/collections.js';
import { hasOtherRecipe, isAdjustable } from '../../minecraft/plan/alternatives.js';
import { itemsBehind } from '../../minecraft/plan/behind.js';
import type { TreeNode } from '../../minecraft/plan/tree.js';
import { itemName } from '../items.js';
import { digest, type Focus, nodeNamed } from './ids.js';
import type { ShownPlan } from './shown-plan.js';

/** A recipe dropdown that a message shows. */
export interface Dropdown {
  readonly node: TreeNode;
  /** Whether a pick holds for every node of the item, of which `node` is the largest. */
  readonly isForItem: boolean;
  readonly isFocused: boolean;
}

/** The nodes that are still to be made or gathered, by item. */
export const openNodesByItem = ({ solved }: ShownPlan): Map<string, TreeNode[]> =>
  groupBy(
    solved.tree.nodes.filter(({ open, isKept }) => open > 0 && !isKept),
    ({ item }) => item,
  );

/** The item that a focus names, if the plan still has it. */
export const itemNamed = (items: Iterable<string>, { name }: Focus): string | undefined =>
  [...items].find((item) => digest(item) === name);

/** `for Stick › Torch`, nearest first, where that is needed to tell a node from the others of its item. */
export function whichNodeText(plan: ShownPlan, node: TreeNode): string | undefined {
  if (!node.parent || !plan.solved.tree.nodes.some((other) => other.item === node.item && other !== node))
    return undefined;
  const above: string[] = [];
  for (let at: TreeNode | undefined = node.parent; at; at = at.parent) above.push(itemName(plan, at.item));
  return plan.t('plan.for', { items: above.join(' › ') });
}

/** The nodes with a choice of recipes, the topmost first. */
const choiceNodes = ({ solved: { book, tree } }: ShownPlan): TreeNode[] =>
  tree.nodes.filter((node) => hasOtherRecipe(book, node)).sort((a, b) => a.depth - b.depth);

function focusedNode({ solved: { book, tree } }: ShownPlan, focus: Focus | undefined): Dropdown[] {
  const node = focus?.kind === 'node' ? nodeNamed(tree, focus.name) : undefined;
  return node && isAdjustable(book, node) ? [{ node, isForItem: false, isFocused: true }] : [];
}

/** /craft has a dropdown for each node: the one in focus, then the topmost. */
function nodeDropdowns(plan: ShownPlan, focus: Focus | undefined, most: number): Dropdown[] {
  const shown = focusedNode(plan, focus);
  const others = choiceNodes(plan).filter((node) => node !== shown[0]?.node);
  return [...shown, ...others.map((node) => ({ node, isForItem: false, isFocused: false }))].slice(0, most);
}

/** A build has a dropdown for each item: those that its focus asks for, then the topmost while there is `room`. */
function itemDropdowns(plan: ShownPlan, focus: Focus | undefined, most: number, room: number): Dropdown[] {
  const { book, tree } = plan.solved;
  const byItem = openNodesByItem(plan);
  const apart = new Set(plan.saved.picks.byNode.map(([path]) => path));
  const shown = focusedNode(plan, focus);

  function add(item: string, isFocused = false): void {
    const nodes = (byItem.get(item) ?? []).filter((node) => isAdjustable(book, node));
    const together = nodes.filter(({ path }) => !apart.has(path));
    const [node] = (together.length > 0 ? together : nodes).toSorted((a, b) => b.open - a.open);
    if (node && !shown.some((other) => other.node === node)) shown.push({ node, isForItem: true, isFocused });
  }
  function addChoices(items: readonly string[], upTo: number): void {
    for (const item of items) {
      if (shown.length < upTo && byItem.get(item)?.some((node) => hasOtherRecipe(book, node))) add(item);
    }
  }

  const item = focus && itemNamed(byItem.keys(), focus);
  if (item && focus.kind === 'line') {
    addChoices(
      itemsBehind(tree, item).map((user) => user.item),
      most,
    );
    return shown;
  }
  if (item) add(item, true);
  if (room > shown.length)
    addChoices(
      choiceNodes(plan).map((node) => node.item),
      Math.min(most, room),
    );
  return shown;
}

/** The recipe dropdowns of a message. `room` is how many more a build's screen holds. */
export function dropdownsOf(plan: ShownPlan, focus: Focus | undefined, room: number): Dropdown[] {
  const { saved, solved } = plan;
  const { nodes } = solved.tree;
  // Of a message's five rows, /craft's picker and buttons take two, a build's three, and its skipped rows one more.
  const shown = saved.isBuild
    ? itemDropdowns(plan, focus, saved.list.skipped.length > 0 ? 1 : 2, room)
    : nodeDropdowns(plan, focus, 3);
  // In tree order, so that a dropdown keeps its place after a pick.
  return shown.sort((a, b) => nodes.indexOf(a.node) - nodes.indexOf(b.node));
}
