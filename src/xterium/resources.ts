import Fraction from 'fraction.js';
import type { Price } from '../../data/xterium/units.js';
import { recordOf } from '../lib/collections.js';

export const resources = ['metal', 'crystal', 'deuterium'] as const;
export type Resource = (typeof resources)[number];

export type Amounts = Readonly<Record<Resource, bigint>>;

export const amountsOf = (amountOf: (resource: Resource) => bigint): Record<Resource, bigint> =>
  recordOf(resources, amountOf);

export const addUp = (all: readonly Partial<Amounts>[]): Amounts =>
  amountsOf((resource) => all.reduce((sum, amounts) => sum + (amounts[resource] ?? 0n), 0n));

export const isAny = (amounts: Amounts): boolean => resources.some((resource) => amounts[resource] > 0n);

export const priceFrom = (metal?: bigint, crystal?: bigint): Price | undefined =>
  (metal ?? crystal) === undefined ? undefined : { metal: metal ?? 0n, crystal: crystal ?? 0n };

export const totalOf = ({ metal, crystal }: Price): bigint => metal + crystal;

export const sum = (values: readonly Fraction[]): Fraction =>
  values.reduce((total, value) => total.add(value), new Fraction(0));

/** Resources come in whole units, so a part of one is dropped. */
export const percentOf = (amount: bigint, percent: Fraction | bigint): bigint =>
  new Fraction(percent).mul(amount, 100n).floor().n;

export const shareOf = ({ metal, crystal }: Price, percent: Fraction | bigint): Price => ({
  metal: percentOf(metal, percent),
  crystal: percentOf(crystal, percent),
});

/** Division that rounds up: how many of `size` it takes to cover `amount`. */
export const divideUp = (amount: bigint, size: bigint): bigint => (amount + size - 1n) / size;

/** `Math.min` takes no bigints. */
export const lesser = (a: bigint, b: bigint): bigint => (a < b ? a : b);
