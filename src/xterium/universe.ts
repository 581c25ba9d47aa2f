import Fraction from 'fraction.js';
import { z } from 'zod';
import { type RuleName, ruleNames, rules } from '../../data/xterium/rules.js';
import type { Price, Unit } from '../../data/xterium/units.js';
import { storedRate } from './trade-rate.js';

const storedFraction = z.codec(z.string().regex(/^\d+(\/[1-9]\d*)?$/), z.instanceof(Fraction), {
  decode: (text) => new Fraction(text),
  encode: (value) => value.toFraction(),
});
const storedAmount = z.codec(z.string().regex(/^\d+$/), z.bigint(), { decode: BigInt, encode: String });

/** The chance that the game gave one wave. Chance and protection are in percent. */
const observationSchema = z.object({
  diameter: storedAmount,
  deathStars: storedAmount,
  collider: storedAmount,
  protection: storedFraction,
  chance: storedFraction,
});
export type Observation = z.output<typeof observationSchema>;

/** How a server's universe differs from the defaults. Prices are by unit id. */
export const universeSchema = z.object({
  rules: z.partialRecord(z.enum(ruleNames), storedFraction).default({}),
  prices: z.record(z.string(), z.object({ metal: storedAmount, crystal: storedAmount })).default({}),
  /** No source gives the game's, so there is no default. */
  tradeRate: storedRate.optional(),
  /** What the Death Star power and the Collider step were fitted to, oldest first. Absent if they were not. */
  observations: z.array(observationSchema).optional(),
});
export type Universe = z.output<typeof universeSchema>;

export const defaultUniverse: Universe = { rules: {}, prices: {} };

export const ruleOf = (universe: Universe, name: RuleName): Fraction =>
  universe.rules[name] ?? new Fraction(rules[name].usual);

export const priceOf = ({ prices }: Universe, unit: Unit): Price | undefined => prices[unit.id] ?? unit.price;

export function priceSource({ prices }: Universe, unit: Unit): 'server' | 'official' | 'unconfirmed' {
  if (prices[unit.id]) return 'server';
  return unit.official ? 'official' : 'unconfirmed';
}
