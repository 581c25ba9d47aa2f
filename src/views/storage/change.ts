import { z } from 'zod';
import type { ItemCount } from '../../minecraft/recipe.js';
import type { CountedContents } from '../../minecraft/storage/findings.js';
import { type Place, pieceIdIn } from '../../minecraft/storage/place.js';
import { totalOf } from '../../minecraft/tally.js';
import { button, type Card } from '../card.js';
import { customId } from '../custom-id.js';
import { changeLines, type Wording } from '../items.js';
import { sayQuoted } from '../notice.js';
import { placeName } from './show.js';

/** Whether the place is the server's, and which change to take back. */
export const undoPlaceId = customId('storage.undo', z.tuple([z.stringbool(), z.string()]));

const CHANGES_SHOWN = 8;

interface ShownChange {
  readonly before: Place | undefined;
  readonly after: Place | undefined;
  readonly isServers: boolean;
  /** None for a change that is itself an undo. */
  readonly undoId: string | undefined;
  readonly contents?: CountedContents;
}

const countsIn = ({ game }: Wording, place: Place | undefined): ItemCount[] =>
  (place?.stacks ?? []).map((stack) => ({ item: pieceIdIn(game.names, stack), count: stack.count }));

/** What setting a place, removing it or taking either back has changed. */
export function placeChangeView(wording: Wording, { before, after, isServers, undoId, contents }: ShownChange): Card {
  const { t } = wording;
  const place = placeName(t, (after ?? before)?.name ?? '', isServers);
  const changes = changeLines(wording, countsIn(wording, before), countsIn(wording, after), CHANGES_SHOWN);
  const count = contents?.containerCount ?? 0;
  return {
    colour: 'minecraft',
    title: after
      ? t('storage.title.place', { place, count: totalOf(after.stacks) })
      : t('storage.title.removed', { place }),
    sections: [
      { lines: [!undoId && t('storage.undone'), count > 0 && t('storage.counted', { count })] },
      { lines: changes.length > 0 ? changes : [t('storage.unchanged')] },
      { lines: (contents?.notes ?? []).map((note) => `⚠️ ${sayQuoted(t, note)}`) },
    ],
    footer: [after && t('storage.footer')],
    controls: [undoId !== undefined && [button(undoPlaceId.make(isServers, undoId), t('storage.button.undo'))]],
  };
}
