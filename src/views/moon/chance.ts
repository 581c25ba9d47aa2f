import { z } from 'zod';
import type { Translator } from '../../text/translator.js';
import { MAX_AMOUNT } from '../../xterium/amounts.js';
import { kindsLost, type MoonChance, type Step } from '../../xterium/moon/chance.js';
import { ruleOf, type Universe } from '../../xterium/universe.js';
import { button, type Card, type ControlRow, type Line, type Section } from '../card.js';
import { customId } from '../custom-id.js';
import { bar, chance, percent } from '../figures.js';
import { moonshotId } from './moonshot.js';
import { basisLines, doubtLines, field, likelyLabel, recyclersLine, title, unitName } from './parts.js';
import { disagreementLines, quoteLine } from './report.js';

const pageSchema = z.enum(['summary', 'details']);
export type ChancePage = z.infer<typeof pageSchema>;

/** The page, or `likely` for the summary with the doubtful amounts corrected, and the key of the input. */
export const chancePageId = customId('moon.chance', z.tuple([z.enum([...pageSchema.options, 'likely']), z.string()]));
export const splitHaulId = customId('moon.split', z.tuple([z.string()]));
export const adoptScaleId = customId('moon.scale', z.tuple([z.string()]));

function stepLines(t: Translator, { percent: goal, missing, ships }: Step, { cap, explanation }: MoonChance): Line[] {
  const counts = ships.map(({ ship, count }) => t(`moon.count.${ship}`, { count }));
  const either = new Intl.ListFormat(t.language, { type: 'disjunction' }).format(counts);
  const key = explanation ? 'moon.stepAtScale' : goal === cap ? 'moon.stepToCap' : 'moon.step';
  return [
    t(key, { percent: chance(t, goal), missing }),
    counts.length > 0 ? t('moon.step.ships', { ships: either }) : t('moon.step.noShips'),
  ];
}

function debrisLines(t: Translator, { battle, debris, field: parts }: MoonChance, universe: Universe): Line[] {
  return [
    t('moon.debris', { debris }),
    parts && debris > 0n && t('moon.resources', { ...parts }),
    battle.quote && quoteLine(battle.quote),
    recyclersLine(t, debris, universe),
  ];
}

const overAttemptsLine = (t: Translator, { attempts, overAttempts }: MoonChance): string =>
  t('moon.rolls.over', { attempts, chance: chance(t, overAttempts) });

function summary(t: Translator, result: MoonChance, universe: Universe): Section[] {
  const { battle, percent: reached, cap, steps, spare, explanation } = result;
  const formed = battle.moonFormed;
  const toCap = steps.at(-1);
  const defencesLeaveNothing = kindsLost(battle).defences && ruleOf(universe, 'defence_debris').equals(0);
  const next = [
    ...(toCap ? stepLines(t, toCap, result) : []),
    !explanation && reached === cap && (spare > 0n ? t('moon.overCap', { spare }) : t('moon.atCap')),
    result.chance.gt(0) && result.attempts > 1 && overAttemptsLine(t, result),
  ];
  return [
    { lines: doubtLines(t, battle.doubts) },
    {
      lines: [
        formed ? t('moon.report.formed') : bar(result.chance.mul(100n, cap), 20),
        ...debrisLines(t, result, universe),
        defencesLeaveNothing && t('moon.lost.noDefence'),
      ],
    },
    { lines: disagreementLines(t, result) },
    { lines: formed ? [] : next },
  ];
}

/** How the losses were read, and what part of them became debris. */
function lostLines(t: Translator, { battle }: MoonChance, universe: Universe): Line[] {
  const { ships, defences } = kindsLost(battle);
  const ofDefences = ruleOf(universe, 'defence_debris');
  const { losses, fleetValue, defenceValue } = battle;
  return [
    ...(losses?.lost ?? []).map(({ unit, count }) => t('moon.lost.unit', { count, name: unitName(t, unit) })),
    fleetValue !== undefined && t('moon.lost.fleet', { value: fleetValue }),
    defenceValue !== undefined && t('moon.lost.defence', { value: defenceValue }),
    ships && t('moon.lost.shipShare', { share: percent(t, ruleOf(universe, 'fleet_debris')) }),
    defences &&
      (ofDefences.gt(0) ? t('moon.lost.defenceShare', { share: percent(t, ofDefences) }) : t('moon.lost.noDefence')),
    losses?.hasDeuterium && t('moon.lost.noDeuterium'),
  ];
}

function details(t: Translator, result: MoonChance, universe: Universe): Section[] {
  const { battle, debris, steps, battlesNeeded, explanation } = result;
  return [
    {
      lines: [
        ...debrisLines(t, result, universe),
        debris > 0n && t('moon.anyoneCollects'),
        battle.hasDeuterium && t('moon.report.deuterium'),
        battle.statedChance && !explanation && t('moon.report.agrees', { stated: chance(t, battle.statedChance) }),
      ],
    },
    { lines: disagreementLines(t, result) },
    ...steps.map((step) => ({ lines: stepLines(t, step, result) })),
    field(t('moon.lost'), lostLines(t, result, universe)),
    field(t('moon.rolls'), [
      overAttemptsLine(t, result),
      ...battlesNeeded.map(({ target, repeats: battles }) =>
        t('moon.rolls.needed', { target: chance(t, target), battles }),
      ),
      battlesNeeded.length === 0 && t('moon.rolls.none'),
    ]),
  ];
}

interface Place {
  readonly page: ChancePage;
  /** Of the input. Without one there are no buttons. */
  readonly key: string | undefined;
  readonly inServer: boolean;
}

function controls(t: Translator, result: MoonChance, { page, key, inServer }: Place): ControlRow[] {
  if (key === undefined) return [];
  const { battle, percent: reached, cap, debris, explanation } = result;
  const other = page === 'summary' ? 'details' : 'summary';
  const scale = explanation?.cause === 'scale' ? explanation.debris : undefined;
  const style = 'primary';
  return [
    [
      button(chancePageId.make(other, key), t(`moon.page.${other}`)),
      // For this battle's chance, or for the cap if it has none. Under a doubted scale it would mislead.
      !scale && button(moonshotId.make(String(reached || cap)), t('moonshot.button')),
      debris > 0n && debris <= MAX_AMOUNT && button(splitHaulId.make(key), t('split.button')),
    ],
    [
      battle.doubts.length > 0 && button(chancePageId.make('likely', key), likelyLabel(t, battle.doubts), { style }),
      inServer &&
        scale !== undefined &&
        button(adoptScaleId.make(key), t('moon.report.adopt', { debris: scale }), { style }),
    ],
  ];
}

export function moonChanceView(t: Translator, result: MoonChance, universe: Universe, place: Place): Card {
  const answer = chance(t, result.chance);
  return {
    colour: 'moon',
    title: title(t, 'chance', result.explanation ? t('moon.report.stated', { answer }) : answer),
    sections: place.page === 'summary' ? summary(t, result, universe) : details(t, result, universe),
    footer: basisLines(t, result.basis, universe),
    controls: controls(t, result, place),
  };
}
