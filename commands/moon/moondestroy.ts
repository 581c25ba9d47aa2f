import { z } from 'zod';
import { replyPrivately } from '../../src/bot/answer.js';
import { slashCommand } from '../../src/bot/command.js';
import { type Context, requireManager } from '../../src/bot/context.js';
import { integerOption, privateOption, textOption } from '../../src/bot/options.js';
import { onButton } from '../../src/bot/route.js';
import { updateSettings } from '../../src/store/settings.js';
import { refusal } from '../../src/text/user-error.js';
import type { Card } from '../../src/views/card.js';
import { type DestroyPage, destroyPageId, destructionView, fitId } from '../../src/views/moon/destruction.js';
import { fittedView } from '../../src/views/moon/settings.js';
import { MAX_LEVEL, readAttack } from '../../src/xterium/moon/attack.js';
import { destruction } from '../../src/xterium/moon/destruction.js';
import { fitTo, observationOf } from '../../src/xterium/moon/fit.js';
import { MAX_ROLLS } from '../../src/xterium/moon/rolls.js';
import { rateOption, universeAtRate, universeSection } from '../settings/universe.js';
import { inputAt, withPages } from './buttons.js';

const attackOptions = z.object({
  diameter: textOption('moon.option.diameter'),
  deathstars: textOption('moon.option.deathstars').optional(),
  attackers: textOption('moon.option.attackers', { maxLength: 1000 }).optional(),
  waves: integerOption('moon.option.waves', { min: 1, max: MAX_ROLLS }).default(1),
  collider: integerOption('moon.option.collider', { min: 0, max: MAX_LEVEL }).optional(),
  protection: textOption('moon.option.protection').optional(),
  chance: textOption('moon.option.chance').optional(),
  chance_for: textOption('moon.option.chance_for').optional(),
  buildings: textOption('moon.option.buildings', { maxLength: 500 }).optional(),
  expansion: textOption('moon.option.expansion', { maxLength: 500 }).optional(),
  rate: rateOption,
});

/** The same options as the buttons keep them, with numbers as text. */
const keptOptions = attackOptions.extend({
  waves: z.coerce.number().int().min(1).max(MAX_ROLLS),
  collider: z.coerce.number().int().min(0).max(MAX_LEVEL).optional(),
});

type Input = z.output<typeof attackOptions>;

function cardOf(input: Input, key: string | undefined, page: DestroyPage, context: Context): Card {
  const [attack, universe] = [readAttack(input, { isAnswered: true }), universeAtRate(input.rate, context)];
  const canFit = context.guildId !== null && observationOf(attack) !== undefined;
  return destructionView(context.t, destruction(attack, universe), universe, { page, key, canFit });
}

const { answer, pickReading, turnPage } = withPages('destroy', destroyPageId, keptOptions, readAttack, cardOf);

const fitEstimate = onButton(fitId, async ([key], context) => {
  const guildId = requireManager(context);
  const observation = observationOf(readAttack(await inputAt(key, keptOptions, context), { isAnswered: true }));
  if (!observation) throw refusal('error.staleControl');
  const universe = await updateSettings(context.store, guildId, universeSection, (now) => fitTo(now, observation));
  return replyPrivately(fittedView(context.t, universe));
});

export const moondestroy = slashCommand({
  name: 'moondestroy',
  description: 'moon.destroy.description',
  example: 'diameter:8000 deathstars:9 waves:3 collider:3',
  options: attackOptions.extend({ private: privateOption }),
  routes: [turnPage, pickReading, fitEstimate],
  run: ({ private: isPrivate, ...input }, context) => answer(input, isPrivate, context),
});
