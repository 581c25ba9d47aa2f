import { z } from 'zod';
import { materialListSchema } from '../input/material-list.js';
import { partSchema } from '../input/part.js';
import { censusSchema } from '../input/schematic/census.js';
import { savedPlanSchema } from '../plan/saved-plan.js';
import { itemCountSchema } from '../recipe.js';
import { takingSchema } from './takings.js';

export const rowsSchema = materialListSchema.shape.rows;
export const countsSchema = z.array(itemCountSchema);

/**
 * Layers that were built, of one region or of all, in so many copies of the schematic that this entry holds. The other
 * layers that it `replaces` are not built, whatever older marks say.
 */
const markSchema = partSchema.extend({ replaces: partSchema.shape.layers, times: z.int(), schematicIn: z.int() });
export type Mark = z.infer<typeof markSchema>;

/** The planned blocks that stand in the world already. */
export const placedSchema = z.object({
  rows: countsSchema,
  /** The newest first. */
  marks: z.array(markSchema).optional(),
  /** From the lowest to the highest layer that was marked since the build last changed. */
  named: partSchema.shape.layers,
  /** Entries without `marks` name layers of the build as it was then planned: built ones, or ones that an update added to. */
  layers: partSchema.shape.layers,
  begun: partSchema.shape.layers,
});
export type Placed = z.infer<typeof placedSchema>;

/** A place of the storage as one count found it. Unless it is the server's, it is that of whoever counted. */
export const countedPlaceSchema = z.object({ name: z.string(), isServers: z.boolean(), revision: z.string() });

/** The first of these starts the project. */
const changedSchema = z.object({
  kind: z.literal('changed'),
  /** With its recipes decided, and no stock. */
  plan: savedPlanSchema,
  part: partSchema.optional(),
  /** The whole of a new schematic, or null for a new list that is none. */
  census: censusSchema.nullish(),
  placed: placedSchema.optional(),
});
export type Changed = z.infer<typeof changedSchema>;

/** What people did. Everything else about a project follows from these, in their order. */
export const eventSchema = z.discriminatedUnion('kind', [
  changedSchema,
  z.object({ kind: z.literal('claimed'), rows: countsSchema }),
  /** A claim that was given up whole stays so, even if an undo shows that it was larger. */
  z.object({ kind: z.literal('released'), rows: countsSchema, isWhole: z.boolean().optional() }),
  /** Only the deliveries of format 2 have `workedOff`: what they took off claims that were not recorded as events. */
  z.object({ kind: z.literal('delivered'), rows: rowsSchema, workedOff: countsSchema.optional() }),
  /** `spare` is what else came of it: the rest of a batch or a block, and empty buckets. */
  z.object({ kind: z.literal('made'), rows: countsSchema, used: rowsSchema, spare: countsSchema }),
  /** `rows` is all that the chests hold. Unless a count has seen it, a mark of placed blocks takes `used` from them, and adds `spare`. */
  z.object({
    kind: z.literal('counted'),
    rows: countsSchema.optional(),
    place: countedPlaceSchema.optional(),
    placed: placedSchema.optional(),
    used: rowsSchema.optional(),
    spare: rowsSchema.optional(),
    /** The part of those that is for the newly placed blocks, row by row. */
    takings: z.array(takingSchema).optional(),
  }),
  /** It stands for the scans just before it too. `refilled` is the part of `rows` that one of those did not find. */
  z.object({
    kind: z.literal('scanned'),
    rows: countsSchema,
    refilled: countsSchema.optional(),
    place: countedPlaceSchema,
  }),
  z.object({ kind: z.literal('noted'), note: z.string(), pinned: z.array(z.string()) }),
]);
export type ProjectEvent = z.infer<typeof eventSchema>;

export const undoableKinds = ['delivered', 'made', 'counted', 'changed'] as const;

/** Whether an event says what is to be built, or how much of that is placed. */
export const changesBuild = (event: ProjectEvent): boolean =>
  event.kind === 'changed' || (event.kind === 'counted' && event.placed !== undefined);

/** An event in the ledger. Members stand in it by a key of the project's own, and as null once they are forgotten. */
export type Entry = ProjectEvent & {
  /** It grows with each entry and is never used again, so an old Undo button never hits another. */
  readonly number: number;
  readonly member: string | null;
  /** Not the same as `member` if a lead acted for them. */
  readonly author: string | null;
  readonly at: number;
};

/** A long ledger is gone through in parts, so that other members are answered in between. */
export const ENTRIES_IN_TURN = 100;

/** Someone who has a part in a project. Only this ties the ledger's key to a person, and /forget deletes it. */
export interface Member {
  readonly key: string;
  readonly userId: string;
  /** As the server showed it when they last took part. Format 2 kept none. */
  readonly name: string | null;
}
