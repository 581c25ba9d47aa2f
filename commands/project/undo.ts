import { z } from 'zod';
import { reply, update } from '../../src/bot/answer.js';
import { subcommand } from '../../src/bot/command.js';
import type { Context } from '../../src/bot/context.js';
import { onButton, onInput } from '../../src/bot/route.js';
import { undoButtonId, undoMenuId } from '../../src/views/project/ids.js';
import { undoneView } from '../../src/views/project/news.js';
import { findProject, nameOption } from './access.js';
import { memberOf, takeBack } from './record.js';
import { redraw } from './show.js';

async function undoEntry(context: Context, id: string, number?: number) {
  const undone = await takeBack(context, id, number);
  const { open } = undone;
  return { open, news: undoneView(undone, memberOf(context, open.members, context.userId).key) };
}

export const undo = subcommand({
  name: 'undo',
  description: 'project.undo.description',
  options: z.object({ name: nameOption }),
  routes: [
    onButton(undoButtonId, async ([id, number], context) => update((await undoEntry(context, id, number)).news)),
    onInput(undoMenuId, z.coerce.number().int(), async ([id], number, context) => {
      const { open, news } = await undoEntry(context, id, number);
      return redraw(context, open, 'ledger', reply(news));
    }),
  ],
  run: async ({ name }, context) => reply((await undoEntry(context, await findProject(context, name))).news),
});
