// Writes region files. Plain JavaScript, so that the benchmark and the playground's example can use it too.
import { deflateSync, gzipSync } from 'node:zlib';
import { compressSync } from 'lz4-napi';
import { byte, bytes, nbt } from '../input/schematic-files.mjs';

const SECTOR = 4096;

export const stack = (id, count = 1, components) => ({ id: `minecraft:${id}`, count, components });

/** A stack as it was saved before 1.20.5. */
export const oldStack = (id, count = 1, tag) => ({ id: `minecraft:${id}`, Count: byte(count), tag });

export const box = (stacks) =>
  stack('shulker_box', 1, { 'minecraft:container': stacks.map((item, slot) => ({ slot, item })) });

export const chest = ([x, y, z], Items, id = 'chest') => ({ id: `minecraft:${id}`, x, y, z, Items });

/** lz4-java's stream, in small blocks that are by turns compressed and stored. The checksums are left at 0. */
function lz4(data) {
  const blocks = [];
  for (let at = 0; at < data.length + 100; at += 100) {
    const part = data.subarray(at, at + 100);
    const isStored = at % 200 > 0 || part.length === 0;
    const packed = isStored ? part : compressSync(part).subarray(4);
    const header = Buffer.alloc(21);
    header.write(isStored ? 'LZ4Block\x16' : 'LZ4Block\x26');
    header.writeUInt32LE(packed.length, 9);
    header.writeUInt32LE(part.length, 13);
    blocks.push(header, packed);
  }
  return Buffer.concat(blocks);
}

const PACKERS = { 1: gzipSync, 2: deflateSync, 3: (data) => data, 4: lz4 };

/** Each chunk is `{ x, z, data }`. With 128 added to `compression`, the data goes into `beside`, as `c.X.Z.mcc`. */
export function regionOfChunks(chunks, { compression = 2, savedAt = 1_800_000_000 } = {}) {
  const header = Buffer.alloc(2 * SECTOR);
  const [records, beside] = [[], {}];
  let sector = 2;
  for (const { x, z, data, ...own } of chunks) {
    const packed = PACKERS[compression % 128](data);
    if (compression > 128) beside[`c.${x}.${z}.mcc`] = packed;
    const length = compression > 128 ? 0 : packed.length;
    const record = Buffer.alloc(Math.ceil((length + 5) / SECTOR) * SECTOR);
    record.writeUInt32BE(length + 1);
    record.writeUInt8(compression, 4);
    packed.copy(record, 5, 0, length);
    const entry = 4 * ((x & 31) + 32 * (z & 31));
    header.writeUInt32BE(sector * 256 + Math.min(record.length / SECTOR, 255), entry);
    header.writeUInt32BE(own.savedAt ?? savedAt, SECTOR + entry);
    records.push(record);
    sector += record.length / SECTOR;
  }
  const [{ x, z }] = chunks;
  return { name: `r.${x >> 5}.${z >> 5}.mca`, bytes: Buffer.concat([header, ...records]), beside };
}

/** `terrain` is NBT whose fields are added to the chunk's. */
export function chunk(x, z, blockEntities, { dataVersion = 4671, terrain = nbt({}) } = {}) {
  const fields =
    dataVersion < 2844
      ? { Level: { xPos: x, zPos: z, TileEntities: blockEntities } }
      : { xPos: x, zPos: z, Status: 'minecraft:full', block_entities: blockEntities };
  return {
    x,
    z,
    data: Buffer.concat([nbt({ DataVersion: dataVersion, ...fields }).subarray(0, -1), terrain.subarray(3)]),
  };
}

/** The region that holds these block entities. */
export function region(blockEntities, options) {
  const byChunk = new Map();
  for (const one of blockEntities) {
    const key = `${one.x >> 4} ${one.z >> 4}`;
    byChunk.set(key, [...(byChunk.get(key) ?? []), one]);
  }
  return regionOfChunks(
    [...byChunk.values()].map((inside) => chunk(inside[0].x >> 4, inside[0].z >> 4, inside, options)),
    options,
  );
}

const ROCK = 'stone deepslate tuff andesite granite diorite gravel dirt cave_air coal_ore iron_ore copper_ore'.split(
  ' ',
);
const FACES = { down: 'false', east: 'true', north: 'false', south: 'false', up: 'false', west: 'false' };
const PALETTE = [
  ...ROCK.map((id) => ({ Name: `minecraft:${id}` })),
  { Name: 'minecraft:water', Properties: { level: '0' } },
  { Name: 'minecraft:redstone_ore', Properties: { lit: 'false' } },
  { Name: 'minecraft:oak_leaves', Properties: { distance: '1', persistent: 'false', waterlogged: 'false' } },
  { Name: 'minecraft:glow_lichen', Properties: { ...FACES, waterlogged: 'false' } },
];

/** An Overworld chunk's bulk: nine sections of rock in veins, under fifteen of air, with light and height maps. */
export function terrainOf(seed) {
  let state = seed + 1;
  function random(below) {
    state = (state * 48_271) % 2_147_483_647;
    return state % below;
  }
  /** Four bits a block, mostly the first of the palette. */
  function veins(length) {
    const data = Buffer.alloc(length);
    for (let at = random(16); at < length; at += 1 + random(14))
      data.fill(random(16) * 17, at, Math.min(at + 1 + random(2), length));
    return bytes(data);
  }
  const sections = Array.from({ length: 24 }, (_, at) => ({
    Y: byte(at - 4),
    block_states: at < 9 ? { palette: PALETTE, data: veins(2048) } : { palette: [{ Name: 'minecraft:air' }] },
    biomes: { palette: ['minecraft:plains'] },
    BlockLight: at < 3 ? veins(2048) : undefined,
    SkyLight: at > 6 && at < 11 ? bytes(Buffer.alloc(2048, 255)) : undefined,
  }));
  const maps = ['MOTION_BLOCKING', 'MOTION_BLOCKING_NO_LEAVES', 'OCEAN_FLOOR', 'WORLD_SURFACE'];
  return nbt({ sections, Heightmaps: Object.fromEntries(maps.map((name) => [name, veins(296)])) });
}
