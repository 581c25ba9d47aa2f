import { sortBy } from '../../lib/collections.js';
import type { Game } from '../../minecraft/game.js';
import type { Summary } from '../../minecraft/project/progress.js';
import type { Translator } from '../../text/translator.js';
import { type Card, menu, pageButtons } from '../card.js';
import { countLine } from '../items.js';
import { dotted } from '../lists.js';
import { turnToPage } from '../render/pages.js';
import { quote } from '../text.js';
import { ids } from './ids.js';
import { progressText } from './parts.js';

const PAGE_ROWS = 20;

interface Listed {
  readonly id: string;
  readonly name: string;
  readonly isClosed: boolean;
  readonly summary: Summary | undefined;
  /** Only for a project to which the reader owes something. */
  readonly game: Game | undefined;
}

/** What the reader owes to a server's projects, and then those projects, the open ones first. */
export function projectListView(t: Translator, projects: readonly Listed[], page: number): Card {
  const owed = projects.flatMap(({ name, summary, game }) =>
    game && summary ? summary.claims.map((claim) => `✋ ${countLine({ t, game }, claim)} · ${quote(name)}`) : [],
  );
  const sorted = sortBy(projects, ({ isClosed }) => [isClosed]);
  const lines = sorted.map(({ name, isClosed, summary }) =>
    dotted([`**${quote(name)}**`, summary && progressText(t, summary), isClosed && t('project.isClosed')]),
  );
  const paging = { page, rows: PAGE_ROWS };
  const card: Card = {
    colour: 'minecraft',
    title: t('project.list.title'),
    sections: [
      { lines: owed.length > 0 ? [`**${t('project.section.own')}**`, ...owed] : [], paging },
      { lines: lines.length > 0 ? lines : [t('project.error.none')], paging },
    ],
  };
  const onPage = turnToPage(t, card).card.sections[1]?.lines ?? [];
  const options = sorted
    .filter((_, at) => onPage.includes(lines[at]))
    .map(({ id, name }) => ({ value: id, label: quote(name) }));
  const turns = pageButtons(ids.listPage.make(0));
  return { ...card, controls: [menu(ids.openMenu.make(), t('project.menu.open'), options), turns] };
}
