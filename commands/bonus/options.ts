import type { z } from 'zod';
import { choiceOption, textOption } from '../../src/bot/options.js';
import { recordOf } from '../../src/lib/collections.js';
import type { BonusField } from '../../src/xterium/bonus/bonuses.js';
import { sharedStats, stats } from '../../src/xterium/bonus/stats.js';

export const statOption = choiceOption('bonus.option.stat', stats, (stat) => `bonus.stat.${stat}`);
export const sharedStatOption = choiceOption('bonus.option.stat', sharedStats, (stat) => `bonus.stat.${stat}`);

export const bonusOptions = <Field extends BonusField>(
  fields: readonly Field[],
): Record<Field, z.ZodOptional<z.ZodString>> =>
  recordOf(fields, (field: BonusField) => textOption(`bonus.option.${field}`).optional());
