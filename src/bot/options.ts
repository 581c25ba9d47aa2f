import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType as Type } from 'discord-api-types/v10';
import { z } from 'zod';
import type { PlainKey } from '../text/message.js';
import { translators } from '../text/translator.js';
import type { Context } from './context.js';
import { attachmentSchema } from './download.js';

/*
 * A command's options are one `z.object`. It gives Discord the definition, guards what comes back, and types the
 * handler's argument. An option is required unless it is `.optional()` or has a `.default()`.
 */

export interface Choice {
  readonly name: string;
  readonly value: string;
}

/** `others` holds whichever other options have been filled in so far, unchecked. */
export type Suggest = (typed: string, context: Context, others: Readonly<Record<string, unknown>>) => Promise<Choice[]>;

/** An option as Discord is told of it, less what all of them have. */
type Kind<Option = APIApplicationCommandBasicOption> = Option extends unknown
  ? Omit<Option, 'name' | 'description'>
  : never;

interface Spec {
  readonly description: PlainKey;
  readonly kind: Kind;
  readonly suggest?: Suggest | undefined;
}

const specs = new WeakMap<object, Spec>();

function option<Schema extends z.ZodType>(
  schema: Schema,
  description: PlainKey,
  kind: Kind,
  suggest?: Suggest,
): Schema {
  specs.set(schema, { description, kind, suggest });
  return schema;
}

function specOf(schema: z.core.$ZodType): Spec {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) return specOf(schema.unwrap());
  const spec = specs.get(schema);
  if (!spec) throw new TypeError('An option must be made by one of the functions in options.ts');
  return spec;
}

/** Discord has no locale for Malay. */
export const localised = (key: PlainKey): Record<'id' | 'ru', string> => ({
  id: translators.id(key),
  ru: translators.ru(key),
});

export const described = (name: string, description: PlainKey) => ({
  name,
  description: translators.en(description),
  description_localizations: localised(description),
});

export function textOption(
  description: PlainKey,
  { maxLength = 100, suggest }: { maxLength?: number; suggest?: Suggest } = {},
): z.ZodString {
  const kind: Kind = { type: Type.String, max_length: maxLength, autocomplete: suggest !== undefined };
  return option(z.string().max(maxLength), description, kind, suggest);
}

export function choiceOption<const Value extends string>(
  description: PlainKey,
  values: readonly Value[],
  nameOf: (value: Value) => PlainKey,
): z.ZodType<Value, Value> {
  const named = (key: PlainKey) => ({ name: translators.en(key), name_localizations: localised(key) });
  const choices = values.map((value) => ({ value, ...named(nameOf(value)) }));
  return option(z.literal(values), description, { type: Type.String, choices });
}

export const integerOption = (description: PlainKey, { min, max }: { min: number; max: number }): z.ZodInt =>
  option(z.int().min(min).max(max), description, { type: Type.Integer, min_value: min, max_value: max });

export const booleanOption = (description: PlainKey): z.ZodBoolean =>
  option(z.boolean(), description, { type: Type.Boolean });

/** Gives the user's id, also for someone who has left the server. */
export const userOption = (description: PlainKey): z.ZodString =>
  option(z.string().regex(/^\d+$/), description, { type: Type.User });

export const fileOption = (description: PlainKey): typeof attachmentSchema =>
  option(attachmentSchema.clone(), description, { type: Type.Attachment });

export const privateOption = booleanOption('option.private').default(false);

export const definitionsOf = ({ shape }: z.ZodObject): APIApplicationCommandBasicOption[] =>
  Object.entries<z.ZodType>(shape).map(([name, schema]) => {
    const { description, kind } = specOf(schema);
    return { ...kind, ...described(name, description), required: !schema.safeParse(undefined).success };
  });

export function suggesterOf({ shape }: z.ZodObject, name: string): Suggest | undefined {
  return Object.hasOwn(shape, name) ? specOf(shape[name]).suggest : undefined;
}
