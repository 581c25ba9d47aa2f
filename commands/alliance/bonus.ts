import { z } from 'zod';
import { reply } from '../../src/bot/answer.js';
import { subcommand } from '../../src/bot/command.js';
import { requireGuild } from '../../src/bot/context.js';
import { loadAlliance, saveShared } from '../../src/store/bonuses.js';
import { sharedBonusesView } from '../../src/views/alliance/shared-bonuses.js';
import { readBonuses } from '../../src/xterium/bonus/read-bonuses.js';
import { statsIn } from '../../src/xterium/bonus/stats.js';
import { bonusOptions, sharedStatOption } from '../bonus/options.js';

export const bonus = subcommand({
  name: 'bonus',
  description: 'alliance.bonus.description',
  example: 'stat:metal general:20',
  managersOnly: true,
  options: z.object({ stat: sharedStatOption, ...bonusOptions(['general', 'skills', 'faction']) }),

  async run({ stat, ...texts }, context) {
    const { t, store } = context;
    const guildId = requireGuild(context);
    const shared = await saveShared(store, { guildId, stat }, readBonuses(texts));
    const alliances = await Promise.all(statsIn(stat).map((one) => loadAlliance(store, guildId, one)));
    return reply(sharedBonusesView(t, stat, shared, alliances));
  },
});
