import { serverCommand } from '../../src/bot/command.js';
import { remove, set } from './set.js';
import { show } from './show.js';

export const storage = serverCommand({
  name: 'storage',
  description: 'storage.description',
  worksInDms: true,
  subcommands: [set, show, remove],
});
