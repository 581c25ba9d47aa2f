import { z } from 'zod';
import { readConditions } from './conditions.js';
import { cleanName, idSchema, isModded, itemOrTagSchema } from './ids.js';
import { faultIn, fieldsSchema } from './json.js';
import type { ItemTag, RecipeFile, Skip } from './pack.js';
import { resultItem, resultSchema } from './read-result.js';
import { customIngredientOf, recipeTypes } from './recipe-types.js';

/** Packs turn a recipe off by making it give air, or need something that no player can hold. */
const UNOBTAINABLE = new Set(['air', 'barrier', 'structure_void']);

const typedSchema = z.object({ type: idSchema });

/** One recipe file. Nothing is refused here: a file that is broken for this version may be meant for another. */
export function readRecipe(id: string, path: string, json: unknown): RecipeFile {
  const fields = fieldsSchema.safeParse(json).data;
  const when = fields && readConditions(fields);
  const skipped = (reason: Skip['reason'], detail: string): RecipeFile => ({ id, when, skip: { reason, detail } });
  if (!fields) return skipped('broken', path);
  if (Object.keys(fields).length === 0) return { id };
  const typed = typedSchema.safeParse(fields);
  if (!typed.success) return skipped('broken', faultIn(path, typed.error));
  const { type } = typed.data;

  const schema = recipeTypes.get(type);
  if (!schema) return skipped('type', type);
  if (resultSchema.safeParse(fields.result ?? fields.output).data?.id === 'air') return { id };
  const customIngredient = customIngredientOf(fields);
  if (customIngredient) return skipped('ingredient', cleanName(customIngredient));
  const { data: draft, error } = schema.safeParse(fields);
  if (error) return skipped('broken', faultIn(path, error));
  if (draft.ingredients.some(({ anyOf }) => anyOf.length === 0)) return skipped('ingredient', 'potion_contents');

  if (draft.ingredients.some(({ anyOf }) => anyOf.every((item) => UNOBTAINABLE.has(item)))) return { id };
  const { id: result, ...made } = resultItem(draft.result, id);
  const recipe = { ...draft, result, count: draft.result.count };
  return { id, when, recipe, ...made, transmutes: type === 'crafting_transmute' || undefined };
}

const valueSchema = z.union([
  itemOrTagSchema.transform((id) => ({ id, required: true })),
  z.object({ id: itemOrTagSchema, required: z.boolean().default(true) }),
]);
const valuesSchema = z.array(valueSchema).default([]);
const tagFileSchema = z.object({
  replace: z.boolean().default(false),
  values: valuesSchema,
  remove: valuesSchema,
  'fabric:remove': valuesSchema,
});

/** One tag file, or what is wrong with it. */
export function readTag(id: string, json: unknown): ItemTag | z.ZodError {
  const { data: file, error } = tagFileSchema.safeParse(json);
  if (error) return error;
  const remove = [...file.remove, ...file['fabric:remove']].map((value) => value.id);
  // We know only some of the tags that a server has. One of the others must not cost the game its own tag.
  const values = file.values.map((value) =>
    value.id.startsWith('#') && !isModded(id) ? { ...value, required: false } : value,
  );
  return { id, replace: file.replace, values, remove };
}
