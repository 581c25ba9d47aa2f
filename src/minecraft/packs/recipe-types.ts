import { z } from 'zod';
import { BOTTLES_PER_BREW, brewedItem } from '../books/potions.js';
import type { Ingredient, Recipe, Station } from '../recipe.js';
import { idSchema, itemOrTagSchema } from './ids.js';
import { countSchema, type Result, resultSchema as result } from './read-result.js';

const choiceSchema = z.union([
  itemOrTagSchema,
  z.object({ item: idSchema }).transform(({ item }) => item),
  z.object({ tag: idSchema }).transform(({ tag }) => `#${tag}`),
]);

/** `{item}` or `{tag}` before 1.21.2, a string since, or a list of either. It gives the items and `#tags` accepted. */
const ingredient = z.union([choiceSchema.transform((choice) => [choice]), z.array(choiceSchema).min(1)]);

const FIELDS = ['key', 'ingredients', 'ingredient', 'input', 'material', 'template', 'base', 'addition', 'reagent'];
const KIND_FIELDS = ['type', 'fabric:type', 'neoforge:ingredient_type'];

function kindIn(json: unknown): string | undefined {
  if (typeof json !== 'object' || json === null) return undefined;
  const fields = Object.entries(json);
  const kind = fields.find(([name, value]) => KIND_FIELDS.includes(name) && typeof value === 'string');
  return kind ? String(kind[1]) : fields.map(([, value]) => kindIn(value)).find(Boolean);
}

/** A mod's own kind of ingredient, such as an item with certain data, if the recipe uses one. */
export const customIngredientOf = (recipe: Readonly<Record<string, unknown>>): string | undefined =>
  kindIn(FIELDS.map((field) => recipe[field]));

/** A recipe whose result is not yet named. No `anyOf` is empty, unless the ingredient is beyond us. */
export type Draft = Omit<Recipe, 'result' | 'count'> & { readonly result: Result };

const one = (anyOf: string[]): Ingredient => ({ anyOf, count: 1 });
const times = (stack: Result, factor: number): Result => ({ ...stack, count: stack.count * factor });

const shaped = z
  .object({ pattern: z.array(z.string().max(3)).min(1).max(3), key: z.record(z.string(), ingredient), result })
  .refine(({ pattern, key }) => [...pattern.join('')].every((cell) => cell === ' ' || cell in key), { path: ['key'] })
  .refine(({ pattern }) => pattern.join('').trim() && pattern.every((row) => row.length === pattern[0]?.length), {
    path: ['pattern'],
  })
  .transform(({ pattern, key, result }): Draft => {
    const cells = [...pattern.join('').replaceAll(' ', '')];
    const symbols = [...new Set(cells)];
    return {
      station: 'crafting',
      result,
      ingredients: symbols.map((symbol) => ({
        anyOf: key[symbol] ?? [],
        count: cells.filter((cell) => cell === symbol).length,
      })),
      grid: pattern.map((row) => row.replace(/[^ ]/gu, (symbol) => String(symbols.indexOf(symbol)))),
    };
  });

const shapeless = z
  .object({ ingredients: z.array(ingredient).min(1).max(9), result })
  .transform(({ ingredients, result }): Draft => ({ station: 'crafting', result, ingredients: ingredients.map(one) }));

const fewest = z.union([countSchema, z.object({ min: countSchema.default(1) }).transform(({ min }) => min)]);
const transmute = z
  .object({
    input: ingredient,
    material: ingredient,
    material_count: fewest.default(1),
    add_material_count_to_result: z.boolean().default(false),
    result,
  })
  .transform(
    ({ input, material, material_count: count, add_material_count_to_result: adds, result }): Draft => ({
      station: 'crafting',
      result: adds ? { ...result, count: result.count + count } : result,
      ingredients: [one(input), { anyOf: material, count }],
    }),
  );

const cooking = (station: Station, usualTicks: number): z.ZodType<Draft> =>
  z
    .object({
      ingredient,
      result,
      cookingtime: z.int32().nonnegative().default(usualTicks),
      experience: z.number().min(0).max(1e6).default(0),
    })
    .transform(({ ingredient, result, cookingtime: ticks, experience: xp }) => {
      return { station, result, ingredients: [one(ingredient)], ticks, xp };
    });

/** The count stands beside the result only where that is a bare id, as it was until 1.20.4. */
const stonecutting = z
  .object({ ingredient, result: z.union([idSchema, result]), count: countSchema.default(1) })
  .transform(({ ingredient, result: cut, count }): Draft => {
    const result = typeof cut === 'string' ? { id: cut, count } : cut;
    return { station: 'stonecutting', result, ingredients: [one(ingredient)] };
  });

/** A slot that stays empty is left out, or before 1.21.2 is `[]`. */
const optionalSlot = z.union([ingredient, z.tuple([])]).default([]);
const smithing = z.object({ base: ingredient, addition: optionalSlot, template: optionalSlot, result }).transform(
  ({ base, addition, template, result }): Draft => ({
    station: 'smithing',
    result,
    ingredients: [base, addition, template].filter((slot) => slot.length > 0).map(one),
  }),
);

const contentsSchema = z.strictObject({ potions: z.union([idSchema.transform((id) => [id]), z.array(idSchema)]) });
const brewingSlot = z
  .object({ item: ingredient, potion_contents: z.unknown().optional() })
  .transform(({ item, potion_contents: contents }) => {
    // Any potion at all, or one picked by a tag or by its effects, is no item that we can name.
    if (contents === undefined) return item.filter((id) => !id.endsWith('potion') || id.includes(':'));
    const potions = contentsSchema.safeParse(contents).data?.potions ?? [];
    return item.flatMap((container) => potions.flatMap((potion) => brewedItem(container, potion) ?? []));
  });
const brewing = z.object({ input: brewingSlot, reagent: brewingSlot, output: result }).transform(
  ({ input, reagent, output }): Draft => ({
    station: 'brewing',
    result: times(output, BOTTLES_PER_BREW),
    ingredients: [{ anyOf: input, count: BOTTLES_PER_BREW }, one(reagent)],
  }),
);

/** The game's recipe types that turn fixed ingredients into a fixed result. */
export const recipeTypes: ReadonlyMap<string, z.ZodType<Draft>> = new Map<string, z.ZodType<Draft>>([
  ['crafting_shaped', shaped],
  ['crafting_shapeless', shapeless],
  ['crafting_transmute', transmute],
  ['smelting', cooking('smelting', 200)],
  ['blasting', cooking('blasting', 100)],
  ['smoking', cooking('smoking', 100)],
  ['campfire_cooking', cooking('campfire', 100)],
  ['stonecutting', stonecutting],
  ['smithing', smithing],
  ['smithing_transform', smithing],
  ['brewing', brewing],
]);
