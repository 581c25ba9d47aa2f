import { bedrockNaming } from './bedrock-names.js';
import { listedSize, type Region, readPalette, volumeOf } from './blocks.js';
import { BadSchematic, check, required, type Tag } from './nbt.js';

/** Version 2 has arrays of indices where version 1 has lists, and may leave out the second layer. */
const VERSIONS = [1, 2];

/**
 * What a Bedrock structure block exports. Its blocks run along z, then y, then x. A second layer of them holds the water
 * of waterlogged ones, and is given as a second region.
 */
export function readMcstructure(file: Tag): Region[] {
  if (!file.has('structure')) throw new BadSchematic('file.unknown');
  if (!VERSIONS.includes(required(file.get('format_version').int))) throw new BadSchematic('file.version');
  const size = listedSize(file.get('size'));
  const [width, height, length] = size;
  const volume = volumeOf(size);
  const structure = file.get('structure');
  const blocks = structure.get('palette').get('default');
  const palette = readPalette(blocks.get('block_palette'));

  function* blockEntities(): Region['blockEntities'] {
    for (const [key, entry] of blocks.get('block_position_data').fields) {
      const row = Math.floor(Number(key) / length);
      const position = [Math.floor(row / height), row % height, Math.floor(Number(key)) % length];
      for (const data of entry.get('block_entity_data').compounds()) yield { data, position };
    }
  }
  function regionOf(layer: Tag): Region {
    const states = layer.ints();
    check(states.length === volume);
    function stateAt(index: number): number {
      const row = Math.floor(index / width);
      return states.at(((index % width) * height + Math.floor(row / length)) * length + (row % length));
    }
    return { size, naming: bedrockNaming, stateAt, blockOf: (at) => palette[at], blockEntities: [], entities: [] };
  }

  const [first, second] = structure.get('block_indices').list();
  const entities = structure.get('entities').compounds();
  const main = { ...regionOf(required(first)), blockEntities: blockEntities(), entities };
  return second?.ints().length ? [main, regionOf(second)] : [main];
}
