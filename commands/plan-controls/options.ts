import { z } from 'zod';
import type { Answer } from '../../src/bot/answer.js';
import type { Context } from '../../src/bot/context.js';
import { onButton, onInput, type Route } from '../../src/bot/route.js';
import type { Game } from '../../src/minecraft/game.js';
import { resetChoices, withOnlyWood, withStonecutter } from '../../src/minecraft/plan/edits.js';
import type { SavedPlan } from '../../src/minecraft/plan/saved-plan.js';
import { refusal } from '../../src/text/user-error.js';
import {
  fuelMenuId,
  OWN_WOOD,
  RESET,
  readFocus,
  resetId,
  type Screen,
  type Switch,
  showId,
  switchId,
  switchMenuId,
  switchSchema,
  turnId,
  woodMenuId,
} from '../../src/views/plan/ids.js';
import { copyOfStorage } from '../plan/new-plan.js';
import { checkAmounts } from '../plan/read-list.js';
import { planAt } from './sources.js';

async function switched(
  context: Context,
  saved: SavedPlan,
  game: Game,
  name: Switch,
  isOn: boolean,
): Promise<Partial<SavedPlan>> {
  switch (name) {
    case 'reuse':
      return { preferences: { ...saved.preferences, reuse: isOn } };
    case 'stonecutter':
      return withStonecutter(game.book, saved, isOn);
    case 'missing':
      return { useMissing: isOn };
    case 'contents':
      if (isOn) checkAmounts(game, { ...saved, useContents: true });
      return { useContents: isOn };
    case 'storage':
      return { storage: isOn ? await copyOfStorage(context, game) : undefined };
    case 'picture':
      return { picture: isOn };
    case 'json':
    case 'csv':
      return { export: isOn ? name : undefined };
  }
}

const show = onButton(showId, ([planId, screen, page, focus], context) =>
  planAt(context, planId).show(() => ({ screen, page, focus: readFocus(focus) })),
);

const turn = onButton(turnId, ([planId, screen, focus, page], context) =>
  planAt(context, planId).show(() => ({ screen, page, focus: readFocus(focus) })),
);

const setSwitch = (context: Context, planId: string, screen: Screen, name: Switch, isOn: boolean): Promise<Answer> =>
  planAt(context, planId).change(async (saved, game) => ({
    screen,
    changes: await switched(context, saved, game, name, isOn),
  }));

const resetPicks = (context: Context, planId: string): Promise<Answer> =>
  planAt(context, planId).change((saved) => ({ screen: 'plan', changes: resetChoices(saved) }));

const flip = onButton(switchId, ([planId, screen, _page, name, isOn], context) =>
  setSwitch(context, planId, screen, name, isOn),
);

const reset = onButton(resetId, ([planId], context) => resetPicks(context, planId));

const switchValue = z
  .string()
  .transform((value) => value.split(':'))
  .pipe(z.tuple([switchSchema, z.stringbool()]));

const pickSwitch = onInput(switchMenuId, z.literal(RESET).or(switchValue), ([planId], value, context) =>
  value === RESET ? resetPicks(context, planId) : setSwitch(context, planId, 'options', ...value),
);

const pickWood = onInput(woodMenuId, z.string(), ([planId], value, context) =>
  planAt(context, planId).change((saved, { book }) => {
    const wood = book.woods.find((known) => known === value);
    if (!wood && value !== OWN_WOOD) throw refusal('error.staleControl');
    return { screen: 'options', changes: withOnlyWood(book, saved, wood) };
  }),
);

const pickFuel = onInput(fuelMenuId, z.string(), ([planId], fuel, context) =>
  planAt(context, planId).change((saved, { book }) => {
    if (!book.fuelTicks.has(fuel)) throw refusal('error.staleControl');
    return { screen: 'options', changes: { preferences: { ...saved.preferences, fuel } } };
  }),
);

/** The controls that concern a plan as a whole. */
export const planRoutes: readonly Route[] = [show, turn, flip, pickSwitch, reset, pickWood, pickFuel];
