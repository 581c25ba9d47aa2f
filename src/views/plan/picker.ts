import { inGroups } from '../../lib/collections.js';
import { isAdjustable } from '../../minecraft/plan/alternatives.js';
import { itemsBehind } from '../../minecraft/plan/behind.js';
import type { TreeNode } from '../../minecraft/plan/tree.js';
import type { ItemCount } from '../../minecraft/recipe.js';
import { type Menu, type MenuOption, menu } from '../card.js';
import { countsText, itemName } from '../items.js';
import { limits } from '../limits.js';
import { type Dropdown, whichNodeText } from './dropdowns.js';
import { type Cursor, type Focus, focusOn, focusText, itemNamed, pickerId } from './ids.js';
import type { ShownPlan } from './shown-plan.js';

/** One option is kept for going back. Three levels of 24 reach more nodes than a tree may have. */
const BRANCHING = limits.options - 1;

/** The value of the option that leads back to the picker's first list. */
const BACK = '~';

/** Something that the picker offers. Only those that are shown need their option made. */
interface Entry {
  readonly kind: Focus['kind'];
  readonly item: string;
  readonly count?: number;
  readonly node?: TreeNode;
  /** How much of a line of the shopping list goes into the item. */
  readonly takes?: ItemCount;
}

interface List {
  readonly placeholder: string;
  readonly entries: readonly Entry[];
}

/** The value of a group of entries. Any other value is a focus. */
export function rangeNamed(value: string): Cursor['range'] {
  const [, from, to] = /^(\d{1,9}):(\d{1,9})$/.exec(value) ?? [];
  return from && to ? [Number(from), Number(to)] : undefined;
}

const entryOption = (plan: ShownPlan, { kind, item, count, node, takes }: Entry): MenuOption => ({
  value: focusText(focusOn(kind, node?.path ?? item)),
  label: count ? countsText(plan, [{ item, count }]) : itemName(plan, item),
  description: node
    ? whichNodeText(plan, node)
    : takes && plan.t('plan.picker.takes', { items: countsText(plan, [takes]) }),
  icon: item,
});

const nodeEntries = ({ solved }: ShownPlan, nodes: readonly TreeNode[]): Entry[] =>
  nodes
    .filter((node) => isAdjustable(solved.book, node))
    .map((node) => ({ kind: 'node', item: node.item, count: node.need, node }));

const lineEntries = ({ solved }: ShownPlan): Entry[] =>
  solved.shopping.map(({ item, count }) => ({ kind: 'line', item, count }));

/** The list that a build's focus asks for, if it asks for one. */
function focusedList(plan: ShownPlan, focus: Focus): List | undefined {
  const { t, solved } = plan;
  if (focus.kind === 'node' || focus.kind === 'item') return undefined;
  if (focus.kind === 'lines') return { placeholder: t('plan.picker.narrowed'), entries: lineEntries(plan) };
  const nodes = nodeEntries(plan, solved.tree.nodes);
  const items = [...new Set(nodes.map(({ item }) => item))].map((item): Entry => ({ kind: 'item', item }));
  if (focus.kind === 'items') return { placeholder: t('plan.picker.narrowed'), entries: items };

  const item = itemNamed(solved.tree.nodes, focus);
  if (!item) return undefined;
  const name = itemName(plan, item);
  const isOfItem = (entry: Entry): boolean => entry.item === item;
  if (focus.kind === 'apart') return { placeholder: t('plan.picker.apart', { name }), entries: nodes.filter(isOfItem) };
  const users = itemsBehind(solved.tree, item).map(
    (user): Entry => ({ kind: 'item', item: user.item, takes: { item, count: user.count } }),
  );
  const entries = [...users, ...items.filter(isOfItem)];
  return entries.length > 0 ? { placeholder: t('plan.picker.behind', { name }), entries } : undefined;
}

function groupOption(plan: ShownPlan, entries: readonly Entry[], from: number): MenuOption {
  const names = [...new Set(entries.map(({ item }) => item))].map((item) => itemName(plan, item));
  return {
    value: `${from}:${from + entries.length}`,
    label: names.length > 1 ? `${names[0]} … ${names.at(-1)}` : names.join(''),
    description: names.slice(1, -1).slice(0, 10).join(', '),
    emoji: '📂',
  };
}

/** Too many entries for one menu are offered in alphabetical ranges. */
function optionsOf(plan: ShownPlan, all: readonly Entry[], range: Cursor['range']): MenuOption[] {
  if (all.length <= BRANCHING) return all.map((entry) => entryOption(plan, entry));
  const { compare } = new Intl.Collator(plan.t.language);
  const { nameOf } = plan.game.names;
  const sorted = all.toSorted((a, b) => compare(nameOf(a.item), nameOf(b.item)));
  const [from, to] = range && sorted.slice(...range).length > 0 ? range : [0, all.length];
  const entries = sorted.slice(from, to);

  let most = 1;
  while (entries.length > most * BRANCHING) most *= BRANCHING;
  // Groups of even size, so that the last is no stub.
  const size = Math.ceil(entries.length / Math.ceil(entries.length / most));
  return inGroups(entries, size).map((group, at) => {
    const [only, second] = group;
    return only && !second ? entryOption(plan, only) : groupOption(plan, group, from + at * size);
  });
}

/** A build's largest shopping lines, and the folders of all its lines and items. */
function lineOptions(plan: ShownPlan): MenuOption[] {
  const { t } = plan;
  const lines = lineEntries(plan);
  const folder = (kind: Focus['kind'], label: string): MenuOption => ({
    value: focusText(focusOn(kind)),
    label,
    emoji: '📂',
  });
  const options = lines.slice(0, BRANCHING - 1).map((line) => entryOption(plan, line));
  if (options.length < lines.length) options.push(folder('lines', t('plan.picker.lines', { count: lines.length })));
  return lines.length > 0 ? [...options, folder('items', t('plan.picker.items'))] : [];
}

/** Brings other dropdowns into view: any node's for /craft, and for a build those behind a line of its list. */
export function pickerMenu(plan: ShownPlan, planId: string, cursor: Cursor, shown: readonly Dropdown[]): Menu {
  const { t, saved, solved } = plan;
  const { screen, page = 0, focus, range } = cursor;
  const isHidden = (node: TreeNode): boolean => !shown.some((dropdown) => dropdown.node === node);
  const id = pickerId.make(planId, page, screen, focusText(focus));
  const list = saved.isBuild
    ? focus && focusedList(plan, focus)
    : {
        placeholder: t(range ? 'plan.picker.narrowed' : 'plan.picker.nodes'),
        entries: nodeEntries(plan, solved.tree.nodes.filter(isHidden)),
      };
  if (!list) return menu(id, t('plan.picker.line'), lineOptions(plan));

  const options = optionsOf(plan, list.entries, range);
  if (saved.isBuild || range) options.push({ value: BACK, label: t('plan.button.back'), emoji: '↩️' });
  return menu(id, list.placeholder, options);
}
