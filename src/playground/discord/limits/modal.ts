import { ComponentType } from 'discord.js';
import { z } from 'zod';
import { customId } from './components.js';
import { allDifferent, text } from './problems.js';

const textInput = z
  .object({
    type: z.literal(ComponentType.TextInput),
    custom_id: customId,
    style: z.literal([1, 2]),
    label: z.never('the Label holds the label').optional(),
    value: z.string().max(4000).optional(),
    placeholder: z.string().max(100).optional(),
    max_length: z.int().min(1).max(4000).default(4000),
    required: z.boolean().default(true),
  })
  .refine(({ value = '', max_length }) => value.length <= max_length, 'value exceeds max_length');

const userSelect = z
  .object({
    type: z.literal(ComponentType.UserSelect),
    custom_id: customId,
    placeholder: z.string().max(150).optional(),
    min_values: z.int().min(0).max(25).default(1),
    max_values: z.int().min(1).max(25).default(1),
    required: z.boolean().default(true),
    default_values: z.array(z.object({ id: z.string().regex(/^\d+$/), type: z.literal('user') })).default([]),
  })
  .refine(({ default_values, max_values }) => default_values.length <= max_values, 'too many defaults');

const label = z.object({
  type: z.literal(ComponentType.Label),
  label: text(45),
  description: z.string().max(100).optional(),
  component: z.discriminatedUnion('type', [textInput, userSelect]),
});

export const modalBody = z.object({
  custom_id: customId,
  title: text(45),
  components: z
    .array(label)
    .min(1)
    .max(5)
    .refine((all) => allDifferent(all.map(({ component }) => component.custom_id)), 'custom ids must differ'),
});

export type Modal = z.infer<typeof modalBody>;
export type Label = z.infer<typeof label>;
