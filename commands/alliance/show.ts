import { z } from 'zod';
import { reply, updateOrCopy } from '../../src/bot/answer.js';
import { subcommand } from '../../src/bot/command.js';
import { type Context, requireGuild } from '../../src/bot/context.js';
import { privateOption } from '../../src/bot/options.js';
import { onButton, onInput } from '../../src/bot/route.js';
import { countMembers, loadAlliance } from '../../src/store/bonuses.js';
import { membersView, pageId, statMenuId } from '../../src/views/alliance/members.js';
import type { Card } from '../../src/views/card.js';
import { type Stat, stats } from '../../src/xterium/bonus/stats.js';
import { statOption } from '../bonus/options.js';

/** Always reads the server where the interaction happens: no id names one. Without a stat, the one most saved. */
async function pageOf(context: Context, wanted: Stat | undefined, page = 0): Promise<Card> {
  const { t, store } = context;
  const guildId = requireGuild(context);
  const counts = await countMembers(store, guildId);
  const stat = wanted ?? [...counts].sort(([, a], [, b]) => b - a)[0]?.[0] ?? 'metal';
  return membersView(t, await loadAlliance(store, guildId, stat), counts, page);
}

export const show = subcommand({
  name: 'show',
  description: 'alliance.show.description',
  example: 'stat:metal',
  options: z.object({ stat: statOption.optional(), private: privateOption }),
  routes: [
    onButton(pageId, async ([stat, page], context) => updateOrCopy(await pageOf(context, stat, page), context)),
    onInput(statMenuId, z.enum(stats), async (_, stat, context) => updateOrCopy(await pageOf(context, stat), context)),
  ],
  run: async (options, context) => reply(await pageOf(context, options.stat), options.private),
});
