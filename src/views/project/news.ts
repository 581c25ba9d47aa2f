import { noteMessage } from '../../minecraft/input/list-messages.js';
import { type ListRow, type MaterialList, rowKey } from '../../minecraft/input/material-list.js';
import type { Claim } from '../../minecraft/project/claims.js';
import type { Entry } from '../../minecraft/project/events.js';
import { without } from '../../minecraft/project/holdings.js';
import { progressOf } from '../../minecraft/project/progress.js';
import type { ItemCount } from '../../minecraft/recipe.js';
import { Tally } from '../../minecraft/tally.js';
import { button, type Card, type ControlRow, type Line } from '../card.js';
import { relativeTime } from '../figures.js';
import { itemName, someCountsText } from '../items.js';
import { firstOf } from '../lists.js';
import { brickNotes } from '../plan/notes.js';
import { quote } from '../text.js';
import { ids } from './ids.js';
import {
  claimChanges,
  entryText,
  memberText,
  nameText,
  progressText,
  type ShownEntry,
  type ShownProject,
  skippedLines,
} from './parts.js';

/* The short public lines by which a channel follows a project. */

const MOST_KINDS = 6;
const MOST_CLAIMS = 3;
const MOST_SKIPPED = 20;

const news = (lines: readonly Line[], ...controls: ControlRow[]): Card => ({
  colour: 'minecraft',
  sections: [{ lines }],
  controls,
});

export const undoRow = ({ open: { t, id }, entry }: ShownEntry): ControlRow => [
  button(ids.undoButton.make(id, entry.number), t('project.button.undo')),
];

/** `Sorter: 22% gathered · 0% made`, and what is left of the lines that have moved. */
function totalLines(shown: ShownProject, hasMoved: (line: ItemCount) => boolean): Line[] {
  const { t, name, project } = shown;
  const progress = progressOf(project);
  const moved = project.remaining.lines().counts().filter(hasMoved);
  return [
    `**${quote(name)}**: ${progressText(t, progress)}`,
    progress.made === 100 && t('project.done'),
    moved.length > 0 && t('project.toGo', { items: someCountsText(shown, moved, 2) }),
  ];
}

/** Other members may be out fetching what an entry has taken off their claims. */
function movedClaims(shown: ShownProject, entry: Entry, before: readonly Claim[]): string[] {
  const ofOthers = (claims: readonly Claim[]): Claim[] => claims.filter(({ member }) => member !== entry.member);
  const changes = claimChanges(shown, ofOthers(before), ofOthers(shown.project.claims()));
  return firstOf(shown.t, changes, MOST_CLAIMS, (change) => `✋ ${change}`);
}

/** How a delivery or a making was read. */
export interface Reading {
  readonly list: MaterialList;
  readonly unusable: readonly ListRow[];
  /** The usable rows, less what a scan has counted. */
  readonly unscanned: readonly ListRow[];
}

function readingLines({ open: shown, entry }: ShownEntry, { list, unusable, unscanned }: Reading): Line[] {
  const { t, game, project } = shown;
  const scanned = without(list.rows, [...unusable, ...unscanned]);
  const alike = entry.kind === 'delivered' ? project.scannedAs(unscanned) : [];
  return [
    alike.length > 0 && t('project.maybeScanned', { items: someCountsText(shown, alike, 2) }),
    scanned.length > 0 && t('project.scannedAlready', { items: someCountsText(shown, scanned, MOST_KINDS) }),
    unusable.length > 0 && t('project.unusable', { items: someCountsText(shown, unusable, MOST_SKIPPED) }),
    ...skippedLines(shown, list, MOST_SKIPPED),
    ...list.notes.map((note) => `-# ${quote(t.say(noteMessage(note, game.names)), 400)}`),
    ...brickNotes(shown, list.rows).map((note) => `-# ${note}`),
  ];
}

/** What a delivery has brought beyond the build's needs. */
function surplusLine(shown: ShownProject, rows: readonly ListRow[]): Line {
  const { remaining } = shown.project;
  const surplus = rows.map((row) => ({ ...row, count: Math.min(row.count, remaining.surplus(rowKey(row))) }));
  const over = surplus.filter(({ count }) => count > 0);
  return over.length > 0 && shown.t('project.surplus', { items: someCountsText(shown, over, 3) });
}

/** Others' older claims on what goes into a claimed block stand, so the two must agree on who fetches it. */
function claimsUnder(shown: ShownProject, { rows, member }: Entry & { rows: readonly ItemCount[] }): Line {
  const { t, project } = shown;
  const under = project.remaining.itemsUnder(rows[0]?.item ?? '');
  const texts = project
    .claims()
    .filter((claim) => claim.member !== member && under.has(claim.item))
    .slice(0, MOST_KINDS)
    .map((claim) => `${someCountsText(shown, [claim], 1)} (${memberText(shown, claim.member)})`);
  return texts.length > 0 && t('project.claimsUnder', { claims: texts.join(', ') });
}

/** A claim, a release, a note, a delivery or a making. */
export function newsView(shownEntry: ShownEntry, reading?: Reading): Card {
  const { open, before, entry } = shownEntry;
  const { t, name } = open;
  const [head, foot] = [entryText(open, entry, MOST_KINDS), `-# ${quote(name)}`];
  if (entry.kind === 'noted') {
    const top = entry.pinned.map((item) => itemName(open, item)).join(', ');
    return news([head, entry.note && quote(entry.note), top && t('project.pinned', { items: top }), foot]);
  }
  if (!reading) return news([head, entry.kind === 'claimed' && claimsUnder(open, entry), foot]);
  const used = entry.kind === 'made' && someCountsText(open, entry.used, MOST_KINDS);
  const was = new Tally(before.missing);
  const lines = [
    head,
    used && `-# ${t('project.used', { items: used })}`,
    ...totalLines(open, ({ item, count }) => count !== was.get(item)),
    ...movedClaims(open, entry, before.claims),
    surplusLine(open, reading.unscanned),
    ...readingLines(shownEntry, reading),
  ];
  return news(lines, undoRow(shownEntry));
}

export function undoneView(open: ShownProject, entry: Entry, claimsBefore: readonly Claim[]): Card {
  const rows = entry.kind === 'delivered' ? entry.rows : [];
  return news([
    open.t('project.undone', { member: nameText(open.viewer), text: entryText(open, entry, MOST_KINDS) }),
    ...totalLines(open, ({ item }) => rows.some((row) => row.item === item)),
    ...movedClaims(open, entry, claimsBefore),
  ]);
}

export function closedView({ t, id, name, project, viewer, reopenUntil = 0 }: ShownProject): Card {
  const values = { member: nameText(viewer), project: quote(name), progress: progressText(t, progressOf(project)) };
  return news(
    [t('project.closed', values), t('project.closedUntil', { when: relativeTime(reopenUntil) })],
    [button(ids.reopen.make(id), t('project.button.reopen'))],
  );
}
