import { z } from 'zod';
import { itemCountSchema, itemSchema, recipeSchema } from '../recipe.js';
import { conditionSchema } from './conditions.js';
import { listOf } from './json.js';

/*
 * A pack is what is kept of a jar or a data pack, and is stored as it stands. Tags and conditions are not yet resolved,
 * since they depend on the other packs. Lists stand in for objects, because a pack may call anything `constructor`.
 */

const skipSchema = z.object({
  /** `broken` is a file that the game too would reject. */
  reason: z.enum(['type', 'ingredient', 'condition', 'tag', 'item', 'name', 'broken']),
  detail: z.string(),
});
export type Skip = z.infer<typeof skipSchema>;

/** One recipe file. With neither `recipe` nor `skip`, it only turns off an earlier recipe of its id. */
const recipeFileSchema = z.object({
  id: z.string(),
  when: conditionSchema.optional(),
  /** Its ingredients may name tags, as `#id`. */
  recipe: recipeSchema.optional(),
  /** The result is never its own ingredient: a red bundle is dyed from any other. */
  transmutes: z.boolean().optional(),
  /** A result that components make into an item of its own, and the plain item that it stacks like. */
  custom: itemSchema.partial({ stackSize: true }).extend({ like: z.string() }).optional(),
  /** The custom item has no name of its own. In place of a recipe for the plain item, it is that item. */
  isNameless: z.boolean().optional(),
  skip: skipSchema.optional(),
});
export type RecipeFile = z.infer<typeof recipeFileSchema>;

const tagSchema = z.object({
  id: z.string(),
  replace: z.boolean(),
  values: z.array(z.object({ id: z.string(), required: z.boolean() })),
  remove: z.array(z.string()),
});
export type ItemTag = z.infer<typeof tagSchema>;

/** A pack's main folder or one of its overlays, which counts only in a range of the game's data formats. */
const layerSchema = z.object({
  formats: z.tuple([z.number(), z.number()]),
  when: conditionSchema.optional(),
  entries: z.array(recipeFileSchema),
  tags: z.array(tagSchema),
  /** Where its tag files are broken. */
  broken: z.array(z.string()),
});
export type Layer = z.infer<typeof layerSchema>;

const namesSchema = z.array(z.tuple([z.string(), z.string()]));
/** Pairs of an item's id and its name. */
export type Names = z.infer<typeof namesSchema>;

/**
 * A stored pack must always give the same book, so it records the rules that it was read under.
 * From revision 2, the mod loaders' own tags are known in full.
 */
export const PACK_REVISION = 2;

const packSchema = z.object({
  source: z.string(),
  revision: z.int().default(1),
  /** The game's own jar. */
  isGame: z.boolean().default(false),
  /** The data format that it was written for. */
  format: z.number().optional(),
  mods: listOf(z.string()),
  /** Patterns for the files of earlier packs that it hides. */
  filters: listOf(z.object({ namespace: z.string(), path: z.string() })),
  layers: listOf(layerSchema),
  /** Items that it shows to exist. */
  items: listOf(z.string()),
  /** A mod's blocks that are no items, each with the items that place it. */
  blocks: listOf(z.tuple([z.string(), z.array(itemCountSchema)])),
  languages: listOf(z.object({ code: z.string(), names: namesSchema })),
  /** Where its other files are broken. */
  broken: listOf(z.string()),
});
export type Pack = z.infer<typeof packSchema>;

export const ENGLISH = 'en_us';
export const EVERY_FORMAT: Layer['formats'] = [0, Number.MAX_SAFE_INTEGER];

export const emptyPack = (source: string): Pack => packSchema.parse({ source, revision: PACK_REVISION });

/** What a book is made from. An operator's import stores this and not the outcome, so that more can be laid over it. */
const sourcesSchema = z.object({
  version: z.string(),
  /** A bundled version to lay the packs over. */
  base: z.string().optional(),
  packs: z.array(packSchema),
});
export type BookSources = z.infer<typeof sourcesSchema>;

/** A book as the database holds it. Parsing is slow for a modpack, so it is left to a worker thread. */
export interface StoredSources {
  /** The JSON of its `BookSources`. */
  readonly base: string;
  /** The JSON of each of a server's uploads: one zip may hold several packs. */
  readonly uploads: readonly string[];
}

const uploadSchema = z.array(packSchema);

export const parseSources = ({ base, uploads }: StoredSources): { base: BookSources; uploads: Pack[][] } => ({
  base: sourcesSchema.parse(JSON.parse(base)),
  uploads: uploads.map((data) => uploadSchema.parse(JSON.parse(data))),
});
