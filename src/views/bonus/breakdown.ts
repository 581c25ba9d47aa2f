import type Fraction from 'fraction.js';
import type { Translator } from '../../text/translator.js';
import {
  type BonusField,
  bonusFields,
  hasTotalAndParts,
  layerOf,
  sharesOf,
  sources,
} from '../../xterium/bonus/bonuses.js';
import type { Calculation } from '../../xterium/bonus/calculation.js';
import {
  bonusOf,
  bracket,
  type Layer,
  multiplierOf,
  plainSum,
  strengthenedArsenal,
  worthOfOnePercent,
} from '../../xterium/bonus/layers.js';
import { HOURS_IN_A_DAY, hasArsenal, isResource } from '../../xterium/bonus/stats.js';
import type { Card, Line, Section } from '../card.js';
import { percent, signedPercent } from '../figures.js';
import { amount, bonusLines, factor, perHour, signedAmount, titled, typedPercent } from './figures.js';
import { tryRow } from './try.js';

const MARKS = { typed: '', own: '💾', shared: '🛡️' };

const originOf = ({ typed, personal }: Calculation, field: BonusField): keyof typeof MARKS =>
  typed[field] ? 'typed' : personal[field] ? 'own' : 'shared';

const marked = (calculation: Calculation, field: BonusField, text: string): string =>
  `${text} ${MARKS[originOf(calculation, field)]}`.trimEnd();

function resultLines(t: Translator, calculation: Calculation): Line[] {
  const { stat, bonuses, layers } = calculation;
  if (!bonuses.base) return [];
  const result = bonuses.base.mul(multiplierOf(layers));
  return [
    t(isResource(stat) ? 'bonus.hourly' : 'bonus.result', { amount: amount(t, result) }),
    isResource(stat) && t('bonus.daily', { amount: amount(t, result.mul(HOURS_IN_A_DAY)) }),
    marked(calculation, 'base', `${t('bonus.name.base')} ${perHour(t, stat, amount(t, bonuses.base))}`),
  ];
}

function plainSumLine(t: Translator, { layers }: Calculation): string | undefined {
  const plain = plainSum(layers);
  const extra = bonusOf(multiplierOf(layers)).sub(plain);
  if (extra.equals(0)) return undefined;
  const values = { sum: percent(t, plain), extra: `${amount(t, extra.abs())}%` };
  return t(extra.gt(0) ? 'bonus.multiplyingAdds' : 'bonus.multiplyingTakes', values);
}

function layerFields(t: Translator, calculation: Calculation): Section[] {
  const { bonuses, layers } = calculation;
  const shares = sharesOf(bonuses);
  const field = (heading: Layer, total: Fraction, ...others: Layer[]): Section => ({
    heading: `${t(`bonus.name.${heading}`)} ${factor(t, bracket(total))}`,
    lines: sources.map((source) => {
      const value = [heading, ...others].includes(layerOf(source)) ? bonuses[source] : undefined;
      if (!value) return undefined;
      const name = source === heading ? '' : `${t(`bonus.name.${source}`)} `;
      const line = marked(calculation, source, name + typedPercent(t, value));
      const share = shares.size > 1 && shares.get(source);
      return share ? `${line} · ${t('bonus.share', { percent: percent(t, share, 0) })}` : line;
    }),
  });
  return [
    field('ordinary', layers.ordinary),
    field('general', layers.general),
    field('arsenal', strengthenedArsenal(layers), 'arsenal_power'),
  ];
}

function onePercentField(t: Translator, { stat, bonuses, layers }: Calculation): Section {
  const offered: Layer[] = ['ordinary', 'general'];
  if (stat ? hasArsenal(stat) : bonuses.arsenal) offered.push('arsenal');
  if (!layers.arsenal.equals(0)) offered.push('arsenal_power');
  const worths = offered.map((layer) => ({ layer, worth: worthOfOnePercent(layers, layer) }));
  const isBest = (worth: Fraction): boolean =>
    worths.every((other) => worth.gte(other.worth)) && worths.some((other) => worth.gt(other.worth));
  const texts = worths.map(({ layer, worth }) => {
    const gain = bonuses.base ? ` (${perHour(t, stat, signedAmount(t, worth.mul(bonuses.base)))})` : '';
    const line = `${t(`bonus.name.${layer}`)} ${signedAmount(t, worth.mul(100))}%${gain}`;
    return isBest(worth) ? t('bonus.best', { line }) : line;
  });
  return { heading: t('bonus.onePercent'), lines: texts };
}

function notes(t: Translator, calculation: Calculation): Line[] {
  const { bonuses, replaced, arsenalIgnored } = calculation;
  const origins = bonusFields.filter((field) => bonuses[field]).map((field) => originOf(calculation, field));
  return [
    origins.includes('shared') && `${MARKS.shared} ${t('bonus.from.shared')}`,
    origins.includes('own') && `${MARKS.own} ${t('bonus.from.own')}`,
    ...bonusLines(t, replaced).map((bonus) => t('bonus.replaced', { bonus })),
    arsenalIgnored && t('bonus.arsenalIgnored'),
    hasTotalAndParts(bonuses) && t('bonus.totalAndParts'),
    bonuses.arsenal_power && !bonuses.arsenal && t('bonus.powerAlone'),
    origins.length === 0 && !arsenalIgnored && t('bonus.nothingGiven'),
  ];
}

/** `footer` says what became of a request to save. */
export function breakdownView(t: Translator, calculation: Calculation, footer?: string): Card {
  const { stat, layers } = calculation;
  const total = multiplierOf(layers);
  return {
    colour: 'bonus',
    title: titled(t, stat, `${factor(t, total)} (${signedPercent(t, bonusOf(total))})`),
    sections: [
      { lines: [...resultLines(t, calculation), plainSumLine(t, calculation)] },
      { lines: notes(t, calculation) },
      ...layerFields(t, calculation),
      onePercentField(t, calculation),
    ],
    footer: [footer],
    controls: [tryRow(t, calculation)],
  };
}
