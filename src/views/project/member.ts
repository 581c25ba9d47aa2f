import type { Step } from '../../minecraft/plan/steps.js';
import { allClaimedBy } from '../../minecraft/project/claims.js';
import { isGathered, linesOf } from '../../minecraft/project/lines.js';
import { readyWork } from '../../minecraft/project/ready-work.js';
import type { ItemCount } from '../../minecraft/recipe.js';
import { type Button, button, type Card, menu } from '../card.js';
import { digest } from '../digest.js';
import { countLine, countsText, itemName, stacksText } from '../items.js';
import { stationName } from '../station.js';
import { quote } from '../text.js';
import { ids } from './ids.js';
import { type ShownProject, screenButtons } from './parts.js';

const MOST_CLAIMS = 3;
const MOST_READY = 2;
const MOST_FREE = 3;

/** "What can I do?": a member's own claims, the work that the stock allows now, and what nobody is fetching. */
export function memberView(shown: ShownProject): Card {
  const { t, id, name, project, reopenUntil } = shown;
  const [lines, member] = [linesOf(project), shown.viewer.key];
  const own = allClaimedBy(project.claims(), member);
  const free = lines
    .filter((line) => isGathered(line) && line.free > 0)
    .map(({ item, free }) => ({ item, count: free }));
  const isTaken = (item: string): boolean =>
    lines.some((line) => line.item === item && line.free === 0 && line.claims.some((claim) => claim.member !== member));
  const ready = readyWork(project)
    .filter(({ item }) => !isTaken(item))
    .slice(0, MOST_READY);

  const recipeLine = ({ recipe, inputs }: Step): string =>
    `-# ${stationName(t, recipe)}: ${inputs.map(({ item }) => itemName(shown, item)).join(' + ')}`;
  const readyLines = ready.map((work) => [countLine(shown, work), ...new Set(work.steps.map(recipeLine))].join('\n'));
  const ownLines = own.slice(0, MOST_CLAIMS).map((claim) => countLine(shown, claim));
  if (own.length > MOST_CLAIMS) ownLines.push(t('project.moreClaims', { count: own.length - MOST_CLAIMS }));
  const offer = (work: ItemCount | undefined, mark: string, idOf: (line: string) => string): Button | undefined =>
    work && button(idOf(digest(work.item)), `${mark} ${itemName(shown, work.item)}…`);
  const offers = [
    offer(own[0], '📦', (line) => ids.bringButton.make(id, 'mine', 'delivered', line)),
    offer(ready[0], '🔨', (line) => ids.bringButton.make(id, 'mine', 'made', line)),
    offer(free[0], '✋', (line) => ids.claimButton.make(id, 'mine', line)),
  ];
  const release = own.map((claim) => ({
    value: digest(claim.item),
    label: countsText(shown, [claim]),
    description: stacksText(shown, claim),
    icon: claim.item,
  }));
  const isIdle = own.length + ready.length + free.length === 0;
  return {
    colour: 'minecraft',
    title: quote(name),
    sections: [
      { lines: [isIdle && t(lines.length > 0 ? 'project.nothingFree' : 'project.done')] },
      { heading: t('project.section.own'), lines: ownLines },
      { heading: t('project.section.ready'), lines: readyLines },
      { heading: t('project.section.free'), lines: free.slice(0, MOST_FREE).map((line) => countLine(shown, line)) },
    ],
    controls: [
      !reopenUntil && menu(ids.releaseMenu.make(id), t('project.menu.release'), release),
      !reopenUntil && offers,
      screenButtons(shown, 'mine'),
    ],
  };
}
