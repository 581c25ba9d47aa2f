import { z } from 'zod';
import { unobtainableBlocks } from '../../data/minecraft/input/blocks.js';
import { getOrCompute, groupBy } from '../lib/collections.js';
import type { RecipeBook } from './book.js';
import { readData } from './books/data-file.js';
import { createPatterns, type Patterns } from './books/patterns.js';
import type { Condition, Mob, Place, Special } from './source-terms.js';
import { conditionSchema, mobSchema, placeSchema, specialSchema } from './source-terms.js';

/** The Java release whose drops and loot the data describes. */
export const sourcesVersion = '26.2';

/** The least and the most that one block, kill or barter gives, without Fortune or Looting. */
export type Yield = readonly [min: number, max: number];

const heightSchema = z.union([
  z.strictObject({ best: z.int(), inMountains: z.int().optional() }),
  z.strictObject({ from: z.int(), to: z.int() }),
]);
/** The Y at which an ore is commonest, or the range over which it is spread evenly. */
export type Height = z.infer<typeof heightSchema>;

/** A block that is there to be mined, and the tool for it. */
interface Mined {
  places: Place[];
  conditions: Condition[];
  height: Height | undefined;
}

/** Where an item comes from, if not from a recipe or a trade. */
export type Source = Readonly<
  | ({ kind: 'natural' } & Mined)
  | ({ kind: 'block'; blocks: string[]; count: Yield } & Mined)
  | { kind: 'crop'; seed: string }
  | { kind: 'use'; tool: string; mobs: Mob[]; blocks: string[]; count: Yield }
  | { kind: 'mob'; mobs: Mob[]; count: Yield; conditions: Condition[] }
  | { kind: 'special'; how: Special }
  | { kind: 'bartering'; count: Yield }
  | { kind: 'brushed' | 'loot'; places: Place[] }
>;

export interface Sources {
  /** The most usual first. */
  of(item: string): readonly Source[];
  /** What it takes for a block to drop itself. */
  toolsFor(block: string): Condition[];
  isCreativeOnly(item: string): boolean;
}

/** Items are written as in a recipe rule, and may follow a yield: `0-2 bone|arrow`. */
const patternList = z.array(z.string());
const byPlace = z.partialRecord(placeSchema, patternList);
const byTool = z.partialRecord(conditionSchema, patternList);
const dataSchema = z.strictObject({
  /** Blocks that are there to be mined. */
  natural: byPlace,
  /** Below Y 0 an ore is of deepslate, so a height stands under the form that is found there. */
  heights: z.record(z.string(), heightSchema),
  /** What generated/mining-tools.json lacks: newer blocks, and what a block needs in order to drop itself. */
  tools: byTool,
  blocks: z.array(
    z.strictObject({
      mine: z.string(),
      drops: z.string(),
      with: conditionSchema.optional(),
      in: placeSchema.optional(),
    }),
  ),
  crops: z.record(z.string(), z.string()),
  uses: z.array(
    z.strictObject({
      use: z.string(),
      mobs: z.array(mobSchema).default([]),
      blocks: patternList.default([]),
      gives: z.string(),
    }),
  ),
  mobs: z.array(z.strictObject({ kill: z.array(mobSchema), when: conditionSchema.optional(), drops: patternList })),
  special: z.record(specialSchema, patternList),
  bartering: patternList,
  brushed: byPlace,
  loot: byPlace,
  creative: patternList,
});
type Data = z.infer<typeof dataSchema>;
type Entry = readonly [item: string, source: Source];

/** These change what a block drops, and say nothing of whether it drops at all. */
const FOR_ITSELF: readonly Condition[] = ['shears', 'silk_touch', 'shears_or_silk_touch'];
/** Places that are newer than 1.20, with an item that came with each. */
const CAME_WITH: Partial<Record<Place, string>> = { trial_chambers: 'trial_key', ominous_vault: 'trial_key' };

function yieldsOf(text: string, patterns: Patterns): { item: string; count: Yield }[] {
  const [, min = 1, max = min, pattern = ''] = /^(?:(\d+)(?:-(\d+))? )?(.*)/.exec(text) ?? [];
  return patterns.matching([pattern]).map((item) => ({ item, count: [Number(min), Number(max)] }));
}

/** Turns lists of items under keys into each item's keys. */
function inverted<Key extends string>(
  keys: readonly Key[],
  lists: Partial<Record<Key, string[]>>,
  patterns: Patterns,
): Map<string, Key[]> {
  const found = new Map<string, Key[]>();
  for (const key of keys) {
    for (const item of new Set(patterns.matching(lists[key] ?? []))) getOrCompute(found, item, () => []).push(key);
  }
  return found;
}

/** Joins the drops of an item that differ in nothing but where they come from. */
function joined<Drop extends { item: string; count: Yield; conditions: Condition[] }>(
  drops: Drop[],
  sourceOf: (first: Drop, group: Drop[]) => Source,
): Entry[] {
  const groups = groupBy(drops, ({ item, count, conditions }) => `${item} ${count} ${conditions}`);
  return [...groups.values()].flatMap((group) => (group[0] ? [[group[0].item, sourceOf(group[0], group)]] : []));
}

