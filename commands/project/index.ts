import { serverCommand } from '../../src/bot/command.js';
import { claim, release } from './claim.js';
import { count } from './count.js';
import { deliver, made, upload } from './deliver.js';
import { list } from './list.js';
import { close, note, reopen } from './manage.js';
import { show } from './show.js';
import { start } from './start.js';
import { undo } from './undo.js';
import { update } from './update.js';

export const project = serverCommand({
  name: 'project',
  description: 'project.description',
  subcommands: [start, show, claim, release, deliver, made, upload, undo, count, update, note, list, close, reopen],
});
