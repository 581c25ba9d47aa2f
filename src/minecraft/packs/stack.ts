import { runInNewContext } from 'node:vm';
import { getOrCompute } from '../../lib/collections.js';
import { refusal } from '../../text/user-error.js';
import { evaluate, type Has } from './conditions.js';
import { namespaceOf, pathOf } from './ids.js';
import type { ItemTag, Pack, RecipeFile } from './pack.js';
import type { Outcome } from './report.js';

const FILTER_TIMEOUT_MS = 3000;

/** The files that count once packs are laid over one another. */
export interface Stacked {
  /** `replaces` says that an earlier pack had a recipe of this id. */
  readonly entries: readonly { readonly entry: RecipeFile; readonly pack: Pack; readonly replaces: boolean }[];
  readonly tags: readonly ItemTag[];
  /** What was filtered out, or could not be read. */
  readonly outcomes: readonly Outcome[];
}

/** Deletes the files that a pack's `filter` hides, and gives their ids. As in the game, a pattern may match anywhere. */
function hide(files: Map<string, unknown>, folder: string, { filters, source }: Pack): string[] {
  if (filters.length === 0) return [];
  const patterns = filters.map(({ namespace, path }) => ({ namespace: new RegExp(namespace), path: new RegExp(path) }));
  const isHidden = (id: string): boolean =>
    patterns.some(
      ({ namespace, path }) =>
        namespace.test(namespaceOf(id)) &&
        [folder, `${folder}s`].some((name) => path.test(`${name}/${pathOf(id)}.json`)),
    );
  const find = (): string[] => [...files.keys()].filter(isHidden);
  try {
    // A pack's pattern can backtrack for ever, and only a script's timeout can interrupt that.
    const hidden: string[] = runInNewContext('find()', { find }, { timeout: FILTER_TIMEOUT_MS });
    for (const id of hidden) files.delete(id);
    return hidden;
  } catch {
    throw refusal('pack.slowFilter', { source });
  }
}

/** A netherite sword that a pack makes tougher is still the netherite sword. */
function inPlaceOf(earlier: RecipeFile | undefined, entry: RecipeFile): RecipeFile {
  const { custom, isNameless, recipe, ...rest } = entry;
  if (!isNameless || !recipe || !custom || earlier?.recipe?.result !== custom.like) return entry;
  return { ...rest, recipe: { ...recipe, result: custom.like } };
}

/** A later pack's recipe replaces one of the same id, and its tags add to the earlier ones. */
export function stackPacks(packs: readonly Pack[], format: number, has: Has): Stacked {
  const entries = new Map<string, Stacked['entries'][number]>();
  const tags = new Map<string, ItemTag[]>();
  const outcomes: Outcome[] = [];

  for (const pack of packs) {
    const filtered = new Set(hide(entries, 'recipe', pack));
    hide(tags, 'tags/item', pack);
    const layers = pack.layers.filter(({ formats: [min, max], when }) => {
      const holds = min <= format && format <= max && evaluate(when, has);
      if (typeof holds === 'string') outcomes.push({ pack, reason: 'condition', detail: holds });
      return holds === true;
    });
    const own = new Map(layers.flatMap((layer) => layer.entries).map((entry) => [entry.id, entry]));
    for (const [id, entry] of own) {
      const earlier = entries.get(id)?.entry;
      entries.set(id, { entry: inPlaceOf(earlier, entry), pack, replaces: entries.has(id) || filtered.has(id) });
    }
    for (const id of filtered) if (!own.has(id)) outcomes.push({ pack, reason: 'disabled', detail: id });
    // An overlay's tag file stands in place of the pack's own.
    const ownTags = new Map(layers.flatMap((layer) => layer.tags).map((tag) => [tag.id, tag]));
    for (const [id, tag] of ownTags) getOrCompute(tags, id, () => []).push(tag);
    for (const detail of [pack, ...layers].flatMap(({ broken }) => broken))
      outcomes.push({ pack, reason: 'broken', detail });
  }
  return { entries: [...entries.values()], tags: [...tags.values()].flat(), outcomes };
}
