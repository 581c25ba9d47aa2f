import { groupBy, memoize } from '../../lib/collections.js';
import { type BookFacts, currentDefaults, type DefaultsVersion, type RankedRecipe, type RecipeBook } from '../book.js';
import { anvilRecipes } from '../enchant/in-plans.js';
import { candidatesAmong } from './candidates.js';
import { readDefaults } from './defaults.js';
import { byFirstReleaseKey, tradeKey } from './keys.js';
import { codeRecipes, withOwnSteps } from './own-steps.js';
import { createRanking } from './ranking.js';
import { tradesIn } from './trades.js';
import { createVariants } from './variants.js';

/** A book from plain facts, with our own steps added. An item's recipes are ranked when it is first asked for. */
export function createBook(plainFacts: BookFacts): RecipeBook {
  const facts = withOwnSteps(plainFacts);
  const exists = (item: string): boolean => facts.items.has(item);
  const trades = groupBy(tradesIn(facts.version, exists), ({ result }) => result);
  const tradesFor = (item: string): RankedRecipe[] =>
    trades.get(item)?.map((recipe) => ({ key: tradeKey(recipe), roundabout: true, ...recipe })) ?? [];

  const byOldKey = (recipes: readonly RankedRecipe[]): Map<string, RankedRecipe> =>
    byFirstReleaseKey(recipes, withDefaults(1).defaultAmong);

  const withDefaults = memoize((version: DefaultsVersion): RecipeBook => {
    const defaults = readDefaults(version, exists);
    const recipes = facts.recipes.concat(defaults.addsCodeRecipes ? codeRecipes(facts) : []).map((recipe) => {
      const keeps = recipe.station === 'world' && defaults.keeps.get(recipe.result);
      return keeps ? { ...recipe, keeps } : recipe;
    });
    const variants = createVariants(facts.items.keys(), defaults);
    const { ranked, hasDefault } = createRanking(candidatesAmong(recipes, variants.defaultAmong), defaults);

    const listed = memoize((item: string): readonly RankedRecipe[] => {
      // Where a pack's recipe had the key of a better one, the first release offered it in that one's place.
      const made = version > 1 ? ranked(item) : [...byOldKey(ranked(item)).values()];
      return made.concat(tradesFor(item));
    });
    const recipesFor = (item: string): readonly RankedRecipe[] => (exists(item) ? listed(item) : anvilRecipes(item));

    function byKey(item: string): Map<string, RankedRecipe> {
      const all = recipesFor(item);
      // Only a recipe with a choice of ingredients had another key.
      const hasOldKeys = all.some(({ ingredients }) => ingredients.some(({ anyOf }) => anyOf.length > 1));
      return new Map([...all.map((recipe) => [recipe.key, recipe] as const), ...(hasOldKeys ? byOldKey(all) : [])]);
    }
    const indexed = memoize(byKey);

    return {
      ...facts,
      ...variants,
      recipes,
      defaults: version,
      withDefaults,
      recipesFor,
      recipesByKey: (item) => (exists(item) ? indexed(item) : byKey(item)),
      isGathered: (item) => (exists(item) ? !hasDefault(item) : recipesFor(item).length === 0),
    };
  });

  return withDefaults(currentDefaults);
}
