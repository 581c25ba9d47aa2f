import { everywhere, word } from '../words.js';

const SEPARATOR = String.raw`[,;+&\n]| ${word('and')} `;
const OWN = word('own');

/** The word as an entry of its own: "my storage, 4 chests", but not "storage minecart". */
const STORAGE = everywhere`(^|${SEPARATOR}) *(?:${OWN} )?${word('storage')}(?: ${OWN})?[ .\r]*(${SEPARATOR}|$)`;

/** In `have`, one word stands for all that is stored. `rest` is what else the text names. */
export function withoutStorage(have: string): { namesStorage: boolean; rest: string } {
  const rest = have.replace(STORAGE, (_entry, before: string, after: string) => after && before);
  return { namesStorage: rest !== have, rest: rest.trim() };
}
