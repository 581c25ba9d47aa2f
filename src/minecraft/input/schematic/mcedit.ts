import { type Block, positioned, type Region, sizeOf, volumeOf, withoutPrefix } from './blocks.js';
import { BadSchematic, check, type Tag } from './nbt.js';
import { namingOf112, numericBlock } from './numeric-names.js';

/** The four bits above each block's byte, which only mods use. */
function highBits(file: Tag): (index: number) => number {
  if (file.has('Add')) {
    const whole = file.get('Add').array('bytes');
    return (index) => (whole[index] ?? 0) & 0xf;
  }
  if (!file.has('AddBlocks')) return () => 0;
  const halves = file.get('AddBlocks').array('bytes');
  // Of two blocks that share a byte, MCEdit and Schematica put the first in the high half, and WorldEdit the second.
  const high = file.has('WEOffsetX') || file.has('WEOriginX') ? 1 : 0;
  return (index) => ((halves[index >> 1] ?? 0) >> ((index & 1) === high ? 4 : 0)) & 0xf;
}

/** A mod's ids differ from world to world, so Schematica and MCEdit each save the names that go with them. */
const namesById = (file: Tag): Map<number | undefined, string | undefined> =>
  new Map([
    ...[...file.get('SchematicaMapping').fields].map(([name, id]) => [id.int, name] as const),
    ...[...file.get('BlockIDs').fields].map(([id, name]) => [Number(id), name.string] as const),
  ]);

/** The .schematic of MCEdit, Schematica and the WorldEdit of before Minecraft 1.13. */
export function readMcedit(file: Tag): Region {
  // Classic and Pocket Edition numbered their blocks differently.
  if ((file.get('Materials').string ?? 'Alpha') !== 'Alpha') throw new BadSchematic('file.version');
  const size = sizeOf(file);
  const volume = volumeOf(size);
  const ids = file.get('Blocks').array('bytes');
  const values = file.get('Data').array('bytes');
  check(ids.length === volume && values.length === volume);
  const high = highBits(file);
  const names = namesById(file);
  function blockOf(state: number): Block {
    const name = names.get(state >> 4);
    return numericBlock(name ? withoutPrefix(name) : state >> 4, state & 0xf);
  }
  return {
    size,
    // These blocks have today's names already.
    naming: { ...namingOf112, block: (block) => block },
    // A state is a block's id of 12 bits, then its data value of 4.
    stateAt: (index) => (high(index) << 12) | ((ids[index] ?? 0) << 4) | ((values[index] ?? 0) & 0xf),
    blockOf,
    blockEntities: positioned(file.get('TileEntities').compounds()),
    entities: file.get('Entities').compounds(),
  };
}
