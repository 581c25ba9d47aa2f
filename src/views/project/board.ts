import { SolvedPlan } from '../../minecraft/plan/solve.js';
import type { Claim } from '../../minecraft/project/claims.js';
import { isGathered, linesOf, type ProjectLine } from '../../minecraft/project/lines.js';
import { progressOf } from '../../minecraft/project/progress.js';
import { largestFirst, totalOf } from '../../minecraft/tally.js';
import { button, type Card, type ControlRow, type File, isShown, type Line, pageButtons } from '../card.js';
import { bar, relativeTime } from '../figures.js';
import { amountLine, amountLines, countLine } from '../items.js';
import { dotted, firstOf } from '../lists.js';
import { readingNotes } from '../plan/notes.js';
import { roomOnPhone, rowsOnPhone, rowsWithGap } from '../render/phone.js';
import { quote } from '../text.js';
import { ids, type Screen } from './ids.js';
import { memberText, percentText, type ShownProject, screenButtons } from './parts.js';

/** 18, less the title, the footer and the gap above the list. */
const BOARD_LINES = 15;
const MOST_READING_NOTES = 2;
const MOST_CLAIMERS_IN_LIST = 10;
const SHORT_NAME = 12;

function marksOf({ kind, isPinned, isFarmed }: ProjectLine): string {
  const kindMark = { fuel: ' 🔥', material: '', row: ' 🔨', part: ' 🔨' }[kind];
  return `${isPinned ? ' 📌' : ''}${kindMark}${isFarmed ? ' 🌾' : ''}`;
}

/** `210 Raw Iron · Ann +1 (64)` after its bar. What is claimed is given only if it is not the whole line. */
function boardLine(shown: ShownProject, line: ProjectLine): string {
  const { t } = shown;
  const { count, needed, free, claims } = line;
  const [first, ...others] = claims;
  const who = first ? memberText(shown, first.member, SHORT_NAME) : free === 0 && t('project.underClaim');
  const what = `${bar((100 * (needed - count)) / needed, 3)} ${countLine(shown, line)}${marksOf(line)}`;
  const more = others.length > 0 ? ` +${t.number(others.length)}` : '';
  const part = first && totalOf(claims) < count ? ` (${t.number(totalOf(claims))})` : '';
  return who ? `${what} · ${who}${more}${part}` : what;
}

/** Their forms hold the item and the amount. A dropdown that opened a form would be stuck after Cancel. */
const workButtons = ({ t, id }: ShownProject, from: Screen) => [
  button(ids.claimButton.make(id, from, ''), t('project.button.claim')),
  button(ids.bringButton.make(id, from, 'delivered', ''), t('project.button.deliver'), { style: 'primary' }),
  button(ids.bringButton.make(id, from, 'made', ''), t('project.button.made')),
];

function legendOf({ t }: ShownProject, lines: readonly ProjectLine[]): string {
  return dotted([
    lines.some(({ kind }) => kind === 'fuel') && t('project.legend.fuel'),
    !lines.every(isGathered) && t('project.legend.make'),
    lines.some(({ isFarmed }) => isFarmed) && t('plan.farmLegend'),
  ]);
}

/** The parts between materials and rows are many, so a list has only those that someone has chosen. */
const isListed = ({ kind, claims, isPinned }: ProjectLine): boolean => kind !== 'part' || claims.length > 0 || isPinned;

/** The game saves every five minutes, so the scan may have stopped. */
const OLD_COUNT_MS = 60 * 60_000;

export interface Drawing {
  readonly now: number;
  /** When the place that the project follows was counted, if it is there. */
  readonly countedAt?: number | undefined;
  readonly file?: File | undefined;
  /** The member asked for a public board, which Discord does not allow them. */
  readonly isForcedPrivate?: boolean;
}

