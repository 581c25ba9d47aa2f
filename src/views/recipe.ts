import type { ItemCount, Recipe } from '../minecraft/recipe.js';
import { iconAndName, itemName, type Wording } from './items.js';
import { stationName } from './station.js';
import { asPlainText, EMPTY_SLOT, icon, ifIcons } from './text.js';

const SIDE = [0, 1, 2];
const LETTERS = 'ABCDEFGHI';
/** What a phone has room for beside a row of the grid. */
const KEY_LENGTH = 30;
/** Roughly what an input's letter and comma add to its name. */
const AROUND_NAME = 4;

/** An item that a recipe takes, with the words for it. */
export interface Input {
  readonly item: string;
  readonly text: string;
}

/**
 * The crafting table's three rows, in which each slot holds an index into the recipe's ingredients, or nothing.
 * There are none for another station, or for a data pack's recipe that no table could hold.
 */
export function tableSlots({ station, action, grid, ingredients }: Recipe): (number | undefined)[][] | undefined {
  if (station !== 'crafting' && action !== 'craft') return undefined;
  if (!grid) {
    if (ingredients.reduce((sum, { count }) => sum + count, 0) > SIDE.length ** 2) return undefined;
    const loose = ingredients.flatMap(({ count }, at) => Array<number>(count).fill(at));
    return SIDE.map((row) => SIDE.map((column) => loose[row * SIDE.length + column]));
  }
  const width = Math.max(...grid.map((row) => row.length));
  if (width > SIDE.length || grid.length > SIDE.length) return undefined;
  // A single row or column stands in the middle.
  const [top, left] = [grid.length === 1 ? 1 : 0, width === 1 ? 1 : 0];
  return SIDE.map((row) =>
    SIDE.map((column) => {
      const cell = grid[row - top]?.[column - left] ?? ' ';
      return cell === ' ' ? undefined : Number(cell);
    }),
  );
}

/** Each input is named beside the row where it first lies, or further down if that row would wrap and break the grid. */
function keyRows(rows: readonly (Input | undefined)[][], inputs: readonly Input[]): Input[][] {
  const keys: Input[][] = [[], [], []];
  let [at, length] = [0, 0];
  for (const input of inputs) {
    const first = rows.findIndex((row) => row.includes(input));
    if (first > at) [at, length] = [first, 0];
    const own = asPlainText(input.text).length + AROUND_NAME;
    while (at < rows.length && length + own > KEY_LENGTH) [at, length] = [at + 1, 0];
    keys[at] = [...(keys[at] ?? []), input];
    length += own;
  }
  return keys;
}

/** Discord would draw a run of ordinary spaces as one. */
const sideBySide = (left: readonly string[], right: readonly string[]): string =>
  right.map((text, at) => (left[at] && text ? `${left[at]}\u2003${text}` : left[at] || text)).join('\n');

/** Three rows of icons, or else of letters, with their key. Nothing if no crafting table makes it. */
export function gridText(recipe: Recipe, inputs: readonly Input[]): string | undefined {
  const slots = tableSlots(recipe);
  if (!slots) return undefined;
  // Where two ingredients accept the same item, each takes an input of its own if there are enough.
  const filling: (Input | undefined)[] = [];
  for (const { anyOf } of recipe.ingredients) {
    const fitting = inputs.filter(({ item }) => anyOf.includes(item));
    filling.push(fitting.find((input) => !filling.includes(input)) ?? fitting[0]);
  }
  const rows = slots.map((row) => row.map((at) => (at === undefined ? undefined : filling[at])));
  const laid = [...new Set(rows.flat())].filter((input) => input !== undefined);
  const keys = keyRows(rows, [...new Set([...laid, ...inputs])]);

  // A second wood for the same slots has the letter of the first.
  const slotOf = ({ item }: Input): number => recipe.ingredients.findIndex(({ anyOf }) => anyOf.includes(item));
  const letterOf = (input: Input): string =>
    LETTERS.charAt(laid.indexOf(laid.includes(input) ? input : (filling[slotOf(input)] ?? input)));
  const icons = rows.map((row) => row.map((input) => icon(input?.item ?? EMPTY_SLOT)).join(''));
  const letters = rows.map((row) => `\`${row.map((input) => (input ? letterOf(input) : '·')).join(' ')}\``);
  const names = keys.map((key) => key.map(({ text }) => text).join(', '));
  const legend = keys.map((key) => key.map((input) => `${letterOf(input)}: ${input.text}`).join(', '));
  return ifIcons(sideBySide(icons, names), sideBySide(letters, legend));
}

/** As on a smithing table. */
export const templateFirst = (a: { item: string }, b: { item: string }): number =>
  Number(b.item.endsWith('_template')) - Number(a.item.endsWith('_template'));

/** `Furnace: Raw Iron` */
function stationText({ t }: Wording, recipe: Recipe, inputs: readonly Input[]): string {
  const items = inputs.toSorted(templateFirst).map(({ item, text }) => icon(item) + text);
  return `${stationName(t, recipe)}: ${items.join(' + ')}`;
}

export const named = (wording: Wording, { item }: Pick<ItemCount, 'item'>): Input => ({
  item,
  text: itemName(wording, item),
});

export const counted = (wording: Wording, { item, count }: ItemCount): Input => ({
  item,
  text: `${wording.t.number(count)} ${itemName(wording, item)}`,
});

/** `Brewing stand: Water Bottle → Nether Wart → Sugar`: the first bottle, then each thing to add. */
export function brewingText(wording: Wording, items: readonly string[]): string {
  const order = items.map((item) => iconAndName(wording, item));
  return `${wording.t('station.brewing')}: ${order.join(' → ')}`;
}

/** The grid of a craft, and else one line. A plan counts a template's copy net of the original, which is put back here. */
export function recipeText(wording: Wording, recipe: Recipe, inputs: readonly Input[]): string {
  const { result, keeps } = recipe;
  const copying =
    keeps === result && wording.game.book.recipesFor(result).find(({ station }) => station === 'crafting');
  const grid = copying ? gridText(copying, [...inputs, named(wording, { item: result })]) : gridText(recipe, inputs);
  return grid ?? stationText(wording, recipe, inputs);
}
