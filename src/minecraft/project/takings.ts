import type { z } from 'zod';
import { groupBy, sortBy } from '../../lib/collections.js';
import { type ListRow, materialListSchema } from '../input/material-list.js';
import { isInside, overlaps, type Part, partSchema, spanOf } from '../input/part.js';
import { type ItemCount, itemCountSchema } from '../recipe.js';
import { Tally } from '../tally.js';
import { Holdings, without } from './holdings.js';

const { rows } = materialListSchema.shape;

/**
 * So many blocks that were marked as placed in a part of the build, with what that took from the stock, and what it left
 * of a batch.
 */
export const takingSchema = itemCountSchema.extend({ ...partSchema.shape, used: rows, spare: rows });
export type Taking = z.infer<typeof takingSchema>;

/** What these have done to the stock together. */
export const effectOf = (takings: readonly Taking[]): Pick<Taking, 'used' | 'spare'> => ({
  used: new Holdings(takings.flatMap(({ used }) => used)).rows(),
  spare: new Holdings(takings.flatMap(({ spare }) => spare)).rows(),
});

const tookAny = ({ used }: Taking): boolean => used.length > 0;

const joined = (one: Taking, other: Taking): Taking => ({
  ...one,
  layers: one.layers && other.layers && spanOf(one.layers, other.layers),
  count: one.count + other.count,
  ...effectOf([one, other]),
});

/** So that a build of many layers does not keep one for each. Those that took nothing stay apart from the others. */
export const merged = (takings: readonly Taking[]): Taking[] =>
  [...groupBy(takings, ({ item, region }) => JSON.stringify([item, region])).values()].flatMap((same) => {
    const runs: Taking[] = [];
    for (const taking of same) {
      const last = runs.at(-1);
      if (last && tookAny(last) === tookAny(taking)) runs[runs.length - 1] = joined(last, taking);
      else runs.push(taking);
    }
    return runs;
  });

/** For a mark that did not record what it took. It gives back the blocks themselves. */
export const asThemselves = ({ item, count }: ItemCount): Taking => ({
  item,
  count,
  used: [{ item, count }],
  spare: [],
});

/**
 * Parts the takings of a part's blocks that are unmarked from those that stay. The newest come first, and go first, but
 * those of a wider part only after the part's own.
 */
export function unmarked(
  takings: readonly Taking[],
  blocks: readonly ItemCount[],
  part: Part,
): Record<'back' | 'kept', Taking[]> {
  const open = new Tally(blocks);
  const [back, kept]: [Taking[], Taking[]] = [[], []];
  const inTurn = sortBy(
    takings.filter((one) => overlaps(one, part)),
    (one) => [!isInside(one, part)],
  );
  const counts = new Map(inTurn.map((one) => [one, open.take(one.item, one.count)]));
  for (const taking of takings) {
    const [{ item, count: all, ...whole }, count] = [taking, counts.get(taking) ?? 0];
    const partOf = (some: ListRow[]) => some.map((row) => ({ ...row, count: Math.floor((row.count * count) / all) }));
    const [used, spare] = [partOf(whole.used), partOf(whole.spare)];
    back.push({ item, count, used, spare });
    if (count < all)
      kept.push({
        ...whole,
        item,
        count: all - count,
        used: without(whole.used, used),
        spare: without(whole.spare, spare),
      });
  }
  return { back, kept };
}
