import { refusal } from '../../text/user-error.js';
import { readableFigures } from './figures.js';
import { anyOf, type ReportText } from './report-text.js';
import { Gap, LABELS, type Token, tokensOf } from './tokens.js';

/*
 * A report as a list of entries, each a label with its figures. Loot and losses are written just like debris, so the
 * rules below decide whose a figure is. What they leave over stays in the list, and `debris.ts` asks about it.
 */

export interface ReportEntry extends Token {
  /** Its label has a colon, or starts one of the game's sentences. */
  readonly isHeading: boolean;
}

export const isDebris = ({ kind }: ReportEntry): boolean => kind === 'debris' || kind === 'debrisSentence';
export const isVerb = ({ kind }: ReportEntry): boolean => kind === 'looted' || kind === 'otherVerb';
/** Figures with no label. */
export const isStray = ({ kind }: ReportEntry): boolean => kind === 'amounts';
const hasLabel = ({ kind }: ReportEntry): boolean => LABELS.some((label) => label === kind);
const hasNumber = ({ amounts }: ReportEntry): boolean => amounts.some(({ number }) => number);
export const isBareLabel = (entry: ReportEntry): boolean => hasLabel(entry) && !hasNumber(entry);

/** Says whether an entry is part of the one before it. */
type Rule = (before: ReportEntry, entry: ReportEntry) => boolean;

/** "9k metal, 3k crystal" */
const listsNextResource =
  (widestGap: number): Rule =>
  (before, entry) =>
    entry.gap <= widestGap &&
    [before, entry].every(
      (part) => isStray(part) && part.amounts.every(({ number, resource }) => number && resource),
    ) &&
    !before.amounts.some(({ resource }) => resource === entry.amounts[0]?.resource);

/** "Loot: 70k" */
const followsLabel: Rule = (before, entry) =>
  isBareLabel(before) &&
  (isStray(entry) || entry.kind === 'count') &&
  entry.gap <= (before.isHeading ? Gap.and : Gap.colon);

/** "12k debris", "Metal debris: 9k". A heading never takes the number before it. */
const labelsFiguresBefore: Rule = (before, entry) =>
  isStray(before) && isBareLabel(entry) && entry.gap <= Gap.colon && !(entry.isHeading && hasNumber(before));

/** "Profit with debris" */
const lengthensLabel: Rule = (before, entry) =>
  isBareLabel(before) &&
  isBareLabel(entry) &&
  entry.gap <= Gap.and &&
  entry.kind !== 'debrisSentence' &&
  (!isVerb(before) || isDebris(entry));

/** A label with a colon, or alone on its line, heads the line below. */
const startsListBelow: Rule = (before, entry) =>
  isBareLabel(before) && (before.isHeading || before.gap === Gap.line) && isStray(entry) && entry.gap === Gap.line;

/** More figures go with a label if they fit its own: the next resource, or a total that adds up. */
const continuesList: Rule = (before, entry) =>
  hasLabel(before) &&
  hasNumber(before) &&
  isStray(entry) &&
  entry.gap !== Gap.stop &&
  readableFigures([...before.amounts, ...entry.amounts]) !== undefined;

/** Only a word for debris on its own means this battle's debris. */
function kindOf(before: ReportEntry, entry: ReportEntry): ReportEntry['kind'] {
  if (hasLabel(before) && hasLabel(entry) && isDebris(before) !== isDebris(entry))
    return isVerb(before) ? 'otherVerb' : 'otherLabel';
  return isStray(entry) ? before.kind : entry.kind;
}

function join(entries: readonly ReportEntry[], rules: readonly Rule[]): ReportEntry[] {
  const joined: ReportEntry[] = [];
  for (const entry of entries) {
    const before = joined.at(-1);
    if (before && rules.some((rule) => rule(before, entry))) {
      const [amounts, isHeading] = [[...before.amounts, ...entry.amounts], before.isHeading || entry.isHeading];
      joined[joined.length - 1] = { ...before, kind: kindOf(before, entry), end: entry.end, amounts, isHeading };
    } else joined.push(entry);
  }
  return joined;
}

/** Each line's own labels come first, so that a heading takes no figure from one. */
const PASSES = [
  [listsNextResource(Gap.comma)],
  [followsLabel, labelsFiguresBefore, lengthensLabel],
  [startsListBelow, continuesList, listsNextResource(Gap.line)],
  // A total is followed by resources that fit it only together.
  [continuesList],
];

const DEBRIS_LABEL = new RegExp(anyOf('debrisSentence', 'noDebris', 'debris'), 'gu');
/** The rounds of a long report are passed over: only so many characters around so many words for debris are read. */
const REACH = 600;
const MAX_LABELS = 40;

export function entriesOf(text: ReportText): ReportEntry[] {
  const labels = [...text.folded.matchAll(DEBRIS_LABEL)].map(({ index }) => index);
  if (labels.length > MAX_LABELS) throw refusal('moon.error.severalBattles');
  const starts = labels.filter((at, nth) => at - (labels[nth - 1] ?? -Infinity) > 2 * REACH);
  const ends = labels.filter((at, nth) => (labels[nth + 1] ?? Infinity) - at > 2 * REACH);
  const tokens = starts.flatMap((at, nth) => tokensOf(text, Math.max(at - REACH, 0), (ends[nth] ?? at) + REACH));
  const entries = tokens.map((token, at) => {
    const hasColon = /[:=](?!\d)/.test(text.folded.slice(token.end, tokens[at + 1]?.start));
    return { ...token, isHeading: token.kind === 'debrisSentence' || (hasColon && token.amounts.length === 0) };
  });
  return PASSES.reduce(join, entries);
}
