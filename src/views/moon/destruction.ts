import { z } from 'zod';
import { GIANT_DIAMETER } from '../../../data/xterium/moons.js';
import type { RuleName } from '../../../data/xterium/rules.js';
import type { Translator } from '../../text/translator.js';
import { damageOf } from '../../xterium/moon/damage.js';
import { chanceAgainst, colliderNeeded, type Destruction } from '../../xterium/moon/destruction.js';
import { deathStarsNeeded, FLOOR_DIAMETER } from '../../xterium/moon/estimate.js';
import type { Universe } from '../../xterium/universe.js';
import { button, type Card, type ControlRow, type Line, type Section } from '../card.js';
import { customId } from '../custom-id.js';
import { chance, percent } from '../figures.js';
import { damageSections, successLines } from './damage.js';
import { basisLines, doubtLines, field, fitLines, likelyButton, title } from './parts.js';
import { jointSections, lossRange, repeatsOf, wavesSections } from './waves.js';

const OTHER_PAGES = ['waves', 'success', 'defence'] as const;
export type DestroyPage = 'summary' | (typeof OTHER_PAGES)[number];

/** The page, and the key of the input. */
export const destroyPageId = customId(
  'moon.destroy',
  z.tuple([z.enum(['summary', 'likely', ...OTHER_PAGES]), z.string()]),
);
export const fitId = customId('moon.fit', z.tuple([z.string()]));

function attackLines(t: Translator, { attack, perWave }: Destruction): Line[] {
  const { diameter, deathStars: count, waves, attackers, collider, protection } = attack;
  const isDefended = collider > 0n || protection.gt(0);
  const defence = t('moon.destroy.defence', { level: collider, protection: percent(t, protection) });
  return [
    t(attackers ? 'moon.destroy.jointAttack' : 'moon.destroy.attack', { diameter, count }),
    !attackers && waves > 1 && t('moon.destroy.inWaves', { waves, chance: chance(t, perWave) }),
    isDefended && (attack.chance ? t('moon.destroy.asGiven') : defence),
  ];
}

/** The ways to be nearly sure, unless the attack is. */
function nextLine(t: Translator, result: Destruction, universe: Universe): Line {
  const { attack, overall } = result;
  const goal = repeatsOf(result).at(-1);
  if (!goal) return t('moon.needed.never');
  if (overall.gte(goal.target)) return undefined;
  const [target, waves] = [chance(t, goal.target), goal.repeats];
  if (attack.attackers) return t('moon.needed.attacks', { target, attacks: waves });
  if (attack.chance) return t('moon.needed.waves', { target, waves });
  return t('moon.needed.either', { target, waves, count: deathStarsNeeded(attack, goal.target, universe) });
}

const summary = (t: Translator, result: Destruction, universe: Universe): Section[] => [
  { lines: attackLines(t, result) },
  ...(result.attack.attackers ? jointSections(t, result) : []),
  {
    lines: [
      t('moon.risk', { risk: chance(t, result.fleetRisk) }),
      t('moon.risk.expected', { loss: lossRange(t, result.waves) }),
      ...successLines(t, result.attack, universe),
    ],
  },
  { lines: [nextLine(t, result, universe)] },
];

function defenceSections(t: Translator, result: Destruction, universe: Universe): Section[] {
  const against = (level: bigint) => chanceAgainst(result.attack, level, universe);
  const levels = [50n, 10n].map((limit) => {
    const [level, values] = [colliderNeeded(result.attack, limit, universe), { limit: chance(t, limit) }];
    if (!level) return t(level === undefined ? 'moon.defence.never' : 'moon.defence.already', values);
    const left = against(level);
    // 9.97% must not be rounded up to the limit that it is under.
    const shown = chance(t, left.round(1).equals(limit) ? left.floor(1) : left);
    return t('moon.defence.level', { ...values, level, chance: shown });
  });
  const level = result.attack.collider + 1n;
  const next = t('moon.defence.next', { level, chance: chance(t, against(level)) });
  return [{ lines: attackLines(t, result) }, field(t('moon.defence'), [...levels, next])];
}

/** Unless the game's own chance was given, and every wave has the size that it is for. */
const isEstimate = ({ attack, waves }: Destruction): boolean =>
  !attack.chance || waves.some(({ deathStars }) => deathStars !== attack.chanceFor);

/** What the figures rest on. */
function footer(t: Translator, result: Destruction, page: DestroyPage, universe: Universe): Line[] {
  const { attack } = result;
  const prices = damageOf(attack, universe)?.buildings.flatMap(({ unit, debris }) => (debris ? unit : [])) ?? [];
  const rules: RuleName[] = attack.chance || universe.observations ? [] : ['deathstar_power', 'collider_step'];
  if (attack.chance && page === 'defence') rules.push('collider_step');
  if (prices.length > 0) rules.push('building_growth');
  const basis = basisLines(t, { rules, prices }, universe);
  if (attack.chance) return [isEstimate(result) && t('moon.destroy.scaled', { count: attack.chanceFor }), ...basis];
  return [
    !universe.observations && t(page === 'waves' ? 'moon.destroy.formula' : 'moon.destroy.caveat'),
    ...fitLines(t, universe),
    attack.diameter >= FLOOR_DIAMETER && t('moon.destroy.floor'),
    attack.diameter >= GIANT_DIAMETER && t('moon.destroy.giant'),
    ...basis,
  ];
}

interface PageState {
  readonly page: DestroyPage;
  /** Of the input. Without one there are no buttons. */
  readonly key: string | undefined;
  readonly canFit: boolean;
}

function controls(t: Translator, { attack }: Destruction, { page: shown, key, canFit }: PageState): ControlRow[] {
  if (key === undefined) return [];
  return [
    // The page that is shown gives its place to the summary, so that three buttons do, and fit a phone's row.
    OTHER_PAGES.map((own) => (own === shown ? 'summary' : own)).map((page) =>
      button(destroyPageId.make(page, key), t(`moon.page.${page}`)),
    ),
    [
      likelyButton(t, destroyPageId.make('likely', key), attack.doubts),
      canFit && button(fitId.make(key), t('moon.fit.button')),
    ],
  ];
}

const SECTIONS = { summary, waves: wavesSections, success: damageSections, defence: defenceSections };

export function destructionView(t: Translator, result: Destruction, universe: Universe, state: PageState): Card {
  const answer = chance(t, result.overall);
  return {
    colour: 'moon',
    title: title(t, 'destroy', isEstimate(result) ? t('moon.destroy.estimated', { answer }) : answer),
    sections: [{ lines: doubtLines(t, result.attack.doubts) }, ...SECTIONS[state.page](t, result, universe)],
    footer: footer(t, result, state.page, universe),
    controls: controls(t, result, state),
  };
}
