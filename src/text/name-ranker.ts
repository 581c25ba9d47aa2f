import { distance } from 'fastest-levenshtein';
import { LRUCache } from 'lru-cache';
import { getOrCompute, groupBy } from '../lib/collections.js';

/** What each kind of match costs. The cheapest name wins. */
const COST = { prefix: 1, inside: 4, typo: 5, miss: 20, notFirst: 1.5, spareWord: 0.4, letter: 0.01 };
const MAX_WORDS = 8;

function isSwap(typed: string, word: string): boolean {
  let at = 0;
  while (typed[at] === word[at]) at++;
  return typed[at] === word[at + 1] && typed[at + 1] === word[at] && typed.slice(at + 2) === word.slice(at + 2);
}

/** The slips between two words, or Infinity if they are too many for a word of that length. A swap is one slip. */
function slips(typed: string, word: string): number {
  const allowed = typed.length < 3 ? 0 : typed.length < 7 ? 1 : 2;
  if (Math.abs(typed.length - word.length) > allowed) return Infinity;
  const edits = distance(typed, word);
  const count = edits === 2 && isSwap(typed, word) ? 1 : edits;
  return count <= allowed ? count : Infinity;
}

function wordCost(typed: string, word: string): number {
  if (word.startsWith(typed)) return word === typed ? 0 : COST.prefix;
  // Chinese and Japanese have no spaces, so there even one character inside a word is a match.
  if ((typed.length > 2 || typed >= '\u2e80') && word.includes(typed)) return COST.inside;
  const singular = typed.endsWith('s') ? slips(typed.slice(0, -1), word) : Infinity;
  const whole = Math.min(slips(typed, word) * COST.typo, singular * COST.typo + COST.prefix);
  if (whole < Infinity || typed.length < 4 || typed[0] !== word[0]) return whole;
  return slips(typed, word.slice(0, typed.length)) * COST.typo + COST.prefix;
}

/** Whether each typed word starts a word of the name or is a slip for one. Few slips change the first letter. */
export function isClose(typed: readonly string[], words: readonly string[]): boolean {
  function matches(part: string, word: string): boolean {
    if (part[0] !== word[0]) return part >= '\u2e80' && word.includes(part);
    // A short word is one slip from the start of too many others: "roof" and "rooted".
    return (
      wordCost(part, word) < Infinity && (part.length > 4 || word.startsWith(part) || word.length <= part.length + 1)
    );
  }
  const [key, nameKey] = [typed.join(''), words.join('')];
  if (key[0] === nameKey[0] && slips(key, nameKey) < Infinity) return true;
  // Alone, a short word is a slip for a word of too many names: "team" and Ghast Tear.
  if (typed.length === 1 && key.length <= 4 && key < '\u2e80') return words.some((word) => word.startsWith(key));
  return typed.every((part) => words.some((word) => matches(part, word)));
}

/** Each typed word takes the name's cheapest word that no earlier one took. */
function nameCost(words: readonly string[], costs: readonly ReadonlyMap<string, number>[]): number {
  let total = Math.max(words.length - costs.length, 0) * COST.spareWord;
  let taken = 0;
  costs.forEach((costOf, typedAt) => {
    let best = COST.miss;
    let bestAt = -1;
    words.forEach((word, at) => {
      const cost = taken & (1 << at) ? undefined : costOf.get(word);
      if (cost !== undefined && cost < best) [best, bestAt] = [cost, at];
    });
    if (bestAt >= 0) taken |= 1 << bestAt;
    total += best + (typedAt === 0 && bestAt > 0 ? COST.notFirst : 0);
  });
  return total;
}

interface Name {
  readonly words: readonly string[];
  /** The words without spaces. */
  readonly key: string;
}

/**
 * Makes the function that gives the names that some words may mean, the likeliest first. Typed words are compared with
 * each distinct word once, not with each name: that is what keeps it quick.
 */
export function createRanker<Ranked extends Name>(names: readonly Ranked[]): (text: string) => readonly Ranked[] {
  const byInitial = groupBy(names, ({ key }) => key[0]);
  const byWord = new Map<string, Ranked[]>();
  for (const name of names) for (const word of name.words) getOrCompute(byWord, word, () => []).push(name);
  const vocabulary = [...byWord.keys()];

  const matchingWords = (typed: string): Map<string, number> =>
    new Map(vocabulary.filter((word) => wordCost(typed, word) < Infinity).map((word) => [word, wordCost(typed, word)]));

  function rank(text: string): Ranked[] {
    const typed = text.split(' ');
    const key = typed.join('');
    const costs = typed.slice(0, MAX_WORDS).map(matchingWords);
    // A letter or two match too many words to look through, when a longer word can narrow them.
    const telling = costs.filter((_, at) => (typed[at]?.length ?? 0) > 2);
    const found = new Map<Ranked, number>();
    for (const word of (telling.length > 0 ? telling : costs.slice(0, 1)).flatMap((matches) => [...matches.keys()])) {
      for (const name of byWord.get(word) ?? []) getOrCompute(found, name, () => nameCost(name.words, costs));
    }
    // Spaces may be missing or misplaced: "ironpick", "red stone".
    for (const name of byInitial.get(key[0]) ?? []) {
      const cost = (name.key.startsWith(key) ? COST.inside : slips(key, name.key) * COST.typo) + COST.prefix;
      if (cost < (found.get(name) ?? Infinity)) found.set(name, cost);
    }
    // Names that lack a typed word are offered only when no name has them all, and they must have half of them.
    const close = [...found].filter(([, cost]) => cost < COST.miss);
    const loosest = COST.miss * Math.floor(typed.length / 2) + COST.typo;
    return (close.length > 0 ? close : [...found].filter(([, cost]) => cost < loosest))
      .sort(
        ([a, costOfA], [b, costOfB]) => costOfA + a.key.length * COST.letter - (costOfB + b.key.length * COST.letter),
      )
      .map(([name]) => name);
  }

  // One keystroke asks about the same words more than once, and all members type the same first letters.
  const recent = new LRUCache<string, Ranked[]>({ maxSize: 100_000, sizeCalculation: ({ length }) => length + 30 });
  return (text) => (text ? getOrCompute<string, Ranked[]>(recent, text, () => rank(text)) : []);
}
