import { storageWords } from '../../../data/words/storage.js';

/** The word as an entry of its own: "storage, 4 chests", but not "storage minecart". */
const STORAGE = new RegExp(`(?<=^|[,;+\\n]) *(?:${storageWords.join('|')}) *(?:[,;+\\n]|$)`, 'giu');

/** In `have`, one word stands for all that is stored. `rest` is what else the text names. */
export function withoutStorage(have: string): { namesStorage: boolean; rest: string } {
  const rest = have.replace(STORAGE, '');
  return { namesStorage: rest !== have, rest };
}
