import Fraction from 'fraction.js';
import { z } from 'zod';
import type { Price, Unit } from '../../data/xterium/units.js';
import { storedRate } from './trade-rate.js';

/** A rule has one name: as an option of /settings xterium, in storage and in the catalogue. */
export const ruleNameSchema = z.enum([
  'debris_per_percent',
  'cap',
  'fleet_debris',
  'defence_debris',
  'recycler_hold',
  'battle_recycler_hold',
  'deathstar_power',
  'collider_step',
  'building_growth',
]);
export type RuleName = z.infer<typeof ruleNameSchema>;

export const defaultRules: Readonly<Record<RuleName, Fraction>> = {
  debris_per_percent: new Fraction(1000),
  cap: new Fraction(20),
  fleet_debris: new Fraction(50),
  defence_debris: new Fraction(0),
  recycler_hold: new Fraction(20_000),
  battle_recycler_hold: new Fraction(200_000_000),
  deathstar_power: new Fraction(1),
  collider_step: new Fraction(1, 10),
  building_growth: new Fraction(2),
};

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
  rules: z.partialRecord(ruleNameSchema, storedFraction).default({}),
  prices: z.record(z.string(), z.object({ metal: storedAmount, crystal: storedAmount })).default({}),
  /** No source gives the game's, so there is no default. */
  tradeRate: storedRate.optional(),
  /** What the Death Star power and the Collider step were fitted to, oldest first. Absent if they were not. */
  observations: z.array(observationSchema).optional(),
});
export type Universe = z.output<typeof universeSchema>;

export const defaultUniverse: Universe = { rules: {}, prices: {} };

export const ruleOf = ({ rules }: Universe, name: RuleName): Fraction => rules[name] ?? defaultRules[name];

export const priceOf = ({ prices }: Universe, unit: Unit): Price | undefined => prices[unit.id] ?? unit.price;

export function priceSource({ prices }: Universe, unit: Unit): 'server' | 'official' | 'unconfirmed' {
  if (prices[unit.id]) return 'server';
  return unit.official ? 'official' : 'unconfirmed';
}

/** The rules and prices that a result rests on, so that its reply can name the changed and the unconfirmed ones. */
export interface Basis {
  readonly rules?: readonly RuleName[];
  readonly prices?: readonly Unit[];
  /** To be collected by recyclers. */
  readonly debris?: bigint;
}
