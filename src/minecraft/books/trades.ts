import { z } from 'zod';
import { once } from '../../lib/collections.js';
import { type ItemCount, type Recipe, type Trade, villagerSchema } from '../recipe.js';
import { readData } from './data-file.js';
import { createPatterns } from './patterns.js';
import { counted } from './rules.js';
import { holdsIn, javaVersions } from './versions.js';

/** Offers of one level and stock. An item is written as in a recipe rule: `4 glass`, `#wool`, `kelp|cactus`. */
const ruleSchema = z.strictObject({
  level: z.int().default(1),
  uses: z.int().default(12),
  /** Each item, with its price in emeralds. */
  sells: z.record(z.string(), z.int()).default({}),
  /** What must be handed over besides the emeralds. */
  with: z.string().optional(),
  enchanted: z.boolean().default(false),
  buys: z.array(z.string()).default([]),
  /** The emeralds given for each of `buys`. */
  pays: z.int().default(1),
  since: z.string().optional(),
  before: z.string().optional(),
});

const readTrades = once(() => readData('trades', z.record(villagerSchema, z.array(ruleSchema))));

/** One line of a villager's list, at its base price: no discount, and no rise from demand. */
export interface Offer {
  readonly trade: Trade;
  readonly wants: readonly ItemCount[];
  readonly gives: ItemCount;
  /** The enchantment is random and sets the price, of which `wants` is the lowest. */
  readonly enchanted: boolean;
}

/** The least that an enchantment adds to a price. */
const ENCHANTMENT_PRICE = 5;

const emeralds = (count: number): ItemCount => ({ item: 'emerald', count });

/** What villagers and the wandering trader buy and sell in a version, less the offers that depend on the biome. */
export function offersIn(version: string, exists: (item: string) => boolean): Offer[] {
  // Bedrock's villagers have other offers, and a modpack's are unknown.
  if (!javaVersions.includes(version) || !exists('emerald')) return [];
  const patterns = createPatterns(exists);
  function itemsOf(text: string): ItemCount[] {
    const { count, what } = counted(text);
    return patterns.matching([what]).map((item) => ({ item, count }));
  }

  const offers: Offer[] = [];
  for (const villager of villagerSchema.options) {
    const rules = readTrades()[villager].filter((rule) => holdsIn(version, rule));
    for (const { level, uses, sells, with: also, enchanted, buys, pays } of rules) {
      const trade = { villager, level, uses };
      for (const [text, price] of Object.entries(sells)) {
        const wants = [emeralds(enchanted ? price + ENCHANTMENT_PRICE : price), ...(also ? itemsOf(also) : [])];
        for (const gives of itemsOf(text)) offers.push({ trade, wants, gives, enchanted });
      }
      for (const item of buys.flatMap(itemsOf)) offers.push({ trade, wants: [item], gives: emeralds(pays), enchanted });
    }
  }
  return offers;
}

/** The offers that sell an item at a fixed price, as recipes. */
export const tradesIn = (version: string, exists: (item: string) => boolean): Recipe[] =>
  offersIn(version, exists)
    .filter(({ gives, enchanted }) => gives.item !== 'emerald' && !enchanted)
    .map(({ trade, wants, gives }) => ({
      station: 'trading',
      result: gives.item,
      count: gives.count,
      ingredients: wants.map(({ item, count }) => ({ anyOf: [item], count })),
      trade,
    }));

/** How often one villager must restock before so many trades are done. For a wandering trader: the further traders. */
export const restocksFor = ({ uses }: Trade, crafts: number): number => Math.max(Math.ceil(crafts / uses) - 1, 0);
