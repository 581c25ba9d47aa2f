import { z } from 'zod';
import { type ItemCount, itemCountSchema } from '../recipe.js';
import { Tally, totalOf } from '../tally.js';

/** What a member has said they will bring or make, and has not yet. A member has one claim on an item. */
export const claimSchema = itemCountSchema.extend({ member: z.string(), at: z.number() });
export type Claim = z.infer<typeof claimSchema>;

export const claimedBy = (claims: readonly Claim[], member: string, item: string): number =>
  totalOf(claims.filter((claim) => claim.member === member && claim.item === item));

export const allClaimedBy = (claims: readonly Claim[], member: string): ItemCount[] =>
  new Tally(claims.filter((claim) => claim.member === member)).counts();

/** Adds to a member's claim, which keeps its place and its age. A negative count takes from it. */
export function addToClaim(claims: readonly Claim[], more: Claim): Claim[] {
  const own = claims.find(({ member, item }) => member === more.member && item === more.item);
  const all = own ? claims.with(claims.indexOf(own), { ...own, count: own.count + more.count }) : [...claims, more];
  return all.filter(({ count }) => count > 0);
}

/** Shrinks the claims to what is open, the newest first. Those on an item for which `openOf` gives nothing stay. */
export function fitClaims(claims: readonly Claim[], openOf: (item: string) => number | undefined): Claim[] {
  const left = new Map<string, number>();
  const fitted = claims.map((claim) => {
    const open = left.get(claim.item) ?? openOf(claim.item);
    if (open === undefined) return claim;
    left.set(claim.item, Math.max(0, open - claim.count));
    return { ...claim, count: Math.min(open, claim.count) };
  });
  return fitted.filter(({ count }) => count > 0);
}
