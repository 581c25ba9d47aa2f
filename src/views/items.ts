import { STACKS_IN_SHULKER } from '../minecraft/amount.js';
import { isEnchanted } from '../minecraft/enchant/piece.js';
import type { Game } from '../minecraft/game.js';
import type { ListRow } from '../minecraft/input/material-list.js';
import { inStacks } from '../minecraft/plan/shopping.js';
import type { ItemCount } from '../minecraft/recipe.js';
import { largestFirst, Tally } from '../minecraft/tally.js';
import type { Translator } from '../text/translator.js';
import { firstOf } from './lists.js';
import { rowsOnPhone } from './render/phone.js';
import { icon, quote } from './text.js';

/** What it takes to write items and their amounts for one reader. */
export interface Wording {
  readonly t: Translator;
  readonly game: Game;
}

/** Longer than any name in the game. A data pack's may be anything. */
const MAX_NAME = 48;
const MAX_ENCHANTED_NAME = 200;

export const itemName = ({ game }: Wording, item: string): string =>
  quote(game.names.nameOf(item), isEnchanted(item) ? MAX_ENCHANTED_NAME : MAX_NAME);

export const iconAndName = (wording: Wording, item: string): string => icon(item) + itemName(wording, item);

/** `3 Oak Planks + 4 Cobblestone` */
export const countsText = (wording: Wording, counts: readonly ItemCount[], separator = ', '): string =>
  counts.map(({ item, count }) => `${wording.t.number(count)} ${itemName(wording, item)}`).join(separator);

/** The first few counts, and how many kinds follow. A row like "logs" is said to be of any kind. */
export function someCountsText(wording: Wording, rows: readonly ListRow[], most: number): string {
  const { t } = wording;
  const texts = rows.slice(0, most).map((row) => {
    const items = countsText(wording, [row]);
    return row.anyOf ? t('project.anyKind', { items }) : items;
  });
  const items = texts.join(', ');
  return rows.length > most ? t('plan.andMoreKinds', { items, more: rows.length - most }) : items;
}

/** The one way to write stacks: `2 shulkers + 14 stacks + 39`. Nothing for less than a full stack. */
export function stacksText({ t, game }: Wording, count: ItemCount): string {
  const { stacks: slots, stackSize, rest } = inStacks(game.book, count);
  // One shulker box does not go into another.
  const boxes = count.item.endsWith('shulker_box') ? 0 : Math.floor(slots / STACKS_IN_SHULKER);
  const stacks = slots - boxes * STACKS_IN_SHULKER;
  const terms = boxes > 0 ? [t('plan.shulkers', { boxes })] : [];
  if (stacks > 0 && stackSize > 1) {
    terms.push(stackSize === 64 ? t('plan.stacks', { stacks }) : t('plan.stacksOf', { stacks, stackSize }));
  }
  const loose = stackSize > 1 ? rest : stacks;
  if (terms.length > 0 && loose > 0) terms.push(t.number(loose));
  return terms.join(' + ');
}

/** `935 Raw Iron` */
export const countLine = (wording: Wording, { item, count }: ItemCount): string =>
  `${icon(item)}**${wording.t.number(count)}** ${itemName(wording, item)}`;

/** `935 Raw Iron · 14 stacks + 39`. Stacks that a phone would wrap stand under the item instead. */
export function amountLine(wording: Wording, count: ItemCount, mark = ''): string {
  const [what, stacks] = [countLine(wording, count), stacksText(wording, count)];
  const line = stacks ? `${what} · ${stacks}${mark}` : what + mark;
  return stacks && rowsOnPhone([line]) > 1 ? `${what}${mark}\n-# ${stacks}` : line;
}

export const amountLines = (wording: Wording, counts: readonly ItemCount[]): string[] =>
  counts.map((count) => amountLine(wording, count));

/** `Hopper 10 → 20` for each count that differs, the largest changes first. Past `most`, the rest are counted. */
export function changeLines(
  wording: Wording,
  before: readonly ItemCount[],
  after: readonly ItemCount[],
  most: number,
): string[] {
  const { t } = wording;
  const [was, is] = [new Tally(before), new Tally(after)];
  const changed = [...new Set([...before, ...after].map(({ item }) => item))]
    .map((item) => ({ item, count: Math.abs(is.get(item) - was.get(item)) }))
    .filter(({ count }) => count > 0);
  const lineOf = ({ item }: ItemCount): string =>
    `${iconAndName(wording, item)} ${t.number(was.get(item))} → **${t.number(is.get(item))}**`;
  return firstOf(t, largestFirst(changed), most, lineOf);
}
