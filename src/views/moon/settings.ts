import { z } from 'zod';
import { type Unit, unitKinds, units } from '../../../data/xterium/units.js';
import type { Translator } from '../../text/translator.js';
import { type Doubt, likelyText } from '../../xterium/doubts.js';
import type { Fit } from '../../xterium/moon/fit.js';
import {
  defaultRules,
  priceOf,
  priceSource,
  type RuleName,
  ruleNameSchema,
  type Universe,
} from '../../xterium/universe.js';
import { type Button, button, type Card } from '../card.js';
import { customId } from '../custom-id.js';
import { chance } from '../figures.js';
import { rateLine } from '../resources.js';
import { doubtLines, field, fitLines, likelyLabel, ruleValue, unitName } from './parts.js';

export const pricesId = customId('xterium.prices', z.tuple([z.enum(unitKinds)]));
/** A rule, and its value as it would be typed. */
export const setRuleId = customId('xterium.set', z.tuple([ruleNameSchema, z.string()]));
export const forgetFitId = customId('xterium.unfit', z.tuple([]));

/** The defaults that no official source gives. */
const UNOFFICIAL: Partial<Record<RuleName, 'assumed' | 'unconfirmed'>> = {
  battle_recycler_hold: 'unconfirmed',
  deathstar_power: 'assumed',
  collider_step: 'assumed',
  building_growth: 'unconfirmed',
};
const MARKS = { official: ' ✓', server: ' ✎', unconfirmed: '' };

function ruleText(t: Translator, name: RuleName, { rules }: Universe): string {
  const usual = ruleValue(t, name, defaultRules[name]);
  const [own, status] = [rules[name], UNOFFICIAL[name]];
  if (own) return t('moon.settings.changed', { value: ruleValue(t, name, own), usual });
  return status ? t(`moon.settings.${status}`, { value: usual }) : usual;
}

const ruleLine = (t: Translator, name: RuleName, universe: Universe): string =>
  `${t(`moon.rule.${name}`)}: ${ruleText(t, name, universe)}`;

function priceLine(t: Translator, unit: Unit, universe: Universe): string {
  const price = priceOf(universe, unit);
  return `${unitName(t, unit)}: ${price ? `${t.number(price.metal)}/${t.number(price.crystal)}` : t('moon.settings.noPrice')}`;
}

const forgetFitButton = (t: Translator): Button => button(forgetFitId.make(), t('moon.fit.forget'));

const likelyButton = (t: Translator, doubt: Doubt): Button =>
  button(setRuleId.make(ruleNameSchema.parse(doubt.option), likelyText(doubt)), likelyLabel(t, [doubt]), {
    style: 'primary',
  });

interface Saving {
  readonly saved: boolean;
  readonly doubts?: readonly Doubt[];
}

export function universeView(t: Translator, universe: Universe, { saved, doubts = [] }: Saving): Card {
  const observations = universe.observations?.length;
  const ownPrices = units.filter(({ id }) => universe.prices[id]).map((unit) => priceLine(t, unit, universe));
  return {
    colour: 'moon',
    title: t(saved ? 'moon.settings.saved' : 'moon.settings.title'),
    sections: [
      { lines: doubtLines(t, doubts) },
      { lines: ruleNameSchema.options.map((name) => ruleLine(t, name, universe)) },
      { lines: [universe.tradeRate ? rateLine(t, universe.tradeRate) : t('rate.none')] },
      { lines: [observations !== undefined && t('moon.fit.fitted', { observations })] },
      field(t('moon.settings.ownPrices'), ownPrices),
    ],
    footer: [t('moon.settings.hint')],
    controls: [
      doubts.map((doubt) => likelyButton(t, doubt)),
      unitKinds.map((kind) => button(pricesId.make(kind), t(`moon.settings.prices.${kind}`))),
      [observations !== undefined && forgetFitButton(t)],
    ],
  };
}

export function fittedView(t: Translator, universe: Universe, fit: Fit | undefined): Card {
  const { observations = [] } = universe;
  const levels = new Set(observations.map(({ collider }) => collider));
  const observed = observations.map(({ diameter, deathStars: count, collider: level, chance: given }) =>
    t('moon.fit.observation', { diameter, count, level, chance: chance(t, given) }),
  );
  return {
    colour: 'moon',
    title: t('moon.fit.title'),
    sections: [
      { lines: fit ? fitLines(t, fit) : [] },
      { lines: [ruleLine(t, 'deathstar_power', universe), ruleLine(t, 'collider_step', universe)] },
      field(t('moon.fit.observations'), observed),
    ],
    footer: [levels.size < 2 && t('moon.fit.oneLevel')],
    controls: [[forgetFitButton(t)]],
  };
}

export function pricesView(t: Translator, kind: Unit['kind'], universe: Universe): Card {
  const lines = units
    .filter((unit) => unit.kind === kind)
    .map((unit) => priceLine(t, unit, universe) + MARKS[priceSource(universe, unit)]);
  return {
    colour: 'moon',
    title: t(`moon.settings.prices.${kind}`),
    sections: [{ lines }],
    footer: [t('moon.settings.legend')],
  };
}
