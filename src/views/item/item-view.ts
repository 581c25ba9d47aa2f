import { hash } from 'node:crypto';
import { z } from 'zod';
import type { RecipeBook } from '../../minecraft/book.js';
import { isBedrock } from '../../minecraft/books/versions.js';
import type { ItemInfo, Origin } from '../../minecraft/item-info.js';
import { sourcesVersion } from '../../minecraft/sources.js';
import { type Button, button, type Card, type Line, type Menu, menu, pageButtons } from '../card.js';
import { customId } from '../custom-id.js';
import { iconAndName, itemName, type Wording } from '../items.js';
import { limits } from '../limits.js';
import { quote } from '../text.js';
import { conditionsText, FEW, layoutText, originText, someOf } from './origins.js';

const ORIGINS_SHOWN = 3;
const USES_SHOWN = 4;
const ROWS_IN_PAGE = 18;
/** What a custom id has left beside the longest version name. */
const MAX_KEY_LENGTH = 42;
const FURNACE_TICKS = 200;

/** `ways` are the item's origins. Old messages hold that word in their ids. */
const itemLists = ['ways', 'uses'] as const;
export type ItemList = (typeof itemLists)[number];

const version = z.string();
const key = z.string();
export const itemPlanId = customId('item.plan', z.tuple([version, key, z.stringbool()]));
export const itemListId = customId('item.list', z.tuple([version, key, z.enum(itemLists)]));
export const itemPageId = customId('item.page', z.tuple([version, key, z.enum(itemLists), z.coerce.number().int()]));
/** Opens the item that is picked. Its version is empty where nobody chose one, since the item may then decide it. */
export const itemMatchId = customId('item.match', z.tuple([version, z.stringbool()]));

/** An item's id, or a hash of a mod's that is too long for a custom id. */
const keyOf = (item: string): string =>
  encodeURIComponent(item).length <= MAX_KEY_LENGTH ? item : hash('sha1', item, 'base64url');

export const itemByKey = ({ items }: RecipeBook, wanted: string): string | undefined =>
  items.has(wanted) ? wanted : [...items.keys()].find((item) => keyOf(item) === wanted);

/** The first of each kind, so that ten recipes do not hide the one mob, then others while there is room. */
function mainOrigins(origins: readonly Origin[]): Origin[] {
  const firsts = origins.filter((origin) => origin === origins.find(({ kind }) => kind === origin.kind));
  const chosen = [...new Set([...firsts, ...origins])].slice(0, ORIGINS_SHOWN);
  return origins.filter((origin) => chosen.includes(origin));
}

const isSource = ({ kind }: Origin): boolean => kind !== 'recipe' && kind !== 'trade';

/** Whether the first reply leaves out a name of this origin. */
const isCutShort = (wording: Wording, origin: Origin): boolean =>
  originText(wording, origin) !== originText(wording, origin, FEW);

/** Bedrock's lines each say that they are Java's. */
function versionLines({ t, game: { book } }: Wording, shown: readonly Origin[]): Line[] {
  const mayDiffer = book.version !== sourcesVersion && !isBedrock(book.version) && shown.some(isSource);
  return [
    mayDiffer && t('item.sourcesOf', { version: sourcesVersion }),
    t('item.version', { version: quote(book.version) }),
  ];
}

function factLines({ t, game: { book } }: Wording, { item, tools, origins }: ItemInfo): Line[] {
  const ticks = book.fuelTicks.get(item);
  const toolsText = conditionsText(t, tools) + (isBedrock(book.version) ? ` · ${t('item.inJava')}` : '');
  return [
    tools.length > 0 && !origins.some(({ kind }) => kind === 'natural') && t('item.pickUp', { tools: toolsText }),
    ticks !== undefined && t('item.fuel', { items: Number((ticks / FURNACE_TICKS).toPrecision(3)) }),
    t('item.stackSize', { size: book.items.get(item)?.stackSize ?? 1 }),
  ];
}

