import { sortBy } from '../../lib/collections.js';
import { hasLayer } from '../../minecraft/input/part.js';
import { without } from '../../minecraft/project/holdings.js';
import { builtLayers, builtRuns, hasMarks, hasMovedOn, type Marked } from '../../minecraft/project/marks.js';
import { type Standing, standingOf } from '../../minecraft/project/progress.js';
import type { ItemCount } from '../../minecraft/recipe.js';
import type { Message } from '../../text/message.js';
import { button, type Card, type Line } from '../card.js';
import { changeLines } from '../items.js';
import { sayQuoted } from '../notice.js';
import { readingNotes } from '../plan/notes.js';
import { asPlainText, quote } from '../text.js';
import { undoRow } from './news.js';
import { claimChanges, entryText, percentText, type ShownEntry, type ShownProject, skippedLines } from './parts.js';

/** In all sections together. More would push the message's first lines off a phone's screen. */
const MOST_CHANGES = 9;
const MOST_SKIPPED = 8;

/** All that differs between the project before and now. What the message has no room for is in its file. */
function differenceView(shown: ShownProject, before: Standing, head: readonly Line[]): Card {
  const { t } = shown;
  const after = standingOf(shown.project);
  const changes = (rowsOf: (standing: Standing) => readonly ItemCount[]): string[] =>
    changeLines(shown, rowsOf(before), rowsOf(after), Infinity);
  const sections = [
    { heading: t('project.section.claims'), lines: claimChanges(shown, before.claims, after.claims) },
    { heading: t('project.section.rows'), lines: changes(({ targets }) => targets) },
    { heading: t('project.section.placed'), lines: changes(({ placed }) => placed.rows) },
    { heading: t('project.section.stock'), lines: changes(({ held }) => held) },
    { heading: t('project.section.missing'), lines: changes(({ missing }) => missing) },
  ].filter(({ lines }) => lines.length > 0);

  const figure = (name: 'gathered' | 'made'): string =>
    t(`project.${name}`, { percent: `${percentText(t, before[name])} → **${percentText(t, after[name])}**` });
  const whole = sections.map(({ heading, lines }) => [heading, ...lines].join('\n')).join('\n\n');
  const file = { name: 'changes.txt', data: Buffer.from(asPlainText(whole).replaceAll('**', '')) };
  const isShort = sections.flatMap(({ lines }) => lines).length <= MOST_CHANGES + sections.length;
  const most = isShort ? Infinity : Math.floor(MOST_CHANGES / sections.length);
  const cut = (lines: string[]): Line[] => [
    ...lines.slice(0, most),
    lines.length > most && t('project.moreInFile', { count: lines.length - most, name: file.name }),
  ];
  return {
    colour: 'minecraft',
    title: quote(shown.name),
    sections: [
      { lines: [...head, sections.length > 0 ? `${figure('gathered')}\n${figure('made')}` : t('project.unchanged')] },
      ...sections.map(({ heading, lines }) => ({ heading, lines: cut(lines) })),
    ],
    files: sections.some(({ lines }) => lines.length > most) ? [file] : [],
  };
}

/** Whether the work has left blocks behind that may have come out of the stock, and were never marked as placed. */
function leavesUnmarked(before: Standing, after: Marked): boolean {
  const [first = 1, last = Infinity] = after.part.layers ?? [];
  const layers = builtLayers(after);
  const isNextToBuilt = layers && (hasLayer({ layers }, first - 1) || hasLayer({ layers }, last + 1));
  const goesOnFromBuilt = isNextToBuilt && after.part.region === before.part.region;
  const isUnfinished = without(before.targets, before.placed.rows).length > 0;
  return hasMovedOn(before.part, after.part) && !goesOnFromBuilt && isUnfinished;
}

/** How a new build was read, and what it has kept or taken over. */
function buildNotes(shown: ShownProject, before: Standing): Line[] {
  const { t } = shown;
  const { plan, part } = shown.project.state;
  const hasLooseMarks = before.placed.rows.length > 0 && !hasMarks(before);
  const isOtherPart = String(part.layers) !== String(before.part.layers) || part.region !== before.part.region;
  const known = readingNotes({ ...shown, saved: before.plan });
  return [
    ...skippedLines(shown, plan.list, MOST_SKIPPED),
    before.held.length > 0 && leavesUnmarked(before, shown.project.state) && t('project.movedOn'),
    hasLooseMarks && isOtherPart && t('project.markAgain'),
    plan.times > 1 && t('project.times', { times: plan.times }),
    plan.farms.join() !== before.plan.farms.join() && t('project.newFarms'),
    ...readingNotes({ ...shown, saved: plan }).filter((note) => !known.includes(note)),
  ];
}

/** What a count leaves the project following, and which layers are built. */
function countNotes({ t, project }: ShownProject, before: Standing): Line[] {
  const { place } = project.state;
  const runs = builtLayers(project.state) ? sortBy(builtRuns(project.state), ([from]) => [from]) : [];
  const layers = runs.map((run) => [...new Set(run)].join('–')).join(', ');
  return [
    place && t(place.isServers ? 'project.following' : 'project.followingOwn', { place: quote(place.name) }),
    !place && before.place && t('project.notFollowing', { place: quote(before.place.name) }),
    layers && t('project.builtLayers', { layers }),
  ];
}

/** `notes` say how a count's list or file was read. */
const notesOn = (shown: ShownProject, before: Standing, notes: readonly Message[]): Line[] => [
  ...notes.map((note) => `ℹ️ ${sayQuoted(shown.t, note)}`),
  ...(shown.project.state.plan === before.plan ? countNotes : buildNotes)(shown, before),
];

/** An update or a count. */
export function changedView(shownEntry: ShownEntry, notes: readonly Message[] = []): Card {
  const { open, before, entry } = shownEntry;
  const card = differenceView(open, before, [entryText(open, entry, 0), ...notesOn(open, before, notes)]);
  return { ...card, controls: [undoRow(shownEntry)] };
}

/** The same while it waits for a click. `shown` is the project as it would be. */
export function questionView(shown: ShownProject, before: Standing, notes: readonly Message[], applyId: string): Card {
  const { t } = shown;
  const card = differenceView(shown, before, [t('project.question'), ...notesOn(shown, before, notes)]);
  return { ...card, controls: [[button(applyId, t('project.button.apply'), { style: 'danger' })]] };
}
