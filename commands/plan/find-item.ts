import { openGame, versionsWith } from '../../src/book-loader/open-game.js';
import { asChoice } from '../../src/bot/choices.js';
import type { Context } from '../../src/bot/context.js';
import type { Suggest } from '../../src/bot/options.js';
import { newestVersion } from '../../src/minecraft/books/versions.js';
import type { Game } from '../../src/minecraft/game.js';
import { unmistakable } from '../../src/minecraft/input/meanings.js';
import { saysMoreThanItem, withoutAmount } from '../../src/minecraft/input/wanted.js';
import type { ItemNames } from '../../src/minecraft/item-names.js';
import type { Item } from '../../src/minecraft/recipe.js';
import { refusal } from '../../src/text/user-error.js';
import { limits } from '../../src/views/limits.js';
import { planOptions } from './new-plan.js';

const NEAR_MATCHES = 10;

/** The game whose items may be named: the chosen version, else the newest, which has all of the default's too. */
const widestGame = (context: Context, version: string | undefined): Promise<Game> =>
  openGame(context, version, { prefers: newestVersion });

async function namesToSuggest(context: Context, typedVersion: unknown): Promise<ItemNames> {
  // A version that is still half typed should not empty the list.
  const version = planOptions.version.safeParse(typedVersion).data;
  return (await widestGame(context, version).catch(() => openGame(context, undefined))).names;
}

const itemChoices = (typed: string, names: ItemNames) =>
  names.suggest(typed, limits.options).map(({ id }) => ({ name: names.nameOf(id), value: unmistakable(id) }));

export const suggestItems: Suggest = async (typed, context, { version }) => {
  const names = await namesToSuggest(context, version);
  return itemChoices(withoutAmount(typed, names), names);
};

/** For /craft. Enter takes the first choice, so text that says more than one item's name leads as it was typed. */
export const suggestWanted: Suggest = async (typed, context, { version }) => {
  const names = await namesToSuggest(context, version);
  const asTyped = typed.length <= limits.optionText && saysMoreThanItem(typed, names) ? [asChoice(typed)] : [];
  return [...asTyped, ...itemChoices(typed, names)];
};

/** The items to ask about for a name that `usual` lacks. Refuses if another version has it, or nothing is near. */
export async function nearMatches(
  context: Context,
  usual: Game,
  typedVersion: string | undefined,
  text: string,
): Promise<{ game: Game; matches: Item[] }> {
  const { version } = usual.book;
  const others = await versionsWith(context, usual, text);
  if (others.length > 0) throw refusal('craft.error.otherVersion', { text, version, others: others.join(', ') });

  const game = await widestGame(context, typedVersion);
  const matches = text.trim() ? game.names.suggest(text, NEAR_MATCHES) : [];
  if (matches.length === 0) throw refusal('craft.error.unknown', { text, version });
  return { game, matches };
}
