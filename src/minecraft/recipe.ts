import { z } from 'zod';

/** The game's stations, then ours: steps done in the world, potions, what its data does not spell out, villagers. */
export const stationSchema = z.enum([
  'crafting',
  'smelting',
  'blasting',
  'smoking',
  'campfire',
  'stonecutting',
  'smithing',
  'world',
  'brewing',
  'special',
  'trading',
]);
export type Station = z.infer<typeof stationSchema>;

/** What a player does in a `world` or `special` recipe. */
export const actionSchema = z.enum([
  'strip',
  'wet',
  'oxidise',
  'carve',
  'flatten',
  'till',
  'fill',
  'dry',
  'wear',
  'sign',
  'copy',
  'craft',
  'enchant',
]);

export const villagerSchema = z.enum([
  'armorer',
  'butcher',
  'cartographer',
  'cleric',
  'farmer',
  'fisherman',
  'fletcher',
  'leatherworker',
  'librarian',
  'mason',
  'shepherd',
  'toolsmith',
  'weaponsmith',
  'wandering_trader',
]);

/** Who makes an offer, from which level (1 to 5), and how often it can be used before a restock. */
const tradeSchema = z.object({ villager: villagerSchema, level: z.int().positive(), uses: z.int().positive() });
export type Trade = z.infer<typeof tradeSchema>;

const ingredientSchema = z.object({ anyOf: z.array(z.string()).min(1), count: z.int().positive() });
export type Ingredient = z.infer<typeof ingredientSchema>;

export const recipeSchema = z.object({
  station: stationSchema,
  result: z.string(),
  count: z.int().positive(),
  ingredients: z.array(ingredientSchema).min(1),
  /** The rows of a shaped recipe. Each digit is an index into `ingredients`. */
  grid: z.array(z.string()).optional(),
  ticks: z.int().nonnegative().optional(),
  xp: z.number().nonnegative().optional(),
  action: actionSchema.optional(),
  /** An item that is needed once however many crafts are made, and is not used up: the template being copied. */
  keeps: z.string().optional(),
  trade: tradeSchema.optional(),
});
export type Recipe = z.infer<typeof recipeSchema>;

/** `id` has no `minecraft:` prefix; a mod's item keeps its namespace. */
export const itemSchema = z.object({
  id: z.string(),
  name: z.string(),
  stackSize: z.int().positive(),
  /** A mod's blocks that have no item of their own, each with how many of this one it takes. */
  places: z.array(z.object({ block: z.string(), count: z.int().positive() })).optional(),
});
export type Item = z.infer<typeof itemSchema>;

/** So many of one item. */
export const itemCountSchema = z.object({ item: z.string(), count: z.int().positive() });
export type ItemCount = z.infer<typeof itemCountSchema>;
