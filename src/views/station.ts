import { restocksFor } from '../minecraft/books/trades.js';
import type { Recipe, Trade } from '../minecraft/recipe.js';
import type { Translator } from '../text/translator.js';

/** The villager of a trade, what the player does for a recipe that has an action, and else where it is made. */
export function stationName(
  t: Translator,
  { station, action, trade }: Pick<Recipe, 'station' | 'action' | 'trade'>,
): string {
  if (trade) return t(`villager.${trade.villager}`);
  return action ? t(`action.${action}`) : t(`station.${station}`);
}

/** “Librarian, level 3”. A wandering trader has no levels. */
export function sellerName(t: Translator, { villager, level }: Trade): string {
  const name = t(`villager.${villager}`);
  return villager === 'wandering_trader' ? name : t('trade.seller', { villager: name, level });
}

/** “1 restock”. A wandering trader never restocks, so it takes several. */
export function restockText(t: Translator, trade: Trade, crafts: number): string {
  const restocks = restocksFor(trade, crafts);
  return trade.villager === 'wandering_trader'
    ? t('trade.traders', { traders: restocks + 1 })
    : t('trade.restocks', { restocks });
}
