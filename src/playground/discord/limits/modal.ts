import { ComponentType } from 'discord.js';
import { z } from 'zod';
import { customId, select, userSelect } from './components.js';
import { allDifferent, text } from './problems.js';

const textInput = z
  .object({
    type: z.literal(ComponentType.TextInput),
    custom_id: customId,
    style: z.literal([1, 2]),
    label: z.never('the Label holds the label').optional(),
    value: z.string().max(4000).optional(),
    placeholder: z.string().max(100).optional(),
    min_length: z.int().min(0).max(4000).default(0),
    max_length: z.int().min(1).max(4000).default(4000),
    required: z.boolean().optional(),
  })
  .refine(({ value = '', max_length }) => value.length <= max_length, 'value exceeds max_length');

const label = z.object({
  type: z.literal(ComponentType.Label),
  label: text(45),
  description: z.string().max(100).optional(),
  component: z.discriminatedUnion('type', [
    textInput,
    userSelect,
    select.refine(({ disabled }) => !disabled, 'a select in a modal cannot be disabled'),
  ]),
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
