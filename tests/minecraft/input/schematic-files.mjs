// Writes schematics from a palette of states ("oak_door[half=upper]") and each block's index in it.
// Plain JavaScript, so that the benchmark can use it too.

/** A value of a type that JavaScript lacks. `write` is given the writer of numbers in the file's byte order. */
class Tag {
  constructor(type, write) {
    this.type = type;
    this.write = write;
  }
}

export const byte = (value) => new Tag(1, (number) => [number(1, value)]);
export const short = (value) => new Tag(2, (number) => [number(2, value)]);
export const bytes = (data) => new Tag(7, (number) => [number(4, data.length), Buffer.from(data)]);
export const ints = (values) => new Tag(11, (number) => [values.length, ...values].map((value) => number(4, value)));

const text = (value, number) => [number(2, Buffer.byteLength(value)), Buffer.from(value)];
const field = (name, tag, number) => [number(1, tag.type), ...text(name, number), Buffer.concat(tag.write(number))];

function tagOf(value) {
  if (value instanceof Tag) return value;
  if (typeof value === 'number') return new Tag(3, (number) => [number(4, value)]);
  if (typeof value === 'string') return new Tag(8, (number) => text(value, number));
  if (!Array.isArray(value)) {
    const fields = Object.entries(value).filter(([, inner]) => inner !== undefined);
    return new Tag(10, (number) => [
      ...fields.flatMap(([name, inner]) => field(name, tagOf(inner), number)),
      number(1, 0),
    ]);
  }
  const tags = value.map(tagOf);
  return new Tag(9, (number) => [
    number(1, tags[0]?.type ?? 0),
    number(4, tags.length),
    ...tags.flatMap((tag) => tag.write(number)),
  ]);
}

export function nbt(fields, name = '', order = 'BE') {
  function number(size, value) {
    const written = Buffer.alloc(size);
    written[`writeUInt${order}`](value < 0 ? value + 256 ** size : value, 0, size);
    return written;
  }
  return Buffer.concat(field(name, tagOf(fields), number));
}

const namespaced = (state) => (state.includes(':') ? state : `minecraft:${state}`);

function paletteEntry(state) {
  const [Name, pairs] = namespaced(state).split(/[[\]]/);
  return pairs ? { Name, Properties: Object.fromEntries(pairs.split(',').map((pair) => pair.split('='))) } : { Name };
}

/** One bit at a time: slow, and nothing like the reader. */
function packed(blocks, paletteSize) {
  const bits = Math.max(2, (paletteSize - 1).toString(2).length);
  const longs = Buffer.alloc(Math.ceil((blocks.length * bits) / 64) * 8);
  for (let bit = 0; bit < blocks.length * bits; bit++) {
    longs[bit >> 3] |= ((blocks[Math.floor(bit / bits)] >> (bit % bits)) & 1) << (bit & 7);
  }
  return new Tag(12, (number) => [number(4, longs.length / 8), Buffer.from(longs).swap64()]);
}

/** `chests` holds the block entities, each at the index of its block. */
const placed = (chests, position) => Object.entries(chests).map(([at, data]) => ({ ...data, ...position(Number(at)) }));

export const region = ({
  palette,
  blocks,
  at,
  size: [x, y, z] = [blocks.length, -1, 1],
  entities = [],
  chests = [],
}) => ({
  Position: at && { x: at[0], y: at[1], z: at[2] },
  Size: { x, y, z },
  BlockStatePalette: palette.map(paletteEntry),
  BlockStates: packed(blocks, palette.length),
  Entities: entities,
  TileEntities: placed(chests, (x) => ({ x, y: 0, z: 0 })),
});

export const litematic = (build, Version = 7) =>
  nbt({ Version, MinecraftDataVersion: build.dataVersion, Regions: { main: region(build) } });

export function sponge(
  { palette, blocks, size = [blocks.length, 1, 1], entities = [], chests = [], dataVersion },
  Version,
) {
  const varints = Buffer.alloc(blocks.length * 2);
  let length = 0;
  for (const index of blocks) {
    if (index > 127) varints[length++] = (index & 127) | 128;
    varints[length++] = index > 127 ? index >> 7 : index;
  }
  const [Width, Height, Length] = size.map(short);
  const shared = { Version, DataVersion: dataVersion, Width, Height, Length };
  const Palette = Object.fromEntries(palette.map((state, index) => [namespaced(state), index]));
  const Data = bytes(varints.subarray(0, length));
  const wrap = ({ id, ...data }) => (Version === 3 ? { Id: id, Data: data } : { Id: id, ...data });
  const Entities = entities.map(wrap);
  const BlockEntities = Object.entries(chests).map(([x, data]) => ({ ...wrap(data), Pos: ints([Number(x), 0, 0]) }));
  if (Version !== 3) return nbt({ ...shared, Palette, BlockData: Data, BlockEntities, Entities }, 'Schematic');
  return nbt({ Schematic: { ...shared, Blocks: { Palette, Data, BlockEntities }, Entities } });
}

function structure({ palette, blocks, entities = [], chests = [], dataVersion }) {
  return nbt({
    DataVersion: dataVersion,
    size: [blocks.length, 1, 1],
    palette: palette.map(paletteEntry),
    blocks: blocks.map((state, x) => ({ pos: [x, 0, 0], state, ...(chests[x] && { nbt: chests[x] }) })),
    entities: entities.map((data) => ({ nbt: data })),
  });
}

/** MCEdit's format. A block is `[id, data value]`, and `fields` are added as they stand. */
export function mcedit({ blocks, size = [blocks.length, 1, 1], entities = [], chests = [] }, fields = {}) {
  const [Width, Height, Length] = size.map(short);
  const Blocks = bytes(blocks.map(([id]) => id & 0xff));
  const Data = bytes(blocks.map(([, value = 0]) => value));
  const TileEntities = placed(chests, (x) => ({ x, y: 0, z: 0 }));
  return nbt(
    { Width, Height, Length, Materials: 'Alpha', Blocks, Data, Entities: entities, TileEntities, ...fields },
    'Schematic',
  );
}

export function bedrockBlock(state) {
  const { Name: name, Properties = {} } = paletteEntry(state);
  const states = Object.entries(Properties).map(([key, value]) => [
    key,
    /^\d+$/.test(value) ? byte(Number(value)) : value,
  ]);
  return { name, states: Object.fromEntries(states) };
}

export function mcstructure(
  { palette, blocks, size = [blocks.length, 1, 1], second, entities = [], chests = [] },
  version = 1,
) {
  const layers =
    version === 1 ? [blocks, second ?? blocks.map(() => -1)] : [blocks, ...(second ? [second] : [])].map(ints);
  const positions = Object.entries(chests).map(([at, data]) => [at, { block_entity_data: data }]);
  const main = { block_palette: palette.map(bedrockBlock), block_position_data: Object.fromEntries(positions) };
  const structure = { block_indices: layers, entities, palette: { default: main } };
  return nbt({ format_version: version, size, structure }, '', 'LE');
}

/** A build with one block of each state. */
export const oneOfEach = (palette, rest = {}) => ({ palette, blocks: palette.map((_, index) => index), ...rest });

export const writers = {
  '.litematic': (build) => litematic(build),
  '.schem 2': (build) => sponge(build, 2),
  '.schem 3': (build) => sponge(build, 3),
  '.nbt': structure,
};
