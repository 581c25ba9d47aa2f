import { blockAt, type Position, type Region } from './blocks.js';

const AIR = /^(?:(?:cave_|void_)?air|structure_void)$/;

/**
 * Litematica's regions may overlap. A position then belongs to the last region that has a block there. Gives the test of
 * whether one of the `later` regions takes a position from this one, or nothing if none of them touches it.
 */
export function coverOf(
  { corner, size }: Region,
  later: readonly Region[],
): ((position: Position) => boolean) | undefined {
  const tests = later.flatMap((other) => {
    if (!corner || !other.corner) return [];
    const shift = other.corner.map((start, axis) => (corner[axis] ?? 0) - start);
    if (shift.some((by, axis) => by >= (other.size[axis] ?? 0) || -by >= (size[axis] ?? 0))) return [];
    return (position: Position): boolean => {
      const there = shift.map((by, axis) => by + (position[axis] ?? Number.NaN));
      return !AIR.test(blockAt(other, there)?.id ?? 'air');
    };
  });
  return tests.length > 0 ? (position) => tests.some((covers) => covers(position)) : undefined;
}
