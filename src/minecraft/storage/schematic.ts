import { blockAt, type Region } from '../input/schematic/blocks.js';
import { coverOf } from '../input/schematic/overlap.js';
import type { PlacedBlock } from './findings.js';

/** The blocks of a schematic that hold data, each once, at positions from the lowest corner of the whole. */
export function* blocksWithData(regions: readonly Region[]): Generator<PlacedBlock> {
  const lowest = [0, 1, 2].map((axis) => Math.min(...regions.map(({ corner }) => corner?.[axis] ?? 0)));
  for (const [at, region] of regions.entries()) {
    const { corner, naming } = region;
    const isCovered = coverOf(region, regions.slice(at + 1));
    for (const { data, position } of region.blockEntities) {
      if (isCovered?.(position)) continue;
      // Some versions of Litematica save no id with the data.
      const block = blockAt(region, position);
      const id = block ? naming.block(block).id : (data.get('id').string ?? '');
      const along = (axis: number): number => (corner?.[axis] ?? 0) - (lowest[axis] ?? 0) + (position[axis] ?? 0);
      yield { id, at: [along(0), along(1), along(2)], data, naming };
    }
  }
}
