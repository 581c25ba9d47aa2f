import { groupBy, once } from '../../lib/collections.js';
import { nameWords } from '../../text/name-words.js';
import type { ItemNames } from '../item-names.js';
import type { Item } from '../recipe.js';
import { anyOf } from '../words.js';
import { glossaryWords } from './bundled.js';

const MAX_PARTS = 3;

/** The Indonesian and Malay words that are not English too. Of a word's meanings, the glossary's first is tried first. */
const dictionary = once(() => {
  const entries = glossaryWords().map(([english, local]) => ({ english, local: nameWords(local).join(' ') }));
  const english = new Set(entries.map((entry) => entry.english));
  const foreign = entries.filter(({ local }) => !english.has(local));
  const byLocal = groupBy(foreign, ({ local }) => local);
  return { byLocal, anyLocal: new RegExp(` ?(${anyOf([...byLocal.keys()])}) ?`) };
});

/** The item that English words among Indonesian or Malay ones name, in either order: "pedang diamond", "iron blok". */
export function mixedName(name: string, find: ItemNames['find']): Item | undefined {
  const { byLocal, anyLocal } = dictionary();
  const parts = name.split(anyLocal).filter(Boolean);
  // Words that are all of one language have an order: "batu bata" is not "bata batu".
  if (parts.length < 2 || parts.length > MAX_PARTS || parts.every((part) => byLocal.has(part))) return undefined;
  const inEnglish = (part: string): Set<string> => new Set(byLocal.get(part)?.map(({ english }) => english) ?? [part]);
  const readings = parts.reduce<string[][]>(
    (starts, part) => starts.flatMap((start) => [...inEnglish(part)].map((next) => [...start, next])),
    [[]],
  );
  const texts = readings.flatMap((reading) => [reading.toReversed().join(' '), reading.join(' ')]);
  return texts.map(find).find(Boolean);
}
