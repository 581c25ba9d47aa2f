import type { RecipeBook } from '../book.js';
import { itemAt, noPicks, type PickList, type Picks, type Preferences, type RecipePick } from './input.js';

/** The parts of a saved plan that say how things are made. */
interface Choices {
  readonly preferences: Preferences;
  readonly picks: Picks;
}

export const withPick = (list: PickList, key: string, pick: RecipePick): PickList => [
  ...list.filter(([other]) => other !== key),
  [key, pick],
];

export const chooseAtNode = (picks: Picks, path: string, pick: RecipePick): Picks => ({
  ...picks,
  byNode: withPick(picks.byNode, path, pick),
});

export const chooseForItem = ({ byNode, byItem }: Picks, item: string, pick: RecipePick): Picks => ({
  byNode: byNode.filter(([path]) => itemAt(path) !== item),
  byItem: withPick(byItem, item, pick),
});

export const hasChoices = ({ preferences, picks }: Choices): boolean =>
  picks.byNode.length > 0 || picks.byItem.length > 0 || preferences.onlyWood !== undefined;

export const resetChoices = ({ preferences }: Choices): Choices => ({
  preferences: { ...preferences, onlyWood: undefined },
  picks: noPicks,
});

/** Rewrites every pick of a recipe, or drops it where `change` gives nothing. */
function rewrite(
  { byNode, byItem }: Picks,
  change: (pick: Exclude<RecipePick, 'gather'>, item: string) => RecipePick | undefined,
): Picks {
  const rewritten = (list: PickList): PickList =>
    list.flatMap(([key, pick]): PickList => {
      const next = pick === 'gather' ? pick : change(pick, itemAt(key));
      return next ? [[key, next]] : [];
    });
  return { byNode: rewritten(byNode), byItem: rewritten(byItem) };
}

/** A wood for the whole plan replaces the woods that were picked node by node. */
export const withOnlyWood = (book: RecipeBook, choices: Choices, onlyWood: string | undefined): Choices => ({
  preferences: { ...choices.preferences, onlyWood },
  picks: rewrite(choices.picks, (pick) => ({ ...pick, items: pick.items.filter((item) => !book.woodOf(item)) })),
});

export const withStonecutter = (
  book: RecipeBook,
  choices: Choices,
  stonecutter: boolean,
): Choices & { decisions: undefined } => ({
  decisions: undefined,
  preferences: { ...choices.preferences, stonecutter },
  picks: rewrite(choices.picks, (pick, item) => {
    const station = book.recipesByKey(item).get(pick.recipe)?.station;
    return station === 'stonecutting' && !stonecutter ? undefined : pick;
  }),
});
