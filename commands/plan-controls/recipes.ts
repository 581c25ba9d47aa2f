import { z } from 'zod';
import { type Answer, replyPrivately } from '../../src/bot/answer.js';
import type { Context } from '../../src/bot/context.js';
import { onButton, onInput, type Route } from '../../src/bot/route.js';
import { chooseAtNode, chooseForItem, withPick } from '../../src/minecraft/plan/edits.js';
import type { Picks, RecipePick } from '../../src/minecraft/plan/input.js';
import { pickedChoice, pickOf } from '../../src/minecraft/plan/recipe-choice.js';
import { reopenPlan, type SolvedPlan } from '../../src/minecraft/plan/solve.js';
import type { TreeNode } from '../../src/minecraft/plan/tree.js';
import { rememberPick } from '../../src/store/farms.js';
import { refusal } from '../../src/text/user-error.js';
import { itemName } from '../../src/views/items.js';
import { noticeView } from '../../src/views/notice.js';
import {
  applyToAllId,
  type Cursor,
  choiceNamed,
  type Focus,
  focusOn,
  itemMenuId,
  nodeMenuId,
  nodeNamed,
  pickerId,
  readFocus,
  rememberId,
  SAME_FOR_ALL,
  SET_APART,
} from '../../src/views/plan/ids.js';
import { rangeNamed } from '../../src/views/plan/picker.js';
import { recipePageNamed } from '../../src/views/plan/recipe-menu.js';
import { planAt } from './sources.js';

function requireNode({ tree }: SolvedPlan, name: string): TreeNode {
  const node = nodeNamed(tree, name);
  if (!node) throw refusal('plan.error.nodeGone');
  return node;
}

function requirePick({ book }: SolvedPlan, node: TreeNode, value: string): RecipePick {
  const pick = choiceNamed(book, node.item, value);
  if (!pick || (pick !== 'gather' && !pickedChoice(book, node, pick))) throw refusal('error.staleControl');
  return pick;
}

/** Nodes that were set apart stay apart, unless the dropdown was made from one of them. */
const pickForItem = (picks: Picks, { item, path }: TreeNode, pick: RecipePick): Picks =>
  picks.byNode.some(([apart]) => apart === path)
    ? chooseForItem(picks, item, pick)
    : { ...picks, byItem: withPick(picks.byItem, item, pick) };

/** A pick in the dropdown of the named node, which stands for that `node` alone or for its whole `item`. */
function pickRecipe(
  context: Context,
  scope: 'node' | 'item',
  [planId, page, name, screen]: readonly [string, number, string, Cursor['screen']],
  value: string,
): Promise<Answer> {
  const focusOf = (node: TreeNode): Focus => focusOn(scope, scope === 'node' ? node.path : node.item);
  const recipePage = recipePageNamed(value);
  if (recipePage !== undefined || value === SET_APART) {
    return planAt(context, planId).show(({ solved }) => {
      const node = requireNode(solved, name);
      return { screen, page, recipePage, focus: value === SET_APART ? focusOn('apart', node.item) : focusOf(node) };
    });
  }
  return planAt(context, planId).change((saved, { book }) => {
    const solved = reopenPlan(book, saved);
    const node = requireNode(solved, name);
    const picks =
      value === SAME_FOR_ALL
        ? chooseForItem(saved.picks, node.item, pickOf(node.craft?.choice))
        : scope === 'item'
          ? pickForItem(saved.picks, node, requirePick(solved, node, value))
          : chooseAtNode(saved.picks, node.path, requirePick(solved, node, value));
    return { screen, page, focus: focusOf(node), isPicked: true, changes: { picks } };
  });
}

const pickInPicker = onInput(pickerId, z.string(), ([planId, page, screen, listed], value, context) =>
  planAt(context, planId).show(({ solved }) => {
    const range = rangeNamed(value);
    const focus = readFocus(range ? listed : value);
    if (!range && focus?.kind === 'node') requireNode(solved, focus.name);
    return { screen, page, focus, range };
  }),
);

const remember = onButton(rememberId, async ([planId, name], context) => {
  const plan = await planAt(context, planId).open();
  const { item, craft } = requireNode(plan.solved, name);
  await rememberPick(context.store, context.userId, item, pickOf(craft?.choice));
  return replyPrivately(noticeView(context.t('plan.remembered', { name: itemName(plan, item) })));
});

/** The controls that choose recipes. */
export const recipeRoutes: readonly Route[] = [
  onInput(nodeMenuId, z.string(), (args, value, context) => pickRecipe(context, 'node', args, value)),
  onInput(itemMenuId, z.string(), (args, value, context) => pickRecipe(context, 'item', args, value)),
  onButton(applyToAllId, (args, context) => pickRecipe(context, 'node', [...args, 'plan'], SAME_FOR_ALL)),
  pickInPicker,
  remember,
];
