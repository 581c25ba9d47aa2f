import { z } from 'zod';

export const allDifferent = (values: unknown[]): boolean => new Set(values).size === values.length;

/** Text that must be there: Discord treats white space alone as missing. */
export const text = (max: number): z.ZodString => z.string().max(max).regex(/\S/, 'must not be blank');
