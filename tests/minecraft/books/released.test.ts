import { describe, expect, it } from 'vitest';
import { groupBy } from '../../../src/lib/collections.js';
import { bundledBook } from '../../../src/minecraft/books/bundled.js';
import { createBook } from '../../../src/minecraft/books/create-book.js';
import { mainVersions, originalVersions } from '../../../src/minecraft/books/versions.js';
import { compose } from '../../../src/minecraft/packs/compose.js';
import { defaultOf, summary } from './defaults-of.js';

/** The default, and after a cut what a plan without a stonecutter takes. */
function choicesFor(book, item) {
  const usual = defaultOf(book, item);
  const uncut = book.recipesFor(item).find(({ station, roundabout }) => station !== 'stonecutting' && !roundabout);
  return (usual?.station === 'stonecutting' ? [usual, uncut] : [usual]).map((recipe) => summary(book, recipe));
}

/** What the defaults decide: each item that is gathered or has several recipes, and each ingredient's alternatives. */
function decisionsOf(book) {
  const defaults = [...book.items.keys()].flatMap((item) => {
    const recipes = book.recipesFor(item).filter(({ trade }) => !trade);
    return recipes.length > (book.isGathered(item) ? 0 : 1) ? `${item}: ${choicesFor(book, item).join(', else ')}` : [];
  });
  // An old dropdown holds a position among the alternatives.
  const alternatives = book.recipes
    .flatMap(({ ingredients }) => ingredients.filter(({ anyOf }) => anyOf.length > 1))
    .map(({ anyOf }) => `${book.ordered(anyOf, 'oak')[0]} among ${anyOf.join(' ')}`);
  return [...new Set([...defaults, ...alternatives])].sort();
}

// A line that changes in these files alters saved plans: add a version of the defaults instead.
it.each([
  [1, originalVersions],
  [2, mainVersions],
])('version %i of the defaults decides as it did when it was released', async (defaults, versions) => {
  const decisions = versions.flatMap((version) =>
    decisionsOf(bundledBook(version).withDefaults(defaults)).map((line) => ({ line, version })),
  );
  const lines = groupBy(decisions, ({ line }) => line);
  const sections = groupBy(lines, ([, same]) => same.map(({ version }) => version).join(', '));
  const text = [...sections].map(([title, group]) => [`# ${title}`, ...group.map(([line]) => line), ''].join('\n'));
  await expect(text.join('\n')).toMatchFileSnapshot(`released-defaults-${defaults}.txt`);
});

describe.each(originalVersions)('Minecraft %s', (version) => {
  const keysIn = (book) =>
    [...book.items.keys()].flatMap((item) => book.recipesFor(item).map(({ key }) => `${item} ${key}`));
  const first = () => bundledBook(version).withDefaults(1);

  it('is the same book as the base of an import', () => {
    const imported = createBook(compose({ version, base: version, packs: [] }).facts).withDefaults(1);
    expect([decisionsOf(imported), keysIn(imported)]).toEqual([decisionsOf(first()), keysIn(first())]);
  });

  it('has the same keys under all defaults', () => {
    expect(keysIn(bundledBook(version).withDefaults(2)).sort()).toEqual(keysIn(first()).sort());
  });
});

describe('a recipe’s key', () => {
  const sticksIn = (version) => bundledBook(version).withDefaults(2).recipesByKey('stick');

  it('may be the first release’s, under any defaults', () => {
    const found = ['1d3645c1b8', '82740a3a41'].map((key) => sticksIn('26.2').get(key));
    expect(found.map(({ ingredients }) => ingredients[0].anyOf[0])).toEqual(['oak_planks', 'bamboo']);
  });

  it('is the same in a version with other woods', () => {
    expect([...sticksIn('1.21.4').keys()]).toEqual([...sticksIn('26.2').keys()]);
  });
});
