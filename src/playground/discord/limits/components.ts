import { ButtonStyle, ComponentType } from 'discord.js';
import { z } from 'zod';
import { allDifferent, text } from './problems.js';

// biome-ignore lint/complexity/useRegexLiterals: the compiler accepts the v flag in a literal only from ES2024
const ANY_EMOJI = new RegExp('^\\p{RGI_Emoji}$', 'v');
/** Tried first, since the full list is slow. It also takes the forms without a variation selector. */
const SIMPLE_EMOJI = /^(?![\d#*])\p{Emoji}\uFE0F?$/u;

export const customId = z.string().min(1).max(100);

const emoji = z
  .object({ id: z.string().nullish(), name: z.string().nullish() })
  .refine(({ id, name }) => id || (name && (SIMPLE_EMOJI.test(name) || ANY_EMOJI.test(name))), 'is not an emoji');

/** Strict, since the page draws only the controls that a card can have. */
const button = z.strictObject({
  type: z.literal(ComponentType.Button),
  style: z.literal([ButtonStyle.Primary, ButtonStyle.Secondary, ButtonStyle.Danger]),
  custom_id: customId,
  label: text(80),
  emoji: emoji.optional(),
  disabled: z.boolean().optional(),
});

const selectOption = z.object({
  label: text(100),
  value: z.string().min(1).max(100),
  description: z.string().max(100).optional(),
  emoji: emoji.optional(),
  default: z.boolean().optional(),
});

const select = z
  .strictObject({
    type: z.literal(ComponentType.StringSelect),
    custom_id: customId,
    placeholder: z.string().max(150).optional(),
    options: z.array(selectOption).min(1).max(25),
  })
  .refine(({ options }) => allDifferent(options.map(({ value }) => value)), 'option values must differ')
  .refine(({ options }) => options.filter((option) => option.default).length <= 1, 'too many defaults');

const control = z.discriminatedUnion('type', [button, select]);

const row = z
  .object({ type: z.literal(ComponentType.ActionRow), components: z.array(control).min(1).max(5) })
  .refine(
    ({ components }) => components.length === 1 || components.every(({ type }) => type === ComponentType.Button),
    'a select needs a row to itself',
  );

export const rows = z
  .array(row)
  .max(5)
  .refine(
    (all) => allDifferent(all.flatMap(({ components }) => components.map(({ custom_id }) => custom_id))),
    'custom ids must differ',
  );

export type Row = z.infer<typeof row>;
