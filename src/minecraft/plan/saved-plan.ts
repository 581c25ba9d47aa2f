import { z } from 'zod';
import { currentDefaults, defaultsVersionSchema } from '../book.js';
import { materialListSchema, targetsOf } from '../input/material-list.js';
import { itemCountSchema } from '../recipe.js';
import { decisionsSchema } from './decisions.js';
import {
  currentStockRules,
  type PlanInput,
  pickListSchema,
  picksSchema,
  preferencesSchema,
  stockRulesSchema,
} from './input.js';

export const exportFormats = ['json', 'csv'] as const;

const inEveryFormat = {
  /** A `Game.ref`. */
  game: z.string(),
  list: materialListSchema,
  fileName: z.string().optional(),
  times: z.int().positive(),
  /** Whether to plan for Litematica's Missing column in place of Total. */
  useMissing: z.boolean(),
  /** The stock as it was typed, for editing, and as it was read. */
  haveText: z.string(),
  have: materialListSchema,
  picture: z.boolean(),
  export: z.enum(exportFormats).optional(),
};

const currentFormat = z.object({
  /** Format 2 is the same, without decisions. */
  format: z.literal([2, 3]).transform(() => 3 as const),
  ...inEveryFormat,
  /** The rules that the plan was made with. In formats 1 and 2 they stand in for the decisions that were not stored. */
  rules: z.object({ defaults: defaultsVersionSchema, stock: stockRulesSchema, endsLoops: z.boolean().default(false) }),
  /** Whether it came from /build, whose rows can be edited, or from /craft. */
  isBuild: z.boolean(),
  /** The item for which the newest release was used, where no one had chosen a version. */
  newestFor: z.string().optional(),
  /** Whether to add what a schematic's containers hold. */
  useContents: z.boolean(),
  /** Whether the amount is as many as the stock allows. The list is then one row. */
  max: z.boolean(),
  preferences: preferencesSchema,
  picks: picksSchema,
  /** The member's and the server's farms, and the member's habits, when the plan was made. */
  farms: z.array(z.string()),
  habits: pickListSchema,
  /** A copy of the member's storage, which is stock beside `have`. `countedAt` is that of its oldest place. */
  storage: z.object({ rows: z.array(itemCountSchema), copiedAt: z.int(), countedAt: z.int() }).optional(),
  /** None until the plan is solved. A change that is meant to move its recipes drops them. */
  decisions: decisionsSchema.optional(),
});

/** What is stored for a /craft or a /build: its inputs and what was decided for it. */
export type SavedPlan = z.infer<typeof currentFormat>;

/** What a new plan starts from. */
export const blankPlan = {
  format: 3,
  rules: { defaults: currentDefaults, stock: currentStockRules, endsLoops: true },
  isBuild: false,
  times: 1,
  useMissing: false,
  useContents: false,
  max: false,
  haveText: '',
  have: { rows: [], skipped: [], notes: [] },
  picks: { byNode: [], byItem: [] },
  farms: [],
  habits: [],
  picture: false,
} satisfies Partial<SavedPlan>;

const firstFormat = z
  .object({
    format: z.literal(1),
    ...inEveryFormat,
    method: preferencesSchema.extend({ nodeChoices: pickListSchema, itemChoices: pickListSchema }),
  })
  .transform(
    ({ method: { nodeChoices, itemChoices, ...preferences }, ...rest }): SavedPlan => ({
      ...blankPlan,
      ...rest,
      format: 3,
      rules: { defaults: 1, stock: 1, endsLoops: false },
      isBuild: rest.list.rows.length + rest.list.skipped.length > 1 || rest.times > 1 || rest.fileName !== undefined,
      preferences,
      picks: { byNode: nodeChoices, byItem: itemChoices },
    }),
  );

/** Reads a plan of any format that was ever stored. */
export const savedPlanSchema: z.ZodType<SavedPlan> = z.union([currentFormat, firstFormat]);

/** The wood that a list's "planks" are of. */
export const woodOf = ({ preferences }: SavedPlan): string => preferences.onlyWood ?? preferences.usualWood;

export function inputOf(saved: SavedPlan): PlanInput {
  const { list, times, have, preferences, picks, habits, farms, max, rules, decisions } = saved;
  const rows = [...((saved.useMissing && list.missing) || list.rows), ...((saved.useContents && list.contents) || [])];
  const targets = targetsOf(rows, woodOf(saved)).map(({ item, count }) => ({ item, count: count * times }));
  const stock = [...have.rows, ...(saved.storage?.rows ?? [])];
  const recipes = decisions?.recipes;
  const { stock: stockRules, endsLoops } = rules;
  return { targets, stock, picks, habits, farms, recipes, max, stockRules, endsLoops, ...preferences };
}

/** The rows of the list and of the stock that were not understood. */
export const skippedRows = ({ list, have }: SavedPlan): SavedPlan['list']['skipped'] => [
  ...list.skipped,
  ...have.skipped,
];
