import { z } from 'zod';
import { memoize } from '../../lib/collections.js';
import type { DefaultsVersion } from '../book.js';
import { readData } from './data-file.js';
import { createPatterns } from './patterns.js';

/** What players do, where no rule could tell: one file of data/minecraft/defaults. */
const defaultsSchema = z.strictObject({
  /** Mined, cut, farmed or looted, even where there is a recipe. */
  gathered: z.array(z.string()),
  /** The usual choice among an ingredient's alternatives: coal, not charcoal. */
  plain: z.array(z.string()).transform((items) => new Set(items)),
  /** For an item with several recipes, an ingredient of each usual one, the default first. */
  madeFrom: z.record(z.string(), z.array(z.string())),
  /** For an item made in the world, what the step needs once: mud's bottle, which is filled again and again. */
  keeps: z.record(z.string(), z.string()).default({}),
  /** Whether to add what the game crafted in code before 1.21.2. */
  addsCodeRecipes: z.boolean().default(false),
  /** Whether one dye on several white items, as Bedrock dyes carpets, may be the default. */
  dyesInBatches: z.boolean().default(false),
  /** Whether a cut that needs no more material beats crafting, whose batches round up. */
  prefersCuts: z.boolean().default(false),
  /** Whether joining a mod's pie from its slices, or unpacking its machine-made block, counts as roundabout. */
  avoidsReassembly: z.boolean().default(false),
});

const readFile = memoize((version: DefaultsVersion) => readData(`defaults/${version}`, defaultsSchema));

export type Defaults = ReturnType<typeof readDefaults>;

export function readDefaults(version: DefaultsVersion, exists: (item: string) => boolean) {
  const { gathered, madeFrom, keeps, ...others } = readFile(version);
  const patterns = createPatterns(exists);
  const coloured = new RegExp(`^(?:[^:]*:)?(${patterns.spell('{colour}').join('|')})_(.+)`);
  const usual = Object.entries(madeFrom)
    .flatMap((entry) => patterns.spell(entry.flat().join()))
    .map((line) => line.split(','));
  return {
    ...others,
    gathered: new Set(patterns.matching(gathered)),
    madeFrom: new Map(usual.map(([item = '', ...inputs]) => [item, inputs])),
    keeps: new Map(Object.entries(keeps).filter(([, kept]) => exists(kept))),
    /** The colour that an id starts with, and the rest of it. */
    colourOf(item: string): { colour: string; thing: string } | undefined {
      const [, colour, thing] = coloured.exec(item) ?? [];
      return colour && thing ? { colour, thing } : undefined;
    },
  };
}
