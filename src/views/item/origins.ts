import type { Condition } from '../../../data/minecraft/source-terms.js';
import type { Offer } from '../../minecraft/books/trades.js';
import { isBedrock } from '../../minecraft/books/versions.js';
import { isBookToGet } from '../../minecraft/enchant/piece.js';
import { brewingOrder, type Origin, originsOf, recipesToShow } from '../../minecraft/item-info.js';
import type { Recipe } from '../../minecraft/recipe.js';
import { type Height, type Source, sourcesIn, type Yield } from '../../minecraft/sources.js';
import type { Translator } from '../../text/translator.js';
import type { Line } from '../card.js';
import { bookSourceText } from '../enchant/books.js';
import { countsText, itemName, type Wording } from '../items.js';
import { dotted } from '../lists.js';
import { brewingText, gridText, type Input } from '../recipe.js';
import { sellerName, stationName } from '../station.js';

const MARKS: Record<Origin['kind'], string> = {
  recipe: '🛠️',
  trade: '🤝',
  natural: '⛏️',
  block: '⛏️',
  crop: '🌱',
  use: '✋',
  mob: '⚔️',
  special: '🔎',
  bartering: '🐷',
  brushed: '🏺',
  loot: '📦',
};

/** The first few names, and how many follow. */
export function someOf(t: Translator, names: readonly string[], most: number): string {
  const shown = names.slice(0, most).join(', ');
  return names.length > most ? t('item.andMore', { names: shown, more: names.length - most }) : shown;
}

export const conditionsText = (t: Translator, conditions: readonly Condition[]): string =>
  conditions.map((condition) => t(`condition.${condition}`)).join(' + ');

/** Each ingredient as its usual item, with a word of the others that would do. */
function inputsOf(wording: Wording, { result, ingredients }: Recipe): (Input & { count: number })[] {
  const { t, game } = wording;
  return ingredients.map(({ anyOf, count }) => {
    const [item = '', other, third] = game.book.ordered(anyOf, game.book.woodOf(result) ?? 'oak');
    const first = itemName(wording, item);
    const either =
      other && (third ? t('item.orOthers', { first }) : t('item.either', { first, other: itemName(wording, other) }));
    return { item, count, text: either ?? first };
  });
}

const recipeDetails = ({ t }: Wording, recipe: Recipe): Line[] => [
  stationName(t, recipe),
  recipe.count > 1 && t('item.makes', { count: recipe.count }),
];

/** What a player looks for, and small print under it. */
function withDetails(lead: string, details: readonly Line[]): string {
  const small = dotted(details);
  return small ? `${lead}\n-# ${small}` : lead;
}

function ingredientsText(wording: Wording, recipe: Recipe): string {
  const inputs = inputsOf(wording, recipe).map(({ count, text }) => `${wording.t.number(count)} ${text}`);
  return withDetails(inputs.join(' + '), recipeDetails(wording, recipe));
}

function offerText(wording: Wording, { trade, wants, gives, enchanted }: Offer): string {
  const { t } = wording;
  const details = [sellerName(t, trade), enchanted ? t('item.enchanted') : t('item.stock', { uses: trade.uses })];
  return withDetails(`${countsText(wording, wants, ' + ')} → ${countsText(wording, [gives])}`, details);
}

function yieldText(t: Translator, [min, max]: Yield): Line {
  if (min === max) return max > 1 && t('item.gives', { count: max });
  return max === 1 ? t('item.sometimes') : t('item.givesRange', { min, max });
}

function heightText(t: Translator, height: Height): string {
  if ('from' in height) return t('item.height.even', height);
  const { best, inMountains } = height;
  return inMountains ? t('item.height.two', { best, inMountains }) : t('item.height', { best });
}

/** `most` bounds each list of names. */
function sourceText(wording: Wording, source: Source, most: number): string {
  const { t, game } = wording;
  const { kind, blocks, mobs, height, using = '', how } = source;
  const placeNames = source.places.map((id) => t(`place.${id}`));
  const places = someOf(t, placeNames, most);
  const targets = someOf(t, [...mobs.map((id) => t(`mob.${id}`)), ...blocks.map((id) => itemName(wording, id))], most);
  const tool = itemName(wording, using);
  const named = how ? t(`special.${how}`) : targets;
  const isNamed = kind === 'block' || kind === 'mob' || kind === 'special';
  const lead = isNamed ? named : t(`item.${kind}`, { places, targets, tool, seed: tool });
  const otherOre = height && !blocks.includes(height.ore) ? ` (${itemName(wording, height.ore)})` : '';
  return withDetails(height ? `${lead}\n${heightText(t, height)}${otherOre}` : lead, [
    kind === 'block' && places,
    yieldText(t, source.count),
    conditionsText(t, source.conditions),
    isBedrock(game.book.version) && t('item.inJava'),
  ]);
}

/** A line of text, with a small one under it where there is more to say. */
export function originText(wording: Wording, origin: Origin, most = Infinity): string {
  const mark = MARKS[origin.kind];
  if (origin.kind === 'recipe') return `${mark} ${ingredientsText(wording, origin.recipe)}`;
  return `${mark} ${origin.kind === 'trade' ? offerText(wording, origin.offer) : sourceText(wording, origin, most)}`;
}

/** A recipe as it lies on the crafting table, or a potion's brewing order. Nothing for the other stations. */
export function layoutText(wording: Wording, recipe: Recipe): string | undefined {
  if (recipe.station === 'brewing') return brewingText(wording, brewingOrder(wording.game.book, recipe));
  const grid = gridText(recipe, inputsOf(wording, recipe));
  return grid && withDetails(grid, recipeDetails(wording, recipe));
}

/** How many mobs, blocks or places a line names in a first reply. */
export const FEW = 3;

/** For an item that a plan gathers: where it is most usually found, and that it cannot be crafted if no recipe makes it. */
export function whereToFindText(wording: Wording, item: string): string | undefined {
  const { t, game } = wording;
  if (isBookToGet(item)) return bookSourceText(t, item);
  const usual = originsOf(game.book, item).find(({ kind }) => kind !== 'recipe');
  const found = usual && originText(wording, usual, FEW);
  if (recipesToShow(game.book, item).length > 0) return found;
  const name = itemName(wording, item);
  if (found) return `${t('item.cannotCraft', { name })}\n${found}`;
  return t(sourcesIn(game.book).isCreativeOnly(item) ? 'item.creativeOnly' : 'item.noSource', { name });
}
