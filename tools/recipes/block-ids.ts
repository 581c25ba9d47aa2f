// Writes the tables through which schematics of before 1.13, and Bedrock's, get today's Java ids.
import { readFileSync, writeFileSync } from 'node:fs';
import minecraftData from 'minecraft-data';
import { z } from 'zod';
import { blocks as bedrockBlocks } from '../../data/minecraft/input/bedrock-blocks.js';
import { renamedIn114, renamedSince113 } from '../../data/minecraft/input/old-blocks.js';
import { groupBy, sortBy } from '../../src/lib/collections.js';
import { packageFile } from '../../src/lib/package-file.js';
import { itemsFor } from '../../src/minecraft/input/schematic/block-items.js';
import { type Block, parseBlock } from '../../src/minecraft/input/schematic/blocks.js';

/** minecraft-data's API leaves out the tables between editions. */
function readTable<T>(path: string, schema: z.ZodType<T>): T {
  const file = new URL(`minecraft-data/data/${path}.json`, import.meta.resolve('minecraft-data'));
  return schema.parse(JSON.parse(readFileSync(file, 'utf8')));
}

const strings = z.record(z.string(), z.string());
const lines = (table: Iterable<readonly [string | number, unknown]>): string =>
  `{\n${[...table].map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`).join(',\n')}\n}`;
const write = (name: string, text: string): void =>
  writeFileSync(packageFile(`data/minecraft/generated/${name}.json`), `${text}\n`);

/** The properties that change what a block costs. */
const TELLING = /^(half=upper|part=head|type=double|layers=[2-8]|level=[1-9]\d?)$/;

function stateText({ id, properties }: Block): string {
  const pairs = [...properties].map((pair) => pair.join('='));
  const telling = pairs.filter((pair) => (id === 'vine' ? pair.endsWith('=true') : TELLING.test(pair)));
  return telling.length > 0 && id !== 'cauldron' ? `${id}[${telling.join()}]` : id;
}

/** minecraft-data gives two blocks of 1.12 their later names. */
const nameIn112 = (name: string): string => name.replace('light_gray_', 'silver_');

function numericIds(): string {
  const legacy = readTable('pc/common/legacy', z.object({ blocks: strings, items: strings }));
  function today(state: string | undefined): string | undefined {
    if (!state) return undefined;
    const { id, properties } = parseBlock(state);
    return stateText({ id: renamedIn114.get(id) ?? renamedSince113.get(id) ?? id, properties });
  }

  /** Real files hold data values that the game never wrote, such as a torch's 0. They count as the nearest valid one. */
  function blockKinds(id: number): (string | undefined)[] {
    const valid = Array.from({ length: 16 }, (_, value) => today(legacy.blocks[`${id}:${value}`]));
    const upper = valid[8]?.includes('half=upper') ? valid[8] : undefined;
    const kinds = valid.map(
      (state, value) => state ?? (value > 8 ? upper : undefined) ?? valid[value % 8] ?? valid.find(Boolean),
    );
    const period = [1, 2, 4, 8].find((size) => kinds.every((state, value) => state === kinds[value % size]));
    return kinds.slice(0, period);
  }

  function itemKinds(id: number): (string | undefined)[] {
    const valid = Array.from({ length: 16 }, (_, value) => today(legacy.items[`${id}:${value}`]));
    return valid.slice(0, valid.findLastIndex(Boolean) + 1).map((item) => item ?? valid.find(Boolean));
  }

  const { blocksArray, itemsArray } = minecraftData('1.12.2');
  const blocks = blocksArray.map(({ id, name }) => [id, [nameIn112(name), ...blockKinds(id)]] as const);
  // A spawn egg's mob is not in its data value.
  const items = [{ id: 0, name: 'air' }, ...itemsArray.filter(({ name }) => name !== 'spawn_egg')].map(
    ({ id, name }) => [id, [nameIn112(name), ...itemKinds(id)]] as const,
  );
  const flattened = minecraftData('1.13.2').blocksArray.map(({ name }) => name);
  return `{\n"blocks": ${lines(blocks)},\n"items": ${lines(items)},\n"flattened": ${JSON.stringify(flattened)}\n}`;
}

interface Pairing {
  readonly bedrock: Block;
  /** The Java id, marked if it is a double slab. The reader works out all other counts from Bedrock's states. */
  readonly java: string;
}

function pairings(): Pairing[] {
  const paths = readTable('dataPaths', z.object({ bedrock: z.record(z.string(), strings) }));
  const folders = new Set(Object.values(paths.bedrock).flatMap(({ blocksB2J }) => blocksB2J ?? []));
  return [...folders].flatMap((folder) =>
    Object.entries(readTable(`${folder}/blocksB2J`, strings)).map(([bedrock, state]) => {
      const { id, properties } = parseBlock(state);
      const java = renamedSince113.get(id) ?? id;
      const snakeCase = bedrock.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
      return {
        bedrock: parseBlock(snakeCase),
        java: properties.get('type') === 'double' ? `${java}[type=double]` : java,
      };
    }),
  );
}

/** The plainest of some Java blocks, if they all cost the same: a torch for a wall torch. */
function soleBlock(pairs: readonly Pairing[]): string | undefined {
  const blocks = [...new Set(pairs.map(({ java }) => java))];
  const costs = new Set(blocks.map((java) => JSON.stringify(itemsFor(parseBlock(java)))));
  return costs.size === 1 ? sortBy(blocks, (java) => [java.length])[0] : undefined;
}

/** The one or two states that decide which Java block a Bedrock id is. */
function byStates(pairs: readonly Pairing[]): object | undefined {
  const states = [...new Set(pairs.flatMap(({ bedrock }) => [...bedrock.properties.keys()]))].filter(Boolean);
  const candidates = [...states.map((state) => [state]), ...states.flatMap((a) => states.map((b) => [a, b]))];
  for (const by of candidates) {
    const groups = groupBy(pairs, ({ bedrock }) => by.map((state) => bedrock.properties.get(state) ?? '').join());
    const to = [...groups].map(([key, group]) => [key, soleBlock(group)]);
    if (to.every(([, java]) => java)) return { by, to: Object.fromEntries(to) };
  }
  return undefined;
}

function bedrockIds(): string {
  const entries = [...groupBy(pairings(), ({ bedrock }) => bedrock.id)]
    .filter(([id]) => typeof bedrockBlocks.get(id) !== 'string')
    .map(([id, pairs]) => {
      const java = soleBlock(pairs) ?? byStates(pairs);
      if (!java && !bedrockBlocks.has(id)) throw new Error(`No states decide what ${id} is: add it to the blocks`);
      return [id, java] as const;
    });
  return lines(entries.filter(([id, java]) => java && java !== id).sort(([a], [b]) => a.localeCompare(b, 'en')));
}

write('numeric-ids', numericIds());
write('bedrock-ids', bedrockIds());
