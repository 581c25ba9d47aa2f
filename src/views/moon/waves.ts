import Fraction from 'fraction.js';
import type { Translator } from '../../text/translator.js';
import type { Attack } from '../../xterium/moon/attack.js';
import type { Destruction, Loss, Part } from '../../xterium/moon/destruction.js';
import type { Section } from '../card.js';
import { chance, decimal } from '../figures.js';
import { field, playerName } from './parts.js';

/** Two digits at most, since the chance is seldom known better. A possible loss never reads as none. */
function roughly(t: Translator, value: Fraction): string {
  if (value.gt(0) && value.lt(0.1)) return `<${decimal(t, new Fraction(0.1))}`;
  const step = new Fraction(10).pow(String(value.floor()).length - 2);
  return decimal(t, value.roundTo(step));
}

/** Death Stars lost on average, from the kinder reading of the risk to the harsher. */
export const lossRange = (t: Translator, { expectedLoss, worseLoss }: Loss): string =>
  [...new Set([roughly(t, expectedLoss), roughly(t, worseLoss)])].join('–');

function attackerName(t: Translator, { attackers }: Attack, at: number): string {
  const name = attackers?.[at]?.name;
  return name ? playerName(name) : `**${t('moon.joint.unnamed', { number: at + 1 })}**`;
}

function partLine(t: Translator, attack: Attack, part: Part): string {
  const { attacker, waves } = part;
  return t('moon.joint.part', {
    name: attackerName(t, attack, attacker),
    waves: waves.reduce((sum, { count }) => sum + count, 0),
    size: waves.map(({ deathStars }) => t.number(deathStars)).join('–'),
    loss: lossRange(t, part),
  });
}

/** Who sends what, and what dividing the fleets gains over pooling them. */
export function jointSections(t: Translator, { attack, parts, waves, perWave, overall }: Destruction): Section[] {
  const isDivided = waves.length > 1 || (waves[0]?.count ?? 0) > 1;
  const pooled = t(overall.gt(perWave) ? 'moon.joint.gain' : 'moon.joint.pooled', { chance: chance(t, perWave) });
  return [
    { lines: [isDivided && t('moon.joint.smallestFirst'), ...parts.map((part) => partLine(t, attack, part))] },
    { lines: [isDivided && !attack.chance && pooled] },
  ];
}

/** The order of a joint attack, what it takes to be surer, and the risk in full. */
export function wavesSections(t: Translator, result: Destruction): Section[] {
  const { attack, waves, repeatsNeeded, estimate, fleetRisk } = result;
  const isJoint = attack.attackers !== undefined;
  const order = waves.map(({ attacker, count, deathStars, chance: each }, at) =>
    t('moon.joint.step', {
      number: at + 1,
      name: attackerName(t, attack, attacker),
      waves: count,
      size: deathStars,
      chance: chance(t, each),
    }),
  );
  const needed = [
    repeatsNeeded.length === 0 && t('moon.needed.never'),
    ...repeatsNeeded.map(({ target, repeats }) =>
      isJoint
        ? repeats > 1n && t('moon.needed.attacks', { target: chance(t, target), attacks: repeats })
        : t('moon.needed.waves', { target: chance(t, target), waves: repeats }),
    ),
    ...(estimate?.deathStarsNeeded ?? []).map(({ target, deathStars }) =>
      t('moon.needed.deathStars', { target: chance(t, target), count: deathStars }),
    ),
  ];
  return [
    field(t('moon.joint.order'), isJoint ? order : []),
    field(t('moon.needed'), needed),
    field(t('moon.risk.heading', { risk: chance(t, fleetRisk) }), [
      t('moon.risk.blast'),
      t('moon.risk.expected', { loss: lossRange(t, result) }),
      t('moon.risk.range'),
    ]),
  ];
}
