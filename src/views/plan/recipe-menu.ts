import { LRUCache } from 'lru-cache';
import { getOrCompute } from '../../lib/collections.js';
import type { ItemNames } from '../../minecraft/item-names.js';
import { choicesFor, situationOf } from '../../minecraft/plan/alternatives.js';
import { choiceKey, flexibleItems, type RecipeChoice } from '../../minecraft/plan/recipe-choice.js';
import type { TreeNode } from '../../minecraft/plan/tree.js';
import type { Recipe } from '../../minecraft/recipe.js';
import { type Menu, type MenuOption, menu } from '../card.js';
import { digest } from '../digest.js';
import { countsText, itemName } from '../items.js';
import { limits } from '../limits.js';
import { restockText, sellerName, stationName } from '../station.js';
import { asPlainText } from '../text.js';
import { type Dropdown, whichNodeText } from './dropdowns.js';
import { type Cursor, GATHER, itemMenuId, nodeMenuId, recipeValue, SAME_FOR_ALL, SET_APART } from './ids.js';
import type { ShownPlan } from './shown-plan.js';

/** Each page of a dropdown also has "gather", "more", and an option about the item's other nodes. */
const RECIPES_IN_PAGE = limits.options - 3;

/** The page that a "more" option leads to. */
export function recipePageNamed(value: string): number | undefined {
  const page = /^more:(\d{1,9})$/.exec(value)?.[1];
  return page === undefined ? undefined : Number(page);
}

/** The ingredients that tell a choice from the others: the picked ones, else those that not every recipe takes. */
function tellingItems(choice: RecipeChoice, all: readonly RecipeChoice[]): string[] {
  const items = choice.inputs.map(({ item }) => item);
  const distinct = items.filter((item) => !all.every((other) => other.items.includes(item)));
  const flexible = flexibleItems(choice);
  if (flexible.length > 0) return items.filter((item) => flexible.includes(item));
  return distinct.length > 0 ? distinct : items;
}

/** A closed dropdown on a phone shows some 30 characters of the label, so what it makes comes first. */
function labelOf(plan: ShownPlan, { recipe }: RecipeChoice, telling: readonly string[]): string {
  const { t } = plan;
  const { station, action, trade, result, ingredients } = recipe;
  const name = itemName(plan, result);
  if (action === 'copy') return t('plan.choice.copy', { name });
  if (trade) return `${name} ← ${stationName(t, recipe)}`;
  const isByHand = station === 'crafting' || station === 'special';
  if (isByHand && telling.length === ingredients.length && ingredients.length > 2) {
    return t('plan.choice.craft', { name });
  }
  const items = telling.map((item) => itemName(plan, item)).join(' + ');
  if (isByHand || station === 'trading') return `${name} ← ${items}`;
  return `${name} ← ${station === 'world' ? stationName(t, recipe) : t(`plan.verb.${station}`)}: ${items}`;
}

/** An option, less what depends on the amount: a trade's restocks. */
type RecipeOption = MenuOption & { readonly recipe?: Pick<Recipe, 'trade' | 'count'> };

/** A recipe is spelt out once. Its other woods and the like name only what their labels leave out. */
function recipeOption(
  plan: ShownPlan,
  node: TreeNode,
  choice: RecipeChoice,
  all: readonly RecipeChoice[],
): RecipeOption {
  const { t } = plan;
  const { recipe, inputs } = choice;
  const telling = tellingItems(choice, all);
  const where = recipe.trade ? sellerName(t, recipe.trade) : stationName(t, recipe);
  const isFirst = choice === all.find((other) => other.recipe === recipe);
  const label = labelOf(plan, choice, telling);
  const unnamed = inputs
    .filter(({ item }) => !telling.includes(item) || !label.includes(itemName(plan, item)))
    .map(({ item }) => itemName(plan, item));
  const brief = unnamed.length > 0 ? `${where}: + ${unnamed.join(', ')}` : where;
  return {
    value: recipeValue(choice),
    label: asPlainText(label),
    description: asPlainText(
      isFirst ? `${where}: ${countsText(plan, inputs, ' + ')} → ${t.number(recipe.count)}` : brief,
    ),
    icon: telling[0],
    selected: choice === node.craft?.choice,
    recipe: { trade: recipe.trade, count: recipe.count },
  };
}

