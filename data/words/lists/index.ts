import { en, type ListWords } from './en.js';
import { id } from './id.js';
import { ms } from './ms.js';
import { ru } from './ru.js';

/** A list is read in all of these at once, whatever the member's language. */
const LANGUAGES: readonly ListWords[] = [en, id, ms, ru];

export type WordKind = keyof typeof en.words;

const phrasesIn = (text = ''): string[] => text.split(/,\s+/).filter(Boolean);

/** Every language's words of these kinds. */
export const wordsFor = (...kinds: WordKind[]): string[] =>
  kinds.flatMap((kind) => LANGUAGES.flatMap(({ words }) => phrasesIn(words[kind])));

/** Every language's entries of one table, as pairs of a key and one of its phrases. */
export const tableOf = (table: Exclude<keyof ListWords, 'words'>): [key: string, phrase: string][] =>
  LANGUAGES.flatMap((language) => Object.entries(language[table] ?? {})).flatMap(([key, text]) =>
    phrasesIn(text).map((phrase): [string, string] => [key, phrase]),
  );
