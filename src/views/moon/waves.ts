import Fraction from 'fraction.js';
import { groupBy } from '../../lib/collections.js';
import type { Translator } from '../../text/translator.js';
import type { Attack } from '../../xterium/moon/attack.js';
import type { Destruction, SentWaves } from '../../xterium/moon/destruction.js';
import { deathStarsNeeded } from '../../xterium/moon/estimate.js';
import { repeatsNeeded, TARGETS } from '../../xterium/moon/rolls.js';
import { sum } from '../../xterium/resources.js';
import type { Universe } from '../../xterium/universe.js';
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
export function lossRange(t: Translator, waves: readonly SentWaves[]): string {
  const ends = [waves.map(({ expectedLoss }) => expectedLoss), waves.map(({ worseLoss }) => worseLoss)];
  return [...new Set(ends.map((losses) => roughly(t, sum(losses))))].join('–');
}

/** Of such waves, or of such joint attacks. */
export const repeatsOf = ({ attack, overall, perWave }: Destruction) =>
  repeatsNeeded(attack.attackers ? overall : perWave);

function attackerName(t: Translator, { attackers }: Attack, at: number): string {
  const name = attackers?.[at]?.name;
  return name ? playerName(name) : `**${t('moon.joint.unnamed', { number: at + 1 })}**`;
}

/** Who sends what, and what dividing the fleets gains over pooling them. */
export function jointSections(t: Translator, { attack, waves, perWave, overall }: Destruction): Section[] {
  const parts = [...groupBy(waves, ({ attacker }) => attacker)].map(([attacker, own]) =>
    t('moon.joint.part', {
      name: attackerName(t, attack, attacker),
      waves: own.reduce((all, { count }) => all + count, 0),
      size: own.map(({ deathStars }) => t.number(deathStars)).join('–'),
      loss: lossRange(t, own),
    }),
  );
  const isDivided = waves.length > 1 || (waves[0]?.count ?? 0) > 1;
  const pooled = t(overall.gt(perWave) ? 'moon.joint.gain' : 'moon.joint.pooled', { chance: chance(t, perWave) });
  return [
    { lines: [isDivided && t('moon.joint.smallestFirst'), ...parts] },
    { lines: [isDivided && !attack.chance && pooled] },
  ];
}

/** The order of a joint attack, what it takes to be surer, and the risk in full. */
export function wavesSections(t: Translator, result: Destruction, universe: Universe): Section[] {
  const { attack, waves, overall, fleetRisk } = result;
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
    overall.equals(0) && t('moon.needed.never'),
    ...repeatsOf(result).map(({ target, repeats }) =>
      isJoint
        ? repeats > 1n && t('moon.needed.attacks', { target: chance(t, target), attacks: repeats })
        : t('moon.needed.waves', { target: chance(t, target), waves: repeats }),
    ),
    ...(attack.chance ? [] : TARGETS).map((target) =>
      t('moon.needed.deathStars', { target: chance(t, target), count: deathStarsNeeded(attack, target, universe) }),
    ),
  ];
  return [
    field(t('moon.joint.order'), isJoint ? order : []),
    field(t('moon.needed'), needed),
    field(t('moon.risk.heading', { risk: chance(t, fleetRisk) }), [
      t('moon.risk.blast'),
      t('moon.risk.expected', { loss: lossRange(t, waves) }),
      t('moon.risk.range'),
    ]),
  ];
}
