import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { getOrCompute } from '../lib/collections.js';

/** A pick hashes every path of its tree, and most trees are asked for again and again. */
const digests = new LRUCache<string, string>({ maxSize: 500_000, sizeCalculation: (_, text) => text.length + 1 });

/** Paths and keys can be far longer than a custom id, so ids hold 66 bits of their hash. */
export const digest = (text: string): string =>
  getOrCompute<string, string>(digests, text, () => hash('sha1', text, 'base64url').slice(0, 11));
