import { once } from '../lib/collections.js';
import { createRanker, isClose } from './name-ranker.js';
import { nameWords, otherNumbers } from './name-words.js';

const MAX_NAME_LENGTH = 120;

export type Named<Value> = readonly [name: string, value: Value];

export interface NameIndex<Value> {
  /** The one value that the text names, whatever its case, spacing, punctuation, accents or number. Never a guess. */
  find(text: string): Value | undefined;
  /** The same, but all of them where several values share the name. */
  findAll(text: string): Value[];
  /** Values that the text may mean, the likeliest first: by prefix, word starts and typos. None for no text. */
  suggest(text: string, limit: number): Value[];
  /** Only the suggestions that account for every typed word, so that they are worth a "did you mean". */
  closeTo(text: string, limit: number): Value[];
}

interface Entry<Value> {
  readonly name: string;
  readonly words: readonly string[];
  readonly key: string;
  readonly value: Value;
  readonly tier: number;
}

const valuesOf = <Value>(entries: readonly Entry<Value>[]): Value[] => [...new Set(entries.map(({ value }) => value))];

const asWritten = (name: string): string => name.normalize().trim().toLowerCase();

/**
 * Indexes names, given in tiers: where two values share a name, the earlier tier has it, and within one tier it names
 * neither. Values are compared by identity.
 */
export function createNameIndex<Value>(...tiers: Iterable<Named<Value>>[]): NameIndex<Value> {
  const byKey = new Map<string, Entry<Value>[]>();
  const entries: Entry<Value>[] = [];
  tiers.forEach((names, tier) => {
    for (const [name, value] of names) {
      const words = nameWords(name);
      const key = words.join('');
      const rivals = byKey.get(key) ?? [];
      if (!key || rivals.some((rival) => rival.value === value)) continue;
      const entry = { name, words, key, value, tier };
      entries.push(entry);
      // A spread would leave spare room in each of these thousands of arrays.
      if ((rivals[0]?.tier ?? tier) === tier) byKey.set(key, rivals.concat(entry));
    }
  });

  function findAll(text: string): Value[] {
    if (text.length > MAX_NAME_LENGTH) return [];
    const words = nameWords(text);
    const exact = byKey.get(words.join(''));
    if (!exact) return valuesOf(otherNumbers(words).flatMap((other) => byKey.get(other.join('')) ?? []));
    // In some languages only an accent tells two names apart.
    const sameAccents = exact.length > 1 ? exact.filter(({ name }) => asWritten(name) === asWritten(text)) : [];
    return valuesOf(sameAccents.length > 0 ? sameAccents : exact);
  }

  function find(text: string): Value | undefined {
    const values = findAll(text);
    return values.length === 1 ? values[0] : undefined;
  }

  const ranker = once(() => createRanker(entries));

  function ranked(text: string, limit: number, onlyClose: boolean): Value[] {
    const typed = nameWords(text.slice(0, MAX_NAME_LENGTH));
    const values = new Set(findAll(text));
    for (const { words, value } of ranker()(typed.join(' '))) {
      if (values.size >= limit) break;
      if (!onlyClose || isClose(typed, words)) values.add(value);
    }
    return [...values].slice(0, limit);
  }

  return {
    find,
    findAll,
    suggest: (text, limit) => ranked(text, limit, false),
    closeTo: (text, limit) => ranked(text, limit, true),
  };
}
