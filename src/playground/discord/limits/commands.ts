import { ApplicationCommandType as CommandType, Locale, ApplicationCommandOptionType as OptionType } from 'discord.js';
import { z } from 'zod';
import { allDifferent, text } from './problems.js';

const { Subcommand, Integer, User, Attachment } = OptionType;

const MAX_COMMAND_TEXT = 8000;
const MAX_OF_TYPE = [
  [CommandType.ChatInput, 100],
  [CommandType.Message, 15],
] as const;

const translations = (of: z.ZodString) => z.partialRecord(z.enum(Locale), of.nullable()).nullish();
type Translations = z.infer<ReturnType<typeof translations>>;

const slashName = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u)
  .refine((name) => name === name.toLowerCase(), 'must be lower case');

const choice = z.object({
  name: text(100),
  name_localizations: translations(text(100)),
  value: z.union([z.string().max(100), z.number()]),
});
export type Choice = z.infer<typeof choice>;

export const autocompleteBody = z.object({ choices: z.array(choice).max(25) });

const described = {
  name: slashName,
  name_localizations: translations(slashName),
  description: text(100),
  description_localizations: translations(text(100)),
};

const optionFields = z.object({
  ...described,
  type: z.literal([Subcommand, OptionType.String, Integer, OptionType.Boolean, User, Attachment]),
  required: z.boolean().optional(),
  autocomplete: z.boolean().optional(),
  choices: z.array(choice).max(25).optional(),
  min_value: z.number().optional(),
  max_value: z.number().optional(),
  max_length: z.int().min(1).max(6000).optional(),
});
export type Option = z.infer<typeof optionFields> & { options?: Option[] };

export const isSubcommand = ({ type }: Option): boolean => type === Subcommand;

function namesDiffer(all: Option[]): boolean {
  return Object.values(Locale).every((locale) =>
    allDifferent(
      all.flatMap(({ name, name_localizations }) => [...new Set([name, name_localizations?.[locale] ?? name])]),
    ),
  );
}

const option: z.ZodType<Option> = optionFields
  .extend({ options: z.lazy(() => options).optional() })
  .refine(({ choices, autocomplete }) => !(autocomplete && choices?.length), 'choices exclude autocomplete');

const options = z
  .array(option)
  .max(25)
  .refine(namesDiffer, 'option names must differ in every locale')
  .refine((all) => all.every((one, at) => !one.required || (all[at - 1] ?? one).required), 'required options go first')
  .refine((all) => all.every(isSubcommand) || !all.some(isSubcommand), 'subcommands cannot stand beside options');

// Loose, because Discord hands back what was registered, and the bot compares the two.
const slashCommand = z.looseObject({
  ...described,
  type: z.literal(CommandType.ChatInput).default(CommandType.ChatInput),
  options: options.optional(),
});

const menuCommand = z.looseObject({
  type: z.literal(CommandType.Message),
  name: text(32),
  name_localizations: translations(text(32)),
  description: z.literal('').default(''),
  options: z.array(option).max(0).optional(),
});

interface Texts {
  name: string;
  name_localizations?: Translations;
  description?: string;
  description_localizations?: Translations;
  value?: string | number;
  choices?: Texts[];
  options?: Texts[];
}

function longest(original: string, translated: Translations): number {
  return Math.max(original.length, ...Object.values(translated ?? {}).map((words) => words?.length ?? 0));
}

function textLength(part: Texts): number {
  const own =
    longest(part.name, part.name_localizations) +
    longest(part.description ?? '', part.description_localizations) +
    String(part.value ?? '').length;
  return [...(part.options ?? []), ...(part.choices ?? [])].reduce((sum, child) => sum + textLength(child), own);
}

const command = z
  .discriminatedUnion('type', [slashCommand, menuCommand])
  .refine((one) => textLength(one) <= MAX_COMMAND_TEXT, `a command holds over ${MAX_COMMAND_TEXT} characters`);
export type RegisteredCommand = z.infer<typeof command> & { id: string };

export const commandsBody = z
  .array(command)
  .refine((all) => allDifferent(all.map(({ type, name }) => `${type} ${name}`)), 'command names must differ')
  .refine(
    (all) => MAX_OF_TYPE.every(([type, max]) => all.filter((one) => one.type === type).length <= max),
    'too many commands of one type',
  );
