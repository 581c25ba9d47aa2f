import type { Pack, Skip } from './pack.js';

/** What became of one of a pack's files. The detail is a recipe's id, unless the file was skipped. */
export interface Outcome {
  readonly pack: Pack;
  readonly reason: Skip['reason'] | 'added' | 'replaced' | 'disabled' | 'unmatched';
  readonly detail: string;
}

/** What some packs did to a book. */
export interface Report extends Readonly<Record<'added' | 'replaced' | 'disabled', number>> {
  /** Recipes that have one of the game's ids, but replaced nothing. */
  readonly unmatched: readonly string[];
  /** The commonest first. */
  readonly skipped: readonly (Skip & { readonly count: number })[];
  /** A path goes on to the field at fault, where the file is JSON at all. */
  readonly broken: readonly { readonly source: string; readonly path: string }[];
}

export function reportOn(packs: readonly Pack[], outcomes: readonly Outcome[]): Report {
  const own = new Set(packs);
  // A change to a tag can take away the recipes of other packs, and of the game.
  const changed = new Set(packs.flatMap(({ layers }) => layers.flatMap(({ tags }) => tags.map(({ id }) => `#${id}`))));
  const counts = { added: 0, replaced: 0, disabled: 0 };
  const unmatched: string[] = [];
  const broken: Report['broken'][number][] = [];
  const skips = new Map<string, Report['skipped'][number]>();
  for (const { pack, reason, detail } of outcomes.filter(({ pack, detail }) => own.has(pack) || changed.has(detail))) {
    const key = `${reason} ${detail}`;
    if (reason === 'added' || reason === 'replaced' || reason === 'disabled') counts[reason]++;
    else if (reason === 'unmatched') unmatched.push(detail);
    else if (reason === 'broken') broken.push({ source: pack.source, path: detail });
    else skips.set(key, { reason, detail, count: (skips.get(key)?.count ?? 0) + 1 });
  }
  return { ...counts, unmatched, broken, skipped: [...skips.values()].sort((a, b) => b.count - a.count) };
}
