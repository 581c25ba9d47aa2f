import { z } from 'zod';

export function allDifferent(values: unknown[]): boolean {
  return new Set(values).size === values.length;
}

/** Text that must be there: Discord treats white space alone as missing. */
export function text(max: number): z.ZodString {
  return z.string().max(max).regex(/\S/, 'must not be blank');
}
