import { getOrCompute, groupBy } from '../../lib/collections.js';
import type { BookFacts } from '../book.js';
import { usesOf } from '../books/java.js';
import { dataFormatOf, defaultVersion } from '../books/versions.js';
import type { Item, Recipe } from '../recipe.js';
import { basePack } from './base-pack.js';
import { itemsImpliedBy, loaderTags } from './common-tags.js';
import { evaluate, type Has } from './conditions.js';
import { isModded, namespaceOf } from './ids.js';
import { type KnownItems, knownItemsOf } from './known-items.js';
import { ENGLISH, type Pack, type Skip, type Sources } from './pack.js';
import { resolveRecipe } from './resolve-recipe.js';
import { type LeftOut, type Stacked, stackPacks } from './stack.js';
import { type ItemsOfTag, resolveTags } from './tags.js';

/** What became of one recipe file. It is also `unmatched` if it has one of the game's ids, but none that the base knows. */
interface RecipeOutcome {
  readonly pack: Pack;
  readonly id: string;
  readonly kind: 'added' | 'unmatched' | 'replaced' | 'disabled';
}

export interface Composition {
  readonly facts: BookFacts;
  /** The packs' item names, by the game's code for each language. */
  readonly languages: ReadonlyMap<string, ReadonlyMap<string, string>>;
  readonly changes: readonly RecipeOutcome[];
  readonly leftOut: readonly LeftOut[];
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
function tagsOf(given: readonly Pack[], { tags }: Stacked, known: KnownItems): ItemsOfTag {
  const ofLoader = given.some(({ revision }) => revision > 1) ? loaderTags() : [];
  const listed = new Set(ofLoader.map(({ id }) => id));
  const files = groupBy([...ofLoader, ...[...tags.values()].flat()], ({ id }) => id);
  return resolveTags(files, known, (id) => (listed.has(id) ? [] : itemsImpliedBy(id, known.exists)));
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
export function compose({ version, base, packs: given }: Sources): Composition {
  const packs = base ? [basePack(base), ...given] : given;
  const format = packs[0]?.format ?? dataFormatOf(defaultVersion);
  const mods = new Set([...LOADERS, ...packs.flatMap((pack) => pack.mods)]);
  const stacked = stackPacks(packs, format, (kind, id) => mods.has(kind === 'mod' ? id : namespaceOf(id)));
  const known = knownItemsOf(packs, stacked, base);
  const itemsOfTag = tagsOf(given, stacked, known);
  const has: Has = (kind, id) => {
    if (kind === 'tag') return Boolean(itemsOfTag(id)?.length);
    return kind === 'mod' ? mods.has(id) : known.exists(id);
  };

  const recipes: Recipe[] = [];
  const changes: RecipeOutcome[] = stacked.hidden.map((file) => ({ ...file, kind: 'disabled' }));
  const leftOut = [...stacked.leftOut];
  for (const { entry, pack, replaces } of stacked.entries) {
    const { id, recipe, skip, when, transmutes = false } = entry;
    const holds = evaluate(when, has);
    const outcome =
      holds === true && (recipe ? resolveRecipe(recipe, transmutes, { ...known, format, itemsOfTag }) : skip);
    if (typeof holds === 'string') leftOut.push({ pack, reason: 'condition', detail: holds });
    else if (outcome && 'reason' in outcome) leftOut.push({ pack, ...outcome });
    else {
      if (outcome) recipes.push(outcome);
      if (outcome) changes.push({ pack, id, kind: replaces ? 'replaced' : 'added' });
      else if (replaces) changes.push({ pack, id, kind: 'disabled' });
      if (base && !replaces && !isModded(id)) changes.push({ pack, id, kind: 'unmatched' });
    }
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
  return { facts, languages: languagesOf(packs), changes, leftOut };
}

/** What some packs did to a book. */
export interface Report extends Readonly<Record<'added' | 'replaced' | 'disabled', number>> {
  /** Recipes that have one of the game's ids, but replaced nothing. */
  readonly unmatched: readonly string[];
  /** The commonest first. */
  readonly skipped: readonly (Skip & { readonly count: number })[];
  readonly broken: readonly { readonly source: string; readonly path: string }[];
}

export function reportOn(packs: readonly Pack[], { changes, leftOut }: Composition): Report {
  const own = new Set(packs);
  const byKind = groupBy(
    changes.filter(({ pack }) => own.has(pack)),
    ({ kind }) => kind,
  );
  const ids = (kind: RecipeOutcome['kind']): string[] => (byKind.get(kind) ?? []).map(({ id }) => id);
  const ownLeftOut = leftOut.filter(({ pack }) => own.has(pack));
  const groups = groupBy(
    ownLeftOut.filter(({ reason }) => reason !== 'broken'),
    ({ reason, detail }) => `${reason} ${detail}`,
  );
  return {
    added: ids('added').length,
    replaced: ids('replaced').length,
    disabled: ids('disabled').length,
    unmatched: ids('unmatched'),
    skipped: [...groups.values()]
      .flatMap((group) => group.slice(0, 1).map(({ reason, detail }) => ({ reason, detail, count: group.length })))
      .sort((a, b) => b.count - a.count),
    broken: ownLeftOut.flatMap(({ reason, pack, detail }) =>
      reason === 'broken' ? [{ source: pack.source, path: detail }] : [],
    ),
  };
}
