import { updateOrCopy } from '../../src/bot/answer.js';
import { form } from '../../src/bot/form.js';
import { formButton, type Route } from '../../src/bot/route.js';
import { comparisonView, type TryValues, tryButtonId, tryFormId } from '../../src/views/bonus/try.js';
import { calculate } from '../../src/xterium/bonus/calculation.js';
import { layerNames } from '../../src/xterium/bonus/layers.js';
import { readBonuses } from '../../src/xterium/bonus/read-bonuses.js';

const fieldNames = ['base', ...layerNames] as const;

function fieldsOf([, base, ordinary, general, arsenal, arsenal_power]: TryValues) {
  return { base, ordinary, general, arsenal, arsenal_power };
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
    const calculateFrom = (fields: typeof typed) => {
      const filled = Object.entries(fields).filter(([, text]) => text.trim());
      return calculate(args[0] || undefined, readBonuses(Object.fromEntries(filled)));
    };
    return updateOrCopy(comparisonView(context.t, calculateFrom(fieldsOf(args)), calculateFrom(typed)), context);
  },
});

export const tryRoutes: readonly Route[] = [
  formButton(tryButtonId, (args, { t }) => tryForm.open(t, args, fieldsOf(args))),
  ...tryForm.routes,
];
