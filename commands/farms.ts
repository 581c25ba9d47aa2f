import { z } from 'zod';
import { openGame } from '../src/book-loader/open-game.js';
import { type Answer, replyPrivately, update } from '../src/bot/answer.js';
import { asChoice, choicesLike } from '../src/bot/choices.js';
import { slashCommand } from '../src/bot/command.js';
import { type Context, requireManager } from '../src/bot/context.js';
import { booleanOption, type Suggest, textOption } from '../src/bot/options.js';
import { onButton, onInput } from '../src/bot/route.js';
import type { Game } from '../src/minecraft/game.js';
import { skipMessage } from '../src/minecraft/input/list-messages.js';
import type { MaterialList } from '../src/minecraft/input/material-list.js';
import { readTypedList } from '../src/minecraft/input/typed-list.js';
import { saysMoreThanItem } from '../src/minecraft/input/wanted.js';
import type { Farms } from '../src/minecraft/plan/input.js';
import { everywhere, word } from '../src/minecraft/words.js';
import { farmsSection, updateFarms } from '../src/store/farms.js';
import { requireSettings } from '../src/store/outage.js';
import { message } from '../src/text/message.js';
import { digest } from '../src/views/digest.js';
import { clearHabitsId, dropHabitId, farmsPageId, farmsView } from '../src/views/farms.js';
import { itemName } from '../src/views/items.js';
import { limits } from '../src/views/limits.js';
import { quote } from '../src/views/text.js';
import { readOrRefuse } from './plan/new-plan.js';

const MAX_TEXT = 2000;
const MAX_SKIPPED_SHOWN = 5;

/** "iron farm" is the iron that it gives. */
const FARM = everywhere`(?<=\S) +${word('farm')}|${word('farm')} +(?=\p{L})`;

/** Completes the last entry of a list, and keeps those before it. Text that names more than one item leads as it is. */
const completing =
  (itemsFor: (last: string, game: Game, stored: Farms) => readonly string[]): Suggest =>
  async (typed, context, { server }) => {
    const { settings } = context;
    const game = await openGame(context, undefined);
    const before = typed.slice(0, typed.lastIndexOf(',') + 1);
    const stored = server === true ? settings.guild(farmsSection) : settings.user(farmsSection);
    const last = typed.slice(before.length).replace(FARM, '').trim();
    const completed = itemsFor(last, game, stored).map((item) => `${before} ${game.names.nameOf(item)}`.trim());
    return (saysMoreThanItem(last, game.names) ? [typed, ...completed] : completed).map(asChoice);
  };

const everyItemOf = ({ farms, habits }: Farms): string[] => [...new Set([...farms, ...habits.map(([item]) => item)])];

const suggestAny = completing((last, { names }) => names.suggest(last, limits.options).map(({ id }) => id));
const suggestStored = completing((last, { names }, stored) => {
  const items = everyItemOf(stored).map((item) => ({ name: names.nameOf(item), value: item }));
  return choicesLike(items, last).map(({ value }) => value);
});

const options = z.object({
  add: textOption('farms.option.add', { maxLength: MAX_TEXT, suggest: suggestAny }).default(''),
  remove: textOption('farms.option.remove', { maxLength: MAX_TEXT, suggest: suggestStored }).default(''),
  server: booleanOption('farms.option.server').default(false),
});

const readItems = (text: string, { names }: Game): MaterialList =>
  readOrRefuse(message('farms.error.noItems', { text }), () => readTypedList(text.replace(FARM, ''), names));

/** What is stored may be of a version or a data pack that is out of use, so it is also matched by the name that is shown. */
function readRemovals(text: string, game: Game, stored: Farms): MaterialList {
  const entries = text.split(',').map((entry) => entry.trim());
  const unknown = everyItemOf(stored).filter((item) => !game.book.items.has(item));
  const isNamed = (item: string, entry: string): boolean =>
    game.names.nameOf(item).toLowerCase() === entry.toLowerCase();
  const list = readItems(entries.filter((entry) => !unknown.some((item) => isNamed(item, entry))).join(', '), game);
  const gone = unknown.filter((item) => entries.some((entry) => isNamed(item, entry)));
  return { ...list, rows: [...list.rows, ...gone.map((item) => ({ item, count: 1 }))] };
}

async function run({ add, remove, server }: z.output<typeof options>, context: Context): Promise<Answer> {
  const { t, store, userId } = context;
  const isChange = `${add}${remove}`.trim() !== '';
  const ownerId = server && isChange ? requireManager(context) : userId;
  const settings = requireSettings(context);
  const game = await openGame(context, undefined, { readsLists: isChange });
  const before = { own: settings.user(farmsSection), server: settings.guild(farmsSection) };
  if (!isChange) return replyPrivately(farmsView({ t, game }, { ...before, notes: [], page: 0 }));

  const stored = server ? before.server : before.own;
  const [adding, removing] = [readItems(add, game), readRemovals(remove, game, stored)];
  const added = adding.rows.map(({ item }) => item);
  const unwanted = removing.rows.flatMap(({ item, anyOf }) => anyOf ?? item);
  const after = await updateFarms(store, ownerId, ({ farms, habits }) => ({
    farms: [...new Set([...farms.filter((item) => !unwanted.includes(item)), ...added])],
    // An item that is both loses its farm first.
    habits: habits.filter(([item]) => !unwanted.includes(item) || farms.includes(item)),
  }));

  const had = everyItemOf(stored);
  const absent = removing.rows.flatMap(({ item, anyOf = [item] }) =>
    anyOf.some((one) => had.includes(one)) ? [] : item,
  );
  const removed = had.filter((item) => unwanted.includes(item));
  const note = (kind: 'added' | 'removed' | 'absent', items: readonly string[]): string[] =>
    items.length > 0
      ? [t(`farms.${kind}`, { items: items.map((item) => itemName({ t, game }, item)).join(', ') })]
      : [];
  const notes = [...note('added', added), ...note('removed', removed), ...note('absent', absent)];
  const skipped = [...adding.skipped, ...removing.skipped];
  const shown = skipped.splice(0, MAX_SKIPPED_SHOWN);
  notes.push(...shown.map((row) => `⚠️ ${quote(t.say(skipMessage(row, game.names)), 200)}`));
  if (skipped.length > 0) notes.push(t('farms.moreSkipped', { count: skipped.length }));
  return replyPrivately(farmsView({ t, game }, { ...before, [server ? 'server' : 'own']: after, notes, page: 0 }));
}

/** Draws the message again, after dropping the habits of the items that `isDropped` names. */
async function redraw(context: Context, page: number, isDropped?: (item: string) => boolean): Promise<Answer> {
  const { t, store, userId } = context;
  const settings = requireSettings(context);
  const game = await openGame(context, undefined);
  const own = isDropped
    ? await updateFarms(store, userId, ({ farms, habits }) => ({
        farms,
        habits: habits.filter(([item]) => !isDropped(item)),
      }))
    : settings.user(farmsSection);
  return update(farmsView({ t, game }, { own, server: settings.guild(farmsSection), notes: [], page }));
}

export const farms = slashCommand({
  name: 'farms',
  description: 'farms.description',
  example: 'add:iron ingots, bamboo',
  options,
  routes: [
    onButton(farmsPageId, ([page], context) => redraw(context, page)),
    onInput(dropHabitId, z.string(), (_, value, context) => redraw(context, 0, (item) => digest(item) === value)),
    onButton(clearHabitsId, (_, context) => redraw(context, 0, () => true)),
  ],
  run,
});
