import { z } from 'zod';
import { bottles } from '../../../data/minecraft/bottles.js';
import { once } from '../../lib/collections.js';
import type { Item, Recipe } from '../recipe.js';
import { readData } from './data-file.js';

const effectSchema = z.strictObject({
  id: z.string(),
  name: z.string(),
  /** It has no effect: “Awkward Potion”, not “Potion of Awkward”. */
  plain: z.boolean().optional(),
  long: z.boolean().optional(),
  /** The level that glowstone gives. */
  strong: z.string().optional(),
  /** An item of the same update, where the reagent is older than the potion. */
  cameWith: z.string().optional(),
  /** Each base potion, with its reagent. Bases stand earlier in the file. */
  from: z.record(z.string(), z.string()),
  /** Further bases, with the same reagent, that only Bedrock Edition takes. */
  inBedrock: z.array(z.string()).default([]),
});
type Effect = z.infer<typeof effectSchema>;
const readEffects = once(() => readData('potions', z.array(effectSchema)));

/** What is in the bottle, such as `long_swiftness`, and each base and reagent that give it. */
interface Brew {
  readonly id: string;
  readonly name: (bottle: string) => string;
  readonly plain: boolean;
  readonly from: readonly (readonly [base: string, reagent: string])[];
}

export const BOTTLES_PER_BREW = 3;
const ARROWS_PER_POTION = 8;

export const potionId = (brew: string, bottle: string): string =>
  brew === 'water' ? `${bottle}water_bottle` : `${brew}_${bottle}potion`;

function brewsOf({ id, name, plain = false, long, strong, from, inBedrock }: Effect, isBedrock: boolean): Brew[] {
  const named = (suffix: string) => (bottle: string) => (plain ? `${name} ${bottle}` : `${bottle} of ${name}${suffix}`);
  const bases = Object.entries(from);
  if (isBedrock) for (const base of inBedrock) bases.push([base, bases[0]?.[1] ?? '']);
  // Corrupting a long or strong potion keeps it so, where the new effect has that form, and else drops it.
  const corrupted = (form: string) => bases.map(([base, reagent]) => [`${form}_${base}`, reagent] as const);
  const brews: Brew[] = [{ id, name: named(''), plain, from: long ? bases : [...bases, ...corrupted('long')] }];
  if (long)
    brews.push({ id: `long_${id}`, name: named(' (Long)'), plain, from: [[id, 'redstone'], ...corrupted('long')] });
  if (strong) {
    // Only an effect with no long form can be corrupted while strong: Harming II, but not Slowness IV.
    const others = long ? [] : corrupted('strong');
    brews.push({ id: `strong_${id}`, name: named(` ${strong}`), plain, from: [[id, 'glowstone_dust'], ...others] });
  }
  return brews;
}

/** Potions and tipped arrows, which the game keeps as data on four items, as items and recipes of their own. */
export function potions(exists: (item: string) => boolean, isBedrock = false): { items: Item[]; recipes: Recipe[] } {
  if (!exists('glass_bottle') || !exists('brewing_stand')) return { items: [], recipes: [] };
  const water: Item = { id: 'water_bottle', name: 'Water Bottle', stackSize: 1 };
  const items = new Map([[water.id, water]]);
  const recipes: Recipe[] = [];
  const effects = readEffects();
  const hasCome = ({ cameWith }: Effect): boolean => !cameWith || exists(cameWith);
  // Stone is older than the potion that it gives, and until then a brewing stand did not take it.
  const tooEarly = effects.filter((effect) => !hasCome(effect)).flatMap(({ from }) => Object.values(from));
  const isReagent = (item: string): boolean => exists(item) && !tooEarly.includes(item);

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

  function tip({ id, name }: Brew): void {
    const [result, potion] = [`${id}_tipped_arrow`, potionId(id, 'lingering_')];
    if (!items.has(potion) || !exists('arrow')) return;
    items.set(result, { id: result, name: name('Arrow'), stackSize: 64 });
    const ingredients = [
      { anyOf: ['arrow'], count: ARROWS_PER_POTION },
      { anyOf: [potion], count: 1 },
    ];
    const grid = ['000', '010', '000'];
    recipes.push({ station: 'special', action: 'craft', result, count: ARROWS_PER_POTION, ingredients, grid });
  }

  const brews = effects.filter(hasCome).flatMap((effect) => brewsOf(effect, isBedrock));
  for (const { prefix, name, water, from, reagent } of bottles) {
    if (reagent) brew(potionId('water', prefix), water, potionId('water', from), reagent);
    for (const potion of brews) {
      const [id, title] = [potionId(potion.id, prefix), potion.name(name)];
      if (reagent) brew(id, title, potionId(potion.id, from), reagent);
      else for (const [base, added] of potion.from) brew(id, title, potionId(base, prefix), added);
    }
  }
  for (const potion of brews) if (!potion.plain) tip(potion);
  return { items: [...items.values()], recipes };
}
