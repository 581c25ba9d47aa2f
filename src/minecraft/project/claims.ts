import type { ItemCount } from '../recipe.js';
import { Tally } from '../tally.js';

/** What a member has said they will bring, and has not brought yet. A member has one claim on an item. */
export interface Claim extends ItemCount {
  readonly user: string;
}

/** How much of an item is claimed, by everyone or by one member. */
export const claimedOf = (claims: readonly Claim[], item: string, user?: string): number =>
  claims.reduce(
    (sum, claim) => (claim.item === item && claim.user === (user ?? claim.user) ? sum + claim.count : sum),
    0,
  );

/** Sets a member's claim, which keeps its place among the others. A count of 0 or less releases it. */
export function withClaim(claims: readonly Claim[], claim: Claim): Claim[] {
  const at = claims.findIndex(({ user, item }) => user === claim.user && item === claim.item);
  return (at < 0 ? [...claims, claim] : claims.with(at, claim)).filter(({ count }) => count > 0);
}

/** Adds to a member's claims, or with `sign` -1 takes from them. */
export const withCounts = (
  claims: readonly Claim[],
  user: string,
  counts: readonly ItemCount[],
  sign: 1 | -1,
): readonly Claim[] =>
  counts.reduce(
    (changed, { item, count }) =>
      withClaim(changed, { user, item, count: claimedOf(changed, item, user) + sign * count }),
    claims,
  );

/** Shrinks the claims to what is missing. The newest give way first. */
export function fitClaims(claims: readonly Claim[], missing: readonly ItemCount[]): Claim[] {
  const left = new Tally(missing);
  return claims
    .map((claim) => ({ ...claim, count: left.take(claim.item, claim.count) }))
    .filter(({ count }) => count > 0);
}
