import { z } from 'zod';
import { workplaces } from '../../../data/minecraft/stations.js';
import { memoize } from '../../lib/collections.js';
import { actionSchema, type Ingredient, type Recipe, type Station } from '../recipe.js';
import { readData } from './data-file.js';
import type { Patterns } from './patterns.js';

export const ruleSchema = z.strictObject({
  at: z.keyof(z.object(workplaces)).optional(),
  make: z.string(),
  from: z.array(z.string()).min(1),
  grid: z.string().optional(),
  each: z.array(z.string()).optional(),
  xp: z.number().optional(),
  action: actionSchema.optional(),
  since: z.string().optional(),
  before: z.string().optional(),
});

/** One recipe, or one for each member of a family (see docs/data.md). */
export type Rule = z.infer<typeof ruleSchema>;

const rulesSchema = z.array(ruleSchema);
export const readRules = memoize((name: string): Rule[] => readData(name, rulesSchema));

/** `4 sand` or `sand`. */
export function counted(text: string): { count: number; what: string } {
  const space = text.indexOf(' ');
  return { count: space < 0 ? 1 : Number(text.slice(0, space)), what: text.slice(space + 1) };
}

/** The recipes of a rule whose result and ingredients all exist. */
export function applyRule(rule: Rule, patterns: Patterns): Recipe[] {
  const { make, from, xp, action } = rule;
  const grid = rule.grid?.replaceAll('.', ' ').split('/');
  const cells = from.map((_, index) => rule.grid && rule.grid.split(String(index)).length - 1);
  const stations: readonly { station: Station; ticks?: number }[] = workplaces[rule.at ?? 'crafting_table'];
  const recipes: Recipe[] = [];

  for (const line of patterns.spell([make, ...from].join(), rule.each)) {
    const slots = line.split(',');
    const { count, what } = counted(slots.shift() ?? '');
    const result = patterns.choices(what)[0];
    if (!result) continue;
    const ingredients = slots.map(counted).map((slot, index): Ingredient => {
      const anyOf = patterns.choices(slot.what);
      // Red wool is dyed from any wool but red.
      const others = anyOf.length > 1 && anyOf.includes(result) ? anyOf.filter((item) => item !== result) : anyOf;
      return { anyOf: others, count: cells[index] || slot.count };
    });
    if (ingredients.some(({ anyOf }) => anyOf.length === 0)) continue;
    for (const { station, ticks } of stations)
      recipes.push({ station, ticks, result, count, ingredients, grid, xp, action });
  }
  return recipes;
}
