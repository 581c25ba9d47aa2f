import { z } from 'zod';
import { ruleNames } from '../../data/xterium/rules.js';
import { replyPrivately, update } from '../../src/bot/answer.js';
import { subcommand } from '../../src/bot/command.js';
import { booleanOption, textOption } from '../../src/bot/options.js';
import { onButton } from '../../src/bot/route.js';
import { recordOf } from '../../src/lib/collections.js';
import { forgetFitId, pricesId, pricesView, setRuleId, universeView } from '../../src/views/moon/settings.js';
import { doubtsOfChanges } from '../../src/xterium/universe-changes.js';
import { changeRules, universeOf } from './universe.js';

const showPrices = onButton(pricesId, ([kind], context) =>
  replyPrivately(pricesView(context.t, kind, universeOf(context))),
);

const setRule = onButton(setRuleId, async ([name, value], context) =>
  update(universeView(context.t, await changeRules({ [name]: value }, context), true)),
);

/** Rules that have been set by hand since are no longer the fit's. */
const forgetFit = onButton(forgetFitId, async (_, context) => {
  const changes = universeOf(context).observations ? { deathstar_power: 'default', collider_step: 'default' } : {};
  return update(universeView(context.t, await changeRules(changes, context), true));
});

export const xteriumSettings = subcommand({
  name: 'xterium',
  description: 'moon.settings.description',
  example: 'recycler_hold:25k',
  options: z.object({
    trade_rate: textOption('rate.option.server').optional(),
    ...recordOf(ruleNames, (name) => textOption(`moon.option.${name}`).optional()),
    prices: textOption('moon.option.prices', { maxLength: 4000 }).optional(),
    reset: booleanOption('moon.option.reset').default(false),
  }),
  routes: [showPrices, setRule, forgetFit],

  async run(changes, context) {
    const saved = Object.values(changes).some(Boolean);
    const universe = saved ? await changeRules(changes, context) : universeOf(context);
    return replyPrivately(universeView(context.t, universe, saved, doubtsOfChanges(changes)));
  },
});
