import type {
  ApplicationCommandOptionBase,
  SharedNameAndDescription,
  SharedSlashCommandOptions,
  SlashCommandOptionsOnlyBuilder,
  SlashCommandSubcommandBuilder,
} from '@discordjs/builders';
import { z } from 'zod';
import type { PlainKey } from '../text/message.js';
import { translators } from '../text/translator.js';
import type { Choice } from './choices.js';
import type { Context } from './context.js';
import { attachmentSchema } from './download.js';

/*
 * A command's options are one `z.object`. It gives Discord the definition, guards what comes back, and types the
 * handler's argument. An option is required unless it is `.optional()` or has a `.default()`.
 */

/** `others` holds whichever other options have been filled in so far, unchecked. */
export type Suggest = (typed: string, context: Context, others: Readonly<Record<string, unknown>>) => Promise<Choice[]>;

type Parent = SharedSlashCommandOptions<SlashCommandOptionsOnlyBuilder | SlashCommandSubcommandBuilder>;
type Label = <Option extends ApplicationCommandOptionBase>(option: Option) => Option;

interface Spec {
  readonly description: PlainKey;
  readonly add: (parent: Parent, label: Label) => void;
  readonly suggest?: Suggest | undefined;
}

const specs = new WeakMap<object, Spec>();

function option<Schema extends z.ZodType>(schema: Schema, spec: Spec): Schema {
  specs.set(schema, spec);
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

export const named = <Builder extends SharedNameAndDescription>(
  builder: Builder,
  name: string,
  description: PlainKey,
): Builder =>
  builder.setName(name).setDescription(translators.en(description)).setDescriptionLocalizations(localised(description));

export const textOption = (
  description: PlainKey,
  { maxLength = 100, suggest }: { maxLength?: number; suggest?: Suggest } = {},
): z.ZodString =>
  option(z.string().max(maxLength), {
    description,
    suggest,
    add: (parent, label) =>
      parent.addStringOption((text) =>
        label(text)
          .setMaxLength(maxLength)
          .setAutocomplete(suggest !== undefined),
      ),
  });

export const choiceOption = <const Value extends string>(
  description: PlainKey,
  values: readonly Value[],
  nameOf: (value: Value) => PlainKey,
): z.ZodType<Value, Value> =>
  option(z.literal(values), {
    description,
    add: (parent, label) =>
      parent.addStringOption((text) =>
        label(text).setChoices(
          values.map((value) => ({
            value,
            name: translators.en(nameOf(value)),
            name_localizations: localised(nameOf(value)),
          })),
        ),
      ),
  });

export const integerOption = (description: PlainKey, { min, max }: { min: number; max: number }): z.ZodInt =>
  option(z.int().min(min).max(max), {
    description,
    add: (parent, label) => parent.addIntegerOption((integer) => label(integer).setMinValue(min).setMaxValue(max)),
  });

export const booleanOption = (description: PlainKey): z.ZodBoolean =>
  option(z.boolean(), { description, add: (parent, label) => parent.addBooleanOption(label) });

/** Gives the user's id, also for someone who has left the server. */
export const userOption = (description: PlainKey): z.ZodString =>
  option(z.string().regex(/^\d+$/), { description, add: (parent, label) => parent.addUserOption(label) });

export const fileOption = (description: PlainKey): typeof attachmentSchema =>
  option(attachmentSchema.clone(), { description, add: (parent, label) => parent.addAttachmentOption(label) });

export const privateOption = booleanOption('option.private').default(false);

export function addOptions(parent: Parent, { shape }: z.ZodObject): void {
  for (const [name, schema] of Object.entries<z.ZodType>(shape)) {
    const { description, add } = specOf(schema);
    add(parent, (builder) => named(builder, name, description).setRequired(!schema.safeParse(undefined).success));
  }
}

export function suggesterOf({ shape }: z.ZodObject, name: string): Suggest | undefined {
  return Object.hasOwn(shape, name) ? specOf(shape[name]).suggest : undefined;
}
