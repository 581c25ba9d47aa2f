import Fraction from 'fraction.js';
import * as wording from '../../../data/xterium/report-wording.js';
import { decodeText } from '../../text/decode.js';
import { refusal } from '../../text/user-error.js';
import { type DebrisLine, findDebrisLine } from './debris-line.js';
import { anyOf, type ReportText, reportText } from './report-text.js';

/** A battle over a planet. Chances are in percent. */
interface BattleReport {
  readonly kind: 'report';
  readonly debris: DebrisLine;
  readonly statedChance: Fraction | undefined;
  readonly moonFormed: boolean;
}

const attackEndings = ['destroyed', 'survived', 'blocked'] as const;

/** An attack on a moon, which can make no new one. */
export interface AttackReport {
  readonly kind: 'attack';
  readonly debris: DebrisLine | undefined;
  readonly destructionChance: Fraction | undefined;
  readonly fleetChance: Fraction | undefined;
  readonly ending: (typeof attackEndings)[number] | undefined;
  readonly fleetLost: boolean;
}

export type Report = BattleReport | AttackReport;

const pattern = (phrases: readonly string[], flags = ''): RegExp => new RegExp(anyOf(phrases), `u${flags}`);
const CHANCES = pattern(wording.chanceWords.chance, 'g');
const MOON = pattern(wording.chanceWords.moon);
const DESTRUCTION = pattern(wording.chanceWords.destruction);
const DESTROYING_MOON = pattern(wording.chanceWords.destroyingMoon);
const FLEET = pattern(wording.chanceWords.fleet);
const HEDGE = pattern(wording.hedges);

/** The words since the last figure or stop. A line may end after the colon. */
const CLAUSE = /[^\d.,;!?%\n]*(?::\s|\n)?$/;
const LONGEST_CLAUSE = 130;
const clauseBefore = ({ folded }: ReportText, at: number): string => {
  const stretch = folded.slice(Math.max(at - LONGEST_CLAUSE, 0), at);
  return CLAUSE.exec(stretch)?.[0] ?? '';
};

/** Turkish puts the sign first. A summary may leave it out: "Moon chance: 12". */
const PERCENT =
  /(?<![\d.,+-])(\d{1,3}(?:[.,]\d{1,12})?) ?%(?!\d)|(?:%|(?<=moon ?chance: ?)(?=\d\d?$))(\d{1,3}(?:[.,]\d{1,12})?)/gm;
/** The game's sentence ends at its figure. Chat asks, or goes on with a wish. */
const GOES_ON = new RegExp(String.raw`^ ?(?:\?|(?:\p{L}+ )?${HEDGE.source})`, 'u');
/** In a player's summary the words may follow: "1.2M debris, 12% moon chance". */
const NAMED_AFTER = /^ moon ?chance(?:[).\n]|$)/;
const MAX_PERCENTAGES = 5000;

type Subject = 'moon' | 'destruction' | 'fleet';

/** A bare heading needs no word for a chance: "Moon: 12%", "Moon destruction: 30%". */
const HEADING = /^ ?(?:moon|(?:moon|fleet) destruction):\s?$/;

/** From three words before the last word for a chance, as in "Death Star destruction chance". */
function statementIn(clause: string): string | undefined {
  const at = [...clause.matchAll(CHANCES)].at(-1)?.index;
  if (at === undefined) return HEADING.exec(clause)?.[0];
  return clause.slice(0, at).split(' ').slice(-4).join(' ') + clause.slice(at);
}

function subjectOf(clause: string): Subject | undefined {
  const statement = statementIn(clause);
  if (!statement || HEDGE.test(statement)) return undefined;
  if (!DESTRUCTION.test(statement)) return MOON.test(statement) ? 'moon' : undefined;
  if (FLEET.test(statement) && !DESTROYING_MOON.test(statement)) return 'fleet';
  return MOON.test(statement) ? 'destruction' : undefined;
}

const percentOf = (digits: string): Fraction => new Fraction(digits.replace(',', '.'));

function statedChances(text: ReportText): { subject: Subject; chance: Fraction }[] {
  const found = [...text.folded.matchAll(PERCENT)];
  if (found.length > MAX_PERCENTAGES) throw refusal('moon.error.severalBattles');
  return found.flatMap(({ 0: whole, 1: before, 2: after = '', index }) => {
    const clause = clauseBefore(text, index);
    const rest = text.folded.slice(index + whole.length, index + whole.length + 30);
    const isNamedAfter = NAMED_AFTER.test(rest) && /(?:, ?|\()$/.test(text.folded.slice(Math.max(index - 2, 0), index));
    const subject = isNamedAfter ? 'moon' : subjectOf(clause);
    const isChat = GOES_ON.test(rest) && !/:\s?$/.test(clause);
    const chance = percentOf(before ?? after);
    return subject && !isChat && chance.lte(100) ? { subject, chance } : [];
  });
}

/** A battle may be quoted twice, but it has one chance of each kind. */
function onlyChance([first, ...others]: readonly Fraction[]): Fraction | undefined {
  if (first && others.some((other) => !other.equals(first))) throw refusal('moon.error.severalBattles');
  return first;
}

const MOON_FORMED = pattern(wording.moonFormed, 'g');
const DENIED_AFTER = new RegExp(String.raw`^ ?(?:\?|[:=] ?(?:[0-]|false|${HEDGE.source}))`, 'u');

function saysMoonFormed(text: ReportText): boolean {
  return [...text.folded.matchAll(MOON_FORMED)].slice(0, 100).some(({ 0: phrase, index }) => {
    const clause = clauseBefore(text, index).replace(/.*\n$/s, '');
    const rest = text.folded.slice(index + phrase.length, index + phrase.length + 20);
    return !HEDGE.test(clause + phrase) && clause.search(CHANCES) < 0 && !DENIED_AFTER.test(rest);
  });
}

const ENDINGS = attackEndings.map((ending) => ({ ending, phrases: pattern(wording.attackEndings[ending]) }));
const FLEET_LOST = pattern(wording.fleetLost);
const ATTACK_HEADING = pattern(wording.attackHeadings);

/** The battle that a text reports, or nothing if it has no debris line and is no attack on a moon. */
export function findReport(pasted: string): Report | undefined {
  const text = reportText(pasted);
  const debris = findDebrisLine(text);
  const chances = statedChances(text);
  if (debris?.tableChance) chances.push({ subject: 'moon', chance: percentOf(debris.tableChance) });
  const stated = (wanted: Subject): Fraction | undefined =>
    onlyChance(chances.filter(({ subject }) => subject === wanted).map(({ chance }) => chance));

  const [statedChance, destructionChance, fleetChance] = [stated('moon'), stated('destruction'), stated('fleet')];
  const ending = ENDINGS.find(({ phrases }) => phrases.test(text.folded))?.ending;
  const isAttack = destructionChance ?? (!statedChance?.gt(0) && (ending ?? ATTACK_HEADING.test(text.folded)));
  if (isAttack) {
    return { kind: 'attack', debris, destructionChance, fleetChance, ending, fleetLost: FLEET_LOST.test(text.folded) };
  }
  return debris && { kind: 'report', debris, statedChance, moonFormed: saysMoonFormed(text) };
}

export function readReport(text: string): Report {
  const report = findReport(text);
  if (!report) throw refusal('moon.error.noDebrisLine', { text });
  return report;
}

export const decodeReport = (bytes: Uint8Array): string => decodeText(bytes);
