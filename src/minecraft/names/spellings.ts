import { rephrasings } from '../../../data/words/lists/en.js';
import { tableOf } from '../../../data/words/lists/index.js';

const RESPELLINGS: typeof rephrasings = [
  ...rephrasings,
  ...tableOf('respellings').map(
    ([players, game]) => [new RegExp(`(?<![a-z])${players.replace(' ', '[ _]')}(?=s?(?![a-z]))`, 'i'), game] as const,
  ),
];
const MAX_RESPELLINGS = 3;

/** The text, and then the text with each set of its other spellings, since a word such as "gold" is right in some names only. */
export const spellingsOf = (text: string): string[] =>
  RESPELLINGS.filter(([players]) => players.test(text))
    .slice(0, MAX_RESPELLINGS)
    .reduce((spellings, [players, game]) => spellings.flatMap((one) => [one, one.replace(players, game)]), [text]);
