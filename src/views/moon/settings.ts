import { z } from 'zod';
import { type RuleName, ruleNames, rules } from '../../../data/xterium/rules.js';
import { type Unit, unitKinds, units } from '../../../data/xterium/units.js';
import type { Translator } from '../../text/translator.js';
import { type Doubt, likelyText } from '../../xterium/doubts.js';
import { defaultUniverse, priceOf, priceSource, ruleOf, type Universe } from '../../xterium/universe.js';
import { type Button, button, type Card } from '../card.js';
import { customId } from '../custom-id.js';
import { chance } from '../figures.js';
import { rateLine } from '../resources.js';
import { doubtLines, field, fitLines, likelyButton, ruleValue, unitName } from './parts.js';

export const pricesId = customId('xterium.prices', z.tuple([z.enum(unitKinds)]));
const ruleNameSchema = z.enum(ruleNames);
/** A rule, and its value as it would be typed. */
export const setRuleId = customId('xterium.set', z.tuple([ruleNameSchema, z.string()]));
export const forgetFitId = customId('xterium.unfit', z.tuple([]));

const MARKS = { official: ' ✓', server: ' ✎', unconfirmed: '' };

function ruleLine(t: Translator, name: RuleName, universe: Universe): string {
  const usual = ruleValue(t, name, ruleOf(defaultUniverse, name));
  const [own, { unofficial }] = [universe.rules[name], rules[name]];
  const unchanged = unofficial ? t(`moon.settings.${unofficial}`, { value: usual }) : usual;
  const value = own ? t('moon.settings.changed', { value: ruleValue(t, name, own), usual }) : unchanged;
  return `${t(`moon.rule.${name}`)}: ${value}`;
}

function priceLine(t: Translator, unit: Unit, universe: Universe): string {
  const price = priceOf(universe, unit);
  return `${unitName(t, unit)}: ${price ? `${t.number(price.metal)}/${t.number(price.crystal)}` : t('moon.settings.noPrice')}`;
}

const forgetFitButton = (t: Translator): Button => button(forgetFitId.make(), t('moon.fit.forget'));

export function universeView(t: Translator, universe: Universe, saved: boolean, doubts: readonly Doubt[] = []): Card {
  const ownPrices = units.filter(({ id }) => universe.prices[id]).map((unit) => priceLine(t, unit, universe));
  return {
    colour: 'moon',
    title: t(saved ? 'moon.settings.saved' : 'moon.settings.title'),
    sections: [
      { lines: doubtLines(t, doubts) },
      { lines: ruleNames.map((name) => ruleLine(t, name, universe)) },
      { lines: [universe.tradeRate ? rateLine(t, universe.tradeRate) : t('rate.none')] },
      { lines: fitLines(t, universe) },
      field(t('moon.settings.ownPrices'), ownPrices),
    ],
    footer: [t('moon.settings.hint')],
    controls: [
      doubts.map((doubt) =>
        likelyButton(t, setRuleId.make(ruleNameSchema.parse(doubt.option), likelyText(doubt)), [doubt]),
      ),
      unitKinds.map((kind) => button(pricesId.make(kind), t(`moon.settings.prices.${kind}`))),
      [universe.observations && forgetFitButton(t)],
    ],
  };
}

export function fittedView(t: Translator, universe: Universe): Card {
  const { observations = [] } = universe;
  const levels = new Set(observations.map(({ collider }) => collider));
  const observed = observations.map(({ diameter, deathStars: count, collider: level, chance: given }) =>
    t('moon.fit.observation', { diameter, count, level, chance: chance(t, given) }),
  );
  return {
    colour: 'moon',
    title: t('moon.fit.title'),
    sections: [
      { lines: fitLines(t, universe) },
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
