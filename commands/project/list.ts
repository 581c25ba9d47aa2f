import { z } from 'zod';
import { reopenGame } from '../../src/book-loader/open-game.js';
import { reply, updateOrCopy } from '../../src/bot/answer.js';
import { subcommand } from '../../src/bot/command.js';
import { type Context, requireGuild } from '../../src/bot/context.js';
import { onButton, onInput } from '../../src/bot/route.js';
import { listProjects, listUnopened } from '../../src/store/projects.js';
import { UserError } from '../../src/text/user-error.js';
import type { Card } from '../../src/views/card.js';
import { ids } from '../../src/views/project/ids.js';
import { projectListView } from '../../src/views/project/list.js';
import { openProject } from './open.js';
import { postBoard } from './show.js';

/** A project whose data pack is gone cannot be opened, and must not keep the others off the list. */
function unlessRefused(error: unknown): undefined {
  if (!(error instanceof UserError)) throw error;
}

async function listPage(context: Context, page: number): Promise<Card> {
  const [{ store, userId }, guildId] = [context, requireGuild(context)];
  for (const { id } of await listUnopened(store, guildId)) await openProject(context, id).catch(unlessRefused);
  const projects = (await listProjects(store, guildId, userId)).map(async (project) => {
    const [{ summary }, isClosed] = [project, project.closed_at !== null];
    const isOwed = summary && summary.claims.length > 0 && !isClosed;
    const game = isOwed ? await reopenGame(context, summary.game).catch(unlessRefused) : undefined;
    return { ...project, isClosed, game };
  });
  return projectListView(context.t, await Promise.all(projects), page);
}

export const list = subcommand({
  name: 'list',
  description: 'project.list.description',
  example: '',
  options: z.object({}),
  routes: [
    onButton(ids.listPage, async ([page], context) => updateOrCopy(await listPage(context, page), context)),
    onInput(ids.openMenu, z.string(), async (_args, id, context) => postBoard(await openProject(context, id), true)),
  ],
  run: async (_options, context) => reply(await listPage(context, 0)),
});
