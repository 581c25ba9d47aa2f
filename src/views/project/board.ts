import { linesOf, type ProjectLine, progressOf } from '../../minecraft/project/project.js';
import { largestFirst, totalOf } from '../../minecraft/tally.js';
import { type Button, button, type Card, type ControlRow, type File, menu, pageButton } from '../card.js';
import { bar } from '../figures.js';
import { amountLines, countsText, itemName, someCountsText, stacksText } from '../items.js';
import { digest } from '../plan/ids.js';
import { readingNotes } from '../plan/notes.js';
import { isShown, turnToPage } from '../render/pages.js';
import { icon, quote } from '../text.js';
import {
  claimMenuId,
  deliverButtonId,
  deliverMenuId,
  planButtonId,
  releaseMenuId,
  reopenId,
  type Screen,
  showId,
  turnId,
} from './ids.js';
import { memberText, relativeTime, type ShownProject, titleOf } from './parts.js';

/** A board fits a phone's screen as a plan does: 25 rows, less the title and the footer. */
const BOARD_ROWS = 23;
const PAGE_ROWS = 45;
const MOST_READING_NOTES = 3;
const MOST_CLAIMERS_IN_LINE = 2;
const MOST_CLAIMERS_IN_LIST = 10;
const MOST_FREE_LINES = 10;

const lineBar = ({ count, needed }: ProjectLine): string => bar((100 * (needed - count)) / needed, 4);

/** `▰▱▱▱ 210 Raw Iron · @Ann @Bob +1` */
function boardLine(shown: ShownProject, line: ProjectLine): string {
  const { t } = shown;
  const { item, count, claims, isFarmed } = line;
  const claimers = claims.slice(0, MOST_CLAIMERS_IN_LINE).map(({ user }) => memberText(t, user));
  if (claims.length > claimers.length) claimers.push(`+${t.number(claims.length - claimers.length)}`);
  const what = `${lineBar(line)} ${icon(item)}**${t.number(count)}** ${itemName(shown, item)}${isFarmed ? ' 🌾' : ''}`;
  return claimers.length > 0 ? `${what} · ${claimers.join(' ')}` : what;
}

/** Claiming and delivering a line take one pick and one form. A menu holds the largest 25, and the full list's pages reach the rest. */
function lineMenus(shown: ShownProject, screen: Screen, lines: readonly ProjectLine[]): ControlRow[] {
  const { t, id } = shown;
  const option = ({ item }: ProjectLine, description: string) => ({
    value: digest(item),
    label: itemName(shown, item),
    description,
    icon: item,
  });
  const free = lines.filter((line) => line.free > 0).sort((a, b) => b.free - a.free);
  return [
    menu(
      claimMenuId.make(id, screen),
      t('project.menu.claim'),
      free.map((line) => option(line, t('project.free', { count: line.free }))),
    ),
    menu(
      deliverMenuId.make(id, screen),
      t('project.menu.deliver'),
      lines.map((line) => option(line, t('project.missing', { count: line.count }))),
    ),
  ];
}

/** The same buttons, in the same places, on every screen. `pager` follows them. */
export function projectButtons(
  { t, id, reopenUntil }: ShownProject,
  from: Screen,
  ...pager: (Button | false)[]
): ControlRow[] {
  const show = (to: Screen): Button =>
    button(showId.make(id, from, to), t(`project.screen.${to}`), { disabled: to === from });
  const first = reopenUntil
    ? button(reopenId.make(id), t('project.button.reopen'), { style: 'primary' })
    : button(deliverButtonId.make(id, from), t('project.button.deliver'), { style: 'primary' });
  const refresh = button(showId.make(id, 'board', 'board'), t('project.screen.board'));
  return [
    [first, show('mine'), from === 'board' && refresh],
    [show('list'), show('ledger'), button(planButtonId.make(id, from), t('project.button.plan')), ...pager],
  ];
}

function screenOf(shown: ShownProject, parts: Pick<Card, 'sections' | 'controls' | 'files'>): Card {
  const { t, game, project } = shown;
  const hasFarmed = project.needed.some(({ isFarmed }) => isFarmed);
  const footer = [t('plan.version', { version: quote(game.book.version, 100) }), hasFarmed && t('plan.farmLegend')];
  return { colour: 'minecraft', title: titleOf(shown), footer: [footer.filter(isShown).join(' · ')], ...parts };
}

