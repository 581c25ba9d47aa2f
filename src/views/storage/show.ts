import { z } from 'zod';
import type { ItemCount } from '../../minecraft/recipe.js';
import type { PlacedStack } from '../../minecraft/storage/contents.js';
import { isPlain, type Place, pieceIdIn, totalsIn } from '../../minecraft/storage/place.js';
import { largestFirst, totalOf } from '../../minecraft/tally.js';
import type { Translator } from '../../text/translator.js';
import { type Card, type File, pageButtons } from '../card.js';
import { customId } from '../custom-id.js';
import { relativeTime } from '../figures.js';
import { amountLine, itemName, stacksText, type Wording } from '../items.js';
import { csvOf } from '../plan/exports.js';
import { quote } from '../text.js';

/** The draft with the command's options, and the page. */
export const storagePageId = customId('storage.page', z.tuple([z.string(), z.coerce.number().int().nonnegative()]));

interface ShownStorage<Shown extends Place = Place> {
  readonly places: readonly Shown[];
  readonly guildId: string | null;
  readonly queryId: string;
  readonly page: number;
  readonly format: 'json' | 'csv' | undefined;
}

function exportFile(format: 'json' | 'csv', items: readonly ItemCount[]): File {
  // An id comes from a member's file, and a spreadsheet must not find a formula in it.
  const rows = items.map(({ item, count }) => [item.replace(/[^\w:./-]/g, '_'), count]);
  const text = format === 'json' ? JSON.stringify({ format: 1, items }, null, 2) : csvOf([['Item', 'Total'], ...rows]);
  return { name: `storage.${format}`, data: Buffer.from(text) };
}

const frame = ({ queryId, page, format }: ShownStorage, totals: readonly ItemCount[]): Omit<Card, 'sections'> => ({
  colour: 'minecraft',
  controls: [pageButtons(storagePageId.make(queryId, page))],
  files: format ? [exportFile(format, totals)] : [],
});

/** `Hall`, or `Hall (server)` */
export const placeName = (t: Translator, name: string, isServers: boolean): string =>
  isServers ? t('storage.serverPlace', { name: quote(name) }) : quote(name);

/** `Hall (server) · 1,200 · 5 minutes ago` */
function placeLine(t: Translator, { name, ownerId, stacks, countedAt }: Place, guildId: string | null): string {
  return `**${placeName(t, name, ownerId === guildId)}** · ${t.number(totalOf(stacks))} · ${relativeTime(countedAt)}`;
}

/** The places, and all that they hold. */
export function storageView(wording: Wording, shown: ShownStorage): Card {
  const { t, game } = wording;
  const { places, guildId, page } = shown;
  const totals = totalsIn(game.names, places);
  const gear = totalOf(places.flatMap(({ stacks }) => stacks.filter((stack) => !isPlain(stack))));
  return {
    ...frame(shown, totals),
    title: t('storage.title.all', { count: totalOf(totals) }),
    sections: [
      { lines: [places.length === 0 && t('storage.none')] },
      { lines: places.map((place) => placeLine(t, place, guildId)), paging: { page } },
      { lines: totals.map((total) => amountLine(wording, total)), paging: { page } },
    ],
    footer: [gear > 0 && t('storage.gear', { count: gear }), places.length > 0 && t('storage.footer')],
  };
}

/** `31 0 299 · 27`, the fullest first. A stack is named unless the title says all there is to say. */
function containerLines(wording: Wording, stacks: readonly PlacedStack[], titled: string | undefined): string[] {
  const { t, game } = wording;
  return largestFirst(stacks).map((stack) => {
    const id = pieceIdIn(game.names, stack);
    const name = id !== titled && itemName(wording, id);
    const what = [t.number(stack.count), name, stack.damage && t('storage.worn')].filter(Boolean).join(' ');
    return stack.at ? `\`${stack.at.join(' ')}\` · ${what}` : what;
  });
}

/** How many there are of what was asked for, and in which containers. The places hold nothing else. */
export function whereView(
  wording: Wording,
  shown: ShownStorage<Place & { placed: PlacedStack[] }>,
  asked: string,
): Card {
  const { t, game } = wording;
  const { places, guildId, page } = shown;
  const totals = totalsIn(game.names, places);
  const only = totals.length === 1 ? totals[0] : undefined;
  const item = only?.item ?? game.names.find(asked)?.id;
  return {
    ...frame(shown, totals),
    title: `${t.number(totalOf(totals))} ${item ? itemName(wording, item) : quote(asked)}`,
    sections: [
      { lines: [only && stacksText(wording, only), places.length === 0 && t('storage.notStored')] },
      ...places.map((place) => ({
        lines: [placeLine(t, place, guildId), ...containerLines(wording, place.placed, item)],
        paging: { page },
      })),
    ],
    footer: [places.some(({ source }) => source === 'schematic') && t('storage.note.schematicArea')],
  };
}
