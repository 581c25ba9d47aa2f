import { LRUCache } from 'lru-cache';
import { createKeyedQueue } from '../lib/keyed-queue.js';
import { refusal } from '../text/user-error.js';

/** Runs costly work for a member, such as a picture, an upload or an export, or refuses if they have had too much of it. */
export type RateLimited = <Result>(userId: string, work: () => Promise<Result>) => Promise<Result>;

/** Far above what a person clicking as fast as they can read will use. */
const USES_A_MINUTE = 60;

/** A member's jobs run one at a time, so even a burst within the limit takes one place in a worker's queue. */
export function createRateLimit(): RateLimited {
  const used = new LRUCache<string, number>({ max: 10_000, ttl: 60_000, noUpdateTTL: true });
  const inTurn = createKeyedQueue();
  return async (userId, work) => {
    const count = (used.get(userId) ?? 0) + 1;
    used.set(userId, count);
    if (count > USES_A_MINUTE) throw refusal('error.slowDown').withCode('rateLimited');
    return inTurn(userId, work);
  };
}