/** The public message of a project, as it stands at `now`. */
export function boardView(shown: ShownProject, now: number, file?: File): Card {
  const { t, project, reopenUntil } = shown;
  const { needed, missing, fuel, surplus, plan } = project;
  const lines = linesOf(project);
  const top = [
    bar(progressOf(project), 20),
    missing.length === 0 ? t('project.done') : t('project.left', { missing: totalOf(missing), total: totalOf(needed) }),
    reopenUntil !== undefined && t('project.closedUntil', { when: relativeTime(reopenUntil) }),
    plan.list.skipped.length > 0 && t('project.skippedRows', { count: plan.list.skipped.length }),
    file && `-# ${t('plan.attached', { name: file.name })}`,
  ].filter(isShown);
  // How the list was read matters until the gathering begins. Plan keeps these notes.
  const reading = project.lastEntry === 0 ? readingNotes({ ...shown, saved: plan }).slice(0, MOST_READING_NOTES) : [];
  const notes = [
    fuel.length > 0 && t('plan.fuel', { fuel: countsText(shown, fuel) }),
    surplus.length > 0 && t('project.surplus', { items: someCountsText(shown, largestFirst(surplus), 3) }),
    ...reading,
    `-# ${t('project.drawn', { when: relativeTime(now) })}`,
  ].filter(isShown);

  const room = BOARD_ROWS - top.length - notes.length - 2;
  const listed = lines.length <= room ? lines : lines.slice(0, room - 1);
  const more = listed.length < lines.length && t('plan.moreShopping', { count: lines.length - listed.length });
  return screenOf(shown, {
    sections: [{ lines: top }, { lines: [...listed.map((line) => boardLine(shown, line)), more] }, { lines: notes }],
    controls: [...(reopenUntil ? [] : lineMenus(shown, 'board', lines)), ...projectButtons(shown, 'board')],
    files: file ? [file] : [],
  });
}

/** Every line in stacks, with who has claimed how much of it, and then the fuel and the surplus. */
export function fullListView(shown: ShownProject, page: number): Card {
  const { t, id, project, reopenUntil } = shown;
  const lines = linesOf(project);
  const amounts = amountLines(shown, lines);
  const texts = lines.map((line, at) => {
    const { needed, count, claims } = line;
    const claimed = claims
      .slice(0, MOST_CLAIMERS_IN_LIST)
      .map((claim) => `${memberText(t, claim.user)} ${t.number(claim.count)}`);
    if (claims.length > claimed.length) claimed.push(`+${t.number(claims.length - claimed.length)}`);
    const covered = t('project.covered', { covered: needed - count, needed });
    return `${amounts[at]}\n-# ${[`${lineBar(line)} ${covered}`, ...claimed].join(' · ')}`;
  });
  const paging = { page, rows: PAGE_ROWS };
  const turn = turnId.make(id, 'list', 0);
  const card = screenOf(shown, {
    sections: [
      { lines: texts.length > 0 ? texts : [t('project.done')], paging },
      { lines: amountLines(shown, project.fuel).map((fuel) => t('plan.fuel', { fuel })), paging },
      { heading: t('project.section.surplus'), lines: amountLines(shown, largestFirst(project.surplus)), paging },
    ],
  });
  const onPage = turnToPage(t, card).card.sections[0]?.lines ?? [];
  const offered = lines.filter((_line, at) => onPage.includes(texts[at]));
  return {
    ...card,
    controls: [
      ...(reopenUntil ? [] : lineMenus(shown, 'list', offered)),
      ...projectButtons(shown, 'list', pageButton(turn, -1), pageButton(turn, 1)),
    ],
  };
}

/** "What can I do?": a member's own claims, and the largest lines that nobody has taken. */
export function memberView(shown: ShownProject, user: string): Card {
  const { t, id, project, reopenUntil } = shown;
  const own = project.claims.filter((claim) => claim.user === user);
  const isOwn = ({ item }: ProjectLine): number => Number(own.some((claim) => claim.item === item));
  const lines = linesOf(project).sort((a, b) => isOwn(b) - isOwn(a));
  const free = largestFirst(lines.map(({ item, free }) => ({ item, count: free })).filter(({ count }) => count > 0));
  const nothingFree = t(lines.length > 0 ? 'project.nothingFree' : 'project.done');
  const release = own.map((claim) => ({
    value: digest(claim.item),
    label: countsText(shown, [claim]),
    description: stacksText(shown, claim),
    icon: claim.item,
  }));
  return screenOf(shown, {
    sections: [
      { heading: t('project.section.own'), lines: own.length > 0 ? amountLines(shown, own) : [t('project.noClaims')] },
      {
        heading: t('project.section.free'),
        lines: free.length > 0 ? amountLines(shown, free.slice(0, MOST_FREE_LINES)) : [nothingFree],
      },
    ],
    controls: [
      ...(reopenUntil
        ? []
        : [...lineMenus(shown, 'mine', lines), menu(releaseMenuId.make(id), t('project.menu.release'), release)]),
      ...projectButtons(shown, 'mine'),
    ],
  });
}
