import { z } from 'zod';
import { groupBy, once } from '../../lib/collections.js';
import { readData } from '../books/data-file.js';
import { javaFacts } from '../books/java.js';
import { createPatterns } from '../books/patterns.js';
import { dataFormatOf } from '../books/versions.js';
import type { Item, Recipe } from '../recipe.js';
import { EVERY_FORMAT, emptyPack, type ItemTag, type Pack, type RecipeFile } from './pack.js';
import { halvesTime } from './resolve-recipe.js';
import { resolveTags } from './tags.js';

const dataSchema = z.strictObject({
  /** Each line is a tag and its members, in the shorthand of docs/data.md. */
  tags: z.array(z.string()),
  /** The tags that the game's recipes use, each with a pattern for the results of those recipes. */
  usedFor: z.record(z.string(), z.string()),
  /** Crafting recipes whose ids follow no rule, by result and ingredients in alphabetical order. */
  oddIds: z.record(z.string(), z.string()),
});
const readPacksData = once(() => readData('packs', dataSchema));

const inputsOf = ({ ingredients }: Recipe): string[] => ingredients.map(({ anyOf }) => anyOf[0] ?? '').sort();

function cookingId(recipe: Recipe, word: string, siblings: readonly Recipe[]): string {
  const [input = ''] = inputsOf(recipe);
  const isCrafted = siblings.some(({ station }) => station === 'crafting');
  if (isCrafted && /_ore$|^raw_/.test(input)) return `${recipe.result}_from_${word}_${input}`;
  return word === 'smelting' && !isCrafted ? recipe.result : `${recipe.result}_from_${word}`;
}

function craftingId(recipe: Recipe, siblings: readonly Recipe[]): string {
  const { result, ingredients } = recipe;
  const inputs = inputsOf(recipe);
  const isDyeing = ingredients.length === 2 && inputs.some((item) => item.endsWith('_dye'));
  if (isDyeing && /_(wool(_slab|_stairs)?|bed|carpet|harness|cushion)$/.test(result)) return `dye_${result}`;
  if (isDyeing && result.endsWith('_pane')) return `${result}_from_glass_pane`;
  if (result.startsWith('waxed_') && inputs.includes('honeycomb')) return `${result}_from_honeycomb`;
  if (result.endsWith('_ingot') && inputs[0]?.endsWith('_nugget')) return `${result}_from_nuggets`;
  const hasRivals = siblings.filter(({ station }) => station === 'crafting').length > 1;
  if (!hasRivals || !/_(dye|ingot|stew)$|^(mossy_|sugar$)/.test(result)) return result;
  // What tells it from its rivals: the flower of a stew, the vine of mossy stone.
  const rivals = siblings.filter((other) => other !== recipe).map(inputsOf);
  return `${result}_from_${inputs.find((item) => !rivals.some((other) => other.includes(item))) ?? inputs[0]}`;
}

/** The bundled books keep no recipe ids, so they are worked out as the game's data generator names its files. */
function vanillaId(recipe: Recipe, siblings: readonly Recipe[]): string {
  const { station, result } = recipe;
  if (station === 'campfire') return cookingId(recipe, 'campfire_cooking', siblings);
  if (['smelting', 'blasting', 'smoking'].includes(station)) return cookingId(recipe, station, siblings);
  if (station === 'stonecutting') return `${result}_from_${inputsOf(recipe)[0]}_stonecutting`;
  if (station === 'smithing') return `${result}_smithing`;
  return readPacksData().oddIds[`${result} ${inputsOf(recipe).join(' ')}`] ?? craftingId(recipe, siblings);
}

const setKey = (items: readonly string[]): string => items.toSorted().join();

/** `each` is the family that `{each}` stands for. */
export function readTagLines(
  lines: readonly string[],
  items: ReadonlyMap<string, Item>,
  each: readonly string[] = [],
): ItemTag[] {
  const patterns = createPatterns((item) => items.has(item));
  function members(word: string): string[] {
    if (word.startsWith('@')) return patterns.spell(`#${word.slice(1)}`);
    if (!word.startsWith('~')) return patterns.matching(patterns.spell(word, each));
    const [whole, end] = [word.slice(1), `_${word.slice(1)}`];
    return [...items.keys()].filter((item) => item === whole || item.endsWith(end));
  }
  // A family in the name makes one tag for each of its members.
  const spelt = lines.flatMap((line) => (line.startsWith('{') ? patterns.spell(line) : [line]));
  return spelt.flatMap((line) => {
    const [id = '', , ...words] = line.split(' ');
    const values = words.flatMap(members).map((value) => ({ id: value, required: false }));
    return values.length > 0 ? [{ id, replace: false, values, remove: [] }] : [];
  });
}

/** A bundled version in the form of a pack, with the ids and tags through which other packs change it. */
export function basePack(version: string): Pack {
  const { items, recipes } = javaFacts(version);
  const format = dataFormatOf(version);
  const data = readPacksData();
  const byResult = groupBy(recipes, ({ result }) => result);
  const tags = readTagLines(data.tags, items);
  const itemsOfTag = resolveTags(tags, { exists: () => true, mayExist: () => true });
  const uses = Object.entries(data.usedFor).flatMap(([names, results]) =>
    createPatterns(() => true)
      .spell(names)
      .map((tag) => ({ tag, key: setKey(itemsOfTag(tag) ?? []), results: new RegExp(results) })),
  );

  function entryOf(recipe: Recipe): RecipeFile {
    const transmutes = /_(bundle|shulker_box)$/.test(recipe.result);
    const ingredients = recipe.ingredients.map(({ anyOf, count }) => {
      const key = setKey(transmutes ? [...anyOf, recipe.result] : anyOf);
      const use = uses.find((other) => other.key === key && other.results.test(recipe.result));
      return { anyOf: use ? [`#${use.tag}`] : anyOf, count };
    });
    const time = recipe.ticks && halvesTime(recipe, format) ? { ticks: recipe.ticks * 2 } : {};
    const id = vanillaId(recipe, byResult.get(recipe.result) ?? []);
    return { id, recipe: { ...recipe, ingredients, ...time }, transmutes };
  }

  const layers = [{ formats: EVERY_FORMAT, entries: recipes.map(entryOf), tags, broken: [] }];
  return { ...emptyPack(version), isGame: true, format, layers, items: [...items.keys()] };
}
