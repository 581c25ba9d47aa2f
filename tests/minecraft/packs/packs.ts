import { zipSync } from 'fflate';
import { compose } from '../../../src/minecraft/packs/compose.js';
import { findPacks } from '../../../src/minecraft/packs/find-packs.js';
import { operatorLimits } from '../../../src/minecraft/packs/limits.js';
import { reportOn } from '../../../src/minecraft/packs/report.js';

const bytesOf = (content) =>
  content instanceof Uint8Array
    ? content
    : Buffer.from(typeof content === 'string' ? content : JSON.stringify(content));

/** A zip of these files, each given as JSON, text or bytes. */
export const zip = (files) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([path, content]) => [path, bytesOf(content)]))));

export const shapeless = (result, ...ingredients) => ({
  type: 'minecraft:crafting_shapeless',
  ingredients,
  result: typeof result === 'string' ? { id: result } : result,
});

export const read = (files, limits = operatorLimits) => findPacks({ name: 'pack.zip', bytes: zip(files) }, limits);

/** Lays packs over a bundled version, or over nothing. */
export function lay(base, ...fileSets) {
  const packs = fileSets.flatMap((files) => read(files));
  const composition = compose({ version: 'test', base, packs });
  const recipesOf = (item) => composition.facts.recipes.filter(({ result }) => result === item);
  const needs = (item) =>
    recipesOf(item).map(({ ingredients }) =>
      ingredients.map(({ anyOf, count }) => `${count} ${anyOf.join('|')}`).join(', '),
    );
  return { ...composition, report: reportOn(packs, composition.outcomes), recipesOf, needs };
}

/** Each level needs both items of the next, so the tree doubles at every step. */
export const branchingPack = (levels) =>
  Object.fromEntries(
    Array.from({ length: levels }, (_, at) =>
      ['a', 'b'].map((side) => [
        `data/x/recipe/${side}${at}.json`,
        shapeless(`x:${side}${at}`, `x:a${at + 1}`, `x:b${at + 1}`),
      ]),
    ).flat(),
  );
