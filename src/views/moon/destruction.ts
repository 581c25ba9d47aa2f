import { z } from 'zod';
import type { Translator } from '../../text/translator.js';
import { type Destruction, defenceAgainst } from '../../xterium/moon/destruction.js';
import { FLOOR_DIAMETER, GIANT_DIAMETER } from '../../xterium/moon/estimate.js';
import type { Universe } from '../../xterium/universe.js';
import { button, type Card, type ControlRow, type Line, type Section } from '../card.js';
import { customId } from '../custom-id.js';
import { chance, percent } from '../figures.js';
import { damageSections, successLines } from './damage.js';
import { basisLines, doubtLines, field, fitLines, likelyLabel, title } from './parts.js';
import { jointSections, lossRange, wavesSections } from './waves.js';

const OTHER_PAGES = ['waves', 'success', 'defence'] as const;
const pageSchema = z.enum(['summary', ...OTHER_PAGES]);
export type DestroyPage = z.infer<typeof pageSchema>;

/** The page, or `likely` for the summary with the doubtful values corrected, and the key of the input. */
export const destroyPageId = customId('moon.destroy', z.tuple([z.enum([...pageSchema.options, 'likely']), z.string()]));
export const fitId = customId('moon.fit', z.tuple([z.string()]));

function attackLines(t: Translator, { attack, perWave, estimate }: Destruction): Line[] {
  const { diameter, deathStars: count, waves, attackers, collider, protection } = attack;
  const isDefended = collider > 0n || protection.gt(0);
  return [
    t(attackers ? 'moon.destroy.jointAttack' : 'moon.destroy.attack', { diameter, count }),
    !attackers && waves > 1 && t('moon.destroy.inWaves', { waves, chance: chance(t, perWave) }),
    isDefended &&
      (estimate
        ? t('moon.destroy.defence', { level: collider, protection: percent(t, protection) })
        : t('moon.destroy.asGiven')),
  ];
}

/** The ways to be nearly sure, unless the attack is. */
function nextLine(t: Translator, { attack, overall, repeatsNeeded, estimate }: Destruction): Line {
  const goal = repeatsNeeded.at(-1);
  if (!goal) return t('moon.needed.never');
  if (overall.gte(goal.target)) return undefined;
  const [target, waves] = [chance(t, goal.target), goal.repeats];
  if (attack.attackers) return t('moon.needed.attacks', { target, attacks: waves });
  const count = estimate?.deathStarsNeeded.at(-1)?.deathStars;
  return count ? t('moon.needed.either', { target, waves, count }) : t('moon.needed.waves', { target, waves });
}

const summary = (t: Translator, result: Destruction, universe: Universe): Section[] => [
  { lines: attackLines(t, result) },
  ...(result.attack.attackers ? jointSections(t, result) : []),
  {
    lines: [
      t('moon.risk', { risk: chance(t, result.fleetRisk) }),
      t('moon.risk.expected', { loss: lossRange(t, result) }),
      ...successLines(t, result, universe),
    ],
  },
  { lines: [nextLine(t, result)] },
];

function defenceSections(t: Translator, result: Destruction, universe: Universe): Section[] {
  const { needed, next } = defenceAgainst(result.attack, universe);
  const levels = needed.map(({ limit, collider }) => {
    const values = { limit: chance(t, limit) };
    if (!collider) return t('moon.defence.never', values);
    if (collider.level === 0n) return t('moon.defence.already', values);
    // 9.97% must not be rounded up to the limit that it is under.
    const left = collider.chance.round(1).equals(limit) ? collider.chance.floor(1) : collider.chance;
    return t('moon.defence.level', { ...values, level: collider.level, chance: chance(t, left) });
  });
  return [
    { lines: attackLines(t, result) },
    field(t('moon.defence'), [
      ...levels,
      t('moon.defence.next', { level: next.level, chance: chance(t, next.chance) }),
    ]),
  ];
}

/** What the figures rest on. */
function footer(
  t: Translator,
  { attack, estimate, isScaled, basis }: Destruction,
  page: DestroyPage,
  universe: Universe,
): Line[] {
  const ofEstimate = estimate && [
    ...(estimate.fit
      ? fitLines(t, estimate.fit)
      : [t(page === 'waves' ? 'moon.destroy.formula' : 'moon.destroy.caveat')]),
    attack.diameter >= FLOOR_DIAMETER && t('moon.destroy.floor'),
    attack.diameter >= GIANT_DIAMETER && t('moon.destroy.giant'),
  ];
  const scaled = isScaled && t('moon.destroy.scaled', { count: attack.chanceFor ?? 0n });
  return [...(ofEstimate ?? []), scaled, ...basisLines(t, basis, universe)];
}

interface Place {
  readonly page: DestroyPage;
  /** Of the input. Without one there are no buttons. */
  readonly key: string | undefined;
  readonly canFit: boolean;
}

function controls(t: Translator, { attack }: Destruction, { page: shown, key, canFit }: Place): ControlRow[] {
  if (key === undefined) return [];
  const { doubts } = attack;
  return [
    // The page that is shown gives its place to the summary, so that three buttons do, and fit a phone's row.
    OTHER_PAGES.map((own) => (own === shown ? 'summary' : own)).map((page) =>
      button(destroyPageId.make(page, key), t(`moon.page.${page}`)),
    ),
    [
      doubts.length > 0 && button(destroyPageId.make('likely', key), likelyLabel(t, doubts), { style: 'primary' }),
      canFit && button(fitId.make(key), t('moon.fit.button')),
    ],
  ];
}

const SECTIONS = { summary, waves: wavesSections, success: damageSections, defence: defenceSections };

export function destructionView(t: Translator, result: Destruction, universe: Universe, place: Place): Card {
  const answer = chance(t, result.overall);
  return {
    colour: 'moon',
    title: title(t, 'destroy', result.estimate || result.isScaled ? t('moon.destroy.estimated', { answer }) : answer),
    sections: [{ lines: doubtLines(t, result.attack.doubts) }, ...SECTIONS[place.page](t, result, universe)],
    footer: footer(t, result, place.page, universe),
    controls: controls(t, result, place),
  };
}
