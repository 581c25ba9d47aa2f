import { bedrockNaming } from './bedrock-names.js';
import { type BlockEntity, listedSize, type Region, readPalette, volumeOf } from './blocks.js';
import { BadSchematic, type Compound, check, compound, compounds, fieldsOf, find, integer, ints, list } from './nbt.js';

/** Version 2 has arrays of indices where version 1 has lists, and may leave out the second layer. */
const VERSIONS = [1, 2];

/**
 * What a Bedrock structure block exports. Its blocks run along z, then y, then x. A second layer of them holds the water
 * of waterlogged ones, and is given as a second region.
 */
export function readMcstructure(file: Compound): Region[] {
  if (!file.has('structure')) throw new BadSchematic('unknown');
  if (!VERSIONS.includes(integer(file.get('format_version')))) throw new BadSchematic('version');
  const size = listedSize(file.get('size'));
  const [width, height, length] = size;
  const volume = volumeOf(size);
  const structure = compound(file.get('structure'));
  const palette = readPalette(find(structure, 'palette', 'default', 'block_palette'));

  function* blockEntities(): Generator<BlockEntity> {
    const byIndex = find(structure, 'palette', 'default', 'block_position_data');
    for (const [key, entry] of byIndex ? fieldsOf(byIndex) : []) {
      const [data] = compounds(compound(entry).get('block_entity_data'));
      const row = Math.floor(Number(key) / length);
      if (data) yield { data, position: [Math.floor(row / height), row % height, Math.floor(Number(key)) % length] };
    }
  }
  function regionOf(states: ReturnType<typeof ints>): Region {
    check(states.length === volume);
    function stateAt(index: number): number {
      const row = Math.floor(index / width);
      return states.at(((index % width) * height + Math.floor(row / length)) * length + (row % length));
    }
    const blockOf: Region['blockOf'] = (state) => palette[state];
    return { size, naming: bedrockNaming, stateAt, blockOf, blockEntities: [], entities: [] };
  }

  const [first, second] = list(structure.get('block_indices'));
  const entities = compounds(structure.get('entities'));
  const main = { ...regionOf(ints(first)), blockEntities: blockEntities(), entities };
  return second && ints(second).length > 0 ? [main, regionOf(ints(second))] : [main];
}
