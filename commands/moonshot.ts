import { z } from 'zod';
import { replyPrivately } from '../src/bot/answer.js';
import { slashCommand } from '../src/bot/command.js';
import type { Context } from '../src/bot/context.js';
import { privateOption, textOption } from '../src/bot/options.js';
import { onButton } from '../src/bot/route.js';
import { ifGiven, readOptions } from '../src/text/read-all.js';
import type { Card } from '../src/views/card.js';
import { moonshotId, moonshotView } from '../src/views/moon/moonshot.js';
import { shareDoubts } from '../src/xterium/doubts.js';
import { moonshot as planMoonshot, readFleet, readWantedChance } from '../src/xterium/moonshot/index.js';
import { withQuestions } from './moon/buttons.js';
import { rateOption, universeAtRate } from './settings/universe.js';

const options = z.object({
  ships: textOption('moonshot.option.ships', { maxLength: 1000 }).optional(),
  chance: textOption('moonshot.option.chance').optional(),
  rate: rateOption,
});

function cardFor(typed: z.output<typeof options>, context: Context): Card {
  const { ships, chance } = readOptions({
    ships: ifGiven(typed.ships, readFleet),
    chance: ifGiven(typed.chance, readWantedChance),
  });
  const universe = universeAtRate(typed.rate, context);
  const doubts = shareDoubts('chance', typed.chance ?? '', chance);
  return moonshotView(context.t, planMoonshot(ships, chance, universe), universe, doubts);
}

const { answer, pickReading } = withQuestions('moonshot', options, cardFor);

export const moonshot = slashCommand({
  name: 'moonshot',
  description: 'moonshot.description',
  example: 'ships:4 light fighters, 5 cruisers',
  options: options.extend({ private: privateOption }),
  routes: [pickReading, onButton(moonshotId, ([chance], context) => replyPrivately(cardFor({ chance }, context)))],
  run: ({ private: isPrivate, ...typed }, context) => answer(typed, isPrivate, context),
});
