import { z } from 'zod';
import { groupBy } from '../../lib/collections.js';
import type { BookFacts } from '../book.js';
import type { Item, Recipe } from '../recipe.js';
import { readData } from './data-file.js';
import { createPatterns } from './patterns.js';
import { applyRule, type Rule, readRules } from './rules.js';
import { holdsIn, isAtLeast } from './versions.js';

const FAMILIES = ['wood', 'colours', 'stone', 'copper', 'gear', 'cooking', 'others'];
export const familyRuleFiles: readonly string[] = FAMILIES.map((name) => `rules/${name}`);

/**
 * The items of each release that changed any, the oldest first, as differences from those of another. An item stacks to
 * 64 unless `stackSizes` says otherwise.
 */
const changesSchema = z.array(
  z.strictObject({
    version: z.string(),
    from: z.string().optional(),
    removed: z.array(z.string()),
    names: z.record(z.string(), z.string()),
    stackSizes: z.record(z.string(), z.int().positive()),
  }),
);

export const fuelsSchema = z.array(z.strictObject({ ticks: z.int().positive(), items: z.array(z.string()) }));

const usesSchema = z.strictObject({
  fuels: fuelsSchema,
  remainders: z.record(z.string(), z.array(z.string())),
});

export const rulesOf = (version: string, files: readonly string[]): Rule[] =>
  files.flatMap(readRules).filter((rule) => holdsIn(version, rule));

export function javaItems(version: string): Map<string, Item> {
  const all = readData('generated/items', changesSchema);
  function itemsOf(release: string): Map<string, Item> {
    const changes = all.findLast((entry) => isAtLeast(release, entry.version));
    if (!changes) throw new Error(`The items of Minecraft ${release} have not been generated`);
    const items = changes.from ? itemsOf(changes.from) : new Map<string, Item>();
    for (const id of changes.removed) items.delete(id);
    for (const [id, name] of Object.entries(changes.names)) {
      items.set(id, { id, name, stackSize: changes.stackSizes[id] ?? 64 });
    }
    return items;
  }
  return itemsOf(version);
}

/** The fuels among a book's items, and what crafts hand back. */
export function usesOf(exists: (item: string) => boolean): Pick<BookFacts, 'fuelTicks' | 'remainders'> {
  const patterns = createPatterns(exists);
  const { fuels, remainders } = readData('uses', usesSchema);
  const each = <T>(list: string[], value: T): [string, T][] => patterns.matching(list).map((item) => [item, value]);
  return {
    fuelTicks: new Map(fuels.flatMap((fuel) => each(fuel.items, fuel.ticks))),
    remainders: new Map(
      Object.entries(remainders).flatMap(([empty, filled]) => (exists(empty) ? each(filled, empty) : [])),
    ),
  };
}

/** A stonecutter goes straight to anything that several cuts would give: tuff to tuff brick stairs. */
function withShortcuts(recipes: readonly Recipe[]): Recipe[] {
  const cuts = recipes.filter(({ station }) => station === 'stonecutting');
  const cutsOf = groupBy(cuts, ({ ingredients }) => ingredients[0]?.anyOf[0]);
  const onward = (cut: Recipe): Recipe[] =>
    (cutsOf.get(cut.result) ?? [])
      .map((next) => ({ ...cut, result: next.result, count: cut.count * next.count }))
      .flatMap((shortcut) => [shortcut, ...onward(shortcut)]);
  return [...recipes, ...cuts.flatMap(onward)];
}

export function javaFacts(version: string): BookFacts {
  const items = javaItems(version);
  const patterns = createPatterns((item) => items.has(item));
  const rules = rulesOf(version, [...familyRuleFiles, 'generated/crafting']);
  const recipes = withShortcuts(rules.flatMap((rule) => applyRule(rule, patterns)));
  return { version, items, recipes, ...usesOf((item) => items.has(item)) };
}
