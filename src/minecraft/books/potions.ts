import { z } from 'zod';
import { bottles } from '../../../data/minecraft/bottles.js';
import { once } from '../../lib/collections.js';
import type { Item, Recipe } from '../recipe.js';
import { readData } from './data-file.js';

/** Each base potion, with its reagent. Bases stand earlier in the file. */
const basesSchema = z.record(z.string(), z.string());

const potionsSchema = z.strictObject({
  /** For a reagent that is older than its potion, an item of the update from which a brewing stand takes it. */
  cameWith: z.record(z.string(), z.string()),
  /** What can be in a bottle, such as `long_swiftness`. In its name, `*` is the kind of bottle. */
  brews: z.array(
    z.strictObject({
      id: z.string(),
      name: z.string(),
      from: basesSchema,
      inBedrock: basesSchema.optional(),
      tipsArrows: z.boolean().default(true),
    }),
  ),
});
const readPotions = once(() => readData('potions', potionsSchema));

export const BOTTLES_PER_BREW = 3;
const ARROWS_PER_POTION = 8;

const potionId = (brew: string, bottle: string): string =>
  brew === 'water' ? `${bottle}water_bottle` : `${brew}_${bottle}potion`;

/** Our id for a brew in one of the game's four containers. Nothing for any other item. */
export function brewedItem(container: string, brew: string | undefined): string | undefined {
  if (!brew || !/^((splash_|lingering_)?potion|tipped_arrow)$/.test(container)) return undefined;
  return container === 'tipped_arrow' ? `${brew}_${container}` : potionId(brew, container.replace(/potion$/, ''));
}

/** Potions and tipped arrows, which the game keeps as data on four items, as items and recipes of their own. */
export function potions(exists: (item: string) => boolean, isBedrock = false): { items: Item[]; recipes: Recipe[] } {
  if (!exists('glass_bottle') || !exists('brewing_stand')) return { items: [], recipes: [] };
  const water: Item = { id: 'water_bottle', name: 'Water Bottle', stackSize: 1 };
  const items = new Map([[water.id, water]]);
  const recipes: Recipe[] = [];
  const { cameWith, brews } = readPotions();
  const isReagent = (item: string): boolean => exists(item) && exists(cameWith[item] ?? item);

  function brew(id: string, name: string, base: string, reagent: string): void {
    const anyOf = reagent.split('|').filter(isReagent);
    if (!items.has(base) || anyOf.length === 0) return;
    items.set(id, { id, name, stackSize: 1 });
    const ingredients = [
      { anyOf: [base], count: BOTTLES_PER_BREW },
      { anyOf, count: 1 },
    ];
    recipes.push({ station: 'brewing', result: id, count: BOTTLES_PER_BREW, ingredients });
  }

  function tip(id: string, name: string): void {
    const [result, potion] = [`${id}_tipped_arrow`, potionId(id, 'lingering_')];
    if (!items.has(potion) || !exists('arrow')) return;
    items.set(result, { id: result, name, stackSize: 64 });
    const ingredients = [
      { anyOf: ['arrow'], count: ARROWS_PER_POTION },
      { anyOf: [potion], count: 1 },
    ];
    const grid = ['000', '010', '000'];
    recipes.push({ station: 'special', action: 'craft', result, count: ARROWS_PER_POTION, ingredients, grid });
  }

  for (const { prefix, name, water, from, reagent } of bottles) {
    if (reagent) brew(potionId('water', prefix), water, potionId('water', from), reagent);
    for (const potion of brews) {
      const [id, title] = [potionId(potion.id, prefix), potion.name.replace('*', name)];
      const bases = Object.entries({ ...potion.from, ...(isBedrock && potion.inBedrock) });
      if (reagent) brew(id, title, potionId(potion.id, from), reagent);
      else for (const [base, added] of bases) brew(id, title, potionId(base, prefix), added);
    }
  }
  for (const { id, name, tipsArrows } of brews) if (tipsArrows) tip(id, name.replace('*', 'Arrow'));
  return { items: [...items.values()], recipes };
}