function usesLines(wording: Wording, { uses, buyers }: ItemInfo): Line[] {
  const { t } = wording;
  const villagers = [...new Set(buyers.map(({ trade }) => t(`villager.${trade.villager}`)))];
  const names = uses.map((item) => itemName(wording, item));
  return [
    someOf(t, names, USES_SHOWN),
    villagers.length > 0 && t('item.buyers', { villagers: someOf(t, villagers, FEW) }),
    uses.length + buyers.length === 0 && t('item.noUses'),
  ];
}

/** A use opens in private, so that browsing does not fill the channel. */
function usesMenu(wording: Wording, uses: readonly string[]): Menu {
  const options = uses.map((item) => ({ value: keyOf(item), label: itemName(wording, item), icon: item }));
  return menu(itemMatchId.make(wording.game.book.version, true), wording.t('item.openUse'), options);
}

/** The first reply: an item's main origins, with the usual recipe laid out, and the main things that it goes into. */
export function itemView(wording: Wording, info: ItemInfo, isPrivate: boolean, stored?: number): Card {
  const { t, game } = wording;
  const { item, origins, uses, buyers, isCreativeOnly } = info;
  const name = itemName(wording, item);
  const shown = mainOrigins(origins);
  const usual = shown.find((origin) => origin.kind === 'recipe' && !origin.recipe.roundabout);
  const layout = usual?.kind === 'recipe' && layoutText(wording, usual.recipe);
  const lines = shown.map((origin) => (origin === usual && layout) || originText(wording, origin, FEW));
  const hasMoreOrigins = shown.length < origins.length || shown.some((origin) => isCutShort(wording, origin));
  const listButton = (list: ItemList): Button =>
    button(itemListId.make(game.book.version, keyOf(item), list), t(`item.all.${list}`));
  return {
    colour: 'minecraft',
    title: name,
    sections: [
      { lines: [stored !== undefined && t('storage.stored', { count: stored })] },
      {
        heading: t('item.howToGet'),
        lines: lines.length > 0 ? lines : [t(isCreativeOnly ? 'item.creativeOnly' : 'item.noSource', { name })],
      },
      { heading: t('item.goesInto'), lines: usesLines(wording, info) },
    ],
    footer: [...factLines(wording, info), ...versionLines(wording, shown)],
    controls: [
      usesMenu(wording, uses.slice(0, limits.options)),
      [
        !isCreativeOnly &&
          button(itemPlanId.make(game.book.version, keyOf(item), isPrivate), t('item.plan'), { style: 'primary' }),
        hasMoreOrigins && listButton('ways'),
        (uses.length > USES_SHOWN || buyers.length > 0) && listButton('uses'),
      ],
    ],
  };
}

/** One page of all the origins of an item, or of all that it is used for. */
export function itemListView(wording: Wording, info: ItemInfo, list: ItemList, page: number): Card {
  const { t, game } = wording;
  const origins = list === 'ways' ? info.origins : info.buyers.map((offer): Origin => ({ kind: 'trade', offer }));
  const uses = list === 'uses' ? info.uses : [];
  const id = itemPageId.make(game.book.version, keyOf(info.item), list, 0);
  return {
    colour: 'minecraft',
    title: t(`item.title.${list}`, { name: itemName(wording, info.item) }),
    sections: [
      {
        lines: [
          ...uses.map((item) => iconAndName(wording, item)),
          ...origins.map((origin) => originText(wording, origin)),
        ],
        // A use takes one row, so its menu can hold just those of the page.
        paging: { page, rows: uses.length > 0 ? ROWS_IN_PAGE : undefined },
      },
    ],
    footer: versionLines(wording, origins),
    controls: [usesMenu(wording, uses.slice(page * ROWS_IN_PAGE, (page + 1) * ROWS_IN_PAGE)), pageButtons(id)],
  };
}
