import { type Command, serverCommand } from '../../src/bot/command.js';
import { type GameName, games } from '../../src/config.js';
import { minecraftSettings } from './minecraft.js';
import { addPack, removePack } from './packs.js';
import { xteriumSettings } from './xterium.js';

const byGame = { minecraft: [minecraftSettings, addPack, removePack], xterium: [xteriumSettings] };

export const settingsFor = (chosen: readonly GameName[]): Command =>
  serverCommand({
    name: 'settings',
    description: 'settings.description',
    managersOnly: true,
    subcommands: games.flatMap((game) => (chosen.includes(game) ? byGame[game] : [])),
  });
