import { hash } from 'node:crypto';
import { z } from 'zod';
import { brewedItem } from '../books/potions.js';
import { cleanName, idSchema, nameFromId, namespaceOf, pathOf, shortId } from './ids.js';
import { fieldsSchema, readJson } from './json.js';
import type { RecipeFile } from './pack.js';

export const countSchema = z.int().min(1).max(9999);
const extras = { count: countSchema.default(1), components: fieldsSchema.optional(), nbt: z.unknown().optional() };

/** A string, `{item}` (until 1.20.4) or `{id}`. */
export const resultSchema = z.union([
  z.object({ id: idSchema, ...extras }),
  z.object({ item: idSchema, ...extras }).transform(({ item, ...rest }) => ({ id: item, ...rest })),
  idSchema.transform((id) => ({ id, count: 1, components: undefined, nbt: undefined })),
]);
export type Result = z.infer<typeof resultSchema>;

const potionSchema = z.union([idSchema, z.strictObject({ potion: idSchema }).transform(({ potion }) => potion)]);
const rocketSchema = z.strictObject({ flight_duration: z.int().min(1).max(3) });

/** Before 1.21.5 a text component was itself JSON, inside a string. The game took it without some of its quotes too. */
function unwrapped(text: unknown): unknown {
  if (typeof text !== 'string' || !/^["[{]/.test(text) || !text.includes('"')) return text;
  const quoted = [...text.matchAll(/(?:^|"(?:text|fallback)"\s*:\s*)"([^"]*)"/g)].map(([, words]) => words);
  return readJson(Buffer.from(text)) ?? quoted;
}

function wordsOf(text: unknown): string {
  if (Array.isArray(text)) return text.map(wordsOf).join('');
  if (typeof text === 'string') return text;
  const parts = fieldsSchema.safeParse(text).data;
  return parts ? wordsOf([parts.text ?? parts.fallback, parts.extra]) : '';
}

/** The item that the books already have for these components, if they have one. */
function usualItem(id: string, components: ReadonlyMap<string, unknown>): string | undefined {
  if (components.size !== 1) return components.size === 0 ? id : undefined;
  if (components.has('suspicious_stew_effects')) return id;
  const flight = rocketSchema.safeParse(components.get('fireworks')).data?.flight_duration;
  if (flight && id === 'firework_rocket') return flight === 1 ? id : `${id}_flight_${flight}`;
  return brewedItem(id, potionSchema.safeParse(components.get('potion_contents')).data);
}

/**
 * Data packs make new things by adding components to an old item. Such a result is an item of its own: else a “Ruby
 * Sword” would pass for a recipe for the iron sword that it is built on.
 */
export function resultItem(
  { id, components = {}, nbt }: Result,
  recipeId: string,
): Pick<RecipeFile, 'custom' | 'isNameless'> & { id: string } {
  const given = Object.entries({ ...components, ...(nbt === undefined ? {} : { nbt }) });
  const parts = new Map(given.map(([key, value]) => [shortId(key), value]));
  const usual = usualItem(id, parts);
  if (usual) return { id: usual };
  const naming = parts.get('custom_name') || parts.get('item_name');
  const ownName = cleanName(wordsOf(unwrapped(naming)));
  if (!ownName && recipeId === id) return { id };

  const digest = hash('sha256', JSON.stringify([id, [...parts.keys()].sort().map((key) => [key, parts.get(key)])]));
  const ownId = `${namespaceOf(recipeId).slice(0, 40)}:${pathOf(id).slice(0, 48)}/${digest.slice(0, 8)}`;
  const name = ownName || cleanName(`${nameFromId(id)} (${nameFromId(recipeId)})`);
  const stackSize = countSchema.safeParse(parts.get('max_stack_size')).data;
  return { id: ownId, custom: { id: ownId, name, stackSize, like: id }, isNameless: !naming };
}
