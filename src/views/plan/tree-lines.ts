import type { Craft, TreeNode } from '../../minecraft/plan/tree.js';
import type { Translator } from '../../text/translator.js';
import { countsText, itemName } from '../items.js';
import { PHONE_LINE } from '../render/phone.js';
import { restockText, stationName } from '../station.js';
import { asPlainText, icon } from '../text.js';
import type { ShownPlan } from './shown-plan.js';

/** Discord trims ordinary spaces at the start of a line. This blank braille cell it keeps. */
const BLANK = '\u2800';

/** What a node's line has besides its words, in characters. */
const ICON_AND_DOT = 4;

function howMade(t: Translator, { choice: { recipe }, crafts }: Craft): string {
  if (recipe.station === 'crafting' || recipe.action === 'craft') return t('plan.crafts', { crafts });
  const station = stationName(t, recipe).toLowerCase();
  if (recipe.trade) return `${station}, ${restockText(t, recipe.trade, crafts)}`;
  return recipe.count > 1 ? `${station} ×${t.number(crafts)}` : station;
}

function detailsOf(plan: ShownPlan, node: TreeNode): string {
  const { t } = plan;
  const { craft, fromStock, substitutes, fromLeftovers } = node;
  const own = substitutes.reduce((left, { count }) => left - count, fromStock);
  const details: string[] = [];
  if (own > 0) details.push(t('plan.fromStock', { count: own }));
  if (substitutes.length > 0) details.push(t('plan.substitutes', { items: countsText(plan, substitutes.slice(0, 4)) }));
  if (fromLeftovers > 0) details.push(t('plan.fromLeftovers', { count: fromLeftovers }));
  if (craft) details.push(howMade(t, craft));
  if (craft?.surplus) details.push(t('plan.surplus', { count: craft.surplus }));
  if (node.isKept) details.push(t('plan.kept'));
  if (node.isFarmed) details.push(t('plan.farmed'));
  return details.join(', ');
}

/** What is gathered stands in bold. Details that a phone would wrap across the branches get a line of their own. */
function nodeText(plan: ShownPlan, node: TreeNode, below: string): string {
  const what = `${plan.t.number(node.need)} ${itemName(plan, node.item)}`;
  const head = icon(node.item) + (node.craft || node.open === 0 ? what : `**${what}**`);
  const details = detailsOf(plan, node);
  if (!details) return head;
  if (below.length + asPlainText(what + details).length + ICON_AND_DOT <= PHONE_LINE) return `${head} · ${details}`;
  return `${head}\n${below}${node.craft ? '│' : BLANK} *${details}*`;
}

/** A line for each node, depth-first. */
export function treeLines(plan: ShownPlan): string[] {
  const lines: string[] = [];
  function add(node: TreeNode, indent: string, below: string): void {
    lines.push(indent + nodeText(plan, node, below));
    for (const child of node.children) {
      if (child === node.children.at(-1)) add(child, `${below}└ `, `${below}${BLANK} `);
      else add(child, `${below}├ `, `${below}│ `);
    }
  }
  // An empty line parts one target's tree from the next.
  for (const root of plan.solved.tree.roots) add(root, lines.length > 0 ? '\n' : '', '');
  return lines;
}
