import { type Project, progressOf } from '../../minecraft/project/project.js';
import type { Translator } from '../../text/translator.js';
import { type Card, menu, pageButton } from '../card.js';
import { bar } from '../figures.js';
import { quote } from '../text.js';
import { listPageId, openMenuId } from './ids.js';
import { progressText } from './parts.js';

const PAGE_ROWS = 20;

interface Listed {
  readonly id: string;
  readonly name: string;
  readonly closedAt: number | null;
  readonly state: Omit<Project, 'claims'>;
}

/** A server's projects, the open ones first. */
export function projectListView(t: Translator, projects: readonly Listed[], wanted: number): Card {
  const sorted = projects.toSorted((a, b) => Number(a.closedAt !== null) - Number(b.closedAt !== null));
  const lines = sorted.map(({ name, closedAt, state }) => {
    const line = `${bar(progressOf(state), 5)} **${quote(name)}** · ${progressText(t, state)}`;
    return closedAt === null ? line : `${line} · ${t('project.isClosed')}`;
  });
  const page = Math.max(0, Math.min(wanted, Math.ceil(sorted.length / PAGE_ROWS) - 1));
  const options = sorted
    .slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS)
    .map(({ id, name }) => ({ value: id, label: quote(name) }));
  return {
    colour: 'minecraft',
    title: t('project.list.title'),
    sections: [{ lines: lines.length > 0 ? lines : [t('project.error.none')], paging: { page, rows: PAGE_ROWS } }],
    controls: [
      menu(openMenuId.make(), t('project.menu.open'), options),
      [pageButton(listPageId.make(0), -1), pageButton(listPageId.make(0), 1)],
    ],
  };
}
