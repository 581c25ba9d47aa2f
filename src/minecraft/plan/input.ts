import { z } from 'zod';
import type { ItemCount } from '../recipe.js';

/** Either stop and gather the item, or use this recipe with these items wherever it accepts several. */
export const pickSchema = z.union([z.literal('gather'), z.object({ recipe: z.string(), items: z.array(z.string()) })]);
export type RecipePick = z.infer<typeof pickSchema>;

/** Pairs and not an object, since a data pack may call an item `constructor`. */
export const pickListSchema = z.array(z.tuple([z.string(), pickSchema]));
export type PickList = z.infer<typeof pickListSchema>;

/** What was chosen in a plan's dropdowns: by node path, and for every node of an item. */
export const picksSchema = z.object({ byNode: pickListSchema, byItem: pickListSchema });
export type Picks = z.infer<typeof picksSchema>;

export const noPicks: Picks = { byNode: [], byItem: [] };

/** What a member or a server has set with /farms. Habits are picks by item, the latest last; a server has none. */
export const farmsSchema = z.object({ farms: z.array(z.string()).default([]), habits: pickListSchema.default([]) });
export type Farms = z.infer<typeof farmsSchema>;

/** How the player wants things made, in the whole plan. */
export const preferencesSchema = z.object({
  /** Whether one node's surplus serves the nodes after it. */
  reuse: z.boolean(),
  stonecutter: z.boolean(),
  fuel: z.string(),
  /** The wood for targets that have none of their own. */
  usualWood: z.string(),
  /** The wood wherever any wood will do, even in a target of another wood. */
  onlyWood: z.string().optional(),
});
export type Preferences = z.infer<typeof preferencesSchema>;

export const defaultPreferences: Preferences = { reuse: false, stonecutter: true, fuel: 'coal', usualWood: 'oak' };

/** In plans of format 1, stock serves only the nodes of its own item, in list order, and every template is found. */
export const stockRulesSchema = z.literal([1, 2]);
export type StockRules = z.infer<typeof stockRulesSchema>;
export const currentStockRules: StockRules = 2;

/** With `anyOf`, as for "20 logs", the row serves as whichever of those items the plan needs. */
export interface StockRow extends ItemCount {
  readonly anyOf?: readonly string[] | undefined;
}

/** All that a plan is computed from, besides the book. */
export interface PlanInput extends Preferences {
  /** Each item once. */
  readonly targets: readonly ItemCount[];
  readonly stock: readonly StockRow[];
  readonly picks?: Picks;
  /** Picks by item that the member asked to have remembered. The plan's own picks win over them. */
  readonly habits?: PickList;
  readonly farms?: readonly string[];
  /** The recipes that were decided earlier for the nodes without a pick. They win over farms and defaults. */
  readonly recipes?: PickList | undefined;
  /** The current ones, unless given. */
  readonly stockRules?: StockRules;
  /** Whether an item is gathered where making it only puts a loop off by a step. So it is, except in older plans. */
  readonly endsLoops?: boolean;
  /** Whether to make as many of the only target as the stock allows, whatever its count. */
  readonly max?: boolean;
}

/** A path is the items from the target down to a node. No item id can hold the separator. */
export const pathTo = (parentPath: string, item: string): string => `${parentPath}>${item}`;

export const itemsOn = (path: string): string[] => path.split('>').slice(1);

export const itemAt = (path: string): string => path.slice(path.lastIndexOf('>') + 1);
