interface MapLike<K, V> {
  get(key: K): V | undefined;
  set(key: K, value: V): unknown;
}

/** The value that a map holds for a key, computed and stored if it holds none. */
export function getOrCompute<K, V>(map: MapLike<K, V>, key: K, compute: () => NoInfer<V>): V {
  const known = map.get(key);
  if (known !== undefined) return known;
  const value = compute();
  map.set(key, value);
  return value;
}

/** A function that makes its value on the first call, and keeps it. */
export function once<Value>(make: () => Value): () => Value {
  let made: Value | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

/** A function that makes its value once for each key, and keeps it. */
export function memoize<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => getOrCompute(made, key, () => make(key));
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, K>(values: Iterable<T>, keyOf: (value: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const value of values) {
    const key = keyOf(value);
    const group = groups.get(key);
    if (group) group.push(value);
    else groups.set(key, [value]);
  }
  return groups;
}

/** `flat`, which on Node 20 is slow enough to show in a profile. */
export function flatten<T>(lists: Iterable<readonly T[]>): T[] {
  const all: T[] = [];
  for (const list of lists) for (const value of list) all.push(value);
  return all;
}

/** A copy sorted by scores, lowest first. The first score that differs decides, and ties keep their order. */
export function sortBy<T>(values: readonly T[], scoresOf: (value: T) => readonly (number | boolean)[]): readonly T[] {
  if (values.length < 2) return values;
  return values
    .map((value) => ({ value, scores: scoresOf(value) }))
    .sort((a, b) => {
      const at = a.scores.findIndex((score, index) => score !== b.scores[index]);
      return at < 0 ? 0 : Number(a.scores[at]) - Number(b.scores[at]);
    })
    .map(({ value }) => value);
}

/** Consecutive groups of `size`. The last may be shorter. */
export function inGroups<Part>(parts: readonly Part[], size: number): Part[][] {
  return Array.from({ length: Math.ceil(parts.length / size) }, (_, at) => parts.slice(at * size, (at + 1) * size));
}

/** `Object.fromEntries` that keeps the type of the keys. */
export function recordOf<K extends string, V>(keys: readonly K[], valueFor: (key: K) => V): Record<K, V>;
export function recordOf<V>(keys: readonly string[], valueFor: (key: string) => V): Record<string, V> {
  return Object.fromEntries(keys.map((key) => [key, valueFor(key)]));
}
