import { z } from 'zod';
import type { RecipeBook } from '../../minecraft/book.js';
import type { RecipePick } from '../../minecraft/plan/input.js';
import { isFlexible, type RecipeChoice } from '../../minecraft/plan/recipe-choice.js';
import type { Tree, TreeNode } from '../../minecraft/plan/tree.js';
import type { ItemCount } from '../../minecraft/recipe.js';
import { customId } from '../custom-id.js';
import { digest } from '../digest.js';

/** `plan` is the summary that every plan opens with. `options` is the same, under other dropdowns. */
const screenSchema = z.enum(['plan', 'list', 'notes', 'tree', 'steps', 'pack', 'options']);
export type Screen = z.infer<typeof screenSchema>;

export const switchSchema = z.enum([
  'reuse',
  'stonecutter',
  'missing',
  'contents',
  'storage',
  'picture',
  'json',
  'csv',
]);
export type Switch = z.infer<typeof switchSchema>;

/**
 * What the dropdowns are about: one `node`, every node of an `item`, or what is behind a `line` of the shopping list.
 * The others only fill the picker: with an item's nodes to set one `apart`, with all `lines`, or with all `items`.
 */
const focusKindSchema = z.enum(['node', 'item', 'line', 'apart', 'lines', 'items']);

export interface Focus {
  readonly kind: z.infer<typeof focusKindSchema>;
  /** The digest of a node's path or of an item's id. */
  readonly name: string;
}

/** Which part of a plan a message shows. It travels in the custom ids, and is not stored. */
export interface Cursor {
  readonly screen: Screen;
  /** From 0. */
  readonly page?: number;
  readonly focus?: Focus | undefined;
  /** Whether the focus has just had a pick, which can then be remembered. */
  readonly isPicked?: boolean;
  /** Which of the focus's recipes to list. Without it: those around the one in use. */
  readonly recipePage?: number;
  /** After an edit: what the plan was for until then. */
  readonly targetsBefore?: readonly ItemCount[];
  /** Which part of the picker's list to offer. */
  readonly range?: readonly [from: number, to: number];
}

export const focusOn = (kind: Focus['kind'], pathOrItem = ''): Focus => ({ kind, name: digest(pathOrItem) });

/** A focus as a part of a custom id, or as an option's value. */
export const focusText = (focus: Focus | undefined): string => (focus ? `${focus.kind}~${focus.name}` : '');

/** The first release's picker gives a node's name alone. */
export function readFocus(text: string): Focus | undefined {
  const [name, kind = 'node'] = text.split('~').reverse();
  const known = focusKindSchema.safeParse(kind).data;
  return name && known ? { kind: known, name } : undefined;
}

const plan = z.string();
const page = z.coerce.number().int();
const node = z.string();
/** The first release's ids end before these two. */
const screen = screenSchema.default('plan');
const focus = z.string().default('');

export const nodeMenuId = customId('plan.way', z.tuple([plan, page, node, screen]));
/** It names the node that the dropdown was made from, and the pick holds for every node of that item. */
export const itemMenuId = customId('plan.item', z.tuple([plan, page, node, screen]));
export const pickerId = customId('plan.node', z.tuple([plan, page, screen, focus]));
export const rememberId = customId('plan.remember', z.tuple([plan, node]));
export const showId = customId('plan.show', z.tuple([plan, screenSchema, page, focus]));
export const turnId = customId('plan.turn', z.tuple([plan, screenSchema, focus, page]));
/** It holds the state to set, and does not toggle, so a double click does no harm. */
export const switchId = customId('plan.switch', z.tuple([plan, screenSchema, page, switchSchema, z.stringbool()]));
/** Its values are a switch and its new state, as `reuse:true`, or `RESET`. */
export const switchMenuId = customId('plan.switches', z.tuple([plan]));
export const editButtonId = customId('plan.edit', z.tuple([plan]));
/** It names the skipped row by the digest of its text. */
export const takeSuggestionId = customId('plan.take', z.tuple([plan, z.string()]));
export const startProjectId = customId('plan.project', z.tuple([plan]));
export const retypeButtonId = customId('plan.retype', z.tuple([plan]));
/** These two buttons are on the first release's messages. */
export const applyToAllId = customId('plan.all', z.tuple([plan, page, node]));
export const resetId = customId('plan.reset', z.tuple([plan]));

export const woodMenuId = customId('plan.wood', z.tuple([plan]));
export const fuelMenuId = customId('plan.fuel', z.tuple([plan]));
export const stockButtonId = customId('plan.stock', z.tuple([plan]));
export const nearMatchId = customId('craft.near', z.tuple([z.string()]));

/** Options of a recipe dropdown that name no recipe. */
export const GATHER = 'gather';
export const SAME_FOR_ALL = 'all';
export const SET_APART = 'apart';

export const RESET = 'reset';
export const OWN_WOOD = '-';

/** A node is known by its path and not its position, so a click on an outdated view never lands on another node. */
export const nodeNamed = (tree: Tree, name: string): TreeNode | undefined =>
  tree.nodes.find(({ path }) => digest(path) === name);

/** The item that a focus names, if it is among these. */
export const itemNamed = (among: readonly { item: string }[], { name }: Focus): string | undefined =>
  among.find(({ item }) => digest(item) === name)?.item;

/** The recipe, then which alternative stands in each ingredient that has several. */
export const recipeValue = ({ recipe, items }: RecipeChoice): string =>
  recipe.ingredients.reduce(
    (value, ingredient, slot) =>
      isFlexible(ingredient) ? `${value}.${ingredient.anyOf.indexOf(items[slot] ?? '')}` : value,
    digest(recipe.key),
  );

export function choiceNamed(book: RecipeBook, item: string, value: string): RecipePick | undefined {
  if (value === GATHER) return 'gather';
  const [name, ...positions] = value.split('.');
  const recipe = [...book.recipesByKey(item)].find(([key]) => digest(key) === name)?.[1];
  const slots = recipe?.ingredients.filter(isFlexible) ?? [];
  const items = slots.flatMap(({ anyOf }, slot) => anyOf[Number(positions[slot])] ?? []);
  return recipe && items.length === slots.length ? { recipe: recipe.key, items } : undefined;
}
