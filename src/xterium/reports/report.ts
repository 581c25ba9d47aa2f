import type Fraction from 'fraction.js';
import { wordsFor } from '../../../data/words/battles/index.js';
import type { Amounts } from '../resources.js';
import { type DebrisLine, findDebris } from './debris.js';
import { type Entry, entriesOf } from './entries.js';
import { figuresOf } from './figures.js';
import { reportText } from './report-text.js';
import { sentencesIn, statedChance } from './statements.js';

/** A battle over a planet. Chances are in percent. */
export interface BattleReport {
  readonly kind: 'report';
  readonly debris: DebrisLine;
  readonly statedChance: Fraction | undefined;
  readonly moonFormed: boolean;
  readonly loot: Amounts | undefined;
  /** Metal and crystal together. */
  readonly attackerLosses: bigint | undefined;
}

const ENDINGS = ['destroyed', 'survived', 'blocked'] as const;

/** An attack on a moon, which can make no new one. */
export interface AttackReport {
  readonly kind: 'attack';
  readonly debris: DebrisLine | undefined;
  readonly destructionChance: Fraction | undefined;
  readonly fleetChance: Fraction | undefined;
  readonly ending: (typeof ENDINGS)[number] | undefined;
  readonly fleetLost: boolean;
}

export type Report = BattleReport | AttackReport;

const HEADINGS = wordsFor('debrisTable').map((heading) => heading.replaceAll(' ', String.raw`[\s|]{1,3}`));
const CELL = String.raw`[\s|]{1,4}(\d[\d.,]{0,40}\p{L}?)`;
/** One clone shows the resources as icons, so a copy of its table is bare: metal, chance, crystal, "=" and total. */
const TABLE = new RegExp(String.raw`(?:${HEADINGS.join('|')})${CELL}${CELL} ?%${CELL}[\s|]{0,4}=${CELL}`, 'giu');
const TABLE_IN_WORDS = '\nDebris: $1 metal + $3 crystal = $4\nMoon chance: $2%\n';

/** The battle that a text reports, or nothing if it has no debris line and is no attack on a moon. */
export function findReport(pasted: string): Report | undefined {
  const text = reportText(reportText(pasted).shown.replace(TABLE, TABLE_IN_WORDS));
  const entries = entriesOf(text);
  const debris = findDebris(text, entries);
  const said = sentencesIn(text);
  const moonChance = statedChance(text, 'moon');
  const [destructionChance, fleetChance] = [statedChance(text, 'destruction'), statedChance(text, 'fleet')];
  const ending = ENDINGS.find((meaning) => said.includes(meaning));
  if (destructionChance || (!moonChance?.gt(0) && (fleetChance || ending || said.includes('moonAttack')))) {
    return { kind: 'attack', debris, destructionChance, fleetChance, ending, fleetLost: said.includes('fleetLost') };
  }
  const figuresUnder = (...labels: Entry['kind'][]) =>
    entries.flatMap(({ kind, amounts }) => (labels.includes(kind) && figuresOf(amounts)) || []);
  return (
    debris && {
      kind: 'report',
      debris,
      statedChance: moonChance,
      moonFormed: said.includes('moonFormed'),
      loot: figuresUnder('loot', 'looted').find(({ parts }) => parts)?.parts,
      attackerLosses: figuresUnder('attackerLosses').at(-1)?.total,
    }
  );
}
