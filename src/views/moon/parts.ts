import type Fraction from 'fraction.js';
import { russianUnitName } from '../../../data/words/battles/index.js';
import { type RuleName, rules } from '../../../data/xterium/rules.js';
import type { Unit } from '../../../data/xterium/units.js';
import { type Translator, translators } from '../../text/translator.js';
import type { Doubt } from '../../xterium/doubts.js';
import { worstMiss } from '../../xterium/moon/fit.js';
import { divideUp } from '../../xterium/resources.js';
import { priceSource, ruleOf, type Universe } from '../../xterium/universe.js';
import { type Button, button, type Line, type Section } from '../card.js';
import { chance, decimal, percent } from '../figures.js';
import { clip, quote } from '../text.js';

export const field = (heading: string, lines: readonly Line[]): Section => ({ heading, lines });

const ICONS = { chance: '🌙', destroy: '💥', attack: '💥', moonshot: '🚀', split: '⚖️' } as const;
const REPLIES = ['chance', 'destroy', 'attack', 'moonshot', 'split'] as const;

export const title = (t: Translator, reply: keyof typeof ICONS, answer: string): string =>
  `${ICONS[reply]} ${t(`moon.${reply}.name`)}: ${answer}`;

/** Our replies speak of debris too. A forwarded or copied one has no author, and is known by its title. */
export const isMoonReply = (text: string): boolean =>
  Object.values(translators).some((t) => REPLIES.some((reply) => text.startsWith(title(t, reply, ''))));

/** In bold. A mention is left to Discord, and notifies nobody. */
export const playerName = (name: string): string => (/^<@!?\d{1,20}>$/.test(name) ? name : `**${quote(name, 40)}**`);

/** The units that the game's Indonesian guide names. Its readers know the others by their English names. */
const TRANSLATED_UNITS = ['death-star', 'recycler', 'orbital-station'] as const;

export function unitName(t: Translator, unit: Unit): string {
  if (t.language === 'ru') return russianUnitName(unit.id) ?? unit.name;
  const id = TRANSLATED_UNITS.find((translated) => translated === unit.id);
  return id ? t(`moon.unit.${id}`) : unit.name;
}

/** A Battle Recycler costs as much as this many ordinary ones, so it is offered only in place of at least as many. */
const WORTH_A_BATTLE_RECYCLER = 100n;

const recyclers = (debris: bigint, universe: Universe): bigint => divideUp(debris, ruleOf(universe, 'recycler_hold').n);

export function recyclersLine(t: Translator, debris: bigint, universe: Universe): Line {
  const [count, battle] = [recyclers(debris, universe), divideUp(debris, ruleOf(universe, 'battle_recycler_hold').n)];
  if (count >= WORTH_A_BATTLE_RECYCLER) return t('moon.recyclers.either', { count, battle });
  return count > 0n && t('moon.recyclers', { count });
}

function doubtValue(t: Translator, { unit }: Doubt, value: Fraction): string {
  if (unit === 'percent') return percent(t, value, 6);
  return unit === 'km' ? t('moon.doubt.km', { size: decimal(t, value) }) : decimal(t, value, 6);
}

export const doubtLines = (t: Translator, doubts: readonly Doubt[]): string[] =>
  doubts.map((doubt) =>
    t('moon.doubt', {
      option: doubt.option,
      read: doubtValue(t, doubt, doubt.read),
      likely: doubtValue(t, doubt, doubt.likely),
    }),
  );

/** Takes the likely values, if there are any. */
export function likelyButton(t: Translator, id: string, doubts: readonly Doubt[]): Button | false {
  const likely = doubts.map((doubt) => doubtValue(t, doubt, doubt.likely)).join(' · ');
  return doubts.length > 0 && button(id, t('moon.doubt.use', { likely }), { style: 'primary' });
}

export function fitLines(t: Translator, universe: Universe): Line[] {
  const miss = worstMiss(universe);
  return [
    universe.observations && t('moon.fit.fitted', { observations: universe.observations.length }),
    miss &&
      t('moon.fit.worstMiss', {
        points: decimal(t, miss.points, 1),
        estimated: chance(t, miss.estimated),
        observed: chance(t, miss.observed),
      }),
  ];
}

export const ruleValue = (t: Translator, name: RuleName, value: Fraction): string =>
  rules[name].form === 'percent' ? percent(t, value, 6) : decimal(t, value, 6);

const LIST_LENGTH = 400;

/** What a result rests on. `debris` is for recyclers to collect. */
interface Basis {
  readonly rules?: readonly RuleName[];
  readonly prices?: readonly Unit[];
  readonly debris?: bigint;
}

/** Names the changed rules and the unconfirmed figures among them. */
export function basisLines(t: Translator, basis: Basis, universe: Universe): string[] {
  const { prices = [], debris = 0n } = basis;
  const used = [...(basis.rules ?? [])];
  if (debris > 0n) used.push('recycler_hold');
  if (recyclers(debris, universe) >= WORTH_A_BATTLE_RECYCLER) used.push('battle_recycler_hold');
  const changed = used.flatMap((name) => {
    const value = universe.rules[name];
    return value ? [`${t(`moon.rule.${name}`)} = ${ruleValue(t, name, value)}`] : [];
  });
  const priced = (source: 'server' | 'unconfirmed'): string[] =>
    prices.filter((unit) => priceSource(universe, unit) === source).map((unit) => unitName(t, unit));
  const guessed = (name: RuleName): string | false =>
    used.includes(name) && !universe.rules[name] && decimal(t, ruleOf(universe, name));
  const lists = [
    ['rules', changed.join(' · ')],
    ['server', priced('server').join(', ')],
    ['unconfirmed', priced('unconfirmed').join(', ')],
    ['growth', guessed('building_growth')],
    ['hold', guessed('battle_recycler_hold')],
  ] as const;
  return lists.flatMap(([kind, list]) => (list ? [t(`moon.basis.${kind}`, { list: clip(list, LIST_LENGTH) })] : []));
}
