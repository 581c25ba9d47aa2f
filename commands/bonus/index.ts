import { z } from 'zod';
import { type Answer, reply } from '../../src/bot/answer.js';
import { slashCommand } from '../../src/bot/command.js';
import type { Context } from '../../src/bot/context.js';
import { booleanOption, privateOption } from '../../src/bot/options.js';
import { loadBonuses, saveOwn } from '../../src/store/bonuses.js';
import { orWarn } from '../../src/store/outage.js';
import { refusal } from '../../src/text/user-error.js';
import { breakdownView } from '../../src/views/bonus/breakdown.js';
import type { Bonuses } from '../../src/xterium/bonus/bonuses.js';
import { calculate } from '../../src/xterium/bonus/calculation.js';
import { MAX_MEMBERS } from '../../src/xterium/bonus/members.js';
import { readBonuses } from '../../src/xterium/bonus/read-bonuses.js';
import type { Stat } from '../../src/xterium/bonus/stats.js';
import { bonusOption, statOption } from './options.js';
import { tryRoutes } from './try.js';

/** Whatever stops the saving, the member still gets the calculation. */
async function answer(
  stat: Stat | undefined,
  given: Bonuses,
  save: boolean,
  isPrivate: boolean,
  context: Context,
): Promise<Answer> {
  const { t, store, guildId, userId, userNames, warnings } = context;
  const key = stat && guildId ? { guildId, userId, stat } : undefined;
  const stored = key && (await orWarn(context, 'bonus.warning.notRead', loadBonuses(store, key)));
  const calculation = calculate(stat, given, stored);
  if (!save) return reply(breakdownView(t, calculation), isPrivate);

  // Unless the stored values were read, nobody has checked the brackets that these make together with them.
  if (!stored) warnings.add(key ? 'bonus.warning.notSaved' : 'bonus.warning.serverOnly');
  const saving = key && stored && saveOwn(store, key, calculation.typed, userNames);
  const outcome = saving && (await orWarn(context, 'bonus.warning.notSaved', saving));
  if (outcome === 'full') warnings.add('bonus.warning.full');
  const footer =
    outcome === 'full' ? t('bonus.save.full', { limit: MAX_MEMBERS }) : outcome && t(`bonus.save.${outcome}`);
  return reply(breakdownView(t, calculation, footer), isPrivate || !key || outcome === 'full');
}

export const bonus = slashCommand({
  name: 'bonus',
  description: 'bonus.description',
  example: 'stat:metal base:1000 research:30 senator:10 general:20',
  options: z.object({
    stat: statOption.optional(),
    base: bonusOption('base'),
    ordinary: bonusOption('ordinary'),
    research: bonusOption('research'),
    senator: bonusOption('senator'),
    vip: bonusOption('vip'),
    booster: bonusOption('booster'),
    skills: bonusOption('skills'),
    faction: bonusOption('faction'),
    event: bonusOption('event'),
    anomaly: bonusOption('anomaly'),
    general: bonusOption('general'),
    arsenal: bonusOption('arsenal'),
    arsenal_power: bonusOption('arsenal_power'),
    save: booleanOption('bonus.option.save').default(false),
    private: privateOption,
  }),
  routes: tryRoutes,

  run({ stat, save, private: isPrivate, ...typed }, context) {
    const given = readBonuses(typed);
    if (save && !stat) throw refusal('bonus.save.needsStat');
    return answer(stat, given, save, isPrivate, context);
  },
});
