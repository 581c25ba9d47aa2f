import Fraction from 'fraction.js';
import type { Price, Unit } from '../../data/xterium/units.js';
import { splitList } from '../text/lists.js';
import { readNumber, refuseIfAmbiguous } from '../text/numbers.js';
import { readPercent } from '../text/percent.js';
import { plainText } from '../text/plain-text.js';
import { ifGiven, readEach, readOptions } from '../text/read-all.js';
import { refusal } from '../text/user-error.js';
import { readAmount, readShare, requireRange } from './amounts.js';
import { amountDoubts, type Doubt, factorDoubts, shareDoubts } from './doubts.js';
import { readRate } from './trade-rate.js';
import { means } from './typed-words.js';
import { unitNames } from './units/names.js';
import { defaultRules, defaultUniverse, type RuleName, ruleNameSchema, type Universe } from './universe.js';

export type ChangesInput = { readonly [Option in RuleName | 'prices' | 'trade_rate']?: string | undefined } & {
  readonly reset?: boolean;
};

const readSize = (text: string): Fraction => new Fraction(readAmount(text, 1n));

function readCap(text: string): Fraction {
  const typed = readPercent(text);
  const likely = typed.mul(100);
  if (typed.lt(1) && likely.gte(1)) throw refusal('moon.error.likely', { text, likely: `${likely.round()}%` });
  const cap = requireRange(text, typed, 1, 100);
  if (cap.d !== 1n) throw refusal('number.notWhole', { text });
  return cap;
}

/** A factor such as 0.1, which may also be written 10%. It is raised to high powers, so six decimals are kept. */
const factor =
  (min: number, max: number) =>
  (text: string): Fraction => {
    if (text.includes('%')) return requireRange(text, readPercent(text).div(100), min, max).round(6);
    refuseIfAmbiguous(text, plainText(text), '');
    return requireRange(text, readNumber(text), min, max).round(6);
  };

const READERS: Record<RuleName, (text: string) => Fraction> = {
  debris_per_percent: readSize,
  cap: readCap,
  fleet_debris: readShare,
  defence_debris: readShare,
  recycler_hold: readSize,
  battle_recycler_hold: readSize,
  deathstar_power: factor(0.001, 1000),
  collider_step: factor(0, 100),
  building_growth: factor(1, 10),
};

/** The name ends at a colon, or at the first space before a digit, since a name such as M-19 has digits of its own. */
const NAME_AND_PRICE = /^(?<name>.+?)(?: ?[:=] ?| (?=[\d-]|\S+$))(?<price>.+)$/;

/** "cruiser 15k/9.5k", or "cruiser default" for no price of the server's own. A third amount is deuterium. */
function readPrice(text: string): [Unit, Price | undefined] {
  const { name = '', price = '' } = NAME_AND_PRICE.exec(text)?.groups ?? {};
  const amounts = price.split('/');
  if (!means(price, 'reset') && amounts.length !== 2 && amounts.length !== 3)
    throw refusal('moon.error.price', { text });
  const unit = unitNames.find(name);
  if (!unit) throw unitNames.unknown(name);
  if (means(price, 'reset')) return [unit, undefined];
  const [metal = 0n, crystal = 0n] = amounts.map((amount) => readAmount(amount));
  return [unit, { metal, crystal }];
}

function changedPrices(current: Universe['prices'], text: string): Universe['prices'] {
  if (means(text, 'reset')) return {};
  const entries = splitList(text);
  if (entries.length === 0) throw refusal('moon.error.price', { text });
  const prices = { ...current };
  const seen = new Set<Unit>();
  readEach(entries, (entry) => {
    const [unit, price] = readPrice(entry);
    if (seen.has(unit)) throw refusal('moon.error.twice', { text: entry });
    seen.add(unit);
    // A price equal to ours is kept all the same: the server has confirmed it.
    if (price) prices[unit.id] = price;
    else delete prices[unit.id];
  });
  return prices;
}

const readRule = (name: RuleName, text: string): Fraction =>
  means(text, 'reset') ? defaultRules[name] : READERS[name](text);

/** The universe with these rules. One that equals its default is not stored. */
export function withRules(universe: Universe, changed: Universe['rules']): Universe {
  const rules = { ...universe.rules, ...changed };
  for (const name of ruleNameSchema.options) if (rules[name]?.equals(defaultRules[name])) delete rules[name];
  return { ...universe, rules };
}

/** The universe after a reset, if one is asked for, and then the changes. One bad value refuses them all. */
export function applyChanges(current: Universe, input: ChangesInput): Universe {
  const { observations, ...before } = input.reset ? defaultUniverse : current;
  const given = ruleNameSchema.options.filter((name) => input[name] !== undefined);
  const {
    prices = before.prices,
    trade_rate: tradeRate = before.tradeRate,
    ...rules
  } = readOptions({
    ...Object.fromEntries(given.map((name) => [name, ifGiven(input[name], (text) => readRule(name, text))])),
    trade_rate: ifGiven(input.trade_rate, (text) => (means(text, 'reset') ? null : readRate(text))),
    prices: ifGiven(input.prices, (text) => changedPrices(before.prices, text)),
  });
  // An estimate that is set by hand is not a fitted one.
  const staysFitted = observations && !given.includes('deathstar_power') && !given.includes('collider_step');
  return withRules(
    { ...before, prices, tradeRate: tradeRate ?? undefined, ...(staysFitted && { observations }) },
    rules,
  );
}

const DOUBTS: Partial<Record<RuleName, (option: string, text: string, value: Fraction) => Doubt[]>> = {
  debris_per_percent: (option, text, { n }) => amountDoubts(option, text, n),
  recycler_hold: (option, text, { n }) => amountDoubts(option, text, n),
  fleet_debris: shareDoubts,
  defence_debris: shareDoubts,
  deathstar_power: (option, text, value) => factorDoubts(option, text, value, 10),
  collider_step: (option, text, value) => factorDoubts(option, text, value, 2),
};

/** The values among accepted changes that were probably meant otherwise. */
export const doubtsOfChanges = (input: ChangesInput): Doubt[] =>
  ruleNameSchema.options.flatMap((name) => {
    const text = input[name];
    return (text !== undefined && !means(text, 'reset') && DOUBTS[name]?.(name, text, READERS[name](text))) || [];
  });
