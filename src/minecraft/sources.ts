import { z } from 'zod';
import { unobtainableBlocks } from '../../data/minecraft/input/blocks.js';
import type { Condition, Mob, Place } from '../../data/minecraft/source-terms.js';
import { cameWith, conditionIds, mobIds, placeIds, specialIds } from '../../data/minecraft/source-terms.js';
import { getOrCompute, groupBy, once } from '../lib/collections.js';
import type { RecipeBook } from './book.js';
import { readData } from './books/data-file.js';
import { createPatterns } from './books/patterns.js';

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

const [placeSchema, conditionSchema] = [z.enum(placeIds), z.enum(conditionIds)];

/** A list that does not apply to a kind of source is empty. */
const detailsSchema = z.strictObject({
  places: z.array(placeSchema).default([]),
  blocks: z.array(z.string()).default([]),
  mobs: z.array(z.enum(mobIds)).default([]),
  conditions: z.array(conditionSchema).default([]),
  /** The seed of a crop, or the tool that is used. */
  using: z.string().optional(),
  how: z.enum(specialIds).optional(),
});

/** The kinds that need no mining, the most usual first. */
const listedKindSchema = z.enum(['crop', 'use', 'mob', 'special', 'bartering', 'loot', 'brushed']);

/** Where an item comes from, if not from a recipe or a trade. */
export interface Source extends z.infer<typeof detailsSchema> {
  readonly kind: 'natural' | 'block' | z.infer<typeof listedKindSchema>;
  readonly count: Yield;
  /** With the ore that is found there. */
  readonly height?: (Height & { readonly ore: string }) | undefined;
}

export interface Sources {
  /** The most usual first. */
  of(item: string): readonly Source[];
  /** What it takes for a block to drop itself. */
  toolsFor(block: string): Condition[];
  isCreativeOnly(item: string): boolean;
}

/** Items are written as in a recipe rule, and may follow a yield: `0-2 bone|arrow`. */
const patternList = z.array(z.string());
const byTool = z.partialRecord(conditionSchema, patternList);
const dataSchema = z.strictObject({
  /** Blocks that are there to be mined. */
  natural: z.partialRecord(placeSchema, patternList),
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
  others: z.record(listedKindSchema, z.array(detailsSchema.extend({ gives: patternList }))),
  creative: patternList,
});

const readSources = once(() => readData('sources', dataSchema));
const readMiningTools = once(() => readData('generated/mining-tools', byTool));

/** These change what a block drops, and say nothing of whether it drops at all. */
const FOR_ITSELF: readonly Condition[] = ['shears', 'silk_touch', 'shears_or_silk_touch'];

/** Joins the sources of an item that differ in nothing but their places, blocks and mobs. */
function joined(sources: readonly Source[]): Source[] {
  const alike = groupBy(sources, (one) => `${one.kind} ${one.count} ${one.conditions} ${one.using} ${one.how}`);
  return [...alike.values()].flatMap((group) => {
    const all = <Id>(idsOf: (source: Source) => readonly Id[]): Id[] => [...new Set(group.flatMap(idsOf))];
    const lists = { places: all((one) => one.places), blocks: all((one) => one.blocks), mobs: all((one) => one.mobs) };
    return group[0] ? { ...group[0], ...lists } : [];
  });
}

type Details = Omit<Source, 'kind' | 'count'>;

/** An ore that is commonest below Y 0 has the height of its deepslate form. */
function mining(block: string, places: Place[], conditions: Condition[]): Details {
  const { heights } = readSources();
  const ore = block in heights ? block : `deepslate_${block}`;
  return { places, blocks: [block], mobs: [], conditions, height: heights[ore] && { ...heights[ore], ore } };
}

function createSources(exists: (item: string) => boolean): Sources {
  const data = readSources();
  const patterns = createPatterns(exists);
  const hasPlace = (place: Place): boolean => !cameWith[place] || exists(cameWith[place]);
  // An imported book may have no spawn eggs at all.
  const hasMob = (mob: Mob): boolean => exists(`${mob}_spawn_egg`) || !exists('creeper_spawn_egg');

  const tools = new Map<string, Condition[]>();
  for (const lists of [readMiningTools(), data.tools]) {
    for (const tool of conditionIds) {
      for (const block of new Set(patterns.matching(lists[tool] ?? [])))
        getOrCompute(tools, block, () => []).push(tool);
    }
  }
  // Shears do for a cobweb all that a sword does.
  const toolsFor = (block: string): Condition[] => tools.get(block)?.filter((tool) => tool !== 'sword') ?? [];

  const byItem = new Map<string, Source[]>();
  function add(kind: Source['kind'], texts: readonly string[], details: Details): void {
    for (const text of texts) {
      const [, min = 1, max = min, pattern = ''] = /^(?:(\d+)(?:-(\d+))? )?(.*)/.exec(text) ?? [];
      const source: Source = { kind, count: [Number(min), Number(max)], ...details };
      for (const item of patterns.matching([pattern])) getOrCompute(byItem, item, () => []).push(source);
    }
  }

  for (const place of placeIds.filter(hasPlace)) {
    for (const block of patterns.matching(data.natural[place] ?? []))
      add('natural', [block], mining(block, [place], toolsFor(block)));
  }
  const placesOf = (block: string): Place[] =>
    byItem.get(block)?.flatMap((source) => (source.kind === 'natural' ? source.places : [])) ?? [];
  for (const rule of data.blocks) {
    for (const line of patterns.spell(`${rule.mine},${rule.drops}`)) {
      const [mine = '', drops = ''] = line.split(',');
      for (const block of patterns.choices(mine)) {
        const needed = rule.with ? [rule.with] : (tools.get(block) ?? []).filter((tool) => !FOR_ITSELF.includes(tool));
        add('block', [drops], mining(block, rule.in ? [rule.in] : placesOf(block), needed));
      }
    }
  }
  for (const kind of listedKindSchema.options) {
    for (const { gives, mobs, ...details } of data.others[kind]) {
      const isInBook = (!details.using || exists(details.using)) && details.places.every(hasPlace);
      if (isInBook && (mobs.length === 0 || mobs.some(hasMob)))
        add(kind, gives, { ...details, mobs: mobs.filter(hasMob) });
    }
  }

  return {
    of: (item) => joined(byItem.get(item) ?? []),
    toolsFor,
    isCreativeOnly: (item) =>
      unobtainableBlocks.has(item) || data.creative.includes(item) || /^\w+_spawn_egg$/.test(item),
  };
}

const byItems = new WeakMap<RecipeBook['items'], Sources>();

/** Where the game's own items are found in Java Edition, as far as this book has them. Loaded on first use. */
export const sourcesIn = ({ items }: RecipeBook): Sources =>
  getOrCompute(byItems, items, () => createSources((item) => items.has(item)));
