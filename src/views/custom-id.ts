import type { z } from 'zod';
import { limits } from './limits.js';

export type Args = readonly (string | number | boolean)[];

/** One kind of button, menu or form. Old messages keep their ids for ever, so a released shape can only be added to. */
export interface CustomId<Values extends Args> {
  readonly name: string;
  /** Parses the strings that come back. They may be forged, or come from an old release. */
  readonly args: z.ZodType<Values>;
  make(...args: Values): string;
}

const escaped = (arg: string): string => (/[%:]/.test(arg) ? arg.replace(/[%:]/g, encodeURIComponent) : arg);

/** Ids read `name:arg:arg`. Parse numbers with `z.coerce.number()` and booleans with `z.stringbool()`. */
export function customId<Values extends Args>(name: string, args: z.ZodType<Values>): CustomId<Values> {
  return {
    name,
    args,
    make(...values) {
      const id = values.reduce<string>((start, value) => `${start}:${escaped(String(value))}`, name);
      if (id.length > limits.customId) throw new RangeError(`The custom id of ${name} is too long`);
      return id;
    },
  };
}

export function splitCustomId(id: string): { name: string; args: string[] } {
  const [name = '', ...args] = id.split(':');
  return { name, args: args.map((arg) => arg.replaceAll('%3A', ':').replaceAll('%25', '%')) };
}
