import minecraftData from 'minecraft-data';
import { z } from 'zod';
import { groupBy } from '../../src/lib/collections.js';
import { readData } from '../../src/minecraft/books/data-file.js';
import { familyRules } from '../../src/minecraft/books/java.js';
import type { Patterns } from '../../src/minecraft/books/patterns.js';
import { applyRule, type Rule } from '../../src/minecraft/books/rules.js';
import { sourceFor } from './items.js';

const sourceSchema = z.object({
  result: z.object({ id: z.int(), count: z.int() }),
  inShape: z.array(z.array(z.int().nullable())).optional(),
  ingredients: z.array(z.int()).default([]),
});

const amount = (count: number, item: string): string => (count > 1 ? `${count} ${item}` : item);
const itemOf = (text: string): string => text.replace(/^\d+ /, '');

function sourceRules(version: string): Rule[] {
  const { recipes, items } = minecraftData(version);
  const nameOf = (id: number): string => z.string().parse(items[id]?.name);
  return z
    .array(sourceSchema)
    .parse(Object.values(recipes).flat())
    .map(({ result, inShape, ingredients }) => {
      const make = amount(result.count, nameOf(result.id));
      if (!inShape)
        return { make, from: [...groupBy(ingredients, nameOf)].map(([item, all]) => amount(all.length, item)) };
      const used = [...new Set(inShape.flat().filter((id) => id !== null))];
      const grid = inShape.map((row) => row.map((id) => (id === null ? '.' : used.indexOf(id))).join('')).join('/');
      return { make, from: used.map(nameOf), grid };
    });
}

/** minecraft-data repeats a recipe for each kind of plank or coal. This names the group instead. */
function folded(variants: Rule[], patterns: Patterns): Rule[] {
  const [first] = variants;
  if (!first || variants.length === 1) return variants;
  const groups = Object.keys(readData('families', z.object({ groups: z.record(z.string(), z.unknown()) })).groups);
  const from = first.from.map((text, slot) => {
    const items = [...new Set(variants.map((rule) => rule.from[slot] ?? ''))];
    if (items.length === 1) return text;
    return groups
      .map((name) => `#${name}`)
      .find((group) => items.every((item) => patterns.choices(group).includes(item)));
  });
  return from.every((text) => text !== undefined) ? [{ ...first, from }] : variants;
}

/** The crafting-table recipes of a version that no family rule gives. */
export function craftingRules(version: string, patterns: Patterns): Rule[] {
  const byFamily = familyRules(version).flatMap((rule) => applyRule(rule, patterns));
  const byResult = groupBy(
    byFamily.filter(({ station }) => station === 'crafting'),
    ({ result }) => result,
  );
  const isGiven = ({ make, from }: Rule): boolean =>
    (byResult.get(itemOf(make)) ?? []).some(({ ingredients }) =>
      from.every((text) => ingredients.some(({ anyOf }) => anyOf.includes(itemOf(text)))),
    );
  // minecraft-data lists enlarging a map as a recipe for air.
  const rest = sourceRules(sourceFor(version)).filter((rule) => rule.make !== 'air' && !isGiven(rule));
  const alike = groupBy(rest, ({ make, from, grid }) => `${make} ${grid ?? from.length}`);
  return [...alike.values()].flatMap((variants) => folded(variants, patterns));
}
