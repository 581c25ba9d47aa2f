import { listedPosition, parseBlock, positioned, type Region, sizeOf, volumeOf } from './blocks.js';
import { javaNaming, namingOfUndated } from './java-names.js';
import { BadSchematic, check, required, type Tag } from './nbt.js';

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

export function readSponge(file: Tag): Region {
  const version = required(file.get('Version').int);
  if (!VERSIONS.includes(version)) throw new BadSchematic('file.version');
  if (version === 3 && !file.has('Blocks')) throw new BadSchematic('file.noBlocks');

  const size = sizeOf(file);
  const blocks = version === 3 ? file.get('Blocks') : file;
  check(blocks.has('Palette'));
  const palette = new Map([...blocks.get('Palette').fields].map(([state, index]) => [index.int, parseBlock(state)]));
  const states = readStates(blocks.get('BlockData', 'Data').array('bytes'), volumeOf(size));
  const dataVersion = file.get('DataVersion').int;
  const kinds = [...palette.values()];
  // Version 3 keeps the game's own fields in Data, apart from the id and the position.
  const blockEntities = blocks.get('BlockEntities', 'TileEntities').compounds('Data');
  return {
    size,
    naming: version === 1 && dataVersion === undefined ? namingOfUndated(kinds) : javaNaming(kinds, dataVersion),
    stateAt: (index) => states[index] ?? 0,
    blockOf: (state) => palette.get(state),
    blockEntities: positioned(blockEntities, (entry) => listedPosition(entry.get('Pos'))),
    entities: file.get('Entities').compounds('Data'),
  };
}
