import { z } from 'zod';
import { reply } from '../../src/bot/answer.js';
import { subcommand } from '../../src/bot/command.js';
import { requireGuild } from '../../src/bot/context.js';
import { choiceOption } from '../../src/bot/options.js';
import { loadAlliance, saveShared } from '../../src/store/bonuses.js';
import { sharedBonusesView } from '../../src/views/alliance/shared-bonuses.js';
import { sharedFor } from '../../src/xterium/bonus/bonuses.js';
import { calculate } from '../../src/xterium/bonus/calculation.js';
import { readBonuses } from '../../src/xterium/bonus/read-bonuses.js';
import { sharedStats } from '../../src/xterium/bonus/stats.js';
import { resources } from '../../src/xterium/resources.js';
import { bonusOption } from '../bonus/options.js';

export const bonus = subcommand({
  name: 'bonus',
  description: 'alliance.bonus.description',
  example: 'stat:metal general:20',
  managersOnly: true,
  options: z.object({
    stat: choiceOption('bonus.option.stat', sharedStats, (stat) => `bonus.stat.${stat}`),
    general: bonusOption('general'),
    skills: bonusOption('skills'),
    faction: bonusOption('faction'),
  }),

  async run({ stat, ...texts }, context) {
    const { t, store } = context;
    const guildId = requireGuild(context);
    const affected = stat === 'resources' ? resources : [stat];
    const shared = await saveShared(store, { guildId, stat }, readBonuses(texts), (outcome) => {
      // Refuses a bracket at or below zero, which a member with no bonuses of their own would be left with.
      for (const one of affected) calculate(one, sharedFor(outcome, one));
    });
    const alliances = await Promise.all(affected.map((one) => loadAlliance(store, guildId, one)));
    return reply(sharedBonusesView(t, stat, shared, alliances));
  },
});
