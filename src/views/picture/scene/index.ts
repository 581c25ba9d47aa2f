import type { SolvedPlan } from '../../../minecraft/plan/solve.js';
import type { Wording } from '../../items.js';
import { column, type Layout } from '../layout.js';
import { GAP } from '../theme.js';
import { headPanel } from './head.js';
import { listPanels } from './lists.js';
import { sheetPanel } from './sheet.js';
import { treePanel } from './tree.js';

/** With more, a build's tree would not fit on a phone's screen under its shopping list. */
const MAX_SMALL_BUILD_NODES = 12;

export function sceneOf(wording: Wording, solved: SolvedPlan): Layout {
  const isBuild = solved.tree.roots.length > 1;
  if (isBuild && solved.tree.nodes.length > MAX_SMALL_BUILD_NODES) return sheetPanel(wording, solved);
  const [tree, lists] = [treePanel(wording, solved.tree), listPanels(wording, solved)];
  // A builder looks for the shopping list first.
  return column([headPanel(wording, solved), ...(isBuild ? [...lists, tree] : [tree, ...lists])], GAP);
}
