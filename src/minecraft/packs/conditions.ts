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

/** The loaders' names for each way to join tests, and for what it joins: further conditions, ids, or nothing. */
const KINDS = [
  { names: ['true', 'always'], test: 'all' },
  { names: ['false', 'never'], test: 'any' },
  { names: ['and'], test: 'all', of: 'conditions' },
  { names: ['or'], test: 'any', of: 'conditions' },
  { names: ['not'], test: 'none', of: 'conditions' },
  { names: ['mod_loaded', 'all_mods_loaded'], test: 'all', of: 'mod' },
  { names: ['any_mod_loaded', 'any_mods_loaded'], test: 'any', of: 'mod' },
  { names: ['item_exists', 'registered', 'registry_contains'], test: 'all', of: 'item' },
  { names: ['tags_populated', 'item_tags_populated'], test: 'all', of: 'tag' },
  { names: ['tag_empty'], test: 'none', of: 'tag' },
] as const;

function readCondition(json: unknown): Condition {
  const fields = fieldsSchema.safeParse(json).data ?? {};
  const { type, condition = type, value, values = value, modid, item, tag, registry } = fields;
  const unknown = { test: 'unknown', id: typeof condition === 'string' ? condition.slice(0, 100) : '?' } as const;
  const isOfItems = registry === undefined || registry === 'item' || registry === 'minecraft:item';
  const name = isOfItems && /^(?:fabric|forge|neoforge):(.*)/.exec(unknown.id)?.[1];
  const kind = KINDS.find(({ names }) => names.some((known) => known === name));
  if (!kind) return unknown;
  if (!('of' in kind)) return { test: kind.test, of: [] };
  const { test, of } = kind;
  if (of === 'conditions') return { test, of: [values ?? []].flat().map(readCondition) };
  const ids = [{ mod: modid, item, tag }[of] ?? values].flat();
  return { test, of: ids.map((id) => (typeof id === 'string' ? { test: of, id: shortId(id) } : unknown)) };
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
