import { isVersionChosen, openGame } from '../../src/book-loader/open-game.js';
import type { Context } from '../../src/bot/context.js';
import { defaultVersion, newestVersion } from '../../src/minecraft/books/versions.js';
import { plainItem } from '../../src/minecraft/enchant/piece.js';
import type { Game } from '../../src/minecraft/game.js';
import type { MaterialList } from '../../src/minecraft/input/material-list.js';
import { type SavedPlan, skippedRows } from '../../src/minecraft/plan/saved-plan.js';
import { UserError } from '../../src/text/user-error.js';
import { newPlan, type PlanOptions } from './new-plan.js';

export interface DraftPlan {
  readonly game: Game;
  readonly saved: SavedPlan;
}

/** Reads what is to be made, by one game's names. Input that names none of its items is refused as `noItems`. */
type ReadList = (game: Game) => MaterialList | Promise<MaterialList>;

/**
 * A new plan in the usual game. Where no one chose that version and it lacks an item of the list or of the stock, the
 * input is read again in the newest release, which is used if it has the item.
 */
export async function draftPlan(
  context: Context,
  usual: Game,
  options: PlanOptions,
  read: ReadList,
): Promise<DraftPlan> {
  async function draftIn(game: Game): Promise<DraftPlan | UserError> {
    try {
      return { game, saved: await newPlan(context, game, await read(game), options) };
    } catch (error) {
      if (error instanceof UserError && error.code === 'noItems') return error;
      throw error;
    }
  }

  const first = await draftIn(usual);
  const lacksItems = first instanceof UserError || skippedRows(first.saved).length > 0;
  if (lacksItems && usual.book.version === defaultVersion && !isVersionChosen(context, options.version)) {
    const second = await draftIn(await openGame(context, undefined, { readsLists: true, prefers: newestVersion }));
    if (second instanceof UserError) throw second;
    const { list, have } = second.saved;
    const added = [...list.rows, ...have.rows].find(({ item }) => !usual.book.items.has(plainItem(item)));
    if (added) return { ...second, saved: { ...second.saved, newestFor: added.item } };
  }
  if (first instanceof UserError) throw first;
  return first;
}
