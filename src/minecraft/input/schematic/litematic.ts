import { positioned, positionOf, type Region, readPalette, type Size, unwrapped, volumeOf } from './blocks.js';
import { javaNaming, LAST_NUMERIC_VERSION } from './java-names.js';
import { array, BadSchematic, type Compound, check, compound, compounds, integer, optionalInteger } from './nbt.js';

const LAST_VERSION = 7;
/** The last that Litematica wrote for Minecraft 1.12. */
const LAST_OLD_VERSION = 4;

/** A size is negative along an axis on which the selection was made backwards from its position. */
function boxOf(region: Compound): Pick<Region, 'size' | 'corner'> {
  const [width = 0, height = 0, length = 0] = positionOf(compound(region.get('Size')));
  const size: Size = [Math.abs(width), Math.abs(height), Math.abs(length)];
  const [position] = compounds(region.get('Position'));
  if (!position) return { size };
  const lowest = (axis: string, side: number): number => integer(position.get(axis)) + Math.min(side + 1, 0);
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

function readRegion(name: string, region: Compound, dataVersion: number | undefined): Region {
  const { size, corner } = boxOf(region);
  const palette = readPalette(region.get('BlockStatePalette'));
  return {
    name,
    corner,
    size,
    naming: javaNaming(palette, dataVersion),
    stateAt: unpacker(array(region.get('BlockStates'), 'longs'), volumeOf(size), palette.length),
    blockOf: (state) => palette[state],
    // Only version 1 wraps these.
    blockEntities: positioned(unwrapped(region.get('TileEntities'), 'TileNBT')),
    entities: unwrapped(region.get('Entities'), 'EntityData'),
  };
}

export function readLitematic(file: Compound): Region[] {
  const version = integer(file.get('Version'));
  if (version < 1 || version > LAST_VERSION) throw new BadSchematic('version');
  const dataVersion =
    optionalInteger(file.get('MinecraftDataVersion')) ??
    (version <= LAST_OLD_VERSION ? LAST_NUMERIC_VERSION : undefined);
  return [...compound(file.get('Regions'))].map(([name, region]) => readRegion(name, compound(region), dataVersion));
}
