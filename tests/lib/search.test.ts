import fc from 'fast-check';
import { expect, test } from 'vitest';
import { largestPassing } from '../../src/lib/search.js';

const counts = fc.oneof(fc.nat(20), fc.nat(1e9));

test('the search finds the last number that passes, and tries only those from 1 to the most', () =>
  fc.assert(
    fc.property(counts, counts, (most, last) => {
      const found = largestPassing(most, (count) => {
        expect(count).toBeGreaterThanOrEqual(1);
        expect(count).toBeLessThanOrEqual(most);
        return count <= last;
      });
      expect(found).toBe(Math.min(most, last));
    }),
  ));
