import { z } from 'zod';
import { memoize, once } from '../../lib/collections.js';
import { readData } from './data-file.js';

/** Members that spell their forms alike: for the names oak and birch, `"log": "*_log"`. */
const kindSchema = z
  .object({ names: z.array(z.string()) })
  .catchall(z.string())
  .transform(({ names, ...forms }) => ({ names, forms }));
type Kind = z.infer<typeof kindSchema>;

const familiesSchema = z.strictObject({
  families: z.record(z.string(), z.array(kindSchema)),
  groups: z.record(z.string(), z.array(z.string())),
});

/** The shorthand of data/minecraft (see docs/data.md), read against the items of one book. */
export interface Patterns {
  /** The text once for each combination of the families that it names. `each` is the family of `{each}`. */
  spell(text: string, each?: readonly string[]): string[];
  /** The existing items of `a|b|#group`. Equal texts give the same array, so recipes share it. */
  choices(text: string): string[];
  /** The existing items of a list of patterns. */
  matching(patterns: readonly string[]): string[];
}

/** The text for each member of a kind, or for none if the kind lacks a form that it asks for: bamboo has no bark. */
function spellKind(text: string, family: string, { names, forms }: Kind): string[] {
  let starred = text.replaceAll(`{${family}}`, '*');
  for (const [form, spelling] of Object.entries(forms)) starred = starred.replaceAll(`{${family}.${form}}`, spelling);
  return starred.includes(`{${family}.`) ? [] : names.map((name) => starred.replaceAll('*', name));
}

const readFamilies = once(() => readData('families', familiesSchema));

export function createPatterns(exists: (item: string) => boolean): Patterns {
  const data = readFamilies();

  function spell(text: string, each: readonly string[] = []): string[] {
    const family = /\{(\w+)/.exec(text)?.[1];
    if (!family) return [text];
    const kinds = family === 'each' ? [{ names: [...each], forms: {} }] : data.families[family];
    if (!kinds) throw new Error(`No family is called ${family}, in ${text}`);
    const texts = kinds.flatMap((kind) => spellKind(text, family, kind));
    return texts.some((filled) => filled.includes('{')) ? texts.flatMap((filled) => spell(filled, each)) : texts;
  }

  function itemsOf(choice: string): string[] {
    if (!choice.startsWith('#')) return exists(choice) ? [choice] : [];
    const group = data.groups[choice.slice(1)];
    if (!group) throw new Error(`No group is called ${choice}`);
    return matching(group);
  }

  const choices = memoize((text: string): string[] =>
    text.includes('|') ? text.split('|').flatMap(itemsOf) : itemsOf(text),
  );

  function matching(patterns: readonly string[]): string[] {
    return patterns.flatMap((pattern) => spell(pattern)).flatMap(choices);
  }

  return { spell, choices, matching };
}
