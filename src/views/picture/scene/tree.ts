import { stationIcons } from '../../../../data/minecraft/stations.js';
import type { Tree, TreeNode } from '../../../minecraft/plan/tree.js';
import type { Translator } from '../../../text/translator.js';
import { iconFileOf } from '../../icons/files.js';
import type { Wording } from '../../items.js';
import { stationName } from '../../station.js';
import { column, type Layout, panel, row, type Span, table, text } from '../layout.js';
import { bevels, colours, GAP, PIXEL, sizes } from '../theme.js';
import { amount, emptySlot, heading, note, slot } from './parts.js';

/** A tree of up to this many nodes is drawn whole. */
const MAX_ROWS = 40;
/** A larger one is only sampled, and then a shorter picture serves better. */
const SAMPLE_ROWS = 24;
const MAX_LEVELS = 12;
const NOTE_GAP = 0.7;

/** From the top down. A node shows all of its ingredients or none, so no recipe looks cheaper. */
function nodesToDraw({ roots, nodes }: Tree): Set<TreeNode> {
  const room = nodes.length <= MAX_ROWS ? MAX_ROWS : SAMPLE_ROWS;
  const drawn = new Set(roots);
  // A set's loop also visits what is added on the way, which makes this breadth-first.
  for (const { depth, children } of drawn) {
    if (depth >= MAX_LEVELS || drawn.size + children.length > room) continue;
    for (const child of children) drawn.add(child);
  }
  return drawn;
}

const countBelow = ({ children }: TreeNode): number => children.reduce((sum, child) => sum + 1 + countBelow(child), 0);

function notesOf(t: Translator, node: TreeNode, isCut: boolean): Span[] {
  const { craft, fromStock, fromLeftovers, isKept, isFarmed } = node;
  const notes: Span[] = [];
  const add = (colour: string, text: string, iconFile?: string) =>
    notes.push({ text, colour, weight: 'regular', iconFile });
  if (craft) {
    const { recipe } = craft.choice;
    const tool = stationIcons[recipe.action ?? recipe.station];
    add(colours.station, `${stationName(t, recipe)} ×${t.number(craft.crafts)}`, iconFileOf(tool));
  }
  if (fromStock) add(colours.covered, t('picture.fromStock', { n: fromStock }));
  if (fromLeftovers) add(colours.covered, t('picture.fromLeftovers', { n: fromLeftovers }));
  if (craft?.surplus) add(colours.surplus, t('picture.surplus', { n: craft.surplus }));
  if (isFarmed) add(colours.farmed, t('picture.farmed'));
  if (isKept) add(colours.covered, t('picture.kept'));
  if (isCut) add(colours.cut, t('picture.below', { n: countBelow(node) }));
  return notes;
}

const isGathered = ({ craft, open }: TreeNode): boolean => !craft && open > 0;

function rowOf(wording: Wording, node: TreeNode, isCut: boolean): Layout {
  const [frame, colour] = isGathered(node) ? [bevels.golden, colours.goldLight] : [bevels.raised, colours.light];
  const name = amount(wording, node.item, node.need, sizes.name, colour);
  const notes = { ...text(notesOf(wording.t, node, isCut), sizes.note, 2), gap: NOTE_GAP };
  return row([{ ...slot(wording, node.item), frame }, column([name, notes])], GAP);
}

export function treePanel(wording: Wording, tree: Tree): Layout {
  const { t } = wording;
  const drawn = nodesToDraw(tree);
  const isCut = ({ children }: TreeNode): boolean => !children.every((child) => drawn.has(child));
  const nodes = tree.nodes.filter((node) => drawn.has(node));
  const rows = nodes.map((node) => ({ depth: node.depth, content: rowOf(wording, node, isCut(node)) }));
  const legend = row([{ ...emptySlot, frame: bevels.golden, size: 6 * PIXEL }, note(t('picture.toGather'))], 2 * PIXEL);
  const title = table([[heading(t('picture.tree')), ...(nodes.some(isGathered) ? [legend] : [])]], { align: 'apart' });
  const leftOut = tree.nodes.length - drawn.size;
  const footnote = leftOut > 0 ? note(t('picture.rowsLeftOut', { n: leftOut })) : undefined;
  return panel(column([title, { kind: 'tree', rows }, footnote], GAP));
}
