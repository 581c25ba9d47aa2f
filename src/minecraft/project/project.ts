import Fraction from 'fraction.js';
import { z } from 'zod';
import { materialListSchema } from '../input/material-list.js';
import { type SavedPlan, savedPlanSchema } from '../plan/saved-plan.js';
import { type ItemCount, itemCountSchema } from '../recipe.js';
import { totalOf } from '../tally.js';
import { type Claim, claimedOf } from './claims.js';

const rowsSchema = materialListSchema.shape.rows;

/** A build that a server gathers for. Its ledger and its claims are kept beside it, and `Project` adds the claims. */
export const projectStateSchema = z.object({
  format: z.literal(1),
  /** Its own stock is empty: `planOf` puts the deliveries there. */
  plan: savedPlanSchema,
  /** The ledger added up, so that a delivery costs the same however long the ledger is. */
  stock: rowsSchema,
  deliveries: z.int().nonnegative(),
  /** The number of the latest entry. One that is undone keeps its number, so an old Undo button never hits another. */
  lastEntry: z.int().nonnegative(),
  /** The shopping list with nothing delivered. This and the next three are solved at each change, and not to look. */
  needed: z.array(itemCountSchema.extend({ isFarmed: z.boolean() })),
  missing: z.array(itemCountSchema),
  fuel: z.array(itemCountSchema),
  surplus: z.array(itemCountSchema),
  /** The fewest items that were missing since the last undo or edit, by which a delivery never lowers the progress. */
  fewestMissing: z.number().nonnegative(),
});

export interface Project extends z.infer<typeof projectStateSchema> {
  /** The oldest first. */
  readonly claims: readonly Claim[];
}

/** One entry of the ledger. */
export const deliverySchema = z.object({
  rows: rowsSchema,
  /** What it took off the deliverer's claims, which an undo gives back. */
  workedOff: z.array(itemCountSchema),
  /** How many items it took off the shopping list. */
  gain: z.number().nonnegative(),
});
export type Delivery = z.infer<typeof deliverySchema>;

/** The plan of what is left. */
export const planOf = ({ plan, stock }: Pick<Project, 'plan' | 'stock'>): SavedPlan => ({
  ...plan,
  have: { rows: stock, skipped: [], notes: [] },
  haveText: '',
});

export const countOf = (counts: readonly ItemCount[], item: string): number =>
  counts.find((one) => one.item === item)?.count ?? 0;

/** In percent. Every item of the shopping list weighs the same, and fuel weighs nothing. */
export function progressOf({ needed, missing, fewestMissing }: Omit<Project, 'claims'>): Fraction {
  if (missing.length === 0) return new Fraction(100);
  const total = Math.max(totalOf(needed), 1);
  const left = Math.min(Math.max(fewestMissing, 1), total);
  return new Fraction(total - left, total).mul(100);
}

/** One item that is still missing. */
export interface ProjectLine extends ItemCount {
  readonly needed: number;
  readonly free: number;
  readonly isFarmed: boolean;
  readonly claims: readonly Claim[];
}

/** The largest first. */
export function linesOf({ needed, missing, claims }: Project): ProjectLine[] {
  const atFirst = new Map(needed.map((line) => [line.item, line]));
  return missing.map(({ item, count }) => ({
    item,
    count,
    needed: Math.max(atFirst.get(item)?.count ?? 0, count),
    free: count - claimedOf(claims, item),
    isFarmed: atFirst.get(item)?.isFarmed ?? false,
    claims: claims.filter((claim) => claim.item === item),
  }));
}
