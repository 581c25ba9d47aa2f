import type Fraction from 'fraction.js';
import { z } from 'zod';
import type { Translator } from '../../text/translator.js';
import { asTyped } from '../../xterium/amounts.js';
import type { Calculation } from '../../xterium/bonus/calculation.js';
import { bonusOf, layerNames, multiplierOf } from '../../xterium/bonus/layers.js';
import { HOURS_IN_A_DAY, isResource, stats } from '../../xterium/bonus/stats.js';
import { button, type Card, type ControlRow, type Section } from '../card.js';
import { customId } from '../custom-id.js';
import { signedPercent } from '../figures.js';
import { amount, factor, signedAmount, titled, typedPercent } from './figures.js';

const figure = z.string().regex(/^(-?\d+(\.\d+)?)?$/);

/** The stat, the base and the four layers. The id holds them all, so the button needs nothing stored. */
const tryValuesSchema = z.tuple([z.literal(['', ...stats]), figure, figure, figure, figure, figure]);
export type TryValues = z.infer<typeof tryValuesSchema>;

export const tryButtonId = customId('bonus.try', tryValuesSchema);
export const tryFormId = customId('bonus.form', tryValuesSchema);

export function tryRow(t: Translator, { stat, bonuses: { base }, layers }: Calculation): ControlRow {
  const typed = (value: Fraction): string => (value.equals(0) ? '' : asTyped(value));
  const id = tryButtonId.make(
    stat ?? '',
    base ? asTyped(base) : '',
    typed(layers.ordinary),
    typed(layers.general),
    typed(layers.arsenal),
    typed(layers.arsenal_power),
  );
  return [button(id, t('bonus.try'))];
}

const resultOf = ({ bonuses, layers }: Calculation): Fraction | undefined => bonuses.base?.mul(multiplierOf(layers));

/** `before → after`, or the one value if it has not changed. */
function change(before: Fraction | undefined, after: Fraction, show: (value: Fraction) => string): string {
  return !before || before.equals(after) ? show(after) : `${show(before)} → **${show(after)}**`;
}

function resultFields(t: Translator, before: Calculation, after: Calculation): Section[] {
  const [was, now] = [resultOf(before), resultOf(after)];
  if (!now) return [];
  const field = (heading: string, hours: number) => {
    const difference = was && !was.equals(now) ? ` (${signedAmount(t, now.sub(was).mul(hours))})` : '';
    return { heading, lines: [change(was, now, (value) => amount(t, value.mul(hours))) + difference] };
  };
  return isResource(after.stat)
    ? [field(t('bonus.try.hour'), 1), field(t('bonus.try.day'), HOURS_IN_A_DAY)]
    : [field(t('bonus.try.result'), 1)];
}

export function comparisonView(t: Translator, before: Calculation, after: Calculation): Card {
  const { stat, bonuses, arsenalIgnored } = after;
  const [was, now] = [multiplierOf(before.layers), multiplierOf(after.layers)];
  const layerLines = layerNames
    .filter((layer) => !before.layers[layer].equals(0) || !after.layers[layer].equals(0))
    .map((layer) => {
      const percents = change(before.layers[layer], after.layers[layer], (value) => typedPercent(t, value));
      return `${t(`bonus.name.${layer}`)} ${percents}`;
    });
  return {
    colour: 'bonus',
    title: titled(t, stat, `${factor(t, was)} → ${factor(t, now)}`),
    sections: [
      {
        lines: [
          was.equals(now)
            ? t('bonus.try.same')
            : t('bonus.try.change', { percent: signedPercent(t, bonusOf(now.div(was))) }),
          bonuses.base &&
            `${t('bonus.name.base')} ${change(before.bonuses.base, bonuses.base, (value) => amount(t, value))}`,
          ...layerLines,
          arsenalIgnored && t('bonus.arsenalIgnored'),
        ],
      },
      ...resultFields(t, before, after),
    ],
    footer: [t('bonus.try.notSaved')],
    controls: [tryRow(t, after)],
  };
}
