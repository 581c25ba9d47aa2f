import { getOrCompute } from '../../lib/collections.js';
import type { BookFacts } from '../book.js';
import { usesOf } from '../books/java.js';
import { dataFormatOf, defaultVersion } from '../books/versions.js';
import type { Item, Recipe } from '../recipe.js';
import { basePack } from './base-pack.js';
import { itemsImpliedBy, loaderTags } from './common-tags.js';
import { evaluate, type Has } from './conditions.js';
import { isModded, namespaceOf } from './ids.js';
import { type KnownItems, knownItemsOf } from './known-items.js';
import { type BookSources, ENGLISH, type ItemTag, type Pack } from './pack.js';
import type { Outcome } from './report.js';
import { resolveRecipe } from './resolve-recipe.js';
import { stackPacks } from './stack.js';
import { type ItemsOfTag, resolveTags } from './tags.js';

export interface Composition {
  readonly facts: BookFacts;
  /** The packs' item names, by the game's code for each language. */
  readonly languages: ReadonlyMap<string, ReadonlyMap<string, string>>;
  readonly outcomes: readonly Outcome[];
}

const LOADERS = ['minecraft', 'fabric', 'fabricloader', 'fabric-api', 'forge', 'neoforge'];

function languagesOf(packs: readonly Pack[]): Composition['languages'] {
  const languages = new Map<string, Map<string, string>>();
  for (const { code, names } of packs.flatMap((pack) => pack.languages)) {
    if (code !== ENGLISH) for (const [id, name] of names) getOrCompute(languages, code, () => new Map()).set(id, name);
  }
  return languages;
}

/** The loader's tags lie under those of the packs. A set of packs that are all of revision 1 goes by tags' names alone. */
function tagsOf(given: readonly Pack[], tags: readonly ItemTag[], known: KnownItems): ItemsOfTag {
  const ofLoader = given.some(({ revision }) => revision > 1) ? loaderTags() : [];
  const listed = new Set(ofLoader.map(({ id }) => id));
  return resolveTags([...ofLoader, ...tags], known, (id) => (listed.has(id) ? [] : itemsImpliedBy(id, known.exists)));
}

/** Tells each item which of the mods' blocks it places. A block that is an item itself needs no other. */
function addPlacedBlocks(items: Map<string, Item>, packs: readonly Pack[]): void {
  for (const [block, parts] of new Map(packs.flatMap(({ blocks }) => blocks))) {
    if (items.has(block) || !parts.every(({ item }) => items.has(item))) continue;
    for (const { item: id, count } of parts) {
      const item = items.get(id);
      if (item) items.set(id, { ...item, places: [...(item.places ?? []), { block, count }] });
    }
  }
}

/** Loads packs as the game would, the later over the earlier, and gives the facts of the book that results. */
export function compose({ version, base, packs: given }: BookSources): Composition {
  const packs = base ? [basePack(base), ...given] : given;
  const format = packs[0]?.format ?? dataFormatOf(defaultVersion);
  const mods = new Set([...LOADERS, ...packs.flatMap((pack) => pack.mods)]);
  const stacked = stackPacks(packs, format, (kind, id) => mods.has(kind === 'mod' ? id : namespaceOf(id)));
  const known = knownItemsOf(packs, stacked, base);
  const itemsOfTag = tagsOf(given, stacked.tags, known);
  const has: Has = (kind, id) => {
    if (kind === 'tag') return Boolean(itemsOfTag(id)?.length);
    return kind === 'mod' ? mods.has(id) : known.exists(id);
  };

  const recipes: Recipe[] = [];
  const outcomes = [...stacked.outcomes];
  const context = { ...known, format, itemsOfTag };
  for (const { entry, pack, replaces } of stacked.entries) {
    const { id, recipe, skip, when, transmutes = false } = entry;
    const note = (reason: Outcome['reason'], detail = id) => outcomes.push({ pack, reason, detail });
    const holds = evaluate(when, has);
    const read = holds === true && (recipe ? resolveRecipe(recipe, transmutes, context) : skip);
    const resolved = typeof holds === 'string' ? ({ reason: 'condition', detail: holds } as const) : read;
    const isUnmatched = base && !replaces && !isModded(id);
    if (resolved && 'reason' in resolved) {
      note(resolved.reason, resolved.detail);
      if (replaces) note('disabled');
      continue;
    }
    if (resolved) recipes.push(resolved);
    if (resolved) note(replaces ? 'replaced' : 'added');
    else if (!isUnmatched) note('disabled');
    if (isUnmatched) note('unmatched');
  }

  const ids = new Set([...known.listed, ...recipes.map(({ result }) => result)]);
  for (const anyOf of new Set(recipes.flatMap(({ ingredients }) => ingredients.map((slot) => slot.anyOf)))) {
    for (const id of anyOf) ids.add(id);
  }
  const items = new Map([...ids].map((id) => [id, known.describe(id)]));
  addPlacedBlocks(items, packs);
  const hasBrewing = packs[0]?.layers.some(({ entries }) =>
    entries.some(({ id, recipe }) => recipe?.result === 'awkward_potion' && !isModded(id)),
  );
  const facts = { version, items, recipes, hasBrewing, ...usesOf((id) => items.has(id)) };
  return { facts, languages: languagesOf(packs), outcomes };
}
