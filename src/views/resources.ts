import type { Translator } from '../text/translator.js';
import type { Amounts } from '../xterium/resources.js';
import { resources } from '../xterium/resources.js';
import type { TradeRate } from '../xterium/trade-rate.js';
import { decimal } from './figures.js';

/** `200,000 metal, 500 deuterium`, or the word for nothing. */
export function amountsText(t: Translator, amounts: Amounts): string {
  const given = resources.filter((resource) => amounts[resource] !== 0n);
  const parts = given.map((resource) => t(`split.amount.${resource}`, { amount: amounts[resource] }));
  return parts.join(', ') || t('split.nothing');
}

/** Spelt out, so that a rate which was typed the wrong way round shows. */
export const rateLine = (t: Translator, { metal, crystal, deuterium }: TradeRate): string =>
  t('rate.line', { metal: decimal(t, metal), crystal: decimal(t, crystal), deuterium: decimal(t, deuterium) });