function optionsFor(plan: ShownPlan, node: TreeNode, wantedPage: number | undefined): RecipeOption[] {
  const { t, solved } = plan;
  const choices = choicesFor(solved.book, node);
  const current = node.craft?.choice;

  const pageCount = Math.max(1, Math.ceil(choices.length / RECIPES_IN_PAGE));
  const page = (wantedPage ?? (current ? Math.floor(choices.indexOf(current) / RECIPES_IN_PAGE) : 0)) % pageCount;
  const options = choices
    .slice(page * RECIPES_IN_PAGE, (page + 1) * RECIPES_IN_PAGE)
    .map((choice) => recipeOption(plan, node, choice, choices));

  options.splice(solved.book.isGathered(node.item) ? 0 : 1, 0, {
    value: GATHER,
    label: t('plan.gather', { name: itemName(plan, node.item) }),
    description: t('plan.gatherHint'),
    icon: node.item,
    selected: !current,
  });
  if (pageCount > 1) {
    const next = (page + 1) % pageCount;
    options.push({
      value: `more:${next}`,
      label: t('plan.moreRecipes', { page: next + 1, pages: pageCount }),
      emoji: '➡️',
    });
  }
  return options;
}

/** Trees share their sticks, planks and ingots, so a dropdown is worded once. The limit counts options. */
const cache = new LRUCache<string, RecipeOption[]>({ maxSize: 16_000, sizeCalculation: ({ length }) => length });

/** A set of names stands for one book in one language. The cache knows it by a number, so as not to keep it alive. */
const numbers = new WeakMap<ItemNames, number>();
let namesSeen = 0;

function cachedOptions(plan: ShownPlan, node: TreeNode, wantedPage: number | undefined): RecipeOption[] {
  const { t, game, solved } = plan;
  const names = getOrCompute(numbers, game.names, () => ++namesSeen);
  const key = `${names} ${t.language} ${solved.book.defaults} ${wantedPage} ${situationOf(solved.book, node)}`;
  return getOrCompute<string, RecipeOption[]>(cache, key, () => optionsFor(plan, node, wantedPage));
}

/** From an item's dropdown to one of its nodes, or from a node's to all of them. */
function scopeOption(plan: ShownPlan, { node, isForItem }: Dropdown): MenuOption[] {
  const { t, solved } = plan;
  const others = solved.tree.nodes.filter(
    (one) => one.item === node.item && one !== node && one.open > 0 && !one.isKept,
  );
  const name = itemName(plan, node.item);
  if (isForItem) {
    const description = t('plan.setApartHint', { count: others.length + 1, name });
    return others.length > 0 ? [{ value: SET_APART, label: t('plan.setApart'), description, emoji: '✂️' }] : [];
  }
  const differ = others.some(({ craft }) => choiceKey(craft?.choice) !== choiceKey(node.craft?.choice));
  return differ ? [{ value: SAME_FOR_ALL, label: t('plan.sameForAll', { name }), emoji: '🔁' }] : [];
}

/** Every recipe for a node or an item, and the option to stop there and gather it. */
export function recipeMenu(plan: ShownPlan, planId: string, dropdown: Dropdown, cursor: Cursor): Menu {
  const { node, isForItem, isFocused } = dropdown;
  const which = !isForItem && whichNodeText(plan, node);
  const options = cachedOptions(plan, node, isFocused ? cursor.recipePage : undefined).map((option): MenuOption => {
    const { recipe, label, description, selected } = option;
    const restocks = recipe?.trade && restockText(plan.t, recipe.trade, Math.ceil(node.open / recipe.count));
    const own = restocks ? { ...option, description: `${description} · ${restocks}` } : option;
    return which && selected ? { ...own, label: `${label} · ${which}` } : own;
  });
  // Near the top, where it is seen without scrolling.
  options.splice(2, 0, ...scopeOption(plan, dropdown));
  const id = (isForItem ? itemMenuId : nodeMenuId).make(planId, cursor.page ?? 0, digest(node.path), cursor.screen);
  return menu(id, itemName(plan, node.item), options);
}
