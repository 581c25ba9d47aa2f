import { storageWords } from '../../../data/words/storage.js';

const SEPARATOR = '[,;+&\\n]| (?:and|dan|и) ';

/** The word as an entry of its own: "storage, 4 chests", but not "storage minecart". */
const STORAGE = new RegExp(
  `(^|${SEPARATOR}) *(?:my |our |the )?(?:${storageWords.join('|')})[ .\\r]*(${SEPARATOR}|$)`,
  'giu',
);

/** In `have`, one word stands for all that is stored. `rest` is what else the text names. */
export function withoutStorage(have: string): { namesStorage: boolean; rest: string } {
  const rest = have.replace(STORAGE, (_entry, before: string, after: string) => after && before);
  return { namesStorage: rest !== have, rest: rest.trim() };
}
