import { z } from 'zod';
import { type Answer, reply, replyPrivately } from '../../src/bot/answer.js';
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

async function calculateOnly(stat: Stat | undefined, given: Bonuses, isPrivate: boolean, context: Context) {
  const { t, store, guildId, userId } = context;
  const loading = stat && guildId ? loadBonuses(store, { guildId, userId, stat }) : undefined;
  const stored = loading && (await orWarn(context, 'bonus.warning.notRead', loading));
  return reply(breakdownView(t, calculate(stat, given, stored)), isPrivate);
}

/** Whatever stops the saving, the member still gets the calculation. */
async function calculateAndSave(stat: Stat, given: Bonuses, isPrivate: boolean, context: Context): Promise<Answer> {
  const { t, store, guildId, userId, userNames, warnings } = context;
  if (guildId === null) {
    warnings.add('bonus.warning.serverOnly');
    return calculateOnly(stat, given, true, context);
  }
  const key = { guildId, userId, stat };
  const stored = await orWarn(context, 'bonus.warning.notRead', loadBonuses(store, key));
  const calculation = calculate(stat, given, stored);
  // Unless the stored values were read, nobody has checked the brackets that these make together with them.
  if (!stored) warnings.add('bonus.warning.notSaved');
  const outcome =
    stored && (await orWarn(context, 'bonus.warning.notSaved', saveOwn(store, key, calculation.typed, userNames)));
  if (outcome === 'full') {
    warnings.add('bonus.warning.full');
    return replyPrivately(breakdownView(t, calculation, t('bonus.save.full', { limit: MAX_MEMBERS })));
  }
  return reply(breakdownView(t, calculation, outcome && t(`bonus.save.${outcome}`)), isPrivate);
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
    if (!save) return calculateOnly(stat, given, isPrivate, context);
    if (!stat) throw refusal('bonus.save.needsStat');
    return calculateAndSave(stat, given, isPrivate, context);
  },
});
