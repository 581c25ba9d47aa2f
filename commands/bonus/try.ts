import { updateOrCopy } from '../../src/bot/answer.js';
import { form } from '../../src/bot/form.js';
import { formButton, type Route } from '../../src/bot/route.js';
import { comparisonView, type TryValues, tryButtonId, tryFormId } from '../../src/views/bonus/try.js';
import { type Calculation, calculate } from '../../src/xterium/bonus/calculation.js';
import { layerNames } from '../../src/xterium/bonus/layers.js';
import { readBonuses } from '../../src/xterium/bonus/read-bonuses.js';
import type { Stat } from '../../src/xterium/bonus/stats.js';

const fieldNames = ['base', ...layerNames] as const;
type Fields = Record<(typeof fieldNames)[number], string>;

function fieldsOf([, base, ordinary, general, arsenal, arsenal_power]: TryValues): Fields {
  return { base, ordinary, general, arsenal, arsenal_power };
}

function calculateFields(stat: Stat | undefined, fields: Fields): Calculation {
  const filled = Object.entries(fields).filter(([, text]) => text.trim());
  return calculate(stat, readBonuses(Object.fromEntries(filled)));
}

const tryForm = form({
  id: tryFormId,
  title: 'bonus.try',
  fields: fieldNames.map((name) => ({
    name,
    label: `bonus.name.${name}`,
    hint: `bonus.option.${name}`,
    optional: true,
  })),
  submit(args, typed, context) {
    const stat = args[0] || undefined;
    const view = comparisonView(context.t, calculateFields(stat, fieldsOf(args)), calculateFields(stat, typed));
    return updateOrCopy(view, context);
  },
});

export const tryRoutes: readonly Route[] = [
  formButton(tryButtonId, (args, { t }) => tryForm.open(t, args, fieldsOf(args))),
  ...tryForm.routes,
];
