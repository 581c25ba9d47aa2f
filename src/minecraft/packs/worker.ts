import { getOrCompute } from '../../lib/collections.js';
import { MEBIBYTE } from '../../lib/units.js';
import type { Upload } from '../../text/upload.js';
import { refusal } from '../../text/user-error.js';
import { type Composition, compose } from './compose.js';
import { findPacks } from './find-packs.js';
import { MAX_SERVER_CHOICES, MAX_SERVER_PACK_BYTES, MAX_SERVER_RECIPES, serverLimits } from './limits.js';
import { type BookSources, type Pack, parseSources, type StoredSources } from './pack.js';
import { type Report, reportOn } from './report.js';

export interface UploadJob {
  readonly upload: Upload;
  /** The server's book without this upload, and where among its uploads this one goes. */
  readonly stored: StoredSources;
  readonly place: number;
}

interface Size {
  readonly recipes: number;
  readonly choices: number;
}

const sizeOf = ({ facts: { recipes } }: Composition): Size => ({
  recipes: recipes.length,
  choices: recipes.flatMap(({ ingredients }) => ingredients).reduce((sum, { anyOf }) => sum + anyOf.length, 0),
});

const bundledSizes = new Map<string | undefined, Size>();

const hasAnythingValid = ({ filters, layers }: Pack): boolean =>
  filters.length > 0 ||
  layers.some(({ entries, tags }) => tags.length > 0 || entries.some(({ skip }) => skip?.reason !== 'broken'));

/** Checked on every load too, since the same packs can come to more over another version. */
function composeWithin(base: BookSources, packs: readonly Pack[]): Composition {
  const composed = compose({ ...base, packs: [...base.packs, ...packs] });
  if (packs.length === 0) return composed;
  const measureBase = (): Size => sizeOf(compose(base));
  const before = base.packs.length > 0 ? measureBase() : getOrCompute(bundledSizes, base.base, measureBase);
  const after = sizeOf(composed);
  if (after.recipes - before.recipes > MAX_SERVER_RECIPES || after.choices - before.choices > MAX_SERVER_CHOICES) {
    throw refusal('pack.tooManyRecipes', { recipes: MAX_SERVER_RECIPES, choices: MAX_SERVER_CHOICES });
  }
  return composed;
}

/** @public A task of the worker pool, which calls it by name. */
export function load(stored: StoredSources): Omit<Composition, 'outcomes'> {
  const { base, uploads } = parseSources(stored);
  const { facts, languages } = composeWithin(base, uploads.flat());
  return { facts, languages };
}

/** @public A task of the worker pool: reads a server's upload, and tries it on the server's book. */
export function checkUpload({ upload, stored, place }: UploadJob): { data: string; report: Report } {
  const source = upload.name;
  const packs = findPacks(upload, serverLimits);
  if (packs.some(({ isGame }) => isGame)) throw refusal('pack.isGame', { source });
  if (packs.every(({ layers, filters }) => layers.length + filters.length === 0))
    throw refusal('pack.empty', { source });
  const data = JSON.stringify(packs);
  if (Buffer.byteLength(data) > MAX_SERVER_PACK_BYTES) {
    throw refusal('pack.tooLarge', { source, max: MAX_SERVER_PACK_BYTES / MEBIBYTE });
  }

  const { base, uploads } = parseSources(stored);
  const report = reportOn(packs, composeWithin(base, uploads.toSpliced(place, 0, packs).flat()).outcomes);
  // The game leaves a broken file out, but not the pack.mcmeta that says which files count.
  const fatal = report.broken.find(({ path }) => path.startsWith('pack.mcmeta') || !packs.some(hasAnythingValid));
  if (fatal) throw refusal('pack.broken', fatal);
  return { data, report };
}