function blockDrops(
  { blocks: rules, heights }: Data,
  patterns: Patterns,
  natural: ReadonlyMap<string, Place[]>,
  toolsOf: (block: string) => Condition[],
): Entry[] {
  const drops = rules.flatMap((rule) =>
    patterns.spell(`${rule.mine},${rule.drops}`).flatMap((line) => {
      const [mine = '', text = ''] = line.split(',');
      return patterns.choices(mine).flatMap((block) => {
        const conditions = rule.with ? [rule.with] : toolsOf(block).filter((tool) => !FOR_ITSELF.includes(tool));
        const places = rule.in ? [rule.in] : (natural.get(block) ?? []);
        return yieldsOf(text, patterns).map((drop) => ({ ...drop, block, conditions, places }));
      });
    }),
  );
  return joined(drops, ({ count, conditions }, group) => {
    const blocks = group.map(({ block }) => block);
    const places = [...new Set(group.flatMap((drop) => drop.places))];
    const height = blocks.map((block) => heights[block]).find(Boolean);
    return { kind: 'block', blocks, places, count, conditions, height };
  });
}

function mobDrops({ mobs: rules }: Data, patterns: Patterns, hasMob: (mob: Mob) => boolean): Entry[] {
  const drops = rules.flatMap(({ kill, when, drops }) =>
    drops
      .flatMap((text) => yieldsOf(text, patterns))
      .flatMap((drop) => kill.filter(hasMob).map((mob) => ({ ...drop, mob, conditions: when ? [when] : [] }))),
  );
  return joined(drops, ({ count, conditions }, group) => ({
    kind: 'mob',
    mobs: group.map(({ mob }) => mob),
    count,
    conditions,
  }));
}

function createSources(exists: (item: string) => boolean): Sources {
  const data = readData('sources', dataSchema);
  const patterns = createPatterns(exists);
  const places = placeSchema.options.filter((place) => !CAME_WITH[place] || exists(CAME_WITH[place]));
  // An imported book may have no spawn eggs at all.
  const hasMob = (mob: Mob): boolean => exists(`${mob}_spawn_egg`) || !exists('creeper_spawn_egg');
  const toolLists = [readData('generated/mining-tools', byTool), data.tools].map((lists) =>
    inverted(conditionSchema.options, lists, patterns),
  );
  const toolsOf = (block: string): Condition[] => toolLists.flatMap((tools) => tools.get(block) ?? []);
  // Shears do for a cobweb all that a sword does.
  const toolsFor = (block: string): Condition[] => toolsOf(block).filter((tool) => tool !== 'sword');
  const natural = inverted(places, data.natural, patterns);

  const entries: Entry[] = [
    ...[...natural].map(
      ([item, places]): Entry => [
        item,
        { kind: 'natural', places, conditions: toolsFor(item), height: data.heights[item] },
      ],
    ),
    ...blockDrops(data, patterns, natural, toolsOf),
    ...Object.entries(data.crops).flatMap(([seed, crops]) =>
      patterns.choices(exists(seed) ? crops : '').map((item): Entry => [item, { kind: 'crop', seed }]),
    ),
    ...data.uses
      .filter(({ use, mobs }) => exists(use) && mobs.every(hasMob))
      .flatMap(({ use: tool, mobs, blocks, gives }) =>
        yieldsOf(gives, patterns).map(({ item, count }): Entry => [item, { kind: 'use', tool, mobs, blocks, count }]),
      ),
    ...mobDrops(data, patterns, hasMob),
    ...[...inverted(specialSchema.options, data.special, patterns)].flatMap(([item, specials]) =>
      specials.map((how): Entry => [item, { kind: 'special', how }]),
    ),
    ...data.bartering
      .flatMap((text) => yieldsOf(text, patterns))
      .map(({ item, count }): Entry => [item, { kind: 'bartering', count }]),
    ...(['loot', 'brushed'] as const).flatMap((kind) =>
      [...inverted(places, data[kind], patterns)].map(([item, places]): Entry => [item, { kind, places }]),
    ),
  ];
  const byItem = groupBy(entries, ([item]) => item);
  return {
    of: (item) => byItem.get(item)?.map(([, source]) => source) ?? [],
    toolsFor,
    isCreativeOnly: (item) =>
      unobtainableBlocks.has(item) || data.creative.includes(item) || /^\w+_spawn_egg$/.test(item),
  };
}

const byItems = new WeakMap<RecipeBook['items'], Sources>();

/** Where the game's own items are found in Java Edition, as far as this book has them. Loaded on first use. */
export const sourcesIn = ({ items }: RecipeBook): Sources =>
  getOrCompute(byItems, items, () => createSources((item) => items.has(item)));
