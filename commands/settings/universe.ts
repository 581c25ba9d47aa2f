import { type Context, requireManager } from '../../src/bot/context.js';
import { textOption } from '../../src/bot/options.js';
import { section, updateSettings } from '../../src/store/settings.js';
import { readNamed } from '../../src/text/read-all.js';
import { readRate, type TradeRate } from '../../src/xterium/trade-rate.js';
import { type Universe, universeSchema } from '../../src/xterium/universe.js';
import { applyChanges, type ChangesInput } from '../../src/xterium/universe-changes.js';

export const universeSection = section('xterium', universeSchema);

export const universeOf = ({ settings }: Context): Universe => settings.guild(universeSection);

export const rateOption = textOption('rate.option').optional();

/** The rate that was typed, or else the server's, if it has one. */
export const rateFor = (typed: string | undefined, context: Context): TradeRate | undefined =>
  typed ? readNamed('rate', () => readRate(typed)) : universeOf(context).tradeRate;

export const universeAtRate = (typed: string | undefined, context: Context): Universe => ({
  ...universeOf(context),
  tradeRate: rateFor(typed, context),
});

/** For managers only. */
export const changeRules = (changes: ChangesInput, context: Context): Promise<Universe> =>
  updateSettings(context.store, requireManager(context), universeSection, (now) => applyChanges(now, changes));
