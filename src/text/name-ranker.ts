import { distance } from 'fastest-levenshtein';
import { LRUCache } from 'lru-cache';
import { getOrCompute } from '../lib/collections.js';

/** Gives the names that typed words may mean, the likeliest first. */
export type Ranker<Name> = (typed: readonly string[]) => readonly Name[];

/** What each way of matching costs. The cheapest name wins. */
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

/** Typed words are compared with each distinct word once, not with each name: that is what keeps it quick. */
export function createRanker<Name extends { readonly words: readonly string[] }>(names: readonly Name[]): Ranker<Name> {
  const rows = names.map((name) => ({ name, key: name.words.join('') }));
  type Row = (typeof rows)[number];
  const rowsByWord = new Map<string, Row[]>();
  for (const row of rows) for (const word of row.name.words) getOrCompute(rowsByWord, word, () => []).push(row);

  function matchingWords(typed: string): Map<string, number> {
    const costs = new Map<string, number>();
    for (const word of rowsByWord.keys()) {
      const cost = wordCost(typed, word);
      if (cost < Infinity) costs.set(word, cost);
    }
    return costs;
  }

  function byWords(typed: readonly string[]): Map<Row, number> {
    const costs = typed.slice(0, MAX_WORDS).map(matchingWords);
    const found = new Map<Row, number>();
    // A letter or two match too many words to look through, when a longer word can narrow them.
    const telling = costs.filter((_, at) => (typed[at]?.length ?? 0) > 2);
    for (const word of (telling.length > 0 ? telling : costs.slice(0, 1)).flatMap((matches) => [...matches.keys()])) {
      for (const row of rowsByWord.get(word) ?? []) {
        if (!found.has(row)) found.set(row, nameCost(row.name.words, costs));
      }
    }
    return found;
  }

  function rank(typed: readonly string[]): Name[] {
    const found = byWords(typed);
    const key = typed.join('');
    // Spaces may be missing or misplaced: "ironpick", "red stone".
    for (const row of key ? rows : []) {
      if (row.key[0] !== key[0]) continue;
      const cost = (row.key.startsWith(key) ? COST.inside : slips(key, row.key) * COST.typo) + COST.prefix;
      if (cost < (found.get(row) ?? Infinity)) found.set(row, cost);
    }
    // Names that lack a typed word are offered only when no name has them all, and they must have half of them.
    const close = [...found].filter(([, cost]) => cost < COST.miss);
    const loosest = COST.miss * Math.floor(typed.length / 2) + COST.typo;
    return (close.length > 0 ? close : [...found].filter(([, cost]) => cost < loosest))
      .map(([row, cost]) => ({ row, cost: cost + row.key.length * COST.letter }))
      .sort((a, b) => a.cost - b.cost)
      .map(({ row }) => row.name);
  }

  // One keystroke asks about the same words more than once.
  const recent = new LRUCache<string, Name[]>({ max: 4 });
  return (typed) => getOrCompute<string, Name[]>(recent, typed.join(' '), () => rank(typed));
}
