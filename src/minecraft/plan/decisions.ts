import { z } from 'zod';
import { pickListSchema, pickSchema } from './input.js';

/**
 * Items that a node was given. They go back to the chests only in whole batches, as they were crafted. Stored projects
 * may hold an empty one.
 */
const portionSchema = z.object({ item: z.string(), count: z.int().nonnegative(), batch: z.int().positive() });
export type Portion = z.infer<typeof portionSchema>;

/** What is made from the stock alone: so many crafts of a recipe, or so many of a row like "logs" taken as one item. */
const conversionSchema = z.union([
  z.object({ item: z.string(), times: z.int().positive(), pick: pickSchema }),
  z.object({ item: z.string(), times: z.int().positive(), row: z.string() }),
]);
export type StoredConversion = z.infer<typeof conversionSchema>;

const mostSchema = z.object({
  /** Zero if the stock is not enough for even one. The plan is then for one, and lists what that lacks. */
  count: z.int().nonnegative(),
  /** The stock that runs out first. None, if the stock supplies nothing for this item. */
  limitedBy: z.array(z.string()),
  /** Only the rounding of each branch by itself keeps the stock from making more. */
  isMoreWithReuse: z.boolean().optional(),
});
export type Most = z.infer<typeof mostSchema>;

/** All that was decided for a plan and could have gone another way. Its numbers follow from these by arithmetic. */
export const decisionsSchema = z.object({
  recipes: pickListSchema,
  /** By node path. A leaf's own item is not among them: it simply comes off its line. */
  shares: z.array(z.tuple([z.string(), z.array(portionSchema)])),
  /** In an order that can be followed. */
  conversions: z.array(conversionSchema),
  /** Only for "as many as the stock allows". */
  max: mostSchema.optional(),
});
export type Decisions = z.infer<typeof decisionsSchema>;
