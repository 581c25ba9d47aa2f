import { z } from 'zod';
import { type Condition, readConditions } from './conditions.js';
import { faultIn, readJson } from './json.js';
import { EVERY_FORMAT, type Layer, type Pack } from './pack.js';

export interface Overlay {
  readonly folder: string;
  readonly formats: Layer['formats'];
  readonly when: Condition | undefined;
}

export type Meta = Pick<Pack, 'isGame' | 'format' | 'mods' | 'filters' | 'broken'> & { readonly overlays: Overlay[] };

const FORGE_FILES = ['META-INF/mods.toml', 'META-INF/neoforge.mods.toml'];
export const META_FILES: readonly string[] = [
  'pack.mcmeta',
  'version.json',
  'fabric.mod.json',
  'quilt.mod.json',
  ...FORGE_FILES,
];

/** A format, or since 1.21.9 a major and a minor one, as `[94, 1]` or `94.1`. Recipes change only with the major. */
const whole = z.number().transform(Math.trunc);
const major = z.union([whole, z.tuple([whole], z.number()).transform(([first]) => first)]);
const range = z.union([
  z.tuple([whole, whole]),
  whole.transform((only): Layer['formats'] => [only, only]),
  z
    .object({ min_inclusive: whole, max_inclusive: whole })
    .transform((ends): Layer['formats'] => [ends.min_inclusive, ends.max_inclusive]),
]);

const overlaysSchema = z
  .object({
    entries: z
      .array(
        z.looseObject({
          directory: z.string(),
          formats: range.optional(),
          min_format: major.optional(),
          max_format: major.optional(),
        }),
      )
      .max(100),
  })
  .default({ entries: [] });

function isPattern(text: string): boolean {
  try {
    return Boolean(new RegExp(text));
  } catch {
    return false;
  }
}
const pattern = z.string().max(1000).refine(isPattern).default('');

const mcmetaSchema = z.object({
  pack: z.object({ pack_format: major.optional(), min_format: major.optional() }).catch({}),
  filter: z.object({ block: z.array(z.object({ namespace: pattern, path: pattern })) }).default({ block: [] }),
  overlays: overlaysSchema,
  'neoforge:overlays': overlaysSchema,
  'fabric:overlays': overlaysSchema,
});

const versionSchema = z.object({
  world_version: z.number(),
  pack_version: z.union([
    z.number(),
    z.object({ data: z.number() }).transform(({ data }) => data),
    z.object({ data_major: z.number() }).transform(({ data_major }) => data_major),
  ]),
});
const fabricSchema = z.object({ id: z.string(), provides: z.array(z.string()).catch([]) });
const quiltSchema = z.object({ quilt_loader: z.object({ id: z.string() }) });

/** Only `[[mods]]` or `mods = [` declares a mod: a dependency has a `modId` too. */
const forgeMods = (toml: string): string[] =>
  toml
    .split(/^[ \t]*(?=\[\[|mods[ \t]*=|\[?dependencies[.\]])/m)
    .filter((table) => /^(?:\[\[ *)?mods\b/.test(table))
    .flatMap((table) => [...table.matchAll(/(?:^|[{,])[ \t]*modId[ \t]*=[ \t]*["']([\w-]+)/gm)])
    .flatMap(([, id]) => id ?? []);

/** What a pack, a mod or the game says about itself, in `META_FILES`. */
export function readMeta(files: ReadonlyMap<string, Uint8Array>): Meta {
  const json = (path: string): unknown => readJson(files.get(path) ?? new Uint8Array());
  const { data: parsed, error } = mcmetaSchema.safeParse(json('pack.mcmeta'));
  const mcmeta = parsed ?? mcmetaSchema.parse({});
  const game = versionSchema.safeParse(json('version.json')).data;
  const fabric = fabricSchema.safeParse(json('fabric.mod.json')).data;
  const quilt = quiltSchema.safeParse(json('quilt.mod.json')).data;
  const forge = FORGE_FILES.flatMap((path) => forgeMods(new TextDecoder().decode(files.get(path))));

  const entries = [mcmeta.overlays, mcmeta['neoforge:overlays'], mcmeta['fabric:overlays']].flatMap(
    (all) => all.entries,
  );
  const overlays = entries.map((entry): Overlay => {
    const [min, max] = entry.formats ?? EVERY_FORMAT;
    return {
      folder: `${entry.directory}/`,
      formats: [entry.min_format ?? min, entry.max_format ?? max],
      when: readConditions({ ...entry, conditions: entry.condition }),
    };
  });
  return {
    isGame: game !== undefined,
    format: game?.pack_version ?? mcmeta.pack.pack_format ?? mcmeta.pack.min_format,
    mods: [fabric?.id ?? [], fabric?.provides ?? [], quilt?.quilt_loader.id ?? [], forge].flat(),
    filters: mcmeta.filter.block,
    overlays,
    broken: error ? [faultIn('pack.mcmeta', error)] : [],
  };
}
