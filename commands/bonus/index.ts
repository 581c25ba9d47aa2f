import { z } from 'zod';
import { reply } from '../../src/bot/answer.js';
import { slashCommand } from '../../src/bot/command.js';
import { booleanOption, privateOption } from '../../src/bot/options.js';
import { loadBonuses, saveOwn } from '../../src/store/bonuses.js';
import { orWarn } from '../../src/store/outage.js';
import { refusal } from '../../src/text/user-error.js';
import { breakdownView } from '../../src/views/bonus/breakdown.js';
import { bonusFields } from '../../src/xterium/bonus/bonuses.js';
import { calculate } from '../../src/xterium/bonus/calculation.js';
import { MAX_MEMBERS } from '../../src/xterium/bonus/members.js';
import { readBonuses } from '../../src/xterium/bonus/read-bonuses.js';
import { bonusOptions, statOption } from './options.js';
import { tryRoutes } from './try.js';

export const bonus = slashCommand({
  name: 'bonus',
  description: 'bonus.description',
  example: 'stat:metal base:1000 research:30 senator:10 general:20',
  options: z.object({
    stat: statOption.optional(),
    ...bonusOptions(bonusFields),
    save: booleanOption('bonus.option.save').default(false),
    private: privateOption,
  }),
  routes: tryRoutes,

  async run({ stat, save, private: isPrivate, ...typed }, context) {
    const { t, store, guildId, userId, userNames, warnings } = context;
    const given = readBonuses(typed);
    if (save && !stat) throw refusal('bonus.save.needsStat');
    const key = stat && guildId ? { guildId, userId, stat } : undefined;
    const stored = key && (await orWarn(context, 'bonus.warning.notRead', loadBonuses(store, key)));
    const calculation = calculate(stat, given, stored);
    if (!save) return reply(breakdownView(t, calculation), isPrivate);

    // Unless the stored values were read, nobody has checked the brackets that these make together with them.
    if (!stored) warnings.add(key ? 'bonus.warning.notSaved' : 'bonus.warning.serverOnly');
    const saving = key && stored && saveOwn(store, key, calculation.typed, userNames);
    // Whatever stops the saving, the member still gets the calculation.
    const outcome = saving && (await orWarn(context, 'bonus.warning.notSaved', saving));
    if (outcome === 'full') warnings.add('bonus.warning.full');
    const footer =
      outcome === 'full' ? t('bonus.save.full', { limit: MAX_MEMBERS }) : outcome && t(`bonus.save.${outcome}`);
    return reply(breakdownView(t, calculation, footer), isPrivate || !key || outcome === 'full');
  },
});
