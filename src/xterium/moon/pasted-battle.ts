import { message } from '../../text/message.js';
import { SUFFIX_PATTERN } from '../../text/numbers.js';
import { refusal } from '../../text/user-error.js';
import { readAmount } from '../amounts.js';
import { choice, type Question } from '../question.js';
import type { Figures } from '../reports/figures.js';
import { type AttackReport, type BattleReport, findReport, type Report } from '../reports/report.js';
import { isListOf, looksLikeList, readNumbered } from '../units/lists.js';
import { readLosses, withoutHeadings } from '../units/losses.js';
import { lossNames, resourceNames } from '../units/names.js';
import type { BattleInput } from './battle.js';

export type PastedBattle =
  | AttackReport
  | { readonly kind: 'battle'; readonly input: BattleInput }
  /** The player is asked which is meant, and each choice has its input. */
  | (Omit<Question, 'key'> & { readonly kind: 'unclear'; readonly inputs: readonly BattleInput[] });

const inputOf = (report: BattleReport, { total, parts }: Figures): BattleInput => ({
  ...(parts ? { metal: String(parts.metal), crystal: String(parts.crystal) } : { debris: String(total) }),
  quote: report.debris.quote,
  stated: report.statedChance?.toString(),
  deuterium: parts?.deuterium ? 'yes' : undefined,
  formed: report.moonFormed ? 'yes' : undefined,
  loot: report.loot && Object.values(report.loot).join('/'),
  lost: report.attackerLosses ? String(report.attackerLosses) : undefined,
});

function battleOf(report: Report): PastedBattle {
  if (report.kind === 'attack') return report;
  const { quote, readings, isSure } = report.debris;
  const inputs = readings.map((figures) => inputOf(report, figures));
  if (isSure && inputs[0]) return { kind: 'battle', input: inputs[0] };
  const choices = readings.map(({ total }) => choice(String(total), message('moon.report.reading', { debris: total })));
  return { kind: 'unclear', text: message('moon.report.which', { text: quote }), choices, inputs };
}

export function readReport(text: string): PastedBattle {
  const report = findReport(text);
  if (!report) throw refusal('moon.error.noDebrisLine', { text });
  return battleOf(report);
}

const BARE_NUMBER = new RegExp(String.raw`^[^\p{L}\n]{0,100}\d(?:${SUFFIX_PATTERN})?$`, 'iu');

function typedInput(text: string): BattleInput {
  if (isListOf(text, resourceNames)) {
    const amounts = readNumbered(text, resourceNames, readAmount);
    return { metal: String(amounts.get('metal') ?? 0), crystal: String(amounts.get('crystal') ?? 0) };
  }
  if (BARE_NUMBER.test(text.trim())) return { debris: String(readAmount(text)) };
  if (!looksLikeList(withoutHeadings(text), lossNames)) throw refusal('moon.error.noBattle', { text });
  // Read here, so that a refusal names no option.
  readLosses(text);
  return { losses: text };
}

/** The form's text: a report, the debris as one number or by resource, or a list of losses. */
export function readAnyBattle(text: string): PastedBattle {
  const report = findReport(text);
  return report ? battleOf(report) : { kind: 'battle', input: typedInput(text) };
}
