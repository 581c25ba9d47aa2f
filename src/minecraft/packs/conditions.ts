import { z } from 'zod';
import { shortId } from './ids.js';
import { fieldsSchema } from './json.js';

/** What Fabric, Forge or NeoForge asks before it loads a file. */
export type Condition =
  { test: 'mod' | 'item' | 'tag' | 'unknown'; id: string } | { test: 'all' | 'any' | 'none'; of: Condition[] };

export const conditionSchema: z.ZodType<Condition> = z.union([
  z.object({ test: z.enum(['mod', 'item', 'tag', 'unknown']), id: z.string() }),
  z.object({ test: z.enum(['all', 'any', 'none']), of: z.array(z.lazy(() => conditionSchema)) }),
]);

const FIELDS = ['conditions', 'forge:conditions', 'forge:condition', 'neoforge:conditions', 'fabric:load_conditions'];

function readCondition(json: unknown): Condition {
  const fields = fieldsSchema.safeParse(json).data ?? {};
  const { type, condition = type, value, values = value, modid, item, tag, registry } = fields;
  const kind = typeof condition === 'string' ? condition.slice(0, 100) : '?';
  const nested = (): Condition[] => [values ?? []].flat().map(readCondition);
  const each = (test: 'mod' | 'item' | 'tag', ids: unknown): Condition[] =>
    [ids].flat().map((id) => (typeof id === 'string' ? { test, id: shortId(id) } : { test: 'unknown', id: kind }));
  const isOfItems = registry === undefined || registry === 'item' || registry === 'minecraft:item';

  switch (isOfItems && /^(?:fabric|forge|neoforge):(.*)/.exec(kind)?.[1]) {
    case 'true':
    case 'always':
      return { test: 'all', of: [] };
    case 'false':
    case 'never':
      return { test: 'any', of: [] };
    case 'and':
      return { test: 'all', of: nested() };
    case 'or':
      return { test: 'any', of: nested() };
    case 'not':
      return { test: 'none', of: nested() };
    case 'mod_loaded':
    case 'all_mods_loaded':
      return { test: 'all', of: each('mod', modid ?? values) };
    case 'any_mod_loaded':
    case 'any_mods_loaded':
      return { test: 'any', of: each('mod', values) };
    case 'item_exists':
    case 'registered':
    case 'registry_contains':
      return { test: 'all', of: each('item', item ?? values) };
    case 'tags_populated':
    case 'item_tags_populated':
      return { test: 'all', of: each('tag', values) };
    case 'tag_empty':
      return { test: 'none', of: each('tag', tag) };
    default:
      return { test: 'unknown', id: kind };
  }
}

/** The conditions of a recipe or an overlay, if it has any. */
export function readConditions(json: Readonly<Record<string, unknown>>): Condition | undefined {
  const of = FIELDS.flatMap((field) => json[field] ?? []).map(readCondition);
  return of.length > 0 ? { test: 'all', of } : undefined;
}

export type Has = (kind: 'mod' | 'item' | 'tag', id: string) => boolean;

/** Whether a condition holds, or else the name of the test that only the mod itself could answer. */
export function evaluate(condition: Condition | undefined, has: Has): boolean | string {
  if (!condition) return true;
  if ('id' in condition) return condition.test === 'unknown' ? condition.id : has(condition.test, condition.id);
  const answers = condition.of.map((part) => evaluate(part, has));
  if (answers.includes(condition.test !== 'all')) return condition.test === 'any';
  return answers.find((answer) => typeof answer === 'string') ?? condition.test !== 'any';
}
