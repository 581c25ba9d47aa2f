/**
 * The largest number up to `most` that passes, where 0 does, and so does every number below one that does. The answer is
 * mostly small, so the search grows from below before it halves.
 */
export function largestPassing(most: number, passes: (count: number) => boolean): number {
  let [count, tooMany] = [0, most + 1];
  while (tooMany - count > 1) {
    const tried = Math.min(16 * count + 1, Math.floor((count + tooMany) / 2));
    if (passes(tried)) count = tried;
    else tooMany = tried;
  }
  return count;
}
