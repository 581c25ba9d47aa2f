import type { Translator } from '../../text/translator.js';
import type { MoonChance } from '../../xterium/moon/chance.js';
import { diameterFor } from '../../xterium/moon/destruction.js';
import { repeatsNeeded } from '../../xterium/moon/rolls.js';
import type { AttackReport } from '../../xterium/reports/report.js';
import type { Universe } from '../../xterium/universe.js';
import type { Card, Line } from '../card.js';
import { chance } from '../figures.js';
import { quote } from '../text.js';
import { basisLines, recyclersLine, title } from './parts.js';

const QUOTE_LENGTH = 200;

export const quoteLine = (text: string): string => `> ${quote(text, QUOTE_LENGTH)}`;

/** Why the game's chance, which leads, is not the one that the server's rules give. */
export function disagreementLines(t: Translator, { explanation, percent }: MoonChance): Line[] {
  if (!explanation) return [];
  return [
    t('moon.report.differs', { ours: chance(t, percent) }),
    'debris' in explanation
      ? t(`moon.report.cause.${explanation.cause}`, { debris: explanation.debris })
      : explanation.cause !== 'unknown' && t(`moon.report.cause.${explanation.cause}`),
  ];
}

export function attackReportView(t: Translator, report: AttackReport, universe: Universe): Card {
  const { destructionChance, fleetChance, ending, fleetLost, debris: line } = report;
  const debris = line?.isSure ? line.readings[0]?.total : undefined;
  const answer = destructionChance
    ? t('moon.attack.chance', { chance: chance(t, destructionChance) })
    : t('moon.attack.noChance');
  const outcome = [
    fleetChance && t('moon.attack.risk', { risk: chance(t, fleetChance) }),
    ending && t(`moon.attack.${ending}`),
    fleetLost && t('moon.attack.fleetLost'),
  ];
  const next = [
    ...(destructionChance ? repeatsNeeded(destructionChance) : []).map(({ target, repeats }) =>
      t('moon.needed.waves', { target: chance(t, target), waves: repeats }),
    ),
    fleetChance?.gt(0) && t('moon.attack.diameter', { diameter: diameterFor(fleetChance) }),
  ];
  const left = line &&
    debris !== undefined && [t('moon.debris', { debris }), quoteLine(line.quote), recyclersLine(t, debris, universe)];
  return {
    colour: 'moon',
    title: title(t, 'attack', answer),
    sections: [{ lines: outcome }, { lines: ending === 'destroyed' ? [] : next }, { lines: left || [] }],
    footer: [t('moon.attack.footer'), ...basisLines(t, { debris: debris ?? 0n }, universe)],
  };
}