function headLines(shown: ShownProject, { now, countedAt, file, isForcedPrivate }: Drawing): string[] {
  const { t, project, reopenUntil } = shown;
  const { plan, note, place, entries } = project.state;
  const hasPlace = countedAt !== undefined;
  const progress = progressOf(project);
  const figure = (name: keyof typeof progress): string =>
    `${bar(progress[name], 10)} ${t(`project.${name}`, { percent: `**${percentText(t, progress[name])}**` })}`;
  const facts = [
    t('project.drawn', { when: relativeTime(now) }),
    place && hasPlace && t('project.follows', { place: quote(place.name) }),
    hasPlace && now - countedAt > OLD_COUNT_MS && t('project.countedAt', { when: relativeTime(countedAt) }),
    file && t('plan.attached', { name: file.name }),
  ];
  const lines: Line[] = [
    figure('gathered'),
    figure('made'),
    progress.made === 100 ? t('project.done') : progress.gathered === 100 && t('project.allGathered'),
    note && `📌 ${quote(note)}`,
    reopenUntil !== undefined && t('project.closedUntil', { when: relativeTime(reopenUntil) }),
    place && !hasPlace && t('project.placeGone', { place: quote(place.name) }),
    isForcedPrivate && t('project.forcedPrivate'),
    plan.list.skipped.length > 0 && t('project.skippedRows', { count: plan.list.skipped.length }),
    // How the list was read matters until the work begins. Plan keeps these notes.
    ...(entries === 1 ? readingNotes({ ...shown, saved: plan }).slice(0, MOST_READING_NOTES) : []),
    `-# ${dotted(facts)}`,
  ];
  return lines.filter(isShown);
}

/** The first view of a project: as many of its lines as a small phone shows. */
export function boardView(shown: ShownProject, screen: 'board' | 'private', drawing: Drawing): Card {
  const { t, game, id, name, project, reopenUntil } = shown;
  const lines = linesOf(project).filter(isListed);
  const head = headLines(shown, drawing);
  const actions = reopenUntil
    ? [button(ids.reopen.make(id), t('project.button.reopen'), { style: 'primary' })]
    : workButtons(shown, screen);
  // A phone fits three buttons in a row, so the ledger is one click further.
  const controls = [actions, screenButtons(shown, screen).with(2, button(ids.show.make(id, screen, screen), '↻'))];
  const version = t('plan.version', { version: quote(game.book.version, 100) });
  const footer = [dotted([t('project.estimate'), version, legendOf(shown, lines)])];
  const frame = { title: quote(name), footer, controls };

  const texts = lines.slice(0, BOARD_LINES - head.length).map((line) => boardLine(shown, line));
  const more = (): Line =>
    texts.length < lines.length && t('plan.moreShopping', { count: lines.length - texts.length });
  const room = roomOnPhone(frame) - rowsWithGap(head);
  const isTooLong = (): boolean =>
    head.length + texts.length + Number(Boolean(more())) > BOARD_LINES || rowsOnPhone([...texts, more()]) > room;
  const always = Math.max(1, lines.filter(({ isPinned, kind }) => isPinned || kind === 'fuel').length);
  while (texts.length > always && isTooLong()) texts.pop();
  return {
    ...frame,
    colour: 'minecraft',
    sections: [{ lines: head }, { lines: [...texts, more()] }],
    files: drawing.file ? [drawing.file] : [],
  };
}

/** A line in stacks, and under it each claim with its age. */
function listLine(shown: ShownProject, line: ProjectLine): string {
  const { t } = shown;
  const { count, free, claims } = line;
  const claimText = ({ member, count, at }: Claim): string =>
    `✋ ${memberText(shown, member)} ${t.number(count)} · ${relativeTime(at)}`;
  const notes = firstOf(t, claims, MOST_CLAIMERS_IN_LIST, claimText);
  const under = count - free - totalOf(claims);
  if (under > 0) notes.push(`${t.number(under)} ${t('project.underClaim')}`);
  return [amountLine(shown, line, marksOf(line)), ...notes.map((text) => `-# ${text}`)].join('\n');
}

/** All that is left, and then all that the project holds. */
export function fullListView(shown: ShownProject, page: number): Card {
  const { t, id, name, project, isInCharge, reopenUntil } = shown;
  const lines = linesOf(project).filter(isListed);
  const { levels } = new SolvedPlan(project.remaining.stock);
  const paging = { page };
  const tools: ControlRow = [
    ...pageButtons(ids.turn.make(id, 'list', 0)),
    button(ids.planButton.make(id, 'list'), t('project.button.plan')),
    isInCharge && !reopenUntil && button(ids.noteButton.make(id, 'list'), t('project.button.note')),
  ];
  return {
    colour: 'minecraft',
    title: quote(name),
    sections: [
      { lines: [levels > 0 && t('enchant.levels', { levels })] },
      { lines: lines.length > 0 ? lines.map((line) => listLine(shown, line)) : [t('project.done')], paging },
      { heading: t('project.section.stock'), lines: amountLines(shown, largestFirst(project.held.rows())), paging },
      { heading: t('project.section.placed'), lines: amountLines(shown, project.state.placed.rows), paging },
    ],
    footer: [legendOf(shown, lines)],
    controls: [tools, !reopenUntil && workButtons(shown, 'list'), screenButtons(shown, 'list')],
  };
}
