import { z } from 'zod';
import type { ItemCount } from '../recipe.js';
import { idSchema, shortId } from './ids.js';
import { fieldsSchema, listOf } from './json.js';

/*
 * Some blocks have no item of their own: a crop is planted from seeds, a sign on a wall is a sign. A mod says so only in
 * its code, but such a block gives back what placed it if it is broken at once, and its loot table tells that.
 */

const kindSchema = z.string().transform(shortId);

const conditionSchema = z.object({
  condition: kindSchema,
  properties: fieldsSchema.default({}),
  predicate: z.unknown().optional(),
  get term() {
    return conditionSchema.optional();
  },
  get terms() {
    return z.array(conditionSchema).optional();
  },
});
type Condition = z.infer<typeof conditionSchema>;

const conditions = listOf(conditionSchema);
const functions = listOf(
  z.object({ function: kindSchema, conditions, count: z.unknown().optional(), add: z.boolean().default(false) }),
);

const entrySchema = z.object({
  conditions,
  functions,
  type: kindSchema,
  name: idSchema.optional(),
  get children() {
    return z.array(entrySchema).optional();
  },
});
type Entry = z.infer<typeof entrySchema>;

const poolSchema = z.object({ conditions, functions, rolls: z.unknown(), entries: listOf(entrySchema) });
const tableSchema = z.object({ pools: listOf(poolSchema) });

const constantSchema = z.union([z.number(), z.object({ value: z.number() }).transform(({ value }) => value)]);
/** NaN for a number that is left to chance. */
const constant = (json: unknown): number => constantSchema.safeParse(json).data ?? Number.NaN;

/** Growing and filling count up from 0 or `false`. Any other value, such as `lower`, may be a new block's. */
const isLaterState = (value: unknown): boolean => typeof value === 'object' || /^(true|[1-9]\d*)$/.test(String(value));

/** For a block that was just placed, and is broken with Silk Touch and no luck. */
function holds({ condition, properties, predicate, term, terms = [] }: Condition): boolean {
  switch (condition) {
    case 'survives_explosion':
      return true;
    case 'block_state_property':
      return !Object.values(properties).some(isLaterState);
    case 'match_tool':
      return JSON.stringify(predicate ?? {}).includes('silk_touch');
    case 'inverted':
      return term !== undefined && !holds(term);
    case 'all_of':
      return terms.every(holds);
    case 'any_of':
    case 'alternative':
      return terms.some(holds);
    default:
      return false;
  }
}

const applies = ({ conditions }: { conditions: readonly Condition[] }): boolean => conditions.every(holds);

function withFunctions(drops: readonly ItemCount[], functions: Entry['functions']): ItemCount[] {
  const counting = functions.filter((step) => step.function === 'set_count' && applies(step));
  return drops.map(({ item, count }) => ({
    item,
    count: counting.reduce((sum, step) => constant(step.count) + (step.add ? sum : 0), count),
  }));
}

function dropsOf({ type, name, children = [], functions }: Entry): ItemCount[] {
  if (type === 'item' && name) return withFunctions([{ item: name, count: 1 }], functions);
  const taken = children.filter(applies).slice(0, type === 'alternatives' ? 1 : undefined);
  return withFunctions(taken.flatMap(dropsOf), functions);
}

/** Nothing from a pool that picks among several entries. */
function sureDrops({ rolls, entries, functions }: z.infer<typeof poolSchema>): ItemCount[] {
  const [only, another] = entries.filter(applies);
  if (!only || another) return [];
  return withFunctions(dropsOf(only), functions).map(({ item, count }) => ({ item, count: count * constant(rolls) }));
}

const canDrop = (item: string, { name, children = [] }: Entry): boolean =>
  name === item || children.some((child) => canDrop(item, child));

/** The items that place a block. None if the block is its own item, or if the table does not tell for sure. */
export function readPlacingItems(block: string, json: unknown): ItemCount[] {
  const pools = tableSchema.safeParse(json).data?.pools ?? [];
  if (pools.some(({ entries }) => entries.some((entry) => canDrop(block, entry)))) return [];
  const drops = pools.filter(applies).flatMap(sureDrops);
  const isSure = drops.every(({ count }) => Number.isInteger(count) && count > 0 && count <= 64);
  return isSure ? drops : [];
}
