import { type ParseError, parse } from 'jsonc-parser';
import { z } from 'zod';
import { decodeText } from '../../text/decode.js';
import { MAX_NESTING } from './limits.js';

/** Any JSON object. */
export const fieldsSchema = z.record(z.string(), z.unknown());

const utf8 = new TextDecoder('utf-8', { fatal: true });

const nestsWithin = (value: unknown, levels: number): boolean =>
  typeof value !== 'object' ||
  value === null ||
  (levels > 0 && Object.values(value).every((child) => nestsWithin(child, levels - 1)));

function parseLeniently(text: string): unknown {
  const errors: ParseError[] = [];
  try {
    const value: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    return errors.length > 0 ? undefined : (value ?? {});
  } catch {
    // Nested too deeply for the parser's stack.
    return undefined;
  }
}

/** JSON as pack authors save it: in any encoding, with comments or a trailing comma. An empty file gives `{}`. */
export function readJson(bytes: Uint8Array): unknown {
  let value: unknown;
  try {
    value = JSON.parse(utf8.decode(bytes) || '{}');
  } catch {
    value = parseLeniently(decodeText(bytes));
  }
  return nestsWithin(value, MAX_NESTING) ? value : undefined;
}
