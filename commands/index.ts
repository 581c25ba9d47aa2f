import type { Command } from '../src/bot/command.js';
import { type GameName, games } from '../src/config.js';
import { alliance } from './alliance/index.js';
import { bonus } from './bonus/index.js';
import { build, materialList } from './build.js';
import { craft } from './craft.js';
import { enchant } from './enchant/index.js';
import { farms } from './farms.js';
import { forget } from './forget.js';
import { helpFor } from './help.js';
import { item } from './item.js';
import { language } from './language.js';
import { moonChanceOfMessage, moonchance } from './moon/moonchance.js';
import { moondestroy } from './moon/moondestroy.js';
import { moonshot } from './moonshot.js';
import { project } from './project/index.js';
import { settingsFor } from './settings/index.js';
import { split } from './split.js';
import { storage } from './storage/index.js';
import { version } from './version.js';

/** In the order that /help shows them. */
const byGame = {
  minecraft: [craft, build, materialList, item, enchant, project, storage, farms, version],
  xterium: [moonchance, moonChanceOfMessage, moonshot, moondestroy, split, bonus, alliance],
};

export function commandsFor(chosen: readonly GameName[]): Command[] {
  const topics = [
    ...games.filter((game) => chosen.includes(game)).map((game) => ({ topic: game, commands: byGame[game] })),
    { topic: 'settings', commands: [language, settingsFor(chosen), forget] } as const,
  ];
  return [...topics.flatMap(({ commands }) => commands), helpFor(topics)];
}

export const commands: readonly Command[] = commandsFor(games);
