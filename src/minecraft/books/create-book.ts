import { getOrCompute, groupBy } from '../../lib/collections.js';
import { type BookFacts, currentDefaults, type DefaultsVersion, type RankedRecipe, type RecipeBook } from '../book.js';
import { anvilRecipes } from '../enchant/in-plans.js';
import type { Ingredient, ItemCount, Recipe } from '../recipe.js';
import { type Candidate, type CandidatesOf, readDefaults } from './defaults.js';
import { firstReleaseKeys, fullKey, keysOf, tradeKey } from './keys.js';
import { codeRecipes, withOwnSteps } from './own-steps.js';
import { createRanking, type RankedCandidate, type Ranking } from './ranking.js';
import { tradesIn } from './trades.js';
import { createVariants, type Variants } from './variants.js';

/** What one version of the defaults makes of a book's facts. */
interface RankedFacts {
  readonly recipes: readonly Recipe[];
  readonly variants: Variants;
  readonly ranking: Ranking;
}

function rankFacts(facts: BookFacts, version: DefaultsVersion): RankedFacts {
  const defaults = readDefaults(version, (item) => facts.items.has(item));
  const recipes = [...facts.recipes, ...(defaults.addsCodeRecipes ? codeRecipes(facts) : [])].map((recipe) => {
    const keeps = recipe.station === 'world' && defaults.keeps.get(recipe.result);
    return keeps ? { ...recipe, keeps } : recipe;
  });
  const variants = createVariants(facts.items.keys(), defaults);
  const byResult = groupBy(recipes, ({ result }) => result);
  const plainest = ({ anyOf, count }: Ingredient): ItemCount => ({
    item: variants.ordered(anyOf, 'oak')[0] ?? '',
    count,
  });
  const candidates = new Map<string, Candidate[]>();
  const candidatesOf: CandidatesOf = (item) =>
    getOrCompute(candidates, item, () =>
      (byResult.get(item) ?? []).map((recipe) => ({ recipe, inputs: recipe.ingredients.map(plainest) })),
    );
  return { recipes, variants, ranking: createRanking(candidatesOf, defaults) };
}

/** Each distinct recipe once, by its full key and in the order given. */
function distinct(ranked: readonly RankedCandidate[]): Map<string, RankedRecipe> {
  const first = new Map<string, RankedCandidate>();
  for (const candidate of ranked) getOrCompute(first, fullKey(candidate.recipe), () => candidate);
  const keys = keysOf(new Map([...first].map(([full, { recipe }]) => [full, recipe])));
  const recipes = new Map<string, RankedRecipe>();
  for (const [full, { recipe, roundabout }] of first) {
    recipes.set(full, { ...recipe, key: keys.get(full) ?? full, roundabout });
  }
  for (const [full, { atTable }] of first) {
    const [cut, crafted] = [recipes.get(full), atTable && recipes.get(fullKey(atTable))];
    if (cut && crafted) recipes.set(full, { ...cut, atTable: crafted });
  }
  return recipes;
}

/** A book from plain facts, with our own steps added. An item's recipes are ranked when it is first asked for. */
export function createBook(plainFacts: BookFacts): RecipeBook {
  const facts = withOwnSteps(plainFacts);
  const trades = groupBy(
    tradesIn(facts.version, (item) => facts.items.has(item)),
    ({ result }) => result,
  );
  const tradesFor = (item: string): RankedRecipe[] =>
    (trades.get(item) ?? []).map((recipe) => ({ ...recipe, key: tradeKey(recipe), roundabout: true }));
  const byVersion = new Map<DefaultsVersion, RankedFacts>();
  const rankedBy = (version: DefaultsVersion): RankedFacts =>
    getOrCompute(byVersion, version, () => rankFacts(facts, version));
  const oldKeysOf = (item: string): Map<string, string> => firstReleaseKeys(rankedBy(1).ranking.ranked(item));

  function open(defaults: DefaultsVersion): RecipeBook {
    const { recipes, variants, ranking } = rankedBy(defaults);
    const lists = new Map<string, readonly RankedRecipe[]>();
    const indexes = new Map<string, ReadonlyMap<string, RankedRecipe>>();

    function rank(item: string): RankedRecipe[] {
      const byFullKey = distinct(ranking.ranked(item));
      if (defaults > 1) return [...byFullKey.values()];
      // Where a pack's recipe had the key of a better one, the first release offered it in that one's place.
      return [...oldKeysOf(item).values()].flatMap((full) => byFullKey.get(full) ?? []);
    }

    const recipesFor = (item: string): readonly RankedRecipe[] =>
      lists.get(item) ??
      (facts.items.has(item)
        ? getOrCompute(lists, item, () => [...rank(item), ...tradesFor(item)])
        : anvilRecipes(item));

    const byOwnKey = (item: string): Map<string, RankedRecipe> =>
      new Map(recipesFor(item).map((recipe) => [recipe.key, recipe]));

    function index(item: string): Map<string, RankedRecipe> {
      const byKey = byOwnKey(item);
      const byFullKey = new Map(recipesFor(item).map((recipe) => [fullKey(recipe), recipe]));
      for (const [key, full] of oldKeysOf(item)) {
        const recipe = byFullKey.get(full);
        if (recipe) byKey.set(key, recipe);
      }
      return byKey;
    }

    return {
      ...facts,
      ...variants,
      recipes,
      defaults,
      withDefaults,
      recipesFor,
      recipesByKey: (item) => (facts.items.has(item) ? getOrCompute(indexes, item, () => index(item)) : byOwnKey(item)),
      isGathered: (item) => (facts.items.has(item) ? !ranking.hasDefault(item) : recipesFor(item).length === 0),
    };
  }

  const books = new Map<DefaultsVersion, RecipeBook>();
  const withDefaults = (version: DefaultsVersion): RecipeBook => getOrCompute(books, version, () => open(version));
  return withDefaults(currentDefaults);
}
