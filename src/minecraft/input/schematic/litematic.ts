import { positioned, positionOf, type Region, readPalette, type Size, volumeOf } from './blocks.js';
import { javaNaming, LAST_NUMERIC_VERSION } from './java-names.js';
import { BadSchematic, check, required, type Tag } from './nbt.js';

const LAST_VERSION = 7;
/** The last that Litematica wrote for Minecraft 1.12. */
const LAST_OLD_VERSION = 4;

/** A size is negative along an axis on which the selection was made backwards from its position. */
function boxOf(region: Tag): Pick<Region, 'size' | 'corner'> {
  const [width = 0, height = 0, length = 0] = positionOf(region.get('Size')).map(required);
  const size: Size = [Math.abs(width), Math.abs(height), Math.abs(length)];
  const position = region.get('Position');
  const lowest = (axis: string, side: number): number => required(position.get(axis).int) + Math.min(side + 1, 0);
  if (!position.is('compound')) return { size };
  return { size, corner: [lowest('x', width), lowest('y', height), lowest('z', length)] };
}

/**
 * Entries are packed low bits first into big-endian longs, and cross from one long to the next. They are read here in
 * 32-bit words, without bigint: a long's low word is its second.
 */
function unpacker(longs: Buffer, volume: number, paletteSize: number): (index: number) => number {
  const bits = Math.max(2, Math.ceil(Math.log2(paletteSize)));
  check(longs.length * 8 >= volume * bits);
  const view = new DataView(longs.buffer, longs.byteOffset, longs.length);
  const mask = 2 ** bits - 1;
  return (index) => {
    const word = (index * bits) >>> 5;
    const shift = (index * bits) & 31;
    const low = view.getInt32((word ^ 1) * 4) >>> shift;
    return (shift + bits > 32 ? low | (view.getInt32(((word + 1) ^ 1) * 4) << (32 - shift)) : low) & mask;
  };
}

export function readLitematic(file: Tag): Region[] {
  const version = required(file.get('Version').int);
  if (version < 1 || version > LAST_VERSION) throw new BadSchematic('file.version');
  const undated = version <= LAST_OLD_VERSION ? LAST_NUMERIC_VERSION : undefined;
  return [...file.get('Regions').fields].map(([name, region]) => {
    const box = boxOf(region);
    const palette = readPalette(region.get('BlockStatePalette'));
    return {
      name,
      ...box,
      naming: javaNaming(palette, file.get('MinecraftDataVersion').int ?? undated),
      stateAt: unpacker(region.get('BlockStates').array('longs'), volumeOf(box.size), palette.length),
      blockOf: (state) => palette[state],
      // Only version 1 wraps these.
      blockEntities: positioned(region.get('TileEntities').compounds('TileNBT')),
      entities: region.get('Entities').compounds('EntityData'),
    };
  });
}
