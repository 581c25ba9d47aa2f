import { sortBy } from '../lib/collections.js';
import { nameKey } from '../text/name-words.js';

/** What autocomplete offers. */
export interface Choice {
  readonly name: string;
  readonly value: string;
}

export const asChoice = (text: string): Choice => ({ name: text, value: text });

/** The choices that hold what was typed. Enter takes the first, so "Farm" must come before "Iron Farm" and "Farm 2". */
export function choicesLike(choices: readonly Choice[], typed: string): Choice[] {
  const wanted = nameKey(typed);
  const matches = choices
    .map((choice) => ({ choice, name: nameKey(choice.name), value: nameKey(choice.value) }))
    .filter(({ name, value }) => name.includes(wanted) || value.includes(wanted));
  const ranked = sortBy(matches, ({ name, value }) => [name !== wanted && value !== wanted, !name.startsWith(wanted)]);
  return ranked.map(({ choice }) => choice);
}

/** The same for names that are their own values. */
export const namesLike = (names: Iterable<string>, typed: string): Choice[] =>
  choicesLike(Array.from(names, asChoice), typed);
