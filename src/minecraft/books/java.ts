import { z } from 'zod';
import craftingRules from '../../../data/minecraft/generated/crafting.json' with { type: 'json' };
import releases from '../../../data/minecraft/generated/items.json' with { type: 'json' };
import { groupBy, once } from '../../lib/collections.js';
import type { BookFacts } from '../book.js';
import type { Item, Recipe } from '../recipe.js';
import { readData } from './data-file.js';
import { createPatterns } from './patterns.js';
import { applyRule, type Rule, readRules } from './rules.js';
import { holdsIn, isAtLeast } from './versions.js';

const FAMILIES = ['wood', 'colours', 'stone', 'copper', 'gear', 'cooking', 'others'];

/** The items of a release, as differences from those of another. An item stacks to 64 unless `stackSizes` says otherwise. */
interface ItemChanges {
  readonly version: string;
  readonly from?: string;
  readonly removed: readonly string[];
  readonly names: Partial<Record<string, string>>;
  readonly stackSizes: Partial<Record<string, number>>;
}

export const fuelsSchema = z.array(z.strictObject({ ticks: z.int().positive(), items: z.array(z.string()) }));

const usesSchema = z.strictObject({
  fuels: fuelsSchema,
  remainders: z.record(z.string(), z.array(z.string())),
});

/** The rules that are not generated. */
export const familyRules = (version: string): Rule[] =>
  FAMILIES.flatMap((name) => readRules(`rules/${name}`)).filter((rule) => holdsIn(version, rule));

/** Versions share the objects of the items that they have in common. */
const itemChanges = once(() =>
  releases.map(({ names, stackSizes, ...release }: ItemChanges) => ({
    ...release,
    added: Object.keys(names).map((id): Item => ({ id, name: names[id] ?? id, stackSize: stackSizes[id] ?? 64 })),
  })),
);

export function javaItems(version: string): Map<string, Item> {
  const changes = itemChanges().findLast((release) => isAtLeast(version, release.version));
  if (!changes) throw new Error(`The items of Minecraft ${version} have not been generated`);
  const items = changes.from ? javaItems(changes.from) : new Map<string, Item>();
  for (const id of changes.removed) items.delete(id);
  for (const item of changes.added) items.set(item.id, item);
  return items;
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
  const rules = familyRules(version).concat(craftingRules.filter((rule) => holdsIn(version, rule)));
  const recipes = withShortcuts(rules.flatMap((rule) => applyRule(rule, patterns)));
  return { version, items, recipes, ...usesOf((item) => items.has(item)) };
}
