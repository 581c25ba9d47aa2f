import { type Block, positioned, type Region, sizeOf, volumeOf, withoutPrefix } from './blocks.js';
import { array, BadSchematic, type Compound, check, compounds, optionalInteger, optionalString } from './nbt.js';
import { numericBlock, numericNaming } from './numeric-names.js';

/** The four bits above each block's byte, which only mods use. */
function highBits(file: Compound): (index: number) => number {
  if (file.has('Add')) {
    const whole = array(file.get('Add'), 'bytes');
    return (index) => (whole[index] ?? 0) & 0xf;
  }
  if (!file.has('AddBlocks')) return () => 0;
  const halves = array(file.get('AddBlocks'), 'bytes');
  // Of two blocks that share a byte, MCEdit and Schematica put the first in the high half, and WorldEdit the second.
  const high = file.has('WEOffsetX') || file.has('WEOriginX') ? 1 : 0;
  return (index) => ((halves[index >> 1] ?? 0) >> ((index & 1) === high ? 4 : 0)) & 0xf;
}

/** A mod's ids differ from world to world, so Schematica and MCEdit each save the names that go with them. */
function namesById(file: Compound): Map<number | undefined, string | undefined> {
  const [byName = []] = compounds(file.get('SchematicaMapping'));
  const [byId = []] = compounds(file.get('BlockIDs'));
  return new Map([
    ...[...byName].map(([name, id]) => [optionalInteger(id), name] as const),
    ...[...byId].map(([id, name]) => [Number(id), optionalString(name)] as const),
  ]);
}

/** The .schematic of MCEdit, Schematica and the WorldEdit of before Minecraft 1.13. */
export function readMcedit(file: Compound): Region {
  // Classic and Pocket Edition numbered their blocks differently.
  if ((optionalString(file.get('Materials')) ?? 'Alpha') !== 'Alpha') throw new BadSchematic('version');
  const size = sizeOf(file);
  const volume = volumeOf(size);
  const ids = array(file.get('Blocks'), 'bytes');
  const values = array(file.get('Data'), 'bytes');
  check(ids.length === volume && values.length === volume);
  const high = highBits(file);
  const names = namesById(file);
  function blockOf(state: number): Block {
    const name = names.get(state >> 4);
    return numericBlock(name ? withoutPrefix(name) : state >> 4, state & 0xf);
  }
  return {
    size,
    naming: numericNaming,
    // A state is a block's id of 12 bits, then its data value of 4.
    stateAt: (index) => (high(index) << 12) | ((ids[index] ?? 0) << 4) | ((values[index] ?? 0) & 0xf),
    blockOf,
    blockEntities: positioned(compounds(file.get('TileEntities'))),
    entities: compounds(file.get('Entities')),
  };
}
