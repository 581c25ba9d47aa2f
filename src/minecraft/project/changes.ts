import { once } from '../../lib/collections.js';
import { refusal } from '../../text/user-error.js';
import { MAX_AMOUNT } from '../amount.js';
import type { RecipeBook } from '../book.js';
import type { Game } from '../game.js';
import { type ListRow, rowKey } from '../input/material-list.js';
import { currentStockRules } from '../plan/input.js';
import { inputOf, type SavedPlan } from '../plan/saved-plan.js';
import { SolvedPlan, solvePlan, stockOf } from '../plan/solve.js';
import { usableItems } from '../plan/stock/usable.js';
import type { ItemCount } from '../recipe.js';
import { totalOf } from '../tally.js';
import { claimedOf, fitClaims, withClaim, withCounts } from './claims.js';
import { countOf, type Delivery, type Project, planOf } from './project.js';

const MAX_DELIVERIES = 25_000;
const MAX_CLAIMS = 1000;

const plain = ({ item, count }: ItemCount): ItemCount => ({ item, count });

/** What the stock leaves to get, and the plan with what was decided. */
function remainsOf(plan: SavedPlan, { shopping, cooking, stock, decisions }: SolvedPlan) {
  const missing = shopping.map(plain);
  const remains = { missing, fuel: [...cooking.fuel], surplus: [...stock.left], fewestMissing: totalOf(missing) };
  return { ...remains, plan: { ...plan, decisions } };
}

/** The project with another plan. Deliveries stay, and claims shrink to what is still missing. */
export async function replan(
  book: RecipeBook,
  { stock, deliveries, lastEntry, claims }: Pick<Project, 'stock' | 'deliveries' | 'lastEntry' | 'claims'>,
  wanted: SavedPlan,
): Promise<Project> {
  // Deliveries count in any form, which the first release's rules would not allow.
  const plan = planOf({
    plan: { ...wanted, isBuild: true, rules: { ...wanted.rules, stock: currentStockRules } },
    stock: [],
  });
  const { shopping } = solvePlan(book, plan);
  const needed = shopping.map(({ item, count, isFarmed }) => ({ item, count, isFarmed }));
  const remains = remainsOf(plan, solvePlan(book, planOf({ plan, stock })));
  return {
    format: 1,
    stock,
    deliveries,
    lastEntry,
    needed,
    ...remains,
    claims: fitClaims(claims, remains.missing),
  };
}

export const startProject = (book: RecipeBook, plan: SavedPlan): Promise<Project> =>
  replan(book, { stock: [], deliveries: 0, lastEntry: 0, claims: [] }, plan);

/** Adds rows to the stock, or with `sign` -1 takes them out. */
function withRows(stock: readonly ListRow[], rows: readonly ListRow[], sign: 1 | -1): ListRow[] {
  const sums = new Map(stock.map((row) => [rowKey(row), row]));
  for (const row of rows)
    sums.set(rowKey(row), { ...row, count: (sums.get(rowKey(row))?.count ?? 0) + sign * row.count });
  return [...sums.values()].filter(({ count }) => count > 0);
}

/** Tells the rows that the plan could use, even if it has enough of them already, from those that it never could. */
function usableIn(book: RecipeBook, { plan, needed }: Project): (row: ListRow) => boolean {
  const usable = once(() => usableItems(book.withDefaults(plan.rules.defaults), inputOf(plan)));
  return ({ item, anyOf = [item] }) =>
    needed.some((line) => anyOf.includes(line.item)) || anyOf.some((one) => usable().has(one));
}

export interface Delivered {
  readonly project: Project;
  /** Its rows are empty if nothing could be used. The project is then unchanged. */
  readonly delivery: Delivery;
  readonly unusable: readonly ListRow[];
}

/** Counts what a member brought, and works their claims off by what that takes off each line. */
export async function deliver(
  { book, names }: Game,
  before: Project,
  user: string,
  brought: readonly ListRow[],
): Promise<Delivered> {
  if (before.deliveries >= MAX_DELIVERIES) throw refusal('project.error.tooManyDeliveries', { max: MAX_DELIVERIES });
  const rows = brought.filter(usableIn(book, before));
  const unusable = brought.filter((row) => !rows.includes(row));
  if (rows.length === 0) return { project: before, delivery: { rows, workedOff: [], gain: 0 }, unusable };

  const stock = withRows(before.stock, rows, 1);
  const over = stock.find(({ count }) => count > MAX_AMOUNT);
  if (over) throw refusal('project.error.tooMuch', { item: names.nameOf(over.item), max: MAX_AMOUNT });

  const shared = stockOf(book, planOf(before));
  shared.add(rows);
  const remains = remainsOf(before.plan, new SolvedPlan(shared));
  const workedOff = before.missing
    .map(({ item, count }) => ({
      item,
      count: Math.min(count - countOf(remains.missing, item), claimedOf(before.claims, item, user)),
    }))
    .filter(({ count }) => count > 0);
  const fewestMissing = Math.min(before.fewestMissing, remains.fewestMissing);
  const claims = fitClaims(withCounts(before.claims, user, workedOff, -1), remains.missing);
  return {
    project: {
      ...before,
      ...remains,
      stock,
      deliveries: before.deliveries + 1,
      lastEntry: before.lastEntry + 1,
      fewestMissing,
      claims,
    },
    delivery: { rows, workedOff, gain: before.fewestMissing - fewestMissing },
    unusable,
  };
}

/** Takes a delivery back. Its member, unless they were forgotten, gets back the claims that it worked off. */
export async function undo(
  book: RecipeBook,
  before: Project,
  user: string | null,
  delivery: Delivery,
): Promise<Project> {
  const stock = withRows(before.stock, delivery.rows, -1);
  const remains = remainsOf(before.plan, solvePlan(book, planOf({ plan: before.plan, stock })));
  const kept = fitClaims(before.claims, remains.missing);
  const regained = delivery.workedOff.map(({ item, count }) => ({
    item,
    count: Math.min(count, countOf(remains.missing, item) - claimedOf(kept, item)),
  }));
  const claims = user ? withCounts(kept, user, regained, 1) : kept;
  return { ...before, ...remains, stock, deliveries: before.deliveries - 1, claims };
}

/** Sets what a member will bring of a line, or with 0 releases their claim. They may take only what is free. */
export function setClaim({ names }: Game, before: Project, user: string, { item, count }: ItemCount): Project {
  const own = claimedOf(before.claims, item, user);
  const free = countOf(before.missing, item) - claimedOf(before.claims, item);
  if (count > own + free) {
    const name = names.nameOf(item);
    throw free > 0
      ? refusal('project.error.notFree', { item: name, free })
      : refusal('project.error.allClaimed', { item: name });
  }
  const claims = withClaim(before.claims, { user, item, count });
  if (claims.length > Math.max(MAX_CLAIMS, before.claims.length))
    throw refusal('project.error.tooManyClaims', { max: MAX_CLAIMS });
  return { ...before, claims };
}
