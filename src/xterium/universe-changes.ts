import Fraction from 'fraction.js';
import { type RuleName, ruleNames, rules } from '../../data/xterium/rules.js';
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
import { defaultUniverse, type Universe } from './universe.js';

export type ChangesInput = { readonly [Option in RuleName | 'prices' | 'trade_rate']?: string | undefined } & {
  readonly reset?: boolean;
};

function readCap(text: string): Fraction {
  const typed = readPercent(text);
  const likely = typed.mul(100);
  if (typed.lt(1) && likely.gte(1)) throw refusal('moon.error.likely', { text, likely: `${likely.round()}%` });
  const cap = requireRange(text, typed, 1, 100);
  if (cap.d !== 1n) throw refusal('number.notWhole', { text });
  return cap;
}

function readRule(name: RuleName, text: string): Fraction {
  const rule = rules[name];
  if (means(text, 'reset')) return new Fraction(rule.usual);
  if (name === 'cap') return readCap(text);
  if (rule.form !== 'factor') return rule.form === 'amount' ? new Fraction(readAmount(text, 1n)) : readShare(text);
  refuseIfAmbiguous(text, plainText(text), '');
  // A factor such as 0.1 may also be written 10%. It is raised to high powers, so six decimals are kept.
  const factor = text.includes('%') ? readPercent(text).div(100) : readNumber(text);
  return requireRange(text, factor, rule.min, rule.max).round(6);
}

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

/** The universe with these rules. One that equals its default is not stored. */
export function withRules(universe: Universe, changed: Universe['rules']): Universe {
  const own = { ...universe.rules, ...changed };
  for (const name of ruleNames) if (own[name]?.equals(rules[name].usual)) delete own[name];
  return { ...universe, rules: own };
}

const rulesIn = (input: ChangesInput): (readonly [RuleName, string])[] =>
  ruleNames.flatMap((name) => (input[name] === undefined ? [] : [[name, input[name]] as const]));

/** The universe after a reset, if one is asked for, and then the changes. One bad value refuses them all. */
export function applyChanges(current: Universe, input: ChangesInput): Universe {
  const { observations, ...before } = input.reset ? defaultUniverse : current;
  const { prices, trade_rate, ...changed } = readOptions({
    ...Object.fromEntries(rulesIn(input).map(([name, text]) => [name, () => readRule(name, text)])),
    trade_rate: ifGiven(input.trade_rate, (text) => (means(text, 'reset') ? undefined : readRate(text))),
    prices: ifGiven(input.prices, (text) => changedPrices(before.prices, text)),
  });
  const tradeRate = input.trade_rate === undefined ? before.tradeRate : trade_rate;
  // An estimate that is set by hand is not a fitted one.
  const fit = (input.deathstar_power ?? input.collider_step) === undefined && observations && { observations };
  return withRules({ ...before, prices: prices ?? before.prices, tradeRate, ...fit }, changed);
}

/** The values among accepted changes that were probably meant otherwise. */
export const doubtsOfChanges = (input: ChangesInput): Doubt[] =>
  rulesIn(input).flatMap(([name, text]) => {
    const [rule, value] = [rules[name], readRule(name, text)];
    if (rule.form === 'factor') return factorDoubts(name, text, value, rule.doubtfulFrom);
    return rule.form === 'amount' ? amountDoubts(name, text, value.n) : shareDoubts(name, text, value);
  });
