import { z } from 'zod';
import type { Farms, RecipePick } from '../minecraft/plan/input.js';
import { pickedChoice } from '../minecraft/plan/recipe-choice.js';
import { button, type Card, menu, pageButtons } from './card.js';
import { customId } from './custom-id.js';
import { digest } from './digest.js';
import { iconAndName, itemName, type Wording } from './items.js';
import { stationName } from './station.js';
import { quote } from './text.js';

// No id names a member: a click only ever concerns whoever clicks.
export const farmsPageId = customId('farms.page', z.tuple([z.coerce.number().int().nonnegative()]));
export const dropHabitId = customId('farms.drop', z.tuple([]));
export const clearHabitsId = customId('farms.clear', z.tuple([]));

export interface ShownFarms {
  readonly own: Farms;
  readonly server: Farms;
  /** What the command or the click did, and what it could not. */
  readonly notes: readonly string[];
  readonly page: number;
}

/** `Blast furnace, from Raw Iron` */
function habitText(wording: Wording, item: string, pick: RecipePick): string {
  const { t, game } = wording;
  if (pick === 'gather') return t('farms.habit.gather');
  const choice = pickedChoice(game.book, { item, wood: 'oak', parent: undefined }, pick);
  if (!choice) return t('farms.habit.unknown', { version: quote(game.book.version) });
  const items = choice.inputs.map((input) => itemName(wording, input.item)).join(', ');
  return t('farms.habit.recipe', { station: stationName(t, choice.recipe), items });
}

export function farmsView(wording: Wording, { own, server, notes, page }: ShownFarms): Card {
  const { t } = wording;
  const paging = { page };
  const named = (item: string): string => iconAndName(wording, item);
  const habits = own.habits.toReversed().map(([item, pick]) => ({ item, text: habitText(wording, item, pick) }));
  const hasFarms = own.farms.length + server.farms.length > 0;
  const options = habits.map(({ item, text }) => ({
    value: digest(item),
    label: itemName(wording, item),
    description: text,
    icon: item,
  }));
  return {
    colour: 'minecraft',
    title: t('farms.title'),
    sections: [
      { lines: notes },
      { lines: [!hasFarms && t('farms.none')] },
      { heading: t('farms.own'), lines: own.farms.map(named), paging },
      { heading: t('farms.server'), lines: server.farms.map(named), paging },
      { heading: t('farms.habits'), lines: habits.map(({ item, text }) => `${named(item)}\n-# ${text}`), paging },
    ],
    footer: [t('farms.footer')],
    controls: [
      habits.length > 0 && menu(dropHabitId.make(), t('farms.dropHabit'), options),
      [
        ...pageButtons(farmsPageId.make(page)),
        habits.length > 0 && button(clearHabitsId.make(), t('farms.clearHabits'), { style: 'danger' }),
      ],
    ],
  };
}
