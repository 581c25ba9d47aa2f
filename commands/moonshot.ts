import { z } from 'zod';
import { reply, replyPrivately } from '../src/bot/answer.js';
import { slashCommand } from '../src/bot/command.js';
import type { Context } from '../src/bot/context.js';
import { privateOption, textOption } from '../src/bot/options.js';
import { onButton } from '../src/bot/route.js';
import { ifGiven, readOptions } from '../src/text/read-all.js';
import type { Card } from '../src/views/card.js';
import { moonshotId, moonshotView } from '../src/views/moon/moonshot.js';
import { shareDoubts } from '../src/xterium/doubts.js';
import { moonshot as planMoonshot, readFleet, readWantedChance } from '../src/xterium/moonshot/index.js';
import { rateOption, universeAtRate } from './settings/xterium.js';

function cardFor(typed: Partial<Record<'ships' | 'chance' | 'rate', string | undefined>>, context: Context): Card {
  const { ships, chance } = readOptions({
    ships: ifGiven(typed.ships, readFleet),
    chance: ifGiven(typed.chance, readWantedChance),
  });
  const universe = universeAtRate(typed.rate, context);
  const doubts = typed.chance && chance ? shareDoubts('chance', typed.chance, chance) : [];
  return moonshotView(context.t, planMoonshot(ships, chance, universe), universe, doubts);
}

export const moonshot = slashCommand({
  name: 'moonshot',
  description: 'moonshot.description',
  example: 'ships:4 light fighters, 5 cruisers',
  options: z.object({
    ships: textOption('moonshot.option.ships', { maxLength: 1000 }).optional(),
    chance: textOption('moonshot.option.chance').optional(),
    rate: rateOption,
    private: privateOption,
  }),
  routes: [onButton(moonshotId, ([chance], context) => replyPrivately(cardFor({ chance }, context)))],
  run: (options, context) => reply(cardFor(options, context), options.private),
});
