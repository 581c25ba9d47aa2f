import { rephrasings } from '../../../data/words/lists/en.js';
import { tableOf } from '../words.js';

const RESPELLINGS: typeof rephrasings = [
  ...rephrasings,
  ...tableOf('respellings').map(
    ([players, game]) => [new RegExp(`(?<![a-z])${players.replace(' ', '[ _]')}(?=s?(?![a-z]))`, 'i'), game] as const,
  ),
];
const MAX_SPELLINGS = 8;

/** The text, and then the text with each set of its other spellings, since a word such as "gold" is right in some names only. */
export function* spellingsOf(text: string): Generator<string> {
  yield text;
  let spellings = [text];
  for (const [players, game] of RESPELLINGS) {
    if (spellings.length < MAX_SPELLINGS && players.test(text))
      spellings = spellings.flatMap((spelling) => [spelling, spelling.replace(players, game)]);
  }
  yield* spellings.slice(1);
}
