import { tableOf } from '../words.js';

/** How players' English differs from the game's. */
const RESPELLINGS: readonly (readonly [players: RegExp, game: string])[] = [
  // Before 1.13 the game said "Spruce Wood Stairs".
  [/(?<=[a-z][ _])wood(?:en)?[ _](?=[a-z])/i, ''],
  // Things are often called after their block: "oak plank slabs", "stone bricks wall".
  [/(?: planks?|(?<=brick|tile)s)(?= (?:slab|stair|wall|fence))/i, ''],
  [/(?<=[a-z] )(?<!stained )(?=glass)/i, 'stained '],
  // "buckets of water" are water buckets, but "chests of copper" are an amount of it.
  [/^(?!chest|shulker)([a-z]+) of ([a-z ]+)$/i, '$2 $1'],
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
