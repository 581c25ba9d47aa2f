type KeyedQueue = <Result>(key: string | undefined, work: () => Promise<Result>) => Promise<Result>;

/** Runs work with the same key one after another. Work without a key runs at once. */
export function createKeyedQueue(): KeyedQueue {
  const lastInQueue = new Map<string, Promise<unknown>>();
  return async (key, work) => {
    if (key === undefined) return work();
    const turn = lastInQueue.get(key)?.then(work, work) ?? work();
    lastInQueue.set(key, turn);
    try {
      return await turn;
    } finally {
      if (lastInQueue.get(key) === turn) lastInQueue.delete(key);
    }
  };
}
