import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { z } from 'zod';
import { parseLeniently } from '../lenient-json.js';
import { cleanName } from './ids.js';
import { MAX_NESTING } from './limits.js';

/** Any JSON object. */
export const fieldsSchema = z.record(z.string(), z.unknown());

/** A list that may be left out. */
export const listOf = <Schema extends z.ZodType>(schema: Schema) => z.array(schema).default([]);

/** Where a file is broken, for its author: `recipe/gem.json › ingredients.1`. */
export function faultIn(path: string, { issues: [first] }: z.ZodError): string {
  const field = cleanName(first?.path.join('.') ?? '');
  return field ? `${path} › ${field}` : path;
}

const nestsWithin = (value: unknown, levels: number): boolean =>
  typeof value !== 'object' ||
  value === null ||
  (levels > 0 && Object.values(value).every((child) => nestsWithin(child, levels - 1)));

/** JSON as pack authors save it: with a byte order mark, comments or a trailing comma. An empty file gives `{}`. */
export function readJson(bytes: Uint8Array): unknown {
  // UTF-8, as the game reads it, unless a byte order mark says otherwise.
  const text = legacyHookDecode(bytes, 'utf-8');
  let value: unknown;
  try {
    // The game allows a line break inside a string, and descriptions have them.
    value = JSON.parse(text.replace(/[\t\n\r]/g, ' '));
  } catch {
    value = parseLeniently(text);
  }
  return nestsWithin(value, MAX_NESTING) ? value : undefined;
}
