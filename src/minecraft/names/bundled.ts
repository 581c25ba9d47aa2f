import { z } from 'zod';
import { getOrCompute, once } from '../../lib/collections.js';
import { readData } from '../books/data-file.js';
import type { Item } from '../recipe.js';
import { namesFor } from './translate.js';

/*
 * Indonesian and Malay put a noun before what describes it, so nearly every name is the words of its id, translated, in
 * reverse: waxed_cut_copper_slab is "Lempeng Tembaga Potongan Berlilin". The glossary holds the words, and the names that
 * do not follow from them.
 */

/** The game's codes, in the order of the glossary's entries: "Ek | Oak". An entry without a bar holds for both. */
export const bundledLanguages = ['id_id', 'ms_my'];

const topicsSchema = z.record(z.string(), z.record(z.string(), z.string()));
const glossarySchema = z.strictObject({ words: topicsSchema, irregular: topicsSchema });

/** The longest entry, armor_trim_smithing_template. */
const MAX_WORDS_IN_ENTRY = 4;

type Entries = ReadonlyMap<string, string>;

function entriesIn(topics: z.infer<typeof topicsSchema>, column: number): Entries {
  const entries = Object.values(topics).flatMap((topic) => Object.entries(topic));
  return new Map(entries.map(([key, text]) => [key, (text.split('|')[column] ?? text).trim()]));
}

const glossaries = once(() => {
  const { words, irregular } = readData('names/glossary', glossarySchema);
  return bundledLanguages.map((_, at) => ({ words: entriesIn(words, at), irregular: entriesIn(irregular, at) }));
});

/** The words of ids, each with its translation, once for each language. */
export const glossaryWords = (): [english: string, local: string][] => glossaries().flatMap(({ words }) => [...words]);

/** The longest entry that ends the id leads. The rest follows it, or stands in the place of its `*`. */
function compose(parts: readonly string[], words: Entries): string | undefined {
  for (let start = Math.max(parts.length - MAX_WORDS_IN_ENTRY, 0); start < parts.length; start++) {
    const noun = words.get(parts.slice(start).join('_'));
    if (noun && start === 0) return noun;
    const rest = noun && compose(parts.slice(0, start), words);
    if (rest) return noun.includes('*') ? noun.replace('*', rest) : `${noun} ${rest}`;
  }
  return undefined;
}

type Items = ReadonlyMap<string, Item>;

const composed = new WeakMap<Items, Map<string, Entries>>();

/** A book's names in a bundled language, and none in any other. An item with an unknown word has no name. */
export function bundledNames(items: Items, code: string): Entries {
  const glossary = bundledLanguages.includes(code) ? glossaries()[bundledLanguages.indexOf(code)] : undefined;
  if (!glossary) return new Map();
  const nameOf = (id: string): string | undefined =>
    glossary.irregular.get(id.replace(/(?<=^music_disc).*/, '')) || compose(id.split('_'), glossary.words);
  const byCode = getOrCompute(composed, items, () => new Map());
  return getOrCompute(byCode, code, () => namesFor(items, { get: nameOf }));
}
