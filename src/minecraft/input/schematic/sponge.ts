import { listedPosition, parseBlock, positioned, type Region, sizeOf, unwrapped, volumeOf } from './blocks.js';
import { javaNaming, namingOfUndated } from './java-names.js';
import { array, BadSchematic, type Compound, check, compound, integer, optionalInteger } from './nbt.js';

/** Version 1 has the layout of version 2, less entities and the DataVersion. */
const VERSIONS = [1, 2, 3];

/** Each block is a varint: seven bits a byte, the low ones first, and a high bit on every byte but the last. */
function readStates(data: Buffer, volume: number): Uint8Array | Uint16Array {
  if (data.length === volume) return data;
  const states = new Uint16Array(volume);
  let [done, state, shift] = [0, 0, 0];
  for (let at = 0; at < data.length; at++) {
    const byte = data[at] ?? 0;
    state |= (byte & 0x7f) << shift;
    shift += 7;
    check(shift <= 21 && state <= 0xffff);
    if (byte & 0x80) continue;
    states[done++] = state;
    state = 0;
    shift = 0;
  }
  check(done === volume && shift === 0);
  return states;
}

export function readSponge(file: Compound): Region[] {
  const version = integer(file.get('Version'));
  if (!VERSIONS.includes(version)) throw new BadSchematic('version');
  if (version === 3 && !file.has('Blocks')) return [];

  const size = sizeOf(file);
  const blocks = version === 3 ? compound(file.get('Blocks')) : file;
  const entries = [...compound(blocks.get('Palette'))];
  const palette = new Map(entries.map(([state, index]) => [integer(index), parseBlock(state)]));
  const states = readStates(array(blocks.get(version === 3 ? 'Data' : 'BlockData'), 'bytes'), volumeOf(size));
  const dataVersion = optionalInteger(file.get('DataVersion'));
  const kinds = [...palette.values()];
  // Version 3 keeps the game's own fields in Data, apart from the id and the position.
  const blockEntities = unwrapped(blocks.get('BlockEntities') ?? blocks.get('TileEntities'), 'Data');
  const region: Region = {
    size,
    naming: version === 1 && dataVersion === undefined ? namingOfUndated(kinds) : javaNaming(kinds, dataVersion),
    stateAt: (index) => states[index] ?? 0,
    blockOf: (state) => palette.get(state),
    blockEntities: positioned(blockEntities, (entry) => listedPosition(entry.get('Pos'))),
    entities: unwrapped(file.get('Entities'), 'Data'),
  };
  return [region];
}
