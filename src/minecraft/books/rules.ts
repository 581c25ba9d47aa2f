import { z } from 'zod';
import { workplaces } from '../../../data/minecraft/stations.js';
import { getOrCompute } from '../../lib/collections.js';
import { actionSchema, type Ingredient, type Recipe } from '../recipe.js';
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

const files = new Map<string, Rule[]>();

export const readRules = (name: string): Rule[] => getOrCompute(files, name, () => readData(name, z.array(ruleSchema)));

/** `4 sand` or `sand`. */
export function counted(text: string): { count: number; what: string } {
  const space = text.indexOf(' ');
  return { count: space < 0 ? 1 : Number(text.slice(0, space)), what: text.slice(space + 1) };
}

/** The recipes of a rule whose result and ingredients all exist. */
export function applyRule(rule: Rule, patterns: Patterns): Recipe[] {
  const grid = rule.grid?.replaceAll('.', ' ').split('/');
  const cells = rule.from.map((_, index) => rule.grid && rule.grid.split(String(index)).length - 1);
  const extras = {
    ...(grid && { grid }),
    ...(rule.xp !== undefined && { xp: rule.xp }),
    ...(rule.action && { action: rule.action }),
  };

  return patterns.spell([rule.make, ...rule.from].join(','), rule.each).flatMap((line) => {
    const [make = '', ...from] = line.split(',');
    const { count, what } = counted(make);
    const [result] = patterns.choices(what);
    if (!result) return [];
    const ingredients = from.map(counted).map((slot, index): Ingredient => {
      const anyOf = patterns.choices(slot.what);
      // Red wool is dyed from any wool but red.
      const others = anyOf.length > 1 && anyOf.includes(result) ? anyOf.filter((item) => item !== result) : anyOf;
      return { anyOf: others, count: cells[index] || slot.count };
    });
    if (ingredients.some(({ anyOf }) => anyOf.length === 0)) return [];
    return workplaces[rule.at ?? 'crafting_table'].map((at) => ({ ...at, result, count, ingredients, ...extras }));
  });
}
