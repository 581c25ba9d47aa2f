import type { Entry } from '../../minecraft/project/events.js';
import type { Share } from '../../minecraft/project/shares.js';
import { button, type Card, menu } from '../card.js';
import { relativeTime } from '../figures.js';
import { firstOf } from '../lists.js';
import { quote } from '../text.js';
import { ids } from './ids.js';
import { entryText, memberText, percentText, type ShownProject, screenButtons } from './parts.js';

export const ENTRIES_IN_PAGE = 5;
const MOST_SHARES = 12;

interface LedgerPage {
  /** From 0. */
  readonly page: number;
  readonly pageCount: number;
  readonly entries: readonly Entry[];
  readonly shares: readonly Share[];
  readonly undoable: readonly Entry[];
}

/** Who has done how much, and one page of who did what and when. */
export function ledgerView(shown: ShownProject, { page, pageCount, entries, shares, undoable }: LedgerPage): Card {
  const { t, id, name, reopenUntil } = shown;
  const shareText = ({ member, percent }: Share): string =>
    `**${percentText(t, percent)}** ${memberText(shown, member)}`;
  const options = undoable.map((entry) => ({
    value: String(entry.number),
    label: `#${entry.number} ${entryText(shown, entry, 1)}`,
  }));
  const turn = (label: string, to: number) =>
    pageCount > 1 && button(ids.turn.make(id, 'ledger', to), label, { disabled: to < 0 || to >= pageCount });
  return {
    colour: 'minecraft',
    title: quote(name),
    sections: [
      { heading: t('project.section.shares'), lines: [firstOf(t, shares, MOST_SHARES, shareText).join(' · ')] },
      {
        heading: t('project.screen.ledger'),
        lines: entries.map((entry) => `${entryText(shown, entry, 3)}\n-# #${entry.number} · ${relativeTime(entry.at)}`),
      },
    ],
    footer: [pageCount > 1 && t('card.page', { page: page + 1, pages: pageCount })],
    controls: [
      !reopenUntil && menu(ids.undoMenu.make(id), t('project.menu.undo'), options),
      [turn('◀', page - 1), turn('▶', page + 1)],
      screenButtons(shown, 'ledger'),
    ],
  };
}
