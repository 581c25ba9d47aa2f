import { indexOf, listedPosition, listedSize, type Region, readPalette, VOID } from './blocks.js';
import { javaNaming } from './java-names.js';
import { required, type Tag } from './nbt.js';

/** The .nbt that a structure block saves. It lists its blocks one by one. */
export function readStructure(file: Tag): Region {
  const size = listedSize(file.get('size'));
  // A shipwreck has a palette for each wood, and the game picks one.
  const [firstOfMany] = file.get('palettes').list();
  const palette = readPalette(firstOfMany ?? file.get('palette'));
  const states = new Map<number, number>();
  const blockEntities = [];
  for (const block of file.get('blocks').list()) {
    const position = listedPosition(block.get('pos'));
    states.set(required(indexOf(size, position)), required(block.get('state').int));
    if (block.has('nbt')) blockEntities.push({ data: block.get('nbt'), position });
  }
  return {
    size,
    naming: javaNaming(palette, file.get('DataVersion').int),
    stateAt: (index) => states.get(index) ?? VOID,
    blockOf: (state) => palette[state],
    blockEntities,
    entities: file.get('entities').compounds('nbt'),
  };
}
