import { DIGITS_PATTERN, SUFFIX_PATTERN } from '../../text/numbers.js';
import { plainText } from '../../text/plain-text.js';
import { refusal } from '../../text/user-error.js';
import { resources } from '../resources.js';
import { type Cost, type Currency, costOf, currencies, currenciesIn } from './cost.js';
import { ZERO } from './layers.js';
import { readPrice } from './read-bonuses.js';
import { anyWord, meaningAmong } from './words.js';

export interface TypedCost {
  /** For refusals to quote. */
  readonly text: string;
  readonly cost: Cost;
  /** A number alone. It stands under `points` until `withCurrency` has seen the rest of the plan. */
  readonly isBare: boolean;
}

const currencyNamed = meaningAmong(currencies);

const AMOUNT = `(?<amount>-?${DIGITS_PATTERN}(?:${SUFFIX_PATTERN})?)`;
const CURRENCY = `\\(?(?<currency>${anyWord(...currencies)})[.)]?`;
const AND = `,? ${anyWord('and')} | ?[,;+&/|] ?| - `;
/** `2M metal 1M crystal`, `metal: 2M, crystal: 1M`, and all three in the game's order: `2M / 1M / 0` or `2M 1M 0`. */
const PARTS = [
  `${AMOUNT} ?(?:of )?${CURRENCY}(?:${AND}| |$)`,
  `${CURRENCY} ?[:=]? ?${AMOUNT}(?:${AND}| |$)`,
  `${AMOUNT}(?: ?[/|] ?|, |(?<!\\d) |$)`,
].map((part) => new RegExp(part, 'giy'));
/** A resource's initial. An m is a million, unless the number has its suffix already or is still to come. */
const INITIAL = /(?<![a-z])[cd](?![a-z])|(?<=\d[a-z]+ )m\b|(?<![\da-z] ?)m(?=:)/gi;
const spelledOut = (initial: string): string => resources.find(([first]) => first === initial.toLowerCase()) ?? initial;
const FREE = new RegExp(`^${anyWord('free')}$`, 'i');

/** A price or a budget. */
export function readCost(text: string): TypedCost {
  const plain = plainText(text).replace(FREE, '0').replace(INITIAL, spelledOut);
  const readings = PARTS.map((pattern) => [...plain.matchAll(pattern)]);
  const parts = readings.find((found) => found.map(([part]) => part).join('') === plain) ?? [];
  const isBare = parts.length === 1 && !parts[0]?.groups?.currency;
  const unnamed: readonly Currency[] = isBare ? ['points'] : parts.length === resources.length ? resources : [];
  const amounts = new Map(
    parts.map(({ groups }, at) => [currencyNamed(groups?.currency) ?? unnamed[at], groups?.amount]),
  );
  if (parts.length === 0 || amounts.size < parts.length || amounts.has(undefined))
    throw refusal('upgrades.badCost', { text });
  return { text, isBare, cost: costOf((currency) => readPrice(amounts.get(currency) ?? '0')) };
}

/** A number alone is in the currency that the plan's other costs name. If they name several, it must say which. */
export function withCurrency({ text, cost, isBare }: TypedCost, all: readonly TypedCost[]): Cost {
  if (!isBare || cost.points.equals(0)) return cost;
  const [named = 'points', another] = currenciesIn(...all.filter((one) => !one.isBare).map((one) => one.cost));
  if (another) throw refusal('upgrades.whichResource', { text });
  return costOf((currency) => (currency === named ? cost.points : ZERO));
}
