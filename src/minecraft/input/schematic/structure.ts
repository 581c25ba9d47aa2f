import { indexOf, listedPosition, listedSize, type Region, readPalette, unwrapped, VOID } from './blocks.js';
import { javaNaming } from './java-names.js';
import { type Compound, compound, integer, list, optionalInteger, required, type Tag } from './nbt.js';

function* blockEntitiesOf(blocks: readonly Tag[]): Region['blockEntities'] {
  for (const tag of blocks) {
    const block = compound(tag);
    yield { data: compound(block.get('nbt')), position: listedPosition(block.get('pos')) };
  }
}

/** The .nbt that a structure block saves. It lists its blocks one by one. */
export function readStructure(file: Compound): Region {
  const size = listedSize(file.get('size'));
  // A shipwreck has a palette for each wood, and the game picks one.
  const [firstOfMany] = list(file.get('palettes'));
  const palette = readPalette(file.get('palette') ?? firstOfMany);
  const states = new Map<number, number>();
  const withData: Tag[] = [];
  for (const tag of list(file.get('blocks'))) {
    const block = compound(tag);
    states.set(required(indexOf(size, listedPosition(block.get('pos')))), integer(block.get('state')));
    if (block.has('nbt')) withData.push(tag);
  }
  return {
    size,
    naming: javaNaming(palette, optionalInteger(file.get('DataVersion'))),
    stateAt: (index) => states.get(index) ?? VOID,
    blockOf: (state) => palette[state],
    blockEntities: blockEntitiesOf(withData),
    entities: unwrapped(file.get('entities'), 'nbt'),
  };
}
