import { getOrCompute, memoize, sortBy } from '../../lib/collections.js';
import type { RecipeBook } from '../book.js';
import type { Defaults } from './defaults.js';

export type Variants = Pick<RecipeBook, 'woods' | 'woodOf' | 'ordered' | 'defaultAmong'>;

/** Named after a Nether tree, but not made of its wood. */
const NOT_WOODEN = /_(fungus|roots|nylium|wart)/;

/** The kinds of wood among these items, and which of an ingredient's alternatives a player would reach for. */
export function createVariants(items: Iterable<string>, defaults: Defaults): Variants {
  const planks = [...items].filter((item) => item.endsWith('_planks')).map((item) => item.slice(0, -'_planks'.length));
  const woods = sortBy(planks, (wood) => [wood !== 'oak', wood.includes(':')]);
  const woodRanks = new Map(woods.map((wood, index) => [wood, index]));

  function woodInName(item: string): string {
    if (NOT_WOODEN.test(item)) return '';
    const id = item.replace('stripped_', '');
    for (let end = id.lastIndexOf('_'); end > 0; end = id.lastIndexOf('_', end - 1)) {
      // A mod's spruce table is of the game's own spruce.
      const wood = [id.slice(0, end), id.slice(id.indexOf(':') + 1, end)].find((name) => woodRanks.has(name));
      if (wood) return wood;
    }
    return '';
  }

  const namedWood = memoize(woodInName);
  const woodOf = (item: string): string | undefined => namedWood(item) || undefined;

  function oddness(item: string, wanted: string): (number | boolean)[] {
    const wood = woodOf(item);
    return [
      item.includes('stripped_'),
      /_(wood|hyphae)$/.test(item),
      wood !== wanted,
      !defaults.plain.has(item),
      item.includes(':'),
      woodRanks.get(wood ?? '') ?? woods.length,
      !defaults.gathered.has(item),
      // Variants add words to the plain item's name: chiseled sandstone, waxed copper.
      item.split('_').length,
      defaults.colourOf(item)?.colour !== 'white',
    ];
  }

  const oddnessFor = memoize((wood: string) => memoize((item: string) => oddness(item, wood)));
  // Recipes that use one tag share its array.
  const ordersFor = memoize((_wood: string) => new WeakMap<readonly string[], readonly string[]>());
  const ordered = (anyOf: readonly string[], wood: string): readonly string[] =>
    anyOf.length < 2 ? anyOf : getOrCompute(ordersFor(wood), anyOf, () => sortBy(anyOf, oddnessFor(wood)));

  return { woods, woodOf, ordered, defaultAmong: (anyOf) => ordered(anyOf, 'oak')[0] ?? '' };
}
